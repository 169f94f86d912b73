"""What each seat is asked in its step of manoeuvre, movement and fire (I2)."""

from engine.core.prompts import Choice, Form, Prompt
from engine.core.sides import other
from engine.core.situation import Situation
from engine.games.signal_close_action.commands import EndManoeuvre, Fire, SetFoul, occasional
from engine.games.signal_close_action.gunnery import aim_prompt, may_fire, result_prompt, targets_of
from engine.games.signal_close_action.moves import clearing_prompt, collision_prompt, yet_to_try
from engine.games.signal_close_action.rulings import shot_ruling, shot_summary
from engine.games.signal_close_action.seats import label_of, side_of, towards
from engine.games.signal_close_action.state import Battle
from engine.games.signal_close_action.wind import move_call, wind_in_doubt
from engine.games.signal_close_action.words import pick_ship
from engine.measuring import Measurement
from engine.text import say


def manoeuvre_prompts(battle: Battle, situation: Situation) -> list[Prompt]:
    """A result is asked for even when its seat's step has been overruled or its last ship lost."""
    turn = battle.turn
    collision = [collision_prompt(*pair) for pair in turn.collisions[:1]]
    seats = dict.fromkeys((*turn.shots, *battle.acting))
    asides = (
        wind_in_doubt(battle, situation, ship) for seat in battle.acting for ship in battle.ships_of(seat)
    )
    moved = tuple(filter(None, (move_call(battle, situation, ship) for ship in situation.moves)))
    asked = (_prompt(battle, situation, seat).but(news=moved) for seat in seats)
    return [*collision, *asked, *filter(None, asides)]


def _prompt(battle: Battle, situation: Situation, seat: str) -> Prompt:
    if shot := battle.turn.shots.get(seat):
        return result_prompt(battle, seat, shot)
    if aim := battle.turn.aims.get(seat):
        return aim_prompt(battle, situation, seat, aim)
    if fouled := yet_to_try(battle, seat):
        return clearing_prompt(battle, fouled)
    armed = [ship for ship in battle.ships_of(seat) if may_fire(battle, ship)]
    bearing = [targets for ship in armed if (targets := targets_of(battle, situation, ship))]
    bearing.sort(key=lambda targets: targets[0].range_mm)
    shots = [_shot_choice(targets) for targets in bearing]
    if shots:
        shots[0] = shots[0].but(ruling=shot_ruling(battle, situation, bearing[0][0]))
    done = Choice(label=say("signal-done"), command=EndManoeuvre(), shows=towards(seat))
    step = "first" if battle.place_of(seat) == 0 else "later"
    return Prompt(
        key=f"manoeuvre {seat}",
        seat=seat,
        text=say("signal-ask-manoeuvre", seat=label_of(seat), step=step),
        # Done is never more than one Select away.
        choices=(*shots[:1], done, *shots[1:]),
        forms=_by_word(battle, seat, armed),
    )


def _shot_choice(targets: list[Measurement]) -> Choice:
    nearest, is_alone = targets[0], len(targets) == 1
    detail = say("signal-at", target=nearest.target, shot=shot_summary(nearest.range_mm, nearest.enfilade))
    return Choice(
        label=say("signal-ship-fires", ship=nearest.firer),
        detail=detail if is_alone else say("signal-targets", count=len(targets)),
        command=Fire(ship=nearest.firer, target=nearest.target if is_alone else None),
        told=say("signal-log-aims", ship=nearest.firer, target=nearest.target) if is_alone else None,
        piece=nearest.firer,
    )


def _by_word(battle: Battle, seat: str, armed: list[str]) -> tuple[Form, ...]:
    """What the camera would have found, for a table that has none."""
    enemies, own = battle.fleet(other(side_of(seat))), say("signal-ship")
    enemy = pick_ship("target", say("signal-enemy"), enemies)
    shot = occasional(say("signal-fire-by-word"), Fire, pick_ship("ship", own, armed), enemy, by_word=True)
    foul = occasional(
        say("signal-fouled"), SetFoul, pick_ship("ship", own, battle.ships_of(seat)), enemy.but(key="other")
    )
    return (shot, foul) if armed else (foul,)

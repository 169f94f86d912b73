"""A shot: the ship, her target, any close call, and the result that players read from their chart."""

from engine.core.close_calls import close_call_prompt
from engine.core.disputes.events import ShotLapsed
from engine.core.disputes.grounds import declare
from engine.core.draft import Draft
from engine.core.prompts import Choice, Prompt, number
from engine.core.ruling import Ruling
from engine.core.situation import Situation
from engine.games.signal_close_action import ship_events
from engine.games.signal_close_action.commands import EnterResult, Fire, HoldFire, StopAiming, occasional
from engine.games.signal_close_action.losses import meet_fate
from engine.games.signal_close_action.moves import accept_moves, acting_seat
from engine.games.signal_close_action.rulings import (
    doubt_in,
    hindrance,
    loaded_arcs,
    shot_ruling,
    shot_summary,
)
from engine.games.signal_close_action.state import Aim, Battle, Shot
from engine.measuring import Measurement
from engine.refusals.errors import AgainstRules
from engine.text import say, verbatim

_MOST_IN_A_SHOT = 100
"""As far as the buttons count. A ship's card takes any figure."""


def may_fire(battle: Battle, ship: str) -> bool:
    return _silenced_by(battle, ship) is None


def targets_of(battle: Battle, situation: Situation, ship: str) -> list[Measurement]:
    """Those that her guns may bear on, nearest first."""
    arcs, scene = loaded_arcs(battle, ship), situation.scene

    def is_worth_measuring(enemy: str) -> bool:
        if situation.settled(ship, enemy):
            return True
        return not {"split", *arcs}.isdisjoint(scene.arcs(ship, enemy)) and scene.bands(ship, enemy) != (
            "out",
        )

    measured = (situation.measure(ship, e) for e in filter(is_worth_measuring, battle.enemies_of(ship)))
    return sorted((m for m in measured if not hindrance(m, arcs)), key=lambda m: m.range_mm)


def fire(draft: Draft[Battle], command: Fire) -> None:
    battle, ship, target = draft.state, command.ship, command.target
    acting_seat(draft, ship)
    if why := _silenced_by(battle, ship):
        raise AgainstRules(say("signal-may-not-fire", ship=ship, why=why), "I2")
    if target is not None:
        battle.require_fighting(target)
        if target not in battle.enemies_of(ship):
            raise AgainstRules(say("signal-not-an-enemy", ship=target), "I2")
    accept_moves(draft, (ship,))
    if target is not None and command.by_word:
        title = say("table-pair", first=ship, second=target)
        ruling = Ruling(title=title, verdict=say("signal-by-word"), keep_picture=True)
        declare(draft, "shot", ship, target, by_word=True)
        draft.emit(ship_events.Fired(ship=ship, shot=Shot(ship=ship, target=target), ruling=ruling))
    else:
        draft.emit(ship_events.Aimed(ship=ship, target=target))


def stop_aiming(draft: Draft[Battle], command: StopAiming) -> None:
    aim = draft.state.turn.aims.get(acting_seat(draft, command.ship))
    if aim is None or aim.ship != command.ship:
        raise AgainstRules(say("signal-not-aiming", ship=command.ship), "I2")
    draft.emit(ship_events.AimDropped(ship=command.ship))


def hold_fire(draft: Draft[Battle], command: HoldFire) -> None:
    acting_seat(draft, command.ship)
    draft.emit(ship_events.FireHeld(ship=command.ship))


def fire_when_sure(draft: Draft[Battle]) -> None:
    for seat, aim in draft.state.turn.aims.items():
        if not may_fire(draft.state, aim.ship):  # her orders were changed as she took aim
            if aim.target:
                draft.emit(ShotLapsed(piece=aim.ship, target=aim.target, why="orders"))
            draft.emit(ship_events.AimDropped(ship=aim.ship))
            continue
        if aim.target is None or seat in draft.state.turn.shots:
            continue
        battle, m = draft.state, draft.situation.measure(aim.ship, aim.target)
        arcs = loaded_arcs(battle, aim.ship)
        if hindrance(m, arcs):
            ruling = shot_ruling(battle, draft.situation, m)
            draft.emit(ship_events.CannotBear(ship=aim.ship, target=aim.target, ruling=ruling))
        elif not doubt_in(m):
            arc = next(arc for arc in arcs if arc == m.arc)
            shot = Shot(ship=aim.ship, target=aim.target, arc=arc, range_mm=m.range_mm, rake=m.enfilade)
            ruling = shot_ruling(battle, draft.situation, m).but(keep_picture=True)
            declare(draft, "shot", aim.ship, aim.target)
            draft.emit(ship_events.Fired(ship=aim.ship, shot=shot, ruling=ruling))


def enter_result(draft: Draft[Battle], command: EnterResult) -> None:
    seat = draft.seat or ""
    shot = draft.state.turn.shots.get(seat)
    if shot is None:
        raise AgainstRules(say("signal-no-shot-waiting"), "I2")
    has_figures = command.hull is not None or command.rigging is not None
    damage = (command.hull or 0, command.rigging or 0) if has_figures else None
    draft.emit(ship_events.ResultEntered(ship=shot.target, seat=seat, damage=damage))
    if command.sinks:
        meet_fate(draft, shot.target, "sunk")


def aim_prompt(battle: Battle, situation: Situation, seat: str, aim: Aim) -> Prompt:
    key, ship = f"{aim.ship} aims", aim.ship
    if aim.target and (doubt := doubt_in(measured := situation.measure(ship, aim.target))):
        return close_call_prompt(key, seat, measured, doubt, shot_ruling(battle, situation, measured))
    targets = (
        Choice(
            label=verbatim(m.target),
            command=Fire(ship=ship, target=m.target),
            told=say("signal-log-aims", ship=ship, target=m.target),
            piece=m.target,
            ruling=shot_ruling(battle, situation, m),
        )
        for m in targets_of(battle, situation, ship)
    )
    back = Choice(label=say("signal-stop-aiming"), command=StopAiming(ship=ship))
    hold = Choice(
        label=say("signal-hold-fire"), detail=say("signal-hold-all-turn"), command=HoldFire(ship=ship)
    )
    return Prompt(
        key=key,
        seat=seat,
        text=say("signal-ask-target", ship=ship),
        choices=(*targets, back, hold),
        piece=ship,
    )


def result_prompt(battle: Battle, seat: str, shot: Shot) -> Prompt:
    summary = say("signal-by-word") if shot.range_mm is None else shot_summary(shot.range_mm, shot.rake)
    ability = battle.ability(shot.ship) or 0
    blanks = (
        number(part, say("signal-figure", figure=f"{part}_damage"), 0, _MOST_IN_A_SHOT, now=0)
        for part in ("hull", "rigging")
    )
    return Prompt(
        key=f"{shot.ship} has fired",
        seat=seat,
        text=say("signal-ask-result", ship=shot.ship, target=shot.target, shot=summary, ability=ability),
        choices=(
            Choice(label=say("signal-kept-on-paper"), command=EnterResult()),
            Choice(label=say("signal-no-effect"), command=EnterResult(hull=0, rigging=0)),
            Choice(label=say("signal-she-sinks"), command=EnterResult(sinks=True)),
        ),
        forms=(occasional(say("signal-damage"), EnterResult, *blanks),),
        piece=shot.ship,
    )


def _silenced_by(battle: Battle, ship: str) -> str | None:
    orders = battle.turn.orders.get(ship)
    if orders and orders.guns == "hold":
        return "orders"
    return "fired" if battle.doings(ship).ceased_fire or not loaded_arcs(battle, ship) else None

"""The end of a turn: morale, for all at once (I2), and after the last turn the verdict."""

from engine.core.draft import Draft
from engine.core.prompts import Choice, Prompt, pick
from engine.core.sides import SIDES, Concede, Side, other, require_own_concession
from engine.display.signals import Count
from engine.games.signal_close_action.commands import EndTurn, FailMorale, GiveVerdict, occasional
from engine.games.signal_close_action.events import Ended, PhaseBegan, TurnBegan
from engine.games.signal_close_action.losses import meet_fate
from engine.games.signal_close_action.seats import label_of, towards
from engine.games.signal_close_action.ship_events import MoraleFailed
from engine.games.signal_close_action.state import Battle
from engine.games.signal_close_action.wind import wind_form
from engine.games.signal_close_action.words import pick_ship
from engine.text import say


def fail_morale(draft: Draft[Battle], command: FailMorale) -> None:
    draft.state.require_phase("morale")
    draft.state.require_fighting(command.ship)
    draft.emit(MoraleFailed(ship=command.ship, fate=command.fate))


def end_turn(draft: Draft[Battle], _: EndTurn) -> None:
    battle = draft.state
    battle.require_phase("morale")
    for ship in battle.fighting:
        if fate := battle.doings(ship).breaks:
            meet_fate(draft, ship, fate)
    if all(map(draft.state.fleet, SIDES)):
        number = battle.turn.number + 1
        draft.emit(PhaseBegan(phase="verdict") if is_last_turn(battle) else TurnBegan(number=number))


def is_last_turn(battle: Battle) -> bool:
    return battle.last_turn is not None and battle.turn.number >= battle.last_turn


def give_verdict(draft: Draft[Battle], command: GiveVerdict) -> None:
    draft.state.require_phase("verdict")
    draft.emit(Ended(winner=command.winner, because="last-turn"))


def concede(draft: Draft[Battle], command: Concede) -> None:
    require_own_concession(command.side, draft.state.sides_for(draft.seat))
    draft.emit(Ended(winner=other(command.side), because="conceded"))


def morale_prompt(battle: Battle) -> Prompt:
    standing = [ship for ship in battle.fighting if not battle.doings(ship).breaks]
    strikes = (
        Choice(label=say("signal-ship-strikes", ship=ship), command=FailMorale(ship=ship), piece=ship)
        for ship in standing
        if battle.doings(ship).under_fire
    )
    label = say("signal-ship-is-lost")
    fates = pick("fate", label, ((f, say("signal-fate", fate=f)) for f in ("struck", "withdrawn", "sunk")))
    blanks = (pick_ship("ship", say("signal-ship"), standing), fates)
    return Prompt(
        key="morale",
        seat=None,
        text=say("signal-ask-morale"),
        choices=(Choice(label=say("signal-end-turn"), command=EndTurn()), *strikes),
        forms=(
            *([occasional(label, FailMorale, *blanks)] if standing else []),
            wind_form(say("signal-wind-shifts")),
        ),
    )


def verdict_prompt(battle: Battle) -> Prompt:
    """Victory is the scenario's to define. The side that has lost fewer ships is only offered first."""
    lost = {
        side: sum(s.side == side and s.fate != "fighting" for s in battle.ships.values()) for side in SIDES
    }
    wins = [_wins(side) for side in sorted(SIDES, key=lost.__getitem__)]
    draw = Choice(label=say("signal-a-draw"), command=GiveVerdict(winner=None), shows=Count(number=0))
    return Prompt(
        key="verdict",
        seat=None,
        text=say("signal-ask-verdict", red=lost["red"], blue=lost["blue"]),
        choices=(draw, *wins) if lost["red"] == lost["blue"] else (*wins, draw),
    )


def _wins(side: Side) -> Choice:
    label = say("signal-side-wins", side=label_of(side))
    return Choice(label=label, command=GiveVerdict(winner=side), shows=towards(side))

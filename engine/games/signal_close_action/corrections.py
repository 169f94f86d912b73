"""The players' last word on figures, rolls and the initiative."""

from engine.core.draft import Draft
from engine.core.initiative import BEST_ADMIRAL, WORST_ADMIRAL
from engine.games.signal_close_action import commands, events
from engine.games.signal_close_action.ability import score_again
from engine.games.signal_close_action.documents import MOST_CREW
from engine.games.signal_close_action.ship_events import FigureSet
from engine.games.signal_close_action.state import Battle, Roll
from engine.refusals.errors import AgainstRules, BadInput
from engine.text import say

FIGURE_LIMITS: dict[commands.Figure, tuple[int, int]] = {
    "hull_damage": (0, commands.MOST_DAMAGE),
    "rigging_damage": (0, commands.MOST_DAMAGE),
    "crew": (-MOST_CREW, MOST_CREW),
}


def set_figure(draft: Draft[Battle], command: commands.SetFigure) -> None:
    draft.state.ship(command.ship)
    _require_between(command.value, *FIGURE_LIMITS[command.figure])
    draft.emit(FigureSet(ship=command.ship, figure=command.figure, value=command.value))


def set_admiral(draft: Draft[Battle], command: commands.SetAdmiral) -> None:
    _require_between(command.rating, WORST_ADMIRAL, BEST_ADMIRAL)
    before = draft.state
    draft.emit(events.AdmiralRated(side=command.side, rating=command.rating))
    score_again(draft, before)


def has_initiative_to_correct(battle: Battle) -> bool:
    return battle.turn.phase in ("manoeuvre", "boarding", "morale")


def set_roll(draft: Draft[Battle], command: commands.SetRoll) -> None:
    battle, rolled = draft.state, draft.state.turn.rolls.get(command.seat)
    if not rolled and not (has_initiative_to_correct(battle) and command.seat in battle.terms.seats):
        raise AgainstRules(say("signal-nothing-to-correct"), "I4")
    _require_between(command.total, battle.rules.ability_dice, 6 * battle.rules.ability_dice)
    white = (command.white,) if command.white else rolled.faces[:1] if rolled else ()
    roll = Roll(total=command.total, faces=white if battle.terms.options.white_die_only else ())
    draft.emit(events.RollCorrected(seat=command.seat, roll=roll))
    score_again(draft, battle)


def give_initiative(draft: Draft[Battle], command: commands.GiveInitiative) -> None:
    """Whoever has already manoeuvred this turn does not do so again."""
    battle = draft.state
    if not has_initiative_to_correct(battle) or command.to not in battle.order:
        raise AgainstRules(say("signal-nothing-to-correct"), "I4")
    if battle.turn.aims:
        raise AgainstRules(say("signal-target-first"), "I2")
    draft.emit(events.InitiativeTaken(order=tuple(sorted(battle.order, key=lambda seat: seat != command.to))))


def set_dice(draft: Draft[Battle], command: commands.SetDice) -> None:
    draft.emit(events.DiceChosen(dice=command.dice))


def set_last_turn(draft: Draft[Battle], command: commands.SetLastTurn) -> None:
    draft.emit(events.LastTurnAgreed(turn=command.turn))


def _require_between(value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise BadInput(say("signal-between", least=least, most=most))

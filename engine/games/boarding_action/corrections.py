"""What players tell the referee at any time: losses, and their last word on anything."""

from engine.core.close_calls import answer_by_die
from engine.core.disputes.events import ShotLapsed
from engine.core.draft import Draft
from engine.core.sides import require_own_concession
from engine.games.boarding_action import commands, events
from engine.games.boarding_action.bounds import may_leave
from engine.games.boarding_action.cannonade import lose_flotation
from engine.games.boarding_action.close_calls import poses_of, taped_mm
from engine.games.boarding_action.moves import accept_moves, meet_fate
from engine.games.boarding_action.state import Battle, Word
from engine.games.boarding_action.turns import end_battle, revise_result
from engine.refusals.errors import AgainstRules, BadInput, Stale
from engine.text import say


def correct(draft: Draft[Battle], command: commands.Correction) -> None:
    battle = draft.state
    if not battle.has_begun and not isinstance(
        command, commands.Settle | commands.SetFlotation | commands.SetExtraPoints | commands.EndBattle
    ):
        raise AgainstRules(say("boarding-not-begun"), "S8")
    match command:
        case commands.Settle():
            _settle(draft, command)
        case commands.LoseFlotation(points=points):
            if command.of not in (None, battle.flotation):
                raise Stale(say("boarding-flotation-changed", left=battle.flotation))
            lose_flotation(draft, points)
        case commands.SetFlotation(points=points):
            draft.emit(events.FlotationChanged(left=points, full=max(points, battle.full_flotation)))
        case commands.SetFate():
            _set_fate(draft, command)
        case commands.SetStandard(unit=name):
            if not battle.unit(name).standard:
                raise AgainstRules(say("boarding-no-standard", unit=name), "S14")
            draft.emit(
                events.StandardChanged(unit=name, side=battle.side_of(name), captured=command.captured)
            )
        case commands.SetExtraPoints():
            draft.emit(events.ExtraPointsSet(side=command.side, points=command.points))
        case commands.GoTo():
            if battle.query and battle.query.target:
                draft.emit(ShotLapsed(piece=battle.query.unit, target=battle.query.target, why="moved-on"))
            accept_moves(draft)
            draft.emit(
                events.PhaseBegan(stage=command.phase, side=command.side, turn=command.turn, by_hand=True)
            )
        case commands.EndBattle():
            _end(draft, command)
    revise_result(draft, battle)


def _settle(draft: Draft[Battle], command: commands.Settle) -> None:
    battle, question = draft.state, command.question
    names = [battle.unit(name).name for name in (question.unit, question.target) if name is not None]
    if len(set(names)) != (2 if question.matter == "range" else 1) or question.unit == question.target:
        raise BadInput(say("boarding-bad-question"))
    yes, die = command.yes, None
    if yes is None:
        phase = (battle.turn, battle.actor if battle.turn else "", battle.stage)
        (die,) = draft.dice.roll(1, "close call", *phase, question.matter, *names)
        yes = answer_by_die(draft.situation.rules, (False, True), die)
    poses, taped = poses_of(draft.situation, question), taped_mm(draft.situation, question)
    draft.emit(events.WordGiven(word=Word(question=question, yes=yes, poses=poses, die=die, taped_mm=taped)))


def _set_fate(draft: Draft[Battle], command: commands.SetFate) -> None:
    unit = draft.state.unit(command.unit)
    if command.fate == "away" and not may_leave(unit):
        raise AgainstRules(say("boarding-cannot-leave", unit=unit.name), "S12")
    meet_fate(draft, unit.name, command.fate)


def _end(draft: Draft[Battle], command: commands.EndBattle) -> None:
    if draft.state.ending:
        raise AgainstRules(say("referee-game-over"))
    if command.conceding and draft.seat:
        require_own_concession(command.conceding, [draft.seat])
    end_battle(draft, "conceded" if command.conceding else "agreed", command.conceding)

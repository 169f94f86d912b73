"""What players may set right at any time."""

from dataclasses import replace

from engine.core.commands import Command
from engine.core.flow.events import Ended
from engine.core.prompts import Form, form, pick
from engine.core.sides import SIDES, Concede, named, other, require_own_concession
from engine.core.situation import Situation
from engine.core.table_commands import as_meant, require_pair
from engine.core.view import Result
from engine.files.spelling import excerpt, same_word
from engine.games.rule_set import commands
from engine.games.rule_set.aiming import Gunner
from engine.games.rule_set.damage import lose, set_value
from engine.games.rule_set.documents.figures import plain
from engine.games.rule_set.doubts import Question
from engine.games.rule_set.events import ModeSet, SpeedSet, WindSet
from engine.games.rule_set.state import Play, State
from engine.games.rule_set.steps.plotting import withdraw
from engine.games.rule_set.steps.shooting import settled, tape_form
from engine.refusals.errors import AgainstRules, BadInput
from engine.text import say


def correct(draft: Play, command: Command) -> None:
    state = draft.state
    match command:
        case Concede(side=side):
            require_own_concession(side, [draft.seat] if draft.seat else SIDES)
            draft.emit(
                Ended(result=Result(winners=(other(side),), text=say("table-concede", side=named(side))))
            )
        case commands.Rule():
            _rule(draft, command)
        case commands.WithdrawPlots():
            withdraw(draft, command)
        case commands.SetValue():
            _set_value(draft, command)
        case commands.SetSpeed(piece=piece, speed=speed):
            draft.emit(SpeedSet(piece=_afloat(state, piece), speed=speed))
        case commands.Remove(piece=piece):
            lose(draft, _afloat(state, piece), "removed")
        case commands.SetWind(from_deg=from_deg):
            if state.wind_deg is None:
                raise AgainstRules(say("rules-no-wind"))
            draft.emit(WindSet(from_deg=from_deg % 360, was_deg=state.wind_deg))
        case commands.SetMode(mode=mode, dice=dice):
            draft.emit(ModeSet(mode=mode or state.mode, dice=dice or state.dice))


def overrulings(state: State, situation: Situation, firer: str, target: str) -> tuple[Form, ...]:
    def form_for(question: Question) -> Form:
        if question.is_length:
            return tape_form(firer, target, question)
        answers = pick("value", question.title, question.labels.items())
        return form(question.title, commands.Rule, answers, firer=firer, target=target, question=question.key)

    return tuple(map(form_for, _questions(state, situation, firer, target).values()))


def _questions(state: State, situation: Situation, firer: str, target: str) -> dict[str, Question]:
    """Those that any of its shots rests on. Either ship may have been sunk by the shot in dispute."""
    if not all(name in state.ships and name in situation.poses for name in (firer, target)):
        return {}
    state = state.with_ship(firer, where="afloat").with_ship(target, where="afloat")
    for name in state.afloat():
        state = state if name in situation.poses else state.with_ship(name, where="lost")
    aims = Gunner(state, situation, firer).aims_at(target)
    found: dict[str, Question] = {}
    for key, question in (one for aim in aims for one in aim.readings.asked.items()):
        # Weapons that measure alike share one question, and each adds the answers for its own limits.
        first = found.get(key, question)
        found[key] = replace(first, labels={**question.labels, **first.labels})
    return found


def _rule(draft: Play, command: commands.Rule) -> None:
    situation, firer, target = as_meant(draft, command), command.firer, command.target
    require_pair(situation, firer, target)
    questions = _questions(draft.state, situation, firer, target)
    if command.question not in questions:
        name = excerpt(command.question)
        raise BadInput(say("rules-unknown-name", name=name, count=len(questions), known=tuple(questions)))
    draft.emit(settled(situation, firer, target, questions[command.question], command.value))


def _set_value(draft: Play, command: commands.SetValue) -> None:
    state, piece = draft.state, _afloat(draft.state, command.piece)
    printed = state.printed(piece)
    if not (name := same_word(command.name, printed)):
        raise BadInput(
            say("rules-unknown-name", name=excerpt(command.name), count=len(printed), known=tuple(printed))
        )
    is_track = any(track.name == name for track in state.rules.tracks)
    if is_track and (command.value % 1 or not 0 <= command.value <= printed[name]):
        raise AgainstRules(say("rules-off-track", name=name, most=plain(printed[name])))
    set_value(draft, piece, name, command.value, by_hand=True)


def _afloat(state: State, piece: str) -> str:
    if not state.is_afloat(piece):
        raise AgainstRules(say("table-not-in-play", piece=excerpt(piece)))
    return piece

"""The step that needs dice: the box's, or the players' own as faces or a count."""

from dataclasses import replace
from typing import Any, ClassVar, Literal, TypeVar

from engine.core.close_calls import answer_by_die
from engine.core.commands import Command
from engine.core.draft import Draft
from engine.core.flow.events import Rolled
from engine.core.flow.step import Plan, Step
from engine.core.prompts import NumberInput, Prompt, form
from engine.core.situation import Situation
from engine.core.throws import AnyFaces, Throw, dice_call, needs_text
from engine.display.signals import Count
from engine.refusals import limits
from engine.refusals.errors import AgainstRules
from engine.text import Message, say

T = TypeVar("T")


class EnterRoll(Command):
    """The faces, or just how many succeeded."""

    type: Literal["roll"] = "roll"
    faces: AnyFaces | None = None
    successes: int | None = None


class Roll(Step):
    takes: ClassVar[tuple[type[Command], ...]] = (EnterRoll,)

    def throw(self, state: Any) -> Throw:
        raise NotImplementedError

    def rolled(self, draft: Draft[Any], roll: Rolled) -> Plan:
        raise NotImplementedError

    def run(self, draft: Draft[Any]) -> Plan | None:
        throw = self._throw(draft.state)
        if throw.dice and not draft.state.box_rolls:
            return None
        return self.rolled(draft, box_roll(draft, throw))

    def ask(self, state: Any, situation: Situation) -> Prompt:
        throw = self._throw(state)
        forms = [throw.form(EnterRoll, say("flow-enter-faces", dice=throw.dice))]
        if _is_counted(throw):
            count = NumberInput(key="successes", label=say("flow-successes"), least=0, most=throw.dice)
            forms.insert(throw.dice == 1, form(say("flow-enter-count"), EnterRoll, count))
        rulings = (throw.ruling,) if throw.ruling else ()
        shows = (throw.ruling and throw.ruling.shows) or Count(number=throw.dice)
        return self.prompt(throw.seat, _asking(throw), forms=tuple(forms), rulings=rulings, shows=shows)

    def answer(self, draft: Draft[Any], command: EnterRoll) -> Plan:
        throw, faces, count = self._throw(draft.state), command.faces, command.successes
        if faces is None and count is not None and _is_counted(throw) and 0 <= count <= throw.dice:
            return self.rolled(draft, _record(draft, throw, (), count))
        return self.rolled(draft, _record(draft, throw, throw.by_players(faces if count is None else None)))

    def _throw(self, state: Any) -> Throw:
        throw = self.throw(state)
        return replace(
            throw, name=f"{self.kind} {throw.name}", dice=min(throw.dice, limits.DICE), rule=self.rule
        )


def _is_counted(throw: Throw) -> bool:
    return throw.needs is not None and not throw.by_faces


def _asking(throw: Throw) -> Message:
    purpose, dice, needs = throw.purpose, throw.dice, throw.needs
    if throw.sides == 6 and not throw.low:
        if needs is None:
            return say("flow-ask-dice", purpose=purpose, dice=dice)
        return say("flow-ask-successes", purpose=purpose, dice=dice, needs=needs)
    if needs is None:
        return say("flow-ask-any-dice", purpose=purpose, dice=dice, sides=throw.sides)
    wanted, call = needs_text(needs, throw.low), dice_call(dice, needs, throw.low)
    return say("flow-ask-any-roll", purpose=purpose, dice=dice, sides=throw.sides, needs=wanted, call=call)


def box_roll(draft: Draft[Any], throw: Throw) -> Rolled:
    """Rolls and logs the box's dice. Within a turn, the next throw of the same name is a fresh one."""
    state = draft.state
    return _record(draft, throw, throw.by_box(draft.dice, state.turns_begun, state.rolls.get(throw.name, 0)))


def counted(draft: Draft[Any], throw: Throw, successes: int) -> Rolled:
    """Logs the players' own roll, of which they gave only the count."""
    if not 0 <= successes <= throw.dice:
        raise AgainstRules(say("flow-wrong-dice", dice=throw.dice), throw.rule)
    return _record(draft, throw, (), successes)


def box_die(draft: Draft[Any], name: str, purpose: Message) -> int:
    return box_roll(draft, Throw(None, purpose, name)).faces[0]


def settle_by_die(draft: Draft[Any], name: str, answers: tuple[T, ...]) -> T:
    """One of a close call's two answers, the likelier of which is given first."""
    return answer_by_die(draft.situation.rules, answers, box_die(draft, name, say("flow-roll-close-call")))


def _record(draft: Draft[Any], throw: Throw, faces: tuple[int, ...], count: int = 0) -> Rolled:
    count += sum(map(throw.succeeds, faces))
    roll = Rolled(
        key=throw.name, purpose=throw.purpose, faces=faces, needs=throw.needs, successes=count, low=throw.low
    )
    draft.emit(roll)
    return roll

"""Steps that need dice: the box's, or the players' own as faces or a count."""

from dataclasses import dataclass

from engine.core.prompts import DiceInput, NumberInput, Prompt
from engine.core.ruling import Ruling
from engine.core.situation import Situation
from engine.display.signals import Count
from engine.games.dreadfleet.commands import EnterRoll
from engine.games.dreadfleet.events import Rolled
from engine.games.dreadfleet.offers import form
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.step import PieceStep, Plan, Step
from engine.games.dreadfleet.values import value, with_naturals
from engine.refusals import limits
from engine.refusals.errors import AgainstRules
from engine.text import Message, say


@dataclass(frozen=True)
class Throw:
    seat: str | None
    purpose: Message
    roller: str
    """With the turn and the kind of step it fixes the box's dice, so it names nothing that a player picks."""
    dice: int = 1
    needs: int | None = None
    ruling: Ruling | None = None


class Roll(Step):
    takes = (EnterRoll,)
    full_only = True

    def throw(self, state: State) -> Throw:
        raise NotImplementedError

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        raise NotImplementedError

    def run(self, draft: Play) -> Plan | None:
        throw = self._bounded(draft.state)
        if throw.dice and not draft.state.box_rolls:
            return None
        return self._record(draft, throw, box_dice(draft, self._key(throw), throw.dice))

    def ask(self, state: State, situation: Situation) -> Prompt:
        throw = self._bounded(state)
        faces = DiceInput(key="faces", label=throw.purpose, count=throw.dice)
        forms = [form(say("dread-enter-faces", dice=throw.dice), EnterRoll, faces)]
        text = say("dread-ask-dice", purpose=throw.purpose, dice=throw.dice)
        if throw.needs is not None:
            text = say("dread-ask-successes", purpose=throw.purpose, dice=throw.dice, needs=throw.needs)
            count = NumberInput(key="successes", label=say("dread-successes"), least=0, most=throw.dice)
            forms.insert(throw.dice == 1, form(say("dread-enter-count"), EnterRoll, count))
        return self.prompt(
            throw.seat,
            text,
            forms=tuple(forms),
            rulings=(throw.ruling,) if throw.ruling else (),
            shows=Count(number=throw.dice),
        )

    def answer(self, draft: Play, command: EnterRoll) -> Plan:
        throw, faces, count = self._bounded(draft.state), command.faces, command.successes
        if faces is not None and count is None and len(faces) == throw.dice:
            return self._record(draft, throw, faces)
        if faces is None and count is not None and throw.needs is not None and 0 <= count <= throw.dice:
            return self._record(draft, throw, (), count)
        raise AgainstRules(say("dread-wrong-dice", dice=throw.dice), self.rule)

    def _bounded(self, state: State) -> Throw:
        throw = self.throw(state)
        return Throw(**{**vars(throw), "dice": min(throw.dice, limits.DICE)})

    def _key(self, throw: Throw) -> str:
        return f"{self.kind} {throw.roller}"

    def _record(self, draft: Play, throw: Throw, faces: tuple[int, ...], count: int = 0) -> Plan:
        count += sum(face >= throw.needs for face in faces) if throw.needs else 0
        roll = Rolled(
            key=self._key(throw), purpose=throw.purpose, faces=faces, needs=throw.needs, successes=count
        )
        draft.emit(roll)
        return self.rolled(draft, roll)


class CommandTest(Roll, PieceStep):
    """D1 and D3."""

    def command_throw(self, state: State, purpose: Message, penalty: int = 0) -> Throw:
        needs = with_naturals(value(state, self.piece, "command") + penalty)
        return Throw(state.seat_for(self.piece), purpose, self.piece, needs=needs)


def box_dice(draft: Play, key: str, count: int) -> tuple[int, ...]:
    """Emit a `Rolled` with the same key, so that the next such roll is a fresh one."""
    return draft.dice.roll(count, key, draft.state.turns_begun, draft.state.rolls.get(key, 0))


def box_die(draft: Play, key: str, purpose: Message) -> int:
    faces = box_dice(draft, key, 1)
    draft.emit(Rolled(key=key, purpose=purpose, faces=faces))
    return faces[0]

"""What happens in every game that runs on the flow."""

from typing import Literal

from engine.core.events import Event, RuledEvent
from engine.core.flow.state import FlowState
from engine.core.flow.step import AnyStep
from engine.core.view import Result
from engine.display.signals import Count, Signal
from engine.text import SILENCE, Message, aloud, say


class Planned(Event):
    """So many steps leave the head of the agenda, and these take their place."""

    type: Literal["planned"] = "planned"
    done: int = 1
    steps: tuple[AnyStep, ...] = ()

    def apply(self, state: FlowState) -> FlowState:
        return state.but(agenda=(*self.steps, *state.agenda[self.done :]), steps_taken=state.steps_taken + 1)


class Narrated(RuledEvent):
    """It belongs in the story, and changes nothing by itself."""

    type: Literal["narrated"] = "narrated"
    text: Message

    def tell(self) -> Message:
        return self.text

    def call(self) -> Message | None:
        return aloud(self.text) or (self.ruling.call if self.ruling else None)


class Rolled(Event):
    type: Literal["rolled"] = "rolled"
    key: str
    purpose: Message
    faces: tuple[int, ...]
    """None are known when players gave only a count."""
    needs: int | None = None
    successes: int = 0
    low: bool = False

    def apply(self, state: FlowState) -> FlowState:
        return state.but(rolls={**state.rolls, self.key: state.rolls.get(self.key, 0) + 1})

    def tell(self) -> Message:
        purpose, faces, count = self.purpose, " ".join(map(str, self.faces)), self.successes
        if self.needs is None:
            return say("flow-log-faces", purpose=purpose, faces=faces)
        if self.low:
            shown = say("flow-faces-shown", faces=faces) if faces else SILENCE
            return say("flow-log-low", purpose=purpose, faces=shown, needs=self.needs, count=count)
        if not faces:
            return say("flow-log-count", purpose=purpose, needs=self.needs, count=count)
        return say("flow-log-roll", purpose=purpose, faces=faces, needs=self.needs, count=count)

    def call(self) -> Message | None:
        """The purpose's own `ID-rolled`, such as "Three hits", or else plain successes."""
        plain = say("flow-call-test" if len(self.faces) == 1 else "flow-call-successes", count=self.successes)
        own = aloud(self.purpose, "rolled", count=self.successes, total=sum(self.faces))
        return own or (None if self.needs is None else plain)

    def shows(self) -> Signal | None:
        return None if self.needs is None else Count(number=self.successes, of=len(self.faces) or None)


class TurnBegan(Event):
    type: Literal["turn-began"] = "turn-began"
    turn: int

    def apply(self, state: FlowState) -> FlowState:
        return state.but(turn=self.turn, turns_begun=state.turns_begun + 1, rolls={}).at_new_turn()

    def sets_turn(self) -> int:
        return self.turn

    def tell(self) -> Message:
        return say("flow-log-turn", turn=self.turn)


class PhaseBegan(Event):
    type: Literal["phase-began"] = "phase-began"
    phase: str

    def apply(self, state: FlowState) -> FlowState:
        return state.but(phase=self.phase)


class Ended(Event):
    type: Literal["ended"] = "ended"
    result: Result

    def apply(self, state: FlowState) -> FlowState:
        return state.but(result=self.result, phase="finished", agenda=()).at_the_end()

    def result_text(self) -> Message:
        return self.result.text

    def tell(self) -> Message:
        return self.result.text

    def call(self) -> Message:
        return aloud(self.result.text) or self.result.text


FLOW_EVENTS = (Planned, Narrated, Rolled, TurnBegan, PhaseBegan, Ended)

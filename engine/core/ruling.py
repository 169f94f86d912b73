"""A verdict with everything behind it."""

from typing import Literal

from engine.base.value import Value
from engine.display.shapes import Shape
from engine.display.signals import Signal, Verdict
from engine.text import Message, aloud, in_turn


class Reason(Value):
    """One step towards a verdict, and the id of the rule that it comes from."""

    rule: str | None
    text: Message


class Chance(Value):
    outcome: Message
    probability: float


class Ruling(Value):
    title: Message
    verdict: Message
    answer: Literal["yes", "no", "close", "plain"] = "plain"
    """Allowed, refused, too close to call, or merely a fact."""
    reasons: tuple[Reason, ...] = ()
    dice: int | None = None
    needs: int | None = None
    sides: int = 6
    low: bool = False
    """The dice must show `needs` or less."""
    odds_title: Message | None = None
    odds: tuple[Chance, ...] = ()
    shapes: tuple[Shape, ...] = ()
    pair: tuple[str, str] | None = None
    """The two pieces measured. It lets players overrule the measurement."""
    shows: Signal | None = None
    keep_picture: bool = False
    """In an event, asks the box to keep the camera's picture as evidence."""

    @property
    def call(self) -> Message:
        """Those of its title, verdict and reasons that are said aloud."""
        return in_turn(*map(aloud, (self.title, self.verdict, *(reason.text for reason in self.reasons))))

    def on_a_move(self) -> "Ruling":
        """With its answer as the ring's verdict."""
        status = {"yes": "legal", "no": "illegal", "close": "close", "plain": "conditional"}[self.answer]
        return self.but(shows=Verdict.model_validate({"status": status}))

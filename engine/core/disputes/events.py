"""The events that mark out what came of a ruling, and those that take it back."""

from typing import Literal

from engine.core.events import RuledEvent, TableEvent
from engine.core.ruling import Ruling
from engine.core.seats import Seat
from engine.display.signals import Doubt, Signal
from engine.text import Message, say

Matter = Literal["shot", "collision", "boarding"]


class Declared(TableEvent):
    """What follows rests on a measurement. With no `other`, on those between `piece` and anything."""

    type: Literal["declared"] = "declared"
    number: int
    turn: int
    matter: Matter
    piece: str
    other: str | None = None
    by_word: bool = False
    """The players vouched for it, so only their own word can change it."""

    @property
    def about(self) -> Message:
        if self.other is None:
            return say("dispute-about-piece", matter=self.matter, piece=self.piece)
        return say("dispute-about-pair", matter=self.matter, piece=self.piece, other=self.other)


class SetApart(TableEvent):
    """The last so many events owe nothing to these rulings, and stay if one is taken back."""

    type: Literal["set-apart"] = "set-apart"
    numbers: tuple[int, ...]
    events: int


class MovedOn(TableEvent):
    """Play has built on these rulings, so only Undo can reach them."""

    type: Literal["moved-on"] = "moved-on"
    numbers: tuple[int, ...]


class Disputed(TableEvent, RuledEvent):
    """A correction changes a ruling for which dice have been rolled, so the players are asked."""

    type: Literal["disputed"] = "disputed"
    number: int
    about: Message
    asked: Seat | None = None
    """An opponent of the seat that made the correction, so that no side wipes out a roll alone."""

    def tell(self) -> Message:
        if self.asked:
            return say("dispute-log-asked", about=self.about, seat=self.asked.label)
        return say("dispute-log-disputed", about=self.about)

    def shows(self) -> Signal:
        return Doubt()


class Upheld(TableEvent, RuledEvent):
    type: Literal["upheld"] = "upheld"
    number: int | None
    """None once play has moved on."""
    about: Message
    because: Literal["unchanged", "agreed", "late", "unanswered"]

    def tell(self) -> Message:
        return say("dispute-log-upheld", about=self.about, because=self.because)


class TakenBack(TableEvent):
    """The game is as if all that came of a ruling had never been."""

    type: Literal["taken-back"] = "taken-back"
    number: int
    about: Message
    results: Ruling | None = None
    """What went with it, if dice had been rolled."""

    def tell(self) -> Message:
        return say("dispute-log-taken-back" if self.results else "dispute-log-again", about=self.about)

    def ruled(self) -> Ruling | None:
        return self.results


class ShotLapsed(TableEvent):
    """A shot was declared, and will not be fired."""

    type: Literal["shot-lapsed"] = "shot-lapsed"
    piece: str
    target: str
    why: Literal["firer-docked", "firer-lost", "target-lost", "out-of-range", "orders", "moved-on"]

    def tell(self) -> Message:
        return say("dispute-log-lapsed", piece=self.piece, target=self.target, why=self.why)


DISPUTE_EVENTS = (Declared, SetApart, MovedOn, Disputed, Upheld, TakenBack, ShotLapsed)

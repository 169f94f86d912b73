"""What a game tells the core about its rulings that rest on a measurement."""

from collections.abc import Sequence
from typing import ClassVar, Generic, Literal, NamedTuple

from engine.core.commands import Command
from engine.core.disputes.events import Declared, Matter
from engine.core.draft import Draft
from engine.core.events import Accepted, Event, Settled
from engine.core.position import State
from engine.core.ruling import Ruling
from engine.core.situation import Situation

Bearing = Literal["part", "apart", "after"]
"""Of a step on an earlier ruling: it goes with it, it stays without it, or it puts it out of reach."""


class Finding(NamedTuple):
    gist: object
    """What decides the outcome, or None if nothing happens. While it is equal, the dice rolled stand."""
    ruling: Ruling | None = None


class Grounds(Generic[State]):
    """A game calls `declare` just before it acts on a measurement, and subclasses this."""

    results: ClassVar[tuple[type[Event], ...]] = ()
    """The events which show that dice have been rolled."""

    def finding(self, state: State, situation: Situation, declared: Declared) -> Finding:
        """What the game would rule, in a state that has none of what came of the ruling."""
        raise NotImplementedError

    def bearing(
        self, before: State, declared: Declared, command: Command, events: Sequence[Event]
    ) -> Bearing:
        """How a later command's events stand to a ruling. A correction itself always stays."""
        raise NotImplementedError

    def rule_again(self, draft: Draft[State], declared: Declared) -> None:
        """Once it is taken back, do whatever `carry_on` would not do by itself."""

    def is_under_way(self, state: State, firer: str, target: str) -> bool:
        """Whether such a shot waits for its dice. One that was saved before rulings were declared may."""
        return False

    def is_box_roll(self, state: State, event: Event) -> bool:
        """Whether an event shows the box's dice for a ruling, which no seat then takes back alone."""
        return False

    def corrected(self, event: Event) -> frozenset[str]:
        """The pieces whose measurements an event corrects."""
        if isinstance(event, Settled):
            return frozenset((event.firer, event.target))
        return frozenset((event.piece,) if isinstance(event, Accepted) and event.because == "hand" else ())


def declare(
    draft: Draft[State], matter: Matter, piece: str, other: str | None = None, *, by_word: bool = False
) -> None:
    number, turn = draft.match.trail.next_number, draft.match.game.turn(draft.state)
    draft.emit(Declared(number=number, turn=turn, matter=matter, piece=piece, other=other, by_word=by_word))

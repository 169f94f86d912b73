"""The events since the oldest ruling that can still be taken back, and which of them came of which."""

from collections.abc import Set
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from engine.core.board import Board
from engine.core.disputes.events import Declared, Disputed, MovedOn, SetApart, Upheld
from engine.core.events import Event, Explained, RolesGiven, TableChanged


class Trace(NamedTuple):
    """An event, with the board and the state that it found."""

    event: Event
    part_of: frozenset[int]
    board: Board
    state: Any


@dataclass(frozen=True)
class Trail:
    """It is folded from the events like the board, but is too large for a snapshot."""

    open: tuple[Declared, ...] = ()
    traces: tuple[Trace, ...] = ()
    disputed: tuple[Disputed, ...] = ()
    asked_about: frozenset[int] = frozenset()
    """Those that are in dispute, or have been."""

    @property
    def next_number(self) -> int:
        return 1 + max((t.event.number for t in self.traces if isinstance(t.event, Declared)), default=0)

    def since(self, number: int) -> tuple[Trace, ...]:
        """From a ruling's declaration on."""
        start = next(place for place, trace in enumerate(self.traces) if number in trace.part_of)
        return self.traces[start:]

    def came_of(self, number: int) -> list[Event]:
        gone = self.falling_with(number)
        return [trace.event for trace in self.traces if trace.part_of & gone]

    def falling_with(self, number: int) -> set[int]:
        """A ruling, and the later ones that it led to."""
        return {t.event.number for t in self.traces if isinstance(t.event, Declared) and number in t.part_of}

    def fold(self, event: Event, board: Board, state: Any) -> "Trail":
        if isinstance(event, Explained) or (not self.open and not isinstance(event, Declared)):
            return self
        match event:
            case SetApart(numbers=numbers):
                start = max(len(self.traces) - event.events, 0)
                apart = (t._replace(part_of=t.part_of.difference(numbers)) for t in self.traces[start:])
                return replace(self, traces=(*self.traces[:start], *apart))
            case MovedOn():
                return self.closing(set(event.numbers))
            case Disputed(number=number):
                disputed = (*self._disputes_but({number}), event)
                return replace(self, disputed=disputed, asked_about=self.asked_about | {number})
            case Upheld():
                return replace(self, disputed=self._disputes_but({event.number}))
        opened = (*self.open, event) if isinstance(event, Declared) else self.open
        part_of = frozenset(
            () if isinstance(event, TableChanged | RolesGiven) else (one.number for one in opened)
        )
        return replace(self, open=opened, traces=(*self.traces, Trace(event, part_of, board, state)))

    def closing(self, numbers: set[int]) -> "Trail":
        still_open = tuple(declared for declared in self.open if declared.number not in numbers)
        if not still_open:
            return Trail()
        traces = self.since(still_open[0].number)
        return Trail(still_open, traces, self._disputes_but(numbers), self.asked_about - numbers)

    def is_disputed(self, number: int) -> bool:
        return any(dispute.number == number for dispute in self.disputed)

    def _disputes_but(self, numbers: Set[int | None]) -> tuple[Disputed, ...]:
        return tuple(dispute for dispute in self.disputed if dispute.number not in numbers)

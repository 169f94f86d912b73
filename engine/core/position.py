"""The board and a game's state, and how events change them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Protocol, Self, TypeVar

from engine.base.value import Value
from engine.core.board import Board
from engine.core.disputes.events import TakenBack
from engine.core.disputes.trail import Trail
from engine.core.events import Event, TableEvent
from engine.core.seats import Seat
from engine.core.situation import Situation
from engine.measuring import MeasuringRules
from engine.table.pose import Sighting

State = TypeVar("State", bound=Value)
_NO_TRAIL = Trail()


class Rules(Protocol[State]):
    """As much of a `Game` as a position needs."""

    slack: ClassVar[tuple[float, float]]

    def fold(self, state: State, event: Event) -> State: ...

    def seats(self, state: State, /) -> tuple[Seat, ...]: ...

    def turn(self, state: State) -> int: ...

    def is_setting_up(self, state: State) -> bool: ...

    def movable(self, state: State, /) -> frozenset[str]: ...

    def measuring_rules(self, state: State) -> MeasuringRules: ...


@dataclass(frozen=True)
class Position(Generic[State]):
    game: Rules[State]
    board: Board
    state: State
    trail: Trail = _NO_TRAIL

    def fold(self, events: Iterable[Event]) -> Self:
        board, state, trail = self.board, self.state, self.trail
        for event in events:
            if isinstance(event, TakenBack):
                back = replace(self, trail=trail).without(event.number)
                board, state, trail = back.board, back.state, back.trail
            else:
                trail = trail.fold(event, board, state)
                board, state = self._after(event, board, state)
        return replace(self, board=board, state=state, trail=trail)

    def without(self, number: int) -> Self:
        """As if an open ruling had not been made: back to it, and on with what owes it nothing."""
        gone, since = self.trail.falling_with(number), self.trail.since(number)
        traces, board, state = list(self.trail.traces[: -len(since)]), since[0].board, since[0].state
        for trace in since:
            if not trace.part_of & gone:
                traces.append(trace._replace(board=board, state=state))
                board, state = self._after(trace.event, board, state)
        trail = replace(self.trail, traces=tuple(traces)).closing(gone)
        return replace(self, board=board, state=state, trail=trail)

    def _after(self, event: Event, board: Board, state: State) -> tuple[Board, State]:
        if isinstance(event, TableEvent):
            return board.fold(event), state
        return board, self.game.fold(state, event)

    def situation(self, sightings: Mapping[str, Sighting]) -> Situation:
        game, state = self.game, self.state
        movable, rules = game.movable(state), game.measuring_rules(state)
        return Situation(self.board, sightings, movable, rules, game.slack, game.is_setting_up(state))

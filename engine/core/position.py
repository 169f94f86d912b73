"""The board and a game's state, and how events change them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Protocol, Self, TypeVar

from engine.base.value import Value
from engine.core.board import Board
from engine.core.events import Event, TableEvent
from engine.core.situation import Situation
from engine.measuring import MeasuringRules
from engine.table.pose import Sighting

State = TypeVar("State", bound=Value)


class Rules(Protocol[State]):
    """As much of a `Game` as a position needs."""

    slack: ClassVar[tuple[float, float]]

    def fold(self, state: State, event: Event) -> State: ...

    def turn(self, state: State) -> int: ...

    def movable(self, state: State) -> frozenset[str]: ...

    def measuring_rules(self, state: State) -> MeasuringRules: ...


@dataclass(frozen=True)
class Position(Generic[State]):
    game: Rules[State]
    board: Board
    state: State

    def fold(self, events: Iterable[Event]) -> Self:
        board, state = self.board, self.state
        for event in events:
            if isinstance(event, TableEvent):
                board = board.fold(event)
            else:
                state = self.game.fold(state, event)
        return replace(self, board=board, state=state)

    def situation(self, sightings: Mapping[str, Sighting]) -> Situation:
        game, state = self.game, self.state
        return Situation(self.board, sightings, game.movable(state), game.measuring_rules(state), game.slack)

"""A game in progress: the board that all games share, and the game's own state."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from engine.core.board import Board
from engine.core.events import Event, Opened, TableEvent
from engine.core.game import Game, State
from engine.core.situation import Situation
from engine.table.pose import Sighting


@dataclass(frozen=True)
class Match(Generic[State]):
    game: Game[Any, Any, State]
    board: Board
    state: State

    @staticmethod
    def opened(game: Game[Any, Any, State], event: Opened) -> "Match[State]":
        state = game.first_state(game.terms_type.model_validate(event.terms), event.table)
        return Match(game, Board(table=event.table, poses=event.poses), state)

    def fold(self, events: Iterable[Event]) -> "Match[State]":
        board, state = self.board, self.state
        for event in events:
            if isinstance(event, TableEvent):
                board = board.fold(event)
            else:
                state = self.game.fold(state, event)
        return Match(self.game, board, state)

    def situation(self, sightings: Mapping[str, Sighting]) -> Situation:
        game, state = self.game, self.state
        return Situation(self.board, sightings, game.movable(state), game.measuring_rules(state), game.slack)

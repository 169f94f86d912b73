"""Moves that were made but not yet accepted when a game was left, and that wait for it to be taken up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.core.events import Event, ReturnAsked
from engine.core.journal import Entry
from engine.core.match import Match
from engine.core.situation import Situation
from engine.table.pose import Pose, Sighting


@dataclass(frozen=True)
class KeptMoves:
    """Each piece counts as standing where it was left, until the camera has seen it there again.

    Like a sighting, a kept move is no part of the game's state. It reaches that only by being accepted.
    """

    poses: Mapping[str, Pose] = field(default_factory=dict)
    starts: Mapping[str, Pose] = field(default_factory=dict)
    """The accepted poses that the moves were made from."""
    stood: frozenset[str] = frozenset()
    forgotten: Mapping[str, int] = field(default_factory=dict)
    """By the revision that asked the piece back, which may be undone."""

    def open_in(self, match: Match[Any]) -> dict[str, Pose]:
        """Those that the game has yet to accept or refuse."""
        if not self.poses:
            return {}
        board = match.board
        terrain = (
            n
            for n in board.table.terrain_pieces
            if n not in board.poses or match.game.is_setting_up(match.state)
        )
        free = {*match.game.movable(match.state), *terrain} - {*board.told, *self.forgotten}
        return {
            n: pose
            for n, pose in self.poses.items()
            if n in free and board.poses.get(n) == self.starts.get(n)
        }

    def waiting_in(self, match: Match[Any]) -> dict[str, Pose]:
        return {name: pose for name, pose in self.open_in(match).items() if name not in self.stood}

    def seeing(self, sightings: Mapping[str, Sighting], situation: Situation) -> "KeptMoves":
        still = (n for n in self.poses if n in sightings and sightings[n].status == "still")
        there = {name for name in still if not situation.differ(sightings[name].pose, self.poses[name])}
        return self if there <= self.stood else replace(self, stood=self.stood | there)

    def after(self, entry: Entry, events: Iterable[Event]) -> "KeptMoves":
        asked_back = {event.piece: entry.revision for event in events if isinstance(event, ReturnAsked)}
        still = {name: revision for name, revision in self.forgotten.items() if revision != entry.undoes}
        return replace(self, forgotten=asked_back | still)

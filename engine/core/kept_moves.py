"""Moves that were made but not yet accepted when a game was left, and that wait for it to be taken up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.core.events import Event, ReturnAsked
from engine.core.journal import Entry
from engine.core.match import Match
from engine.core.situation import Situation
from engine.table.pose import Pose, Sighting

_UNTOUCHED = (5.0, 3.0)
"""Millimetres and degrees within which a piece still stands where another game left it."""


def is_left_over(pose: Pose, left_over: Iterable[Pose]) -> bool:
    return any(pose.is_near(left, *_UNTOUCHED) for left in left_over)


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
    left_over: tuple[Pose, ...] = ()
    """Where other games had their pieces when this one was taken up."""
    untouched: frozenset[str] = frozenset()
    """The pieces that have not been seen anywhere else since."""
    withdrawn: Mapping[str, Pose] = field(default_factory=dict)
    """Moves that players have said they will take back, of pieces that nobody has touched since."""

    def left_standing(self, match: Match[Any], sightings: Mapping[str, Sighting]) -> frozenset[str]:
        """Those that are free to move, and would seem to have, but only stand where they were left."""
        if not (self.withdrawn or (self.left_over and self.untouched)):
            return frozenset()
        moves = match.situation(sightings).moves.items()
        left = {n for n, pose in moves if n in self.untouched and is_left_over(pose, self.left_over)}
        left |= {n for n, pose in moves if n in self.withdrawn and is_left_over(pose, [self.withdrawn[n]])}
        return frozenset(left & match.board.poses.keys() - match.board.told.keys())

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
        poses = (
            (n, sightings[n].pose)
            for n in self.untouched
            if n in sightings and sightings[n].status == "still"
        )
        touched = {
            name
            for name, pose in poses
            if not (is_left_over(pose, self.left_over) and situation.differ(pose, self.starts[name]))
        }
        withdrawn = {
            name: pose
            for name, pose in self.withdrawn.items()
            if name not in sightings or is_left_over(sightings[name].pose, [pose])
        }
        if there <= self.stood and not touched and withdrawn == self.withdrawn:
            return self
        untouched = self.untouched - touched
        return replace(self, stood=self.stood | there, untouched=untouched, withdrawn=withdrawn)

    def after(self, entry: Entry, events: Iterable[Event], moves: Mapping[str, Pose]) -> "KeptMoves":
        """`moves` are those that stood on the table before the entry."""
        asked_back = {event.piece: entry.revision for event in events if isinstance(event, ReturnAsked)}
        still = {name: revision for name, revision in self.forgotten.items() if revision != entry.undoes}
        withdrawn = {name: pose for name, pose in self.withdrawn.items() if name in still}
        withdrawn |= {name: moves[name] for name in asked_back if name in moves}
        return replace(self, forgotten=asked_back | still, withdrawn=withdrawn)

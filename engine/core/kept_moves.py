"""Moves that were made but not yet accepted when a game was left, and that wait for it to be taken up."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from engine.core.events import Event, MovesKept, ReturnAsked
from engine.core.journal import Entry
from engine.core.match import Match
from engine.core.situation import Situation
from engine.refusals import limits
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


def noted_moves(events_since_last_step: Sequence[Event], match: Match[Any]) -> KeptMoves:
    notes = [event.poses for event in events_since_last_step if isinstance(event, MovesKept)]
    poses = {name: pose for name, pose in notes[-1].items() if _is_credible(pose)} if notes else {}
    return KeptMoves(poses, match.board.poses)


def unfinished_moves(match: Match[Any], sightings: Mapping[str, Sighting]) -> dict[str, Pose]:
    """What would be lost if the table were cleared. It may have been already, so a last place counts."""
    board = match.board
    last_places = {
        name: Sighting(status="still", pose=sighting.pose)
        for name, sighting in sightings.items()
        if sighting.status == "still"
        or sighting.is_covered
        or (sighting.lost_at_s is not None and name in board.poses)
    }
    situation = match.situation(last_places)
    # The wind gauge is read afresh each time, and an old place must not hide a new one.
    gauges = {piece.name for piece in board.table.pieces if piece.kind == "wind_gauge"}
    return {
        name: pose
        for name, pose in {**situation.moves, **situation.new_terrain}.items()
        if name not in (*board.told, *gauges) and (name in board.poses or board.table.mat.holds(pose.point))
    }


def _is_credible(pose: Pose) -> bool:
    """A note may come from an imported file, and no replay has checked it."""
    return all(abs(number) <= limits.LENGTH_MM for _, number in pose if number is not None)

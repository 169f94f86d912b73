"""The table as a game sees it: accepted poses, the camera's word, and measurements between pieces."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from engine.core.board import Board, holds
from engine.core.events import Settled
from engine.display.signals import Bearing
from engine.measuring import Measurement, MeasuringRules, Scene
from engine.table import Table
from engine.table.pose import Pose, Sighting, bearing_deg

EITHER_WAY = ("range_mm", "band", "contact")
"""What is the same whichever of two pieces it is measured from."""
_NOISE_MARGIN = 1.5


@dataclass(frozen=True, eq=False)
class Situation:
    board: Board
    sightings: Mapping[str, Sighting]
    movable: frozenset[str]
    rules: MeasuringRules
    slack: tuple[float, float]
    """Millimetres and degrees within which a piece has not moved."""
    is_setting_up: bool = False

    @property
    def table(self) -> Table:
        return self.board.table

    @cached_property
    def accepted(self) -> Mapping[str, Pose]:
        return {**self.board.poses, **self.new_terrain} if self.new_terrain else self.board.poses

    @cached_property
    def new_terrain(self) -> dict[str, Pose]:
        """Terrain that the camera has found on the mat, or seen moved during set-up.

        It counts at once, with no player's word, and the next command writes it down.
        """
        found = {}
        for name in self.table.terrain_pieces:
            sighting, accepted = self.sightings.get(name), self.board.poses.get(name)
            if sighting is None or not self.table.mat.holds(sighting.pose.point):
                continue
            is_there = sighting.status == "still" or (sighting.is_covered and name not in self.board.unused)
            is_new = accepted is None or (self.is_setting_up and self.differ(sighting.pose, accepted))
            if is_there and is_new:
                found[name] = sighting.pose
        return found

    @cached_property
    def unseen_terrain(self) -> tuple[str, ...]:
        """Terrain that may be anywhere on the mat, for all that the box knows."""
        beside = (
            name for name, s in self.sightings.items() if s.seen and not self.table.mat.holds(s.pose.point)
        )
        known = {*self.poses, *self.board.unused, *beside}
        return tuple(name for name in self.table.terrain_pieces if name not in known)

    def standing(self, name: str) -> Pose | None:
        """Where a piece is known to stand now: by a player's word, else seen still by the camera."""
        sighting = self.sightings.get(name)
        seen = sighting.pose if sighting and sighting.status == "still" else None
        return self.board.told.get(name, seen)

    def is_displaced(self, name: str) -> bool:
        """Whether a piece stands away from its accepted pose, or stands on the mat without one."""
        now, accepted = self.standing(name), self.accepted.get(name)
        if now is None or accepted is None:
            return now is not None
        if name in self.board.told:
            return now != accepted
        return self.differ(now, accepted)

    def differ(self, now: Pose, then: Pose) -> bool:
        """Whether the camera's pose is further from another than its noise explains."""
        noise_mm = now.uncertainty_mm if now.own_mm is None else now.own_mm
        noise_deg = now.uncertainty_deg if now.own_deg is None else now.own_deg
        within_mm = max(self.slack[0], _NOISE_MARGIN * noise_mm)
        return not now.is_near(then, within_mm, max(self.slack[1], _NOISE_MARGIN * noise_deg))

    @cached_property
    def moves(self) -> dict[str, Pose]:
        """The pieces that are free to move and have, with where they now stand. Nothing is accepted yet."""
        standing = ((piece.name, self.standing(piece.name)) for piece in self.table.pieces)
        return {n: pose for n, pose in standing if pose and n in self.movable and self.is_displaced(n)}

    @cached_property
    def poses(self) -> dict[str, Pose]:
        """What rulings stand on: the accepted poses, with the moves."""
        return {**self.accepted, **self.moves}

    @cached_property
    def scene(self) -> Scene:
        return Scene(self.table, self.poses, self.rules)

    @cached_property
    def accepted_scene(self) -> Scene:
        """The table before the moves."""
        return Scene(self.table, self.accepted, self.rules) if self.moves else self.scene

    def as_it_stands(self, also: Iterable[str] = ()) -> "Situation":
        """The same, with every piece in play, and those `also` named, taken where a tape would find it."""
        return replace(self, movable=self.movable.union(self.accepted, also))

    def measure(self, firer: str, target: str) -> Measurement:
        """The camera's measurement, with the players' word on top of it."""
        measurement = self.scene.measure(firer, target)
        for settled in (one for one in self.settled(firer, target) if not one.question):
            changes: dict[str, object] = {settled.field: settled.value}
            if settled.field == "range_mm" and isinstance(settled.value, float):
                changes["range_uncertainty_mm"] = 0.0
                changes["band"] = self.rules.band(settled.value)
                changes["contact"] = self.rules.touches(settled.value)
            elif settled.field == "contact" and settled.value:
                changes |= {"range_mm": 0.0, "range_uncertainty_mm": 0.0, "band": self.rules.band(0.0)}
            unsettled = {
                field: could for field, could in measurement.could_be.items() if field not in changes
            }
            measurement = measurement.but(**changes, could_be=unsettled)
        return measurement

    def in_contact(self, first: str, second: str) -> bool:
        """Quicker than `measure` when only contact matters."""
        if self.settled(first, second):
            return self.measure(first, second).contact
        return self.scene.contact(first, second)

    def contacts(self, first: str, second: str) -> tuple[bool, ...]:
        """Whether two pieces touch, and then the opposite if that is within the camera's doubt."""
        if self.settled(first, second):
            measured = self.measure(first, second)
            return tuple(map(bool, measured.could_be.get("contact", (measured.contact,))))
        return self.scene.contacts(first, second)

    def towards(self, name: str, seen_from: str | None = None) -> Bearing | None:
        """Points the ring at a piece, from another or from the middle of the mat."""
        origin, pose = self.poses.get(seen_from or ""), self.poses.get(name)
        start = origin.point if origin else self.table.mat.centre
        return Bearing(deg=bearing_deg(start, pose.point)) if pose else None

    def settled(self, firer: str, target: str) -> list[Settled]:
        """What the players have said of this pair that still holds, oldest first."""
        return [s for s in self.board.settled if _concerns(s, firer, target) and holds(s, self.poses)]


def _concerns(settled: Settled, firer: str, target: str) -> bool:
    pair = (settled.firer, settled.target)
    return pair == (firer, target) or (pair == (target, firer) and settled.field in EITHER_WAY)

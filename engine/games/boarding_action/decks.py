"""The two decks, the rail between them (S1), and where a tray lies on them."""

import math
from dataclasses import dataclass
from typing import Literal

from engine.base.units import PACE_MM, Point
from engine.base.value import Value
from engine.display.shapes import Role, Shape
from engine.measuring import doubt, outline_points
from engine.table import Footprint, Mat
from engine.table.pose import Pose

Deck = Literal[-1, 1]
"""South or north of the rail; west or east on a mat that is taller than it is wide."""

_ZONE_MARGIN_MM = 6 * PACE_MM
_SHALLOWEST_ZONE_MM = 3 * PACE_MM


@dataclass(frozen=True)
class Footing:
    """A tray at a pose."""

    base: Footprint
    pose: Pose

    @property
    def corners(self) -> list[Point]:
        return [self.pose.to_mat(forward, aside) for aside, forward in outline_points(self.base)]

    @property
    def radius_mm(self) -> float:
        return math.hypot(*self.base.extent_mm) / 2

    @property
    def doubt_mm(self) -> float:
        """The 95% bound on a corner's place, against anything that is fixed to the mat."""
        return doubt.outlines_mm(self.pose, self.radius_mm, None, 0.0)

    def at(self, pose: Pose) -> "Footing":
        return Footing(self.base, pose)

    def ahead(self, length_mm: float) -> "Footing":
        x_mm, y_mm = self.pose.to_mat(length_mm)
        return self.at(Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=self.pose.heading_deg))

    def shape(self, role: Role) -> Shape:
        return Shape(kind="polygon", role=role, points=tuple(self.corners))

    def travel_to(self, other: "Footing") -> tuple[Point, Point]:
        """The ends of the move of the corner that goes farthest."""
        return max(zip(self.corners, other.corners, strict=True), key=lambda ends: math.dist(*ends))


class Decks(Value):
    """Places are `along` the rail from the mat's centre, and `across` it."""

    mat: Mat

    @property
    def is_upright(self) -> bool:
        return self.mat.height_mm > self.mat.width_mm

    @property
    def half_length_mm(self) -> float:
        return max(self.mat.width_mm, self.mat.height_mm) / 2 - self.mat.border_mm

    @property
    def beam_mm(self) -> float:
        """From the rail to a deck's own edge."""
        return min(self.mat.width_mm, self.mat.height_mm) / 2 - self.mat.border_mm

    @property
    def margin_mm(self) -> float:
        """S3's six paces, or a third of a deck that is too narrow for them."""
        has_room = self.beam_mm - 2 * _ZONE_MARGIN_MM >= _SHALLOWEST_ZONE_MM
        return _ZONE_MARGIN_MM if has_room else self.beam_mm / 3

    def bearing_deg(self, deck: Deck) -> float:
        return (90.0 if self.is_upright else 0.0) + (0.0 if deck > 0 else 180.0)

    def compass(self, deck: Deck) -> str:
        return ("north", "east", "south", "west")[int(self.bearing_deg(deck) // 90)]

    def place_of(self, point: Point) -> Point:
        east, north = point[0] - self.mat.centre[0], point[1] - self.mat.centre[1]
        return (north, east) if self.is_upright else (east, north)

    def point_at(self, along: float, across: float) -> Point:
        east, north = (across, along) if self.is_upright else (along, across)
        return (self.mat.centre[0] + east, self.mat.centre[1] + north)

    def across(self, footing: Footing) -> list[float]:
        return [self.place_of(corner)[1] for corner in footing.corners]

    def straddle_mm(self, footing: Footing) -> float:
        """How far the lesser part of a tray reaches over the rail; negative when it is clear of it."""
        across = self.across(footing)
        return min(max(across), -min(across))

    def crossing_mm(self, before: Footing, after: Footing) -> float:
        """The most that any point of a tray was short of the rail and is now past it; negative if none is."""
        ends = list(zip(self.across(before), self.across(after), strict=True))
        for (was, now), (next_was, next_now) in zip(ends[:], [*ends[1:], ends[0]], strict=True):
            # The best point is a corner, or one on a side that is as far past as it was short.
            first, second = was + now, next_was + next_now
            if first * second < 0:
                share = first / (first - second)
                ends.append((was + share * (next_was - was), now + share * (next_now - now)))
        return max(max(min(-was, now), min(was, -now)) for was, now in ends)

    def clearances_mm(self, footing: Footing, near_mm: float, far_mm: float) -> tuple[float, float, float]:
        """How far a tray is within a strip along the rail: from its two sides, and from its nearer end."""
        alongs, across = zip(*map(self.place_of, footing.corners), strict=True)
        way = math.copysign(1.0, far_mm - near_mm)
        return (
            min(way * (mm - near_mm) for mm in across),
            min(way * (far_mm - mm) for mm in across),
            self.half_length_mm - max(map(abs, alongs)),
        )

    def edge_gap_mm(self, footing: Footing) -> float:
        return min(self.clearances_mm(footing, -self.beam_mm, self.beam_mm))

    def run_mm(self, footing: Footing, short_mm: float) -> float:
        """How far a tray can go straight ahead and still be this far short of the edge."""
        here, there = self.place_of(footing.pose.point), self.place_of(footing.pose.to_mat(1.0))
        places = [self.place_of(corner) for corner in footing.corners]
        runs = (
            (math.copysign(limit_mm - short_mm, step) - place[axis]) / step
            for axis, limit_mm in enumerate((self.half_length_mm, self.beam_mm))
            if abs(step := there[axis] - here[axis]) > 1e-9
            for place in places
        )
        return max(min(runs), 0.0)

    def kept_within(self, footing: Footing, near_mm: float, far_mm: float, inset_mm: float) -> Pose:
        """The nearest pose, at the same heading, that is this far within a strip; its middle if none is."""
        along, across = self.place_of(footing.pose.point)
        alongs, acrosses = zip(*map(self.place_of, footing.corners), strict=True)
        along += _shift(alongs, -self.half_length_mm + inset_mm, self.half_length_mm - inset_mm)
        across += _shift(acrosses, min(near_mm, far_mm) + inset_mm, max(near_mm, far_mm) - inset_mm)
        x_mm, y_mm = self.point_at(along, across)
        return Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=footing.pose.heading_deg)

    def strip(self, near_mm: float, far_mm: float, role: Role, side: str | None = None) -> Shape:
        end = self.half_length_mm
        places = ((-end, near_mm), (end, near_mm), (end, far_mm), (-end, far_mm))
        return Shape(kind="polygon", role=role, points=tuple(self.point_at(*at) for at in places), side=side)

    def rail(self) -> Shape:
        ends = (self.point_at(-self.half_length_mm, 0.0), self.point_at(self.half_length_mm, 0.0))
        return Shape(kind="line", role="barrier", points=ends)


def _shift(values: tuple[float, ...], least: float, most: float) -> float:
    up, down = least - min(values), most - max(values)
    return (up + down) / 2 if up > down else min(max(0.0, up), down)

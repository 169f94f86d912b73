"""Arcs of any shape about a piece: whether they hold another piece, and the range to it.

Everything is worked out in the first piece's own frame, as (starboard, forward) of its centre.
"""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from engine.base.units import Point
from engine.display.shapes import Role, Shape
from engine.measuring import doubt
from engine.measuring.drawing import polygons
from engine.measuring.outlines import FINE_MM, form_of, place, shortest_line
from engine.table import Footprint
from engine.table.pose import Pose, point_on_bearing
from engine.text import Message

Holding = Literal["centre", "any", "most", "all"]
"""How much of a base must lie in an arc."""

_FAR_MM = 4e5
_SEAM_MM = 1e-3
_FAN_DEG = 30


class Wedge(NamedTuple):
    """One arc. Its edges start at `left` and `right`, and open by `angle_deg` about the way that it faces."""

    facing_deg: float
    angle_deg: float
    left: Point
    right: Point
    behind: tuple[Point, ...] = ()
    """The corners of its part within the base, from right to left."""

    @property
    def muzzle(self) -> BaseGeometry:
        is_point = self.left == self.right
        return shapely.Point(self.left) if is_point else shapely.LineString([self.left, self.right])

    @property
    def polygon(self) -> shapely.Polygon:
        if self.angle_deg >= 360:
            return shapely.box(-_FAR_MM, -_FAR_MM, _FAR_MM, _FAR_MM)
        first, count = self.facing_deg - self.angle_deg / 2, math.ceil(self.angle_deg / _FAN_DEG) or 1
        rim = (
            point_on_bearing(self.right if n else self.left, first + self.angle_deg * n / count, _FAR_MM)
            for n in range(count + 1)
        )
        return shapely.Polygon([self.left, *rim, self.right, *self.behind])


def sector(facing_deg: float, angle_deg: float, origin: Point = (0.0, 0.0)) -> Wedge:
    return Wedge(facing_deg, angle_deg, origin, origin)


def corridor(
    base: Footprint, facing_deg: float, width_mm: float | None = None, shift: Point = (0, 0)
) -> Wedge:
    """Straight out from one side of the rectangle round a base, and by default as wide as that side."""
    middle, depth_mm, side_mm = _side_of(base, facing_deg)
    middle = (middle[0] + shift[0], middle[1] + shift[1])
    left, right = (point_on_bearing(middle, facing_deg + way, (width_mm or side_mm) / 2) for way in (-90, 90))
    ends = (point_on_bearing(end, facing_deg, depth_mm) for end in (left, right))
    return Wedge(facing_deg, 0.0, next(ends), next(ends), (right, left))


def from_corners(base: Footprint, facing_deg: float, angle_deg: float | None = None) -> Wedge:
    """Out from the two corners of one side. By default its edges carry on the rectangle's diagonals."""
    middle, depth_mm, side_mm = _side_of(base, facing_deg)
    diagonals_deg = 2 * math.degrees(math.atan2(side_mm / 2, depth_mm))
    return corridor(base, facing_deg)._replace(angle_deg=angle_deg or diagonals_deg, behind=(middle,))


def _side_of(base: Footprint, facing_deg: float) -> tuple[Point, float, float]:
    """The rectangle's middle, how far one side is from it, and that side's length."""
    (length, width), (forward, starboard) = base.extent_mm, base.middle_mm
    is_end = round(facing_deg / 90) % 2 == 0
    return (starboard, forward), (length if is_end else width) / 2, width if is_end else length


Zone = tuple[Wedge, ...]


@lru_cache(maxsize=512)
def region_of(zone: Zone, wider_mm: float = 0.0) -> BaseGeometry:
    if wider_mm:
        return region_of(zone).buffer(wider_mm, quad_segs=4)
    if len(zone) == 1:
        return zone[0].polygon
    # Arcs that meet along an edge must leave no seam, or a narrower region would split there.
    return shapely.union_all([wedge.polygon.buffer(_SEAM_MM, quad_segs=1) for wedge in zone])


class Range(NamedTuple):
    mm: float
    least_mm: float
    most_mm: float
    """The bounds of a close call."""
    ends: tuple[Point, Point]
    """On the mat."""


@dataclass(frozen=True)
class Sighted:
    """One piece, as it lies from another."""

    base: Footprint
    pose: Pose
    target_base: Footprint
    target_pose: Pose

    def holds(self, zone: Zone, holding: Holding) -> tuple[bool, ...]:
        """The ruling, and then its opposite if the uncertainty allows that."""
        return tuple(dict.fromkeys(self._is_held(region, holding) for region in self._readings_of(zone)))

    def range(self, near: BaseGeometry, end: Point | None = None, within: Zone | None = None) -> Range:
        """To a point in the target's own frame, else to the nearest of its base that lies `within` a zone."""
        if within:
            parts = (region.intersection(self._target) for region in self._readings_of(within))
            fars = [part for part in parts if not part.is_empty] or [self._target]
        elif end:
            fars = [shapely.Point(self._local.to_mat(end[1], end[0]))]
        else:
            fars = [self._target]
        lengths = [near.distance(far) for far in fars]
        radii = [form_of(base, FINE_MM).radius for base in (self.base, self.target_base)]
        margin = doubt.WIDER * doubt.outlines_mm(self.pose, radii[0], self.target_pose, radii[1])
        first, last = (self.pose.to_mat(y, x) for x, y in shortest_line(near, fars[0]))
        return Range(lengths[0], min(lengths) - margin, max(lengths) + margin, (first, last))

    def _readings_of(self, zone: Zone) -> list[BaseGeometry]:
        """As measured, and then as narrow and as wide as the uncertainty allows."""
        margin = self._arc_margin_mm
        return [region_of(zone, wider) for wider in ((0.0, -margin, margin) if margin else (0.0,))]

    def _is_held(self, region: BaseGeometry, holding: Holding) -> bool:
        match holding:
            case "centre":
                return bool(shapely.intersects_xy(region, *self._local.point))
            case "any":
                return region.intersects(self._target)
            case "most":
                return region.intersection(self._target).area > self._target.area / 2
            case "all":
                return bool(shapely.covers(region, self._target))

    @cached_property
    def _local(self) -> Pose:
        forward, starboard = self.pose.offset_to(self.target_pose.point)
        return Pose(
            x_mm=starboard, y_mm=forward, heading_deg=self.target_pose.heading_deg - self.pose.heading_deg
        )

    @cached_property
    def _target(self) -> shapely.Polygon:
        return place(self.target_base, self._local, FINE_MM).polygon

    @cached_property
    def _arc_margin_mm(self) -> float:
        """Rounded up, so that pairs can share a widened region."""
        radius = form_of(self.target_base, FINE_MM).radius
        lever = math.dist(self.pose.point, self.target_pose.point) + radius
        return (
            math.ceil(10 * doubt.WIDER * doubt.outlines_mm(self.pose, lever, self.target_pose, radius)) / 10
        )


@lru_cache(maxsize=256)
def start_of(base: Footprint, point: Point | None = None, zone: Zone | None = None) -> BaseGeometry:
    """What a range is measured from: a point, the muzzles of a zone, or else the whole base."""
    if point:
        return shapely.Point(point)
    if zone:
        return shapely.union_all([wedge.muzzle for wedge in zone])
    return shapely.Polygon(form_of(base, FINE_MM).points)


def zone_shapes(
    zone: Zone, pose: Pose, start: BaseGeometry, reach_mm: float, role: Role, label: Message | None = None
) -> list[Shape]:
    """As far as a reach from `start`, on the mat."""
    region = region_of(zone).intersection(start.simplify(0.2).buffer(reach_mm, quad_segs=24))

    def on_mat(points: tuple[Point, ...]) -> tuple[Point, ...]:
        return tuple((round(x, 2), round(y, 2)) for x, y in (pose.to_mat(f, s) for s, f in points))

    shapes = polygons(region, role, label)
    return [shape.but(points=on_mat(shape.points), holes=tuple(map(on_mat, shape.holes))) for shape in shapes]

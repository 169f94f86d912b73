"""M5, decided by regions and not by sample lines, so that no gap is too narrow to be found.

Everything is cut into convex parts. The target is clear when some of the firer lies outside every
part's penumbra. It is blocked when, in the plane of lines (slope against offset), the lines that
meet the obstacles cover all those that join the two hulls.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import product

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from engine.measuring.convex import (
    Points,
    corners,
    enclose,
    outside,
    parting_angle,
    slopes_between,
    turned,
    wrap,
)
from engine.measuring.measurement import Sight
from engine.measuring.outlines import SIGHT_MM, Outline, shortest_line
from engine.units import Point

# Obstacles are this much fatter to a line, which closes the seam between two that touch.
_SEAM_MM = 1.25 * SIGHT_MM
_NO_AREA = 1e-9


class View:
    """From one hull to another, past whatever obstacles are put in the way."""

    def __init__(self, firer: Outline, target: Outline, from_centre: bool = False) -> None:
        self.firer, self.target = firer, target
        self.corridor = wrap(firer.points, target.points)
        shapely.prepare(self.corridor)
        self._eye = shapely.Point(firer.centre).buffer(1e-3) if from_centre else firer.polygon

    def sight(self, obstacles: Iterable[Outline]) -> Sight:
        parts = self.in_the_way(obstacles)
        if not parts:
            return "clear"
        if self.viewpoints(parts) is not None:
            return "clear"
        return "masked" if self.open_line(parts) else "blocked"

    def in_the_way(self, obstacles: Iterable[Outline]) -> list[Polygon]:
        """The obstacles as convex parts. Models cannot overlap, so what overlaps a hull is cut away."""
        found: list[Polygon] = []
        for obstacle in obstacles:
            if not self.corridor.intersects(obstacle.polygon):
                continue
            # A line with both ends outside an obstacle's convex hull crosses both or neither.
            if not any(self._is_on(hull, obstacle) for hull in (self.firer, self.target)):
                found.append(obstacle.envelope)
                continue
            parts = [part for part in obstacle.parts if self.corridor.intersects(part)]
            for hull in (*self.firer.parts, *self.target.parts):
                parts = [piece for part in parts for piece in outside(part, hull)]
            found += [part for part in parts if self.corridor.intersects(part)]
        return found

    def viewpoints(self, parts: Sequence[Polygon]) -> BaseGeometry | None:
        """The region of the firer from which none of the target is hidden."""
        reach = math.dist(self.firer.centre, self.target.centre) + self.firer.radius + self.target.radius
        return _uncovered(self._eye, (_penumbra(*pair, reach) for pair in product(parts, self.target.parts)))

    def open_line(self, parts: Sequence[Polygon]) -> tuple[Point, Point] | None:
        """A line from hull to hull that meets nothing."""
        for firer, target in product(self.firer.parts, self.target.parts):
            if line := _open_line(firer, target, parts):
                return line
        return None

    @staticmethod
    def _is_on(hull: Outline, obstacle: Outline) -> bool:
        near = math.dist(hull.centre, obstacle.centre) <= hull.radius + obstacle.radius + 1
        return near and bool(shapely.dwithin(hull.polygon, obstacle.envelope, 1e-4))


def _uncovered(region: BaseGeometry, covers: Iterable[Polygon]) -> BaseGeometry | None:
    for cover in covers:
        shapely.prepare(cover)
        if cover.covers(region):
            return None
        if cover.intersects(region):
            region = region.difference(cover)
            if region.area < _NO_AREA:
                return None
    return region


def _penumbra(obstacle: Polygon, target: Polygon, reach_mm: float) -> Polygon:
    """Everywhere within reach from which the obstacle hides some of the target."""
    angle, points = parting_angle(target, obstacle), corners(obstacle)
    low, high = slopes_between(turned(corners(target), angle), turned(points, angle))
    rays = angle + np.linspace(math.atan(low), math.atan(high), 3)
    far = 2 * reach_mm * np.stack([np.cos(rays), np.sin(rays)], axis=1)
    across = points @ np.array([-far[:, 1], far[:, 0]])
    tangents = points[[across[:, 0].argmin(), (points @ far[1]).argmax(), across[:, 2].argmax()]]
    return wrap(points, tangents + far)


def _open_line(firer: Polygon, target: Polygon, parts: Sequence[Polygon]) -> tuple[Point, Point] | None:
    if shapely.dwithin(firer, target, 1e-5):
        return shortest_line(firer, target)
    angle = parting_angle(firer, target)
    origin = corners(firer).mean(axis=0)
    near, far = (turned(corners(hull) - origin, angle) for hull in (firer, target))
    low, high = slopes_between(near, far)

    def stopped_by(part: Polygon) -> Polygon:
        # Only in some directions does a line meet the part after the firer and before the target.
        least, most = low, high
        for parting in (parting_angle(firer, part), parting_angle(part, target)):
            sin, cos = math.sin(parting - angle), math.cos(parting - angle)
            limit = -cos / (sin or 1e-300)
            least, most = (max(least, limit), most) if sin >= 0 else (least, min(most, limit))
        if most - least < 1e-9:
            return Polygon()
        return _lines_meeting(turned(corners(part) - origin, angle), least, most, _SEAM_MM)

    joining = _lines_meeting(near, low, high).intersection(_lines_meeting(far, low, high))
    free = _uncovered(joining, map(stopped_by, parts))
    if free is None:
        return None
    widest = max(shapely.get_parts(free), key=lambda region: region.area)
    [(slope, offset)] = shapely.get_coordinates(widest.point_on_surface())
    ends = np.array([(x, offset + slope * x) for x in (near[:, 0].min(), far[:, 0].max())])
    line = shapely.LineString(turned(ends, -angle) + origin)
    return shortest_line(line.intersection(firer), line.intersection(target))


def _lines_meeting(points: Points, low: float, high: float, fatter_mm: float = 0.0) -> Polygon:
    """The (slope, offset) of each line that meets a convex polygon, between two slopes."""
    edges = np.diff(points, axis=0, append=points[:1])
    edges = edges[edges[:, 0] != 0]
    bends = np.append(edges[:, 1] / edges[:, 0], 0.0)
    slopes = np.concatenate([[low], np.sort(bends[(bends > low) & (bends < high)]), [high]])
    offsets = points[:, 1] - slopes[:, None] * points[:, 0]
    extra = fatter_mm * np.hypot(1, slopes)
    above = np.stack([slopes, offsets.max(axis=1) + extra], axis=1)
    below = np.stack([slopes, offsets.min(axis=1) - extra], axis=1)
    return enclose(np.concatenate([below, above[::-1]]))

"""Bases, hulls and terrain as polygons, placed on the mat and shared between scenes."""

import math
from functools import cached_property, lru_cache
from itertools import product

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon

from engine.base.units import Point
from engine.measuring.bodies import Body, parting
from engine.measuring.convex import Points, convex_parts, corners, enclose, turned, wrap
from engine.table import Footprint
from engine.table.pose import Pose

# How far a curve may stray from the polygon that stands for it.
FINE_MM = 0.004
"""For rulings."""
COARSE_MM = 0.1
"""For drawing and moving."""


class Form:
    """A polygon about its own origin. What is worked out here serves every place where it is put."""

    def __init__(self, points: Points, *, convex: bool = False) -> None:
        self.points = points
        self.radius = float(np.hypot(points[:, 0], points[:, 1]).max())
        self._known_convex = convex

    @cached_property
    def area(self) -> float:
        return enclose(self.points).area

    @cached_property
    def envelope(self) -> Body:
        """The convex hull."""
        return Body.of(self.points if self._known_convex else corners(wrap(self.points)))

    @cached_property
    def parts(self) -> tuple[Points, ...]:
        """Convex polygons that together make this one."""
        if self._known_convex or wrap(self.points).area - self.area < 1e-6:
            return (self.points,)
        return tuple(map(corners, convex_parts(enclose(self.points))))

    @cached_property
    def bodies(self) -> tuple[Body, ...]:
        return (self.envelope,) if len(self.parts) == 1 else tuple(map(Body.of, self.parts))


class Outline:
    """A form on the mat, within `radius` of `centre`. Each view of it is made when first needed."""

    def __init__(self, form: Form, centre: Point, heading_deg: float = 0.0) -> None:
        self.form, self.centre, self.radius = form, centre, form.radius
        self._heading = math.radians(heading_deg)

    @classmethod
    def of(cls, points: Points) -> "Outline":
        middle = (points.min(axis=0) + points.max(axis=0)) / 2
        return cls(Form(points - middle), (float(middle[0]), float(middle[1])))

    @cached_property
    def points(self) -> Points:
        return self._on_mat(self.form.points)

    @cached_property
    def polygon(self) -> Polygon:
        return enclose(self.points)

    @cached_property
    def parts(self) -> tuple[Polygon, ...]:
        return tuple(enclose(self._on_mat(part)) for part in self.form.parts)

    @cached_property
    def envelope(self) -> Body:
        return self.form.envelope.placed(complex(*self.centre), -self._heading)

    @cached_property
    def bodies(self) -> tuple[Body, ...]:
        return tuple(body.placed(complex(*self.centre), -self._heading) for body in self.form.bodies)

    def _on_mat(self, points: Points) -> Points:
        return np.asarray(turned(points, self._heading) + self.centre)


def outline_points(footprint: Footprint, within_mm: float = COARSE_MM) -> tuple[Point, ...]:
    """A footprint as (starboard, forward) of its piece's centre."""
    return as_points(form_of(footprint, within_mm).points)


def as_points(points: Points) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in points.tolist())


@lru_cache(maxsize=512)
def form_of(footprint: Footprint, within_mm: float) -> Form:
    length, width = footprint.extent_mm
    half = np.array([width, length]) / 2
    signs = np.array([(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)])
    match footprint.shape:
        case "polygon":
            points = np.array(footprint.outline_mm, dtype=float)
        case "rectangle":
            points = signs * half
        case "ellipse":
            points = _quarters(half.max(), within_mm)[:, :-1].reshape(-1, 2) * half
        case "stadium":
            cap = half.min()
            points = (_quarters(cap, within_mm) * cap + (signs * (half - cap))[:, None]).reshape(-1, 2)
            points = points[np.abs(points - np.roll(points, 1, axis=0)).max(axis=1) > 1e-9]
    return Form(points, convex=footprint.shape != "polygon")


def place(footprint: Footprint, pose: Pose, within_mm: float) -> Outline:
    return _place(form_of(footprint, within_mm), pose.point, pose.heading_deg)


_place = lru_cache(maxsize=512)(Outline)


@lru_cache(maxsize=256)
def fixed(outline_mm: tuple[Point, ...]) -> Outline:
    return Outline.of(np.array(outline_mm, dtype=float))


def shortest_line(a: shapely.Geometry, b: shapely.Geometry) -> tuple[Point, Point]:
    """From `a` to `b`; one shared point twice when they overlap."""
    start, end = as_points(shapely.get_coordinates(shapely.shortest_line(a, b)))
    return start, end


@lru_cache(maxsize=512)
def gap_between(a: Outline, b: Outline) -> float:
    return min(abs(parting(*pair)) for pair in product(a.bodies, b.bodies))


def _quarters(radius_mm: float, within_mm: float) -> NDArray[np.float64]:
    """The unit circle's four quarters, each with both its ends, so that the axes are met exactly."""
    steps = min(max(math.ceil(math.pi / 4 * math.sqrt(radius_mm / (2 * within_mm))), 2), 256)
    angles = (np.arange(4)[:, None] + np.linspace(0, 1, steps + 1)) * (math.pi / 2)
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)

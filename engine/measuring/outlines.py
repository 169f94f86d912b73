"""Bases, hulls and terrain as polygons, placed on the mat and shared between scenes."""

import math
from functools import cached_property, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon

from engine.measuring.convex import Points, convex_parts, corners, enclose, turned, wrap
from engine.pose import Pose
from engine.table import Footprint
from engine.units import Point

# How far a curve may stray from the polygon that stands for it.
FINE_MM = 0.004
"""Ranges and shares."""
SIGHT_MM = 0.02
COARSE_MM = 0.1
"""Drawing and moving."""


class Outline:
    """A polygon on the mat, within `radius` of `centre`. Its other forms are made when first needed."""

    def __init__(self, points: Points, centre: Point, radius: float) -> None:
        self.points = points
        self.centre = centre
        self.radius = radius

    @classmethod
    def of(cls, points: Points) -> "Outline":
        middle = (points.min(axis=0) + points.max(axis=0)) / 2
        return cls(points, (float(middle[0]), float(middle[1])), _radius(points - middle))

    @cached_property
    def polygon(self) -> Polygon:
        polygon = enclose(self.points)
        shapely.prepare(polygon)
        return polygon

    @cached_property
    def envelope(self) -> Polygon:
        """The convex hull."""
        return wrap(self.points)

    @cached_property
    def parts(self) -> tuple[Polygon, ...]:
        """Convex polygons that together make this one."""
        if self.envelope.area - self.polygon.area < 1e-6:
            return (self.polygon,)
        return convex_parts(self.polygon)

    def grown(self, by_mm: float) -> list["Outline"]:
        """Shrinking can cut an outline in pieces, or leave nothing."""
        grown = shapely.buffer(self.polygon, by_mm, quad_segs=2)
        return [Outline.of(corners(part)) for part in shapely.get_parts(grown) if not part.is_empty]


def outline_points(footprint: Footprint, within_mm: float = COARSE_MM) -> tuple[Point, ...]:
    """A footprint as (starboard, forward) of its piece's centre."""
    return as_points(own_frame(footprint, within_mm)[0])


def as_points(points: Points) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in points.tolist())


@lru_cache(maxsize=512)
def own_frame(footprint: Footprint, within_mm: float) -> tuple[Points, float]:
    """A footprint's corners in its piece's frame, and how far the farthest is from the centre."""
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
    return points, _radius(points)


def place(footprint: Footprint, pose: Pose, within_mm: float) -> Outline:
    return _place(footprint, pose.x_mm, pose.y_mm, pose.heading_deg, within_mm)


@lru_cache(maxsize=512)
def _place(footprint: Footprint, x_mm: float, y_mm: float, heading_deg: float, within_mm: float) -> Outline:
    points, radius = own_frame(footprint, within_mm)
    return Outline(turned(points, math.radians(heading_deg)) + np.array([x_mm, y_mm]), (x_mm, y_mm), radius)


@lru_cache(maxsize=256)
def fixed(outline_mm: tuple[Point, ...]) -> Outline:
    return Outline.of(np.array(outline_mm, dtype=float))


def shortest_line(a: shapely.Geometry, b: shapely.Geometry) -> tuple[Point, Point]:
    """From `a` to `b`; one shared point twice when they overlap."""
    # A prepared polygon is measured by its boundary, even to something inside it.
    if a.intersects(b) and (
        shared := as_points(shapely.get_coordinates(a.intersection(b).point_on_surface()))
    ):
        return shared[0], shared[0]
    start, end = as_points(shapely.get_coordinates(shapely.shortest_line(a, b)))
    return start, end


@lru_cache(maxsize=512)
def gap_between(a: Outline, b: Outline) -> float:
    if math.dist(a.centre, b.centre) <= a.radius + b.radius and a.polygon.intersects(b.polygon):
        return 0.0
    return float(shapely.shortest_line(a.polygon, b.polygon).length)


def _quarters(radius_mm: float, within_mm: float) -> NDArray[np.float64]:
    """The unit circle's four quarters, each with both its ends, so that the axes are met exactly."""
    steps = min(max(math.ceil(math.pi / 4 * math.sqrt(radius_mm / (2 * within_mm))), 2), 256)
    angles = (np.arange(4)[:, None] + np.linspace(0, 1, steps + 1)) * (math.pi / 2)
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def _radius(points: Points) -> float:
    return float(np.hypot(points[:, 0], points[:, 1]).max())

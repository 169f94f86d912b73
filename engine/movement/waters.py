"""A moving piece and the things in its way."""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely import Polygon

from engine.measuring import Scene, doubt
from engine.measuring.convex import Points, corners, outside, wrap
from engine.measuring.outlines import COARSE_MM, Outline, fixed, form_of, place
from engine.movement.allowance import Allowance
from engine.table import Footprint, Mat
from engine.table.pose import Pose

Floats = NDArray[np.float64]
Places = NDArray[np.complex128]
"""North is real and east imaginary, so that the argument of a step is its heading."""

BORDER = ""
"""The name that the mat's border goes by among obstacles. No piece can have it."""

TOKENS = ("treasure", "wind_gauge")
_WALL_MM = 2000.0


def spot(pose: Pose) -> complex:
    return complex(pose.y_mm, pose.x_mm)


def to_places(points: Points) -> Places:
    return np.asarray(points[..., 1] + 1j * points[..., 0], dtype=complex)


def to_points(places: ArrayLike) -> Points:
    places = np.asarray(places, dtype=complex)
    return np.stack([places.imag, places.real], axis=-1)


@dataclass(frozen=True)
class Path:
    """Straight legs. A leg of no length is a turn on the spot."""

    start: complex
    headings: Sequence[float]
    """Radians."""
    lengths: Sequence[float]

    @cached_property
    def corners(self) -> list[complex]:
        corners = [self.start]
        for heading, length in zip(self.headings, self.lengths, strict=True):
            corners.append(corners[-1] + cmath.rect(length, heading))
        return corners

    @property
    def length_mm(self) -> float:
        return sum(self.lengths)

    @classmethod
    def through(cls, corners: Sequence[complex]) -> "Path":
        steps = np.diff(corners)
        return cls(corners[0], np.angle(steps).tolist(), np.abs(steps).tolist())


@dataclass(frozen=True)
class Waters:
    """Everything that a move depends on but its allowance and its end, so that it can key a cache."""

    base: Footprint
    start: Pose
    obstacles: tuple[tuple[str, Outline], ...]
    margin_mm: float
    """How deep the base may seem to cut into an obstacle."""
    contact_mm: float

    @classmethod
    def around(cls, scene: Scene, name: str, allowance: Allowance, end: Pose | None = None) -> "Waters":
        base, start = scene.piece(name).base, scene.poses[name]
        radius = form_of(base, COARSE_MM).radius
        last = end or start
        reach = (
            max(allowance.most_mm, math.dist(start.point, last.point)) + radius + allowance.tolerance_mm + 10
        )
        obstacles, unsure = [], 0.0
        for other in scene.names:
            piece = scene.pieces.get(other)
            if other == name or other in allowance.ignores or (piece and piece.kind in TOKENS):
                continue
            outline = scene.outline(other, within_mm=COARSE_MM)
            if math.dist(outline.centre, start.point) <= reach + outline.radius:
                obstacles.append((other, outline))
                for pose in (start, last):
                    unsure = max(
                        unsure, doubt.outlines_mm(pose, radius, scene.poses.get(other), outline.radius)
                    )
        obstacles += [(BORDER, wall) for wall in _walls(scene.table.mat, start, reach)]
        # Rounded up, so that moves can share a shrunken base.
        margin = math.ceil((allowance.tolerance_mm + doubt.WIDER * unsure + 2 * COARSE_MM) * 10) / 10
        return cls(base, start, tuple(obstacles), margin, scene.rules.contact_mm)

    @cached_property
    def body(self) -> tuple[Places, ...]:
        """The convex parts of the base less the margin, heading north from the origin, largest first."""
        return _body(self.base, self.margin_mm)

    @cached_property
    def half_beam_mm(self) -> float:
        """The radius of the widest disc about the centre that fits in the base."""
        base, centre = Polygon(form_of(self.base, COARSE_MM).points), shapely.Point(0, 0)
        return float(base.exterior.distance(centre)) if base.contains(centre) else 0.0

    @cached_property
    def parts(self) -> tuple[tuple[str, Polygon], ...]:
        """The obstacles as convex polygons, less what the piece stands on: all of one under its centre."""
        here = place(self.base, self.start, COARSE_MM)
        parts = []
        for name, outline in self.obstacles:
            pieces = list(outline.parts)
            near = math.dist(here.centre, outline.centre) < here.radius + outline.radius
            if near and here.polygon.intersects(outline.polygon) and self._stands_on(outline):
                if shapely.contains_xy(outline.polygon, *here.centre):
                    continue
                footing = wrap(here.points).simplify(self.margin_mm / 2)
                assert isinstance(footing, Polygon)
                pieces = [piece for part in pieces for piece in outside(part, footing)]
            parts += [(name, piece) for piece in pieces]
        return tuple(parts)

    def but_only(self, obstacles: Sequence[tuple[str, Outline]]) -> "Waters":
        return replace(self, obstacles=tuple(obstacles))

    def swept(self, start: complex, end: complex, heading: float) -> Iterator[Polygon]:
        for part in self.body:
            turned = part * cmath.rect(1, heading)
            yield wrap(to_points(turned + start), to_points(turned + end))

    def met(self, start: complex, end: complex, heading: float) -> list[tuple[str, Polygon]]:
        """The parts that the body meets on one straight line."""
        if not self.parts:
            return []
        hit = shapely.intersects(np.array([*self.swept(start, end, heading)])[:, None], self.polygons)
        return [self.parts[index] for index in np.flatnonzero(hit.any(axis=0))]

    def met_on(self, path: Path) -> Iterator[tuple[str, Polygon]]:
        for leg, heading in enumerate(path.headings):
            yield from self.met(path.corners[leg], path.corners[leg + 1], heading)

    def is_open(self, path: Path) -> bool:
        return next(self.met_on(path), None) is None

    def touched(self, pose: Pose, within_mm: float) -> list[tuple[str, Outline]]:
        base = place(self.base, pose, COARSE_MM)
        return [
            (name, outline)
            for name, outline in self.obstacles
            if math.dist(base.centre, outline.centre) <= base.radius + outline.radius + within_mm
            and shapely.dwithin(outline.polygon, base.polygon, within_mm)
        ]

    @cached_property
    def polygons(self) -> NDArray[np.object_]:
        return np.array([polygon for _, polygon in self.parts], dtype=object)

    def _stands_on(self, outline: Outline) -> bool:
        at = spot(self.start)
        return any(map(outline.polygon.intersects, self.swept(at, at, math.radians(self.start.heading_deg))))


@lru_cache(maxsize=256)
def _body(base: Footprint, margin_mm: float) -> tuple[Places, ...]:
    whole = Polygon(form_of(base, COARSE_MM).points)
    cores = [core for core in shapely.get_parts(whole.buffer(-margin_mm, quad_segs=2)) if not core.is_empty]
    parts = [part for core in cores for part in Outline.of(corners(core)).parts]
    parts = parts or [whole.point_on_surface().buffer(0.01, quad_segs=1)]
    parts.sort(key=lambda part: -part.area)
    return tuple(to_places(shapely.get_coordinates(part)) for part in parts)


def _walls(mat: Mat, start: Pose, reach_mm: float) -> Iterator[Outline]:
    """A slab behind each border that is within reach."""
    west = south = mat.border_mm
    east, north = mat.width_mm - mat.border_mm, mat.height_mm - mat.border_mm
    for gap, (left, bottom, right, top) in (
        (start.x_mm - west, (west - _WALL_MM, south, west, north)),
        (east - start.x_mm, (east, south, east + _WALL_MM, north)),
        (start.y_mm - south, (west, south - _WALL_MM, east, south)),
        (north - start.y_mm, (west, north, east, north + _WALL_MM)),
    ):
        if 0 <= gap <= reach_mm:
            yield fixed(((left, bottom), (right, bottom), (right, top), (left, top)))

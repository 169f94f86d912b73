"""How near each course comes to other pieces, to land and to the border."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from engine.core.computer.captain import HAND, Course, Leg
from engine.core.computer.sailing.courses import Courses
from engine.core.computer.sailing.hulls import Hull, Poses, hull_of
from engine.core.placing import with_piece
from engine.measuring import Scene
from engine.measuring.outlines import COARSE_MM
from engine.movement.waters import BORDER, TOKENS, Floats, Places, to_places
from engine.table.pose import Pose

_COAST_MM = 2.0
"""A coast is drawn with fewer corners, no farther than this from the true one."""
_CAMERA_MM = 2.0


class Obstacles(NamedTuple):
    """Each is some lines with a girth: a piece's spine, a coast's edges, or the border's."""

    names: tuple[str, ...]
    firsts: list[int]
    """Of each one's lines."""
    starts: Places
    ends: Places
    girths_mm: Floats
    shores: dict[str, shapely.Polygon]

    @classmethod
    def around(cls, scene: Scene, name: str, reach_mm: float, ignores: Iterable[str] = ()) -> "Obstacles":
        """Those that the piece could meet by going so far. The border comes first."""
        mat, own = scene.table.mat, scene.outline(name, within_mm=COARSE_MM)
        west, east, north = mat.border_mm, mat.width_mm - mat.border_mm, mat.height_mm - mat.border_mm
        shores = {BORDER: shapely.box(west, west, east, north)}
        lines = {BORDER: (*_edges(shores[BORDER]), 0.0)}
        for other in (other for other in scene.names if other not in (name, *ignores)):
            outline, piece = scene.outline(other, within_mm=COARSE_MM), scene.pieces.get(other)
            gap_mm = math.dist(own.centre, outline.centre) - own.radius - outline.radius
            if gap_mm > reach_mm + 4 * HAND[0] or (piece and piece.kind in TOKENS):
                continue
            if other in scene.terrain:
                shores[other] = outline.polygon
                lines[other] = (*_edges(outline.polygon.simplify(_COAST_MM)), _COAST_MM)
            else:
                hull = hull_of(outline.form)
                lines[other] = (*spine_of(hull, Poses.of(scene.poses[other])), hull.girth_mm)
        starts, ends, girths = zip(*lines.values(), strict=True)
        counts = [len(part) for part in starts]
        firsts = np.cumsum([0, *counts[:-1]]).tolist()
        return cls(
            tuple(lines),
            firsts,
            np.concatenate(starts),
            np.concatenate(ends),
            np.repeat(girths, counts),
            shores,
        )

    def only(self, names: Iterable[str]) -> "Obstacles":
        wanted, counts = set(names), np.diff([*self.firsts, len(self.starts)])
        is_kept = np.array([name in wanted for name in self.names])
        lines = np.repeat(is_kept, counts)
        return Obstacles(
            tuple(name for name in self.names if name in wanted),
            np.cumsum([0, *counts[is_kept][:-1]]).tolist(),
            self.starts[lines],
            self.ends[lines],
            self.girths_mm[lines],
            {name: shore for name, shore in self.shores.items() if name in wanted},
        )

    def gaps_mm(self, hull: Hull, poses: Poses, run_mm: Floats | float = 0.0) -> Floats:
        """From a hull that runs so far ahead to each obstacle, along a new last axis."""
        stern, _ = spine_of(hull, poses)
        gaps = _apart(stern, poses.facing, 2 * hull.spine_mm + np.asarray(run_mm), self.starts, self.ends)
        return np.asarray(np.minimum.reduceat(gaps - self.girths_mm, self.firsts, axis=-1) - hull.girth_mm)

    def at_rest_mm(self, hull: Hull, poses: Poses) -> Floats:
        """The same for one that stands still, and may have been put down inland or off the mat."""
        gaps = self.gaps_mm(hull, poses)
        for name, shore in self.shores.items():
            inside = shapely.contains_xy(shore, poses.at.imag, poses.at.real)
            gaps[inside != (name == BORDER), self.names.index(name)] = -hull.girth_mm
        return gaps

    def on_the_way_mm(self, hull: Hull, start: Poses, courses: Courses) -> Floats:
        """For each course, the least gap to each obstacle on any leg. Each may have its own start."""
        rows, legs = np.nonzero(courses.runs_mm)
        start = start.take(rows) if start.at.size > 1 else start
        gaps = np.full((*courses.runs_mm.shape, len(self.names)), np.inf)
        runs, begins = (
            courses.runs_mm[rows, legs],
            start.then(Poses(courses.corners, courses.facings).take((rows, legs))),
        )
        if courses.slides:
            way = start.facing * (courses.corners[rows, -1] / runs)
            disc = hull._replace(spine_mm=0.0)
            tracks = [self.gaps_mm(disc, Poses(at, way), runs) for at in (begins.at, *spine_of(hull, begins))]
            gaps[rows, legs] = np.min(tracks, axis=0)
        else:
            gaps[rows, legs] = self.gaps_mm(hull, begins, runs)
        return np.asarray(gaps.min(axis=1))


def margin_mm(hull: Hull, contact_mm: float) -> float:
    """The gap at which a model that is a hand's error out is still plainly not touching."""
    return HAND[0] + hull.spine_mm * math.radians(HAND[1]) + contact_mm + _CAMERA_MM


def spine_of(hull: Hull, poses: Poses) -> tuple[Places, Places]:
    return poses.at - poses.facing * hull.spine_mm, poses.at + poses.facing * hull.spine_mm


def gap_mm(first: Hull, poses: Poses, second: Hull, pose: Poses, run_mm: float = 0.0) -> Floats:
    """From one hull at many poses, each running so far ahead, to another at one."""
    stern, length = spine_of(first, poses)[0], np.asarray(2 * first.spine_mm + run_mm)
    return (
        _apart(stern, poses.facing, length, *spine_of(second, pose))[..., 0]
        - first.girth_mm
        - second.girth_mm
    )


def run_up_to(scene: Scene, course: Course, other: str, farther_mm: float) -> Course | None:
    """The course with its last run cut, or drawn out by up to so much, to end against something."""
    if not course.legs or course.legs[-1].turn_deg:
        return None
    run_mm, touch_mm = course.legs[-1].run_mm, scene.rules.contact_mm / 4

    def moved(by_mm: float) -> Pose:
        x_mm, y_mm = course.pose.to_mat(by_mm)
        return course.pose.but(x_mm=x_mm, y_mm=y_mm)

    # No step is longer than the gap, so it never passes through. A glancing approach runs out of steps.
    by_mm = -run_mm
    for _ in range(12):
        gap = with_piece(scene, course.piece, moved(by_mm)).gap_mm(course.piece, other)
        if gap <= 2 * touch_mm:
            legs = (*course.legs[:-1], Leg(run_mm + by_mm))
            return replace(course, pose=moved(by_mm), legs=legs, touching=other) if by_mm > -run_mm else None
        if (by_mm := by_mm + gap - touch_mm) > farther_mm:
            break
    return None


def _edges(polygon: shapely.Geometry) -> tuple[Places, Places]:
    corners = to_places(shapely.get_coordinates(polygon))
    return corners[:-1], corners[1:]


def _apart(origins: Places, ways: Places, lengths: Floats, starts: Places, ends: Places) -> Floats:
    """Between each of many lines, given by an end, a direction and a length, and each of a few others."""
    origin, back = origins.astype(np.complex64)[..., None], ways.conj().astype(np.complex64)[..., None]
    first, last = ((points.astype(np.complex64) - origin) * back for points in (starts, ends))
    x, y, length = first.real.copy(), first.imag.copy(), lengths.astype(np.float32)[..., None]
    dx, dy = last.real - x, last.imag - y
    # Two that cross are nothing apart. Otherwise the nearest point is an end of one of them.
    crosses = (y * (y + dy) < 0) & ((x * dy - y * dx) * ((x - length) * dy - y * dx) < 0)
    squares = [(p - np.minimum(np.maximum(p, 0), length)) ** 2 + q**2 for p, q in ((x, y), (x + dx, y + dy))]
    size = dx**2 + dy**2 + 1e-6
    for p in (x, x - length):
        along = np.minimum(np.maximum(-(p * dx + y * dy) / size, 0), 1)
        squares.append((p + along * dx) ** 2 + (y + along * dy) ** 2)
    nearest = np.minimum(np.minimum(squares[0], squares[1]), np.minimum(squares[2], squares[3]))
    return np.asarray(np.sqrt(nearest) * ~crosses, dtype=float)

"""Finds clear water for a piece that players have not placed themselves."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from engine.base.units import PACE_MM, Point
from engine.core.situation import Situation
from engine.measuring import Scene
from engine.measuring.outlines import FINE_MM, gap_between, place
from engine.table import Mat, Table
from engine.table.pose import Pose, bearing_deg

_ELBOW_ROOM_MM = 8.0
_GRID_MM = 40.0


def with_piece(scene: Scene, name: str, pose: Pose) -> Scene:
    return Scene(scene.table, {**scene.poses, name: pose}, scene.rules)


def put_on_mat(situation: Situation, names: Iterable[str]) -> dict[str, Pose]:
    """Those that players have stood on the mat, and not merely beside it in the camera's view."""
    moves = situation.moves
    return {name: moves[name] for name in names if name in moves and situation.scene.border_gap_mm(name) > 0}


def is_clear(scene: Scene, name: str, room_mm: float = _ELBOW_ROOM_MM, but_for: str | None = None) -> bool:
    others = (other for other in scene.names if other not in (name, but_for))
    return scene.border_gap_mm(name) > room_mm and not any(scene.within(name, o, room_mm) for o in others)


def first_clear(scene: Scene, name: str, poses: Iterable[Pose], room_mm: float = _ELBOW_ROOM_MM) -> Pose:
    """In a crowd with no clear place, the first is as good as any."""
    first = next(poses := iter(poses))
    return _next_clear(scene, name, chain([first], poses), room_mm) or first


def _next_clear(scene: Scene, name: str, poses: Iterator[Pose], room_mm: float) -> Pose | None:
    piece = scene.table.piece(name)
    assert piece
    others = [scene.outline(other) for other in scene.pieces if other != name]
    centres = np.array([complex(*other.centre) for other in others], complex)
    radii = np.array([other.radius for other in others])
    for pose in poses:
        # Only its neighbours can be in the way, and the nearest most likely is.
        own = place(piece.base, pose, FINE_MM)
        gaps = abs(centres - complex(*own.centre)) - radii - own.radius
        near = gaps.argsort()[: np.count_nonzero(gaps <= room_mm + 1)]
        is_crowded = any(gap_between(own, others[at]) <= room_mm + 2 * FINE_MM for at in near)
        if not is_crowded and is_clear(Scene(scene.table, {name: pose}, scene.rules), name, room_mm):
            return pose
    return None


class Zone(NamedTuple):
    outline_mm: tuple[Point, ...]
    places: tuple[Pose, ...] = ()


def in_zones(scene: Scene, zones: Mapping[str, Zone]) -> Scene:
    """Each piece in turn takes the first free place that its zone marks, or the nearest to its middle."""
    poses = _in_zones(scene.table, tuple(scene.poses.items()), tuple(zones.items()))
    return Scene(scene.table, poses, scene.rules)


@lru_cache(maxsize=4)  # Set-up opens the coming game for each request about it.
def _in_zones(
    table: Table, standing: tuple[tuple[str, Pose], ...], zones: tuple[tuple[str, Zone], ...]
) -> Mapping[str, Pose]:
    poses, bases = dict(standing), {piece.name: piece.base for piece in table.pieces}
    # The mat only fills up, so a place that was no good for one base is not tried for the next like it.
    untried: dict[object, Iterator[Pose]] = {}
    for name, (outline_mm, marked) in zones:
        fresh = partial(_all_over, table.mat, outline_mm, marked[0].heading_deg if marked else None)
        left = chain(
            untried.setdefault((marked, bases[name]), iter(marked)),
            untried.setdefault((fresh.args, bases[name]), fresh()),
        )
        clear = _next_clear(Scene(table, poses), name, left, 3 * _ELBOW_ROOM_MM)
        poses[name] = clear or next(chain(marked, fresh()))
    return poses


def _all_over(mat: Mat, zone_mm: tuple[Point, ...], heading_deg: float | None) -> Iterator[Pose]:
    """Outwards from the middle of a zone, and then beyond it."""
    zone = Polygon(zone_mm)
    middle = zone.representative_point()
    if heading_deg is None:
        heading_deg = bearing_deg((middle.x, middle.y), mat.centre)
    grid = _grid(mat, (middle.x, middle.y))
    is_outside = ~shapely.contains_xy(zone, grid)
    for x, y in (grid[at] for at in is_outside.argsort(kind="stable")):
        yield Pose(x_mm=x, y_mm=y, heading_deg=heading_deg % 360)


def as_planned(situation: Situation, places: Mapping[str, Pose]) -> dict[str, Pose]:
    """Places that were chosen in advance. One that something now stands on gives way to the nearest clear."""
    scene = Scene(situation.table, {**situation.poses, **places}, situation.rules)
    for name, planned in places.items():
        if scene.touching(name):
            nearby = _outwards(scene.table.mat, planned.point, planned.heading_deg)
            scene = with_piece(scene, name, first_clear(scene, name, nearby))
    return {name: scene.poses[name] for name in places}


def open_water(scene: Scene, name: str) -> Pose:
    mat = scene.table.mat
    return first_clear(scene, name, _outwards(mat, mat.centre, 0.0), room_mm=2 * PACE_MM)


def alongside(scene: Scene, escort: str, mother: str, gap_mm: float) -> Pose:
    """So far off the mother ship, abeam if there is room."""
    ship = scene.poses[mother]

    def off(bearing: int) -> Pose:
        near, far = 0.0, 2 * scene.outline(mother).radius + 10 * gap_mm
        while True:
            reach = (near + far) / 2
            x, y = ship.to_mat(
                reach * math.cos(math.radians(bearing)), reach * math.sin(math.radians(bearing))
            )
            pose = Pose(x_mm=x, y_mm=y, heading_deg=ship.heading_deg)
            if far - near < 0.5:
                return pose
            too_near = with_piece(scene, escort, pose).gap_mm(escort, mother) < gap_mm
            near, far = (reach, far) if too_near else (near, reach)

    return first_clear(scene, escort, map(off, (90, 270, 120, 240, 60, 300, 180, 0)))


def _outwards(mat: Mat, centre: tuple[float, float], heading_deg: float) -> Iterator[Pose]:
    return (Pose(x_mm=x, y_mm=y, heading_deg=heading_deg) for x, y in _grid(mat, centre))


@lru_cache(maxsize=8)
def _grid(mat: Mat, centre: tuple[float, float]) -> list[tuple[float, float]]:
    """Places all over the mat, the nearest first."""
    columns, rows = (min(max(int(size // _GRID_MM), 2), 40) for size in (mat.width_mm, mat.height_mm))
    points = [
        (mat.width_mm * column / columns, mat.height_mm * row / rows)
        for column in range(1, columns)
        for row in range(1, rows)
    ]
    return sorted(points, key=lambda point: math.dist(point, centre))

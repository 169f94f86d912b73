"""Finds clear water for a piece that players have not placed themselves."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

import shapely
from shapely import Polygon

from engine.base.units import PACE_MM
from engine.core.situation import Situation
from engine.measuring import Scene
from engine.measuring.outlines import FINE_MM, gap_between, place
from engine.table import Mat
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
    tried, piece = [], scene.table.piece(name)
    assert piece
    others = {other: scene.outline(other) for other in scene.pieces if other != name}
    for pose in poses:
        # Only its neighbours can be in the way, and the nearest most likely is.
        own = place(piece.base, pose, FINE_MM)
        gaps = sorted(
            (math.dist(own.centre, one.centre) - one.radius, other) for other, one in others.items()
        )
        near = [other for gap_mm, other in gaps if gap_mm - own.radius <= room_mm + 1]
        is_crowded = any(gap_between(own, others[other]) <= room_mm + 2 * FINE_MM for other in near)
        if not is_crowded and is_clear(Scene(scene.table, {name: pose}, scene.rules), name, room_mm):
            return pose
        tried.append(pose)
    return tried[0]


def in_zone(scene: Scene, name: str, zone_mm: Sequence[tuple[float, float]], places: Sequence[Pose]) -> Pose:
    """The first of the marked places that is free, or else the nearest to the middle of the zone."""
    zone = Polygon(zone_mm)
    middle, mat = zone.representative_point(), scene.table.mat
    heading = places[0].heading_deg if places else bearing_deg((middle.x, middle.y), mat.centre)

    def poses() -> Iterator[Pose]:
        yield from places
        grid = _grid(mat, (middle.x, middle.y))
        is_outside = ~shapely.contains_xy(zone, grid)
        for x, y in (grid[at] for at in is_outside.argsort(kind="stable")):
            yield Pose(x_mm=x, y_mm=y, heading_deg=heading % 360)

    return first_clear(scene, name, poses(), room_mm=3 * _ELBOW_ROOM_MM)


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

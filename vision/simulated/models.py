"""Rough models of the pieces and the terrain: enough to hide what real ones hide."""

import itertools
import zlib
from functools import lru_cache

from shapely import Polygon

from engine.base.units import Point
from engine.measuring import outline_points
from engine.table import TERRAIN_KINDS, Piece, Terrain
from engine.table.pose import Pose
from vision.simulated.layers import Layer, Solid
from vision.simulated.paper import Paper

_WITHIN_MM = 0.3
_BASE_MM = 2.5
_ROCK_MM = 12.0
_MASTS = (-0.2, 0.0, 0.2)  # in lengths forward of the centre
_TALLEST_MM, _TALL_PER_LENGTH = 85.0, 0.85
_TALL_TIERS = ((1.2, 0.25, 0.65), (0.9, 0.65, 1.0))  # a sail's width in beams; its foot and head in heights


def terrain_layers(terrain: Terrain) -> list[Layer]:
    """A beach, with rock rising in terraces inside it."""
    shore = Polygon(terrain.outline_mm)
    layers: list[Layer] = [Solid(tuple(terrain.outline_mm), 0.45, _BASE_MM)]
    for step in (1, 2, 3):
        terrace = shore.buffer(-0.35 * step * shore.area / shore.length, quad_segs=2)
        if isinstance(terrace, Polygon) and not terrace.is_empty:
            outline = tuple((x, y) for x, y in terrace.exterior.coords)
            layers.append(Solid(outline, 0.12 + 0.06 * step, step * _ROCK_MM, (step - 1) * _ROCK_MM))
    return layers


def piece_layers(
    piece: Piece, pose: Pose, dictionary: str, paper: Paper, *, tall_sails: bool = False
) -> list[Layer]:
    def placed(solid: Solid) -> Solid:
        outline = tuple(pose.to_mat(forward, starboard) for starboard, forward in solid.outline)
        return Solid(
            outline, solid.reflectance, solid.top_mm + paper.lift_mm, solid.bottom_mm + paper.lift_mm
        )

    return [
        *map(placed, body(piece, tall_sails=tall_sails)),
        *(paper.printed(one, pose, dictionary) for one in piece.markers),
    ]


@lru_cache(maxsize=256)
def body(piece: Piece, *, tall_sails: bool) -> tuple[Solid, ...]:
    """In the piece's own frame. It rises no higher than any marker that stands on it."""
    base, hull = (outline_points(part, _WITHIN_MM) for part in (piece.base, piece.hull or piece.base))
    if piece.kind == "tile":  # other pieces stand on it
        return (Solid(base, 0.2, 0.0),)
    length, width = (piece.hull or piece.base).extent_mm
    paint = 0.14 + 0.2 * (zlib.crc32((piece.side or piece.kind).encode()) % 8) / 8
    deck_mm = _BASE_MM + min(0.12 * length, _ROCK_MM)
    solids = [Solid(base, 0.2, _BASE_MM)]
    if piece.kind in TERRAIN_KINDS:
        solids.append(Solid(_shrunk(hull, 0.8), 0.3, _ROCK_MM, _BASE_MM))
    else:
        solids.append(Solid(hull if piece.hull else _shrunk(hull, 0.8), paint, deck_mm, _BASE_MM))
    if piece.kind == "ship" and tall_sails:
        long_mm, beam_mm = piece.base.extent_mm
        top_mm = min(_TALLEST_MM, _TALL_PER_LENGTH * long_mm)
        for mast, (beams, foot, head) in itertools.product(_MASTS, _TALL_TIERS):
            sail = _rectangle(0.0, mast * long_mm, beams * beam_mm, 0.1 * long_mm)
            solids.append(Solid(sail, 0.35 + paint, head * top_mm, foot * top_mm))
    elif piece.kind == "ship":
        for mast in _MASTS:
            sail = _rectangle(0.0, mast * length, 0.96 * width, 0.06 * length)
            solids.append(Solid(sail, 0.35 + paint, 2.5 * deck_mm, 1.3 * deck_mm))

    footprint = Polygon(base)
    carried = [
        marker.height_mm
        for marker in piece.markers
        if footprint.intersects(
            Polygon(_rectangle(marker.starboard_mm, marker.forward_mm, marker.size_mm, marker.size_mm))
        )
    ]
    ceiling = min(carried, default=float("inf"))
    return tuple(
        Solid(solid.outline, solid.reflectance, min(solid.top_mm, ceiling), solid.bottom_mm)
        for solid in solids
        if solid.bottom_mm <= ceiling
    )


def _shrunk(outline: tuple[Point, ...], factor: float) -> tuple[Point, ...]:
    return tuple((x * factor, y * factor) for x, y in outline)


def _rectangle(x: float, y: float, width: float, length: float) -> tuple[Point, ...]:
    return tuple((x + a * width / 2, y + b * length / 2) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1)))

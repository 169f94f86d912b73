"""Convex polygons: making them out of concave and overlapping ones."""

import math
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon

Points = NDArray[np.float64]
"""Rows of x and y."""

HAIR_MM = 1e-4
_SLIGHT_MM = 2.0
_MOST_CUTS = 10


def corners(polygon: Polygon) -> Points:
    points: Points = shapely.get_coordinates(shapely.get_exterior_ring(polygon))[:-1]
    return points


def enclose(points: Points) -> Polygon:
    return cast(Polygon, shapely.polygons(points))


def wrap(*points: Points) -> Polygon:
    """The convex hull."""
    return cast(Polygon, shapely.convex_hull(shapely.linestrings(np.concatenate(points))))


def convex_parts(polygon: Polygon) -> tuple[Polygon, ...]:
    """Triangulate, then join neighbours for as long as they stay convex (Hertel and Mehlhorn)."""
    triangles = shapely.orient_polygons(shapely.get_parts(shapely.constrained_delaunay_triangles(polygon)))
    # Each directed edge names the corner that follows it round its part.
    after: dict[tuple[complex, complex], complex] = {}
    before: dict[tuple[complex, complex], complex] = {}
    for rows in shapely.get_coordinates(triangles).reshape(-1, 4, 2).tolist():
        a, b, c = (complex(*row) for row in rows[:3])
        after |= {(a, b): c, (b, c): a, (c, a): b}
        before |= {(a, b): c, (b, c): a, (c, a): b}
    for a, b in list(after):
        if (a, b) not in after or (b, a) not in after:
            continue
        joints = ((before[a, b], a, after[b, a]), (before[b, a], b, after[a, b]))
        if all(((at - last).conjugate() * (following - at)).imag >= 0 for last, at, following in joints):
            for last, at, following in joints:
                after[last, at], before[at, following] = following, last
            del after[a, b], after[b, a]
    parts = []
    while after:
        edge, ring = next(iter(after)), []
        while edge in after:
            ring.append((edge[0].real, edge[0].imag))
            edge = (edge[1], after.pop(edge))
        parts.append(Polygon(ring))
    return tuple(parts)


def outside(part: Polygon, other: Polygon) -> list[Polygon]:
    """Convex polygons that cover what `part` has outside `other`, and stand a hair clear of it."""
    if not shapely.dwithin(other, part, HAIR_MM / 2):
        return [part]
    span = part.length + other.length
    box = np.array([(-span, HAIR_MM), (span, HAIR_MM), (span, span), (-span, span)])
    cuts = (Polygon(on + box @ np.array([(-out[1], out[0]), out])) for on, out in _cuts(part, other))
    pieces = map(part.intersection, cuts)
    return [piece for piece in pieces if isinstance(piece, Polygon) and piece.area > HAIR_MM]


def _cuts(part: Polygon, other: Polygon) -> list[tuple[Points, Points]]:
    """Tangents to `other`, each as a point and an outward normal."""
    edges, outwards = _sides(other)
    # A slight overlap is contact, measured badly: one cut leaves the two as they really touch.
    ways = np.concatenate([outwards, -_sides(part)[1]])
    reaches = ways @ edges[:, 0].T
    depths = reaches.max(axis=1) - (ways @ corners(part).T).min(axis=1)
    if depths[least := depths.argmin()] <= _SLIGHT_MM:
        return [(edges[reaches[least].argmax(), 0], ways[least])]
    # Otherwise, whatever lies outside lies beyond one of the sides that it meets.
    met = np.flatnonzero(shapely.dwithin(part, shapely.linestrings(edges), HAIR_MM))
    if len(met) > _MOST_CUTS:
        # A few tangents stand for a curve, and cut away a little more than it would.
        round_mm = np.linalg.norm(edges[met, 1] - edges[met, 0], axis=1).cumsum()
        met = met[np.unique(round_mm.searchsorted(np.linspace(0, round_mm[-1], _MOST_CUTS)))]
    return [(edges[side, 0], outwards[side]) for side in met]


def _sides(polygon: Polygon) -> tuple[Points, Points]:
    """Each side's two ends, and its outward normal."""
    ring = shapely.get_coordinates(shapely.orient_polygons(polygon))
    steps = np.diff(ring, axis=0)
    sizes = np.linalg.norm(steps, axis=1)
    real = sizes > 1e-9
    return np.stack([ring[:-1], ring[1:]], axis=1)[real], steps[real, ::-1] * (1, -1) / sizes[real, None]


def turned(points: Points, angle: float) -> Points:
    """The points in a frame whose x axis has this direction."""
    sin, cos = math.sin(angle), math.cos(angle)
    return np.asarray(points @ np.array([(cos, -sin), (sin, cos)]))

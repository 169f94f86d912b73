"""Proofs that a family holds no legal path, from how far its legs can reach in each direction.

Each proof looks in a few directions first, and then more finely only where that leaves a doubt.
"""

import math
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.measuring.convex import wrap
from engine.movement.routes import Passage, Routes
from engine.movement.supports import COUNT, STEP, UNITS, Indices, Legs, Reaches, hulls_of, opposite, support
from engine.movement.waters import Floats, Places, Waters, to_places, to_points

_STRIDES = (25, 5, 1)
_COARSE = np.arange(0, COUNT, _STRIDES[0])[:, None]
_AROUND = np.arange(-4, 5)[:, None]
_ROUNDING_MM = 0.01
_MOST_HULLS = 8
"""Of a concave base's convex parts. The rest are left to the exact check, and prove nothing."""
_ABOUT_AS_DEEP_MM = 2.0


class Contacts(NamedTuple):
    """By path and leg."""

    depth: Floats
    away: Places
    """The shortest way out, or 0 with nothing near."""
    place: Places
    """From the start."""


class _Pairs(NamedTuple):
    """Legs that may meet obstacles."""

    family: Indices
    leg: Indices
    hull: Indices
    obstacle: Indices

    def take(self, rows: NDArray[Any]) -> "_Pairs":
        return _Pairs(*(field[rows] for field in self))


class Bounds:
    def __init__(self, passage: Passage, waters: Waters) -> None:
        self._passage = passage
        self._end = support(np.array([passage.way]))
        parts = _within_reach(passage, waters)
        self._obstacles = np.array([support(part - passage.start) for part in parts]).reshape(-1, COUNT)
        self._widths = (self._obstacles + np.roll(self._obstacles, COUNT // 2, axis=1)).max(axis=1)
        self._hulls = hulls_of(tuple(tuple(part.tolist()) for part in waters.body[:_MOST_HULLS]))

    @property
    def open_water(self) -> bool:
        return not len(self._obstacles)

    def arriving(self, routes: Routes, most_mm: float) -> Routes:
        """Without the families whose convex hull misses the end, and the parts of others that would."""
        passage, legs, families = self._passage, Legs.of(routes), np.arange(routes.size)
        ways = np.broadcast_to(_COARSE, (len(_COARSE), routes.size))
        for stride in (*_STRIDES[1:], 0):
            spare = legs.end(ways, passage.least_mm, most_mm) - self._end.take(ways)
            tightest = spare.argmin(axis=0)
            way = ways[tightest, families]
            if stride:
                # A thin hull is about as tight on either side.
                around = way + stride * _AROUND
                ways = np.concatenate([around, around[1::2] + COUNT // 2]) % COUNT
        room = spare[tightest, families] + (passage.slack_mm + _ROUNDING_MM)
        return _narrowed(routes, way * STEP, np.maximum(room, 0)).take(room >= 0)

    def blocked(self, routes: Routes, most_mm: float) -> NDArray[np.bool_]:
        """Whether every path of a family that arrives must cut into an obstacle."""
        blocked = np.zeros(routes.size, bool)
        if self.open_water or not routes.size:
            return blocked
        legs = Legs.of(routes)
        pairs, gaps = self._near(legs, self._corners(legs, _COARSE, most_mm), _COARSE, 0.0)
        # One proof is enough, so only each family's deepest cuts are looked into.
        widest, deepest = gaps.max(axis=0), np.zeros(routes.size, np.float32)
        np.minimum.at(deepest, pairs.family, widest)
        kept = widest <= deepest[pairs.family] + _ABOUT_AS_DEEP_MM
        pairs, gaps = pairs.take(kept), gaps[:, kept]
        claims, ways = np.arange(len(pairs.leg)), np.broadcast_to(_COARSE, gaps.shape)
        gaps, holds = np.concatenate([gaps, gaps[:1]]), np.ones(len(claims), bool)
        sizes = self._sizes(legs, pairs)
        for stride, finer in zip(_STRIDES, (*_STRIDES[1:], 0), strict=True):
            holds[claims[gaps.max(axis=0) >= 0]] = False
            in_doubt = np.maximum(gaps[:-1], gaps[1:]) >= -_missed(sizes[claims], stride)
            proved = holds.copy()
            proved[claims[in_doubt.any(axis=0)]] = False
            blocked[pairs.family[proved]] = True
            holds &= ~blocked[pairs.family]
            arc, row = np.nonzero(in_doubt & holds[claims])
            if not finer or not len(row):
                break
            claims, ways = claims[row], (ways[arc, row] + np.arange(0, stride + 1, finer)[:, None]) % COUNT
            gaps = self._gaps(legs, pairs.take(claims), ways, most_mm)
        return blocked

    def contacts(self, paths: Routes, room_mm: float) -> Contacts:
        """The worst that each leg of these single paths meets, or passes within `room_mm` of."""
        found = Contacts(np.full(paths.left.shape, -room_mm), *np.zeros((2, *paths.left.shape), complex))
        if self.open_water:
            return found
        legs, units = Legs.of(paths), np.exp(1j * paths.left)
        corners = np.zeros((paths.size, units.shape[1] + 1), complex)
        corners[:, 1:] = (paths.shortest * units).cumsum(axis=1)
        reaches = (corners.T[:, None] * UNITS[_COARSE].conj()).real.astype(np.float32)
        (family, leg, hull, obstacle), gaps = self._near(legs, reaches, _COARSE, room_mm)
        first, last = corners[family, leg], corners[family, leg + 1]
        picked, rows = legs.pick(leg, family), np.arange(len(leg))
        way = _COARSE[gaps.argmax(axis=0), 0]
        for stride in _STRIDES[1:]:
            ways = (way + stride * _AROUND) % COUNT
            towards = UNITS.take(ways).conj()
            gaps = np.minimum((first * towards).real, (last * towards).real)
            gaps -= self._hulls.reach(hull, picked, ways) + self._obstacles[obstacle, ways]
            way = ways[gaps.argmax(axis=0), rows]
        depths, away = -gaps.max(axis=0), UNITS[way]
        # A leg's side meets the obstacle's foremost point, and anything else is met by one of its ends.
        before, after = (self._obstacles[obstacle, (way + by) % COUNT] for by in (-1, 1))
        foremost = away * (self._obstacles[obstacle, way] + 1j * (after - before) / (2 * STEP))
        slant = (units[family, leg] * away.conj()).real
        places = np.where(np.abs(slant) < 2 * STEP, foremost, np.where(slant < 0, last, first))
        np.maximum.at(found.depth, (family, leg), depths)
        worst = depths == found.depth[family, leg]
        found.away[family[worst], leg[worst]] = away[worst]
        found.place[family[worst], leg[worst]] = places[worst]
        return found

    def _corners(self, legs: Legs, ways: Indices, most_mm: float) -> Reaches:
        """Each corner is limited both by the way from the start and by the way back from the end."""
        back = legs.reversed().corners(opposite(ways), most_mm)[::-1]
        back += self._end.take(ways) + np.float32(self._passage.slack_mm)
        return np.minimum(legs.corners(ways, most_mm), back, out=back)

    def _near(self, legs: Legs, corners: Reaches, ways: Indices, room_mm: float) -> tuple[_Pairs, Reaches]:
        """What may come within `room_mm`, and the most that the gap can be in each of these directions."""
        parts = np.arange(self._hulls.count)[:, None, None, None]
        clear = np.minimum(corners[:-1], corners[1:]) - self._hulls.reach(parts, legs, ways)
        obstacles = self._obstacles[:, ways[:, 0]]
        close = np.ones((len(obstacles), *clear[:, :, 0].shape), bool)
        for way in range(0, len(ways), len(ways) // 8):
            close &= clear[:, :, way] < obstacles[:, way, None, None, None] + np.float32(room_mm)
        obstacle, hull, leg, family = np.unravel_index(np.flatnonzero(close), close.shape)
        gaps = np.ascontiguousarray((clear[hull, leg, :, family] - obstacles[obstacle]).T)
        near = gaps.max(axis=0) < room_mm
        return _Pairs(family, leg, hull, obstacle).take(near), gaps[:, near]

    def _gaps(self, legs: Legs, pairs: _Pairs, ways: Indices, most_mm: float) -> Reaches:
        """The same for some pairs, each in its own directions."""
        legs, rows = legs.take(pairs.family), np.arange(len(pairs.leg))
        corners = self._corners(legs, ways, most_mm)
        nearer = np.minimum(corners[pairs.leg, :, rows], corners[pairs.leg + 1, :, rows]).T
        hull = self._hulls.reach(pairs.hull, legs.pick(pairs.leg, rows), ways)
        gaps: Reaches = nearer - hull - self._obstacles[pairs.obstacle, ways]
        return gaps

    def _sizes(self, legs: Legs, pairs: _Pairs) -> Reaches:
        longest = (legs.shortest + legs.span)[pairs.leg, 0, pairs.family]
        sizes: Reaches = longest + 2 * self._hulls.radius_mm + self._widths[pairs.obstacle]
        return sizes


def _missed(sizes: Reaches, stride: int) -> Reaches:
    """A gap that lies between two directions can be missed by this much."""
    return sizes * np.float32(math.tan(stride * STEP / 2) / 2) + np.float32(_ROUNDING_MM)


def _narrowed(routes: Routes, way: Floats, room_mm: Reaches) -> Routes:
    """A family has only so much room to spare in this direction, so no one leg may waste more."""
    middle, half = (routes.left + routes.right) / 2, (routes.right - routes.left) / 2
    towards = middle + (way[:, None] - middle + math.pi) % math.tau - math.pi
    along = np.cos(np.maximum(np.abs(towards - middle) - half, 0))
    most = np.arccos(np.maximum(along - room_mm[:, None] / np.maximum(routes.shortest, 1e-6), -1))
    # A wide range can come round to the same direction again.
    most[np.abs(towards - middle) + half + most >= math.tau] = math.inf
    return routes._replace(
        left=np.maximum(routes.left, towards - most), right=np.minimum(routes.right, towards + most)
    )


def _within_reach(passage: Passage, waters: Waters) -> list[Places]:
    """The obstacles, as far as they lie in the ellipse that no legal path leaves."""
    if not waters.parts:
        return []
    body_mm, longest_mm = max(np.abs(part).max() for part in waters.body), passage.most_mm + passage.slack_mm
    across_mm = math.sqrt(max(longest_mm**2 - abs(passage.way) ** 2, 0))
    turns = np.linspace(0, math.tau, 16, endpoint=False)
    ring = (longest_mm * np.cos(turns) + 1j * across_mm * np.sin(turns)) / (2 * math.cos(turns[1] / 2))
    middle = (passage.start + passage.end) / 2
    ellipse = wrap(to_points(middle + ring * np.exp(1j * np.angle(passage.way))))
    near = waters.polygons[shapely.dwithin(waters.polygons, ellipse, body_mm)]
    box = shapely.bounds(ellipse) + body_mm * np.array([-1, -1, 1, 1])
    clipped = map(shapely.get_coordinates, shapely.clip_by_rect(near, *box))
    return [to_places(points) for points in clipped if len(points)]

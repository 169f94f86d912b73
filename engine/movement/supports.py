"""How far shapes and families of paths reach in each direction. Directions are numbered from north."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.movement.routes import Routes
from engine.movement.waters import Places

Reaches = NDArray[np.float32]
Indices = NDArray[np.intp]

COUNT = 600
STEP = math.tau / COUNT
_ANGLES = (np.arange(COUNT) * STEP).astype(np.float32)
UNITS = np.exp(1j * STEP * np.arange(COUNT))
_AXES = np.array([UNITS.real, UNITS.imag])
_WIDEST = COUNT // 8
_PI = np.float32(math.pi)


def support(places: Places) -> Reaches:
    reach: Reaches = (np.stack([places.real, places.imag], axis=1) @ _AXES).max(axis=0).astype(np.float32)
    return reach


class Hulls:
    """How far each convex part of a base is sure to reach backwards, when its heading is known roughly."""

    def __init__(self, parts: tuple[tuple[complex, ...], ...]) -> None:
        self.count, self.radius_mm = len(parts), max(abs(corner) for part in parts for corner in part)
        reach = np.array([support(-np.array(part)) for part in parts])
        # Between two numbered headings the reach can dip by this much.
        thrice = np.tile(reach - np.float32(self.radius_mm * STEP / 2), 3)
        self._least = np.empty((_WIDEST + 1, self.count, 2 * COUNT), np.float32)
        self._least[0], self._least[_WIDEST] = thrice[:, : 2 * COUNT], thrice.min(axis=1, keepdims=True)
        for width in range(1, _WIDEST):
            sides = np.minimum(thrice[:, width : width - COUNT], thrice[:, COUNT - width : -width])
            np.minimum(self._least[width - 1], sides, out=self._least[width])

    def reach(self, part: Indices, legs: "Legs", ways: Indices) -> Reaches:
        heading = np.rint(legs.heading / STEP).astype(np.intp)
        width = np.minimum(np.ceil(legs.half / STEP).astype(np.intp), _WIDEST)
        reach: Reaches = self._least.take((2 * (width * self.count + part) + 1) * COUNT - heading + ways)
        return reach


hulls_of = lru_cache(maxsize=8)(Hulls)


class Legs(NamedTuple):
    """Families laid out by leg, direction and family, so that every sum runs along whole rows."""

    heading: Reaches
    half: Reaches
    """How far the heading may be from that."""
    shortest: Reaches
    span: Reaches

    @classmethod
    def of(cls, routes: Routes) -> "Legs":
        middle, half = (routes.left + routes.right) / 2, (routes.right - routes.left) / 2
        fields = np.array(
            [middle % math.tau, np.abs(half), routes.shortest, routes.longest - routes.shortest]
        )
        return cls(*np.ascontiguousarray(fields.transpose(0, 2, 1), np.float32)[:, :, None])

    def take(self, families: Indices) -> "Legs":
        return Legs(*(field.take(families, axis=2) for field in self))

    def pick(self, legs: Indices, families: Indices) -> "Legs":
        """A flat list of single legs."""
        return Legs(*(field[legs, 0, families] for field in self))

    def along(self, ways: Indices) -> Reaches:
        """The most that a millimetre of each leg can gain in each direction."""
        off = _PI - np.abs(_PI - np.abs(_ANGLES.take(ways) - self.heading))
        off -= self.half
        gain: Reaches = np.cos(np.maximum(off, 0, out=off), out=off)
        return gain

    def end(self, ways: Indices, least_mm: float, most_mm: float) -> Reaches:
        """How far the last corner can be from the first."""
        along, due = self.along(ways), self.shortest.sum(axis=0)
        best = along.max(axis=0)
        by_total = best * np.where(best > 0, most_mm - due, np.maximum(least_mm - due, 0))
        by_leg = (self.span * np.maximum(along, 0)).sum(axis=0)
        reach: Reaches = (self.shortest * along).sum(axis=0) + np.minimum(by_total, by_leg)
        return reach

    def corners(self, ways: Indices, most_mm: float) -> Reaches:
        """How far each corner can be from the first."""
        along, spare = self.along(ways), most_mm - self.shortest.sum(axis=0)
        gain = np.maximum(along, 0)
        sums = np.zeros((len(along) + 1, 3, *along.shape[1:]), np.float32)
        np.multiply(self.shortest, along, out=sums[1:, 0])
        np.multiply(self.span, gain, out=sums[1:, 1])
        np.multiply(np.maximum(spare, 0), gain, out=sums[1:, 2])
        for leg in range(1, len(along)):
            sums[leg + 1, :2] += sums[leg, :2]
            np.maximum(sums[leg + 1, 2], sums[leg, 2], out=sums[leg + 1, 2])
        reach: Reaches = sums[:, 0] + np.minimum(sums[:, 1], sums[:, 2])
        return reach

    def reversed(self) -> "Legs":
        return Legs(*(field[::-1] for field in self))


def opposite(ways: Indices) -> Indices:
    return (ways + COUNT // 2) % COUNT

"""Where a piece's centre can end its move: a guide to draw, which the verdict does not depend on.

From each place where the piece may turn, it can go straight on anywhere in a fan. The area is the union
of enough such fans.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from engine.display.shapes import Shape
from engine.measuring import Scene
from engine.measuring.convex import enclose, wrap
from engine.measuring.drawing import polygons
from engine.movement.allowance import Allowance
from engine.movement.detours import Detours, shoals
from engine.movement.waters import Floats, Places, Waters, spot, to_places, to_points

_MOST_TURNS = 12
_PIVOTS = 120
_FANS = 10
_RAY_RAD = math.radians(4)
_EDGE_MM = 2.0
"""The area is widened by this, so that a bare straight run shows."""


class _Pivots(NamedTuple):
    places: Places
    headings: Floats
    used: Floats
    free_turns: NDArray[np.int_]

    def take(self, rows: NDArray[Any]) -> "_Pivots":
        return _Pivots(*(field[rows] for field in self))


def reachable_area(scene: Scene, name: str, allowance: Allowance) -> tuple[Shape, ...]:
    return _reachable(Waters.around(scene, name, allowance), allowance)


@lru_cache(maxsize=32)
def _reachable(waters: Waters, allowance: Allowance) -> tuple[Shape, ...]:
    start, heading = spot(waters.start), math.radians(waters.start.heading_deg)
    if allowance.slide:
        body = to_points(np.concatenate(waters.body) * np.exp(1j * heading))
        grown = [wrap(*(shapely.get_coordinates(part)[:, None] - body)) for _, part in waters.parts]
        no_ending = shapely.union_all(grown).simplify(0.1)
    else:
        no_ending = shoals(waters, waters.half_beam_mm - waters.margin_mm, within_mm=1.0)
    no_passing = shapely.Polygon() if allowance.flies else no_ending
    first = _Pivots(np.array([start]), np.array([heading]), np.zeros(1), np.array([allowance.free_turns]))
    if allowance.slide:
        chart = _Chart(no_passing, allowance.least_mm, allowance.most_mm)
        chart.cover(first, math.pi)
    elif allowance.run_mm:
        overhang = max(float(np.concatenate(waters.body).real.max()) - waters.half_beam_mm, 0.0)
        chart = _Chart(no_passing, allowance.least_mm, allowance.most_mm, overhang)
        for pivots, swing in _turns(chart, first, allowance.run_mm, math.radians(allowance.turn_deg)):
            chart.cover(pivots, swing)
    else:
        chart = _Chart(no_passing.buffer(-0.05, join_style="mitre"), 0.0, allowance.most_mm)
        ways = Detours(no_passing, start, allowance.most_mm)
        none = np.zeros(len(ways.places), int)
        pivots = _Pivots(ways.places, none * 0.0, ways.distances, none).take(np.isfinite(ways.distances))
        chart.cover(pivots, math.pi, 3 * _FANS)
    area = chart.area.buffer(3 * _EDGE_MM, quad_segs=3).buffer(-2 * _EDGE_MM, quad_segs=3)
    return tuple(polygons(area.difference(no_ending), "reach"))


class _Chart:
    def __init__(
        self, shoals: BaseGeometry, least_mm: float, most_mm: float, overhang_mm: float = 0.0
    ) -> None:
        rings = [to_places(shapely.get_coordinates(r)) for r in shapely.get_rings(shapely.get_parts(shoals))]
        self._starts = np.concatenate([np.zeros(0, complex), *(ring[:-1] for ring in rings)])
        self._sides = np.concatenate([np.zeros(0, complex), *(np.diff(ring) for ring in rings)])
        self._least_mm, self._most_mm, self._overhang_mm = least_mm, most_mm, overhang_mm
        self.area: BaseGeometry = shapely.Polygon()

    def rays(self, pivots: _Pivots, turns: Floats) -> tuple[Places, Floats]:
        """The direction of each pivot's ray after each turn, and how far it goes."""
        units = np.exp(1j * (pivots.headings[:, None] + turns))
        offsets = (self._starts - pivots.places[:, None]).conj()
        rays = np.stack([units.imag, units.real], axis=-1)
        facing = rays @ np.array([-self._sides.real, self._sides.imag])
        on_side = rays @ np.stack([offsets.real, offsets.imag], axis=1)
        row, ray, side = np.nonzero((on_side * facing > 0) & (np.abs(on_side) <= np.abs(facing)))
        hits = (offsets[row, side] * self._sides[side]).imag / facing[row, ray, side]
        lengths = np.repeat(self._most_mm - pivots.used[:, None], len(turns), axis=1)
        np.minimum.at(lengths, (row[hits > 0], ray[hits > 0]), hits[hits > 0] - self._overhang_mm)
        return units, np.maximum(lengths, 0)

    def cover(self, pivots: _Pivots, swing: float, fans: int = _FANS) -> None:
        """Add the fans that bring the most new water, until none brings any."""
        units, lengths = self.rays(pivots, np.linspace(-swing, swing, 7 + int(4 * swing)))
        probes = lengths[..., None] * (0.3, 0.65, 0.97)
        wanted = probes + pivots.used[:, None, None] >= self._least_mm
        places = pivots.places[:, None, None] + units[..., None] * probes
        for _ in range(fans):
            shapely.prepare(self.area)
            wanted[wanted] = ~shapely.intersects_xy(self.area, places[wanted].imag, places[wanted].real)
            gains = (wanted * probes).sum(axis=(1, 2))
            if not gains.any() and not self.area.is_empty:
                return
            best = gains.argmax(keepdims=True)
            wanted[best] = False
            self.area = self.area.union(self._fan(pivots.take(best), swing))

    def _fan(self, pivot: _Pivots, swing: float) -> BaseGeometry:
        [units], [lengths] = self.rays(pivot, np.linspace(-swing, swing, 2 + int(2 * swing / _RAY_RAD)))
        nearest = np.clip(self._least_mm - pivot.used, 0, lengths)
        outer, inner = units * (lengths + 0.01), units * np.maximum(nearest - 0.01, 0)
        return enclose(to_points(pivot.places + np.concatenate([outer, inner[::-1]]))).buffer(0)


def _turns(chart: _Chart, pivots: _Pivots, run_mm: float, largest: float) -> Iterator[tuple[_Pivots, float]]:
    """The start, and then a spread of the places where each turn can be made, with the swing there."""
    swing = 1e-3
    for _ in range(_MOST_TURNS):
        yield pivots, swing
        turns = np.linspace(-swing, swing, 7) if swing == largest else np.zeros(1)
        units, lengths = chart.rays(pivots, turns)
        # Runs are tried at the least that earns a turn, and at even steps on either side of it.
        step = max(lengths.max() / 12, 8.0)
        runs = np.concatenate([np.arange(0, run_mm, max(step, run_mm / 2)), run_mm + step * np.arange(12)])
        spent = runs < run_mm
        row, ray, run = np.nonzero((runs < lengths[..., None]) & (pivots.free_turns[:, None, None] >= spent))
        if not len(row) or not largest:
            return
        places = pivots.places[row] + units[row, ray] * runs[run]
        headings, used = pivots.headings[row] + turns[ray], pivots.used[row] + runs[run]
        pivots, swing = (
            _thinned(_Pivots(places, headings, used, pivots.free_turns[row] - spent[run])),
            largest,
        )


def _thinned(pivots: _Pivots) -> _Pivots:
    """Of pivots that are alike, keep the one reached soonest."""
    pivots = pivots.take(pivots.used.argsort(kind="stable"))
    cell_mm = 10.0
    while len(pivots.used) > _PIVOTS and cell_mm < 1e4:
        cells = np.rint(pivots.places / cell_mm)
        kinds = np.rint(pivots.headings / math.radians(15)) * 64 + pivots.free_turns
        keys = (kinds * 1e4 + cells.real) * 1e4 + cells.imag
        pivots = pivots.take(np.sort(np.unique(keys, return_index=True)[1]))
        cell_mm *= 1.5
    return pivots

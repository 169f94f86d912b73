"""The shortest ways round the obstacles for a disc as wide as the piece.

That is the move of a piece that turns at will, and a floor under the move of any other.
"""

import heapq
import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from engine.movement.waters import Path, Places, Waters, to_places, to_points

_GRAZE_MM = 0.01


def shoals(waters: Waters, radius_mm: float, within_mm: float = 0.2) -> BaseGeometry:
    """Where the centre of a disc cannot be."""
    parts = [part.simplify(within_mm) for _, part in waters.parts]
    return shapely.union_all(shapely.buffer(parts, max(radius_mm, _GRAZE_MM), quad_segs=3))


class Detours:
    """Dijkstra's search over the lines that are tangent to the shoals at both ends."""

    def __init__(
        self, shoals: BaseGeometry, start: complex, most_mm: float, end: complex | None = None
    ) -> None:
        rings = [
            to_places(shapely.get_coordinates(ring)[:-1])
            for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shoals)))
        ]
        ends = np.array([start] if end is None else [start, end])
        places = np.concatenate([ends, *rings])
        before = np.concatenate([ends, *(np.roll(ring, 1) for ring in rings)]) - places
        after = np.concatenate([ends, *(np.roll(ring, -1) for ring in rings)]) - places
        to_go = np.zeros(len(places)) if end is None else np.abs(places - end)
        useful = ((before.conj() * after).imag >= 0) & (np.abs(places - start) + to_go <= most_mm)
        useful[: len(ends)] = True
        self.places: Places = places[useful]
        self._before, self._after, self._to_go = before[useful], after[useful], to_go[useful]
        self._solid = shapely.buffer(shoals, -_GRAZE_MM / 2, join_style="mitre")
        shapely.prepare(self._solid)
        self.distances = np.full(len(self.places), math.inf)
        self._came_from = np.zeros(len(self.places), int)
        self._spread(most_mm, stop_at=None if end is None else 1)

    def path(self) -> Path | None:
        """To the end, if one was given and is in reach."""
        if math.isinf(self.distances[1]):
            return None
        nodes = [1]
        while nodes[-1]:
            nodes.append(self._came_from[nodes[-1]])
        return Path.through(self.places[nodes[::-1]].tolist())

    def _spread(self, most_mm: float, stop_at: int | None) -> None:
        self.distances[0] = 0.0
        queue, done = [(0.0, 0)], set()
        while queue and (node := heapq.heappop(queue)[1]) != stop_at:
            if node in done:
                continue
            done.add(node)
            steps = self.places - self.places[node]
            totals = self.distances[node] + np.abs(steps)
            tangent = np.ones(len(steps), bool)
            for ends in (slice(None), slice(node, node + 1)):
                sides = (steps.conj() * self._before[ends]).imag * (steps.conj() * self._after[ends]).imag
                tangent &= sides >= -1e-6
            others = np.flatnonzero(tangent & (totals < self.distances) & (totals + self._to_go <= most_mm))
            if not len(others):
                continue
            lines = np.stack([np.full(len(others), self.places[node]), self.places[others]], axis=1)
            for other in others[~shapely.intersects(self._solid, shapely.linestrings(to_points(lines)))]:
                self.distances[other], self._came_from[other] = totals[other], node
                heapq.heappush(queue, (totals[other] + self._to_go[other], int(other)))


def detour(waters: Waters, start: complex, end: complex, most_mm: float) -> Path | None:
    radius = waters.half_beam_mm - waters.margin_mm
    line = shapely.linestrings(to_points([start, end]))
    if not any(shapely.dwithin(part, line, max(radius, 0)) for _, part in waters.parts):
        return Path.through([start, end]) if abs(end - start) <= most_mm else None
    return Detours(shoals(waters, radius), start, most_mm, end).path()

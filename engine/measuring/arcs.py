"""M2 to M4: which of a ship's arcs holds another base."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.base.units import Point
from engine.measuring.measurement import Arc, Quarter
from engine.measuring.outlines import Outline
from engine.measuring.rules import MeasuringRules
from engine.table.pose import Pose, bearing_deg, turn_deg

QUARTERS: tuple[Quarter, ...] = ("bow", "starboard", "stern", "port")


def arc_of(bearing_deg: float, end_arc_deg: float = 90.0) -> Quarter:
    """The arc of a bearing taken clockwise from the bow. An edge belongs to the side arc."""
    off_bow = turn_deg(0.0, bearing_deg)
    if abs(off_bow) < end_arc_deg / 2 - 1e-9:
        return "bow"
    if abs(off_bow) > 180 - end_arc_deg / 2 + 1e-9:
        return "stern"
    return "starboard" if off_bow > 0 else "port"


class Arcs(NamedTuple):
    """One ship's four arcs on the mat."""

    centre: Point
    heading_deg: float
    end_arc_deg: float

    @classmethod
    def at(cls, pose: Pose, end_arc_deg: float) -> "Arcs":
        return cls(pose.point, pose.heading_deg, end_arc_deg)

    def span_deg(self, quarter: Quarter) -> tuple[float, float]:
        """The compass bearings of an arc's edges, in clockwise order."""
        index = QUARTERS.index(quarter)
        half = (180 - self.end_arc_deg if index % 2 else self.end_arc_deg) / 2
        return (self.heading_deg + 90 * index - half, self.heading_deg + 90 * index + half)

    def holding(self, base: Outline, rules: MeasuringRules, margin_mm: float = 0.0) -> tuple[Arc, ...]:
        """The arc that holds a base, then any other that would were the base up to a margin away."""
        if self._clearance(base.centre) > base.radius + margin_mm:
            return (self._of(base.centre),)
        verdicts = [self._verdict(base, rules, (0.0, 0.0))]
        # No share can change by more than the strip that the base sweeps across the two lines.
        lead = abs(max(_shares(self, base, (0.0, 0.0)).values()) - rules.arc_share)
        if margin_mm and (rules.arc_by == "centre" or lead * base.form.area <= 4 * base.radius * margin_mm):
            # Shares change fastest across an edge.
            for edge_deg in self.span_deg("bow"):
                east = margin_mm * math.cos(math.radians(edge_deg))
                north = -margin_mm * math.sin(math.radians(edge_deg))
                verdicts += [self._verdict(base, rules, (way * east, way * north)) for way in (1, -1)]
        return tuple(dict.fromkeys(verdicts))

    def by_share(self, base: Outline) -> tuple[Quarter, ...]:
        """Arcs with equal shares come in order of their nearness to the base's centre."""
        bearing = bearing_deg(self.centre, base.centre)
        whole = self._clearance(base.centre) > base.radius
        shares = dict.fromkeys(QUARTERS, 0.0) if whole else _shares(self, base, (0.0, 0.0))

        def rank(quarter: Quarter) -> tuple[float, float]:
            first, last = self.span_deg(quarter)
            beyond = abs(turn_deg((first + last) / 2, bearing)) - (last - first) / 2
            return (-round(shares[quarter], 9), round(beyond, 6))

        return tuple(sorted(QUARTERS, key=rank))

    def _of(self, point: Point) -> Quarter:
        return arc_of(bearing_deg(self.centre, point) - self.heading_deg, self.end_arc_deg)

    def _clearance(self, point: Point) -> float:
        """How far a point is from the nearest edge."""
        east, north = point[0] - self.centre[0], point[1] - self.centre[1]
        edges = map(math.radians, self.span_deg("bow"))
        return min(abs(east * math.cos(edge) - north * math.sin(edge)) for edge in edges)

    def _verdict(self, base: Outline, rules: MeasuringRules, shift: Point) -> Arc:
        centre = (base.centre[0] + shift[0], base.centre[1] + shift[1])
        if rules.arc_by == "centre":
            return self._of(centre)
        shares = _shares(self, base, shift)
        return next((quarter for quarter in QUARTERS if shares[quarter] > rules.arc_share + 1e-7), "split")


@lru_cache(maxsize=512)
def _shares(arcs: Arcs, base: Outline, shift: Point) -> dict[Quarter, float]:
    """Each side of the base makes a signed triangle with the ship's centre, which the edges divide."""
    left, right = map(math.radians, arcs.span_deg("bow"))
    inwards = np.array([(math.cos(left), -math.sin(left)), (-math.cos(right), math.sin(right))])
    start = inwards @ (base.points + np.subtract(shift, arcs.centre)).T
    end = np.concatenate([start[:, 1:], start[:, :1]], axis=1)
    areas = start[0] * end[1] - start[1] * end[0]
    # The fraction of each side that lies on the bow's side of each of the two lines, and of both.
    inside = (np.maximum(start, 0) + np.maximum(end, 0)) / (np.abs(start) + np.abs(end) + 1e-300)
    falling = start > end
    both = np.where(falling[0] == falling[1], inside.min(axis=0), np.maximum(inside.sum(axis=0) - 1, 0))
    total = areas.sum()
    bow = float(both @ areas / total)
    starboard, port = (inside @ areas / total - bow).tolist()
    return {"bow": bow, "starboard": starboard, "stern": 1 - bow - starboard - port, "port": port}

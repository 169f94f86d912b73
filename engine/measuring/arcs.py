"""M2 to M4: which of a ship's arcs holds another base."""

import math
from cmath import rect
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.base.units import Point
from engine.measuring.convex import turned
from engine.measuring.measurement import Arc, Quarter
from engine.measuring.outlines import Outline
from engine.measuring.rules import MeasuringRules
from engine.table import Piece
from engine.table.pose import Pose, turn_deg

QUARTERS: tuple[Quarter, ...] = ("bow", "starboard", "stern", "port")
_QUADRANTS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
"""Signs forward and to starboard, clockwise from the starboard bow. Each holds one edge."""


def arc_of(bearing_deg: float, end_arc_deg: float = 90.0) -> Quarter:
    """The arc of a bearing taken clockwise from the bow. An edge belongs to the side arc."""
    off_bow = turn_deg(0.0, bearing_deg)
    if abs(off_bow) < end_arc_deg / 2 - 1e-9:
        return "bow"
    if abs(off_bow) > 180 - end_arc_deg / 2 + 1e-9:
        return "stern"
    return "starboard" if off_bow > 0 else "port"


class Arcs(NamedTuple):
    """One ship's four arcs on the mat, which mirror each other about two axes through `centre`.

    Edges through the corners of a base run inwards until they meet in pairs on an axis: fore and aft of
    the centre on a long base, and to either side on a broad one. The axis between divides the other arcs.
    """

    centre: Point
    heading_deg: float
    end_arc_deg: float
    ahead_mm: float = 0.0
    aside_mm: float = 0.0
    """How far from the centre each edge starts. One of the two is 0."""

    @classmethod
    def of(cls, piece: Piece, pose: Pose, rules: MeasuringRules, end_arc_deg: float | None = None) -> "Arcs":
        end_arc_deg = end_arc_deg or rules.end_arc_deg or piece.end_arc_deg
        if (piece.arcs_from or rules.arcs_from) == "centre":
            return cls(pose.point, pose.heading_deg, end_arc_deg)
        (length, width), slope = piece.base.extent_mm, math.tan(math.radians(end_arc_deg / 2))
        ahead, aside = max(length - width / slope, 0) / 2, max(width - length * slope, 0) / 2
        return cls(pose.to_mat(*piece.base.middle_mm), pose.heading_deg, end_arc_deg, ahead, aside)

    def edges(self, quarter: Quarter) -> tuple[tuple[Point, float], ...]:
        """Where an arc's two edges start, and their compass bearings, in clockwise order."""
        index = QUARTERS.index(quarter)
        pose = Pose(x_mm=self.centre[0], y_mm=self.centre[1], heading_deg=self.heading_deg)
        return tuple(
            (pose.to_mat(fore * self.ahead_mm, side * self.aside_mm), self.heading_deg + off_bow)
            for (fore, side), off_bow in zip(
                (_QUADRANTS[index - 1], _QUADRANTS[index]), self._span_deg(quarter), strict=True
            )
        )

    def holding_point(self, point: Point) -> Quarter:
        return arc_of(self._off_bow_deg(point), self.end_arc_deg)

    def holding(self, base: Outline, rules: MeasuringRules, margin_mm: float = 0.0) -> tuple[Arc, ...]:
        """The arc that holds a base, then any other that would were the base up to a margin away."""
        if self._clearance(base.centre) > base.radius + margin_mm:
            return (self.holding_point(base.centre),)
        verdicts = [self._verdict(base, rules, (0.0, 0.0))]
        # No share can change by more than the strip that the base sweeps into an arc and out of it.
        lead = abs(max(_shares(self, base, (0.0, 0.0)).values()) - rules.arc_share)
        if margin_mm and (rules.arc_by == "centre" or lead * base.form.area <= 4 * base.radius * margin_mm):
            # Shares change fastest across a line that divides two arcs, or along an axis between two lines.
            axes = (0.0, 90.0) if self.ahead_mm or self.aside_mm else ()
            for line_deg in (*self._span_deg("bow"), *axes):
                line = math.radians(self.heading_deg + line_deg)
                east, north = margin_mm * math.cos(line), -margin_mm * math.sin(line)
                verdicts += [self._verdict(base, rules, (way * east, way * north)) for way in (1, -1)]
        return tuple(dict.fromkeys(verdicts))

    def by_share(self, base: Outline) -> tuple[Quarter, ...]:
        """Arcs with equal shares come in order of their nearness to the base's centre."""
        off_bow = self._off_bow_deg(base.centre)
        whole = self._clearance(base.centre) > base.radius
        shares = dict.fromkeys(QUARTERS, 0.0) if whole else _shares(self, base, (0.0, 0.0))

        def rank(quarter: Quarter) -> tuple[float, float]:
            first, last = self._span_deg(quarter)
            beyond = abs(turn_deg((first + last) / 2, off_bow)) - (last - first) / 2
            return (-round(shares[quarter], 9), round(beyond, 6))

        return tuple(sorted(QUARTERS, key=rank))

    def offset_to(self, point: Point) -> tuple[float, float]:
        """How far forward and how far to starboard of the centre a point of the mat lies."""
        east, north = point[0] - self.centre[0], point[1] - self.centre[1]
        offset = complex(north, east) * rect(1, -math.radians(self.heading_deg))
        return offset.real, offset.imag

    def _span_deg(self, quarter: Quarter) -> tuple[float, float]:
        """The bearings of an arc's edges, clockwise from the bow."""
        index = QUARTERS.index(quarter)
        half = (180 - self.end_arc_deg if index % 2 else self.end_arc_deg) / 2
        return (90 * index - half, 90 * index + half)

    def _off_bow_deg(self, point: Point) -> float:
        """A point's bearing, were it carried outwards with its edge until that edge met the centre."""
        (forward, starboard), slope = self.offset_to(point), math.tan(math.radians(self.end_arc_deg / 2))
        forward += math.copysign(self.aside_mm / slope, forward)
        starboard += math.copysign(self.ahead_mm * slope, starboard)
        return math.degrees(math.atan2(starboard, forward))

    def _clearance(self, point: Point) -> float:
        """A point is at least this far from any other arc."""
        (forward, starboard), half = self.offset_to(point), math.radians(self.end_arc_deg / 2)
        ahead, aside = abs(forward) - self.ahead_mm, abs(starboard) - self.aside_mm
        from_edge = abs(aside * math.cos(half) - ahead * math.sin(half))
        return min(from_edge, math.hypot(max(ahead, 0), max(aside, 0)))

    def _verdict(self, base: Outline, rules: MeasuringRules, shift: Point) -> Arc:
        if rules.arc_by == "centre":
            return self.holding_point((base.centre[0] + shift[0], base.centre[1] + shift[1]))
        shares = _shares(self, base, shift)
        return next((quarter for quarter in QUARTERS if shares[quarter] > rules.arc_share + 1e-7), "split")


@lru_cache(maxsize=512)
def _shares(arcs: Arcs, base: Outline, shift: Point) -> dict[Quarter, float]:
    """In each quadrant that the base may reach, the edge cuts off a wedge that lies along one axis."""
    forward, starboard = arcs.offset_to((base.centre[0] + shift[0], base.centre[1] + shift[1]))
    reached = [(f, s) for f, s in _QUADRANTS if min(f * forward, s * starboard) > -base.radius]
    points = turned(base.points + np.subtract(shift, arcs.centre), -math.radians(arcs.heading_deg))
    slope, shares = math.tan(math.radians(arcs.end_arc_deg / 2)), dict.fromkeys(QUARTERS, 0.0)
    for fore, side in reached:
        ahead, aside = fore * points[:, 1], side * points[:, 0]
        endwards = (ahead - arcs.ahead_mm) * slope - (aside - arcs.aside_mm)
        whole = _share_within(ahead, aside) if len(reached) > 1 else 1.0
        end = whole - _share_within(ahead, -endwards) if arcs.aside_mm else _share_within(aside, endwards)
        shares["bow" if fore > 0 else "stern"] += end
        shares["starboard" if side > 0 else "port"] += whole - end
    return shares


def _share_within(first: NDArray[np.float64], second: NDArray[np.float64]) -> float:
    """The share of a polygon that is inside two lines, given how far inside each its corners lie.

    Each of its sides makes a signed triangle with the point where the lines cross, which they divide.
    """
    start = np.array([first, second])
    end = np.concatenate([start[:, 1:], start[:, :1]], axis=1)
    areas = start[0] * end[1] - start[1] * end[0]
    # The fraction of each side that lies inside each of the two lines, and inside both.
    inside = (np.maximum(start, 0) + np.maximum(end, 0)) / (np.abs(start) + np.abs(end) + 1e-300)
    falling = start > end
    both = np.where(falling[0] == falling[1], inside.min(axis=0), np.maximum(inside.sum(axis=0) - 1, 0))
    return float(both @ areas / areas.sum())

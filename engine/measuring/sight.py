"""M5, proved for all lines at once and not tried on a sample, so that no gap is too narrow to find.

The target is clear when some of the firer lies outside every obstacle's penumbra. It is blocked when,
for every direction, the obstacles between them cover all the lines that join the two hulls.
"""

import math
from cmath import phase, rect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from engine.measuring.bodies import Body, parting, tangent
from engine.measuring.convex import HAIR_MM, corners, outside
from engine.measuring.measurement import Sight
from engine.measuring.outlines import Outline, gap_between

Obstacles = Sequence[tuple[Outline, float]]
"""Each with the margin of a close call on its place."""

_Region = list[tuple[complex, float]]
"""A convex region, by the outward normal and the offset of each side."""

SIGHTS: tuple[Sight, ...] = ("clear", "masked", "blocked")

# Obstacles are this much fatter to a line, which closes the seam between two that touch.
_SEAM_MM = 0.025
_ROUNDING_MM = 1e-6
_NARROWEST_RAD = 1e-7
_ROUND_THE_RIM = (1.5, 0.8, 0.4, 0.2, 0.1, 0.05)


class _Part(NamedTuple):
    """A convex part of an obstacle, clear of both hulls."""

    body: Body
    owner: Outline
    margin_mm: float


class _Between(NamedTuple):
    """A part, as it lies between a convex part of each hull."""

    part: _Part
    from_firer: complex
    to_target: complex
    """Steps across the two gaps. The second is the shortest if the margin could close it."""


class _Span(NamedTuple):
    """The offsets of the lines that a part stops, at the first and the last direction of a range."""

    low: tuple[float, float]
    high: tuple[float, float]
    fatter_mm: float
    owner: Outline | None


@lru_cache(maxsize=256)
def sights(firer: Outline, target: Outline, obstacles: Obstacles, from_centre: bool) -> tuple[Sight, ...]:
    """The ruling, then any that it would be with every obstacle fatter or thinner by its margin."""
    view = View(firer, target, obstacles, from_centre)
    best = view.sight(-1)
    if best == "blocked" or not any(margin for _, margin in obstacles) or (worst := view.sight(1)) == best:
        return (best,)
    given, *others = (SIGHTS.index(sight) for sight in (view.sight(), best, worst))
    possible = range(min(given, *others), max(given, *others) + 1)
    return tuple(SIGHTS[index] for index in sorted(possible, key=lambda index: abs(index - given)))


class View:
    """From one hull to another. `margins` is how many of its margins to add to each obstacle."""

    def __init__(self, firer: Outline, target: Outline, obstacles: Obstacles, from_centre: bool) -> None:
        self.firer, self.target, self._from_centre = firer, target, from_centre
        self._way = complex(*target.centre) - complex(*firer.centre)
        parts = list(self._parts(obstacles))
        self._in_the_way = bool(parts)
        firers = [(body, [self._step(firer, body, part) for part in parts]) for body in firer.bodies]
        targets = [(body, [-self._step(target, body, part) for part in parts]) for body in target.bodies]
        self._pairs = [
            (near, far, list(map(_Between, parts, from_firer, to_target)))
            for (near, from_firer), (far, to_target) in product(firers, targets)
        ]

    def sight(self, margins: float = 0) -> Sight:
        if not self._in_the_way or self.viewpoints(margins):
            return "clear"
        return "masked" if self.open_line(margins) else "blocked"

    def viewpoints(self, margins: float = 0) -> list[list[complex]]:
        """The convex regions of the firer from which none of the target is hidden."""
        shadows, firer = [], self.firer.envelope
        for shadow in self._shadows(margins):
            if all(_beyond(firer.farthest(phase(n)), n, c) <= _ROUNDING_MM for n, c in shadow):
                return []
            if all(_beyond(firer.farthest(phase(-n)), n, c) <= 0 for n, c in shadow):
                shadows.append(shadow)
        regions = (
            [[complex(*self.firer.centre)]] if self._from_centre else [b.ring() for b in self.firer.bodies]
        )
        for shadow in shadows:
            regions = [lit for region in regions for lit in _outside(region, shadow)]
        return regions

    def open_line(self, margins: float = 0) -> tuple[complex, complex] | None:
        """The ends of a line through both hulls that meets nothing between them; one point if they touch."""
        if self._apart(self.firer, self.target) <= 0 and gap_between(self.firer, self.target) < HAIR_MM:
            return (complex(*self.firer.centre),) * 2
        for near, far, between in self._pairs:
            if line := _open_line(near, far, between, margins, self._directions(near, far)):
                return line
        return None

    def _shadows(self, margins: float) -> Iterator[_Region]:
        for _, far, between in self._pairs[: len(self.target.bodies)]:
            for part, _, to_target in between:
                fatter_mm, room_mm = margins * part.margin_mm, 0.99 * abs(to_target)
                yield _penumbra(part.body, far, phase(to_target), min(fatter_mm, room_mm))
                if fatter_mm > room_mm:
                    yield from _facing_covered_rim(part.body, far, phase(to_target), fatter_mm)

    def _parts(self, obstacles: Obstacles) -> Iterator[_Part]:
        hulls = (self.firer, self.target)
        across = phase(self._way) + math.pi / 2
        flanks = [
            (a, rect(1, a), max(_beyond(h.envelope.farthest(a), rect(1, a), 0) for h in hulls))
            for a in (across, across + math.pi)
        ]
        for obstacle, margin in obstacles:
            # A line with both ends outside an obstacle's convex hull crosses both or neither.
            bodies: Sequence[Body] = (obstacle.envelope,)
            near = [hull for hull in hulls if self._apart(hull, obstacle) < HAIR_MM]
            if near := [hull for hull in near if abs(parting(hull.envelope, obstacle.envelope)) < HAIR_MM]:
                bodies = _clear_of(obstacle, *near)
            for body in bodies:
                if all(_beyond(body.farthest(a + math.pi), n, c) <= margin + _SEAM_MM for a, n, c in flanks):
                    yield _Part(body, obstacle, margin)

    def _step(self, hull: Outline, body: Body, part: _Part) -> complex:
        """Across the gap from a part of a hull: between the bounding circles where those are well apart."""
        if (gap := self._apart(hull, part.owner)) > 2 * part.margin_mm + 1:
            return rect(gap, phase(complex(*part.owner.centre) - complex(*hull.centre)))
        return parting(body, part.body)

    def _directions(self, near: Body, far: Body) -> tuple[float, float]:
        """The range of the left-hand normal of a line from one to the other."""
        if self._apart(self.firer, self.target) > 0:
            way, spread = self._way, math.asin((self.firer.radius + self.target.radius) / abs(self._way))
        else:
            way, spread = parting(near, far), math.pi / 2
        return (phase(way) + math.pi / 2 - spread, phase(way) + math.pi / 2 + spread)

    @staticmethod
    def _apart(a: Outline, b: Outline) -> float:
        return math.dist(a.centre, b.centre) - a.radius - b.radius


@lru_cache(maxsize=64)
def _clear_of(obstacle: Outline, *hulls: Outline) -> Sequence[Body]:
    """Models cannot overlap, so whatever seems to overlap a hull is cut away."""
    if all(gap_between(hull, obstacle) >= HAIR_MM for hull in hulls):
        return obstacle.bodies
    parts = list(obstacle.parts)
    for hull_part in (part for hull in hulls for part in hull.parts):
        parts = [piece for part in parts for piece in outside(part, hull_part)]
    return [Body.of(corners(part)) for part in parts]


def _beyond(point: complex, normal: complex, offset: float) -> float:
    return point.real * normal.real + point.imag * normal.imag - offset


def _penumbra(obstacle: Body, target: Body, facing: float, fatter_mm: float) -> _Region:
    """Everywhere from which the obstacle hides some of the target."""
    tangents = [tangent(obstacle, target, facing, side, fatter_mm) for side in (-1, 1)]
    sides = [(rect(1, angle), _beyond(corner, rect(1, angle), -fatter_mm)) for corner, angle in tangents]
    (first, _), (last, _) = tangents
    if abs(last - first) > _ROUNDING_MM:
        front = (first - last) * 1j / abs(last - first)
        sides.append((front, _beyond(first, front, 0)))
    return sides


def _facing_covered_rim(obstacle: Body, target: Body, facing: float, fatter_mm: float) -> Iterator[_Region]:
    """An obstacle made fat enough to reach the target hides the rim that it covers from all who face it."""
    yield [(rect(1, facing), _beyond(obstacle.farthest(facing), rect(1, facing), -fatter_mm))]
    for side in (-1, 1):
        for angle in (facing + side * turn for turn in _ROUND_THE_RIM):
            rim = target.farthest(angle + math.pi)
            if abs(parting(obstacle, Body([rim], []))) <= fatter_mm:
                yield [(rect(1, angle), _beyond(rim, rect(1, angle), -fatter_mm))]
                break


def _outside(region: list[complex], sides: _Region) -> Iterator[list[complex]]:
    """Convex pieces of a convex region that lie outside another."""
    for normal, offset in sides:
        east, north = normal.real, normal.imag
        heights = [point.real * east + point.imag * north - offset - _ROUNDING_MM for point in region]
        if max(heights) <= 0:
            continue
        beyond: list[complex] = []
        within: list[complex] = []
        last, was = region[-1], heights[-1]
        for point, height in zip(region, heights, strict=True):
            if (height > 0) != (was > 0):
                crossing = last + (point - last) * (was / (was - height))
                beyond.append(crossing)
                within.append(crossing)
            (beyond if height > 0 else within).append(point)
            last, was = point, height
        yield beyond
        if not (region := within):
            return


def _open_line(
    near: Body, far: Body, between: list[_Between], margins: float, directions: tuple[float, float]
) -> tuple[complex, complex] | None:
    """Halve the range of directions until each half is shown to be covered, or a line gets through."""
    ranges = [directions]
    for first, last in ranges:
        middle = (first + last) / 2
        chords = [(b, b.part.body.farthest(middle + math.pi), b.part.body.farthest(middle)) for b in between]
        if _opening(near, far, chords, margins, first, last) is None:
            continue
        if (offset := _opening(near, far, chords, margins, middle, middle)) is not None:
            normal = rect(1, middle)
            ends = (near.farthest(middle + math.pi / 2), far.farthest(middle - math.pi / 2))
            start, end = (point - normal * _beyond(point, normal, offset) for point in ends)
            return start, end
        if last - first > _NARROWEST_RAD:
            ranges += [(first, middle), (middle, last)]
    return None


def _opening(
    near: Body,
    far: Body,
    chords: list[tuple[_Between, complex, complex]],
    margins: float,
    first: float,
    last: float,
) -> float | None:
    """None if one chain of chords covers the hulls' lines in both directions, and so in all between them.

    For a single direction, anything else is the offset of a line that gets through.
    """
    one, two = rect(1, -first), rect(1, -last)
    bulge = math.cos((last - first) / 2)
    waiting = []
    for (part, from_firer, to_target), low, high in chords:
        # Only in some directions does a line meet the part after the firer and before the target.
        if (
            max(
                (from_firer * one).imag,
                (from_firer * two).imag,
                (to_target * one).imag,
                (to_target * two).imag,
            )
            < 0
        ):
            fatter_mm = margins * part.margin_mm + _SEAM_MM
            lows, highs = ((low * one).real, (low * two).real), ((high * one).real, (high * two).real)
            waiting.append(_Span(lows, highs, min(fatter_mm, fatter_mm * bulge), part.owner))
    ceilings = [((hull.farthest(first) * one).real, (hull.farthest(last) * two).real) for hull in (near, far)]
    floors = [
        ((hull.farthest(first + math.pi) * one).real, (hull.farthest(last + math.pi) * two).real)
        for hull in (near, far)
    ]
    chain = [_Span(floor, floor, 0.0, None) for floor in floors]
    for _, (top, other_top), fatter_mm, owner in chain:
        for ceiling, other_ceiling in ceilings:
            if max(ceiling - top, other_ceiling - other_top) <= fatter_mm + _ROUNDING_MM:
                return None
        unreached: list[_Span] = []
        for span in waiting:
            # No margin opens a seam between the parts of one obstacle.
            reach = max(fatter_mm + span.fatter_mm, _SEAM_MM if span.owner is owner else -math.inf)
            joins = max(span.low[0] - top, span.low[1] - other_top) <= reach + _ROUNDING_MM
            (chain if joins else unreached).append(span)
        waiting = unreached
    covered = max(span.high[0] + span.fatter_mm for span in chain)
    return (covered + min([*(c[0] for c in ceilings), *(s.low[0] - s.fatter_mm for s in waiting)])) / 2

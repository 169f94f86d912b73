"""Convex bodies, known by their farthest corner in each direction.

Finding that corner takes one bisection, so a gap or a tangent costs microseconds however finely a curve
is drawn. Points are complex, x + iy, and angles are radians anticlockwise from east.
"""

import math
from bisect import bisect_left
from cmath import phase, rect
from typing import NamedTuple

import numpy as np

from engine.measuring.convex import Points

_MOST_STEPS = 60


class Body(NamedTuple):
    corners: list[complex]
    """Anticlockwise, in the body's own frame, with the first repeated last."""
    normals: list[float]
    """Of the side that follows each corner, ascending."""
    origin: complex = 0j
    turn: float = 0.0
    spin: complex = 1 + 0j

    @classmethod
    def of(cls, points: Points) -> "Body":
        """From the corners of a convex polygon, either way round."""
        corners = points[:, 0] + 1j * points[:, 1]
        following = np.concatenate([corners[1:], corners[:1]])
        if np.vdot(corners, following).imag < 0:
            corners, following = following, corners
        real = np.abs(following - corners) > 1e-9
        normals = np.angle((corners - following)[real] * 1j) % math.tau
        order = normals.argsort(kind="stable")
        ordered = corners[real][order].tolist()
        return cls([*ordered, ordered[0]], normals[order].tolist())

    def placed(self, origin: complex, turn: float) -> "Body":
        return Body(self.corners, self.normals, origin, turn, rect(1, turn))

    def farthest(self, angle: float) -> complex:
        corners, normals, origin, turn, spin = self
        return origin + spin * corners[bisect_left(normals, (angle - turn) % math.tau)]

    def ring(self) -> list[complex]:
        _, _, origin, _, spin = self
        return [origin + spin * corner for corner in self.corners[1:]]


def parting(a: Body, b: Body) -> complex:
    """The shortest step from `a` to `b`, or 0 if they overlap (Gilbert, Johnson and Keerthi)."""
    angle = phase(b.origin - a.origin)
    step = first = second = b.farthest(angle + math.pi) - a.farthest(angle)
    for _ in range(_MOST_STEPS):
        size, angle = abs(step), phase(step)
        if size < 1e-9:
            return 0j
        new = b.farthest(angle + math.pi) - a.farthest(angle)
        if size - (new * step.conjugate()).real / size < 1e-10:
            break
        sides = [(p.conjugate() * q).imag for p, q in ((first, second), (second, new), (new, first))]
        if min(sides) > 0 or max(sides) < 0:
            return 0j
        by_first, by_second = _nearest_origin(first, new), _nearest_origin(second, new)
        step, first = (by_first, first) if abs(by_first) < abs(by_second) else (by_second, second)
        second = new
    return step


def tangent(a: Body, b: Body, facing: float, side: int, fatter_mm: float) -> tuple[complex, float]:
    """One of the two lines that pass between two bodies and touch both, were `a` this much fatter.

    It is given by the corner of `a` that it rests on, and its normal away from `a`. `facing` is roughly
    from `a` to `b`, and the normal lies anticlockwise of that when `side` is 1.
    """
    angle, last = facing + side * math.pi / 2, 0j
    for _ in range(_MOST_STEPS):
        corner = a.farthest(angle)
        step = b.farthest(angle + math.pi) - corner
        if step == last:
            break
        angle, last = phase(step) + side * math.acos(min(max(fatter_mm / abs(step), -1), 1)), step
    return corner, angle


def _nearest_origin(start: complex, end: complex) -> complex:
    side = end - start
    along = (-start / side).real if side else 0.0
    return start if along <= 0 else end if along >= 1 else start + along * side

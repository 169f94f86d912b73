"""One marker, as measured in one picture."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vision.arrays import Floats

CORNERS = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])
"""The black square in its own frame (right, down), clockwise from its top left."""
KEYSTONE_PIVOT = 0.14
"""The mean square distance of a pattern's edges from its middle, along one axis."""


@dataclass(frozen=True, eq=False)
class Mark:
    id: int
    homography: Floats
    """From the marker's own frame to pixels."""
    covariance: Floats
    """Of the eight `motions`."""
    blur: float
    """The standard deviation of an edge's spread, in sides."""
    lens_blur_px: float
    """The same, without the smoothing that the alignment adds."""
    black: float
    white: float
    """Ink and paper in linear light, from 0 to 1."""
    misfit: float
    """How much of the picture the pattern leaves unexplained, grain aside, as a share of the contrast."""

    @cached_property
    def corners(self) -> Floats:
        return transform(self.homography, CORNERS)

    @cached_property
    def centre(self) -> list[float]:
        return [float(value) for value in self.homography[:2, 2] / self.homography[2, 2]]

    @cached_property
    def side_px(self) -> float:
        return side_of(self.corners)

    def shift_px(self, other: "Mark") -> float:
        return math.dist(self.centre, other.centre)


def motions(points: Floats) -> Floats:
    """How N points move under each small change of a homography: N by 2 by 8.

    In order: right, down, clockwise turn, growth, stretch, shear, and the two keystones. The keystones
    leave the pattern's edges in place on average, which keeps them nearly independent of the shifts.
    """
    u, v = points.T
    one, zero = np.ones_like(u), np.zeros_like(u)
    right = [one, zero, -v, u, u, v, u * u - KEYSTONE_PIVOT, u * v]
    down = [zero, one, u, v, -v, u, u * v, v * v - KEYSTONE_PIVOT]
    return np.array([right, down]).transpose(2, 0, 1)


def as_homographies(changes: Floats) -> Floats:
    """The homography that makes each row's small `motions`."""
    right, down, turn, growth, stretch, shear, key_u, key_v = changes.T
    rows = [
        [1 + growth + stretch, shear - turn, right - KEYSTONE_PIVOT * key_u],
        [shear + turn, 1 + growth - stretch, down - KEYSTONE_PIVOT * key_v],
        [-key_u, -key_v, np.ones_like(turn)],
    ]
    return np.array(rows).transpose(2, 0, 1)


def transform(homography: Floats, points: Floats) -> Floats:
    mapped = points @ homography[:, :2].T + homography[:, 2]
    return mapped[:, :2] / mapped[:, 2:]


def side_of(corners: Floats) -> float:
    points = corners.tolist()
    return sum(map(math.dist, points, [*points[1:], points[0]])) / 4

"""The camera model: which point of the mat each pixel shows.

A pinhole behind a lens with three radial and two tangential terms. The lens is described in
half-diagonals of the picture, so the same numbers serve at any resolution. It is written from pixel to
mat, the direction in which everything is measured; `project` inverts it.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from vision.arrays import Floats

LENS = slice(0, 8)
"""Log focal length, centre x and y, three radial terms, two tangential terms."""
STANCE = slice(8, 14)
"""The point aimed at (x, y), log distance to it, and three angles: turn, and lean about x and y."""
LOG_FOCAL, AIM, LOG_DISTANCE = 0, slice(8, 10), 10
CENTRE, RADIAL, TANGENTIAL = slice(1, 3), slice(3, 6), slice(6, 8)

_STEP = 1e-6
_NUDGES = _STEP * np.eye(STANCE.stop + 1, STANCE.stop, -1)
_FARTHEST_RADIUS = 1.1  # the polynomial means nothing beyond the picture's corners


@dataclass(frozen=True, eq=False)
class Camera:
    size: tuple[int, int]
    """Width and height in pixels. The centre of the top-left pixel is (0, 0)."""
    parameters: Floats
    """`LENS`, then `STANCE`."""

    @cached_property
    def position_mm(self) -> Floats:
        """The lens: east, north, and height above the mat."""
        return _lens_position(self.parameters, _axes(self.parameters))

    @property
    def log_height_slopes(self) -> Floats:
        """How the logarithm of the lens's height changes with each parameter."""
        return np.array([*[0] * LOG_DISTANCE, 1, 0, *-np.tan(self.parameters[-2:])])

    def to_mat(self, pixels: ArrayLike, height_mm: ArrayLike = 0.0) -> Floats:
        """Where the rays through N pixels meet the plane at a height (one for all, or one each)."""
        return _cast(self.parameters, self._centred(pixels), height_mm)

    def slopes(self, pixels: ArrayLike, height_mm: ArrayLike = 0.0) -> Floats:
        """How `to_mat` changes with each parameter: N by 2 by 14."""
        return slopes_of(self.nudged_to_mat(pixels, height_mm))

    def nudged_to_mat(self, pixels: ArrayLike, height_mm: ArrayLike = 0.0) -> Floats:
        """`to_mat`, then the same with each parameter nudged in turn: 15 by N by 2."""
        return _cast(self.parameters + _NUDGES, self._centred(pixels), height_mm)

    def project(self, points_mm: ArrayLike) -> Floats:
        """The pixels that show N points, given as (x, y, height), or as (x, y) on the mat."""
        points = np.atleast_2d(np.asarray(points_mm, float))
        if points.shape[1] == 2:
            points = np.column_stack([points, np.zeros(len(points))])
        seen = (points - self.position_mm) @ _axes(self.parameters)
        ideal = math.exp(self.parameters[LOG_FOCAL]) * seen[:, :2] / np.maximum(seen[:, 2:], 1e-6)
        middle, half_diagonal = picture_frame(self.size)
        pixels: Floats = (self._distort(ideal) + self.parameters[CENTRE]) * half_diagonal + middle
        return pixels

    def px_per_mm(self, points_mm: ArrayLike) -> Floats:
        """The picture's scale at N points of the mat, in the direction in which it is least."""
        points = np.atleast_2d(np.asarray(points_mm, float))
        here = self.project(points)
        steps = [self.project(points + step) - here for step in np.eye(points.shape[1])[:2]]
        return np.linalg.svd(np.stack(steps, axis=-1), compute_uv=False)[:, -1]

    def _distort(self, ideal: Floats) -> Floats:
        """Invert the radial terms by table, which cannot diverge, then correct for the tangential ones."""
        reached, gains = self._radial_table
        lean, offset = self.parameters[TANGENTIAL], np.zeros_like(ideal)
        for _ in range(4):
            squared = (offset * offset).sum(axis=1, keepdims=True)
            tangential = 2 * (offset @ lean)[:, None] * offset + lean * squared
            radial = ideal - tangential * (squared < _FARTHEST_RADIUS**2)
            offset = radial / np.interp(np.hypot(*radial.T), reached, gains)[:, None]
        return offset

    @cached_property
    def _radial_table(self) -> tuple[Floats, Floats]:
        """Undistorted radii, for as long as they rise, and the gain at each."""
        radii = np.linspace(0, _FARTHEST_RADIUS, 1024)
        gains = np.polyval([*self.parameters[RADIAL][::-1], 1], radii**2)
        rising = np.logical_and.accumulate(np.diff(radii * gains, prepend=-1) > 0)
        return (radii * gains)[rising], gains[rising]

    def _centred(self, pixels: ArrayLike) -> Floats:
        middle, half_diagonal = picture_frame(self.size)
        return np.asarray((np.asarray(pixels, float).reshape(-1, 2) - middle) / half_diagonal)


def picture_frame(size: tuple[int, int]) -> tuple[Floats, float]:
    """A picture's middle and half-diagonal, in pixels."""
    return (np.array(size) - 1) / 2, math.hypot(*size) / 2


def slopes_of(nudged: Floats) -> Floats:
    """The derivatives of anything worked out from `Camera.nudged_to_mat`, with the parameters last."""
    return np.asarray(np.moveaxis(nudged[1:] - nudged[0], 0, -1) / _STEP)


def _cast(parameters: Floats, centred: Floats, height_mm: ArrayLike) -> Floats:
    """`Camera.to_mat` for a stack of cameras at once."""
    x, y = _undistort(parameters, centred[:, 0] - parameters[..., 1:2], centred[:, 1] - parameters[..., 2:3])
    axes = _axes(parameters)
    origin, focal = _lens_position(parameters, axes)[..., None], np.exp(parameters[..., :1, None])
    rays = axes[..., :1] * x[..., None, :] + axes[..., 1:2] * y[..., None, :] + axes[..., 2:] * focal
    reach = (origin[..., 2:, :] - np.asarray(height_mm)) / np.maximum(-rays[..., 2:, :], 1e-6)
    points: Floats = origin[..., :2, :] + reach * rays[..., :2, :]
    return points.swapaxes(-1, -2)


def _lens_position(parameters: Floats, axes: Floats) -> Floats:
    position: Floats = -np.exp(parameters[..., LOG_DISTANCE, None]) * axes[..., 2]
    position[..., :2] += parameters[..., AIM]
    return position


def stance_of(axes: Floats, position_mm: Floats) -> Floats:
    """The `STANCE` of a camera whose right, down and forward directions are the columns of `axes`."""
    distance = position_mm[2] / -axes[2, 2]
    aim = position_mm + distance * axes[:, 2]
    turn = math.atan2(axes[1, 0], axes[0, 0])
    leans = math.atan2(-axes[2, 1], -axes[2, 2]), math.asin(-axes[2, 0])
    return np.array([aim[0], aim[1], math.log(distance), turn, *leans])


def _axes(parameters: Floats) -> Floats:
    """Columns: the picture's right, its down and the line of sight, in the mat's frame."""
    angles = parameters[..., LOG_DISTANCE + 1 :].T
    (sz, sx, sy), (cz, cx, cy) = np.sin(angles), np.cos(angles)
    rows = [
        [cz * cy, sz * cx - cz * sy * sx, -cz * sy * cx - sz * sx],
        [sz * cy, -cz * cx - sz * sy * sx, cz * sx - sz * sy * cx],
        [-sy, -cy * sx, -cy * cx],
    ]
    return np.array(rows).T.swapaxes(-1, -2)


def _undistort(parameters: Floats, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    k1, k2, k3, p1, p2 = (parameters[..., n : n + 1] for n in range(3, LENS.stop))
    squared = np.minimum(x * x + y * y, _FARTHEST_RADIUS**2)
    gain = 1 + squared * (k1 + squared * (k2 + squared * k3)) + 2 * (p1 * x + p2 * y)
    return x * gain + p1 * squared, y * gain + p2 * squared

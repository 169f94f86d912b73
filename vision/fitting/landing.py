"""A marker carried from the picture down on to the table."""

import math
from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from vision.arrays import Floats
from vision.camera import Camera, slopes_of
from vision.markers.mark import CORNERS, KEYSTONE_PIVOT, Mark, transform

X, Y, HEADING, LOG_SIZE, STRETCH, SHEAR = range(6)
"""The columns of a landing. The heading is in radians; a true square has no stretch or shear."""
PLACE, SHAPE = slice(X, HEADING), slice(LOG_SIZE, None)

Angle = TypeVar("Angle", float, Floats)

_REACH = KEYSTONE_PIVOT**0.5


def probes_of(marks: Sequence[Mark]) -> Floats:
    """Four pixels of each marker, placed where the alignment's errors best cancel."""
    return np.array([transform(mark.homography, CORNERS * 2 * _REACH) for mark in marks]).reshape(-1, 2)


def land(camera: Camera, probes: Floats, height_mm: ArrayLike = 0.0) -> Floats:
    """One row for each marker."""
    return _describe(camera.to_mat(probes, _each_probe(probes, height_mm)))


def land_with_slopes(camera: Camera, probes: Floats, height_mm: ArrayLike = 0.0) -> tuple[Floats, Floats]:
    """The rows of `land`, and their derivatives by the camera's parameters."""
    nudged = _describe(camera.nudged_to_mat(probes, _each_probe(probes, height_mm)))
    nudged[..., HEADING] = nudged[0, :, HEADING] + wrapped(nudged[..., HEADING] - nudged[0, :, HEADING])
    return nudged[0], slopes_of(nudged)


def deviations(marks: Sequence[Mark], size_mm: ArrayLike) -> Floats:
    """The standard deviation that the alignment leaves in each column of each landing."""
    variances = np.array([np.diag(mark.covariance)[:6] for mark in marks]).reshape(-1, 6)
    variances[:, PLACE] = (variances[:, PLACE].mean(axis=1) * np.square(size_mm))[:, None]
    return np.asarray(np.sqrt(variances))


def wrapped(radians: Angle) -> Angle:
    """The same turn, the shorter way round."""
    return (radians + math.pi) % math.tau - math.pi


def _each_probe(probes: Floats, height_mm: ArrayLike) -> Floats:
    return np.repeat(np.broadcast_to(np.asarray(height_mm, float), len(probes) // 4), 4)


def _describe(points: Floats) -> Floats:
    flat = (points[..., 0] + 1j * points[..., 1]).reshape(*points.shape[:-2], -1, 4)
    right = flat @ np.array([-1, 1, 1, -1]) / (4 * _REACH)
    up_turned_right = flat @ np.array([1, 1, -1, -1]) / (4j * _REACH)
    centre, side = flat.mean(axis=-1), (right + up_turned_right) / 2 + 1e-12
    skew = (right - up_turned_right) / (2 * side)
    return np.stack([centre.real, centre.imag, -np.angle(side), np.log(abs(side)), skew.real, skew.imag], -1)

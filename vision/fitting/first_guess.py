"""A camera near enough to the truth for the adjustment to start from."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from vision.arrays import Floats
from vision.camera import LENS, LOG_FOCAL, picture_frame, stance_of
from vision.fitting.belief import Belief
from vision.markers.mark import CORNERS, Mark

_ASTRAY = 0.07  # of the references' span: more than any usable lens bends the picture


def roughly_in_place(marks: Sequence[Mark], belief: Belief, sizes_mm: dict[int, float]) -> list[Mark]:
    """The references that one flat view can explain. This removes a swapped pair, or a spare."""
    pixels, points = _matches(marks, belief, sizes_mm)
    limit = _ASTRAY * float(np.hypot(*np.ptp(points, axis=0))) + max(sizes_mm.values())
    _, agreeing = cv2.findHomography(pixels, points, cv2.RANSAC, limit)
    if agreeing is None:
        return []
    return [mark for mark, corners in zip(marks, agreeing.reshape(-1, 4), strict=True) if corners.sum() > 2]


def guess_camera(
    marks: Sequence[Mark], belief: Belief, sizes_mm: dict[int, float], size: tuple[int, int]
) -> Floats | None:
    """Parameters from a plain homography, with the focal length that best explains its perspective."""
    pixels, points = _matches(marks, belief, sizes_mm)
    middle, half_diagonal = picture_frame(size)
    origin = points.mean(axis=0)
    homography, _ = cv2.findHomography(points - origin, (pixels - middle) / half_diagonal)
    if homography is None:
        return None
    spread = math.sqrt(belief.covariance[LOG_FOCAL, LOG_FOCAL])
    guesses = []
    for doubt in np.linspace(-3, 3, 13):
        lens = belief.mean[LENS].copy()
        lens[LOG_FOCAL] += doubt * spread
        columns = np.asarray(homography, float) / np.exp([[lens[LOG_FOCAL]], [lens[LOG_FOCAL]], [0]])
        left, scales, right = np.linalg.svd(columns[:, :2], full_matrices=False)
        east, north = (left @ right).T
        axes = np.array([east, north, np.cross(east, north)])
        position = -axes @ columns[:, 2] / scales.mean() + [*origin, 0]
        if position[2] > 0 and axes[2, 2] < -0.02:
            cost = doubt**2 + (math.log(scales[0] / scales[1]) / 0.02) ** 2
            cost += (math.log(position[2] / belief.tape_mm) / 0.1) ** 2 if belief.tape_mm else 0
            guesses.append((cost, np.concatenate([lens, stance_of(axes, position)])))
    return min(guesses, key=lambda guess: guess[0])[1] if guesses else None


def _matches(marks: Sequence[Mark], belief: Belief, sizes_mm: dict[int, float]) -> tuple[Floats, Floats]:
    """Each corner in the picture and on the mat, taking every reference to face north."""
    points = [belief.place(mark.id) + CORNERS * [1, -1] * sizes_mm[mark.id] for mark in marks]
    return np.concatenate([mark.corners for mark in marks]), np.concatenate(points)

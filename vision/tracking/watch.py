"""Confirms that a marker has not moved, for a hundredth of the cost of aligning it."""

from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from vision.arrays import Floats, Grey
from vision.markers.mark import CORNERS, Mark, transform
from vision.markers.search import Region

_SAMPLES_ACROSS = 24
_LEAST_SHIFT_PX = 0.1
_GAINS = (0.8, 1.25)


class _Model(NamedTuple):
    inside: np.ndarray
    basis: Floats
    """The remembered pixels, and how they change with the light and with each motion."""
    solver: Floats
    most_shifts: list[float]
    most_squares: float


class Watch:
    """Explains today's pixels as those of the frame that was aligned: relit, shifted or turned a little."""

    def __init__(self, grey: Grey, mark: Mark, noise: float) -> None:
        self._mark, self._noise = mark, noise * 2**0.5  # both frames have it
        self._outline = transform(mark.homography, CORNERS * 1.12)
        self._region = Region.around(self._outline, 0, grey)
        self._step = max(1, round(mark.side_px / _SAMPLES_ACROSS))
        self._patch = self._region.of(grey).copy()

    def holds(self, grey: Grey) -> bool:
        model = self._model
        seen = self._region.of(grey)[:: self._step, :: self._step].take(model.inside).astype("f4")
        terms = model.solver @ seen
        misfit = seen - terms @ model.basis
        _, gain, *shifts = terms.tolist()
        return (
            _GAINS[0] < gain < _GAINS[1]
            and float(misfit @ misfit) < model.most_squares
            and all(abs(shift) < most for shift, most in zip(shifts, model.most_shifts, strict=True))
        )

    @cached_property
    def _model(self) -> _Model:
        region, mark, sampled = self._region, self._mark, (slice(None, None, self._step),) * 2
        mask = np.zeros_like(self._patch)
        cv2.fillConvexPoly(mask, np.rint(self._outline - region[:2]).astype(np.int32), [1])
        rows, columns = np.nonzero(mask[sampled])
        shade, by_x, by_y = (
            values[sampled][rows, columns] for values in (self._patch, *cv2.spatialGradient(self._patch))
        )
        x = (region.left + self._step * columns - mark.centre[0]) / (mark.side_px / 2)
        y = (region.top + self._step * rows - mark.centre[1]) / (mark.side_px / 2)
        basis = np.array([np.ones_like(x), shade, by_x / 8, by_y / 8, (by_y * x - by_x * y) / 8])
        inverse = np.linalg.inv(basis @ basis.T + 1e-6 * np.eye(len(basis)))
        return _Model(
            inside=np.flatnonzero(mask[sampled]),
            basis=basis.astype("f4"),
            solver=(inverse @ basis).astype("f4"),
            most_shifts=np.maximum(_LEAST_SHIFT_PX, 4 * self._noise * np.sqrt(np.diag(inverse)[2:])).tolist(),
            most_squares=len(shade) * ((1.5 * self._noise) ** 2 + 0.01 * float(basis[1].var())),
        )

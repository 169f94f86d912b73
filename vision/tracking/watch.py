"""Confirms that a marker has not moved, for a hundredth of the cost of aligning it."""

import cv2
import numpy as np

from vision.arrays import Grey
from vision.markers.mark import CORNERS, Mark, transform
from vision.markers.search import Box

_SAMPLES_ACROSS = 24
_LEAST_SHIFT_PX = 0.1
_GAINS = (0.8, 1.25)


class Watch:
    """Explains today's pixels as those of the frame that was aligned: relit, and shifted or turned a little."""

    def __init__(self, grey: Grey, mark: Mark, noise: float) -> None:
        self.mark = mark
        outline = transform(mark.homography, CORNERS * 1.12)
        box = Box.around(outline, 0, grey)
        step = max(1, int(mark.side_px / _SAMPLES_ACROSS))
        self._where = slice(box.top, box.bottom, step), slice(box.left, box.right, step)
        patch = box.of(grey).astype("f4")
        inside = np.zeros(patch.shape, np.uint8)
        cv2.fillConvexPoly(inside, np.rint(outline - box[:2]).astype(np.int32), [1])
        self._inside = np.flatnonzero(inside[::step, ::step])

        by_x, by_y = cv2.Sobel(patch, -1, 1, 0, scale=1 / 8), cv2.Sobel(patch, -1, 0, 1, scale=1 / 8)
        x = (np.arange(box.left, box.right) - mark.centre[0]) / (mark.side_px / 2)
        y = (np.arange(box.top, box.bottom)[:, None] - mark.centre[1]) / (mark.side_px / 2)
        terms = np.array([np.ones_like(patch), patch, by_x, by_y, by_y * x - by_x * y], float)
        basis = terms[:, ::step, ::step].reshape(5, -1)[:, self._inside]
        inverse = np.linalg.inv(basis @ basis.T + 1e-6 * np.eye(5))
        self._basis, self._solver = basis.astype("f4"), (inverse @ basis).astype("f4")

        noise *= 2**0.5  # both frames have it
        self._most_shifts = np.maximum(_LEAST_SHIFT_PX, 4 * noise * np.sqrt(np.diag(inverse)[2:]))
        self._most_squares = len(self._inside) * ((1.5 * noise) ** 2 + 0.01 * basis[1].var())

    def holds(self, grey: Grey) -> bool:
        seen = grey[self._where].take(self._inside).astype("f4")
        terms = self._solver @ seen
        misfit = seen - terms @ self._basis
        return bool(
            _GAINS[0] < terms[1] < _GAINS[1]
            and misfit @ misfit < self._most_squares
            and (np.abs(terms[2:]) < self._most_shifts).all()
        )

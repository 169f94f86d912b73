"""Decides from a thumbnail whether the full picture is worth copying and searching."""

from collections.abc import Callable

import cv2
import numpy as np

from device.cameras.colours import Colours
from device.cameras.frame_source import Frame
from vision.arrays import Grey

THUMBNAIL_WIDTH = 768
SETTLING_FRAMES = 4
"""Sent in full after the last change, so that the tracker sees pieces come to rest."""
REFRESH_S = 1.0
"""A full frame is sent this often anyway, for a nudge too slight to show in the thumbnail."""
_CHANGE_LEVELS = 12


class MotionGate:
    def __init__(self) -> None:
        self._thumbnail: Grey | None = None
        self._full: Frame | None = None
        self._settling = 0

    @property
    def is_stirred(self) -> bool:
        """Whether the last frame was sent in full because of a change."""
        return self._settling > 0

    def frame(
        self,
        thumbnail: Grey,
        copy_full: Callable[[], Grey],
        now_s: float,
        fresh: bool,
        colours: Colours | None = None,
    ) -> Frame:
        """`thumbnail` is kept, and compared with that of the last full frame so that a slow drift adds up."""
        if fresh or self._differs(thumbnail):
            self._settling = SETTLING_FRAMES
        elif self._settling:
            self._settling -= 1
        elif self._full and now_s - self._full.taken_s < REFRESH_S:
            return Frame(self._full.grey, now_s, repeated=True, colours=self._full.colours)
        self._thumbnail, self._full = thumbnail, Frame(copy_full(), now_s, colours=colours)
        return self._full

    def _differs(self, thumbnail: Grey) -> bool:
        if self._thumbnail is None or self._thumbnail.shape != thumbnail.shape:
            return True
        # Averaging the signed difference over 2 × 2 halves the noise, and keeps a moved edge.
        change = cv2.blur(cv2.subtract(thumbnail, self._thumbnail, dtype=cv2.CV_16S), (2, 2))
        return cv2.norm(change, cv2.NORM_INF) > _CHANGE_LEVELS


def thumbnail_of(grey: Grey) -> Grey:
    """For a camera with no small stream. A whole factor takes OpenCV's fast path."""
    factor = max(1, min(grey.shape[1] // THUMBNAIL_WIDTH, grey.shape[0]))
    height, width = grey.shape[0] // factor, grey.shape[1] // factor
    whole = grey[: height * factor, : width * factor]
    return np.asarray(cv2.resize(whole, (width, height), interpolation=cv2.INTER_AREA), np.uint8)


def grey_of(picture: cv2.typing.MatLike) -> Grey:
    return np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY) if picture.ndim == 3 else picture, np.uint8)

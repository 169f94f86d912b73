"""Where the picture has changed since it was last searched."""

import cv2
import numpy as np

from vision.arrays import Floats, Grey
from vision.markers.search import Region

_THUMBNAIL_PX = 600
_LEAST_CHANGE = 5


class Thumbnail:
    """A frame, sampled every few pixels. It is all that is kept of one."""

    def __init__(self, grey: Grey) -> None:
        self.step = max(1, round(max(grey.shape) / _THUMBNAIL_PX))
        height, width = (max(1, side // self.step) for side in grey.shape)
        whole = grey[: height * self.step, : width * self.step]
        self.grey = np.asarray(cv2.resize(whole, (width, height), interpolation=cv2.INTER_LINEAR), np.uint8)

    def from_frame(self, pixels: Floats) -> Floats:
        return (pixels + 0.5) / self.step - 0.5


class Changes:
    """Each part is compared with itself as last reported, so a slow change is noticed in the end."""

    def __init__(self, first: Thumbnail) -> None:
        self._reported = first.grey.copy()

    def take(self, now: Thumbnail, margin_px: float) -> list[Region]:
        """Boxes of the frame that hold all that is new, and a margin."""
        sparse = (slice(None, None, 6),) * 2
        exposure = float(np.median((now.grey[sparse] + 1.0) / (self._reported[sparse] + 1.0)))
        exposure = min(max(exposure, 0.7), 1.4)
        difference = cv2.blur(
            cv2.absdiff(now.grey, cv2.convertScaleAbs(self._reported, alpha=exposure)), (3, 3)
        )
        # The quietest parts show the noise. Capped, because after a jolt no part is quiet.
        noise = min(float(np.median(difference[sparse])), 5)
        changed = (difference > _LEAST_CHANGE + 2 * noise).view(np.uint8)
        if not changed.any():
            return []
        reach = int(margin_px / now.step) + 1
        grown = cv2.dilate(changed, np.ones((2 * reach + 1,) * 2, np.uint8))
        np.copyto(self._reported, now.grey, where=grown > 0)
        outlines, _ = cv2.findContours(grown, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        return [
            Region(x * now.step, y * now.step, (x + width) * now.step, (y + height) * now.step)
            for x, y, width, height in map(cv2.boundingRect, outlines)
        ]

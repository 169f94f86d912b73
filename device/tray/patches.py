"""Part of the table, cut from a frame as if seen from straight above."""

import cv2
import numpy as np

from device.cameras import Frame
from engine.table.pose import Pose
from vision.arrays import Grey
from vision.camera import Camera
from vision.dice import Lens
from vision.markers.search import Region as Box
from vision.photos import Picture
from vision.straighten import Region, source_pixels

_MOST_PX_PER_MM = 4.0


class Patch:
    """A rectangle about a pose, whose heading is the picture's up. Make one for many frames.

    With no `px_per_mm` it is as fine as the camera is there. What the camera cannot see is black.
    """

    def __init__(
        self, camera: Camera, pose: Pose, size_mm: tuple[float, float], px_per_mm: float | None = None
    ) -> None:
        self.px_per_mm = px_per_mm or min(float(camera.px_per_mm([pose.point])[0]), _MOST_PX_PER_MM)
        sources = source_pixels(camera, pose, size_mm, self.px_per_mm)
        x_mm, y_mm, height_mm = camera.position_mm.tolist()
        forward, starboard = pose.offset_to((x_mm, y_mm))
        lens_mm = (size_mm[0] / 2 + starboard, size_mm[1] / 2 - forward, height_mm)
        self.lens = Lens(*(self.px_per_mm * part for part in lens_mm))
        low, high = sources.min(axis=(0, 1)), sources.max(axis=(0, 1))
        self.is_in_view = bool((low >= 0).all() and (high < camera.size).all())
        start = np.clip(low - 2, 0, np.subtract(camera.size, 2)).astype(int)
        end = np.clip(high + 4, start + 2, camera.size).astype(int)
        self._box = Box(*start.tolist(), *end.tolist())
        within = sources - start.astype(np.float32)
        self._whole, self._part = cv2.convertMaps(within[..., 0].copy(), within[..., 1].copy(), cv2.CV_16SC2)

    @classmethod
    def of_region(cls, camera: Camera, region: Region, px_per_mm: float | None = None) -> "Patch":
        west, south, east, north = region
        centre = Pose(x_mm=(west + east) / 2, y_mm=(south + north) / 2, heading_deg=0.0)
        return cls(camera, centre, (east - west, north - south), px_per_mm)

    def grey(self, frame: Frame) -> Grey:
        return np.asarray(
            cv2.remap(self._box.of(frame.grey), self._whole, self._part, cv2.INTER_LINEAR), np.uint8
        )

    def colour(self, frame: Frame) -> Picture:
        """In blue, green and red, which are equal if the source has only grey."""
        part = frame.colours.patch(self._box) if frame.colours else np.dstack((self._box.of(frame.grey),) * 3)
        return np.asarray(cv2.remap(part, self._whole, self._part, cv2.INTER_CUBIC), np.uint8)

"""A frame's colours. Each kind holds what its camera gave, and converts nothing until it is asked."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np

from vision.arrays import Grey
from vision.markers.search import Region
from vision.photos import Picture, read_photo

_SMALL_WIDTH = 768


class Colours(Protocol):
    """Each view of a frame in colour is a method here, so one that is not asked for costs nothing."""

    def small(self) -> Picture:
        """The frame's whole field in red, green and blue, at most 768 pixels wide."""

    def patch(self, box: Region) -> Picture:
        """Part of the frame at full size, in blue, green and red."""


@dataclass(frozen=True)
class DecodedColours:
    """From OpenCV, which decodes to blue, green and red in any case."""

    picture: cv2.typing.MatLike

    def small(self) -> Picture:
        order = cv2.COLOR_BGR2RGB if self.picture.ndim == 3 else cv2.COLOR_GRAY2RGB
        return np.asarray(cv2.cvtColor(_shrunk(self.picture), order), np.uint8)

    def patch(self, box: Region) -> Picture:
        part = box.of(np.asarray(self.picture, np.uint8))
        return part if part.ndim == 3 else np.dstack((part,) * 3)


@dataclass(frozen=True)
class PhotoColours:
    """Decoding only the grey is quicker, so the file is read again. Raises BadInput if it has gone."""

    path: Path

    def small(self) -> Picture:
        return _shrunk(self._picture)

    def patch(self, box: Region) -> Picture:
        return np.ascontiguousarray(box.of(self._picture)[..., ::-1])

    @cached_property
    def _picture(self) -> Picture:
        return read_photo(self.path, colour=True)


@dataclass(frozen=True)
class Yuv420Colours:
    """Stills are sYCC, which uses the full range as JPEG does. OpenCV's YUV420 conversions do not."""

    grey: Grey
    chroma: Grey
    """The U and V planes, each half as wide and high as `grey`."""
    small_grey: Grey

    def small(self) -> Picture:
        u, v = (
            cv2.resize(plane, self.small_grey.shape[::-1], interpolation=cv2.INTER_AREA)
            for plane in self.chroma
        )
        return np.asarray(cv2.cvtColor(np.dstack((self.small_grey, v, u)), cv2.COLOR_YCrCb2RGB), np.uint8)

    def patch(self, box: Region) -> Picture:
        grey = box.of(self.grey)
        halves = Region(box.left // 2, box.top // 2, (box.right + 1) // 2, (box.bottom + 1) // 2)
        u, v = (
            cv2.resize(halves.of(plane), None, fx=2, fy=2)[box.top % 2 :, box.left % 2 :]
            for plane in self.chroma
        )
        planes = np.dstack([plane[: grey.shape[0], : grey.shape[1]] for plane in (grey, v, u)])
        return np.asarray(cv2.cvtColor(planes, cv2.COLOR_YCrCb2BGR), np.uint8)


def _shrunk(picture: cv2.typing.MatLike) -> Picture:
    height, width = picture.shape[:2]
    scale = min(1.0, _SMALL_WIDTH / width)
    size = (round(width * scale), max(1, round(height * scale)))
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)

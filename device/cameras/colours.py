"""A frame's colours. Each kind holds what its camera gave, and converts nothing until it is asked."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np

from vision.arrays import Grey
from vision.photos import Picture, read_photo

_SMALL_WIDTH = 768


class Colours(Protocol):
    """Each view of a frame in colour is a method here, so one that is not asked for costs nothing."""

    def small(self) -> Picture:
        """The frame's whole field in red, green and blue, at most 768 pixels wide."""


@dataclass(frozen=True)
class DecodedColours:
    """From OpenCV, which decodes to blue, green and red in any case."""

    picture: cv2.typing.MatLike

    def small(self) -> Picture:
        order = cv2.COLOR_BGR2RGB if self.picture.ndim == 3 else cv2.COLOR_GRAY2RGB
        return np.asarray(cv2.cvtColor(_shrunk(self.picture), order), np.uint8)


@dataclass(frozen=True)
class PhotoColours:
    """Decoding only the grey is quicker, so the file is read again. Raises BadInput if it has gone."""

    path: Path

    def small(self) -> Picture:
        return _shrunk(read_photo(self.path, colour=True))


@dataclass(frozen=True)
class Yuv420Colours:
    """Padded rows of brightness, and under them the U and V planes, each at half the size and stride."""

    rows: Grey
    size: tuple[int, int]

    @property
    def grey(self) -> Grey:
        return self.rows[: self.size[1], : self.size[0]]

    def small(self) -> Picture:
        width, height = self.size
        halves = self.rows[height:].reshape(2, height // 2, -1)[..., : width // 2]
        u, v = (cv2.resize(plane, self.size) for plane in halves)
        # Stills are sYCC, which uses the full range as JPEG does. OpenCV's YUV420 conversions do not.
        planes = np.dstack((self.grey, v, u))
        return np.asarray(cv2.cvtColor(planes, cv2.COLOR_YCrCb2RGB), np.uint8)


def _shrunk(picture: cv2.typing.MatLike) -> Picture:
    height, width = picture.shape[:2]
    scale = min(1.0, _SMALL_WIDTH / width)
    size = (round(width * scale), max(1, round(height * scale)))
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)

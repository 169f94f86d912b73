"""Squares cut from a picture at a die's own scale."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from vision.arrays import Bgr


class Place(NamedTuple):
    """In pixels, from the picture's top left corner."""

    x: float
    y: float
    side: float


def in_colour(picture: Bgr) -> Bgr:
    return picture if picture.ndim == 3 else np.asarray(cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR), np.uint8)


def cut(picture: Bgr, place: Place, sides: float, size: int, turn: float = 0.0, squeeze: float = 1.0) -> Bgr:
    """The square that is `sides` dice across, at `size` pixels, turned by so many radians."""
    x, y, step = place.x, place.y, place.side * sides / size
    if (shrink := int(step + 0.4)) > 1:  # interpolating alone would skip pixels
        reach = 0.75 * step * size * max(squeeze, 1) + shrink
        left, top = max(int(x - reach), 0), max(int(y - reach), 0)
        near = picture[top : max(int(y + reach), 0), left : max(int(x + reach), 0)]
        if min(near.shape[:2]) >= shrink:
            small = cv2.resize(near, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
            picture = np.asarray(small, np.uint8)
            x, y, step = (x - left) / shrink, (y - top) / shrink, step / shrink
    cos, sin, middle = step * math.cos(turn), step * math.sin(turn), (size - 1) / 2
    to_picture = np.array(
        [
            [cos * squeeze, -sin, x - 0.5 - middle * (cos * squeeze - sin)],
            [sin * squeeze, cos, y - 0.5 - middle * (sin * squeeze + cos)],
        ]
    )
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    patch = cv2.warpAffine(picture, to_picture, (size, size), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(patch, np.uint8)

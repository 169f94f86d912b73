"""A name for the colour of a die's body."""

import colorsys

import numpy as np

from vision.arrays import Bgr
from vision.dice.patches import Place, cut
from vision.dice.seen import Colour

_HUES: tuple[tuple[int, Colour], ...] = (
    (17, "red"),
    (70, "yellow"),
    (175, "green"),
    (255, "blue"),
    (325, "purple"),
    (361, "red"),
)
_WARM_DEG = (17, 65)
"""The hues that a household lamp gives to white, which it can take to over half saturation."""


def colour_of(picture: Bgr, top: Place) -> Colour:
    # Marks cover less than half of a face, so the median is the body.
    blue, green, red = np.median(cut(picture, top, 0.8, 16).reshape(-1, 3), axis=0)
    hue, saturation, level = colorsys.rgb_to_hsv(red, green, blue)
    is_warm = _WARM_DEG[0] <= 360 * hue <= _WARM_DEG[1]
    if saturation < (0.6 if is_warm else 0.33) or saturation * level < 24:
        return "white" if level > 85 else "black"
    return next(name for end, name in _HUES if 360 * hue < end)

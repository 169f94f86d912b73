"""Between a picture's levels, from 0 to 255, and linear light, from 0 to 1."""

import numpy as np
from numpy.typing import ArrayLike

from vision.arrays import Floats

LUMA = np.array([0.299, 0.587, 0.114])
"""The shares of red, green and blue in the grey that a camera gives."""


def light_of(levels: ArrayLike) -> Floats:
    share = np.asarray(levels, float) / 255
    return np.asarray(np.where(share < 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4), float)


def levels_of(light: ArrayLike) -> Floats:
    share = np.asarray(light, float).clip(0, 1)
    encoded = np.where(share < 0.0031308, 12.92 * share, 1.055 * share ** (1 / 2.4) - 0.055)
    return np.asarray(255 * encoded, float)

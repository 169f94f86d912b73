"""Colours a grey render: the mat takes a hue, and all on it but a decal stays neutral."""

from collections.abc import Iterable

import cv2
import numpy as np

from engine.table import Mat
from vision.arrays import Grey
from vision.markers.search import Region
from vision.photos import Picture
from vision.simulated.layers import Sprite
from vision.simulated.rig import Rig
from vision.srgb import LUMA, levels_of, light_of

Hue = tuple[float, float, float]
"""Red, green and blue in linear light. Only their proportions matter."""

SEA: Hue = (0.3, 1.0, 1.9)
DAYLIGHT: Hue = (1.0, 1.0, 1.0)
_WIDTH_PX = 768
_MAT_REFLECTANCE = 0.15
_CHROMA_BLUR_PX = 1.0
_LIGHTS = light_of(np.arange(256)).astype(np.float32)
_LEVELS = levels_of(np.linspace(0, 1, 8192)).round().astype(np.uint8)


def coloured(grey: Grey, sprites: Iterable[Sprite], mat: Mat, rig: Rig, cloth: Hue, lamp: Hue) -> Picture:
    """A small picture of the same field."""
    bare = np.ones(grey.shape, np.float32)
    for sprite in sprites:
        bare[sprite.top : sprite.bottom, sprite.left : sprite.right] *= sprite.uncovered
    scale = min(1.0, _WIDTH_PX / grey.shape[1])
    small, share = (
        cv2.resize(one, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) for one in (grey, bare)
    )
    rows, columns = ((np.arange(side) + 0.5) / scale - 0.5 for side in small.shape)
    east, north = rig.to_mat(columns, rows[:, None])
    share = share * ((east > 0) & (east < mat.width_mm) & (north > 0) & (north < mat.height_mm))
    hue = 1 + share[..., None] * (cloth / (LUMA @ cloth) - 1)
    light = light_of(small)[..., None] * hue * (lamp / (LUMA @ lamp))
    return np.asarray(levels_of(light).round(), np.uint8)


def coloured_patch(grey: Grey, box: Region, sprites: Iterable[Sprite]) -> Picture:
    """Part of a frame at full size, noise and all, in blue, green and red. What is bare is sea."""
    part = box.of(grey)
    colour = np.empty((*part.shape, 3), np.float32)
    colour[:] = _MAT_REFLECTANCE * np.divide(SEA, LUMA @ SEA)[::-1]
    for sprite in sprites:
        x0, y0 = max(sprite.left, box.left), max(sprite.top, box.top)
        x1, y1 = min(sprite.right, box.right), min(sprite.bottom, box.bottom)
        if x0 < x1 and y0 < y1:
            own = np.s_[y0 - sprite.top : y1 - sprite.top, x0 - sprite.left : x1 - sprite.left]
            under = colour[y0 - box.top : y1 - box.top, x0 - box.left : x1 - box.left]
            under *= sprite.uncovered[own][..., None]
            under += sprite.light[own][..., None] if sprite.colour is None else sprite.colour[own]
    soft = cv2.GaussianBlur(colour, (0, 0), _CHROMA_BLUR_PX) + 1e-4
    light = soft * (_LIGHTS[part] / (soft @ LUMA[::-1].astype(np.float32)))[..., None]
    return np.asarray(_LEVELS[(light.clip(0, 1) * (len(_LEVELS) - 1)).astype(np.uint16)], np.uint8)

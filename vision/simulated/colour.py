"""Colours a grey render: the mat takes a hue, and all on it stays neutral."""

from collections.abc import Iterable

import cv2
import numpy as np

from engine.table import Mat
from vision.arrays import Grey
from vision.photos import Picture
from vision.simulated.layers import Sprite
from vision.simulated.rig import Rig
from vision.srgb import LUMA, levels_of, light_of

Hue = tuple[float, float, float]
"""Red, green and blue in linear light. Only their proportions matter."""

SEA: Hue = (0.3, 1.0, 1.9)
DAYLIGHT: Hue = (1.0, 1.0, 1.0)
_WIDTH_PX = 768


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

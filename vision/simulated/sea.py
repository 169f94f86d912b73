"""The bare mat on its table, as a rig sees it."""

from functools import lru_cache

import cv2
import numpy as np

from engine.table import Mat
from vision.arrays import Grey
from vision.simulated.conditions import Light
from vision.simulated.rig import Rig

WHITE = 400
"""The level that a reflectance of 1 would have. The mat is dark, so this makes more of eight bits."""

_TABLE_TOP, _HEM = 0.16, 0.3
_TEXELS = 1200
_STEP_PX = 16
_BAND_PX = 16 * _STEP_PX


@lru_cache(maxsize=2)
def bare_mat(mat: Mat, rig: Rig, pattern: float = 1.0) -> Grey:
    """The reflectance under every pixel. Rays are traced on a coarse grid, since nothing is measured here."""
    texture, texel_mm = _texture(mat, pattern)
    width, height = rig.size

    def nodes(start: int, length: int) -> np.ndarray:
        return np.arange(start - (_STEP_PX + 1) / 2, start + length + 2 * _STEP_PX, _STEP_PX)

    picture = np.empty((height, width), np.uint8)
    for top in range(0, height, _BAND_PX):
        band = picture[top : top + _BAND_PX]
        across, along = (
            cv2.resize((mm / texel_mm - 0.5).astype(np.float32), None, fx=_STEP_PX, fy=_STEP_PX)[
                _STEP_PX : _STEP_PX + len(band), _STEP_PX : _STEP_PX + width
            ]
            for mm in rig.to_mat(nodes(0, width), nodes(top, len(band))[:, None])
        )
        band[:] = cv2.remap(texture, across, along, cv2.INTER_LINEAR, borderValue=(_TABLE_TOP * WHITE,))
    return picture


@lru_cache(maxsize=2)
def _texture(mat: Mat, pattern: float) -> tuple[Grey, float]:
    """Swell and foam inside a plain hem, with the southern row first."""
    texel_mm = max(mat.width_mm, mat.height_mm) / _TEXELS
    width, height = (max(round(side / texel_mm), 1) for side in (mat.width_mm, mat.height_mm))
    rng = np.random.default_rng(0)

    def waves(length: int) -> Light:
        coarse = rng.standard_normal((height // length + 2, width // (2 * length) + 2), np.float32)
        return np.asarray(cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC), np.float32)

    swell = pattern * (0.28 * waves(90) + 0.18 * waves(30) + 0.12 * waves(9))
    foam = pattern * np.maximum(waves(2) + 2 * swell - 1.5, 0)
    sea = np.full((height, width), _HEM, np.float32)
    hem = max(round(mat.border_mm / texel_mm), 8)
    sea[hem:-hem, hem:-hem] = (0.075 * np.exp(swell) + 0.14 * foam)[hem:-hem, hem:-hem]
    return (sea * WHITE).clip(0, 255).astype(np.uint8), texel_mm

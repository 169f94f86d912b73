"""The light on the table, and what the lens and sensor make of it."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache
from statistics import NormalDist

import cv2
import numpy as np
from numpy.typing import NDArray

from engine.base.units import Point
from vision.arrays import Grey
from vision.simulated.rig import Rig
from vision.srgb import levels_of

Light = NDArray[np.float32]
"""Linear light, in which 1 saturates the sensor."""

_LINEAR_LEVELS = 8191
_NOISE_SLACK = 2**20


@dataclass(frozen=True)
class Glare:
    """A lamp's reflection, which veils whatever lies under it."""

    centre: Point
    radius_mm: float = 150.0
    strength: float = 0.6


@dataclass(frozen=True)
class Quiver:
    """A boom that sways while the sensor is read, so that each row is seen from a different place."""

    reach_px: float = 2.0
    sways: float = 1.5
    """From the top of the picture to its foot."""
    way_deg: float = 0.0
    """Clockwise from along the rows."""

    def shake(self, clean: Grey, rng: np.random.Generator) -> Grey:
        """A new frame, caught at any point of the sway."""
        height, width = clean.shape
        rows, way = np.arange(height, dtype=np.float32)[:, None], math.radians(self.way_deg)
        sway = self.reach_px * np.sin(math.tau * (self.sways * rows / height + rng.random()))
        across = np.arange(width, dtype=np.float32) + math.cos(way) * sway
        down = np.repeat(rows + math.sin(way) * sway, width, axis=1)
        shaken = cv2.remap(clean, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return np.asarray(shaken, np.uint8)


@dataclass(frozen=True)
class Conditions:
    exposure: float = 1.0
    """1 puts white paper a little under saturation; 0.05 is a dim evening."""
    blur_px: float = 0.7
    """The lens's Gaussian blur, besides the area of the pixel itself."""
    noise: float = 1.5
    """In grey levels, root mean square."""
    vignette: float = 0.2
    """The share of the light lost in the picture's corners."""
    glare: Glare | None = None
    pattern: float = 1.0
    """How strongly the mat is printed with waves: 0 is a plain cloth."""

    @property
    def reach_px(self) -> int:
        """How far the blur carries light."""
        return math.ceil(3.5 * self.blur_px)


def develop(reflectance: Light, left: int, top: int, rig: Rig, conditions: Conditions) -> Grey:
    """The grey levels, before noise, of the part of the picture that starts at a pixel."""
    columns = np.arange(left, left + reflectance.shape[1], dtype=np.float32)
    rows = np.arange(top, top + reflectance.shape[0], dtype=np.float32)[:, None]
    width, height = rig.size
    loss = conditions.vignette * 4 / (width**2 + height**2)
    light: np.ndarray = reflectance * (
        (1 - loss * (columns - width / 2) ** 2) - loss * (rows - height / 2) ** 2
    )
    if glare := conditions.glare:
        x, y = rig.project(glare.centre)[0].tolist()
        radius = glare.radius_mm * rig.model.focal_px / rig.height_mm
        across, down = np.exp(-(((columns - x) / radius) ** 2)), np.exp(-(((rows - y) / radius) ** 2))
        light += glare.strength * across * down
    if conditions.blur_px:
        light = cv2.GaussianBlur(light, (2 * conditions.reach_px + 1,) * 2, conditions.blur_px)
    light *= conditions.exposure * _LINEAR_LEVELS
    return _srgb_levels().take(light.clip(0, _LINEAR_LEVELS, out=light).astype(np.uint16))


def add_noise(clean: Grey, sigma: float, rng: np.random.Generator) -> Grey:
    """A new frame. Drawing millions of normals for each would cost more than the rest of the render."""
    if not sigma:
        return clean.copy()
    start = int(rng.integers(_NOISE_SLACK))
    noise = _noise_bank(clean.size, sigma)[start : start + clean.size].reshape(clean.shape)
    return np.asarray(cv2.addWeighted(clean, 1, noise, 1, -128), np.uint8)


@lru_cache(maxsize=2)
def _noise_bank(pixels: int, sigma: float) -> Grey:
    quantiles = np.array([NormalDist(128, sigma).inv_cdf((n + 0.5) / 256) for n in range(256)])
    uniform = np.frombuffer(np.random.default_rng(0).bytes(pixels + _NOISE_SLACK), np.uint8)
    return np.asarray(cv2.LUT(uniform[None], quantiles.round().clip(0, 255).astype(np.uint8))[0], np.uint8)


@cache
def _srgb_levels() -> Grey:
    linear = (np.arange(_LINEAR_LEVELS + 1) + 0.5) / _LINEAR_LEVELS
    return levels_of(linear).round().astype(np.uint8)

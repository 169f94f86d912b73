"""What dice are rolled on."""

from typing import Literal

import cv2
import numpy as np

from vision.arrays import Bgr, Floats

Surface = Literal["felt", "wood", "sea", "card"]
SURFACES: tuple[Surface, ...] = ("felt", "wood", "sea", "card")
Tint = tuple[int, int, int]
"""Blue, green and red."""

_TINTS: dict[Surface, Tint] = {
    "felt": (58, 104, 36),
    "wood": (72, 116, 164),
    "sea": (128, 88, 36),
    "card": (186, 194, 198),
}


def background(
    surface: Surface, size: tuple[int, int], px_per_mm: float, seed: int = 0, tint: Tint | None = None
) -> Bgr:
    """A bare surface, `size` pixels wide and high."""
    rng = np.random.default_rng(seed)

    def mottle(across_mm: float, down_mm: float) -> Floats:
        return mottled(rng, size, across_mm * px_per_mm, down_mm * px_per_mm)

    foam: Floats = np.zeros(size[::-1], np.float32)
    if surface == "wood":
        rows = np.arange(size[1], dtype=np.float32)[:, None] / px_per_mm
        rings = np.sin(rows * rng.uniform(0.6, 2) + 4 * mottle(110, 22))
        shade = 0.1 * mottle(150, 25) + 0.06 * mottle(25, 0.8) - 0.22 * np.maximum(rings, 0) ** 3
    elif surface == "sea":
        shade = 0.16 * mottle(90, 45) + 0.11 * mottle(26, 13) + 0.08 * mottle(8, 4)
        foam = 70 * np.maximum(mottle(4, 2) + 3 * shade - 1.4, 0)
    else:
        nap = 0.05 if surface == "felt" else 0.012
        shade = nap * (mottle(0.6, 0.6) + 0.4 * mottle(3, 3)) + 0.03 * mottle(80, 80)
    planes = [np.exp(shade) * level + foam for level in tint or _TINTS[surface]]
    return np.stack(planes, axis=-1).clip(0, 255).astype(np.uint8)


def mottled(rng: np.random.Generator, size: tuple[int, int], across_px: float, down_px: float) -> Floats:
    """Smooth noise of about unit spread, with blotches of the given size."""
    shape = (int(size[1] / max(down_px, 1)) + 2, int(size[0] / max(across_px, 1)) + 2)
    coarse = rng.standard_normal(shape, np.float32)
    return np.asarray(cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC), np.float32)

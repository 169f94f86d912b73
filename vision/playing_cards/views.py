"""A taught card and a picture that may hold one, at one scale, and where the first lies in the second."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.photos import Picture
from vision.srgb import levels_of, light_of

Plane = NDArray[np.float32]
Mask = NDArray[np.bool_]

PX_PER_MM = 2.2
"""At which cards are compared: about what a 12-megapixel camera gives."""
KEPT_PX_PER_MM = 2 * PX_PER_MM
"""At which their pictures are kept, so that a finer camera shows on the phones."""
LIGHT_OF = light_of(np.arange(256)).astype(np.float32)
_RIM_PX = 7
"""Left out all round, for the sake of sleeves, worn edges and round corners."""
_MISCUT_PX = 4
_CORNER_PX = 21
_CORNERS_ON_A_FACE, _PX_FOR_A_CORNER = 110, 250


def blurred(plane: Plane, sigma: float) -> Plane:
    size = 2 * math.ceil(2.5 * sigma) + 1
    return np.asarray(cv2.GaussianBlur(plane, (size, size), sigma), np.float32) if sigma else plane


def grey_of(picture: Picture | Plane) -> Plane:
    return np.asarray(cv2.cvtColor(picture.astype(np.float32), cv2.COLOR_RGB2GRAY), np.float32)


def _evened(grey: Plane, sigma: float) -> Plane:
    """Detail of about that size, as strong under glare and shadow as anywhere else."""
    detail = blurred(grey, sigma) - blurred(grey, 2.5 * sigma)
    return np.asarray(detail / np.sqrt(blurred(detail * detail, 4.0) + 2.0), np.float32)


class View:
    """A picture from straight above, and what is worked out from it when first needed."""

    def __init__(self, picture: Picture, px_per_mm: float) -> None:
        if picture.ndim == 2:
            picture = np.asarray(cv2.cvtColor(picture, cv2.COLOR_GRAY2RGB), np.uint8)
        self.original, self.px_per_mm, self.zoom = picture, px_per_mm, px_per_mm / PX_PER_MM
        by = 1 / self.zoom
        if self.zoom > 1.4:  # A coarser camera would average the light, and not the levels.
            light = cv2.resize(LIGHT_OF[picture], None, fx=by, fy=by, interpolation=cv2.INTER_AREA)
            picture = np.asarray(np.round(levels_of(light)), np.uint8)
        elif abs(self.zoom - 1) > 1e-3:
            picture = np.asarray(
                cv2.resize(picture, None, fx=by, fy=by, interpolation=cv2.INTER_CUBIC), np.uint8
            )
        self.picture = picture
        self.shape: tuple[int, int] = (picture.shape[0], picture.shape[1])

    @cached_property
    def grey(self) -> Plane:
        return grey_of(self.picture)

    @cached_property
    def fine(self) -> Plane:
        return _evened(self.grey, 1.0)

    @cached_property
    def coarse(self) -> Plane:
        return _evened(self.grey, 2.0)

    def find_corners(self, most: int | None = None) -> tuple[Plane, NDArray[np.uint8]]:
        """Each one's column, row and angle, and what it looks like."""
        detail = self.grey - blurred(self.grey, 4.0)
        even = 128 + 50 * detail / np.sqrt(blurred(detail * detail, 5.0) + 60)
        padded = np.pad(even.clip(0, 255).astype(np.uint8), _CORNER_PX, constant_values=128)
        most = most or max(self.grey.size // _PX_FOR_A_CORNER, 300)
        finder = cv2.ORB.create(most, nlevels=1, edgeThreshold=_CORNER_PX + 4, patchSize=_CORNER_PX)
        points, looks = finder.detectAndCompute(padded, None)
        rows = [(p.pt[0] - _CORNER_PX, p.pt[1] - _CORNER_PX, math.radians(p.angle)) for p in points]
        return np.array(rows, np.float32).reshape(-1, 3), np.asarray(
            looks if rows else np.empty((0, 32)), np.uint8
        )


class Face(View):
    """One side of a card, from a picture at `KEPT_PX_PER_MM`. It is stood on its short edge."""

    def __init__(self, key: str, picture: Picture) -> None:
        is_wide = picture.shape[1] > picture.shape[0]
        super().__init__(np.ascontiguousarray(np.rot90(picture)) if is_wide else picture, KEPT_PX_PER_MM)
        self.key = key

    @cached_property
    def corners(self) -> tuple[Plane, NDArray[np.uint8]]:
        """Measured from its middle."""
        points, looks = self.find_corners(_CORNERS_ON_A_FACE)
        height, width = self.shape
        return points - np.array([(width - 1) / 2, (height - 1) / 2, 0], np.float32), looks


@lru_cache(maxsize=8)
def within_rim(shape: tuple[int, int]) -> Mask:
    inside = np.zeros(shape, bool)
    inside[_RIM_PX:-_RIM_PX, _RIM_PX:-_RIM_PX] = True
    return inside


@lru_cache(maxsize=8)
def rim_leeway(shape: tuple[int, int]) -> Plane:
    """1, and more towards the edge, since no two copies are cut at quite the same place."""
    down, across = (np.minimum(np.arange(side), np.arange(side)[::-1]) for side in shape)
    inside = np.minimum(down[:, None], across) - _RIM_PX
    return np.asarray(np.interp(inside, (0, _MISCUT_PX), (3, 1)), np.float32)


@lru_cache(maxsize=8)
def terms_of(shape: tuple[int, int], zoom: int = 1) -> Plane:
    """For each pixel of a card: 1, x and y from its middle, and their products, which let it curl."""
    height, width = shape
    y, x = ((np.arange(side * zoom) + 0.5) / zoom - side / 2 for side in (height, width))
    x, y = np.meshgrid(x, y)
    bends = (x * x / height - width**2 / 12 / height, x * y / height, y * y / height - height / 12)
    return np.stack((np.ones_like(x), x, y, *bends), axis=-1).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Place:
    """Where a card of some shape lies: a card's `terms_of` times `weights` are pixels of the view."""

    shape: tuple[int, int]
    weights: Plane

    @classmethod
    def at(cls, shape: tuple[int, int], x: float, y: float, turn: float, scale: float = 1.0) -> Self:
        """`turn` is clockwise, in radians."""
        cos, sin = scale * math.cos(turn), scale * math.sin(turn)
        return cls(shape, np.array([(x, y), (cos, sin), (-sin, cos), (0, 0), (0, 0), (0, 0)], np.float32))

    @property
    def centre(self) -> tuple[float, float]:
        return float(self.weights[0, 0]), float(self.weights[0, 1])

    def reversed(self) -> "Place":
        """Head for foot."""
        return Place(self.shape, self.weights * np.array([[1], [-1], [-1], [1], [1], [1]], np.float32))

    def rigid(self) -> "Place":
        """Neither stretched nor curled."""
        (_, _), (a, b), (c, d) = self.weights[:3].tolist()
        return Place.at(self.shape, *self.centre, math.atan2(b - c, a + d))

    def shifted(self, right: float, down: float) -> "Place":
        weights = self.weights.copy()
        weights[0] += (right, down)
        return Place(self.shape, weights)

    def corners(self, margin_px: float = 0.0) -> Plane:
        half = np.array(self.shape[::-1]) / 2 + margin_px
        offsets = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * half
        return np.asarray(offsets @ self.weights[1:3] + self.weights[0], np.float32)

    def gap_px(self, other: "Place") -> float:
        """How far apart their corners are, whichever way up they lie."""
        mine, theirs = self.corners(), other.corners()
        return min(float(np.linalg.norm(mine - np.roll(theirs, by, 0), axis=1).max()) for by in (0, 2))

    def cut(self, source: Plane | Picture, step: int = 1, how: int = cv2.INTER_LINEAR) -> Plane:
        """What lies here, stood upright."""
        pixels = terms_of(self.shape)[::step, ::step] @ self.weights
        return np.asarray(cv2.remap(source, pixels[..., 0], pixels[..., 1], how), np.float32)

    def portrait(self, view: View) -> Picture:
        """The card's picture, to be kept."""
        pixels = (terms_of(self.shape, 2) @ self.weights + 0.5) * np.float32(view.zoom) - 0.5
        across, down = pixels[..., 0], pixels[..., 1]
        kept = cv2.remap(view.original, across, down, cv2.INTER_LANCZOS4, borderMode=cv2.BORDER_REPLICATE)
        return np.asarray(kept, np.uint8)

    def footprint(self, shape: tuple[int, int], margin_px: float = 0.0) -> NDArray[np.uint8]:
        """1 where it lies, in a view of that shape."""
        canvas = np.zeros(shape, np.uint8)
        cv2.fillConvexPoly(canvas, self.corners(margin_px).round().astype(np.int32), (1,))
        return canvas

"""Paints layers over the bare mat, and repaints only where they have changed."""

import math
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from engine.table import Mat
from vision.arrays import Grey
from vision.simulated.conditions import Conditions, develop
from vision.simulated.layers import Layer, Sprite
from vision.simulated.rig import Rig
from vision.simulated.sea import WHITE, bare_mat

_TILE_PX = 16
_BAND_PX = 128  # keeps the floating-point copies of a whole frame small


class Renderer:
    """One rig's noiseless picture under fixed conditions."""

    def __init__(self, mat: Mat, rig: Rig, conditions: Conditions) -> None:
        self.rig = rig
        self.conditions = conditions
        self._bare = bare_mat(mat, rig, conditions.pattern)
        self._picture = np.empty_like(self._bare)
        self._sprites: dict[Layer, Sprite | None] = {}
        self._stale = np.ones([math.ceil(side / _TILE_PX) for side in self._bare.shape], np.uint8)

    @property
    def sprites(self) -> list[Sprite]:
        """What was last painted."""
        return [sprite for sprite in self._sprites.values() if sprite]

    def paint(self, layers: Sequence[Layer]) -> Grey:
        """The layers in order, the last uppermost. The array is painted over by the next call."""
        before = self._sprites
        sprites = {}
        for layer in layers:
            if layer in before:
                sprites[layer] = before[layer]
            else:
                sprites[layer] = layer.sprite(self.rig)
                self._mark_stale(sprites[layer])
        for layer in before.keys() - sprites.keys():
            self._mark_stale(before[layer])
        self._sprites = sprites
        visible = self.sprites
        for box in self._stale_boxes():
            self._repaint(*box, visible)
        self._stale[:] = 0
        return self._picture

    def _mark_stale(self, sprite: Sprite | None) -> None:
        if sprite:
            reach = self.conditions.reach_px
            self._stale[
                max(sprite.top - reach, 0) // _TILE_PX : (sprite.bottom + reach) // _TILE_PX + 1,
                max(sprite.left - reach, 0) // _TILE_PX : (sprite.right + reach) // _TILE_PX + 1,
            ] = 1

    def _stale_boxes(self) -> Iterator[tuple[int, int, int, int]]:
        patches = cv2.connectedComponentsWithStats(self._stale)[2][1:, :4] * _TILE_PX
        for left, top, width, height in patches.tolist():
            right, bottom = min(left + width, self.rig.size[0]), min(top + height, self.rig.size[1])
            for band in range(top, bottom, _BAND_PX):
                yield left, band, right, min(band + _BAND_PX, bottom)

    def _repaint(self, left: int, top: int, right: int, bottom: int, sprites: list[Sprite]) -> None:
        reach = self.conditions.reach_px
        x, y = max(left - reach, 0), max(top - reach, 0)
        patch = self._bare[y : bottom + reach, x : right + reach] * np.float32(1 / WHITE)
        x_end, y_end = x + patch.shape[1], y + patch.shape[0]
        for sprite in sprites:
            if sprite.left < x_end and sprite.top < y_end and sprite.right > x and sprite.bottom > y:
                x0, y0 = max(sprite.left, x), max(sprite.top, y)
                x1, y1 = min(sprite.right, x_end), min(sprite.bottom, y_end)
                part = np.s_[y0 - sprite.top : y1 - sprite.top, x0 - sprite.left : x1 - sprite.left]
                under = patch[y0 - y : y1 - y, x0 - x : x1 - x]
                under *= sprite.uncovered[part]
                under += sprite.light[part]
        developed = develop(patch, x, y, self.rig, self.conditions)
        self._picture[top:bottom, left:right] = developed[top - y : bottom - y, left - x : right - x]

"""Finds and reads the markers of one dictionary in part of a picture."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from vision.arrays import Floats, Grey
from vision.dictionaries import patterns
from vision.markers.alignment import align, cell_profiles, with_margin
from vision.markers.mark import CORNERS, Mark, side_of
from vision.markers.quads import dark_quads

READABLE_CELL_PX = 2.4
"""A picture is shrunk for searching only while a cell keeps this many pixels."""

_LEAST_CELL_PX = 1.7
_BLURS_CELLS = (0.22, 0.48)
_PER_CELL = 2
_LEAST_LIKENESS = 0.72
_THUMBNAIL_PX = 400
_USUAL_PX = 1600


class Box(NamedTuple):
    """Part of a picture, in pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, pixels: Floats, margin_px: float, grey: Grey) -> "Box":
        limits = grey.shape[::-1]
        low = np.clip(pixels.min(axis=0) - margin_px, 0, limits).astype(int)
        high = np.clip(pixels.max(axis=0) + margin_px + 1, 0, limits).astype(int)
        return cls(*low.tolist(), *high.tolist())

    @property
    def corners(self) -> Floats:
        return np.array(self, float)[np.array([[0, 1], [2, 1], [2, 3], [0, 3]])]

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def of(self, grey: Grey) -> Grey:
        return grey[self.top : self.bottom, self.left : self.right]


class Search:
    """One picture's markers. Each is aligned once, however many times its place is searched."""

    def __init__(self, grey: Grey, dictionary: str, known: Iterable[Mark] = ()) -> None:
        self.grey = grey
        self.marks = list(known)
        self._dictionary = dictionary
        self._cells = patterns(dictionary).shape[-1]
        self.whole = Box(0, 0, grey.shape[1], grey.shape[0])
        self._pyramids: dict[Box, list[Grey]] = {}
        self._done: set[tuple[Box, int]] = set()

    def level_for(self, side_px: float) -> int:
        """How many times the picture can be halved with markers of this size still readable."""
        return max(0, math.floor(math.log2(max(side_px, 1) / self._cells / READABLE_CELL_PX)))

    @property
    def usual_level(self) -> int:
        """The level at which to look when the markers' size in the picture is not yet known."""
        return max(0, math.floor(math.log2(max(self.grey.shape) / _USUAL_PX)))

    def sweep(self, finest: int, box: Box | None = None) -> None:
        """Search each level from a thumbnail down to `finest`."""
        box = box or self.whole
        longest = max(box.right - box.left, box.bottom - box.top, 1)
        coarsest = max(finest, math.floor(math.log2(longest / _THUMBNAIL_PX)))
        for level in range(coarsest, finest - 1, -1):
            self._scan(box, level)

    def try_at(self, marker_id: int, guess: Floats, blur: float | None = None) -> Mark | None:
        """Look for one marker where it is expected. This finds those whose outline is broken."""
        cells = patterns(self._dictionary)[marker_id]
        mark = align(self.grey, marker_id, cells, guess, blur or _BLURS_CELLS[-1] / self._cells)
        if mark is None or self._taken(mark.centre, mark.side_px):
            return None
        self.marks.append(mark)
        return mark

    def _scan(self, box: Box, level: int) -> None:
        done = any(level == was and earlier.holds(box) for earlier, was in self._done)
        if done or min(box.of(self.grey).shape) >> level < 2 * self._cells:
            return
        self._done.add((box, level))
        small, scale = self._shrunk(box, level), 2**level
        shift = (scale - 1) / 2
        enlarge = np.array([[scale, 0, box.left + shift], [0, scale, box.top + shift], [0, 0, 1]])
        for quad in dark_quads(small, _LEAST_CELL_PX * self._cells, max(small.shape)):
            if self._taken(quad.mean(axis=0) * scale + enlarge[:2, 2], side_of(quad) * scale):
                continue
            for marker_id, guess, blur in self._readings(small, quad):
                if self.try_at(marker_id, enlarge @ guess, blur):
                    break

    def _shrunk(self, box: Box, level: int) -> Grey:
        pyramid = self._pyramids.setdefault(box, [box.of(self.grey)])
        while len(pyramid) <= level:
            pyramid.append(halved(pyramid[-1]))
        return pyramid[level]

    def _taken(self, centre: Floats, side_px: float) -> bool:
        x, y = centre.tolist()
        return any(
            math.dist(mark.centre.tolist(), (x, y)) < 0.5 * mark.side_px and side_px < 2 * mark.side_px
            for mark in self.marks
        )

    def _readings(self, grey: Grey, quad: Floats) -> Iterator[tuple[int, Floats, float]]:
        """The likeliest ids for a shape, each with its homography and blur."""
        homography = np.asarray(cv2.getPerspectiveTransform(CORNERS.astype("f4"), quad.astype("f4")), float)
        count, step = (self._cells + 1) * _PER_CELL, 1 / (self._cells * _PER_CELL)
        start = -(count - 1) / 2 * step
        warp = homography @ np.array([[step, 0, start], [0, step, start], [0, 0, 1]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        seen = cv2.warpPerspective(grey, warp, (count, count), flags=flags, borderMode=cv2.BORDER_REPLICATE)
        inner = seen[1:-1, 1:-1].astype("f4")
        inner -= inner.mean()
        turned = np.stack([inner, inner.T[::-1], inner[::-1, ::-1], inner.T[:, ::-1]]).reshape(4, -1)
        likeness = _templates(self._dictionary) @ turned.T / (np.linalg.norm(inner) + 1e-6)
        for _ in range(2):
            blur, marker_id, turns = np.unravel_index(likeness.argmax(), likeness.shape)
            if likeness[blur, marker_id, turns] < _LEAST_LIKENESS:
                return
            likeness[:, marker_id, turns] = 0
            turn = np.linalg.matrix_power(np.array([[0, -1, 0], [1, 0, 0], [0, 0, 1]]), int(turns))
            yield int(marker_id), homography @ turn, _BLURS_CELLS[blur] / self._cells


def halved(grey: Grey) -> Grey:
    height, width = grey.shape[0] // 2, grey.shape[1] // 2
    even = grey[: 2 * height, : 2 * width]
    return np.asarray(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA), np.uint8)


@cache
def _templates(dictionary: str) -> Floats:
    """Every pattern at each blur, ready to correlate: blurs by ids by samples."""
    codes = patterns(dictionary)
    cells = codes.shape[-1]
    along = (np.arange(cells * _PER_CELL) + 0.5) / (cells * _PER_CELL) - 0.5
    profiles = [cell_profiles(along, cells, blur / cells)[0] for blur in _BLURS_CELLS]
    drawn = np.array([(p @ with_margin(codes) @ p.T).reshape(len(codes), -1) for p in profiles])
    drawn -= drawn.mean(axis=-1, keepdims=True)
    templates: Floats = drawn / np.linalg.norm(drawn, axis=-1, keepdims=True)
    return templates

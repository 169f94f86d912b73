"""Finds and reads the markers of one dictionary in part of a picture."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress
from typing import Literal, NamedTuple

import cv2
import numpy as np

from vision.arrays import Floats, Grey
from vision.dictionaries import patterns
from vision.markers.alignment import Guess
from vision.markers.drawing import grid_for, with_margin
from vision.markers.identify import identify
from vision.markers.mark import CORNERS, Mark, side_of, transform
from vision.markers.quads import broken_quads, dark_quads

_READABLE_CELL_PX = 2.4  # a picture is shrunk for searching only while a cell keeps this many pixels
_LEAST_CELL_PX = 1.7
_BLURS_CELLS = (0.22, 0.48)
_PER_CELL = 2
_LEAST_LIKENESS = 0.72
_THUMBNAIL_PX = 400
_USUAL_PX = 1600
_PLAIN = np.arange(256, dtype="f4")
_LOGARITHM = np.log(_PLAIN + 8)  # in which a shadow counts for less than ink
_SQUARE = CORNERS.astype("f4")
_TURNS = [np.linalg.matrix_power(np.array([[0, -1, 0], [1, 0, 0], [0, 0, 1]]), n) for n in range(4)]

Look = Literal["plain", "faint", "broken"]
"""For ordinary markers; for washed-out ones too; or for those whose outline something crosses."""


class Region(NamedTuple):
    """Part of a picture, in pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, pixels: Floats, margin_px: float, grey: Grey) -> "Region":
        (height, width), (xs, ys) = grey.shape, pixels.T.tolist()
        edges = (min(xs) - margin_px, min(ys) - margin_px, max(xs) + margin_px + 1, max(ys) + margin_px + 1)
        return cls(
            *(int(min(max(edge, 0), most)) for edge, most in zip(edges, (width, height) * 2, strict=True))
        )

    def holds(self, other: "Region") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def of(self, grey: Grey) -> Grey:
        return grey[self.top : self.bottom, self.left : self.right]


class Search:
    """One picture's markers. Each is aligned once, however many times its place is searched.

    A level is the number of times that the picture has been halved.
    """

    def __init__(self, grey: Grey, dictionary: str, known: Iterable[Mark] = ()) -> None:
        self.grey = grey
        self.marks = list(known)
        self.whole = Region(0, 0, grey.shape[1], grey.shape[0])
        self._dictionary, self._patterns = dictionary, patterns(dictionary)
        self._cells = self._patterns.shape[-1]
        self._pyramids: dict[Region, list[Grey]] = {}
        self._done: set[tuple[Region, int, Look]] = set()
        self._refuted: list[tuple[int, Floats]] = []

    def level_for(self, side_px: float) -> int:
        """The coarsest level at which markers of this size can be read."""
        return max(0, math.floor(math.log2(max(side_px, 1) / self._cells / _READABLE_CELL_PX)))

    @property
    def usual_level(self) -> int:
        """The level at which to look when the markers' size in the picture is not yet known."""
        return max(0, math.floor(math.log2(max(self.grey.shape) / _USUAL_PX)))

    def sweep(self, finest: int, region: Region | None = None, *, look: Look = "plain") -> None:
        """Search each level from a thumbnail down to `finest`."""
        region = region or self.whole
        longest = max(region.right - region.left, region.bottom - region.top, 1)
        coarsest = max(finest, math.floor(math.log2(longest / _THUMBNAIL_PX)))
        for level in range(coarsest, finest - 1, -1):
            done = any(was.holds(region) and (level, look) == tuple(how) for was, *how in self._done)
            if not done and min(region.of(self.grey).shape) >> level >= 2 * self._cells:
                self._done.add((region, level, look))
                self._scan(region, level, look)

    def sweep_closely(self, finest: int, region: Region | None = None) -> None:
        self.sweep(finest, region, look="faint")
        self.sweep(finest, region, look="broken")

    def try_at(self, guesses: Sequence[Guess]) -> list[Mark | None]:
        """Look for markers where they are expected. This finds even those whose outline is broken."""
        new = [not self._is_refuted(guess) for guess in guesses]
        marks = iter(identify(self.grey, self._patterns, list(compress(guesses, new))))
        found = [next(marks) if is_new else None for is_new in new]
        for n, mark in enumerate(found):
            if not mark and guesses[n].expected:
                self._refuted.append((guesses[n].id, transform(guesses[n].homography, CORNERS)))
            if mark and self._taken(mark.corners):
                found[n] = None
            elif mark:
                # Part of one marker can read as another, so the larger wins.
                self.marks[:] = [old for old in self.marks if not _overlap(mark, old.centre)]
                self.marks.append(mark)
        return found

    def guess(self, marker_id: int, corners: Floats) -> Guess:
        return Guess(marker_id, _homography(corners), sum(_BLURS_CELLS) / 2 / self._cells)

    def _scan(self, region: Region, level: int, look: Look) -> None:
        (small, enlarge), least_px = self._shrunk(region, level), _LEAST_CELL_PX * self._cells
        if look == "broken":
            quads, shades = broken_quads(small, least_px), _LOGARITHM
        else:
            quads, shades = dark_quads(small, least_px, faint=look == "faint"), _PLAIN
        readings = [
            [g._replace(homography=enlarge @ g.homography) for g in self._readings(small, quad, shades)]
            for quad in quads
            if not self._taken(transform(enlarge, quad))
        ]
        while readings := [guesses for guesses in readings if guesses]:
            found = self.try_at([guesses[0] for guesses in readings])
            readings = [guesses[1:] for guesses, mark in zip(readings, found, strict=True) if not mark]

    def _shrunk(self, region: Region, level: int) -> tuple[Grey, Floats]:
        """Part of the picture at a level, and the way back to the picture's own pixels."""
        source = next((other for other in self._pyramids if other.holds(region)), region)
        pyramid = self._pyramids.setdefault(source, [source.of(self.grey)])
        while len(pyramid) <= level:
            pyramid.append(_halved(pyramid[-1]))
        part = Region(
            *((edge - origin) >> level for edge, origin in zip(region, source[:2] * 2, strict=True))
        )
        scale = 2**level
        left, top = np.add(source[:2], np.multiply(part[:2], scale)) + (scale - 1) / 2
        return part.of(pyramid[level]), np.array([[scale, 0, left], [0, scale, top], [0, 0, 1]])

    def _is_refuted(self, guess: Guess) -> bool:
        """Whether this marker has been tried in this very place already."""
        return any(
            marker_id == guess.id and np.abs(transform(guess.homography, CORNERS) - corners).max() < 1
            for marker_id, corners in self._refuted
        )

    def _taken(self, corners: Floats) -> bool:
        centre, side_px = (corners.sum(axis=0) / 4).tolist(), side_of(corners)
        return any(_overlap(mark, centre) and side_px < 1.15 * mark.side_px for mark in self.marks)

    def _readings(self, grey: Grey, quad: Floats, shades: Floats) -> list[Guess]:
        """The likeliest ids for a shape."""
        homography = _homography(quad)
        seen = shades[grid_for(self._cells, _PER_CELL).sample(grey, homography)[1:-1, 1:-1]]
        seen -= seen.sum() / seen.size
        turned = np.array([seen, seen.T[::-1], seen[::-1, ::-1], seen.T[:, ::-1]]).reshape(4, -1)
        likeness = _templates(self._dictionary) @ turned.T
        least = _LEAST_LIKENESS * math.sqrt(turned[0] @ turned[0]) + 1e-3
        guesses: list[Guess] = []
        while len(guesses) < 2 and (best := likeness.max()) >= least:
            blur, marker_id, turns = map(int, np.unravel_index(likeness.argmax(), likeness.shape))
            likeness[:, marker_id, turns], least = 0, max(least, 0.92 * best)
            turned_back = homography @ _TURNS[turns]
            guesses.append(Guess(marker_id, turned_back, _BLURS_CELLS[blur] / self._cells, expected=False))
        return guesses


def _overlap(mark: Mark, centre: list[float]) -> bool:
    return math.dist(mark.centre, centre) < 0.4 * mark.side_px


def _homography(corners: Floats) -> Floats:
    return np.asarray(cv2.getPerspectiveTransform(_SQUARE, corners.astype("f4")), float)


def _halved(grey: Grey) -> Grey:
    height, width = grey.shape[0] // 2, grey.shape[1] // 2
    even = grey[: 2 * height, : 2 * width]
    return np.asarray(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA), np.uint8)


@cache
def _templates(dictionary: str) -> Floats:
    """Every pattern at each blur, ready to correlate: blurs by ids by samples."""
    codes = patterns(dictionary)
    cells = codes.shape[-1]
    profiles = grid_for(cells, _PER_CELL).profiles(np.divide(_BLURS_CELLS, cells))[0, :, 1:-1]
    drawn = np.array([(rows @ with_margin(codes) @ rows.T).reshape(len(codes), -1) for rows in profiles])
    drawn -= drawn.mean(axis=-1, keepdims=True)
    templates: Floats = drawn / np.linalg.norm(drawn, axis=-1, keepdims=True)
    return templates

"""Which ninths of the mat the survey sheet has visited."""

import math
from typing import NamedTuple

import numpy as np

from engine.display.shapes import Shape
from engine.table import Mat
from engine.text import Message, say
from vision import sheet
from vision.arrays import Floats

_APART_MM = 60.0
_MOST_IN_A_PART = 2  # more would slow the survey and tell it little


class Part(NamedTuple):
    name: Message
    shape: Shape


class Coverage:
    def __init__(self, mat: Mat) -> None:
        # The first three span the mat, and are all that a remembered lens needs.
        self._names = {
            (0, 0): say("survey-south-west"),
            (2, 2): say("survey-north-east"),
            (1, 1): say("survey-middle"),
            (0, 2): say("survey-north-west"),
            (2, 0): say("survey-south-east"),
            (1, 0): say("survey-south"),
            (2, 1): say("survey-east"),
            (1, 2): say("survey-north"),
            (0, 1): say("survey-west"),
        }
        self._size_mm = np.array([mat.width_mm, mat.height_mm]) / 3
        self.middles = (np.array(list(self._names)) + 0.5) * self._size_mm
        self._visited: set[tuple[int, int]] = set()
        self._sheets: list[Floats] = []

    def is_new(self, centres_mm: Floats) -> bool:
        """Whether a sheet with markers at these places would add anything."""
        middle = centres_mm.mean(axis=0)
        alike = sum(self._part_of(other) == self._part_of(middle) for other in self._sheets)
        apart = all(math.dist(middle, other) > _APART_MM for other in self._sheets)
        return not self._parts_under(centres_mm) <= self._visited or (apart and alike < _MOST_IN_A_PART)

    def add(self, centres_mm: Floats) -> None:
        self._sheets.append(centres_mm.mean(axis=0))
        self._visited |= self._parts_under(centres_mm)

    def wanted(self, total: int = 9) -> list[Part]:
        """The parts to visit next, so as to have visited this many."""
        unvisited = [key for key in self._names if key not in self._visited]
        return [self._part(key) for key in unvisited[: max(0, total - len(self._visited))]]

    def _parts_under(self, centres_mm: Floats) -> set[tuple[int, int]]:
        """On a small mat, one sheet covers several."""
        nearest_mm = np.linalg.norm(self.middles[:, None] - centres_mm, axis=-1).min(axis=1)
        covered = {key for key, mm in zip(self._names, nearest_mm, strict=True) if mm < 2 * sheet.MARKER_MM}
        return covered | {self._part_of(centres_mm.mean(axis=0))}

    def _part_of(self, point: Floats) -> tuple[int, int]:
        column, row = np.clip(point // self._size_mm, 0, 2)
        return int(column), int(row)

    def _part(self, key: tuple[int, int]) -> Part:
        corners = (np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) + key) * self._size_mm
        return Part(self._names[key], Shape(kind="polygon", role="guide", points=corners.tolist()))

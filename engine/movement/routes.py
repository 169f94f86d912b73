"""Families of paths, held as ranges of heading and length for each leg, many at a time."""

import math
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.movement.waters import Floats

_MOST_TURNS = 20
_MOST_PLANS = 600


@dataclass(frozen=True)
class Passage:
    """What a path must do. Angles are in radians."""

    start: complex
    end: complex
    heading: float
    turn: float
    """From the first heading to the last, the short way."""
    slack_mm: float
    start_slack: float
    end_slack: float
    least_mm: float
    most_mm: float
    run_mm: float
    largest_turn: float
    free_turns: int

    @property
    def way(self) -> complex:
        return self.end - self.start


class Routes(NamedTuple):
    """A row is a family and a column a leg. Rows with fewer legs end in legs of no length and no swing."""

    run: Floats
    """The least length that the rules give each leg."""
    swing: Floats
    """The largest turn into each leg."""
    goal: Floats
    """The last heading, counting whole circles."""
    left: Floats
    right: Floats
    shortest: Floats
    longest: Floats
    rank: Floats
    """How far from legal the last path tried from it was."""

    @property
    def size(self) -> int:
        return len(self.goal)

    @property
    def live(self) -> NDArray[np.bool_]:
        return self.swing > 0

    def take(self, rows: NDArray[Any]) -> "Routes":
        return Routes(*(field[rows] for field in self))

    def plus(self, other: "Routes") -> "Routes":
        return Routes(*(np.concatenate(pair) for pair in zip(self, other, strict=True)))

    def tightened(self, least_mm: float, most_mm: float) -> "Routes":
        """Narrow each range by what the other legs allow, and drop the families that are left empty."""
        swung = self.swing.cumsum(axis=1)
        left, right = -_chained(-self.left, swung), _chained(self.right, swung)
        spare = most_mm - self.shortest.sum(axis=1, keepdims=True)
        longest = np.minimum(self.longest, self.shortest + spare)
        shortest = np.maximum(self.shortest, longest + least_mm - longest.sum(axis=1, keepdims=True))
        kept = ((left <= right + 1e-9) & (shortest <= longest + 1e-9)).all(axis=1)
        return self._replace(left=left, right=right, shortest=shortest, longest=longest).take(kept)

    def halved(self, length_weight: float) -> "Routes":
        """Cut each family in two, across the range that moves its paths the most."""
        levers = (self.shortest + self.longest) / 2
        spread = np.hstack(
            [(self.right - self.left) * levers, (self.longest - self.shortest) * length_weight]
        )
        low, high = np.hstack([self.left, self.shortest]), np.hstack([self.right, self.longest])
        cut = np.arange(spread.shape[1]) == spread.argmax(axis=1)[:, None]
        left, shortest = np.hsplit(np.where(cut, (low + high) / 2, low), 2)
        right, longest = np.hsplit(np.where(cut, (low + high) / 2, high), 2)
        return self._replace(right=right, longest=longest).plus(self._replace(left=left, shortest=shortest))


def every_route(passage: Passage) -> tuple[Routes, bool]:
    """A family for each number of turns, place of the free ones and way round; and whether that is all."""
    plans, complete = _plans(passage)
    legs = max((len(runs) for runs, _ in plans), default=0) + 1
    run = np.array([(*runs, *[0.0] * (legs - len(runs))) for runs, _ in plans]).reshape(-1, legs)
    goal = passage.heading + np.array([turn for _, turn in plans], dtype=float)
    live = (np.arange(legs) <= np.array([len(runs) for runs, _ in plans])[:, None]).astype(float)
    swing = live * passage.largest_turn
    swing[:, 0] = passage.start_slack
    left, right = passage.heading - swing.cumsum(axis=1), passage.heading + swing.cumsum(axis=1)
    left[:, -1] = np.maximum(left[:, -1], goal - passage.end_slack)
    right[:, -1] = np.minimum(right[:, -1], goal + passage.end_slack)
    routes = Routes(run, swing, goal, left, right, run, live * passage.most_mm, run.sum(axis=1) / 100)
    return routes.tightened(passage.least_mm, passage.most_mm), complete


def _plans(passage: Passage) -> tuple[list[tuple[tuple[float, ...], float]], bool]:
    """The run due before each turn, and the whole angle turned."""
    plans: list[tuple[tuple[float, ...], float]] = []
    earned = int((passage.most_mm + 1e-6) // passage.run_mm) if passage.largest_turn else 0
    for turns in range(passage.free_turns, passage.free_turns + earned + 1):
        if turns > _MOST_TURNS:
            return plans, False
        swing = turns * passage.largest_turn + passage.start_slack + passage.end_slack
        circles = range(
            math.ceil((-swing - passage.turn) / math.tau), int((swing - passage.turn) // math.tau) + 1
        )
        for free in combinations(range(turns), passage.free_turns):
            runs = tuple(0.0 if turn in free else passage.run_mm - 1e-6 for turn in range(turns))
            plans += [(runs, passage.turn + math.tau * circle) for circle in circles]
            if len(plans) > _MOST_PLANS:
                return plans, False
    return plans, True


def _chained(most: Floats, swung: Floats) -> Floats:
    """No heading can exceed another leg's by more than the turns between them."""
    ahead = np.minimum.accumulate(most - swung, axis=1) + swung
    behind = np.minimum.accumulate((most + swung)[:, ::-1], axis=1)[:, ::-1] - swung
    return np.minimum(ahead, behind)

"""The moves that an allowance gives and that a person can be told: whole steps and compass points."""

import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.core.computer.captain import HAND, Course, Leg
from engine.core.computer.sailing.hulls import Poses
from engine.movement import Allowance
from engine.movement.waters import Floats, Places
from engine.table.pose import Pose
from engine.text import Length, say

POINT_DEG = 11.25
MOST_LEGS = 4
_MOST_COURSES = 640
_MOST_RUNS = 14
"""A longer allowance is tried in strides of several steps."""
_TURN_STEPS = 3.0
"""In choosing courses that differ, a radian of heading counts as so many strides of place."""


class Courses(NamedTuple):
    """A row is a course from the origin, heading north, and a column a leg. Spare legs are empty."""

    runs_mm: Floats
    turns_deg: Floats
    corners: Places
    """Where each leg begins, and then where the last ends."""
    facings: Places
    """On each leg, and then at the end."""
    slides: bool = False
    """The first turn is only the way that the piece slides."""

    @classmethod
    def of(cls, runs_mm: Floats, turns_deg: Floats, slides: bool = False) -> "Courses":
        ways = np.exp(1j * np.radians(np.pad(turns_deg.cumsum(axis=1), ((0, 0), (1, 0)))))
        corners = np.pad((runs_mm * ways[:, :-1]).cumsum(axis=1), ((0, 0), (1, 0)))
        if slides:
            ways = np.stack([ways[:, 0], ways[:, 0], ways[:, 2] / ways[:, 1]], axis=1)
        return cls(runs_mm, turns_deg, corners, ways, slides)

    def take(self, rows: Any) -> "Courses":
        return Courses(
            self.runs_mm[rows], self.turns_deg[rows], self.corners[rows], self.facings[rows], self.slides
        )

    @property
    def size(self) -> int:
        return len(self.runs_mm)

    @property
    def ends(self) -> Poses:
        return Poses(self.corners[:, -1], self.facings[:, -1])

    @property
    def words(self) -> NDArray[np.int_]:
        """How many runs and turns each takes to say."""
        return np.asarray((self.runs_mm > 0).sum(axis=1) + (self.turns_deg != 0).sum(axis=1))

    def course(self, row: int, piece: str, start: Pose) -> Course:
        pose = Poses.of(start).then(self.ends.take([row])).pose(0)
        runs, turns = self.runs_mm[row].tolist(), self.turns_deg[row].tolist()
        if self.slides:
            way, points = round(turns[0] / 45) % 8, round(turns[1] / POINT_DEG)
            words = say("sailing-slide", length=Length(mm=runs[1]), way=way)
            if points:
                side = "port" if points < 0 else "starboard"
                words = say("sailing-then-turn", slide=words, side=side, points=abs(points))
            return Course(piece, pose, words=words) if runs[1] else Course(piece, pose)
        legs: list[Leg] = []
        for run, turn in zip(runs, turns, strict=True):
            if legs and not run:
                legs[-1] = Leg(legs[-1].run_mm, legs[-1].turn_deg + turn)
            elif run or turn:
                legs.append(Leg(run, turn))
        return Course(piece, pose, tuple(legs))


def courses_for(
    allowance: Allowance,
    step_mm: float,
    count: int,
    most_turns: int = MOST_LEGS,
    point_deg: float = POINT_DEG,
) -> Courses:
    """At most `count`, as unlike each other as can be. Staying put is the first, if that is allowed.

    Runs are in halves of `step_mm`. Where the rules forgive less than a hand's error, they keep that in hand.
    """
    spare_mm = max(HAND[0] - allowance.tolerance_mm, 0.0)
    spare_deg = max(HAND[1] - allowance.tolerance_deg, 0.0)
    half = step_mm / 2
    most = math.floor(max(allowance.most_mm - spare_mm, 0) / half + 1e-6)
    least = min(math.ceil((allowance.least_mm + spare_mm) / half - 1e-6), most) if allowance.least_mm else 0
    run = math.ceil((allowance.run_mm + spare_mm) / half - 1e-6) if allowance.run_mm else 0
    if least and spare_deg:  # A hand that is out would seem to have turned too soon.
        least = min(max(least, run), most)
    points = math.floor(max(allowance.turn_deg - spare_deg, 0) / point_deg + 1e-6)
    every = _every(
        half, most, least, run, points, allowance.free_turns, allowance.slide, most_turns, point_deg
    )
    return every.take(slice(count))


@lru_cache(maxsize=128)
def _every(
    half_mm: float,
    most: int,
    least: int,
    run: int,
    points: int,
    free: int,
    slides: bool,
    most_turns: int,
    point_deg: float,
) -> Courses:
    """Lengths are in half steps, and turns in points."""
    stride = 2 * max(math.ceil(most / 2 / _MOST_RUNS), 1)
    lengths = sorted({*range(0, most, stride), least, most, min(run, most)})
    turns = sorted({0, points, -points, (points + 1) // 2, -((points + 1) // 2)}, key=abs)
    if slides:
        runs, swings = _single([n for n in lengths if n], range(-12, 17, 4), turns)
    elif run:
        runs, swings = _by_runs(lengths, turns, run, free, most_turns, stride, point_deg)
    else:
        runs, swings = _single([n for n in lengths if n], range(-15, 17), (0, 4, -4, 8, -8))
    runs, swings = (np.pad(legs, ((1, 0), (0, 0))) for legs in (runs, swings))
    allowed = runs.sum(axis=1) >= least
    courses = Courses.of(runs[allowed] * half_mm, swings[allowed] * point_deg, slides)
    return _unlike(courses.take(courses.words.argsort(kind="stable")), stride * half_mm)


def _single(lengths: Any, ways: Any, turns: Any) -> tuple[Floats, Floats]:
    """A turn, a run and a turn."""
    rows = np.array([(0, n, way, turn) for n in lengths for way in ways for turn in turns], dtype=float)
    runs, swings = np.hsplit(rows.reshape(-1, 4), 2)
    return runs, swings


def _by_runs(
    lengths: list[int], turns: list[int], run: int, free: int, most_turns: int, stride: int, point_deg: float
) -> tuple[Floats, Floats]:
    """Leg after leg. Of the ways to one place and heading, only the shortest goes on."""
    options = np.array([(n, turn) for n in lengths for turn in turns if n or turn], dtype=float).reshape(
        -1, 2
    )
    runs = swings = np.zeros((1, MOST_LEGS))
    found_runs, found_swings = [], []
    for leg in range(MOST_LEGS):
        rows, picks = np.nonzero(runs.sum(axis=1)[:, None] + options[:, 0] <= lengths[-1])
        runs, swings = runs[rows], swings[rows]
        runs[:, leg], swings[:, leg] = options[picks].T
        early, turned = ((runs < run) & (swings != 0)).sum(axis=1), (swings != 0).sum(axis=1)
        allowed = (early <= free) & (turned - early <= most_turns)
        runs, swings, early = runs[allowed], swings[allowed], early[allowed]
        order = np.lexsort((runs.sum(axis=1), early))
        ends = Courses.of(runs[order], swings[order] * point_deg).ends
        # Courses multiply with each leg, so the later ones are told apart more coarsely.
        kept = order[_first_in_each_cell(ends, stride * max(leg, 0.5), swings[order, leg] != 0)]
        found_runs.append(runs[kept])
        found_swings.append(swings[kept])
        going_on = kept[swings[kept, leg] != 0]
        runs, swings = runs[going_on], swings[going_on]
    return np.concatenate(found_runs), np.concatenate(found_swings)


def _first_in_each_cell(ends: Poses, cell: float, kind: NDArray[np.bool_]) -> NDArray[np.int_]:
    north, east = np.rint(ends.at.real / cell), np.rint(ends.at.imag / cell)
    points = np.rint(np.angle(ends.facing, deg=True) / POINT_DEG) % 32
    return np.sort(np.unique(((north * 4096 + east) * 32 + points) * 2 + kind, return_index=True)[1])


def _unlike(courses: Courses, stride_mm: float) -> Courses:
    """Each is the farthest from all before it, so that any first few cover the whole reach."""
    at, facing = courses.ends
    # Whole numbers, so that every machine breaks a tie alike, for the course that is quicker to say.
    axes = (at.real / stride_mm, at.imag / stride_mm, facing.real * _TURN_STEPS, facing.imag * _TURN_STEPS)
    points = np.rint(np.array(axes) * 4 + 1e-6)
    squares, apart, chosen = (points**2).sum(axis=0), np.full(courses.size, np.inf), [0]
    while len(chosen) < _MOST_COURSES:
        last = chosen[-1]
        np.minimum(apart, squares + squares[last] - 2 * points[:, last] @ points, out=apart)
        if apart[farthest := int(apart.argmax())] < 4:
            break
        chosen.append(farthest)
    return courses.take(chosen)

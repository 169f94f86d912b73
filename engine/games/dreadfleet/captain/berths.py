"""The places where a piece could end its move: in clear water, on treasure, or against an enemy."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.base.units import PACE_MM
from engine.core.computer.captain import Course
from engine.core.computer.sailing.courses import MOST_LEGS, Courses, courses_for
from engine.core.computer.sailing.hulls import Poses
from engine.core.computer.sailing.room import Obstacles, margin_mm, run_up_to
from engine.games.dreadfleet.captain.field import Field
from engine.games.dreadfleet.moves import scene_before
from engine.games.dreadfleet.state import Activation
from engine.movement import Allowance
from engine.movement.waters import Floats, spot

_IN_PASSING_MM = 2.0
_TIGHT_MM = 4.0
"""Nearer than this is never chosen."""
_FARTHEST_EXTRA_MM = 12 * PACE_MM
_WAYS_ABOARD = 2


class Berths(NamedTuple):
    courses: Courses
    boardings: tuple[Course, ...]
    """They follow `courses` in the rows."""
    ends: Poses
    is_tight: Floats
    """1 where a hand's error could leave it touching something."""
    words: Floats


class Roads:
    """The water around one piece."""

    def __init__(self, field: Field, active: Activation) -> None:
        self._field, self._name, self.start = field, active.piece, active.start
        self.scene = scene_before(field.situation, active)
        self.hull = field.vessels[active.piece].base
        self.margin_mm = margin_mm(self.hull, self.scene.rules.contact_mm)

    def berths(self, allowance: Allowance, count: int, boards: list[str]) -> Berths:
        near, hull, start = self.near, self.hull, Poses.of(self.start)
        courses = self._with_errands(courses_of(self._field, self._name, allowance, count), allowance)
        ends = start.then(courses.ends)
        at_rest, stays = near.at_rest_mm(hull, ends), courses.words == 0
        passing = near.on_the_way_mm(hull, start, courses)
        # It may draw away from what it already lies against.
        is_blocked = passing < np.minimum(near.gaps_mm(hull, start) - 1, _IN_PASSING_MM)
        is_blocked[:, 1:] &= not allowance.flies
        least_mm = np.where(stays, np.inf, at_rest.min(axis=1))
        rows = np.flatnonzero(~is_blocked.any(axis=1) & (least_mm > _TIGHT_MM))
        boardings: list[Course] = []
        for foe in (foe for foe in boards if foe in near.names and not allowance.slide):
            column = near.names.index(foe)
            is_clear = np.delete(~is_blocked & (at_rest > self.margin_mm), column, axis=1).all(axis=1)
            boardings += self._against(
                foe, courses, np.where(is_clear, at_rest[:, column], np.inf), allowance
            )
        aboard = Poses.of(*(course.pose for course in boardings))
        return Berths(
            courses.take(rows),
            tuple(boardings),
            Poses(np.append(ends.at[rows], aboard.at), np.append(ends.facing[rows], aboard.facing)),
            np.append(least_mm[rows] < self.margin_mm, np.zeros(len(boardings))),
            np.append(courses.words[rows], [2.0 * len(course.legs) for course in boardings]),
        )

    def course(self, berths: Berths, row: int) -> Course:
        if row >= berths.courses.size:
            return berths.boardings[row - berths.courses.size]
        return berths.courses.course(row, self._name, self.start)

    @cached_property
    def near(self) -> Obstacles:
        return Obstacles.around(
            self.scene, self._name, self._field.stakes.speed_mm(self._name) + _FARTHEST_EXTRA_MM
        )

    def _against(self, foe: str, courses: Courses, gaps_mm: Floats, allowance: Allowance) -> list[Course]:
        """Those that end nearest to touching, cut or drawn out to touch."""
        last = courses.runs_mm.shape[1] - 1 - (courses.runs_mm[:, ::-1] > 0).argmax(axis=1)
        ends_straight = courses.turns_deg[np.arange(courses.size), last] == 0
        spare_mm = allowance.most_mm - courses.runs_mm.sum(axis=1)
        misses = np.abs(gaps_mm) + 3 * courses.words
        could = np.flatnonzero(
            ends_straight & (courses.words > 0) & (gaps_mm < np.minimum(spare_mm, PACE_MM))
        )
        found = (
            run_up_to(self.scene, courses.course(row, self._name, self.start), foe, float(spare_mm[row]))
            for row in could[misses[could].round(3).argsort(kind="stable")][:_WAYS_ABOARD]
        )
        return [course for course in found if course]

    def _with_errands(self, courses: Courses, allowance: Allowance) -> Courses:
        """A piece that turns at will can also go straight to a token or an enemy."""
        field = self._field
        if allowance.run_mm or allowance.slide or field.state.kind_of(self._name) == "ship":
            return courses
        names = (*field.state.terms.treasure, *field.foes(self._name))
        offsets = [
            spot(self.scene.poses[name]) - spot(self.start) for name in names if name in self.scene.poses
        ]
        half = PACE_MM / 2
        runs = [
            (0, min(round(abs(way) / half), math.floor(allowance.most_mm / half)) * half) for way in offsets
        ]
        turns = [
            (round(math.remainder(np.angle(way, deg=True) - self.start.heading_deg, 360)), 0)
            for way in offsets
        ]
        return Courses.of(
            np.vstack([courses.runs_mm, *runs], dtype=float),
            np.vstack([courses.turns_deg, *turns], dtype=float),
        )


def courses_of(field: Field, name: str, allowance: Allowance, count: int) -> Courses:
    """Those that the house rules allow too."""
    rules = field.state.rules
    if not allowance.most_mm:
        return Courses.of(np.zeros((1, 2)), np.zeros((1, 2)))
    courses = courses_for(allowance, PACE_MM, count, MOST_LEGS if rules.repeated_turns else 1)
    if allowance.run_mm or allowance.slide:
        return courses
    if field.state.kind_of(name) != "ship":  # Its heading is of no account.
        courses = Courses.of(courses.runs_mm, courses.turns_deg * (1, 0))
    return courses.take(np.abs(np.angle(courses.ends.facing, deg=True)) <= rules.nimble_turn_deg + 1e-6)

"""The courses that a ship may steer in one move: by an allowance, in steps or along templates."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.core.computer.captain import HAND, Course, Leg
from engine.core.computer.sailing.courses import POINT_DEG, Courses, courses_for
from engine.core.computer.sailing.hulls import Poses
from engine.core.situation import Situation
from engine.games.rule_set.captain.bearings import Stations
from engine.games.rule_set.doubts import read
from engine.games.rule_set.moves import Limits, limits_of, rest_of
from engine.games.rule_set.state import Activation, State, Way
from engine.movement import Allowance, templates
from engine.table.pose import Pose

_STEADIEST_HAND = (1.5, 1.0)
_LEAST_STRIDE_MM = 10.0
_WIDE_TURN_DEG = 60.0
_GOLDEN = 0.618034
_STAYING = Courses.of(np.zeros((1, 1)), np.zeros((1, 1)))


class Ways(NamedTuple):
    courses: Courses
    limits: Limits
    start: Pose
    so_far: Way

    @property
    def ends(self) -> Stations:
        runs = self.courses.runs_mm
        steps = (runs > 0).sum(axis=1) * float(self.limits.stepping is not None)
        poses = Poses.of(self.start).then(self.courses.ends)
        return Stations(poses, self.so_far.mm + runs.sum(axis=1), self.so_far.steps + steps)

    def cut_to(self, legs: int) -> "Ways":
        """The first legs of each."""
        runs, turns, corners, facings, _ = self.courses
        cut = Courses(runs[:, :legs], turns[:, :legs], corners[:, : legs + 1], facings[:, : legs + 1])
        return self._replace(courses=cut)

    def course(self, row: int, piece: str, situation: Situation) -> Course:
        within, plans = hand_for(self.limits.allowance), [*(self.limits.plans or {}).values()]
        if plans:
            plan = plans[row]
            pose = templates.course_end(situation.accepted_scene, piece, plan.course, self.limits.allowance)
            return Course(piece, pose, words=plan.label, within=within)
        course = self.courses.course(row, piece, self.start)
        return replace(course, legs=_joined(course.legs), within=within)


def ways_of(state: State, situation: Situation, active: Activation, count: int) -> Ways:
    """About `count` of them. Where the point of sail is too close to call, those of the slower reading."""
    readings = read(lambda ask: limits_of(state, situation, active, ask), lambda limits: limits.allowance)
    limits = min(readings.rulings, key=lambda limits: limits.allowance.most_mm)
    if limits.plans is not None:
        courses = _along(tuple(plan.course for plan in limits.plans.values()))
    elif steps := rest_of(limits, active):
        courses = _in_steps(steps.step_mm, steps.least, steps.most, steps.each.turn_deg, count)
    elif active.so_far:
        courses = _STAYING
    else:
        courses = _within(limits.allowance, state.rules.unit_mm, count)
    start = situation.accepted[active.piece] if active.so_far else active.start
    return Ways(courses, limits, start, active.so_far or Way())


def hand_for(allowance: Allowance) -> tuple[float, float]:
    """A hand may be as far out as the rule set forgives."""
    forgiven = (allowance.tolerance_mm, allowance.tolerance_deg)
    mm, deg = np.clip(forgiven, _STEADIEST_HAND, HAND).tolist()
    return mm, deg


def _within(allowance: Allowance, unit_mm: float, count: int) -> Courses:
    """Runs are in halves of a round length, and turns are the whole turn or half of it."""
    stride_mm, turn, run_mm = max(unit_mm, _LEAST_STRIDE_MM), allowance.turn_deg, allowance.run_mm
    if math.floor(2 * allowance.most_mm / stride_mm + 1e-6) * stride_mm / 2 < allowance.least_mm:
        stride_mm = allowance.most_mm / math.ceil(allowance.most_mm / stride_mm)
    point_deg = turn / 2 if run_mm and 0 < turn <= _WIDE_TURN_DEG else POINT_DEG
    whole = allowance.but(tolerance_mm=HAND[0], tolerance_deg=HAND[1])
    courses = courses_for(whole, stride_mm, count, point_deg=point_deg)
    return courses if courses.size else _STAYING


@lru_cache(maxsize=64)
def _in_steps(step_mm: float, least: int, most: int, turn_deg: float, count: int) -> Courses:
    """Past three steps, the helm is held for each half of the way. Any first few are a fair sample."""
    rows: list[list[float]] = []
    for helms in ((0, -1, 1, -0.5, 0.5), (0, -1, 1), (-1, 1)):
        rows = []
        for steps in range(least, most + 1):
            for first, second, last in product(helms, repeat=3):
                turns = [first] * (steps // 2) + [second] * ((steps - 1) // 2) + [last]
                rows.append([steps, *turns[:steps], *[0] * (max(most, 1) - steps)])
        rows = [list(row) for row in dict.fromkeys(map(tuple, rows))]
        if len(rows) <= count or (len(helms) == 3 and len(rows) <= 3 * count):
            break
    mixed = (np.arange(len(rows)) * _GOLDEN % 1).argsort(kind="stable")
    steps_of, helm = np.hsplit(np.array(rows, dtype=float)[mixed], [1])
    return Courses.of(np.where(np.arange(helm.shape[1]) < steps_of, step_mm, 0.0), helm * turn_deg)


@lru_cache(maxsize=64)
def _along(courses: tuple[templates.Course, ...]) -> Courses:
    """A curve is taken as its chord, which ends at the same place."""
    runs, turns = [], []
    for length_mm, turn_deg, lead_mm, then_deg in courses:
        runs.append((lead_mm, length_mm * np.sinc(turn_deg / 360), lead_mm))
        turns.append((turn_deg / 2, turn_deg / 2, then_deg))
    return Courses.of(np.array(runs), np.array(turns)) if courses else _STAYING


def _joined(legs: Iterable[Leg]) -> tuple[Leg, ...]:
    """Two runs with no turn between them are said as one."""
    joined: list[Leg] = []
    for leg in legs:
        before = joined.pop().run_mm if joined and not joined[-1].turn_deg else 0.0
        joined.append(Leg(before + leg.run_mm, leg.turn_deg))
    return tuple(joined)

"""Sets a value on each course of one ship: her shot, the enemy's answer, her next turn and her risks."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.core.computer.captain import HAND
from engine.core.computer.sailing.hulls import Poses
from engine.core.computer.strength import Strength
from engine.core.situation import Situation
from engine.games.rule_set.captain import hazards
from engine.games.rule_set.captain.bearings import Stations
from engine.games.rule_set.captain.guns import Guns
from engine.games.rule_set.captain.stakes import caution_of, turns_left
from engine.games.rule_set.captain.ways import Ways, ways_of
from engine.games.rule_set.moves import activation_of
from engine.games.rule_set.state import Activation, State
from engine.games.rule_set.steps.order import Go
from engine.movement.waters import Floats


class Budget(NamedTuple):
    courses: int
    enemies: int
    """The nearest so many are minded."""
    replies: int
    """Courses tried for each of them. With one she holds her course. With none she is only a target."""
    followed: int
    """The best so many courses are followed into the next turn."""


BUDGETS: dict[Strength, Budget] = {
    "easy": Budget(courses=10, enemies=1, replies=0, followed=0),
    "fair": Budget(courses=24, enemies=2, replies=1, followed=0),
    "hard": Budget(courses=160, enemies=4, replies=14, followed=10),
}
JUDGED = 6
"""So many of its best courses are put to the judge before it falls back on the least move."""
_HELM_COURSES, _NEXT_COURSES, _FEWEST_REPLIES, _NEXT_REPLIES = 40, 20, 10, 8
_NEXT_TURN = 0.6
_FOR_A_METRE_OFF = 0.25
_CLOSE_SHARE = 0.35
"""Of its longest range: it is drawn towards the enemy until it is this near."""
_FOR_A_WORD = 0.001
_FOR_A_HALT = 0.004
_CUNNING = 3.0
"""An enemy's best reply is taken to be e to this power times as likely as her worst."""
_SURE_SHARE = 0.75
_SHAKES = Poses(
    HAND[0] * np.array([0, *[1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j] * 2]),
    np.exp(1j * np.radians(HAND[1] * np.array([0, *[1] * 4, *[-1] * 4]))),
)
"""The place itself, and the corners of all that a hand may make of it."""


class Foe(NamedTuple):
    name: str
    now: Stations
    """Where she may be when this move's shot is fired."""
    later: Stations
    """Where she may be when she next fires."""
    moves_first: bool = False


class Weighing:
    """Every array has a row for each course of `ways`."""

    def __init__(self, state: State, situation: Situation, piece: str, budget: Budget) -> None:
        self.state, self.situation, self.piece, self._budget = state, situation, piece, budget
        self.guns, self._active = Guns(state, situation), activation_of(state, situation, piece)
        self.ways = ways_of(state, situation, self._active, budget.courses)
        self.ends, self._hull = self.ways.ends, self.guns.ship(piece).vessel.base
        self._caution = caution_of(state, state.side_of(piece)) * bool(budget.replies)
        self._to_move = _still_to_move(state)
        self._here = Poses.of(situation.accepted[piece])
        nearest = sorted(state.enemies(piece), key=lambda name: self._apart_mm(name, self._here)[0])
        self.foes = [self._foe(name) for name in nearest[: budget.enemies]]

    def ranked(self) -> list[int]:
        """The best first."""
        values = self.shots.max(axis=0) - self._caution * self.threats.sum(axis=0) - self.risks - self.cramp
        values -= _FOR_A_WORD * self.ways.courses.words
        poses = self.ends.poses
        ahead = Poses(poses.at + poses.facing * self.ends.moved_mm.max() / 2, poses.facing)
        order = _best_first(values - self._off(ahead))
        if (few := order[: self._budget.followed]) and turns_left(self.state) and self.foes:
            onward = values[few] + _NEXT_TURN * self._next_turn(few)
            order[: len(few)] = [few[place] for place in _best_first(onward)]
        return order

    def ways_to_fire(self, row: int) -> Ways:
        """Cut short where she does better to fire on the way."""
        return self._halts[int(self.shots[:, row].round(6).argmax())]

    def worths_at(self, stations: Stations, guns: Guns) -> list[float]:
        """Of all that would bear on each foe from one station."""
        shots = (guns.worth(self.piece, stations, foe.name, foe.now, self._active.fired) for foe in self.foes)
        return [float(shot.sum(axis=0).mean()) for shot in shots]

    @cached_property
    def shots(self) -> Floats:
        """By the place that she fires from, of which the first is the end of the move."""
        shots = np.array([self._shot(ways.ends) for ways in self._halts])
        shots[1:] -= _FOR_A_HALT
        return shots

    @cached_property
    def threats(self) -> Floats:
        """By foe."""
        rows = [(self._under_fire[foe.name] * self._chances(foe)).sum(axis=1) for foe in self.foes]
        return np.array(rows).reshape(len(self.foes), self.ends.size)

    @cached_property
    def risks(self) -> Floats:
        state, situation, piece, ends = self.state, self.situation, self.piece, self.ends.poses
        friends = [name for name in state.afloat(state.side_of(piece)) if name != piece]
        gone = state.enemies(piece) if state.plotting else []
        risks = hazards.on_the_course(state, situation, piece, self._hull, self.ways, gone)
        run_mm = float(self._helm.courses.runs_mm[:, 0].min())
        for name in friends:
            hull, pose = self.guns.ship(name).vessel.base, Poses.of(situation.accepted[name])
            if state.ships[name].plot:
                pose = self._ways_of(name, 1, state.but(plotting=())).ends.poses.take([0])
                risks += hazards.meeting(self._hull, ends, hull, pose, situation.rules.contact_mm)
            if not self.ways.limits.allowance.flies:
                risks += hazards.in_a_friends_way(self._hull, ends, hull, pose, run_mm)
        return risks

    @cached_property
    def cramp(self) -> Floats:
        """For want of room to turn in."""
        state, poses, helm = self.state, self.ends.poses, self._helm.courses
        return hazards.afterwards(
            state, self.situation, self.piece, self._hull, poses, helm, turns_left(state)
        )

    @cached_property
    def _helm(self) -> Ways:
        """What she can do in any move: with no plot, and from where this one began."""
        state, active = self.state.with_ship(self.piece, plot=None), self._active.but(so_far=None)
        return ways_of(state, self.situation, active, _HELM_COURSES)

    @cached_property
    def _halts(self) -> list[Ways]:
        stepping = self.ways.limits.stepping if self.state.phase_rules.fire_while_moving else None
        legs = self.ways.courses.runs_mm.shape[1] if stepping and self._budget.replies else 0
        return [self.ways, *(self.ways.cut_to(count) for count in range(1, legs))]

    @cached_property
    def _under_fire(self) -> dict[str, Floats]:
        """By her course and the foe's."""
        worth = self.guns.worth
        return {f.name: worth(f.name, f.later, self.piece, self.ends).sum(axis=0).T for f in self.foes}

    def _chances(self, foe: Foe) -> Floats:
        """Of each reply. One that is plotted in secret cannot depend on the course that it meets."""
        gains = self._under_fire[foe.name]
        if self.state.plotting or self.state.rules.move.by == "template":
            gains = np.broadcast_to(gains.mean(axis=0), gains.shape)
        weights = np.exp(_CUNNING * gains / (gains.max(axis=1, keepdims=True) + 1e-9))
        return np.asarray(weights / weights.sum(axis=1, keepdims=True))

    def _shot(self, stations: Stations) -> Floats:
        """Each gun takes its best target. It counts mostly on what it keeps with a hand's error."""
        rows = np.repeat(np.arange(stations.size), len(_SHAKES.at))
        at, facing = stations.poses.column.then(_SHAKES)
        shaken = stations.take(rows)._replace(poses=Poses(at.ravel(), facing.ravel()))
        best = np.zeros((1, stations.size))
        for foe in self.foes:
            if foe.now.size == 1:
                worths = self.guns.worth(self.piece, shaken, foe.name, foe.now, self._active.fired)
                worths = worths.reshape(len(worths), stations.size, -1)
                worth = _SURE_SHARE * worths.min(axis=-1) + (1 - _SURE_SHARE) * worths.mean(axis=-1)
            else:
                worths = self.guns.worth(self.piece, stations, foe.name, foe.now)
                worth = (worths * self._chances(foe)).sum(axis=-1)
            best = np.maximum(best, worth)
        return np.asarray(best.sum(axis=0))

    def _next_turn(self, rows: list[int]) -> Floats:
        """The best that she could do from each. Her limits there bring in the wind and her speed."""
        state, ends, each = self.state, self.ends, []
        for row in rows:
            speed = ends.steps[row] if self.ways.limits.stepping else ends.moved_mm[row] / state.rules.unit_mm
            then = state.with_ship(self.piece, speed=float(speed), plot=None)
            active = Activation(piece=self.piece, start=ends.poses.pose(row), rolled=self._active.rolled)
            each.append(ways_of(then, self.situation, active, _NEXT_COURSES).ends.take(slice(_NEXT_COURSES)))
        onward = _together(each)
        shots, values = np.zeros((1, onward.size)), -self._off(onward.poses)
        for foe in self.foes:
            later = foe.later.take(slice(_NEXT_REPLIES))
            later = later if self.state.phase_rules.fires else self._carried_on(later)
            shots = np.maximum(shots, self.guns.worth(self.piece, onward, foe.name, later).mean(axis=-1))
            answers = self.guns.worth(foe.name, later, self.piece, onward)
            values -= self._caution * answers.sum(axis=0).mean(axis=0)
        firsts = np.cumsum([0, *(some.size for some in each[:-1])])
        return np.asarray(np.maximum.reduceat(values + shots.sum(axis=0), firsts))

    def _carried_on(self, stations: Stations) -> Stations:
        """Where all move before any fires, a foe has had one more move by then."""
        at, facing = stations.poses
        return stations._replace(poses=Poses(at + facing * stations.moved_mm * 0.7, facing))

    def _off(self, poses: Poses) -> Floats:
        apart = [self._apart_mm(foe.name, poses) for foe in self.foes] or [np.zeros(poses.at.shape)]
        beyond_mm = np.min(apart, axis=0) - _CLOSE_SHARE * self.guns.reach_mm(self.piece)
        return np.asarray(_FOR_A_METRE_OFF * beyond_mm.clip(min=0) / 1000)

    def _apart_mm(self, name: str, poses: Poses) -> Floats:
        return np.abs(poses.at - Poses.of(self.situation.accepted[name]).at)

    def _foe(self, name: str) -> Foe:
        way, pose = self.state.ships[name].way, Poses.of(self.situation.accepted[name])
        still = Stations(pose, np.array([way.mm]), np.array([float(way.steps)]))
        fires_at_once = self.state.phase_rules.fires
        if not self._budget.replies or not (fires_at_once or name in self._to_move):
            return Foe(name, still, still)
        ways = self._ways_of(name, max(self._budget.replies, _FEWEST_REPLIES), self.state)
        moved = ways.ends
        if self._budget.replies == 1:
            moved = moved.take([np.lexsort((-moved.moved_mm, np.abs(ways.courses.turns_deg).sum(axis=1)))[0]])
        moved = moved.take(slice(self._budget.replies))
        return Foe(name, still, moved) if fires_at_once else Foe(name, moved, moved, moves_first=True)

    def _ways_of(self, name: str, count: int, state: State) -> Ways:
        active = Activation(piece=name, start=self.situation.accepted[name], rolled=self._active.rolled)
        return ways_of(state, self.situation, active, count)


def _still_to_move(state: State) -> set[str]:
    if state.plotting:
        return set(state.afloat())
    return {name for step in state.agenda if isinstance(step, Go) for name in step.pieces}


def _together(each: list[Stations]) -> Stations:
    at, facing, moved_mm, steps = map(np.concatenate, zip(*((*s.poses, *s[1:]) for s in each), strict=True))
    return Stations(Poses(at, facing), moved_mm, steps)


def _best_first(values: Floats) -> list[int]:
    """Rounded, so that every machine breaks a tie alike."""
    return [int(row) for row in (-values.round(6)).argsort(kind="stable")]

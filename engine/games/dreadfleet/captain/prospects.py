"""What it is worth to a piece to stand at each of many places, apart from its shot."""

import math
from functools import cached_property

import numpy as np
import shapely

from engine.base.units import PACE_MM
from engine.core.computer.sailing.hulls import Poses, hull_of
from engine.core.computer.sailing.room import Obstacles, gap_mm
from engine.games.dreadfleet.allowances import allowance_of, what_holds
from engine.games.dreadfleet.boarding import Fight
from engine.games.dreadfleet.captain.berths import Roads, courses_of
from engine.games.dreadfleet.captain.field import Field
from engine.games.dreadfleet.captain.stakes import A_TURNS_RUN
from engine.games.dreadfleet.gauge import attitude_of, wind_of
from engine.games.dreadfleet.state import Activation
from engine.games.dreadfleet.values import value
from engine.movement.waters import Floats

CAUTION = 0.6
"""What a card taken weighs against one dealt."""
_IN_ANY_CASE = 0.3
"""The share of a shot that counts though the enemy has as good a one at another piece."""
_NEXT_TURN = 0.5
"""The chance that an enemy which has acted fires again before this piece moves."""
_WARINESS = 0.6
FORESIGHT = 0.35
_ONWARD = 14
_USUAL_WIND = 2.5
_A_PACE_NEARER, _CLOSE_PACES = 0.07, 7
_IN_THE_WAY, _NO_WAY_OUT = 0.8, 3.0
_MAY_MOVE_ON, _A_RUNNERS_WAY = 0.4, 8
_ARRIVAL = 40.0


class Prospects:
    def __init__(self, field: Field, active: Activation, roads: Roads) -> None:
        self._field, self._active, self._name, self._roads = field, active, active.piece, roads
        self._haven = field.stakes.haven(active.piece)

    def threats(self, ends: Poses, holds: list[str | None]) -> dict[str, Floats]:
        """What each enemy could do to it there. One that it `holds` fast fires from where it is."""
        field, threats = self._field, {}
        for foe, (replies, elsewhere, weight) in self._replies.items():
            shots = np.sum(field.shots(foe, replies, self._name, ends.column), axis=0)
            best = np.where([held == foe for held in holds], shots[:, 0], shots.max(axis=1))
            threats[foe] = CAUTION * weight * (best - (1 - _IN_ANY_CASE) * np.minimum(best, elsewhere))
        return threats

    def boarders(self, ends: Poses) -> Floats:
        """The most that an enemy could gain by running into it there."""
        field, name, worst = self._field, self._name, np.zeros(ends.at.shape)
        for foe, (replies, _, weight) in self._replies.items():
            gain = field.stakes.closing(foe, Fight(attackers=(foe,), defenders=(name,)))
            if gain > 0 and replies.at.size > 1:
                reach_mm = field.vessels[foe].base.half_length_mm + self._roads.hull.half_length_mm
                apart_mm = np.abs(replies.at - ends.at[:, None]).min(axis=1)
                worst = np.maximum(worst, weight * gain * np.clip(1.5 - apart_mm / reach_mm, 0, 1))
        return _WARINESS * worst

    def errand(self, ends: Poses) -> Floats:
        """Its part in the scenario's goal, or else its nearness to a fight."""
        field, name = self._field, self._name
        if self._haven:
            gap = shapely.distance(self._inner_haven, shapely.points(ends.at.imag, ends.at.real))
            return np.asarray(
                _ARRIVAL * (gap == 0) - A_TURNS_RUN * gap / max(field.stakes.speed_mm(name), 150)
            )
        if not field.stakes.turns_left:
            return np.zeros(ends.at.shape)
        draws = [
            0.3 * field.stakes.worth(foe)
            - _A_PACE_NEARER * np.maximum(np.abs(at - ends.at) / PACE_MM - near, 0)
            for foe, (at, near) in self._quarries.items()
        ]
        return np.asarray(np.max(draws, axis=0) if draws else np.zeros(ends.at.shape))

    def treasure(self, ends: Poses) -> tuple[Floats, Floats]:
        """What it takes there, and what it draws near to."""
        field, roads, name = self._field, self._roads, self._name
        tokens = [token for token in field.state.terms.treasure if token in roads.scene.poses]
        if field.state.kind_of(name) != "escort" or not tokens:
            return np.zeros(ends.at.shape), np.zeros(ends.at.shape)
        shapes = ((hull_of(roads.scene.outline(t).form), Poses.of(roads.scene.poses[t])) for t in tokens)
        gaps = np.array([gap_mm(roads.hull, ends, *shape) for shape in shapes])
        reached = gaps < -roads.margin_mm
        is_taken = reached & (reached.cumsum(axis=0) == 1)
        moves = np.maximum(np.where(is_taken, np.inf, gaps).min(axis=0), 0) / field.stakes.speed_mm(name)
        nearness = np.where(moves < field.stakes.turns_left, 0.6 ** np.maximum(moves + 0.1, 1), 0)
        return field.stakes.token * is_taken.any(axis=0), field.stakes.token * nearness

    def crowding(self, ends: Poses) -> Floats:
        """It lies in a friend's way, or has anything in its own."""
        field, roads, name = self._field, self._roads, self._name
        crowding = np.zeros(ends.at.shape)
        for friend in (friend for friend in field.state.ships(field.side) if friend != name):
            hull, (at, facing) = field.vessels[friend].base, field.places[friend]
            if self._lane_mm(friend):
                half_mm = self._lane_mm(friend) * (1 if field.stakes.haven(friend) else 0.5)
                lane = hull._replace(spine_mm=hull.spine_mm + half_mm), Poses(at + facing * half_mm, facing)
                weight = _A_RUNNERS_WAY if field.stakes.haven(friend) else 1
                crowding += weight * (gap_mm(roads.hull, ends, *lane) < roads.margin_mm)
        if self._lane_mm(name):
            is_ahead = roads.near.gaps_mm(roads.hull, ends, self._lane_mm(name)) < roads.margin_mm
            lasts = [1 if other in self._lasting.names else _MAY_MOVE_ON for other in roads.near.names]
            crowding += (is_ahead * lasts).max(axis=-1) * (_A_RUNNERS_WAY if self._haven else 1)
        return _IN_THE_WAY * crowding

    def onward(self, ends: Poses) -> Floats:
        """The best that it could do with its next move, in the wind as it would then stand."""
        field, name, hull = self._field, self._name, self._roads.hull
        if not field.stakes.turns_left or field.state.kind_of(name) != "ship":
            return np.zeros(ends.at.shape)
        fresh = Activation(piece=name, seat=field.side, start=self._active.start, attitude=None, touching=())
        free = field.state.but(locks=()).with_vessel(name, aground=False, anchored=False)
        courses = courses_of(field, name, allowance_of(free, fresh), _ONWARD)
        rows, picks = np.divmod(np.arange(ends.at.size * courses.size), courses.size)
        gaps = self._lasting.on_the_way_mm(hull, ends.take(rows), courses.take(picks)).min(axis=1)
        start_mm = self._lasting.gaps_mm(hull, ends).min(axis=1, keepdims=True)
        is_open = gaps.reshape(-1, courses.size) >= np.minimum(start_mm - 1, self._roads.margin_mm)
        lengths_mm, wind = courses.runs_mm.sum(axis=1), self.wind(ends)
        there = ends.column.then(courses.ends)
        gains = FORESIGHT * field.fire(name, there) + 0.5 * (self.errand(there) - self.errand(ends)[:, None])
        # A fair wind adds to its way, and a foul one takes some and forbids full speed.
        a_pace = (
            A_TURNS_RUN * PACE_MM / field.stakes.speed_mm(name) / 2 if self._haven else _A_PACE_NEARER / 2
        )
        best = np.where(is_open | (lengths_mm == 0), gains, -np.inf).max(axis=1)
        is_embayed = ~(is_open & (lengths_mm >= 0.6 * lengths_mm.max())).any(axis=1)
        strength = (field.state.strength + _USUAL_WIND) / 2
        paces = np.where(wind < 0, -0.4 * strength - 2, wind * strength)
        return np.asarray(best + a_pace * paces - _NO_WAY_OUT * is_embayed)

    def wind(self, ends: Poses) -> Floats:
        """1 where it would be astern, and -1 where it would be ahead."""
        field = self._field
        wind = wind_of(field.state, field.situation)
        if not (wind and field.state.terms.vessels[self._name].is_sailing_ship):
            return np.zeros(ends.at.shape)
        off = np.abs(np.angle(ends.facing * np.exp(-1j * math.radians(wind.from_deg)), deg=True))
        half = field.vessels[self._name].arcs.end_arc_deg / 2
        return np.asarray((off > 185 - half) * 1.0 - (off < half + 5))

    def quarry(self, ends: Poses) -> str | None:
        return min(self._quarries, key=lambda foe: abs(self._quarries[foe][0] - ends.at[0]), default=None)

    def _lane_mm(self, name: str) -> float:
        """What a ship needs ahead of it before it can turn."""
        state = self._field.state
        handling = value(state, name, "handling") if state.kind_of(name) == "ship" else 0
        return max(handling, 3 * state.terms.vessels[name].is_sailing_ship) * PACE_MM

    @cached_property
    def _lasting(self) -> Obstacles:
        """What is likely still to be there at its next move."""
        state, roads = self._field.state, self._roads
        stay = (name for name in state.ships(self._field.side) if what_holds(state, name))
        return roads.near.only([*roads.near.shores, *stay])

    @cached_property
    def _inner_haven(self) -> shapely.Geometry:
        assert self._haven
        return self._haven.buffer(max(self._roads.hull.half_beam_mm - self._roads.margin_mm, 0), quad_segs=2)

    @cached_property
    def _quarries(self) -> dict[str, tuple[complex, float]]:
        """Where each enemy is making for, and within how many paces of that is near enough."""
        field, found = self._field, {}
        foes = [foe for foe in field.foes(self._name) if field.state.kind_of(foe) == "ship"]
        for foe in foes or field.foes(self._name):
            (at,), (facing,) = field.places[foe]
            lead_mm = 0 if what_holds(field.state, foe) else field.stakes.speed_mm(foe)
            lead_mm *= 1 if field.stakes.haven(foe) else 0.3
            found[foe] = (complex(at + facing * lead_mm), _CLOSE_PACES if field.guns(self._name) else 0.0)
        return found

    @cached_property
    def _replies(self) -> dict[str, tuple[Poses, float, float]]:
        """For each enemy: where it could go, its best shot at another piece, and how likely it is to fire."""
        field, state, found = self._field, self._field.state, {}
        others = [name for name in state.fleet(field.side) if name != self._name]
        for foe in field.foes(self._name) if field.skill.replies and state.side_of(self._name) else ():
            weight = _NEXT_TURN * bool(field.stakes.turns_left) if state.vessels[foe].has_acted else 1.0
            if not (weight and field.guns(foe)):
                continue
            pose = field.scene.poses[foe]
            attitude = attitude_of(state, field.situation, foe, pose)
            active = Activation(piece=foe, seat=field.side, start=pose, attitude=attitude, touching=())
            allowance = allowance_of(state, active).but(least_mm=0.0)
            replies = field.places[foe].then(courses_of(field, foe, allowance, field.skill.replies).ends)
            shots = (np.sum(field.shots(foe, replies, name, field.places[name]), axis=0) for name in others)
            found[foe] = (replies, max((float(shot.max()) for shot in shots), default=0.0), weight)
        return found

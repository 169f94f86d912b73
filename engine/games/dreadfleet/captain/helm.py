"""Weighs a piece's moves, and confirms the best few with the true rulings."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.core.computer.captain import Course, Leg
from engine.core.computer.sailing.hulls import Poses
from engine.core.computer.sailing.lookout import by_hand
from engine.games.dreadfleet.allowances import activation_of, allowance_of, what_holds
from engine.games.dreadfleet.boarding import can_lock, enemies_touched, fight_of
from engine.games.dreadfleet.captain.berths import Berths, Roads
from engine.games.dreadfleet.captain.field import Field
from engine.games.dreadfleet.captain.prospects import FORESIGHT, Prospects
from engine.games.dreadfleet.captain.stakes import A_TURNS_RUN
from engine.games.dreadfleet.captain.targets import Shot, likeliest_shot, shot_of
from engine.games.dreadfleet.gunnery import Aim
from engine.games.dreadfleet.moves import is_allowed, passage_of
from engine.games.dreadfleet.shots import must_declare
from engine.games.dreadfleet.state import Activation
from engine.movement import Allowance, drift, propose_move
from engine.movement.waters import Floats, spot
from engine.text import Message, say

HOPELESS = -1000.0
_CONFIRMED, _JUDGED = 4, 6
"""The most shots and the most moves that are put to the true rulings."""
_A_WORD, _TIGHT, _STUCK = 0.03, 3.0, 1.0
_GOOD_ODDS = 0.25
_WORTH_SAYING = 0.3


class Weighed(NamedTuple):
    berths: Berths
    rows: list[int]
    """The best first."""
    scores: Floats
    fire: Floats
    threats: dict[str, Floats]

    @property
    def best(self) -> float:
        return float(self.scores[self.rows[0]]) if self.rows else HOPELESS


class Plan(NamedTuple):
    course: Course
    why: Message
    shot: Shot | None = None


class Helm:
    def __init__(self, field: Field, active: Activation) -> None:
        self.field, self.active, self.name = field, active, active.piece
        self.roads = Roads(field, active)
        self.prospects = Prospects(field, active, self.roads)
        self.allowance = allowance_of(field.state, active)

    def weigh(self, allowance: Allowance, count: int | None = None, extra_shots: int = 0) -> Weighed:
        field, prospects, name = self.field, self.prospects, self.name
        berths = self.roads.berths(allowance, count or field.skill.courses, list(self.boardings))
        ends, holds = berths.ends, [None] * berths.courses.size + [c.touching for c in berths.boardings]
        if not holds:
            return Weighed(berths, [], berths.words, berths.words, {})
        is_held = np.array([bool(foe and can_lock(field.state, name, foe)) for foe in holds])
        fire = field.fire(name, ends, sure=True)
        threats = prospects.threats(
            ends, [foe if held else None for foe, held in zip(holds, is_held, strict=True)]
        )
        scores = (
            fire
            + extra_shots * np.maximum(fire, self.fire_here if extra_shots else 0)
            - sum(threats.values())
        )
        scores += prospects.errand(ends) + sum(prospects.treasure(ends)) - prospects.crowding(ends)
        scores -= prospects.boarders(ends)
        scores += [self.boardings[foe] if foe else 0.0 for foe in holds]
        scores -= _A_WORD * berths.words + _TIGHT * berths.is_tight
        stays = berths.words == 0
        scores += stays * self._staying
        is_held |= stays & bool(what_holds(field.state, name))
        rows = _best_first(scores)[: field.skill.looks_ahead]
        scores[rows] += np.where(is_held[rows], FORESIGHT * fire[rows], prospects.onward(ends.take(rows)))
        return Weighed(berths, rows[_best_first(scores[rows])].tolist(), scores, fire, threats)

    @cached_property
    def weighed(self) -> Weighed:
        return self.weigh(self.allowance, extra_shots=self.active.extra_shots)

    @cached_property
    def fire_here(self) -> float:
        return float(self.field.fire(self.name, Poses.of(self.active.start), sure=True)[0])

    @cached_property
    def boardings(self) -> dict[str, float]:
        """The enemies within reach that it would pay to board, and by how much."""
        field, name, found = self.field, self.name, {}
        state, stakes = field.state, field.stakes
        reach_mm = stakes.speed_mm(name) * 1.5
        for foe in field.foes(name):
            if foe in self.active.touching or not self.roads.scene.within(name, foe, reach_mm):
                continue
            worth = stakes.closing(name, fight_of(state, field.situation, name, [foe]))
            if worth > (_GOOD_ODDS if state.side_of(name) else 0):
                found[foe] = worth
        return dict(sorted(found.items(), key=lambda pair: -pair[1])[:2])

    def plan(self, may_stay: bool = True) -> Plan | None:
        """A move that the judge allows, with a shot that a hand's error will not spoil."""
        weighed = self.weighed
        for row, shot in islice(self._confirmed(may_stay), _JUDGED):
            course = self.roads.course(weighed.berths, row)
            if is_allowed(
                passage_of(self.field.state, self.field.with_piece(self.name, course.pose), self.name)
            ):
                return Plan(course, self._why(row, course, shot), shot)
        return None

    def last_resort(self) -> Plan:
        """With no clear course it stays, or goes where the wind drives it."""
        scene, start = self.roads.scene, self.active.start
        if not self.allowance.least_mm:
            return Plan(Course(self.name, start), say("dread-aim-no-room"))
        if pose := drift(scene, self.name, self.allowance):
            course = Course(self.name, pose, (Leg(abs(spot(pose) - spot(start))),))
        else:
            course = Course(self.name, propose_move(scene, self.name, self.allowance))
        return Plan(course, say("dread-aim-no-room"))

    def _confirmed(self, may_stay: bool) -> Iterator[tuple[int, Shot | None]]:
        """The rows, best first. One whose shot proves to be worse than it looked drops down the list."""
        field, weighed = self.field, self.weighed
        scores = {
            row: float(weighed.scores[row]) for row in weighed.rows if may_stay or weighed.berths.words[row]
        }
        shots: dict[int, Shot | None] = {}
        while scores:
            row = max(scores, key=lambda row: round(scores[row], 6))
            if row in shots or len(shots) >= _CONFIRMED:
                del scores[row]
                yield row, shots.get(row)
                continue
            shot = shots[row] = likeliest_shot(field, weighed.berths.ends.take([row]), self.name)
            if shot and shot.worth > 0 and not must_declare(field.state):
                pose = weighed.berths.ends.pose(row)
                there = field.with_piece(
                    self.name, by_hand(pose) if weighed.berths.words[row] else self.active.start
                )
                aim = Aim(field.state, there, self.name, shot.target)
                true = shots[row] = None if aim.refusal else shot_of(field, aim)
                scores[row] -= (shot.worth - max(true.worth if true else 0, 0)) * (
                    1 + self.active.extra_shots
                )

    @cached_property
    def _staying(self) -> float:
        """The fight that it is already in, and the harm in being held for no purpose."""
        field, name = self.field, self.name
        state = field.state
        touched = enemies_touched(state, field.situation, name) if self.active.touching else []
        if not touched:
            return -_STUCK * bool(what_holds(state, name))
        worth = field.stakes.boarding(fight_of(state, field.situation, name, touched))
        runners = sum(bool(field.stakes.haven(foe)) for foe in state.locked_with(name) if foe in touched)
        return worth * (2 if state.locked_with(name) else 1) + runners * A_TURNS_RUN / 2

    def _why(self, row: int, course: Course, shot: Shot | None) -> Message:
        field, weighed, prospects, name = self.field, self.weighed, self.prospects, self.name
        end, stays = weighed.berths.ends.take([row]), not weighed.berths.words[row]
        takes, nears = prospects.treasure(end)
        has_wind = field.state.strength and prospects.wind(end)[0] > 0
        if course.touching:
            is_runner = field.stakes.haven(course.touching) and can_lock(field.state, name, course.touching)
            return say("dread-aim-grapple" if is_runner else "dread-aim-board", other=course.touching)
        if takes[0]:
            return say("dread-aim-treasure")
        if field.stakes.haven(name) and not stays:
            return say("dread-aim-run-with-wind" if has_wind else "dread-aim-run")
        if shot and shot.worth > 0:
            if shot.rakes:
                return say("dread-aim-rake", other=shot.target, end=shot.rakes)
            threat = weighed.threats.get(shot.target)
            is_safe = threat is not None and threat[row] < 0.3 * threat.max()
            return say("dread-aim-safe-shot" if is_safe else "dread-aim-shot", other=shot.target)
        if weighed.fire[row] > 0:
            return say("dread-aim-guns")
        if shot:
            return say("dread-aim-save")
        if stays and (what_holds(field.state, name) or not self.allowance.most_mm or self._staying > 0):
            return say("dread-aim-fight-on" if self._staying > 0 else "dread-aim-held")
        if nears[0]:
            return say("dread-aim-for-treasure")
        spared = {foe: float(threat.mean() - threat[row]) for foe, threat in weighed.threats.items()}
        if spared and max(spared.values()) > _WORTH_SAYING:
            return say("dread-aim-evade", other=max(spared, key=lambda foe: spared[foe]))
        quarry = prospects.quarry(end)
        if quarry and prospects.errand(end)[0] > prospects.errand(Poses.of(self.active.start))[0]:
            return say("dread-aim-close-with-wind" if has_wind else "dread-aim-close", other=quarry)
        return say("dread-aim-next")


def helm_of(field: Field, name: str) -> Helm:
    """Until a ship has passed its test with the wind ahead, it counts on failing."""
    state = field.state
    active = activation_of(state, field.situation, name)
    is_untested = active.attitude == "ahead" and (state.mode == "light" or active != state.activation)
    return Helm(field, active.but(taken_aback=True) if is_untested else active)


def _best_first(scores: Floats) -> NDArray[np.int_]:
    """Rounded, so that every machine breaks a tie alike."""
    return np.argsort(-scores.round(6), kind="stable")

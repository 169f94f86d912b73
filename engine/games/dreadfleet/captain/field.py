"""The battle as a side reckons it, and what any piece's guns could do from many places at once."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.base.units import PACE_MM
from engine.core.computer.sailing.hulls import Poses, Vessel
from engine.core.computer.sailing.lookout import Look, Screens
from engine.core.sides import Side
from engine.core.situation import Situation
from engine.games.dreadfleet.captain.skill import Skill
from engine.games.dreadfleet.captain.stakes import Stakes
from engine.games.dreadfleet.gunnery import TO_HIT
from engine.games.dreadfleet.shots import must_declare
from engine.games.dreadfleet.state import State
from engine.games.dreadfleet.values import combat_needs, printed, save_needs, unbounded, value
from engine.movement.waters import Floats
from engine.table.pose import Pose, Sighting

_BY_EYE_MM = 2 * PACE_MM
"""Where players may not measure before they declare, it knows an enemy's place no better than this."""
_BEAMS = ("port", "starboard")
_RESERVE = 1.3
"""A first broadside is kept for a shot that is likely to be better than most."""


class Gun(NamedTuple):
    number: int | None
    arcs: tuple[str, ...] | None
    """None for all round."""
    dice: tuple[int, int, int]
    """With sight blocked, masked and clear."""
    needs: tuple[int, ...]
    """In each band that it reaches."""
    pierces: int


class Field:
    def __init__(self, state: State, situation: Situation, side: Side, skill: Skill) -> None:
        self.state, self.side, self.skill = state, side, skill
        self.situation = replace(situation, board=situation.board.but(told={}), movable=frozenset())
        self.scene = self.situation.scene
        self.stakes = Stakes(state, side, skill.picks_its_moment)
        self.vessels = {name: Vessel.of(self.scene, name) for name in state.afloat()}
        self._guns: dict[str, list[Gun]] = {}
        self._yields: dict[tuple[str, int | None, str], Floats] = {}

    def with_piece(self, name: str, pose: Pose) -> Situation:
        sightings = {**self.situation.sightings, name: Sighting(status="still", pose=pose)}
        return replace(self.situation, sightings=sightings, movable=frozenset([name]), slack=(0.0, 0.0))

    def foes(self, name: str) -> list[str]:
        """A monster spares the side that moves it."""
        return [other for other in self.state.enemies(name) if self.state.side_of(other) != self.side]

    @cached_property
    def places(self) -> dict[str, Poses]:
        places = {name: Poses.of(self.scene.poses[name]) for name in self.vessels}
        for name, (at, facing) in places.items():
            if must_declare(self.state) and self.state.side_of(name) != self.side:
                places[name] = Poses(np.round(at / _BY_EYE_MM) * _BY_EYE_MM, facing)
        return places

    def guns(self, name: str) -> list[Gun]:
        if name not in self._guns:
            self._guns[name] = [gun for gun in self._each_gun(name) if gun.dice[-1]]
        return self._guns[name]

    def shots(self, firer: str, poses: Poses, target: str, at: Poses, *, sure: bool = False) -> list[Floats]:
        """What each gun's shot is worth. One that is `sure` has heeded sight and a hand's error."""
        state, rules = self.state, self.scene.rules
        look = Look(self.vessels[firer], poses, self.vessels[target], at, hand=sure)
        band = np.searchsorted(self._limits_mm, look.range_mm)
        sight: int | NDArray[np.int_] = 2
        if sure and (band < 3).any() and not (state.terms.vessels[firer].flies and rules.fliers_see_over):
            sight = (2 * look.sight(self._screens.without(firer, target))).astype(int)
        case = band * 6 + sight * 2 + (look.rakes if state.kind_of(target) != "escort" else 0)
        worths = []
        for gun in self.guns(firer):
            bears = True if gun.arcs is None else sum(map(look.holds, gun.arcs))
            worths.append(self._yield(firer, gun, target)[case] * bears)
        return worths

    def fire(self, firer: str, poses: Poses, *, sure: bool = False) -> Floats:
        """What it could do from each pose, with every gun at its best target."""
        best = np.zeros((len(self.guns(firer)), *poses.at.shape))
        for foe in self.foes(firer) if len(best) else ():
            best = np.maximum(best, self.shots(firer, poses, foe, self.places[foe], sure=sure))
        if len(best) and self.guns(firer)[0].number is None:
            best[0] = np.maximum(best[0] - self.reserve(firer), 0)
        return np.asarray(best.sum(axis=0))

    def reserve(self, name: str) -> float:
        """What it gives up by spending its first broadside."""
        state = self.state
        ships = [foe for foe in self.foes(name) if state.kind_of(foe) == "ship"]
        if not (self._is_loaded(name) and self.stakes.turns_left and ships):
            return 0.0
        a_hit = sum(self.stakes.worth(foe) * (1 - _chance(save_needs(state, foe))) for foe in ships) / len(
            ships
        )
        return _RESERVE * a_hit * value(state, name, "broadside") / 6

    def _is_loaded(self, name: str) -> bool:
        return self.state.kind_of(name) == "ship" and not self.state.vessels[name].has_fired

    def _each_gun(self, name: str) -> Iterator[Gun]:
        state, aim = self.state, value(self.state, name, "aim")
        out = {beam for status in state.vessels[name].statuses for beam in status.guns_out}

        def arcs(given: tuple[str, ...]) -> tuple[str, ...] | None:
            left = tuple(arc for arc in given if arc not in out)
            return None if state.kind_of(name) == "escort" else ("abeam",) if left == _BEAMS else left

        guns = printed(state, name, "broadside")
        more = unbounded(state, name, "broadside") - guns
        dice = (0, max(math.ceil(guns / 2) + more, 0), max(guns + more, 0))
        yield Gun(
            None, arcs(_BEAMS), dice, tuple(n - aim - self._is_loaded(name) for n in TO_HIT.values()), 0
        )
        for number, weapon in enumerate(state.terms.vessels[name].weapons):
            if weapon.kind == "gun":
                bands = list(TO_HIT.values())[: list(TO_HIT).index(weapon.reach) + 1]
                needs = tuple((weapon.needs or n) - aim for n in bands)
                dice = (0, math.ceil(weapon.dice / 2), weapon.dice)
                yield Gun(number, arcs(weapon.arcs), dice, needs, weapon.pierces)

    def _yield(self, firer: str, gun: Gun, target: str) -> Floats:
        """By band, sight and rake. Abilities are left to the true ruling, which has the last word."""
        key = (firer, gun.number, target)
        if key not in self._yields:
            state, hits = self.state, np.zeros((4, 1, 2))
            for band, needs in enumerate(gun.needs):
                hits[band, 0] = [_chance(combat_needs(state, needs - rakes)) for rakes in (0, 1)]
            cards = hits * np.array(gun.dice)[:, None] * (1 - _chance(save_needs(state, target, gun.pierces)))
            self._yields[key] = self.worth_of(target, cards).ravel()
        return self._yields[key]

    def worth_of(self, target: str, cards: Floats | float) -> Floats:
        """So many cards on average. Some are wasted on a piece that fewer would sink."""
        life = 1.5 * self.stakes.life(target)
        return np.asarray(self.stakes.worth(target) * life * np.tanh(cards / life))

    @cached_property
    def _limits_mm(self) -> Floats:
        fog_mm = min((s.sight_mm for s in self.state.in_play if s.sight_mm is not None), default=math.inf)
        return np.minimum(self.scene.rules.band_limits_mm, fog_mm)

    @cached_property
    def _screens(self) -> Screens:
        return Screens.of(self.scene)


def _chance(needs: int) -> float:
    return min(max(7 - needs, 0), 6) / 6

"""What one ship's guns would be worth against another, from many places at once.

The geometry is an estimate. The dice are the referee's own, worked out once for each case that the rules
tell apart, so whatever a club rewards is what the box looks for.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.core.computer.sailing.hulls import Poses, Vessel
from engine.core.computer.sailing.lookout import Screens
from engine.core.facts import FactValue
from engine.core.situation import Situation
from engine.games.rule_set.captain.bearings import Bearings, Column, Ship, Stations
from engine.games.rule_set.captain.stakes import worth_of
from engine.games.rule_set.documents.firing import Band
from engine.games.rule_set.documents.vocabulary import TARGET
from engine.games.rule_set.pairs import model_of
from engine.games.rule_set.reckoning import Reckoning, Working, bands_of, odds_of
from engine.games.rule_set.rulebook import Mount
from engine.games.rule_set.ship_facts import ShipFacts
from engine.games.rule_set.state import State
from engine.games.rule_set.volleys import Volley
from engine.movement.waters import Floats

_MOST_CASES = 40
"""For one weapon and target. Any more are given the mean of those."""


class _Case(NamedTuple):
    band: int
    kinds: dict[str, object]
    """Of the measured facts that the rules asked for."""
    worth: float


class Guns:
    def __init__(
        self, state: State, situation: Situation, supposing: Mapping[str, FactValue] | None = None
    ) -> None:
        self._state, self._situation = state, situation
        # It may pick its target, so any can be the nearest.
        self._supposed = {"nearest": True, **(supposing or {})}
        self._ships: dict[str, Ship] = {}
        self._cases: dict[tuple[str, str, str], list[_Case]] = {}
        self._worths: dict[tuple[str, str, Volley | None], float] = {}

    def ship(self, name: str) -> Ship:
        if name not in self._ships:
            model = model_of(self._state, self._situation, name)
            self._ships[name] = Ship(name, model, Vessel.of(self._situation.accepted_scene, name))
        return self._ships[name]

    def reach_mm(self, name: str) -> float:
        mounts = self._state.book.mounts(self._state.class_of(name))
        return max((mm for mount in mounts for mm, _ in bands_of(self._state, name, mount)), default=0.0)

    def worth(
        self, firer: str, own: Stations, target: str, theirs: Stations, spent: tuple[str, ...] = ()
    ) -> Floats:
        """By the firer's guns, her stations and the target's. Of two ways to fire a gun, the better."""
        state, poses = self._state, self._situation.accepted
        mounts = state.book.mounts(state.class_of(firer))
        guns = list(dict.fromkeys(mount.guns for mount in mounts))
        empty = {mount.guns for mount in mounts if mount.key in spent}
        rows, columns = np.divmod(np.arange(own.size * theirs.size), theirs.size)
        friends = (poses[name] for name in state.afloat(state.side_of(firer)) if name != firer)
        bearings = Bearings(
            state,
            (self.ship(firer), self.ship(target)),
            (own.take(rows), theirs.take(columns)),
            self._screens.without(firer, target),
            Poses.of(*friends),
        )
        worths = np.zeros((len(guns) or 1, len(rows)))
        for mount in (mount for mount in mounts if mount.guns not in empty):
            best = worths[guns.index(mount.guns)]
            np.maximum(best, self._by_case(firer, mount, target, bearings), out=best)
        return worths.reshape(-1, own.size, theirs.size)

    @cached_property
    def _screens(self) -> Screens:
        screens = Screens.of(self._situation.accepted_scene)
        return screens if self._state.rules.fire.ships_mask else screens.without(*self._state.ships)

    def _by_case(self, firer: str, mount: Mount, target: str, bearings: Bearings) -> Floats:
        bands, range_mm = bands_of(self._state, firer, mount), bearings.range_mm(mount)
        band = np.searchsorted(np.maximum.accumulate([mm for mm, _ in bands]), range_mm)
        bears = (band < len(bands)) & bearings.in_arc(mount.arcs, mount.weapon.in_arc)
        if bears.any() and not self._state.rules.fire.through_obstacles:
            bears &= bearings.sight > 0
        columns: dict[str, Column | None] = {}

        def column(fact: str) -> Column | None:
            if fact not in columns:
                columns[fact] = None if fact in self._supposed else bearings.column(fact, mount)
            return columns[fact]

        def case_at(row: int) -> _Case:
            kinds: dict[str, object] = {}

            def facts(fact: str) -> FactValue:
                if measured := column(fact):
                    kinds[fact] = measured.kinds[row]
                    return measured.value(row)
                return self._fact(fact, firer, mount, bands[band[row]][1], target)

            volley = Reckoning(self._state, mount, bands[band[row]][1], facts, Working()).whole().volley
            return _Case(band[row], kinds, self._worth(mount, target, volley))

        worths, left = np.zeros(len(band)), np.flatnonzero(bears)
        cases = self._cases.setdefault((firer, mount.key, target), [])
        for number in range(_MOST_CASES):
            if not left.size:
                return worths
            if number == len(cases):
                cases.append(case_at(left[0]))
            fits = band[left] == cases[number].band
            for fact, kind in cases[number].kinds.items():
                fits &= (measured := column(fact)) is not None and measured.kinds[left] == kind
            worths[left[fits]], left = cases[number].worth, left[~fits]
        worths[left] = np.mean([case.worth for case in cases])
        return worths

    def _worth(self, mount: Mount, target: str, volley: Volley | None) -> float:
        key = (mount.weapon.name, target, volley)
        if key not in self._worths:
            odds = odds_of(self._state, mount, target, volley)
            self._worths[key] = worth_of(self._state, mount, target, odds)
        return self._worths[key]

    def _fact(self, fact: str, firer: str, mount: Mount, band: Band, target: str) -> FactValue:
        state = self._state
        of_the_shot: dict[str, FactValue] = {
            "band": band.name,
            "weapon": mount.weapon.name,
            "same target": target in state.ships[firer].last_targets,
            **self._supposed,
        }
        if fact in of_the_shot:
            return of_the_shot[fact]
        if fact in state.book.facts.ship.facts:
            return ShipFacts(state, firer, None)(fact)
        return ShipFacts(state, target, None)(fact.removeprefix(TARGET))

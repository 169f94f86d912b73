"""The measured facts of a shot, estimated for many pairs of poses at once."""

import cmath
import math
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.base.units import Point
from engine.core.computer.sailing.hulls import Hull, Poses, Vessel
from engine.core.computer.sailing.lookout import Flags, Look, Screens
from engine.core.facts import FactValue
from engine.games.rule_set.documents.firing import Arc
from engine.games.rule_set.documents.vocabulary import TARGET
from engine.games.rule_set.rulebook import Model, Mount
from engine.games.rule_set.state import State
from engine.measuring.zones import Holding, Wedge
from engine.movement.waters import Floats, Places

_SHARE_OF_BASE: dict[Holding, int] = {"any": 1, "centre": 0, "most": 0, "all": -1}
_POINT = Hull(0.0, 0.0, 0.0, 0.0)


class Stations(NamedTuple):
    """Places that one ship may take, with the move that brings her to each. The arrays are of one shape."""

    poses: Poses
    moved_mm: Floats
    steps: Floats

    @property
    def size(self) -> int:
        return self.moved_mm.size

    def take(self, rows: Any) -> "Stations":
        return Stations(self.poses.take(rows), self.moved_mm[rows], self.steps[rows])


class Ship(NamedTuple):
    name: str
    model: Model
    vessel: Vessel


class Column(NamedTuple):
    """One fact for every pair. Pairs of one `kind` are alike to every condition of the rule set."""

    kinds: NDArray[Any]
    value: Callable[[int], FactValue]


class Bearings:
    """A row is one of the firer's stations with one of the target's."""

    def __init__(
        self,
        state: State,
        ships: tuple[Ship, Ship],
        stations: tuple[Stations, Stations],
        screens: Screens,
        spotters: Poses,
    ) -> None:
        self._state, (self._firer, self._target) = state, ships
        (self._own, self._theirs), self._screens, self._spotters = stations, screens, spotters
        own, theirs = self._own.poses, self._theirs.poses
        self._out = Poses((theirs.at - own.at) * own.facing.conj(), theirs.facing * own.facing.conj())
        """The target, in the firer's frame."""
        self._held: dict[tuple[str, Holding], Flags] = {}
        self._ranges: dict[tuple[str, str], Floats] = {}

    def in_arc(self, arcs: tuple[Arc, ...], holding: Holding) -> Flags:
        for arc in (arc for arc in arcs if (arc.name, holding) not in self._held):
            [wedge] = self._firer.model.zone((arc,))
            base = self._target.vessel.base
            self._held[arc.name, holding] = _holds(wedge, self._out, base, _SHARE_OF_BASE[holding])
        if not arcs:
            return np.ones(self._own.size, dtype=bool)
        return np.asarray(np.logical_or.reduce([self._held[arc.name, holding] for arc in arcs]))

    def range_mm(self, mount: Mount) -> Floats:
        key = start, end = mount.weapon.range_from, mount.weapon.range_to
        if key not in self._ranges:
            out, near, far = self._out, self._firer, self._target
            line = out.at + out.facing * _place(far.model.point(end)) - _place(near.model.point(start))
            mm = np.abs(line) + 1e-9
            own = near.vessel.base if start in ("base", "arc") else _POINT
            theirs = far.vessel.base if end in ("base", "part_in_arc") else _POINT
            self._ranges[key] = mm - own.reach_mm(line / mm) - theirs.reach_mm(line / mm * out.facing.conj())
        return self._ranges[key]

    @cached_property
    def sight(self) -> Floats:
        """1 when it is clear, a half when it is masked, and 0 when it is blocked."""
        by, firer, target = self._state.rules.fire.sight, self._firer.vessel, self._target.vessel
        if by == "ignored" or not self._screens.names:
            return np.ones(self._own.size)
        if by == "centres":
            firer, target = firer._replace(base=_POINT), target._replace(base=_POINT)
        return Look(firer, self._own.poses, target, self._theirs.poses, hand=False).sight(self._screens)

    def column(self, fact: str, mount: Mount) -> Column | None:
        """None for a fact that is the same wherever the two stand."""
        book, arcs, holding = self._state.book, self._state.rules.arcs, mount.weapon.in_arc
        stations = self._theirs if fact.startswith(TARGET) else self._own
        match fact.removeprefix(TARGET):
            case "range":
                return _lengths(self.range_mm(mount), book.limits_mm(fact))
            case "moved":
                return _lengths(stations.moved_mm, book.limits_mm(fact))
            case "spotter":
                apart = np.abs(self._theirs.poses.at[:, None] - self._spotters.at).min(axis=1, initial=np.inf)
                return _lengths(apart - 2 * self._target.vessel.base.girth_mm, book.limits_mm(fact))
            case "steps":
                return Column(stations.steps, lambda row: float(stations.steps[row]))
            case "sail":
                return self._sails(stations.poses.facing)
            case "sight":
                sights = {0.0: "blocked", 0.5: "masked", 1.0: "clear"}
                return Column(self.sight, lambda row: sights[self.sight[row]])
            case "partly in arc":
                whole = self.in_arc(mount.arcs, "all")
                return Column(whole, lambda row: not whole[row])
            case "arc":
                return _words(arcs, [self.in_arc((arc,), holding) for arc in arcs])
            case "aspect":
                return self._aspects
        return None

    @cached_property
    def _aspects(self) -> Column:
        arcs, out = self._state.rules.arcs, self._out
        back = Poses(-out.at * out.facing.conj(), out.facing.conj())
        return _words(arcs, [_holds(wedge, back, _POINT, 0) for wedge in self._target.model.zone(arcs)])

    def _sails(self, facing: Places) -> Column | None:
        wind, wind_deg = self._state.rules.wind, self._state.wind_deg
        if not wind or wind_deg is None:
            return None
        off = np.abs(np.angle(facing * cmath.rect(1, -math.radians(wind_deg)), deg=True))
        kinds = np.searchsorted([sail.within for sail in wind.sails[:-1]], off)
        return Column(kinds, lambda row: wind.sails[kinds[row]].name)


def _lengths(mm: Floats, limits: set[float]) -> Column:
    return Column(np.searchsorted(sorted(limits), mm), lambda row: float(mm[row]))


def _words(arcs: tuple[Arc, ...], held: list[Flags]) -> Column:
    kinds = np.asarray(sum(flags * (1 << n) for n, flags in enumerate(held)))
    return Column(kinds, lambda row: tuple(a.name for a, flags in zip(arcs, held, strict=True) if flags[row]))


def _place(point: Point) -> complex:
    return complex(point[1], point[0])


def _holds(wedge: Wedge, poses: Poses, base: Hull, share: int) -> Flags:
    """`share` is 1 for any part of the base, 0 for its centre and -1 for all of it."""
    if wedge.angle_deg >= 360:
        return np.ones(poses.at.shape, dtype=bool)

    def is_past(point: complex, inwards_deg: float) -> Flags:
        way = cmath.rect(1, math.radians(wedge.facing_deg + inwards_deg))
        spare_mm = share * base.reach_mm(way * poses.facing.conj()) if share else 0.0
        return np.asarray(((poses.at - point) * way.conjugate()).real + spare_mm >= 0)

    left, right, inwards = _place(wedge.left), _place(wedge.right), 90 - wedge.angle_deg / 2
    if wedge.angle_deg > 180:
        return is_past(left, inwards) | is_past(right, -inwards)
    return is_past(left, inwards) & is_past(right, -inwards) & is_past(left, 0)

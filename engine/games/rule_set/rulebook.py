"""A rule set made ready for play: its vocabularies, and each class's arcs and weapons as geometry."""

from dataclasses import dataclass
from functools import lru_cache

from shapely.geometry.base import BaseGeometry

from engine.base.units import Point
from engine.games.rule_set.documents.firing import Arc, Weapon
from engine.games.rule_set.documents.rules import Rules, called
from engine.games.rule_set.documents.ships import ShipClass
from engine.games.rule_set.documents.vocabulary import Vocabularies
from engine.measuring.zones import Wedge, Zone, corridor, from_corners, sector, start_of
from engine.table import Footprint
from engine.text import Length, Message, say, verbatim


@dataclass(frozen=True)
class Mount:
    """What fires once in a ship's go: a weapon, or a weapon in one of its arcs."""

    weapon: Weapon
    arcs: tuple[Arc, ...]
    usual: str
    """The weapon that it is fired instead of, or else its own name."""

    @property
    def guns(self) -> tuple[str, str | None]:
        """Of mounts that share these, only one fires."""
        return self.usual, self.arcs[0].name if self.weapon.each_arc else None

    @property
    def key(self) -> str:
        return f"{self.weapon.name}, {self.arcs[0].name}" if self.weapon.each_arc else self.weapon.name

    @property
    def label(self) -> Message:
        return verbatim(self.key)


@dataclass(frozen=True)
class Model:
    """A ship's shape. The base is the table's, which may be the club's own and not the class's."""

    base: Footprint
    bridge_mm: float
    unit_mm: float

    def point(self, spot: str) -> Point:
        (length, _), (forward, starboard) = self.base.extent_mm, self.base.middle_mm
        ends = {"bow": (starboard, forward + length / 2), "stern": (starboard, forward - length / 2)}
        return ends.get(spot, (0.0, self.bridge_mm if spot == "bridge" else 0.0))

    def zone(self, arcs: tuple[Arc, ...]) -> Zone:
        return tuple(map(self._wedge, arcs)) or (sector(0, 360),)

    def start(self, mount: Mount) -> BaseGeometry:
        """What its range is measured from."""
        start = mount.weapon.range_from
        if start in ("base", "arc"):
            return start_of(self.base, zone=self.zone(mount.arcs) if start == "arc" else None)
        return start_of(self.base, self.point(start))

    def _wedge(self, arc: Arc) -> Wedge:
        if arc.shape == "corridor":
            return corridor(self.base, arc.facing, arc.width and arc.width * self.unit_mm)
        if arc.shape == "corners":
            return from_corners(self.base, arc.facing, arc.angle)
        return sector(arc.facing, arc.angle or 360, self.point(arc.at))


class Rulebook:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.facts = Vocabularies.of(rules)
        self._mounts = {kind.name: self._mounted(kind) for kind in rules.classes}
        fire = rules.fire
        self.shot_conditions = (
            *(ban.when for ban in fire.bans),
            *(modifier.when for modifier in fire.modifiers),
            *(natural.when for natural in fire.naturals),
            *(one for table in fire.tables for one in (*table.rows, *table.columns)),
        )
        named = {fact for one in self.shot_conditions for fact in self.facts.shot.named(one)}
        self.fires_singly = bool(named & {"fired", "shots fired"})
        """A shot can change the ship's next, so the two cannot be called together."""

    def mounts(self, kind: ShipClass) -> tuple[Mount, ...]:
        return self._mounts[kind.name]

    def limits_mm(self, fact: str) -> set[float]:
        """The lengths that a shot's conditions compare a fact with."""
        return {limit for one in self.shot_conditions for limit in self.facts.shot.limits(one, fact)}

    def length(self, figure: float) -> Message:
        return verbatim(Length(mm=figure * self.rules.unit_mm))

    def why(self, name: str | None, reason: Message) -> Message:
        return say("rules-named-reason", name=name, reason=reason) if name else reason

    def _mounted(self, kind: ShipClass) -> tuple[Mount, ...]:
        rules, mounts = self.rules, []
        names = [weapon.name for weapon in rules.weapons] if kind.weapons is None else kind.weapons
        for weapon in dict.fromkeys(called(name, rules.weapons) for name in names):
            arcs = tuple(dict.fromkeys(called(name, rules.arcs) for name in weapon.arcs))
            usual = called(weapon.instead_of or weapon.name, rules.weapons).name
            mounts += [Mount(weapon, some, usual) for some in (zip(arcs) if weapon.each_arc else [arcs])]
        return tuple(mounts)


@dataclass(frozen=True, eq=False)
class _Same:
    """A rule set holds dicts, so it is told from another by identity."""

    rules: Rules

    def __hash__(self) -> int:
        return id(self.rules)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.rules is self.rules


def rulebook_of(rules: Rules) -> Rulebook:
    return _rulebook(_Same(rules))


@lru_cache(maxsize=8)
def _rulebook(same: _Same) -> Rulebook:
    return Rulebook(same.rules)

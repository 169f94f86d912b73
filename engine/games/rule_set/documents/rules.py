"""A rule set's parts together, and the look-ups between them. Names match however they are spelt."""

from collections.abc import Iterable
from typing import Literal, Protocol, TypeVar

from pydantic import Field

from engine.base.units import PACE_MM
from engine.files.fields import Document, Problem, Text, Whole
from engine.files.spelling import excerpt, nearest, same_word
from engine.games.rule_set.documents.firing import Arc, FireRules, Weapon
from engine.games.rule_set.documents.moving import MoveRules, WindRules
from engine.games.rule_set.documents.ships import Fleet, Ship, ShipClass, ShipValue, Threshold
from engine.games.rule_set.documents.turns import Adjustment, Phase, Reminder, Victory
from engine.text import say

MOST_TURNS = 99
_UNITS_MM = {"inches": PACE_MM, "paces": PACE_MM, "cm": 10.0, "mm": 1.0}


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


class Rules(Document):
    title: Text
    about: Text | None = None
    unit: Literal["inches", "cm", "mm", "paces"]
    turns: Whole | None = Field(default=None, ge=1, le=MOST_TURNS)
    first: Literal["roll_off", "take_turns", "red", "blue"] = "roll_off"
    phases: tuple[Phase, ...] = Field(alias="phase", min_length=1, max_length=12)
    wind: WindRules | None = None
    values: tuple[ShipValue, ...] = Field(alias="value", min_length=1, max_length=30)
    move: MoveRules
    arcs: tuple[Arc, ...] = Field(default=(), alias="arc", max_length=20)
    weapons: tuple[Weapon, ...] = Field(default=(), alias="weapon", max_length=20)
    fire: FireRules = FireRules()
    thresholds: tuple[Threshold, ...] = Field(default=(), alias="threshold", max_length=20)
    reminders: tuple[Reminder, ...] = Field(default=(), alias="reminder", max_length=30)
    adjustments: tuple[Adjustment, ...] = Field(default=(), alias="adjustment", max_length=30)
    victory: Victory = Victory()
    classes: tuple[ShipClass, ...] = Field(alias="class", min_length=1, max_length=60)
    fleets: tuple[Fleet, ...] = Field(default=(), alias="fleet", max_length=20)

    @property
    def unit_mm(self) -> float:
        return _UNITS_MM[self.unit]

    @property
    def tracks(self) -> list[ShipValue]:
        return [value for value in self.values if value.track]

    def damaged_by(self, weapon: Weapon | None = None) -> list[str]:
        """A ship is lost when the last of those for any weapon at all is gone."""
        named = (weapon and weapon.damages) or self.fire.damages or [self.tracks[0].name]
        return [called(name, self.tracks).name for name in named]

    def class_of(self, ship: Ship) -> ShipClass:
        return called(ship.of_class, self.classes) if ship.of_class else self.classes[0]

    def values_of(self, ship: Ship) -> dict[str, float]:
        given = (*self.class_of(ship).values.items(), *ship.values.items())
        own = {called(name, self.values).name: number for name, number in given}
        return {value.name: own.get(value.name, value.start) for value in self.values}


def called(name: str, among: Iterable[N], *at: str | int) -> N:
    """`at` leads to the name in the file, so that the fault gets its line."""
    by_name = {one.name: one for one in among}
    if found := same_word(name, by_name):
        return by_name[found]
    if meant := nearest(name, by_name):
        raise Problem(say("term-unknown-fact-near", name=excerpt(name), nearest=meant), *at)
    raise Problem(
        say("rules-unknown-name", name=excerpt(name), count=len(by_name), known=tuple(by_name)), *at
    )

"""The army file: units, with only the rules that this scenario turns on."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from engine.files.fields import Document, FileValue, Paces, PieceName, Problem, Size, Whole, invariant
from engine.files.spelling import excerpt
from engine.table import MarkerId
from engine.text import say

MOST_UNITS = 40
MOST_SHOTS = 100
MOST_POINTS = 50_000
WOUNDS = re.compile(r"(?P<dice>[12]?)D(?P<sides>[36])(?:\+(?P<plus>[1-9]))?|(?P<fixed>[1-9]|10)")

Rule = Literal["scout", "vanguard", "flies", "hovers", "ethereal", "stubborn", "sea_creature"]


@invariant
def _wounds(text: str) -> str:
    tidy = "".join(text.split()).upper()
    if not WOUNDS.fullmatch(tidy):
        raise Problem(say("boarding-bad-wounds", value=excerpt(text)))
    return tidy


Wounds = Annotated[
    str, BeforeValidator(lambda value: str(value) if type(value) is int else value), AfterValidator(_wounds)
]
"""A number, or a roll such as "D3" or "D6+1"."""


class Weapon(FileValue):
    """A war machine's, or a missile unit's."""

    range_paces: Paces = Field(gt=0)
    least_range_paces: Paces = 0.0
    aim: Literal["ballistic_skill", "scatter", "no_roll"] = "ballistic_skill"
    shots: Whole = Field(default=1, ge=1, le=MOST_SHOTS)
    strength: Whole = Field(default=3, ge=1, le=20)
    flaming: bool = False
    wounds: Wounds = "1"

    @model_validator(mode="after")
    def _reaches_something(self) -> Self:
        if self.least_range_paces >= self.range_paces:
            raise Problem(say("boarding-bad-ranges"), "least_range_paces")
        return self


class Tray(FileValue):
    width_mm: Size = Field(ge=10, le=1000)
    depth_mm: Size = Field(ge=10, le=1000)
    marker_ids: tuple[MarkerId, ...] = Field(default=(), max_length=2)


class Unit(FileValue):
    name: PieceName
    role: Literal["troops", "general", "battle_standard"] = "troops"
    tray: Tray | None = None
    """None for a character who stays within another unit, and so only counts in the score."""
    standard: bool = False
    move_paces: Paces | None = None
    rules: tuple[Rule, ...] = ()
    weapon: Weapon | None = None

    def has(self, *rules: Rule) -> bool:
        return any(rule in self.rules for rule in rules)


class Army(Document):
    points: Whole = Field(ge=1, le=MOST_POINTS)
    units: tuple[Unit, ...] = Field(alias="unit", min_length=1, max_length=MOST_UNITS)

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        for index, unit in enumerate(self.units):
            earlier = self.units[:index]
            if any(other.name.casefold() == unit.name.casefold() for other in earlier):
                raise Problem(say("boarding-name-twice", unit=unit.name), "units", index, "name")
            if unit.role != "troops" and any(other.role == unit.role for other in earlier):
                raise Problem(
                    say("boarding-role-twice", unit=unit.name, role=unit.role), "units", index, "role"
                )
            if unit.role == "battle_standard" and unit.standard:
                raise Problem(say("boarding-standard-twice", unit=unit.name), "units", index, "standard")
            if unit.weapon and not unit.tray:
                raise Problem(say("boarding-weapon-needs-tray", unit=unit.name), "units", index, "weapon")
        return self

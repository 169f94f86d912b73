"""Arcs, weapons, and how a shot is rolled. Lengths are in the rule set's unit."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from engine.files.fields import FileValue, Name, Number, Text, Whole
from engine.files.spelling import folded
from engine.games.rule_set.documents.figures import LARGEST, Change, Figure, Harm
from engine.games.rule_set.documents.hints import ArcName, ShotCondition, TrackName, WeaponName, only_with
from engine.measuring.zones import Holding
from engine.refusals import limits

_FACINGS = {
    "bow": 0,
    "fore": 0,
    "ahead": 0,
    "starboard": 90,
    "stern": 180,
    "aft": 180,
    "astern": 180,
    "port": 270,
}
Facing = Annotated[
    float,
    Field(ge=-360, le=360),
    BeforeValidator(lambda way: _FACINGS.get(folded(way), way) if isinstance(way, str) else way),
]
"""Degrees clockwise from the bow."""
Die = Annotated[Whole, Field(ge=2, le=limits.SIDES)]
Spot = Literal["centre", "bridge", "bow", "stern"]


class Arc(FileValue):
    name: Name
    shape: Literal["sector", "corridor", "corners"] = "sector"
    facing: Facing = 0
    angle: Number | None = Field(
        default=None, gt=0, le=360, json_schema_extra=only_with("shape", "sector", "corners")
    )
    at: Spot = Field(default="centre", json_schema_extra=only_with("shape", "sector"))
    """Where a sector starts."""
    width: Number | None = Field(
        default=None, gt=0, le=LARGEST, json_schema_extra=only_with("shape", "corridor")
    )
    """Of a corridor, if not that of the base's side."""


class Band(FileValue):
    to: Figure
    name: Name | None = None
    dice: Figure | None = None
    needs: Figure | None = None
    damage: Harm | None = None


class Weapon(FileValue):
    name: Name
    arcs: tuple[ArcName, ...] = Field(default=(), max_length=8)
    """With none, it fires all round."""
    each_arc: bool = False
    """It fires once into each of its arcs, and not once in all."""
    instead_of: WeaponName | None = None
    """Another way to fire that weapon, such as other shot. Firing either uses up both."""
    in_arc: Holding = "centre"
    range_from: Literal["base", "arc", "centre", "bridge", "bow", "stern"] = "base"
    range_to: Literal["base", "part_in_arc", "centre", "bridge"] = "base"
    reach: Figure | None = Field(default=None, json_schema_extra=only_with("bands", []))
    bands: tuple[Band, ...] = Field(default=(), max_length=30)
    dice: Figure = 1
    needs: Figure | None = None
    damage: Harm = 1
    damages: tuple[TrackName, ...] = Field(default=(), max_length=8)
    """In place of those under `fire`."""


class ShotModifier(FileValue):
    when: ShotCondition | None = None
    name: Name | None = None
    dice: Change | None = None
    to_hit: Change | None = None
    """More is easier, whichever way the die is read."""
    needs: Change | None = None
    damage: Change | None = None
    save_dice: Change | None = None
    save_needs: Change | None = None


class LookUp(FileValue):
    """The cell in the first row and the first column whose conditions hold."""

    name: Name | None = None
    gives: Literal["dice", "needs", "damage", "save_dice", "save_needs"]
    adds: bool = False
    rows: tuple[ShotCondition, ...] = Field(min_length=1, max_length=30)
    columns: tuple[ShotCondition, ...] = Field(default=(), max_length=30)
    cells: tuple[Annotated[tuple[Figure, ...], Field(max_length=30)], ...] = Field(
        max_length=30, json_schema_extra={"role": "grid", "fresh": [[""]]}
    )


class Ban(FileValue):
    when: ShotCondition
    because: Text | None = None


class Natural(FileValue):
    """What one face does, whatever is needed."""

    face: Whole = Field(ge=1, le=limits.SIDES)
    when: ShotCondition | None = None
    always: Literal["hits", "misses"] | None = None
    extra_hits: Whole = Field(default=0, ge=0, le=3)
    costs: TrackName | None = None
    """A track that loses a point, which no save prevents."""
    reminder: Text | None = None


class Save(FileValue):
    """Its figures are the target's. Each success cancels a hit."""

    needs: Figure
    dice: Figure | None = None
    """One for each hit, unless it is given."""
    die: Die | None = None
    low: bool | None = None


class FireRules(FileValue):
    die: Die = 6
    low: bool = False
    sight: Literal["hulls", "centres", "ignored"] = "hulls"
    ships_mask: bool = True
    through_obstacles: bool = False
    damages: tuple[TrackName, ...] = Field(default=(), max_length=8)
    """Tracks, each taking what the last had no room for. With none named, the first track."""
    hits_per_damage: Figure = 1
    save: Save | None = None
    bans: tuple[Ban, ...] = Field(default=(), alias="ban", max_length=30)
    tables: tuple[LookUp, ...] = Field(default=(), alias="table", max_length=10)
    modifiers: tuple[ShotModifier, ...] = Field(default=(), alias="modifier", max_length=60)
    naturals: tuple[Natural, ...] = Field(default=(), alias="natural", max_length=10)

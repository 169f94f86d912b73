"""The wind, and how ships move. Lengths are in the rule set's unit."""

from typing import Literal

from pydantic import Field

from engine.core.amounts import Amount
from engine.files.fields import FileValue, Millimetres, Name, Number, Whole
from engine.games.rule_set.documents.figures import LARGEST, Change, Figure
from engine.games.rule_set.documents.hints import ShipCondition, only_with
from engine.refusals import limits

Compass = Literal["north", "north_east", "east", "south_east", "south", "south_west", "west", "north_west"]
MOST_STEPS = 10
_ALLOWANCE, _STEPS, _TEMPLATE = (only_with("by", kind) for kind in ("allowance", "steps", "template"))
_MEASURED = only_with("by", "allowance", "steps")


class PointOfSail(FileValue):
    name: Name
    within: Number = Field(default=180, gt=0, le=180)
    """Degrees between the bow and where the wind comes from."""


class WindShift(FileValue):
    die: Whole = Field(default=6, ge=2, le=limits.SIDES)
    backs: Whole = Field(default=1, ge=0, le=limits.SIDES)
    """On this or less."""
    veers: Whole = Field(default=6, ge=1, le=limits.SIDES + 1)
    """On this or more."""
    by: Number = Field(default=45, gt=0, le=180)


class WindRules(FileValue):
    blows_from: Compass = Field(default="west", alias="from")
    sails: tuple[PointOfSail, ...] = Field(default=(), alias="sail", max_length=12)
    shift: WindShift | None = None


class Template(FileValue):
    """A straight of a `length`, or a curve of a `radius` through an `angle`, to either side."""

    name: Name
    length: Number | None = Field(default=None, ge=0, le=LARGEST)
    radius: Number | None = Field(default=None, ge=0, le=LARGEST)
    angle: Number = Field(default=0, ge=0, le=180)
    then_about: bool = False
    only_if: ShipCondition | None = None


class MoveModifier(FileValue):
    when: ShipCondition | None = None
    name: Name | None = None
    least: Change | None = None
    most: Change | None = None
    run: Change | None = None
    turn: Change | None = None


class MoveRules(FileValue):
    by: Literal["allowance", "steps", "template"] = "allowance"
    least: Figure = Field(default=0, json_schema_extra=_MEASURED)
    most: Figure | None = Field(default=None, json_schema_extra=_MEASURED)
    """A length, or a number of steps."""
    roll: Amount | None = Field(default=None, json_schema_extra=_MEASURED)
    """Added to `most`."""
    step: Figure | None = Field(default=None, json_schema_extra=_STEPS)
    run: Figure | None = Field(default=None, json_schema_extra=_ALLOWANCE)
    turn: Figure | None = Field(default=None, json_schema_extra=_MEASURED)
    free_turns: Whole = Field(default=0, ge=0, le=4, json_schema_extra=_ALLOWANCE)
    change: Figure | None = Field(default=None, json_schema_extra=_MEASURED)
    """How much a move may differ from the last."""
    start: Figure | None = None
    """The last move, before there has been one."""
    templates: tuple[Template, ...] = Field(
        default=(), alias="template", max_length=20, json_schema_extra=_TEMPLATE
    )
    laid_from: Literal["centre", "bow"] = Field(default="centre", json_schema_extra=_TEMPLATE)
    passes_over: bool = False
    lost_at_edge: bool = True
    tolerance_mm: Millimetres = Field(default=4.0, ge=0, le=50)
    tolerance_deg: Number = Field(default=3.0, ge=0, le=45)
    modifiers: tuple[MoveModifier, ...] = Field(
        default=(), alias="modifier", max_length=30, json_schema_extra=_MEASURED
    )

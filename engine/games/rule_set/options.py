"""What players pick before a game, and what the game keeps of it."""

from typing import Literal

from pydantic import Field

from engine.base.value import Value
from engine.core.sides import Side
from engine.core.throws import Source
from engine.files.fields import FileValue, Name, Whole
from engine.games.rule_set.documents.moving import Compass
from engine.games.rule_set.documents.rule_set import RuleSet
from engine.games.rule_set.documents.rules import MOST_TURNS
from engine.games.rule_set.documents.ships import Ship
from engine.table.pose import Pose

Mode = Literal["light", "full"]
"""In Light the box calls each shot and goes on. In Full it also takes the dice and keeps the damage."""


class Options(FileValue):
    rules: Name = Field(default="trade-wind", json_schema_extra={"library": "rules"})
    red_fleet: Name | None = Field(default=None, json_schema_extra={"role": "fleet"})
    blue_fleet: Name | None = Field(default=None, json_schema_extra={"role": "fleet"})
    """With none named, the rule set's first two fleets, or else the table file's pieces."""
    mode: Mode = "full"
    dice: Source = "own"
    last_turn: Whole | None = Field(default=None, ge=1, le=MOST_TURNS)
    wind_from: Compass | None = None
    ready_deployed: bool = False


class Terms(Value):
    options: Options
    rules: RuleSet
    """The game's own copy."""
    ships: dict[str, Ship]
    sides: dict[str, Side]
    places: dict[str, Pose]

"""The phases of a turn, what happens at set moments, and who wins."""

from typing import Literal

from pydantic import Field

from engine.core.amounts import Amount
from engine.files.fields import FileValue, Name, Number, Text
from engine.games.rule_set.documents.hints import ShipCondition, ValueName, only_with

Order = Literal[
    "alternate", "by_side", "upwind_first", "downwind_first", "lowest_first", "highest_first", "by_lot", "any"
]
Occasion = Literal["turn_start", "phase_start", "activation", "after_move", "collision", "hit", "turn_end"]
SCORES = ("ships", "damage")
_ACTING = only_with("does", "move_and_fire", "move", "fire")


class Phase(FileValue):
    name: Name
    does: Literal["move_and_fire", "move", "fire", "plot", "remind"] = "move_and_fire"
    order: Order = Field(default="alternate", json_schema_extra=_ACTING)
    rating: ValueName | None = Field(
        default=None, json_schema_extra=only_with("order", "lowest_first", "highest_first")
    )
    """The value that `lowest_first` and `highest_first` go by."""
    only_if: ShipCondition | None = None
    fire_while_moving: bool = Field(default=False, json_schema_extra=only_with("does", "move_and_fire"))
    simultaneous: bool = False
    """Damage counts only when the phase is over."""

    @property
    def moves(self) -> bool:
        return self.does in ("move_and_fire", "move")

    @property
    def fires(self) -> bool:
        return self.does in ("move_and_fire", "fire")

    @property
    def goes_by_side(self) -> bool:
        return (self.moves or self.fires) and self.order in ("alternate", "by_side")


class Trigger(FileValue):
    at: Occasion
    when: ShipCondition | None = None


class Reminder(Trigger):
    text: Text
    waits: bool = False
    """For a press."""


class Adjustment(Trigger):
    value: ValueName
    by: Amount


class Victory(FileValue):
    score: ValueName = Field(default="ships", json_schema_extra={"also": list(SCORES)})
    """For each enemy lost, 1 or a value of the ship. With "damage", each point of damage done."""
    at: Number | None = Field(default=None, gt=0)
    """The score that ends the game."""

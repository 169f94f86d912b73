"""What players pick before a game, and what is kept of it in the first event."""

from typing import Literal

from pydantic import Field

from engine.core.sides import Side
from engine.dreadfleet.documents.cards import DamageCard, FateCard, Order
from engine.dreadfleet.documents.effects import Turns
from engine.dreadfleet.documents.fleets import Vessel
from engine.dreadfleet.documents.scenarios import Scenario
from engine.dreadfleet.house_rules import HouseRules
from engine.files.fields import FileValue, Name
from engine.pose import Pose
from engine.text import Message, say, verbatim
from engine.value import Value

TREASURE = "Treasure "
"""With a number, the name of a token that the table file lacks."""
Mode = Literal["light", "full"]
Source = Literal["own", "box"]


class Options(FileValue):
    mode: Mode = "light"
    dice: Source = "own"
    cards: Source = "own"
    scenario: Name = Field(default="open-water", json_schema_extra={"library": "scenario"})
    red_fleet: Name | None = Field(default=None, json_schema_extra={"library": "fleet"})
    blue_fleet: Name | None = Field(default=None, json_schema_extra={"library": "fleet"})
    """With none, the table's own pieces of that side, or else a sample fleet."""
    fate_deck: Name = Field(default="sample", json_schema_extra={"library": "fate"})
    damage_deck: Name = Field(default="sample", json_schema_extra={"library": "damage"})
    order_cards: Name = Field(default="standard", json_schema_extra={"library": "orders"})
    last_turn: Turns | None = None
    """In place of the scenario's."""
    scenario_terrain: bool = True
    """Used only when the table has no terrain of its own."""
    ready_deployed: bool = False
    house_rules: HouseRules = HouseRules()


class Terms(Value):
    rules: HouseRules
    mode: Mode
    dice: Source
    cards: Source
    scenario: Scenario
    ready_deployed: bool
    vessels: dict[str, Vessel]
    sides: dict[str, Side]
    """Of every vessel but the monsters that nobody controls."""
    flagships: dict[Side, str]
    admirals: dict[Side, int]
    orders: tuple[Order, ...]
    fate: tuple[FateCard, ...]
    damage: tuple[DamageCard, ...]
    monsters: dict[str, str]
    """The piece that each monster file describes."""
    treasure: tuple[str, ...]
    gauge: str
    places: dict[str, Pose]
    """Where each piece that starts on the mat is put, unless players put it elsewhere."""

    def orders_for(self, name: str) -> tuple[Order, ...]:
        vessel = self.vessels[name]
        return (*self.orders, *vessel.orders) if vessel.kind == "ship" else ()


def side_name(side: Side | None) -> Message:
    return say("dread-side", side=side or "none")


def token_name(token: str) -> Message:
    number = token.removeprefix(TREASURE)
    return say("dread-token", number=number) if token.startswith(TREASURE) else verbatim(token)

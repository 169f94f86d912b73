"""What players pick before a game, and what is kept of it in the first event."""

from typing import Any, Literal

from pydantic import Field, field_validator

from engine.base.value import Value
from engine.core.initiative import ABILITY_DICE, BEST_ADMIRAL, WORST_ADMIRAL
from engine.core.sides import Side
from engine.core.throws import Source
from engine.files.fields import FileValue, Millimetres, Name, Number, Whole
from engine.games.dreadfleet.documents.cards import DamageCard, FateCard, Order
from engine.games.dreadfleet.documents.effects import Turns
from engine.games.dreadfleet.documents.fleets import Vessel
from engine.games.dreadfleet.documents.scenarios import Scenario
from engine.games.dreadfleet.wind import WindMarks
from engine.measuring import MeasuringRules
from engine.table.pose import Pose
from engine.text import Message, say, verbatim

TREASURE = "Treasure "
"""With a number, the name of a token that the table file lacks."""
Mode = Literal["light", "full"]


class HouseRules(FileValue):
    """Our own readings, where the rules are silent. None of them is official."""

    measuring: MeasuringRules = MeasuringRules(arcs_from="corners")
    """M1 to M7."""
    measure: Literal["any_time", "after_declaring"] = "any_time"
    """M8."""
    naturals_in_combat: bool = True
    """D1: a 1 always fails and a 6 always passes, for hits and saves too."""
    initiative: Literal["one_die", "ability_roll"] = "one_die"
    """T2, or I4 to I6 in its place (I13)."""
    initiative_ties: Literal["roll_again", "change_over"] = "roll_again"
    """T2."""
    ability_dice: Whole = Field(default=ABILITY_DICE, ge=1, le=6)
    """I4."""
    lost_flagship_rating: Whole = Field(default=0, ge=WORST_ADMIRAL - 2, le=BEST_ADMIRAL)
    """I5."""
    leftovers_act: bool = True
    """T5."""
    monster_ties: Literal["roll_off", "first_player"] = "roll_off"
    """T6."""
    wind_marks: WindMarks = WindMarks()
    """W1."""
    wind_by: Literal["direction", "gauge_arc"] = "direction"
    """W3."""
    drift_within_allowance: bool = True
    """W5: else the wind carries even a slow ship its whole strength."""
    drift_at_anchor: bool = False
    """W5: the wind drags an anchored ship."""
    launch_nearer: bool = True
    """O3."""
    bow_first: bool = True
    """V1."""
    repeated_turns: bool = True
    """V2."""
    nimble_turn_deg: Number = Field(default=180.0, gt=0, le=180)
    """V2: the sharpest turn of an escort, or of a piece with no Handling."""
    anchor_holds: bool = True
    """V3."""
    one_boarding: bool = True
    """V9: else a ship that rams boards again after its broadside."""
    only_ships_lock: bool = True
    """V9."""
    boarding_contact: Literal["boarding_step", "whole_activation"] = "boarding_step"
    """A1: when the bases must touch."""
    wound_every_captain: bool = True
    """A2: else the loser picks one."""
    wound_penalty: Whole = Field(default=1, ge=0, le=3)
    """A3."""
    mortal_wound: Whole = Field(default=2, ge=1, le=6)
    """A3: which wound is mortal."""
    mortal_duel_dice: Whole = Field(default=0, ge=0, le=6)
    """A3."""
    escorts_share_defeat: bool = True
    """A4: else an escort draws cards only when it fights without a ship."""
    tied_boarding: Literal["one_piece", "every_piece"] = "one_piece"
    """A4."""
    hull_loss: Whole = Field(default=1, ge=0, le=10)
    crew_loss: Whole = Field(default=1, ge=0, le=10)
    speed_loss: Whole = Field(default=2, ge=0, le=10)
    """X1: what one Damage card takes."""
    crewless_eliminated: bool = True
    """X1."""
    no_card_left: Literal["stop_drawing", "damage_anyway"] = "stop_drawing"
    """X3."""
    hand_mm: Millimetres = Field(default=5.0, ge=0, le=50)
    hand_deg: Number = Field(default=5.0, ge=0, le=30)
    """What a move may be out by, since hands are not exact."""

    @field_validator("measuring", mode="before")
    @classmethod
    def _corners_unless_told(cls, given: Any) -> Any:
        return {"arcs_from": "corners", **given} if isinstance(given, dict) else given


class Options(FileValue):
    mode: Mode = "light"
    dice: Source = "own"
    cards: Source = "own"
    hands_off: bool = False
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
    hands_off: bool = False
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

    @field_validator("rules", mode="before")
    @classmethod
    def _keeps_its_arcs(cls, saved: Any) -> Any:
        """A game saved before there was a choice is played from the centre to its end."""
        if not isinstance(saved, dict):
            return saved
        return {**saved, "measuring": {"arcs_from": "centre", **saved.get("measuring", {})}}

    def orders_for(self, name: str) -> tuple[Order, ...]:
        vessel = self.vessels[name]
        return (*self.orders, *vessel.orders) if vessel.kind == "ship" else ()


def token_name(token: str) -> Message:
    number = token.removeprefix(TREASURE)
    return say("dread-token", number=number) if token.startswith(TREASURE) else verbatim(token)

"""What players choose before a battle."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.base.units import PACE_MM
from engine.core.initiative import ABILITY_DICE
from engine.core.throws import Source
from engine.files.fields import FileValue, Millimetres, Name, Number, PieceReference, Problem, Whole
from engine.games.signal_close_action.documents import MOST_PLAYERS, Admiral
from engine.measuring import MeasuringRules
from engine.text import say

MOST_DICE = 6
MOST_TURNS = 200

WindPoint = Literal["north", "north_east", "east", "south_east", "south", "south_west", "west", "north_west"]
_Angle = Annotated[Number, Field(gt=0, lt=180)]
_Centimetres = Annotated[Number, Field(gt=0, le=1000)]


class Gunnery(FileValue):
    """M1 to M5. The figures are ours, for players to replace with their book's."""

    short_cm: _Centimetres = 15.0
    medium_cm: _Centimetres = 30.0
    long_cm: _Centimetres = 45.0
    range_between: Literal["bases", "hulls"] = "bases"
    broadside_deg: _Angle | None = None
    """The width of each broadside's arc, in place of each ship's own."""
    rake_deg: _Angle | None = None
    """The width of the arcs from which a ship is raked; her bow and stern arcs by default."""
    arc_by: Literal["area", "centre"] = "area"
    chasers: bool = False
    """Whether the bow and stern arcs can fire too."""
    terrain_masks: bool = True
    contact_mm: Millimetres = Field(default=1.5, ge=0)

    @model_validator(mode="after")
    def _bands_grow(self) -> Self:
        if not self.short_cm <= self.medium_cm <= self.long_cm:
            raise Problem(say("signal-ranges-out-of-order"), "medium_cm")
        return self

    def as_rules(self) -> MeasuringRules:
        return MeasuringRules(
            short_paces=10 * self.short_cm / PACE_MM,
            medium_paces=10 * self.medium_cm / PACE_MM,
            long_paces=10 * self.long_cm / PACE_MM,
            range_between=self.range_between,
            end_arc_deg=self.broadside_deg and min(180 - self.broadside_deg, 179.999),
            enfilade_arc_deg=self.rake_deg,
            arc_by=self.arc_by,
            terrain_masks=self.terrain_masks,
            contact_mm=self.contact_mm,
        )


class WindAngles(FileValue):
    """Where each attitude begins, in degrees between the bow and the eye of the wind. They are ours too."""

    close_hauled_deg: _Angle = 45.0
    beam_deg: _Angle = 75.0
    quarter_deg: _Angle = 115.0
    astern_deg: _Angle = 160.0

    @property
    def limits(self) -> tuple[float, ...]:
        return (self.close_hauled_deg, self.beam_deg, self.quarter_deg, self.astern_deg)

    @model_validator(mode="after")
    def _angles_grow(self) -> Self:
        if list(self.limits) != sorted(self.limits):
            raise Problem(say("signal-angles-out-of-order"), "beam_deg")
        return self


class HouseRules(FileValue):
    """Our readings of what the rules leave open."""

    secret_orders: bool = True
    """I3."""
    ability_dice: Whole = Field(default=ABILITY_DICE, ge=1, le=MOST_DICE)
    """I4."""
    lost_flagship_rating: Admiral = 0
    """I5."""
    freed_by_enemy: bool = False
    """I8: whether a ship that has yet to try is free once the other has got clear."""
    admiral_for: Literal["flagship_player", "whole_side"] = "flagship_player"
    """I12."""
    player_ties: Literal["last_order", "die"] = "last_order"
    """I12."""
    gunnery: Gunnery = Gunnery()
    wind_angles: WindAngles = WindAngles()


class Squadron(FileValue):
    """One side. What is left blank comes from the fleet file, or from the table's own ships."""

    fleet: Name | None = Field(default=None, json_schema_extra={"library": "fleet"})
    players: Whole = Field(default=1, ge=1, le=MOST_PLAYERS)
    flagship: PieceReference | None = None
    admiral: Admiral | None = None


class Options(FileValue):
    red: Squadron = Squadron()
    blue: Squadron = Squadron()
    dice: Source = "own"
    last_turn: Whole | None = Field(default=None, ge=1, le=MOST_TURNS)
    wind_from: WindPoint | None = None
    ready_deployed: bool = False
    white_die_only: bool = False
    """I11."""
    initiative_by_player: bool = False
    """I12."""
    house_rules: HouseRules = HouseRules()

"""What players choose before a battle."""

from typing import Literal

from pydantic import Field

from engine.base.value import Value
from engine.core.sides import Side
from engine.core.throws import Source
from engine.files.fields import FileValue, Millimetres, Name, Whole
from engine.games.boarding_action.documents import MOST_POINTS, Army

MOST_TURNS = 12


class HouseRules(FileValue):
    """Our readings of what the scenario leaves open."""

    tied_roll: Literal["roll_again", "smaller_army"] = "roll_again"
    """S2 and S5."""
    first_turn: Literal["roll_off", "first_to_finish"] = "roll_off"
    """S5."""
    finishing_bonus: Whole = Field(default=1, ge=0, le=3)
    """S5."""
    flotation_from: Literal["larger_army", "smaller_army", "both_armies"] = "larger_army"
    """S10."""
    cannonade_is_a_phase: bool = True
    """S13."""
    characters_count_as_units: bool = False
    """S14."""
    leeway_mm: Millimetres = Field(default=3.0, ge=0, le=25)
    """What a hand may add to a vanguard move, or push a tray over the rail by, without meaning to."""


class Options(FileValue):
    red_army: Name = Field(default="Harbour Watch", json_schema_extra={"library": "armies"})
    blue_army: Name = Field(default="Reef Raiders", json_schema_extra={"library": "armies"})
    agreed_points: Whole | None = Field(default=None, ge=1, le=MOST_POINTS)
    dice: Source = "own"
    deployment: Source = "own"
    turns: Whole = Field(default=6, ge=1, le=MOST_TURNS)
    house_rules: HouseRules = HouseRules()


class Terms(Value):
    options: Options
    armies: dict[Side, Army]

"""Our own readings, where the rules are silent. None of them is official."""

from typing import Literal

from pydantic import Field

from engine.dreadfleet.wind import WindMarks
from engine.files.fields import FileValue, Millimetres, Number, Whole
from engine.initiative import ABILITY_DICE, BEST_ADMIRAL, WORST_ADMIRAL
from engine.measuring import MeasuringRules


class HouseRules(FileValue):
    measuring: MeasuringRules = MeasuringRules()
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

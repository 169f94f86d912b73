"""The small vocabulary in which a card says what it does."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from engine.files.fields import DiceValue, FileValue, Name, Paces, Text, Whole
from engine.games.dreadfleet.wind import MARKS, STRONGEST

Stat = Literal["speed", "hull", "crew", "broadside", "handling", "armour", "command", "duel", "aim"]
"""`aim` is added to each roll to hit."""
STATS: tuple[Stat, ...] = get_args(Stat)
DamageKind = Literal["hull", "crew", "speed", "special"]
When = Literal["now", "status_phase", "activation", "end_phase"]

Turns = Annotated[Whole, Field(ge=1, le=99)]
"""The present turn counts as the first."""
Shift = Annotated[Whole, Field(ge=-len(MARKS), le=len(MARKS))]
"""Marks clockwise; anticlockwise when negative."""
Strength = Annotated[Whole, Field(ge=0, le=STRONGEST)]


class OnPieces(FileValue):
    """On a Damage or Order card, `this_piece` is the one concerned; on a Fate card, the drawer picks it."""

    on: Literal["this_piece", "one_enemy", "own_fleet", "enemy_fleet", "both_fleets"] = "this_piece"
    among: Literal["ships", "sailing_ships", "escorts", "all_pieces"] = "ships"


class ChangeValue(OnPieces):
    do: Literal["change"] = "change"
    value: Stat
    by: Whole = Field(ge=-20, le=20)
    turns: Turns | None = None


class AddStatus(OnPieces):
    """It lasts until it is repaired, runs out, or is rolled away in a Status phase."""

    do: Literal["status"] = "status"
    value: Stat | None = None
    by: Whole = Field(default=0, ge=-20, le=20)
    fire: bool = False
    ends_on: DiceValue | None = None
    damage_each_turn: Whole = Field(default=0, ge=0, le=10)
    turns: Turns | None = None


class DealDamage(OnPieces):
    do: Literal["damage"] = "damage"
    cards: Whole = Field(default=1, ge=1, le=10)
    only: Literal["hull", "crew", "speed"] | None = None


class Remind(OnPieces):
    """Whatever the other effects cannot express. The players apply it by hand."""

    do: Literal["reminder"] = "reminder"
    text: Text
    when: When = "now"
    turns: Turns | None = None


class MoveWind(FileValue):
    do: Literal["wind"] = "wind"
    marks: Shift = 0
    strength: Strength | None = None


class LimitSight(FileValue):
    do: Literal["sight"] = "sight"
    paces: Paces
    turns: Turns | None = 1


class BringMonster(FileValue):
    do: Literal["monster"] = "monster"
    monster: Name = Field(json_schema_extra={"library": "monster"})


PieceEffect = ChangeValue | AddStatus | DealDamage | Remind
Effect = Annotated[PieceEffect | MoveWind | LimitSight | BringMonster, Field(discriminator="do")]

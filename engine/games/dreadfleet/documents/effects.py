"""The small vocabulary in which a card or an ability says what it does."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from engine.core.amounts import Amount, sum_of
from engine.core.conditions import Condition
from engine.files.fields import DiceValue, FileValue, Name, Paces, Problem, Text, Whole, invariant
from engine.games.dreadfleet.documents.conditions import OF_A_PIECE
from engine.games.dreadfleet.wind import MARKS, STRONGEST
from engine.text import say

Stat = Literal["speed", "hull", "crew", "broadside", "handling", "armour", "command", "duel", "aim"]
"""`aim` is added to each roll to hit."""
STATS: tuple[Stat, ...] = get_args(Stat)
DamageKind = Literal["hull", "crew", "speed", "special"]
When = Literal["now", "status_phase", "activation", "end_phase"]
Beam = Literal["port", "starboard"]
Fleets = Literal["this_piece", "one_enemy", "own_fleet", "enemy_fleet", "both_fleets"]
Picks = Literal[
    "one_friend",
    "random_friend",
    "random_enemy",
    "random_piece",
    "nearest_friend",
    "nearest_enemy",
    "nearest_piece",
    "target",
    "same",
]

Turns = Annotated[Whole, Field(ge=1, le=99)]
"""The present turn counts as the first."""
Shift = Annotated[Whole, Field(ge=-len(MARKS), le=len(MARKS))]
"""Marks clockwise; anticlockwise when negative."""
Strength = Annotated[Whole, Field(ge=0, le=STRONGEST)]


def _from(least: int, most: int) -> AfterValidator:
    @invariant
    def within(amount: int | str) -> int | str:
        found = sum_of(amount)
        # Dice may fall short, as D3-1 does, and then do nothing.
        if found.die != 6 or found.most > most or found.least < (min(least, 0) if found.dice else least):
            raise Problem(say("dread-bad-amount", value=str(amount), least=least, most=most))
        return amount

    return AfterValidator(within)


Change = Annotated[Amount, _from(-20, 20)]
Count = Annotated[Amount, _from(1, 20)]


def _late(default: str | None) -> Any:
    """An editor shows such a field after those that say what the effect does."""
    return Field(default=default, json_schema_extra={"late": True})


class OnPieces(FileValue):
    """On a Damage or Order card, `this_piece` is the one concerned; on a Fate card, the drawer picks it."""

    on: Literal[Fleets, Picks] = "this_piece"
    among: Literal["ships", "sailing_ships", "escorts", "all_pieces", "monsters", "treasure"] = "ships"
    within: Paces | None = _late(None)
    of: Literal["this_piece", "land", "edge", "enemy", "friend", "monster", "treasure"] = _late("this_piece")
    """What distances are measured from. On a Fate card, `this_piece` is the drawer's flagship."""
    only_if: Condition | None = _late(None)
    on_a: DiceValue | None = _late(None)
    """A die is rolled for each piece, and the effect falls on this or more."""
    command_test: Literal["if_passed", "if_failed"] | None = _late(None)

    @property
    def amount(self) -> int | str:
        return 0

    def rolled(self, amount: int) -> Self:
        return self

    @property
    def is_plain(self) -> bool:
        """Whether it simply happens, with nothing to measure, decide or roll."""
        asks = (self.within, self.only_if, self.on_a, self.command_test) != (None,) * 4
        return not asks and self.on in get_args(Fleets) and isinstance(self.amount, int)

    @model_validator(mode="after")
    @invariant
    def _can_fall(self) -> Self:
        OF_A_PIECE.check(self.only_if, "only_if")
        if self.among == "treasure" and (
            not isinstance(self, MovePieces) or self.only_if or self.command_test
        ):
            raise Problem(say("dread-treasure-only-moves"), "among")
        return self


class ChangeValue(OnPieces):
    do: Literal["change"] = "change"
    value: Stat
    by: Change
    turns: Turns | None = None

    @property
    def amount(self) -> int | str:
        return self.by

    def rolled(self, amount: int) -> Self:
        return self.but(by=amount)


class AddStatus(OnPieces):
    """It lasts until it is repaired, runs out, or is rolled away in a Status phase."""

    do: Literal["status"] = "status"
    value: Stat | None = None
    by: Change = 0
    fire: bool = False
    guns_out: Beam | None = None
    ends_on: DiceValue | None = None
    damage_each_turn: Whole = Field(default=0, ge=0, le=10)
    turns: Turns | None = None

    @property
    def amount(self) -> int | str:
        return self.by

    def rolled(self, amount: int) -> Self:
        return self.but(by=amount)


class Counted(OnPieces):
    count: Count = 1

    @property
    def amount(self) -> int | str:
        return self.count

    def rolled(self, amount: int) -> Self:
        return self.but(count=amount)


class DealDamage(OnPieces):
    do: Literal["damage"] = "damage"
    cards: Count = 1
    only: Literal["hull", "crew", "speed"] | None = None

    @property
    def amount(self) -> int | str:
        return self.cards

    def rolled(self, amount: int) -> Self:
        return self.but(cards=amount)


class DealHits(Counted):
    """Each may be saved."""

    do: Literal["hits"] = "hits"


class Wound(Counted):
    do: Literal["wound"] = "wound"


class Heal(Counted):
    """It does not bring back a captain who has fallen."""

    do: Literal["heal"] = "heal"


class Discard(Counted):
    """As a Repair order that has passed."""

    do: Literal["repair"] = "repair"


class SetState(OnPieces):
    do: Literal["set"] = "set"
    to: Literal["loaded", "spent", "anchored", "adrift", "aground", "afloat", "acted", "doused"]


class MovePieces(OnPieces):
    """They keep their headings, and stop short of whatever is in the way."""

    do: Literal["move"] = "move"
    paces: Count = 1
    way: Literal["downwind", "upwind", "ahead", "astern", "towards", "away", "any_way"] = "downwind"

    @property
    def amount(self) -> int | str:
        return self.paces

    def rolled(self, amount: int) -> Self:
        return self.but(paces=amount)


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


PieceEffect = (
    ChangeValue | AddStatus | DealDamage | DealHits | Wound | Heal | Discard | SetState | MovePieces | Remind
)
AnyPieceEffect = Annotated[PieceEffect, Field(discriminator="do")]
Effect = Annotated[PieceEffect | MoveWind | LimitSight | BringMonster, Field(discriminator="do")]
MOST_EFFECTS = 8


def check_whom(effects: Sequence[Effect], *, has_target: bool = False) -> None:
    """Refuses an effect that could never fall on anything."""
    for n, effect in enumerate(effects):
        on = effect.on if isinstance(effect, OnPieces) else None
        if on == "target" and not has_target:
            raise Problem(say("dread-no-target-here"), "effects", n, "on")
        if on == "same" and not (n and isinstance(effects[n - 1], OnPieces)):
            raise Problem(say("dread-nothing-above"), "effects", n, "on")

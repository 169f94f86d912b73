"""What players can ask of this game."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.commands import Command
from engine.core.sides import Side
from engine.core.throws import Source
from engine.games.dreadfleet.documents.effects import Stat, Strength, Turns
from engine.games.dreadfleet.documents.fleets import MOST
from engine.games.dreadfleet.options import Mode
from engine.games.dreadfleet.state import Flag
from engine.games.dreadfleet.wind import Attitude, Mark
from engine.refusals import limits

Settable = Stat | Literal["wounds"]
MOST_DEALT = 9999
Label = Annotated[str, Field(max_length=limits.NAME_LENGTH)]


class Proceed(Command):
    type: Literal["proceed"] = "proceed"


class LeaveOut(Command):
    """Deploy only the pieces that stand on the mat."""

    type: Literal["leave-out"] = "leave-out"


class NameSide(Command):
    """Who goes first, or who controls a monster."""

    type: Literal["name-side"] = "name-side"
    side: Side


class Draw(Command):
    """With the players' own deck, `card` is one of the form's options."""

    type: Literal["draw"] = "draw"
    card: int | Label | None = None


class GiveStrength(Command):
    type: Literal["strength"] = "strength"
    strength: Strength


class Pick(Command):
    """One of the pieces on offer, or none."""

    type: Literal["pick"] = "pick"
    piece: Label | None = None


class Activate(Command):
    type: Literal["activate"] = "activate"
    piece: Label
    with_order: bool = False
    """Asks for the order before the test of W6, which the box's dice would otherwise take at once."""


class GiveOrder(Command):
    type: Literal["order"] = "order"
    order: int | None = None


class Repair(Command):
    type: Literal["repair"] = "repair"
    status: int


class Manoeuvre(Command):
    type: Literal["desperate-manoeuvre"] = "desperate-manoeuvre"


class EndMove(Command):
    """The piece stands where its move ends. It can settle the broadside too, to save a press."""

    type: Literal["end-move"] = "end-move"
    piece: Label
    target: Label | None = None
    weapon: int | None = None
    """The place among the ship's weapons of the gun that fires first, if not the broadside."""
    hold_fire: bool = False
    anchor: bool | None = None
    """Drop it, or weigh it."""
    collect: bool | None = None
    dock: bool | None = None
    """For treasure or a ship that it touches. The box asks if they are left out, or if it touches two."""
    anyway: bool = False
    """The players accept a move that the box calls illegal."""


class MoveAgain(Command):
    type: Literal["move-again"] = "move-again"


class Fire(Command):
    """With no target, hold fire."""

    type: Literal["fire"] = "fire"
    target: Label | None = None
    in_sight: bool = False
    """The players' word on a target at the very limit of sight."""


class Outcome(Command):
    """How many of a broadside's hits were not saved, in place of both rolls."""

    type: Literal["outcome"] = "outcome"
    cards: int = Field(ge=0, le=limits.DICE)


class CallContact(Command):
    """Settles a close call with land or the border. With no answer, the box rolls for it."""

    type: Literal["call-contact"] = "call-contact"
    touching: bool | None = None


class CallWind(Command):
    """Settles how the wind stands to the active ship. With no answer, the box rolls for it."""

    type: Literal["call-wind"] = "call-wind"
    attitude: Attitude | None = None


class NameWinner(Command):
    type: Literal["name-winner"] = "name-winner"
    winner: Side | None = None


class Correction(Command):
    """The players set something themselves, whenever they like."""

    any_time = True


class AboutVessel(Correction):
    piece: Label


class SetMode(Correction):
    type: Literal["set-mode"] = "set-mode"
    mode: Mode | None = None
    dice: Source | None = None
    cards: Source | None = None
    hands_off: bool | None = None


class SetWind(Correction):
    type: Literal["set-wind"] = "set-wind"
    mark: Mark | None = None
    strength: Strength | None = None


class SetLastTurn(Correction):
    """0 lifts the limit."""

    type: Literal["set-last-turn"] = "set-last-turn"
    turn: Turns | Literal[0]


class SetTurn(Correction):
    type: Literal["set-turn"] = "set-turn"
    turn: Turns | None = None
    first: Side | None = None


class SetSight(Correction):
    """Until the end of the turn, as a card on the table may say."""

    type: Literal["set-sight"] = "set-sight"
    paces: int = Field(ge=0, le=MOST)


class SetDamageDealt(Correction):
    type: Literal["set-damage-dealt"] = "set-damage-dealt"
    side: Side
    cards: int = Field(ge=0, le=MOST_DEALT)


class SetValue(AboutVessel):
    type: Literal["set-value"] = "set-value"
    stat: Settable
    value: int = Field(ge=-MOST, le=MOST)
    printed: bool = False
    """It corrects the card itself, and is no damage or bonus (B2)."""


class SetFlag(AboutVessel):
    type: Literal["set-flag"] = "set-flag"
    flag: Flag
    on: bool


class SetAbility(AboutVessel):
    type: Literal["set-ability"] = "set-ability"
    number: int
    """From 0, among the ship's abilities and then its captain's."""
    used: bool


class SetLock(AboutVessel):
    type: Literal["set-lock"] = "set-lock"
    other: Label
    on: bool


class SetAttitude(AboutVessel):
    """Overrules how the wind stands to the active ship."""

    type: Literal["set-attitude"] = "set-attitude"
    attitude: Attitude


class GiveDamage(AboutVessel):
    type: Literal["give-damage"] = "give-damage"
    card: int | Label


class Discard(Correction):
    type: Literal["discard"] = "discard"
    piece: Label | None = None
    status: int


class GiveTreasure(Correction):
    """To a piece; with none, its carrier puts it down."""

    type: Literal["give-treasure"] = "give-treasure"
    token: Label
    piece: Label | None = None


class Remove(AboutVessel):
    type: Literal["remove"] = "remove"
    fate: Literal["sunk", "fled", "docked"]
    host: Label | None = None


class BringOn(AboutVessel):
    type: Literal["bring-on"] = "bring-on"


class EndGame(Correction):
    type: Literal["end-game"] = "end-game"
    winner: Side | None = None

"""What players ask for."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.commands import Command, PairCommand
from engine.core.sides import Side
from engine.core.throws import Source
from engine.games.rule_set.documents.figures import LARGEST
from engine.games.rule_set.options import Mode

Label = Annotated[str, Field(min_length=1, max_length=400)]


class Proceed(Command):
    type: Literal["proceed"] = "proceed"


class LeaveOut(Command):
    """Deploy only the ships that are on the mat."""

    type: Literal["leave-out"] = "leave-out"


class NameSide(Command):
    type: Literal["name-side"] = "name-side"
    side: Side


class NameWinner(Command):
    type: Literal["name-winner"] = "name-winner"
    winner: Side | None = None


class PlotMove(Command):
    type: Literal["plot"] = "plot"
    piece: Label
    template: Label


class SealPlots(Command):
    type: Literal["seal-plots"] = "seal-plots"
    side: Side


class Activate(Command):
    type: Literal["activate"] = "activate"
    piece: Label


class EndMove(Command):
    """With a target, it fires `weapon`, or else all that bear."""

    type: Literal["end-move"] = "end-move"
    piece: Label
    target: Label | None = None
    weapon: Label | None = None
    hold_fire: bool = False
    then_sails_on: bool = False
    anyway: bool = False
    """The players accept a move that the box does not call legal."""


class MoveAgain(Command):
    type: Literal["move-again"] = "move-again"


class Fire(Command):
    """With no target, the ship holds the rest of its fire."""

    type: Literal["fire"] = "fire"
    piece: Label
    target: Label | None = None
    weapon: Label | None = None


class RollForIt(Command):
    type: Literal["roll-for-it"] = "roll-for-it"


class Rule(PairCommand):
    """Answer one of the questions that a shot rests on. A number is a tape's reading in millimetres."""

    type: Literal["rule"] = "rule"
    question: Label
    value: bool | Annotated[float, Field(ge=0, le=100_000)] | Label


class Correction(Command):
    any_time = True


class WithdrawPlots(Correction):
    type: Literal["withdraw-plots"] = "withdraw-plots"
    side: Side


class SetValue(Correction):
    type: Literal["set-value"] = "set-value"
    piece: Label
    name: Label
    value: float = Field(ge=-LARGEST, le=LARGEST)


class SetSpeed(Correction):
    type: Literal["set-speed"] = "set-speed"
    piece: Label
    speed: float = Field(ge=0, le=LARGEST)


class Remove(Correction):
    type: Literal["remove"] = "remove"
    piece: Label


class SetWind(Correction):
    type: Literal["set-wind"] = "set-wind"
    from_deg: float = Field(ge=0, le=360)


class SetMode(Correction):
    type: Literal["set-mode"] = "set-mode"
    mode: Mode | None = None
    dice: Source | None = None

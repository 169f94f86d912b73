"""What players ask for: the base of all commands, and those that every game takes."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.base.value import Value
from engine.refusals import limits
from engine.table.pose import Pose

Measured = Literal["band", "contact", "arc", "enfilade", "sight"]
_Label = Annotated[str, Field(min_length=1, max_length=200)]


class Command(Value):
    """A subclass narrows `type` to one literal, with that literal as its default."""

    any_time: ClassVar[bool] = False
    """Whether a seat may send it without being asked. Other commands answer a prompt."""

    type: str
    prompt: _Label | None = None
    id: _Label | int | None = Field(default=None, exclude=True)
    """The sender's own, so it is never part of what is offered."""


class TableCommand(Command):
    """About the table itself, whatever the game."""

    any_time = True


class UndoCommand(TableCommand):
    """About taking back the last step. No game sees it."""


class Undo(UndoCommand):
    type: Literal["undo"] = "undo"


class AskUndo(UndoCommand):
    """Ask those whose consent the undo needs. If it needs nobody's, it is done at once."""

    type: Literal["ask-undo"] = "ask-undo"


class AnswerUndo(UndoCommand):
    type: Literal["answer-undo"] = "answer-undo"
    agree: bool


class WithdrawUndo(UndoCommand):
    type: Literal["withdraw-undo"] = "withdraw-undo"


class Note(TableCommand):
    type: Literal["note"] = "note"
    text: str = Field(min_length=1, max_length=limits.NOTE_LENGTH)


class Place(TableCommand):
    """Say by hand where a piece stands. For a piece that is free to move, this is its move."""

    type: Literal["place"] = "place"
    piece: str
    pose: Pose


class Accept(TableCommand):
    """Take a piece to be where the camera sees it."""

    type: Literal["accept"] = "accept"
    piece: str


class PutBack(TableCommand):
    """Keep a piece where the game has it; the players will return it there."""

    type: Literal["put-back"] = "put-back"
    piece: str


class RemoveTerrain(TableCommand):
    """Say that terrain which carries a marker is not on the mat. It counts again if the camera sees it."""

    type: Literal["remove-terrain"] = "remove-terrain"
    piece: str


class ConfirmContact(TableCommand):
    """Say whether a piece that the camera has lost touches another."""

    type: Literal["confirm-contact"] = "confirm-contact"
    piece: str
    other: str
    touching: bool = True


class PairCommand(Command):
    """The players' word on what was measured between two pieces."""

    any_time = True

    firer: str
    target: str


class Overrule(TableCommand, PairCommand):
    """Set one measured field for a pair, until either piece moves."""

    type: Literal["overrule"] = "overrule"
    field: Measured
    value: bool | str | None


class Tape(TableCommand, PairCommand):
    """Give the gap between two bases, as a tape measure reads it."""

    type: Literal["tape"] = "tape"
    range_mm: float = Field(ge=0, le=limits.LENGTH_MM)


class RollOff(TableCommand):
    """Settle a close call or a split arc with the box's die (M3)."""

    type: Literal["roll-off"] = "roll-off"
    firer: str
    target: str
    field: Measured


class TakeBack(TableCommand):
    """Take back a shot, collision or boarding that a correction has changed, with all that came of it."""

    type: Literal["take-back"] = "take-back"
    number: int


class LetStand(TableCommand):
    """Keep it as it was rolled."""

    type: Literal["let-stand"] = "let-stand"
    number: int


UNDO_COMMANDS = (Undo, AskUndo, AnswerUndo, WithdrawUndo)
TABLE_COMMANDS = (
    *UNDO_COMMANDS,
    Note,
    Place,
    Accept,
    PutBack,
    RemoveTerrain,
    ConfirmContact,
    Overrule,
    Tape,
    RollOff,
    TakeBack,
    LetStand,
)

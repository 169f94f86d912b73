"""What a recording holds. Nothing of a game is in it but its pieces and what was taped between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from device.settings import BoxSettings
from engine.base.value import Value
from engine.refusals import limits
from engine.table import Marker, Table
from engine.table.pose import Pose
from vision.calibration import Calibration


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


_Text = Annotated[str, Field(max_length=limits.NOTE_LENGTH), AfterValidator(_printable)]
"""A stranger's words are shown in a terminal, which would obey control characters."""
_Mm = Annotated[float, Field(ge=0, le=10 * limits.LENGTH_MM)]


class PieceRead(Value):
    status: Literal["still", "moving", "hidden", "gone"]
    pose: Pose


class PictureRead(Value):
    """What the box made of one picture."""

    at_s: float
    """From the tap, so negative before it."""
    pieces: dict[str, PieceRead] = {}
    warnings: tuple[_Text, ...] = ()
    """As English sentences, which outlast their messages' ids."""


class Taped(Value):
    """A length as the players read it, and as the box did."""

    tape_mm: _Mm
    box_mm: _Mm
    uncertainty_mm: _Mm


class TapedRuler(Taped):
    markers: tuple[Marker, Marker] | None = None
    """The ruler check's two, if they lay as they had when the recording was saved."""


class TapedRange(Taped):
    pieces: tuple[_Text, _Text]
    between: Literal["bases", "hulls"]
    picture: int | None = None
    """The last, counting from 1, that shows both pieces where they were taped."""


class Readings(Value):
    format: Literal[1] = 1
    release: _Text
    camera: _Text
    pictures: tuple[PictureRead, ...] = Field(min_length=1, max_length=limits.RECORDING_PICTURES)
    ruler: TapedRuler | None = None
    ranges: tuple[TapedRange, ...] = Field(default=(), max_length=limits.RECORDING_TAPES)


@dataclass(frozen=True)
class Recording:
    table: Table
    calibration: Calibration | None
    settings: BoxSettings
    readings: Readings
    pngs: Sequence[bytes]
    """One for each of `readings.pictures`."""

"""What to print."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from engine.base.units import Point
from engine.text import Message
from vision.printing.tints import Tint

Paper = Literal["a4", "letter"]
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

Part = Literal["references", "survey", "cards", "flags", "spares", "wind", "tray", "buttons", "address"]
PARTS: tuple[Part, ...] = get_args(Part)


@dataclass(frozen=True)
class Chart:
    """Tables of text under a title. The first row of each is its heading, and each must fit a page."""

    title: Message
    tables: Sequence[Sequence[Sequence[Message]]]


@dataclass(frozen=True)
class PrintJob:
    """A part for which there is nothing to print is left out."""

    paper: Paper = "a4"
    parts: Collection[Part] = PARTS
    pieces: Collection[str] | None = None
    """Whose cards and flags to print; everyone's by default."""
    spares: int = 0
    spare_mm: float = 18.0
    reserved_ids: Collection[int] = ()
    """Of pieces that are not on the table, which spares keep clear of while they can."""
    wind_marks: Mapping[int, Point] = field(default_factory=dict)
    buttons: Chart | None = None
    address: str | None = None
    tint: Tint | None = None
    """Of cards, flags and spares. All else is black on white, for the camera to judge the light by."""

"""What a piece may do in one move, and the verdict on what it did."""

from typing import Literal

from pydantic import Field

from engine.base.value import Value
from engine.display.shapes import Shape
from engine.text import Message

Fault = Literal[
    "too_far", "too_short", "turned_too_soon", "turned_too_much", "sideways", "astern", "blocked", "ends_on"
]


class Allowance(Value):
    """A piece goes bow first in straight runs, and turns about its base's centre."""

    most_mm: float = Field(ge=0)
    least_mm: float = Field(default=0.0, ge=0)
    """Waived for a piece that has run into something or reached the border."""
    run_mm: float | None = Field(default=None, ge=0)
    """The straight run due before each turn. With none, the piece turns at will and by any amount."""
    turn_deg: float = Field(default=45.0, ge=0, le=180)
    free_turns: int = Field(default=0, ge=0)
    """Turns that need no run."""
    slide: bool = False
    """One straight line in any direction with the heading unchanged, and then one turn."""
    flies: bool = False
    """It may pass over things, but not end on them."""
    ignores: tuple[str, ...] = ()
    """Pieces and terrain that it may both pass through and end on."""
    tolerance_mm: float = Field(default=3.0, ge=0)
    tolerance_deg: float = Field(default=2.0, ge=0, le=45)
    """For hands, on top of the measuring uncertainty."""


class MoveVerdict(Value):
    """`illegal` is proved. `undecided` means that the search neither found a path nor ruled one out."""

    status: Literal["legal", "illegal", "undecided"]
    message: Message
    length_mm: float
    """Of the path drawn: the distance used, or the nearest reading of a move that is not legal."""
    needed_mm: float | None = None
    """For a legal move, the least `most_mm` found to allow it, with the tolerance already taken off."""
    shapes: tuple[Shape, ...] = ()
    fault: Fault | None = None
    """For an undecided move, what seems to be wrong."""
    by_mm: float | None = None
    by_deg: float | None = None
    obstacles: tuple[str, ...] = ()
    """What blocks the way or is ended on. The mat's border has no name and is not listed."""

    @property
    def legal(self) -> bool:
        return self.status == "legal"

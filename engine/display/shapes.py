"""Game-neutral things to draw, on the phone's chart and on photographs alike."""

from typing import Literal

from engine.base.units import Point
from engine.base.value import Value
from engine.text import Message

Role = Literal[
    "water",  # a cell or area that can be sailed
    "land",  # one that cannot
    "spot",  # one that matters: a jetty, a start space, an objective
    "zone",  # where a side may deploy
    "barrier",  # a rail or a border
    "arc",  # the edge of an arc
    "broadside",  # the area of an arc that can fire
    "band",  # the edge of a range band
    "reach",  # where a piece can move to
    "path",  # the way that a piece went
    "range",  # the shortest line between two bases
    "sight",  # a line of sight that is open
    "blocked",  # one that is not, or the thing in its way
    "contact",  # where two things touch
    "guide",  # where a piece should be put
]


class Shape(Value):
    """In mat millimetres. A `line` is open, a `polygon` closed, and a `mark` is one point."""

    kind: Literal["line", "polygon", "mark"]
    role: Role
    points: tuple[Point, ...]
    holes: tuple[tuple[Point, ...], ...] = ()
    label: Message | None = None
    side: str | None = None

"""What a game may ask the ring to show. How it is shown is the ring's business."""

from typing import Annotated, Literal

from pydantic import Field

from engine.base.value import Value


class Wind(Value):
    """`from_deg` is where it comes from, clockwise from north. `mark` is the game's own name for that."""

    kind: Literal["wind"] = "wind"
    from_deg: float
    strength: int | None = None
    mark: int | None = None

    @property
    def towards_deg(self) -> float:
        return (self.from_deg + 180.0) % 360.0


class Bearing(Value):
    """Points across the table, clockwise from north: at a side, a ship, a target or a way to turn."""

    kind: Literal["bearing"] = "bearing"
    deg: float
    wide: bool = False
    """A side is pointed at broadly, a piece narrowly."""


class Count(Value):
    """A number, out of `of` when there is a known most."""

    kind: Literal["count"] = "count"
    number: int
    of: int | None = None


class Level(Value):
    """How full something is, from 0 to 1."""

    kind: Literal["level"] = "level"
    fraction: float


class Shot(Value):
    """So many dice, in the first, second or third range band."""

    kind: Literal["shot"] = "shot"
    dice: int
    band: int
    needs: int | None = None
    """The number to hit, which matters more to players than the band."""
    low: bool = False


class Verdict(Value):
    """Whether a move may stand. A conditional one depends on something that the box has not seen."""

    kind: Literal["verdict"] = "verdict"
    status: Literal["legal", "conditional", "illegal", "close"]
    needs: int | None = None
    """The roll that a conditional move depends on, if it is a roll."""


class Doubt(Value):
    """A close call, or a question about the table, is waiting for the players."""

    kind: Literal["doubt"] = "doubt"


Signal = Annotated[Wind | Bearing | Count | Level | Shot | Verdict | Doubt, Field(discriminator="kind")]

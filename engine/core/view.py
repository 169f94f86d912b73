"""What one viewer may see of a game, in terms that suit any game."""

from pydantic import SerializeAsAny, ValidationInfo, field_validator

from engine.base.units import Point
from engine.base.value import Value
from engine.core.commands import Command
from engine.core.prompts import Choice, Form
from engine.core.ruling import Ruling
from engine.display.shapes import Shape
from engine.display.signals import Signal, Wind
from engine.text import Message


class Stat(Value):
    """A number on a card or for the whole table. `lower` and `higher` adjust it in one tap."""

    label: Message
    value: int
    most: int | None = None
    is_roll: bool = False
    """A value to roll at or above, shown as "4+"."""
    lower: SerializeAsAny[Command] | None = None
    higher: SerializeAsAny[Command] | None = None

    def set_by(self, command: Command, key: str, least: int, most: int) -> "Stat":
        """With taps that send `command` with its `key` one lower or higher, within those bounds."""
        now = getattr(command, key)
        lower, higher = (
            command.but(**{key: to}) if least <= to <= most else None for to in (now - 1, now + 1)
        )
        return self.but(lower=lower, higher=higher)

    @field_validator("most")
    @classmethod
    def _unless_passed(cls, most: int | None, info: ValidationInfo) -> int | None:
        """A value that a bonus has taken past its whole stands alone, and never as "5/4"."""
        return most if most is not None and info.data["value"] <= most else None


class Card(Value):
    """One piece, on the mat or off it. Its choices and forms hold any-time commands."""

    title: Message
    subtitle: Message | None = None
    stats: tuple[Stat, ...] = ()
    tags: tuple[Message, ...] = ()
    """A few words each: damage, statuses, treasure."""
    notes: tuple[Message, ...] = ()
    """A sentence or two each: special rules, and whatever its owner has written."""
    badge: Message | None = None
    """A word or two drawn beside it on the chart, such as its attitude to the wind."""
    has_acted: bool = False
    choices: tuple[Choice, ...] = ()
    forms: tuple[Form, ...] = ()


class Panel(Value):
    """A titled list, such as the order of play, the score, or who must still fire."""

    title: Message
    lines: tuple[Message, ...] = ()
    stats: tuple[Stat, ...] = ()


class Phase(Value):
    id: str
    label: Message


class Result(Value):
    """`winners` are seats, and none is a draw."""

    winners: tuple[str, ...]
    text: Message


class View(Value):
    turn: int
    last_turn: int | None = None
    phase: str
    phases: tuple[Phase, ...]
    """In order, with the present one among them."""
    wind: Wind | None = None
    gauge: Point | None = None
    """Where the wind gauge stands."""
    cards: dict[str, Card] = {}
    """By the name of the piece."""
    panels: tuple[Panel, ...] = ()
    shapes: tuple[Shape, ...] = ()
    """What the game adds to the chart: a river, a rail, deployment zones."""
    choices: tuple[Choice, ...] = ()
    forms: tuple[Form, ...] = ()
    """Any-time commands for the whole game, such as conceding."""
    simpler: Choice | None = None
    """A switch to a simpler way of playing, for the demo to offer a newcomer. Its detail says what it is."""
    ring: tuple[Signal, ...] = ()
    """What the ring shows at rest, one after another; the wind, when empty."""


class Inspection(Value):
    """What a tap on a piece shows. The best ruling comes first: the Measure button shows it."""

    shapes: tuple[Shape, ...] = ()
    rulings: tuple[Ruling, ...] = ()

"""What a seat is asked. Buttons, ring and phones know these, and no game."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field, JsonValue, SerializeAsAny

from engine.base.value import Value
from engine.core.commands import Command
from engine.core.ruling import Ruling
from engine.display.shapes import Shape
from engine.display.signals import Signal
from engine.table.pose import Pose
from engine.text import Message


class Choice(Value):
    """A whole command, which is never refused while its prompt is open."""

    label: Message
    command: SerializeAsAny[Command]
    detail: Message | None = None
    shows: Signal | None = None
    """What the ring shows when Select reaches it; by default, its place in the list."""
    piece: str | None = None
    """The piece that it is about, so that a tap on the chart can lead to it."""
    at: Pose | None = None
    """Set when there are too many to list: the phone offers it at this place and heading on the chart."""
    ruling: Ruling | None = None
    shapes: tuple[Shape, ...] = ()


class Input(Value):
    """Fills the `key` of a form's command."""

    key: str
    label: Message


class DiceInput(Input):
    """A list of faces."""

    kind: Literal["dice"] = "dice"
    count: int
    sides: int = 6


class NumberInput(Input):
    kind: Literal["number"] = "number"
    least: int
    most: int
    now: int | None = None


class Option(Value):
    value: JsonValue
    label: Message
    shows: Signal | None = None


class PickInput(Input):
    """One option's value."""

    kind: Literal["pick"] = "pick"
    options: tuple[Option, ...]


class LengthInput(Input):
    """Millimetres, typed in the reader's units."""

    kind: Literal["length"] = "length"


class TextInput(Input):
    kind: Literal["text"] = "text"
    longest: int = 200


class PoseInput(Input):
    """A place and heading for `piece`, set on the chart."""

    kind: Literal["pose"] = "pose"
    piece: str


AnyInput = Annotated[
    DiceInput | NumberInput | PickInput | LengthInput | TextInput | PoseInput, Field(discriminator="kind")
]


class Form(Value):
    """A command with blanks. The buttons can fill dice, numbers and picks, one after another."""

    label: Message
    command: dict[str, JsonValue]
    inputs: tuple[AnyInput, ...]
    secret: bool = False
    """Not for the buttons, whose every step shows on the ring and on all the phones."""
    occasional: bool = False
    """Seldom the answer, so a phone keeps it behind a button and leaves the room to the rulings."""

    def filled(self, values: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
        return {**self.command, **values}


class Prompt(Value):
    """One question. The first choice is what Next sends, so a player's own roll is never a choice.

    `key` names the question among those open at once, and must not change with the camera's picture.
    """

    key: str
    seat: str | None
    """None lets any seat answer."""
    text: Message
    choices: tuple[Choice, ...] = ()
    forms: tuple[Form, ...] = ()
    piece: str | None = None
    rulings: tuple[Ruling, ...] = ()
    shapes: tuple[Shape, ...] = ()
    shows: Signal | None = None
    aside: bool = False
    """It can wait: Next answers the game's own question, and Select reaches this one afterwards."""
    id: str = ""
    """Set by the referee, in the commands too."""

    def offers(self, command_type: str) -> bool:
        return any(choice.command.type == command_type for choice in self.choices) or any(
            form.command["type"] == command_type for form in self.forms
        )

    def issued(self, prompt_id: str) -> "Prompt":
        return self.but(
            id=prompt_id,
            choices=tuple(c.but(command=c.command.but(prompt=prompt_id)) for c in self.choices),
            forms=tuple(f.but(command={**f.command, "prompt": prompt_id}) for f in self.forms),
        )

"""What is said, before it is put into any language."""

from typing import Any, Literal, get_args

from pydantic import SerializationInfo, SerializerFunctionWrapHandler, model_serializer

from engine.base.value import Value

Language = Literal["en", "fr", "it"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


Unit = Literal["paces", "inches", "cm", "mm"]


class Length(Value):
    """A distance, worded in the reader's units unless `unit` fixes them."""

    mm: float
    unit: Unit | None = None


class Words(Value):
    """Text from a data file, such as a card's title. A missing translation falls back on `en`."""

    en: str
    fr: str | None = None
    it: str | None = None


class Message(Value):
    """The id of a Fluent message and its parameters. A tuple is worded as "a, b and c"."""

    id: str
    args: dict[str, "Argument"] = {}

    @model_serializer(mode="wrap")
    def _dump(self, as_data: SerializerFunctionWrapHandler, info: SerializationInfo) -> Any:
        """Dumped with a wording as its context, a message becomes its sentence."""
        return info.context(self) if callable(info.context) else as_data(self)


Scalar = int | float | str | Length | Words | Message
Argument = Scalar | tuple[Scalar, ...]


def say(message_id: str, /, **args: Argument) -> Message:
    return Message(id=message_id, args=args)


def verbatim(text: Argument) -> Message:
    """A name, a number, a length or a player's own words, where a message is expected."""
    return say("unit-text", text=text)

"""What is said aloud for a message is the message `ID-aloud`, which gets the same parameters."""

from collections.abc import Iterator
from functools import reduce

from engine.text.catalogue import has_message
from engine.text.message import Argument, Message, Scalar, say, verbatim

_IN_TURN = "unit-in-turn"
SILENCE = verbatim("")


def aloud(message: Message | None, form: str = "aloud", /, **more: Argument) -> Message | None:
    """None when it has no such form. A message among its parameters is spoken in its own."""
    if message is None or not has_message(spoken_id := f"{message.id}-{form}"):
        return None
    return say(spoken_id, **{**read_out(message).args, **more})


def read_out(message: Message) -> Message:
    """In its written words, but with its parameters in their spoken forms."""
    args = {
        name: tuple(map(_spoken, arg)) if isinstance(arg, tuple) else _spoken(arg)
        for name, arg in message.args.items()
    }
    return say(message.id, **args)


def _spoken(value: Scalar) -> Scalar:
    return aloud(value) or value if isinstance(value, Message) else value


def in_turn(*sentences: Message | None) -> Message:
    """Several sentences as one message."""
    said = [sentence for sentence in sentences if sentence] or [SILENCE]
    return reduce(lambda first, then: say(_IN_TURN, first=first, then=then), said)


def as_written(message: Message) -> Message:
    """The reverse of `aloud`. Any other message is left as it is."""
    written_id = message.id.removesuffix("-aloud")
    if written_id == message.id or not has_message(written_id):
        return message
    args = {
        name: tuple(map(_written, arg)) if isinstance(arg, tuple) else _written(arg)
        for name, arg in message.args.items()
    }
    return message.but(id=written_id, args=args)


def _written(value: Scalar) -> Scalar:
    return as_written(value) if isinstance(value, Message) else value


def sentences_of(message: Message | None) -> Iterator[Message]:
    """The reverse of `in_turn`."""
    if message and message.id.removesuffix("-aloud") == _IN_TURN:
        for part in message.args.values():
            yield from sentences_of(part if isinstance(part, Message) else None)
    elif message:
        yield message

"""JSON with blanks in it, so that a state is dumped once and then worded cheaply for each language."""

import re
import secrets
import time
from functools import lru_cache

from pydantic_core import to_json

from engine.core.deck_files import pictures_in
from engine.text import Message, Wording

# Unguessable, so that no player's text can pass for a blank.
_SENTENCE, _AGE = secrets.token_hex(8), secrets.token_hex(8)
_SENTENCES = re.compile(f'"{_SENTENCE}([0-9]+)"'.encode())
_AGES = re.compile(f'"{_AGE}([^"]+)"'.encode())


class JsonTemplate:
    def __init__(self, data: object) -> None:
        dumped: list[bytes] = []

        def blank(message: Message) -> str:
            """Numbered, since pydantic may dump a member of a union, drop the result and try again."""
            dumped.append(to_json(message))
            return f"{_SENTENCE}{len(dumped) - 1}"

        parts = _SENTENCES.split(to_json(data, context=blank))
        self._parts, self._messages = parts[::2], [dumped[int(number)] for number in parts[1::2]]

    def worded(self, wording: Wording) -> bytes:
        sentences = [*(_sentence(message, wording) for message in self._messages), b""]
        return b"".join(part + sentence for part, sentence in zip(self._parts, sentences, strict=True))

    def card_pictures(self, wording: Wording) -> dict[str, tuple[str, ...]]:
        """Of the cards that its sentences name, by sentence."""
        naming = {message for message in self._messages if b"card-pictured" in message}
        return dict(_pictured(message, wording) for message in sorted(naming))


def age_since(monotonic_s: float) -> str:
    """A blank for `with_ages` to fill, since an age grows while the state that holds it is kept."""
    return f"{_AGE}{monotonic_s}"


def with_ages(content: bytes) -> bytes:
    return _AGES.sub(lambda since: b"%d" % max(0, round(time.monotonic() - float(since[1]))), content)


@lru_cache(maxsize=1024)
def _pictured(dumped: bytes, wording: Wording) -> tuple[str, tuple[str, ...]]:
    message = Message.model_validate_json(dumped)
    return wording(message), pictures_in(message)


@lru_cache(maxsize=8192)
def _sentence(message: bytes, wording: Wording) -> bytes:
    """Nearly every sentence of a state was in the one before."""
    return to_json(wording(Message.model_validate_json(message)))

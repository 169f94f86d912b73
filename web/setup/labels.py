"""Finds the message that words a field, a value or a kind of file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.text import Message, has_message, say, verbatim

SHARED_TOPIC = "setup"
"""Words the table file and the measuring rules, and stands in for a game that does not."""

_WORD = re.compile(r"[a-z][a-z0-9_-]*")


@dataclass
class Labels:
    """Of several ids, the most particular wins. A missing one is noted, and its key is shown instead."""

    topic: str
    missing: set[str] = field(default_factory=set)

    def of_kind(self, kind: str) -> Message:
        return self._first([f"{self.topic}-kind-{kind}"], kind)

    def of_field(self, model: str, *keys: str, shared: bool = False) -> Message:
        """`keys` are the field's spellings. A `shared` one means the same in every game."""
        particular = [f"{topic}-field-{model}-{key}" for topic in self._topics() for key in keys]
        general = [f"{topic}-field-{key}" for topic in self._topics(shared) for key in keys]
        return self._first(particular + general, keys[0], f"{self.topic}-field-{keys[0]}")

    def of_value(self, key: str, value: object, *, shared: bool = False) -> Message:
        """A number or a code, such as a hex's, needs no words."""
        ids = [f"{topic}-value-{part}{value}" for topic in self._topics(shared) for part in (f"{key}-", "")]
        needs_words = isinstance(value, str) and _WORD.fullmatch(value)
        if not needs_words and not any(has_message(_hyphenated(one)) for one in ids):
            return verbatim(str(value))
        return self._first(ids, str(value), f"{self.topic}-value-{value}")

    def _topics(self, shared: bool = False) -> Iterator[str]:
        yield from (SHARED_TOPIC, self.topic) if shared else (self.topic, SHARED_TOPIC)

    def _first(self, ids: list[str], key: str, expected: str | None = None) -> Message:
        if found := next(filter(has_message, map(_hyphenated, ids)), None):
            return say(found)
        self.missing.add(_hyphenated(expected or ids[0]))
        return verbatim(key.replace("_", " ").capitalize())


def help_for(label: Message) -> Message | None:
    return say(f"{label.id}-help") if has_message(f"{label.id}-help") else None


def _hyphenated(name: str) -> str:
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", "-", name).lower()

"""Respells data as its model expects it: keys, choices, numbers and text.

Whatever is not recognised passes through as it is, for the model to accept or refuse.
"""

from typing import Any

from engine.files.fields import KeyPath, Problem
from engine.files.numbers import parse_number
from engine.files.schema import Expected
from engine.files.spelling import clean_text, excerpt, folded, same_word
from engine.text import say

_BOOLEANS = dict.fromkeys(("true", "yes", "vrai", "oui", "vero", "si"), True) | dict.fromkeys(
    ("false", "no", "faux", "non", "falso"), False
)


class Tidier:
    """Tidies one file's data, and remembers how its keys were written."""

    def __init__(self) -> None:
        self._written_keys: dict[KeyPath, str] = {}

    def tidied(self, value: Any, expected: Expected, path: KeyPath = ()) -> Any:
        if expected.options:
            return self._member(value, expected, path)
        if isinstance(value, dict):
            return self._table(value, expected, path)
        if isinstance(value, list | tuple):
            return [self.tidied(item, expected.at(index), (*path, index)) for index, item in enumerate(value)]
        if isinstance(value, bool) and expected.type in ("number", "integer"):
            return str(value).lower()  # or it would be taken for 0 or 1
        if type(value) is int and expected.type == "string":
            return str(value)
        return _from_text(value, expected) if isinstance(value, str) else value

    def as_written(self, path: KeyPath) -> KeyPath:
        return tuple(self._written_keys.get(path[: depth + 1], step) for depth, step in enumerate(path))

    def _table(self, table: dict[Any, Any], expected: Expected, path: KeyPath) -> dict[Any, Any]:
        tidy = {}
        for written, value in table.items():
            key = written
            if isinstance(written, str):
                key = expected.key_for(written) or _from_text(written, expected.key_of_mapping)
            if key != written or key in tidy:
                self._written_keys[(*path, key)] = written
            if key in tidy:
                raise Problem(say("file-key-twice", key=excerpt(str(key))), *path, key)
            tidy[key] = self.tidied(value, expected.at(key), (*path, key))
        return tidy

    def _member(self, value: Any, union: Expected, path: KeyPath) -> Any:
        if union.tag_key and isinstance(value, dict):
            return self._tagged(value, union, union.tag_key, path)
        options = union.options
        is_blank = isinstance(value, str) and not value.strip()
        if (
            is_blank
            and any(option.type == "null" for option in options)
            and not any(map(_takes_blank, options))
        ):
            return None
        return self.tidied(value, max(options, key=lambda option: fit(value, option)), path)

    def _tagged(self, table: dict[Any, Any], union: Expected, tag_key: str, path: KeyPath) -> Any:
        written = same_word(tag_key, map(str, table))
        if written is None:
            return table
        members = union.tagged
        if tag := same_word(str(table[written]), members):
            return self.tidied(table, members[tag], path)
        self._written_keys[(*path, tag_key)] = written
        return {tag_key if key == written else key: value for key, value in table.items()}


def fit(value: Any, option: Expected) -> float:
    """How well a value suits one member of a union, from 0 for not at all."""
    if option.options:
        return max(fit(value, inner) for inner in option.options)
    if isinstance(value, dict):
        return _table_fit(value, option) if option.type == "object" else 0
    if isinstance(value, list | tuple):
        return option.type == "array" and 1 + sum(fit(item, option.at(0)) for item in value[:1])
    if not isinstance(value, str):
        return 2 * (option.type in ("number", "integer", "boolean")) + _has_type(value, option)
    tidy = _from_text(value, option)
    if option.choices:
        return 4 if tidy in option.choices else 1
    if option.type == "string":
        return 3
    return 2 if not isinstance(tidy, str) else 0.5 * (option.type != "null")


def _table_fit(table: dict[Any, Any], option: Expected) -> float:
    score = 1.0
    for written, value in table.items():
        if key := option.key_for(str(written)):
            choices = option.at(key).choices
            score += 1 + len(table) * bool(choices and same_word(str(value), map(str, choices)))
    return score


def _has_type(value: Any, option: Expected) -> bool:
    return option.type == {bool: "boolean", int: "integer", float: "number"}.get(type(value))


def _takes_blank(option: Expected) -> bool:
    return option.type == "string" and not option.choices and not option.node.get("minLength")


def _from_text(text: str, expected: Expected) -> Any:
    text = clean_text(text)
    if choice := same_word(text, (choice for choice in expected.choices if isinstance(choice, str))):
        return choice
    if expected.type in ("number", "integer"):
        number = parse_number(text, expected.unit)
        return text if number is None else number
    if expected.type == "boolean":
        return _BOOLEANS.get(folded(text), text)
    return text

"""Picks the one fault worth reporting from pydantic's list, and words it for a player."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.files.fields import KeyPath, Problem
from engine.files.numbers import two_readings
from engine.files.schema import Expected
from engine.files.spelling import excerpt, nearest
from engine.files.tidying import fit
from engine.text import Length, Message, say

_MOST_WORTH_LISTING = 20_000
_MOST_COMPARED = 50
_BOUNDS = {
    "greater_than": ("gt", "file-above"),
    "greater_than_equal": ("ge", "file-at-least"),
    "less_than": ("lt", "file-below"),
    "less_than_equal": ("le", "file-at-most"),
}
_WRONG_TYPES = {
    "int": "file-not-whole",
    "float": "file-not-number",
    "bool": "file-not-boolean",
    "string": "file-not-string",
    "tuple": "file-not-list",
    "list": "file-not-list",
    "set": "file-not-list",
    "frozen": "file-not-list",
    "dict": "file-not-table",
    "model": "file-not-table",
}


@dataclass(frozen=True)
class Fault:
    path: KeyPath
    cause: Message
    past_limit: bool = False


def explain(error: ValidationError, data: Any, root: Expected, *, whole_keys: bool) -> Fault:
    """`whole_keys` names a value by its whole path, for data that has no lines to point to."""
    if error.error_count() > _MOST_WORTH_LISTING:
        return Fault((), say("file-unrecognised", count=error.error_count()))
    places = [
        _Place(details, data, root, whole_keys)
        for details in error.errors(include_url=False)[:_MOST_COMPARED]
    ]
    # A misspelt key is reported as both unknown and missing; the first says more.
    return min(places, key=lambda place: (place.in_unlikely_member, place.kind != "extra_forbidden")).fault()


class _Place:
    """Where in the data one error lies, and what was expected there."""

    def __init__(self, details: ErrorDetails, data: Any, root: Expected, whole_keys: bool) -> None:
        self.kind = details["type"]
        self.in_unlikely_member = False
        self._details, self._root, self._whole_keys = details, root, whole_keys
        self._context = details.get("ctx", {})
        self._path: KeyPath = ()
        self._value, self._holder = data, None
        self._parent, self._expected = root, root.without_null()
        for step in details["loc"]:
            self._follow(step)

    def _follow(self, step: str | int) -> None:
        """Pydantic's locations mix keys and indices with the labels of unions' members."""
        if self._expected.options:
            self._enter_member(str(step))
        elif step == "[key]":
            self._expected = self._parent.key_of_mapping
        elif _holds(self._value, step) or self.kind == "missing":
            self._descend(step)

    def _enter_member(self, label: str) -> None:
        union = self._expected
        if union.tag_key:
            self._expected = union.tagged.get(label, union)
            return
        member = max(union.options, key=lambda option: fit(self._value, option))
        self._expected = member
        if title := member.node.get("title") if member.keys else None:
            self.in_unlikely_member |= title not in label
        else:
            self.in_unlikely_member |= self.kind.endswith("_type") and self._details["input"] is self._value

    def _descend(self, step: str | int) -> None:
        key = self._expected.keys.get(step, step) if isinstance(step, str) else step
        self._holder = self._value
        self._value = self._value[step] if _holds(self._value, step) else None
        self._parent, self._expected = self._expected, self._expected.at(key).without_null()
        self._path = (*self._path, key)

    @property
    def _key(self) -> str:
        if self._whole_keys and self._path:
            return ".".join(excerpt(str(step)) for step in self._path)
        return next((excerpt(step) for step in reversed(self._path) if isinstance(step, str)), "…")

    def fault(self) -> Fault:
        if isinstance(problem := self._context.get("error"), Problem):
            for step in problem.at:
                if self._expected.options:
                    self._expected = max(self._expected.options, key=lambda option: fit(self._value, option))
                self._descend(step)
            return Fault(self._path, problem.message)
        if self.kind.startswith("union_tag") and self._expected.tag_key:
            return self._bad_tag(self._expected.tag_key)
        if self.kind in ("missing", "too_long") and (count := self._wrong_count()):
            return Fault(self._path, count)
        return Fault(self._path, self._cause(), past_limit=self.kind.endswith("too_long"))

    def _bad_tag(self, tag_key: str) -> Fault:
        table, tags = self._value, self._expected.tagged
        self._descend(tag_key)
        if self.kind == "union_tag_invalid":
            return Fault(self._path, _wrong_choice(self._key, _shown(self._value), tags))
        known = {key for member in tags.values() for key in member.keys}
        strangers = [str(key) for key in table if key not in known] if isinstance(table, dict) else []
        if slip := nearest(tag_key, strangers):
            cause = say("file-unknown-key-near", key=excerpt(slip), nearest=tag_key)
            return Fault((*self._path[:-1], slip), cause)
        return Fault(self._path, say("file-missing-key", key=self._key))

    def _wrong_count(self) -> Message | None:
        """For a group of fixed size, such as a point."""
        missing = self.kind == "missing"
        group, expected = (self._holder, self._parent) if missing else (self._value, self._expected)
        if not isinstance(group, list | tuple) or "prefixItems" not in expected.node:
            return None
        return say(
            "file-wrong-count", key=self._key, bound=len(expected.node["prefixItems"]), count=len(group)
        )

    def _cause(self) -> Message:
        key, value = self._key, self._details["input"]
        match self.kind:
            case "missing":
                return say("file-missing-key", key=key)
            case "extra_forbidden":
                return self._unknown_key()
            case "literal_error" | "enum" if self._details["loc"][-1:] == ("[key]",):
                return self._unknown_key()
            case "literal_error" | "enum" if self._expected.choices:
                return _wrong_choice(key, _shown(value), map(_shown, self._expected.choices))
            case "too_short":
                bound, count = self._context["min_length"], self._context["actual_length"]
                return say("file-too-few", key=key, bound=bound, count=count)
            case "too_long":
                return say("file-too-many", key=key, bound=self._context["max_length"])
            case "string_too_short" if not value:
                return say("file-blank", key=key)
            case "string_too_long":
                return say("file-too-long", key=key, bound=self._context["max_length"])
        return self._wrong_value(key, value)

    def _wrong_value(self, key: str, value: Any) -> Message:
        shown = _shown(value)
        not_finite = isinstance(value, float) and not math.isfinite(value)
        if self.kind == "finite_number" or (not_finite and self.kind in _BOUNDS):
            return say("file-not-finite", key=key, value=shown)
        if self.kind in _BOUNDS:
            name, message_id = _BOUNDS[self.kind]
            bound = self._context[name]
            in_unit = Length(mm=bound, unit="mm") if self._expected.unit == "mm" else _shown(bound)
            return say(message_id, key=key, value=shown, bound=in_unit)
        family = self.kind.partition("_")[0]
        if family in ("int", "float"):
            if readings := two_readings(shown):
                return say(
                    "file-ambiguous-number", key=key, value=shown, whole=readings[0], decimal=readings[1]
                )
            if self._expected.unit == "dice":
                return say("file-not-dice", key=key, value=shown)
            if self._expected.unit:
                return say("file-not-length", key=key, value=shown)
        if family in _WRONG_TYPES and self.kind.endswith(("_type", "_parsing", "_from_float")):
            return say(_WRONG_TYPES[family], key=key, value=shown)
        reason = str(self._context.get("error") or self._details["msg"])
        return say("file-invalid", key=key, value=shown, reason=reason)

    def _unknown_key(self) -> Message:
        written = str(self._path[-1]) if self._path else ""
        known = list(
            dict.fromkeys([*self._parent.keys.values(), *map(str, self._parent.key_of_mapping.choices)])
        )
        unused = [key for key in known if not _holds(self._holder, key)]
        at_top = self._root.key_for(written)
        if at_top and not self._whole_keys and self._root.at(at_top).type not in ("array", "object", None):
            return say("file-misplaced-key", key=self._key)
        if meant := nearest(written, unused) or nearest(written, known):
            return say("file-unknown-key-near", key=self._key, nearest=meant)
        if known:
            return say("file-unknown-key", key=self._key, choices=tuple(known))
        return say("file-unwanted-key", key=self._key)


def _holds(value: Any, step: str | int) -> bool:
    if isinstance(value, list | tuple):
        return isinstance(step, int) and 0 <= step < len(value)
    return isinstance(value, dict) and step in value


def _wrong_choice(key: str, value: str, choices: Iterable[str]) -> Message:
    listed = tuple(choices)
    if meant := nearest(value, listed):
        return say("file-wrong-choice-near", key=key, value=value, nearest=meant, choices=listed)
    return say("file-wrong-choice", key=key, value=value, choices=listed)


def _shown(value: Any) -> str:
    match value:
        case dict():
            return "{…}"
        case list() | tuple():
            return "[…]"
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.15g}"  # without the error of a change of units
    return excerpt(str(value))

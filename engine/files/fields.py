"""The base class and field types of every file that people edit.

The types hold clean values and say what they measure. Untidy spellings are put right once, on the way
in, by `read_document`, `parse_document` and `checked`, so reloading a saved value pays nothing for them.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Annotated, Any, Literal, TypeVar, cast

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
)
from pydantic_core import CoreSchema

from engine.base.units import PACE_MM
from engine.base.value import Value
from engine.files.spelling import clean_name, excerpt
from engine.refusals import limits
from engine.text import ENGLISH, Message, Words, say

KeyPath = tuple[str | int, ...]
"""The keys and indices that lead to a value."""


class Problem(ValueError):
    """Raise this in a validator, and the reader adds the file and the line.

    `at` leads from the value being checked to the part at fault:
    `raise Problem(message, "ships", index, "captain")`.
    """

    def __init__(self, message: Message, *at: str | int) -> None:
        super().__init__(message, *at)
        self.message = message
        self.at: KeyPath = at

    def __str__(self) -> str:
        return ENGLISH(self.message)


Check = TypeVar("Check", bound=Callable[..., Any])


def invariant(check: Check) -> Check:
    """Marks a validator that the box cannot run without, so that an imported game must pass it too.

    Once released it is never made stricter, or it would refuse old exports. Add another validator instead.
    """
    vars(check)["is_invariant"] = True
    return check


def is_invariant(check: object) -> bool:
    return getattr(check, "is_invariant", False)


class StoredFields(set[str]):
    """Stands as the `model_fields_set` of a value that was read from a saved game, and of its copies."""


def _unless_stored(check: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(check)
    def checked(value: Value, *info: Any) -> Any:
        return value if isinstance(value.model_fields_set, StoredFields) else check(value, *info)

    return checked


class FileValue(Value):
    """A table inside a TOML file. A field with an alias answers to both its names."""

    model_config = ConfigDict(populate_by_name=True)

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        # Pydantic runs these again whenever the value is put inside another, such as a state or an event.
        super().__pydantic_init_subclass__(**kwargs)
        for validator in cls.__pydantic_decorators__.model_validators.values():
            if validator.info.mode == "after":
                validator.func = _unless_stored(validator.func)


UpToFormat3 = Annotated[Literal[1, 2, 3], AfterValidator(lambda _: 3), Field(validate_default=True)]
"""Each format only adds keys, so an older file is read as it is, and saved as the newest."""


class Document(FileValue):
    """A whole TOML file."""

    format: UpToFormat3 = 1


@dataclass(frozen=True)
class Unit:
    """Puts `unit` in a number's JSON schema, for the reader and for the phone's editors."""

    name: Literal["mm", "paces", "dice"]

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {**handler(core), "unit": self.name}


@dataclass(frozen=True)
class Role:
    """Puts `role` in a field's JSON schema, so that the editors can keep names and marker ids in order."""

    name: Literal["piece_name", "piece_reference", "marker_id", "card_picture"]

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {**handler(core), "role": self.name}


class Within:
    """A type's bounds, which yield to a field's own. `Field` would override `Millimetres = Field(ge=0)`."""

    def __init__(self, **bounds: float) -> None:
        self._bounds = bounds

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return cast(CoreSchema, {**self._bounds, **handler(source)})


_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


@invariant
def _name(text: str) -> str:
    name = clean_name(text)
    if not name or _CONTROL.search(name):
        raise Problem(say("file-bad-name", value=excerpt(text)))
    return name


def _keyword(name: str) -> str:
    return name.lower().replace(" ", "_").replace("-", "_")


Name = Annotated[str, Within(min_length=1, max_length=limits.NAME_LENGTH), AfterValidator(_name)]
PieceName = Annotated[Name, Role("piece_name")]
PieceReference = Annotated[Name, Role("piece_reference")]
"""Names a piece, and follows it when it is renamed in an editor."""
Keyword = Annotated[Name, AfterValidator(_keyword)]
"""A word from an open-ended set, in lower case: "Wind Gauge" is `wind_gauge`."""
Whole = int
Number = float
Millimetres = Annotated[float, Within(ge=-limits.LENGTH_MM, le=limits.LENGTH_MM), Unit("mm")]
Size = Annotated[float, Within(gt=0, le=limits.LENGTH_MM), Unit("mm")]
"""Millimetres, more than none."""
Paces = Annotated[float, Within(ge=0, le=limits.LENGTH_MM // PACE_MM), Unit("paces")]
DiceValue = Annotated[int, Within(ge=1, le=7), Unit("dice")]
"""The least that a D6 must show; 7 is never."""
Text = Annotated[Words, BeforeValidator(lambda text: {"en": text} if isinstance(text, str) else text)]
"""One string, or a table of `en`, `fr` and `it`."""

"""The base class and field types of every file that people edit."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from engine.text import Words
from engine.value import Value


class FileValue(Value):
    """A table inside a TOML file."""


class Document(FileValue):
    """A whole TOML file."""

    format: Literal[1] = 1


Name = Annotated[str, Field(min_length=1, max_length=60)]
Whole = int
Number = float
Millimetres = float
Size = Annotated[float, Field(gt=0)]
"""Millimetres, more than none."""
Paces = Annotated[float, Field(ge=0)]
DiceValue = Annotated[int, Field(ge=1, le=7)]
"""The least that a D6 must show; 7 is never."""
Text = Annotated[Words, BeforeValidator(lambda text: {"en": text} if isinstance(text, str) else text)]
"""One string, or a table of `en`, `fr` and `it`."""

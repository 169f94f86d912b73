"""A figure, such as 4 or "Guns", and a change to one, such as "+1" or "half"."""

import math
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, WithJsonSchema

from engine.core.amounts import Sum, sum_of
from engine.files.fields import Problem, invariant
from engine.files.numbers import parse_number
from engine.files.spelling import clean_name, excerpt
from engine.refusals import limits
from engine.text import say

LARGEST = 10_000
How = Literal["+", "-", "x", "=", "at most", "at least", "half", "half down"]
Resolver = Callable[[float | str], float]
"""Gives the number that a figure stands for."""

_DICE = re.compile(r"\d*\s*d\s*\d.*", re.IGNORECASE)
_SIGNS: dict[str, How] = {"+": "+", "-": "-", "−": "-", "–": "-", "x": "x", "×": "x", "*": "x", "=": "="}
_WORDS: dict[str, tuple[How, float]] = {
    "half": ("half", 0),
    "half down": ("half down", 0),
    "double": ("x", 2),
}


class Edit(NamedTuple):
    how: How
    by: float | str

    def applied(self, number: float, resolve: Resolver) -> float:
        by = resolve(self.by)
        results: dict[How, float] = {
            "+": number + by,
            "-": number - by,
            "x": number * by,
            "=": by,
            "at most": min(number, by),
            "at least": max(number, by),
            "half": math.ceil(number / 2),
            "half down": math.floor(number / 2),
        }
        return min(max(results[self.how], -LARGEST), LARGEST)

    def __str__(self) -> str:
        by = self.by if isinstance(self.by, str) else f"{self.by:g}"
        return self.how if self.how.startswith("half") else f"{self.how}{' ' * (len(self.how) > 1)}{by}"


def plain(number: float) -> float:
    """A whole number as one, so that it is written without a point."""
    return int(number) if number % 1 == 0 else round(number, 6)


@invariant
def _figure(figure: float | str) -> float | str:
    if isinstance(figure, str):
        name = clean_name(figure)
        number = parse_number(name.removesuffix("+"))
        if number is None and name and len(name) <= limits.NAME_LENGTH:
            return name
        if number is None:
            raise Problem(say("rules-bad-figure", value=excerpt(name)))
        figure = number
    if not abs(figure) <= LARGEST:
        raise Problem(say("rules-figure-too-large", most=LARGEST))
    return plain(figure)


@lru_cache(maxsize=512)
def edit_of(change: float | str) -> Edit:
    """TOML reads `+2` as 2, so a bare number is added."""
    text = clean_name(str(change))
    lower = text.lower()
    if lower in _WORDS:
        return Edit(*_WORDS[lower])
    if isinstance(figure := _figure(change), int | float):
        return Edit("-" if figure < 0 else "+", abs(figure))
    bounds: tuple[How, ...] = ("at most", "at least")
    for start, how in (*_SIGNS.items(), *((bound, bound) for bound in bounds)):
        if lower.startswith(start) and text[len(start) :].strip():
            return Edit(how, _figure(text[len(start) :]))
    raise Problem(say("rules-bad-change", value=excerpt(text)))


def dice_in(harm: float | str) -> Sum | None:
    """If it is to be rolled."""
    return sum_of(harm) if isinstance(harm, str) and _DICE.fullmatch(harm) else None


@invariant
def _change(change: float | str) -> str:
    return str(edit_of(change))


@invariant
def _harm(harm: float | str) -> float | str:
    return str(dice) if (dice := dice_in(harm)) else _figure(harm)


Figure = Annotated[
    int | float | str,
    AfterValidator(_figure),
    WithJsonSchema({"type": "string", "role": "figure", "among": "value"}),
]
"""A number, or the name of one of a ship's values. The rule set's own validator checks the name."""
Harm = Annotated[
    int | float | str,
    AfterValidator(_harm),
    WithJsonSchema({"type": "string", "role": "figure", "among": "value"}),
]
"""A figure, or dice."""
Change = Annotated[
    int | float | str, AfterValidator(_change), WithJsonSchema({"type": "string", "role": "change"})
]

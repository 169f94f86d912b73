"""Conditions in data files, such as "range over 12 and not obstructed".

A condition is tests joined by `and`, and such groups joined by `or`. There are no brackets and no arithmetic.
A test is a fact alone, perhaps after `not`, or a fact compared with a number, some words or another fact.
This module reads the grammar. Each game names its own facts in a `facts.Vocabulary`.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from engine.files.fields import Problem, invariant
from engine.files.spelling import clean_name, excerpt
from engine.text import say

Comparison = Literal["is", "is-not", "over", "under", "at-least", "at-most"]

LONGEST, MOST_TESTS = 300, 12
COMPARISONS: dict[str, Comparison] = {
    "is": "is",
    "=": "is",
    "==": "is",
    "is not": "is-not",
    "!=": "is-not",
    "≠": "is-not",
    "over": "over",
    "beyond": "over",
    "more than": "over",
    ">": "over",
    "under": "under",
    "less than": "under",
    "<": "under",
    "at least": "at-least",
    ">=": "at-least",
    "≥": "at-least",
    "at most": "at-most",
    "within": "at-most",
    "<=": "at-most",
    "≤": "at-most",
}
_OPPOSITES: dict[Comparison, Comparison] = {"is": "is-not", "over": "at-most", "under": "at-least"}
_OPPOSITES |= {opposite: one for one, opposite in _OPPOSITES.items()}
# Quotation marks count only at a word's edges, which leaves "Widow's Walk" and 12" alone.
_TOKEN = re.compile(
    r"""(?<!\S)["'“\u2018«].+?["'”’»](?![^\s,])|[<>=!]=|[<>=≤≥≠,]|(?:[^\s<>=!≤≥≠,]|(?<=\d),(?=\d))+|!"""
)
_QUOTED = re.compile(r"""["'“\u2018«](.+)["'”’»]""")


@dataclass(frozen=True)
class Clause:
    """One test, as it is written. A fact alone has no values, and `is` or `is-not` for its comparison."""

    fact: str
    comparison: Comparison
    values: tuple[str, ...] = ()


@lru_cache(maxsize=2048)
def clauses_of(condition: str) -> tuple[tuple[Clause, ...], ...]:
    """It holds when every clause of any one group does."""
    tokens = _TOKEN.findall(condition)
    groups = tuple(
        tuple(_clause(part, condition) for part in _split(group, "and")) for group in _split(tokens, "or")
    )
    if sum(map(len, groups)) > MOST_TESTS:
        raise Problem(say("term-too-many-tests", most=MOST_TESTS))
    return groups


def _split(tokens: list[str], joint: str) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for token in tokens:
        if token.lower() == joint:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _clause(tokens: list[str], condition: str) -> Clause:
    if any(token[0] == "(" or token[-1] == ")" for token in tokens):
        raise Problem(say("term-no-brackets"))
    negated = bool(tokens) and tokens[0].lower() == "not"
    tokens = tokens[negated:]
    start, end, comparison = _comparison_in([token.lower() for token in tokens])
    values = tuple(map(_phrase, _split(tokens[end:], ","))) if start < end else ()
    if not tokens[:start] or not all(values):
        raise Problem(say("term-incomplete", condition=excerpt(condition)))
    return Clause(_phrase(tokens[:start]), _OPPOSITES[comparison] if negated else comparison, values)


def _comparison_in(words: list[str]) -> tuple[int, int, Comparison]:
    """Where it starts and ends. "Is over" is "over", and "is not over" its opposite."""
    for start in range(len(words)):
        if found := _comparison_at(words, start):
            end, comparison = found
            if words[start] == "is" and (then := _comparison_at(words, end)):
                return start, then[0], then[1] if comparison == "is" else _OPPOSITES[then[1]]
            return start, end, comparison
    return len(words), len(words), "is"


def _comparison_at(words: list[str], start: int) -> tuple[int, Comparison] | None:
    for end in (start + 2, start + 1):
        if end <= len(words) and (comparison := COMPARISONS.get(" ".join(words[start:end]))):
            return end, comparison
    return None


def _phrase(tokens: list[str]) -> str:
    return " ".join(quoted[1] if (quoted := _QUOTED.fullmatch(token)) else token for token in tokens)


@invariant
def _readable(condition: str) -> str:
    condition = clean_name(condition)
    clauses_of(condition)
    return condition


Condition = Annotated[
    str,
    Field(min_length=1, max_length=LONGEST, json_schema_extra={"role": "condition"}),
    AfterValidator(_readable),
]
"""Its grammar is checked here. The file's own validator checks its facts, with `Vocabulary.check`."""

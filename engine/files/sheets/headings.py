"""Which field a column's heading means, in any language: "Hull", "Captain / Duel", "Effet 2 Cartes"."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from engine.files.fields import KeyPath
from engine.files.numbers import parse_number
from engine.files.sheets.parts import Layout, Part, in_every_language, plain, spellings
from engine.text import LANGUAGES, has_message, say

WHOLE = ""
"""The last step of a column that stands for a whole union or list: "Effect", "Markers"."""

_LOOSE, _LEFT_OUT = 3, 10
_LONGEST = 200
_UNIT = re.compile(r"(.+?)\s*[(\[]([^()\[\]]*)[)\]]", re.DOTALL)
_LANGUAGE_WORDS = {
    "en": "english anglais inglese",
    "fr": "french francais francese",
    "it": "italian italien italiano",
}


@dataclass(frozen=True)
class Column:
    heading: str
    path: KeyPath
    unit: str = ""
    """As in "Length (cm)"."""
    read_as: str = ""
    """The heading that this one was taken for."""
    is_loose: bool = False
    """Such a column gives way to one that has the field's own label."""


def column_for(heading: str, layout: Layout, *, has_names: bool = False) -> Column | None:
    """Once a sheet has its names, "Cards" is no longer a word for them, but an effect's number of cards."""
    if best := _best(heading, layout, has_names):
        return Column(heading, best[1], is_loose=best[0] >= _LOOSE)
    if len(heading) > _LONGEST:
        return None
    if (match := _UNIT.fullmatch(heading)) and (path := path_for(match[1], layout)):
        is_length = is_unit(match[2])
        return Column(heading, path, match[2], "" if is_length else match[1], is_loose=not is_length)
    labels = _labels(layout.row)
    close = difflib.get_close_matches(plain(heading), labels, n=1, cutoff=0.85)
    if close and not re.search(r"\d", heading) and (path := path_for(close[0], layout)):
        return Column(heading, path, read_as=labels[close[0]], is_loose=True)
    return None


def is_unit(word: str) -> bool:
    return not re.search(r"\d", word) and parse_number(f"1 {word}", "mm") is not None


def path_for(heading: str, layout: Layout) -> KeyPath | None:
    """Nothing, if it means no field or could mean two."""
    best = _best(heading, layout)
    return best[1] if best else None


def _best(heading: str, layout: Layout, has_names: bool = False) -> tuple[int, KeyPath] | None:
    word = plain(heading)
    if not word or len(heading) > _LONGEST:
        return None
    found = sorted(set(_paths(word, layout.row)), key=lambda one: one[0])
    is_for_names = word in spellings(layout.rows) or word in _also("name")
    if layout.row.naming and is_for_names and not (has_names and found):
        found = [one for one in found if one[0] < _LOOSE] or [(_LOOSE, (layout.row.naming.key,))]
    best = {path for cost, path in found if cost == found[0][0]}
    return (found[0][0], best.pop()) if len(best) == 1 else None


def part_above(label: str, layout: Layout) -> tuple[Part, KeyPath] | None:
    """The holder's own field that a label names."""
    holder = _above(layout)
    found = min(_paths(plain(label), holder), key=lambda one: one[0], default=None) if plain(label) else None
    return (found and (part := holder.at(found[1][0])) and (part, found[1])) or None


@lru_cache(maxsize=8)
def _above(layout: Layout) -> Part:
    return Part("", layout.holder.label, "group", layout.above)


@lru_cache(maxsize=1024)
def _also(key: str) -> frozenset[str]:
    """What people head a column with, besides its label."""
    listed = in_every_language(say(f"sheet-also-{key}")) if has_message(f"sheet-also-{key}") else ()
    return frozenset(plain(word) for line in listed for word in line.split(","))


def _paths(word: str, part: Part) -> Iterator[tuple[int, KeyPath]]:
    """Each way to read `word` as something within `part`, with its cost."""
    if part.has_entries and part.item:
        digits = re.match(r"\d{0,2}", word)
        number, rest = (int(digits[0]), word[digits.end() :]) if digits and digits[0] else (1, word)
        if part.holds_markers and not word:
            yield 0, (WHOLE,)
        elif 1 <= number <= (part.most or number):
            yield from ((cost, (number - 1, *path)) for cost, path in _paths(rest, part.item))
    elif part.kind == "words" and word:
        yield from ((0, (code,)) for code in LANGUAGES if word in (code, *_LANGUAGE_WORDS[code].split()))
    elif part.is_cell:
        yield from [] if word else [(0, ())]
    elif part.tag:
        yield from _within(word, part)
        yield from [] if word else [(0, (WHOLE,))]
    else:
        yield from _within(word, part)
        if part.naming:  # "Captain" is the captain's name
            yield from ((_LOOSE, (part.naming.key, *path)) for _, path in _paths(word, part.naming))


def _within(word: str, part: Part) -> Iterator[tuple[int, KeyPath]]:
    openings = _openings(part)
    for spelling, cost, field in (*openings.get(word[0], ()), *openings.get("", ())) if word else ():
        if word.startswith(spelling):
            rest = word[len(spelling) :]
            yield from ((cost + more, (field.key, *path)) for more, path in _paths(rest, field))


@lru_cache(maxsize=256)
def _openings(part: Part) -> dict[str, list[tuple[str, int, Part]]]:
    """The spellings of its fields by first letter, since a sheet may have thousands of headings."""
    fields = (part.tag, *(field for one in part.parts for field in one.parts)) if part.tag else part.parts
    openings: dict[str, list[tuple[str, int, Part]]] = {}
    for field in fields:
        ways = dict.fromkeys(_also(field.key) if field.key != "name" else (), _LOOSE) | spellings(field)
        if not field.is_cell:  # "Duel" alone is the captain's
            ways[""] = _LEFT_OUT * (1 + field.has_entries)
        for spelling, cost in ways.items():
            openings.setdefault(spelling[:1], []).append((spelling, cost, field))
    return openings


@lru_cache(maxsize=8)
def _labels(row: Part) -> dict[str, str]:
    return {plain(label): label for part in row.parts for label in in_every_language(part.label)}

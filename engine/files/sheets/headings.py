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


def column_for(heading: str, layout: Layout) -> Column | None:
    if best := _best(heading, layout):
        return Column(heading, best[1], is_loose=best[0] >= _LOOSE)
    if len(heading) > _LONGEST:
        return None
    if (match := _UNIT.fullmatch(heading)) and (path := path_for(match[1], layout)):
        is_length = is_unit(match[2])
        return Column(heading, path, match[2], "" if is_length else match[1], is_loose=not is_length)
    labels = {plain(label): label for part in layout.row.parts for label in in_every_language(part.label)}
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


def _best(heading: str, layout: Layout) -> tuple[int, KeyPath] | None:
    word = plain(heading)
    if not word or len(heading) > _LONGEST:
        return None
    found = sorted(set(_paths(word, layout.row)), key=lambda one: one[0])
    if layout.row.naming and (word in spellings(layout.rows) or word in _also("name")):
        found = [one for one in found if one[0] < _LOOSE] or [(_LOOSE, (layout.row.naming.key,))]
    best = {path for cost, path in found if cost == found[0][0]}
    return (found[0][0], best.pop()) if len(best) == 1 else None


def part_above(label: str, layout: Layout) -> tuple[Part, KeyPath] | None:
    """The holder's own field that a label names."""
    holder = Part("", layout.holder.label, "group", layout.above)
    found = min(_paths(plain(label), holder), key=lambda one: one[0], default=None) if plain(label) else None
    return (found and (part := holder.at(found[1][0])) and (part, found[1])) or None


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
        yield from _within(word, (part.tag, *(field for one in part.parts for field in one.parts)))
        yield from [] if word else [(0, (WHOLE,))]
    else:
        yield from _within(word, part.parts)
        if part.naming:  # "Captain" is the captain's name
            yield from ((_LOOSE, (part.naming.key, *path)) for _, path in _paths(word, part.naming))


def _within(word: str, fields: tuple[Part, ...]) -> Iterator[tuple[int, KeyPath]]:
    for field in fields if word else ():
        also = dict.fromkeys(_also(field.key) if field.key != "name" else (), _LOOSE)
        ways = [
            (cost, word[len(spelling) :])
            for spelling, cost in (also | spellings(field)).items()
            if word.startswith(spelling)
        ]
        if not field.is_cell:  # "Duel" alone is the captain's
            ways.append((_LEFT_OUT * (1 + field.has_entries), word))
        for cost, rest in ways:
            yield from ((cost + more, (field.key, *path)) for more, path in _paths(rest, field))

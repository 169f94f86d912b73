"""Lays one row's cells over what the document already had.

A column that the sheet lacks changes nothing, and a blank cell means the usual value.
"""

import re
from dataclasses import dataclass, field
from typing import Any

from engine.files.fields import KeyPath, Problem
from engine.files.sheets.cells import choice_in, is_blank, says_none, value_in
from engine.files.sheets.grids import column_letters
from engine.files.sheets.headings import WHOLE
from engine.files.sheets.parts import Part, plain
from engine.files.spelling import excerpt
from engine.refusals.errors import BadInput
from engine.text import LANGUAGES, Message, say

UNSET: Any = object()


@dataclass(frozen=True)
class Cell:
    text: str
    row: int
    column: int
    heading: str
    unit: str = ""

    def refusal(self, cause: Message) -> BadInput:
        heading = excerpt(self.heading)
        if "key" in cause.args and cause.id.startswith("file-"):
            cause = cause.but(args={**cause.args, "key": heading})
        place = {"row": str(self.row + 1), "column": column_letters(self.column), "heading": heading}
        return BadInput(say("sheet-at-cell", cause=cause, **place))

    def value(self, part: Part) -> Any:
        try:
            return UNSET if is_blank(self.text, part) else value_in(self.text, part, self.unit)
        except Problem as problem:
            raise self.refusal(problem.message) from None


Cells = dict[KeyPath, Cell]


def under(cells: Cells, step: str | int) -> Cells:
    return {path[1:]: cell for path, cell in cells.items() if path[:1] == (step,)}


def names_in(entry: Any, group: Part) -> set[str]:
    """What an entry is called, in every language."""
    name = entry.get(group.naming.key) if group.naming and isinstance(entry, dict) else None
    names = name.values() if isinstance(name, dict) else [name]
    return {_comparable(one) for one in names if isinstance(one, str) and one.strip()}


def namesake(cells: Cells, group: Part, among: dict[int, Any]) -> int | None:
    """Which entry these cells describe: that of the same picture, else the first of the same name."""
    for part in group.parts:
        if part.role == "card_picture" and (cell := cells.get((part.key,))):
            same = (n for n, entry in among.items() if entry.get(part.key) == cell.text)
            if (found := next(same, None)) is not None:
                return found
    named = under(cells, group.naming.key).values() if group.naming else ()
    names = {_comparable(cell.text) for cell in named}
    return next((n for n, entry in among.items() if names & names_in(entry, group)), None)


def _comparable(name: str) -> str:
    return " ".join(name.replace("’", "'").casefold().split())


@dataclass
class Merger:
    language: str
    sources: Cells = field(default_factory=dict)
    """The cell that each place in the result came from, so that a later fault can point to it."""

    def merged(self, part: Part, cells: Cells, old: Any, at: KeyPath) -> Any:
        if not cells:
            return old
        self.sources[at] = next((cell for cell in cells.values() if cell.text), next(iter(cells.values())))
        if part.has_entries and part.item:
            return self._entries(part, part.item, cells, old if isinstance(old, list) else [], at)
        if part.kind == "words":
            return self._words(part, cells, old if isinstance(old, dict) else {})
        if part.is_cell:
            value = cells[()].value(part)
            return old if value is UNSET and (part.holds_markers or part.role == "card_picture") else value
        old = old if isinstance(old, dict) else {}
        if part.tag:
            return self._union(part, part.tag, cells, old, at)
        if (part.optional or part.model == "Footprint") and _is_struck_out(part, cells):
            return UNSET
        return self._group(part, cells, old, at)

    def _group(self, group: Part, cells: Cells, old: dict[str, Any], at: KeyPath) -> Any:
        if not old and not any(cell.text for cell in cells.values()):
            return UNSET
        result = dict(old)
        if group.model == "Footprint" and (shape := cells.get((group.parts[0].key,))) and shape.text:
            result = result if shape.value(group.parts[0]) == old.get("shape") else {}
        for part in group.parts:
            result[part.key] = self.merged(
                part, under(cells, part.key), result.get(part.key, UNSET), (*at, part.key)
            )
        result = {key: value for key, value in result.items() if value is not UNSET}
        if group.model == "Footprint" and result.get("shape") != "polygon":
            return {**group.default, **result}
        return result

    def _words(self, part: Part, cells: Cells, old: dict[str, Any]) -> Any:
        words: dict[Any, str | None] = {code: old.get(code) for code in LANGUAGES}
        for path, cell in sorted(cells.items()):
            text = cell.value(part) if cell.text else None
            if path:
                words[path[0]] = text
            elif text is None:
                words = dict.fromkeys(LANGUAGES)
            elif text not in words.values():
                like = (code for code, was in words.items() if was and _comparable(was) == _comparable(text))
                words[next(like, self.language if words.get(self.language) else "en")] = text
        first = next(filter(None, words.values()), None)
        return {**words, "en": words["en"] or first} if first else UNSET

    def _union(self, union: Part, tag: Part, cells: Cells, old: dict[str, Any], at: KeyPath) -> Any:
        cells = dict(cells)
        whole, told = cells.pop((WHOLE,), None), cells.pop((tag.key,), None)
        member = union.at(told.value(tag)) if told else None
        if whole and not is_blank(whole.text, tag) and not says_none(whole.text):
            if not member and (choice := choice_in(whole.text, tag)):
                member = union.at(choice.key)
            elif union.reminder and not any(cell.text for cell in (*cells.values(), told) if cell):
                member, cells = union.reminder[0], {(union.reminder[1].key,): whole}
            else:
                whole.value(tag)
        given = {path[0]: cell for path, cell in cells.items() if cell.text}
        if member is None and not given and (told or whole or not old or _is_only_words(union, cells)):
            return UNSET
        fitting = [one for one in union.parts if all(map(one.at, given))]
        was = union.at(old.get(tag.key))
        member = member or (was if was in fitting else fitting[0] if len(fitting) == 1 else None)
        if member is None:
            raise next(iter(given.values()), self.sources[at]).refusal(
                say("sheet-needs-column", label=tag.label)
            )
        for key, cell in given.items():
            if not member.at(key):
                raise cell.refusal(say("sheet-not-for", choice=member.label))
        return self._group(member, cells, {**(old if member is was else {}), tag.key: member.key}, at)

    def _entries(self, part: Part, item: Part, cells: Cells, old: list[Any], at: KeyPath) -> Any:
        whole = cells.get((WHOLE,))
        if whole and says_none(whole.text):
            return []
        if whole and not is_blank(whole.text, item):
            return self._markers(whole, item, old)
        if part.holds_markers and not any(cell.text for path, cell in cells.items() if path != (WHOLE,)):
            return old or UNSET
        numbers = {path[0] for path in cells if isinstance(path[0], int)}
        left = {n: entry for n, entry in enumerate(old) if isinstance(entry, dict)}
        named = {n for n in numbers if item.naming and under(under(cells, n), item.naming.key)}
        worded = {n for n in numbers if _is_only_words(item, under(cells, n))}
        matches = {n: left.pop(n, UNSET) for n in numbers - named - worded}
        for n in sorted(worded):  # they change a reminder, and leave alone what was entered in full
            m = next((m for m, entry in left.items() if _is_reminder(item, entry)), None)
            matches[n] = UNSET if m is None else left.pop(m)
        for n in sorted(named):
            matches[n] = left.pop(m) if (m := namesake(under(cells, n), item, left)) is not None else UNSET
        result: list[Any] = []
        for n in sorted(numbers | set(left)):
            own = under(cells, n)
            if n in left and (not own or n in worded):
                result.append(left[n])
            if own and not _is_struck_out(item, own):
                entry = self.merged(item, own, matches[n], (*at, len(result)))
                result += [] if entry is UNSET else [entry]
        return result or UNSET

    def _markers(self, cell: Cell, marker: Part, old: list[Any]) -> list[Any]:
        """Ids alone, as in "10, 11". Those with no place yet are given one later."""
        key = next(part.key for part in marker.parts if part.role == "marker_id")
        ids = [
            number for number in re.split(r"[\s,;/&]+", cell.value(Part(key, marker.label))) if plain(number)
        ]
        kept = old if len(old) == len(ids) else [{}] * len(ids)
        return [{**was, key: number} for was, number in zip(kept, ids, strict=True)]


def _is_reminder(union: Part, entry: dict[str, Any]) -> bool:
    return bool(union.tag and union.reminder and entry.get(union.tag.key) == union.reminder[0].key)


def _is_only_words(union: Part, cells: Cells) -> bool:
    """Whether the sheet has no more for an effect than a column of free text."""
    if not union.tag or not union.reminder:
        return False
    is_chosen = (whole := cells.get((WHOLE,))) and choice_in(whole.text, union.tag)
    return not is_chosen and {path[0] for path in cells} <= {WHOLE, union.reminder[1].key}


def _is_struck_out(group: Part, cells: Cells) -> bool:
    """Whether all its cells are blank, and among them the one that it cannot do without."""
    first = group.tag or group.naming or group.parts[0]
    is_blanked = not any(cell.text and not is_blank(cell.text, group) for cell in cells.values())
    return is_blanked and bool(under(cells, first.key))

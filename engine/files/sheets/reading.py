"""A sheet laid over a document, checked, with a word on all that was not taken as it stood."""

import copy
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from engine.files.fields import Document, KeyPath
from engine.files.numbers import parse_number
from engine.files.problems import Invalid, checked
from engine.files.sheets.grids import Grid, column_letters, grids_in
from engine.files.sheets.headings import Column, column_for, is_unit, part_above, path_for
from engine.files.sheets.markers import MarkerIds, ids_in
from engine.files.sheets.merging import UNSET, Cell, Cells, Merger, names_in, namesake
from engine.files.sheets.parts import Layout, Part, in_every_language, name_of, plain
from engine.files.spelling import excerpt
from engine.refusals.errors import BadInput, TooLarge
from engine.text import Message, say

_HEADINGS_WITHIN = 20
"""Rows, not counting blank ones."""
_CELLS_TRIED = 40
"""Of each of those rows, since looking a heading up is slow."""
_MOST_LISTED = 12


@dataclass(frozen=True)
class Target:
    """The document that a sheet goes into, as an editor holds it: it may be unfinished."""

    model: type[Document]
    form: Part
    layout: Layout
    value: dict[str, Any]
    free_ids: Sequence[int] = ()
    removes_others: bool = False
    language: str = "en"


@dataclass(frozen=True)
class Taken:
    document: Document
    notes: list[Message]
    warnings: list[Message]


def read_sheet(content: bytes, source: str, target: Target) -> Taken:
    grids = grids_in(content, source)
    found = [(*one, grid) for grid in grids for one in _heading_rows(grid, target.layout)]
    if not found:
        example = tuple(part.label for part in target.layout.row.parts if part.role != "card_picture")[:4]
        fault = grids[0].fault if grids and not grids[0].rows else None
        raise BadInput(fault or say("sheet-no-headings", first=example[0], headings=example))
    _, row, grid = max(found, key=lambda one: one[0])
    if grid.fault:
        raise BadInput(grid.fault)
    reader = _Reader(target, grid, row)
    if others := tuple(excerpt(one.tab) for one in grids if one.tab and one.rows and one is not grid):
        reader.warnings.append(say("sheet-other-tabs", tab=excerpt(grid.tab), others=others))
    return reader.taken(source)


def _heading_rows(grid: Grid, layout: Layout) -> Iterator[tuple[int, int]]:
    """Each row that could be the headings, after the number of fields that it names."""
    for row, cells in islice(grid.rows.items(), _HEADINGS_WITHIN):
        paths = {path for text in islice(cells.values(), _CELLS_TRIED) if (path := path_for(text, layout))}
        if any(_identifies(layout.row, path) for path in paths):
            yield len(paths), row


def _identifies(row: Part, path: KeyPath) -> bool:
    part = row.at(path[0])
    return part is not None and (part is row.naming or part.role == "card_picture")


def _listed(names: Sequence[str]) -> tuple[str | Message, ...]:
    more = [say("sheet-more", count=len(names) - _MOST_LISTED)] if len(names) > _MOST_LISTED else []
    return (*map(excerpt, names[:_MOST_LISTED]), *more)


class _Reader:
    def __init__(self, target: Target, grid: Grid, heading_row: int) -> None:
        self.warnings: list[Message] = []
        self._notes: list[Message] = []
        self._target, self._layout, self._grid, self._heading_row = target, target.layout, grid, heading_row
        self._merger = Merger(target.language)
        self._columns: dict[int, Column] = {}
        self._ticked: dict[int, Part] = {}
        """Columns such as "Flagship", in which a tick names the row in one of the holder's own fields."""
        self._rows_at: dict[KeyPath, int] = {}
        self._passed_over: list[int] = []

    def taken(self, source: str) -> Taken:
        layout, value = self._layout, copy.deepcopy(self._target.value)
        holder = layout.held_in(value)
        entries = holder.get(layout.rows.key)
        # A new file begins with one blank entry, which is nobody's work.
        holder[layout.rows.key] = [
            one
            for one in (entries if isinstance(entries, list) else ())
            if isinstance(one, dict) and one != layout.row.default
        ]
        self._read_headings()
        self._read_units()
        rows = dict(self._rows(holder))
        if not rows:
            raise BadInput(say("sheet-no-rows", row=str(self._heading_row + 1)))
        if (most := layout.rows.most) and len(rows) > most:
            raise TooLarge(say("sheet-too-many-rows", count=len(rows), most=int(most)))
        self._merge_rows(holder, rows)
        self._merge_above(holder)
        if self._passed_over:
            numbers = _listed([str(row + 1) for row in sorted(self._passed_over)])
            self.warnings.append(say("sheet-passed-over", rows=numbers))
        return Taken(self._checked(value, source), self._notes, self.warnings)

    def _read_headings(self) -> None:
        headings, seen = self._grid.rows[self._heading_row], dict[KeyPath, int]()
        below = {n for row, cells in self._grid.rows.items() if row > self._heading_row for n in cells}
        unknown = []
        columns, has_names = dict[int, Column | None](), False
        for n in sorted({*headings, *below}):
            column = columns[n] = column_for(headings.get(n, ""), self._layout, has_names=has_names)
            has_names |= bool(column and self._layout.row.at(column.path[0]) is self._layout.row.naming)
        exact = {column.path for column in columns.values() if column and not column.is_loose}
        for number, column in columns.items():
            heading = headings.get(number, "")
            above = part_above(heading, self._layout)
            if column and column.is_loose and column.path in exact:
                column = None
            if column and (earlier := seen.setdefault(column.path, number)) != number:
                cause = say(
                    "sheet-column-twice", column=column_letters(earlier), heading=excerpt(headings[earlier])
                )
                raise Cell(heading, self._heading_row, number, heading).refusal(cause)
            if column:
                self._columns[number] = column
                if column.read_as:
                    self._notes.append(say("sheet-read-as", heading=excerpt(heading), label=column.read_as))
            elif above and above[0].role == "piece_reference":
                self._ticked[number] = above[0]
            else:
                unknown.append(f"{column_letters(number)} ({heading})" if heading else column_letters(number))
        if unknown:
            self.warnings.append(say("sheet-unknown-columns", columns=_listed(unknown)))

    def _read_units(self) -> None:
        """A row under the headings with no name and no figure, such as "paces, cm"."""
        row = self._heading_row + 1
        texts = self._grid.rows.get(row, {})
        units = {n: text.strip("()[]") for n, text in texts.items() if n in self._columns}
        is_named = any(_identifies(self._layout.row, self._columns[n].path) for n in units)
        if texts and not is_named and not re.search(r"\d", "".join(texts.values())):
            self._columns |= {
                n: replace(self._columns[n], unit=unit) for n, unit in units.items() if is_unit(unit)
            }
            del self._grid.rows[row]
            self._passed_over += [] if all(map(is_unit, units.values())) else [row]

    def _rows(self, holder: dict[str, Any]) -> Iterator[tuple[int, Cells]]:
        grid, group = self._grid, self._layout.row
        below = {row: texts for row, texts in grid.rows.items() if row > self._heading_row}
        known = dict(enumerate(holder[self._layout.rows.key]))
        totals = {plain(word) for line in in_every_language(say("sheet-totals")) for word in line.split(",")}
        # Among well-filled rows, a line of one cell is a subheading or a footnote.
        is_full = sum(len(texts) > 2 for texts in below.values()) >= max(2, len(below) / 2)
        for row, texts in below.items():
            if max(texts) >= grid.widths.get(self._heading_row, max(texts) + 1):
                raise BadInput(say("sheet-at-row", row=str(row + 1), cause=say("sheet-extra-cells")))
            cells = {
                column.path: Cell(texts.get(n, ""), row, n, column.heading, column.unit)
                for n, column in self._columns.items()
            }
            first, *others = texts.values()
            is_total = plain(first) in totals and all(parse_number(text) is not None for text in others)
            is_aside = is_total or (is_full and not others)
            if texts == grid.rows[self._heading_row]:
                continue
            if (
                is_aside and namesake(cells, group, known) is None
            ) or not texts.keys() & self._columns.keys():
                self._passed_over.append(row)
            else:
                yield row, cells

    def _merge_rows(self, holder: dict[str, Any], rows: dict[int, Cells]) -> None:
        target, group, key = self._target, self._layout.row, self._layout.rows.key
        left = dict(enumerate(holder[key]))
        old, places = dict(left), dict[int, int]()
        for row, cells in rows.items():
            if (place := namesake(cells, group, left)) is not None:
                places[row] = place
                del left[place]
        order: list[tuple[int | None, int | None]] = [(row, places.get(row)) for row in rows]
        if left and not target.removes_others:
            order += [(None, place) for place in left]
            order.sort(key=lambda pair: max(old) + 1 if pair[1] is None else pair[1])
        entries = holder[key] = []
        for n, (number, place) in enumerate(order):
            at, was = (*self._layout.at, key, n), UNSET if place is None else old[place]
            entry = self._merger.merged(group, {} if number is None else rows[number], was, at)
            entries.append({} if entry is UNSET else entry)
            if number is not None:
                self._rows_at[at] = number
        self._give_markers(holder, [place is None for _, place in order])

        def named(some: Any) -> tuple[str | Message, ...]:
            return _listed([name_of(one, group, target.language) or "?" for one in some])

        if new := [entry for entry, (_, place) in zip(entries, order, strict=True) if place is None]:
            self._notes.append(say("sheet-added", count=len(new), names=named(new)))
        if places:
            self._notes.append(
                say("sheet-updated", count=len(places), names=named(map(old.get, places.values())))
            )
        if left and target.removes_others:
            self.warnings.append(say("sheet-removed", count=len(left), names=named(left.values())))
        elif left:
            self._notes.append(say("sheet-kept", count=len(left), names=named(left.values())))

    def _give_markers(self, holder: dict[str, Any], are_new: list[bool]) -> None:
        target, group = self._target, self._layout.row
        entries = holder[self._layout.rows.key]
        in_use = {*ids_in(target.form, target.value), *ids_in(self._layout.rows, entries)}
        ids = MarkerIds([number for number in target.free_ids if number not in in_use], set())
        in_turn = sorted(zip(are_new, entries, strict=True), key=lambda pair: pair[0])
        short = [
            name_of(entry, group) for is_new, entry in in_turn if not ids.settle(group, entry, is_new=is_new)
        ]
        if short:
            self.warnings.append(say("sheet-no-ids", names=_listed(short)))

    def _merge_above(self, holder: dict[str, Any]) -> None:
        """Rows such as "Admiral's rating, 1". A first row of one cell titles a file that has no title."""
        layout, cells = self._layout, Cells()
        for row, texts in self._grid.rows.items():
            if row >= self._heading_row or texts[min(texts)].lower().startswith("sep="):
                continue
            label, column = texts[min(texts)], max(texts) + (len(texts) == 1)
            naming = layout.holder.naming
            if len(texts) <= 2 and (above := part_above(label, layout)):
                cells[above[1]] = Cell(texts.get(column, ""), row, column, label)
            elif len(texts) == 1 and naming and not cells and not names_in(holder, layout.holder):
                cells[(naming.key,)] = Cell(label, row, min(texts), label)
            else:
                self._passed_over.append(row)
        cells |= self._ticks(holder[layout.rows.key])
        names = {name_of(entry, layout.row).casefold() for entry in holder[layout.rows.key]}
        for part in layout.above:
            own = {path[1:]: cell for path, cell in cells.items() if path[0] == part.key}
            value = self._merger.merged(part, own, holder.get(part.key, UNSET), (*layout.at, part.key))
            is_gone = part.role == "piece_reference" and not own and str(value).casefold() not in names
            if value is not UNSET and not is_gone:
                holder[part.key] = value
            elif part is not layout.holder.naming:
                holder.pop(part.key, None)

    def _ticks(self, entries: list[Any]) -> Cells:
        layout, texts, cells = self._layout, self._grid.rows, Cells()
        for column, part in self._ticked.items():
            for at, row in self._rows_at.items():
                cell = Cell(texts[row].get(column, ""), row, column, texts[self._heading_row][column])
                if cell.value(Part("", part.label, "flag")) is not True:
                    continue
                if earlier := cells.get((part.key,)):
                    raise cell.refusal(say("sheet-ticked-twice", row=str(earlier.row + 1)))
                cells[(part.key,)] = replace(cell, text=name_of(entries[int(at[-1])], layout.row))
        return cells

    def _checked(self, value: dict[str, Any], source: str) -> Document:
        try:
            return checked(self._target.model, value, source)
        except Invalid as refusal:
            path, cause = refusal.fault.path, refusal.fault.cause
        sources, depth = self._merger.sources, len(self._layout.at) + 2
        row = self._rows_at.get(path[:depth])
        cell = next((sources[path[:n]] for n in range(len(path), depth, -1) if path[:n] in sources), None)
        label = _label_at(self._target.form, path)
        if cause.id in ("file-missing-key", "card-key-or-picture"):
            cause = say("sheet-needs-column", label=label)
        elif "key" in cause.args:
            cause = cause.but(args={**cause.args, "key": label})
        if cell := cell or (sources.get(path) if len(path) == depth - 1 else None):
            raise cell.refusal(cause)
        if row is not None:
            raise BadInput(say("sheet-at-row", row=str(row + 1), cause=cause))
        raise BadInput(say("sheet-in-file", cause=cause))


def _label_at(part: Part, path: KeyPath) -> Message:
    """Of the innermost field on a path."""
    for step in path:
        fields = (part.tag, *(field for one in part.parts for field in one.parts)) if part.tag else part.parts
        part = next((field for field in fields if field.key == step), part.item or part)
    return part.label

"""A document as a workbook that reads back to the same document.

It is never a CSV file, in which nothing can stop a spreadsheet from taking "1/2" for a date.
"""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.files.fields import Document, KeyPath
from engine.files.sheets.cells import cell_for
from engine.files.sheets.grids import column_letters
from engine.files.sheets.headings import WHOLE, path_for
from engine.files.sheets.parts import Layout, Part
from engine.text import LANGUAGES, Wording

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_SPARE_ROWS = 50
"""Formatted ahead, so that what is typed into them stays text too."""

Row = list[str | float | None]


@dataclass(frozen=True)
class _Entry:
    """One cell, and all that is needed to head and to order its column."""

    path: KeyPath = ()
    labels: tuple[str, ...] = ()
    order: tuple[int, ...] = ()
    value: str | float | None = None
    is_telling: bool = True
    """A column is left out unless one of its cells is."""

    def then(self, step: str | int, label: str, rank: int) -> "_Entry":
        return _Entry((*self.path, step), (*self.labels, label), (*self.order, rank))

    def holding(self, value: str | float | None, is_telling: bool) -> "_Entry":
        return _Entry(self.path, self.labels, self.order, value, is_telling)


def sheet_rows(document: Document, layout: Layout, wording: Wording) -> tuple[list[Row], int]:
    """All the rows, and which of them is the headings."""
    whole, unusual = (
        document.model_dump(mode="json", by_alias=True, exclude_defaults=x) for x in (False, True)
    )
    holder, writer = (
        layout.held_in(whole),
        _Writer(wording, {part.key for part in layout.row.parts if part.is_miniature}),
    )
    above = Part("", layout.holder.label, "group", layout.above)
    own = _merged_languages([list(writer.entries(above, holder, holder, _Entry()))])[0]
    rows: list[Row] = [[" ".join(one.labels), one.value] for one in own if one.is_telling]
    rows += [[]] if rows else []
    pairs = zip(holder[layout.rows.key], layout.held_in(unusual)[layout.rows.key], strict=True)
    lines = _merged_languages([list(writer.entries(layout.row, *pair, _Entry())) for pair in pairs])
    telling = {one.path: one for line in lines for one in line if one.is_telling}
    columns = sorted(telling.values(), key=lambda one: one.order)
    table: list[Row] = [[_heading(one, layout) for one in columns]]
    for line in lines:
        values = {one.path: one.value for one in line}
        table.append([values.get(one.path) for one in columns])
    return rows + table, len(rows)


def _merged_languages(lines: list[list[_Entry]]) -> list[list[_Entry]]:
    """A text that nobody has translated needs no "(en)" in its heading."""
    translated = {
        one.path[:-1] for line in lines for one in line if one.path[-1] in LANGUAGES[1:] and one.value
    }

    def plainly(one: _Entry) -> _Entry:
        if one.labels[-1] != "(en)" or one.path[:-1] in translated:
            return one
        return _Entry(one.path[:-1], one.labels[:-1], one.order, one.value, one.is_telling)

    return [list(map(plainly, line)) for line in lines]


def _heading(column: _Entry, layout: Layout) -> str:
    """The shortest that reads back: by its labels if it can, and else by the file's own keys."""

    def joined(labels: Any) -> str:
        return re.sub(r" / (?=\d+\b|\(\w\w\)$)", " ", " / ".join(filter(None, labels)))

    keys = [str(step + 1 if isinstance(step, int) else step) for step in column.path]
    shorter = [column.labels[:-1]] if column.path[-1] in ("name", "title") and len(column.path) > 1 else []
    if (first := layout.row.at(column.path[0])) and first.is_miniature and first.model != "Footprint":
        shorter.append(column.labels[1:])
    headings = map(joined, (*shorter, column.labels, keys))
    return next((one for one in headings if path_for(one, layout) == column.path), joined(keys))


@dataclass(frozen=True)
class _Writer:
    wording: Wording
    miniature: set[str]
    """Keys whose columns are of little interest while they hold their usual values."""

    def entries(self, part: Part, value: Any, unusual: Any, at: _Entry) -> Iterator[_Entry]:
        """`unusual` is the value without its defaults, or `...` if it is all as usual."""
        is_named = len(at.path) == 1 or (len(at.path) == 2 and at.path[0] not in self.miniature)
        is_telling = unusual is not ... or (is_named and part.role != "card_picture")
        if part.has_entries and part.item:
            if part.holds_markers and not value:
                yield at.then(WHOLE, "", -1).holding(cell_for(value, part, self.wording), True)
            for n, entry in enumerate(value or ()):
                own = ... if unusual is ... else unusual[n]
                yield from self.entries(part.item, entry, own, at.then(n, str(n + 1), n))
        elif part.kind == "words":
            for rank, code in enumerate(LANGUAGES):
                text = (value or {}).get(code)
                yield at.then(code, f"({code})", rank).holding(text, bool(text) or (is_telling and not rank))
        elif part.is_cell:
            is_blank = value in (None, []) and value == part.default and not part.holds_markers
            yield at.holding(
                None if is_blank else cell_for(value, part, self.wording), is_telling or part.holds_markers
            )
        elif value is not None:
            yield from self._fields(part, value, unusual, at)

    def _fields(self, part: Part, value: Any, unusual: Any, at: _Entry) -> Iterator[_Entry]:
        keys = [field.key for one in (part.parts if part.tag else (part,)) for field in one.parts]
        if part.tag:
            tag = at.then(part.tag.key, self.wording(part.tag.label), -2)
            yield tag.holding(cell_for(value[part.tag.key], part.tag, self.wording), True)
            part = part.at(value[part.tag.key]) or part
        for field in part.parts:
            own = ... if unusual is ... else unusual.get(field.key, ...)
            rank = -1 if field is part.naming else keys.index(field.key)
            inner = at.then(field.key, self.wording(field.label), rank)
            if field.key not in value:  # one of a mapping's keys
                yield inner.holding(None, True)
            else:
                yield from self.entries(field, value[field.key], own, inner)


def write_sheet(document: Document, layout: Layout, wording: Wording) -> bytes:
    import openpyxl  # slow to load, and seldom needed
    from openpyxl.styles import Alignment, Font

    rows, heading_row = sheet_rows(document, layout, wording)
    book = openpyxl.Workbook()
    tab = book.worksheets[0]
    tab.title = re.sub(r"[\\*?:/\[\]]", " ", wording(layout.rows.label))[:31]
    for number in range(max(map(len, rows))):
        values = [row[number] if number < len(row) else None for row in rows]
        below = [value for value in values[heading_row + 1 :] if value is not None]
        is_text = not below or any(isinstance(value, str) for value in below)
        shown = (*values[:heading_row], *below, *str(values[heading_row]).split())
        width = max(len(str(value or "")) for value in shown)
        least = len(str(values[heading_row])) // 3
        tab.column_dimensions[column_letters(number)].width = min(45, max(8, least, width) + 3)
        for row, value in enumerate(values + [None] * _SPARE_ROWS * is_text):
            cell = tab.cell(
                row + 1, number + 1, _NOT_IN_XML.sub(" ", value) if isinstance(value, str) else value
            )
            if isinstance(value, str):
                cell.data_type = "s"  # or "=SUM(A1)" would be a formula
            if isinstance(value, str) or (value is None and is_text and row > heading_row):
                cell.number_format = "@"
            if row == heading_row or (row < heading_row and not number):
                cell.font = Font(bold=True)
            if row == heading_row or "\n" in str(value):
                cell.alignment = Alignment(wrap_text=True, vertical="top")
    tab.freeze_panes = f"B{heading_row + 2}"
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()

"""The cells of whatever a spreadsheet saved or copied, as text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from xml.etree import ElementTree

from engine.files.reading import check_size, decode_text
from engine.files.spelling import clean_text
from engine.files.zips import ZIP_FAULTS, count_listed, read_member
from engine.refusals import limits
from engine.refusals.errors import BadInput, TooLarge
from engine.text import Message, say

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_MOST_MEMBERS, _MOST_TABS = 500, 30
_ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|NOM\?|VALEUR!|NOME\?|VALORE!|RIF!)")
_OFFICE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "table", "text")
)


class Spoilt(str):
    """What a spreadsheet made of a cell: a date where 1/2 was typed, or a formula's error."""


@dataclass
class Grid:
    """Rows and columns count from 0, and blank ones are left out."""

    tab: str = ""
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    widths: dict[int, int] = field(default_factory=dict)
    """Of each line of a CSV file, blank cells included."""
    fault: Message | None = None
    """It counts only if this turns out to be the grid that was meant."""

    def put(self, row: int, column: int, text: str) -> None:
        text = text if isinstance(text, Spoilt) else clean_text(text)
        if text and (row >= limits.SHEET_ROWS or column >= limits.SHEET_COLUMNS):
            self.fault = say("sheet-too-wide", rows=limits.SHEET_ROWS, columns=limits.SHEET_COLUMNS)
        elif text:
            self.rows.setdefault(row, {})[column] = text


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def grids_in(content: bytes, source: str) -> list[Grid]:
    """Each tab of a workbook, or each way to split a text. The headings then tell which was meant."""
    check_size(content, limits.SHEET_BYTES, source)
    if content.startswith(_OLD_EXCEL):
        raise BadInput(say("sheet-not-readable", source=source))
    if not content.startswith(b"PK\x03\x04"):
        text = decode_text(content, source)
        return [_split(text, mark) for mark in "\t;,|"]
    try:
        members = _unpacked(content, source)
        return list(_ods(members["content.xml"]) if "content.xml" in members else _xlsx(content))
    except (*ZIP_FAULTS, OSError, SyntaxError, TypeError, IndexError, AttributeError):
        raise BadInput(say("sheet-not-readable", source=source)) from None


def _split(text: str, mark: str) -> Grid:
    grid, lines = Grid(), list[list[str]]()

    def read(quote: str | None) -> Iterator[list[str]]:
        lines = csv.reader(
            io.StringIO(text), delimiter=mark, quotechar=quote, skipinitialspace=True, strict=True
        )
        return islice(lines, 10 * limits.SHEET_ROWS)

    # Spaces after a closing quote are a slip of typing, which the strict reader would refuse.
    text = re.sub(rf'(?<=[^"{mark} ]") +(?=[{mark}\n])', "", text)
    try:
        lines.extend(read('"'))
    except csv.Error:
        grid.fault = say("sheet-open-quote", row=str(len(lines) + 1))
        if mark == "\t" and max(map(len, text.split("\n"))) < csv.field_size_limit():
            grid.fault, lines = None, list(read(None))  # Google Sheets copies a cell's own quotes as they are
    for row, cells in enumerate(lines):
        if mark == ",":
            grid.widths[row] = len(cells)
        for column, cell in enumerate(cells):
            grid.put(row, column, Spoilt(cell) if _ERROR.fullmatch(cell) else cell)
    return grid


def _unpacked(content: bytes, source: str) -> dict[str, bytes]:
    too_large = TooLarge(say("sheet-unpacks-too-large", source=source))
    if count_listed(content) > _MOST_MEMBERS:
        raise too_large
    members, left = {}, limits.SHEET_UNPACKED_BYTES
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for member in archive.infolist():
            members[member.filename] = unpacked = read_member(archive, member, left)
            if (left := left - len(unpacked)) < 0:
                raise too_large
    return members


def _xlsx(content: bytes) -> list[Grid]:
    import openpyxl  # slow to load, and seldom needed

    grids = []
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # about styles that it skips
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
        for tab in [tab for tab in book.worksheets if tab.sheet_state == "visible"][:_MOST_TABS]:
            grids.append(grid := Grid(tab.title))
            tab.reset_dimensions()  # some programs state a false size
            for row, cells in enumerate(islice(tab.iter_rows(), 2 * limits.SHEET_ROWS)):
                for column, cell in enumerate(cells[: 2 * limits.SHEET_COLUMNS]):
                    if (value := cell.value) is not None:
                        grid.put(row, column, Spoilt(value) if cell.data_type == "e" else _as_text(value))
        book.close()
    return grids


def _as_text(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Spoilt(str(value).removesuffix(" 00:00:00"))
    text = f"{value:.15g}" if isinstance(value, float) else str(value)
    return text.replace("_x000D_", "").replace("\r\n", "\n")


def _ods(content: bytes) -> Iterator[Grid]:
    for tab in islice(ElementTree.fromstring(content).iter(f"{_TABLE}table"), _MOST_TABS):
        grid, filled = Grid(tab.get(f"{_TABLE}name", "")), 0
        for rows, line in _repeated(tab.iter(f"{_TABLE}table-row"), "rows", limits.SHEET_ROWS):
            for columns, cell in _repeated(line, "columns", limits.SHEET_COLUMNS):
                if text := _ods_text(cell):
                    if (filled := filled + len(rows) * len(columns)) > limits.DOCUMENT_VALUES:
                        raise TooLarge(say("file-too-many-values", most=limits.DOCUMENT_VALUES))
                    for row in rows:
                        for column in columns:
                            grid.put(row, column, text)
        yield grid


def _repeated(
    elements: Iterable[ElementTree.Element], what: str, most: int
) -> Iterator[tuple[range, ElementTree.Element]]:
    """Each element with the places that it stands for. Past the limit, one place is enough to say so."""
    start = 0
    for element in elements:
        count = max(1, int(element.get(f"{_TABLE}number-{what}-repeated", 1)))
        yield range(start, start + min(count, max(1, most + 1 - start))), element
        start += count


def _ods_text(cell: ElementTree.Element) -> str:
    kind = cell.get(f"{_OFFICE}value-type")
    if kind == "float":
        return _as_text(float(cell.get(f"{_OFFICE}value", "")))
    text = "\n".join(map(_ods_line, cell.findall(f"{_TEXT}p")))
    return Spoilt(text) if kind in ("date", "time") or _ERROR.fullmatch(text) else text


def _ods_line(element: ElementTree.Element) -> str:
    own = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}.get(element.tag, element.text)
    return (own or "") + "".join(_ods_line(child) + (child.tail or "") for child in element)

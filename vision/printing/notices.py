"""Pages to read: the box's address, and charts of text."""

from collections.abc import Iterator
from urllib.parse import urlsplit

import segno
import shapely

from engine.files.spelling import excerpt
from engine.refusals.errors import BadInput
from engine.text import Wording, say
from vision.printing.job import Chart
from vision.printing.pages import ROOM_MM, Block
from vision.printing.pen import GREY, HEADING, LEADING, PALE, Pen, wrapped

_CODE_MM = 90.0
_LONGEST_ADDRESS = 300
_GUTTER_MM = 3.0
_FIRST_COLUMN_MM = 44.0
_CHART_TYPE = 2.7


def chart_tables(chart: Chart, wording: Wording) -> Iterator[Block]:
    for rows in chart.tables:
        yield _stacked([_row(list(map(wording, row)), is_heading=n == 0) for n, row in enumerate(rows)])


def address_code(address: str) -> Block:
    """A bare host name gets its `http://`, without which a phone would search for it."""
    address = address.strip() if "://" in address else f"http://{address.strip()}"
    if not _is_web_address(address):
        raise BadInput(say("print-bad-address", address=excerpt(address), most=_LONGEST_ADDRESS))
    modules = [list(row) for row in segno.make_qr(address, error="m").matrix]
    lines = wrapped(address, ROOM_MM[0], HEADING, bold=True)
    border = 4 * _CODE_MM / len(modules)
    under = len(lines) * LEADING * HEADING + border

    def draw(pen: Pen) -> None:
        pen.cells(modules, (ROOM_MM[0] / 2, under + _CODE_MM / 2), _CODE_MM)
        for number, line in enumerate(reversed(lines)):
            pen.text(
                line, (ROOM_MM[0] / 2, (number + 0.5) * LEADING * HEADING), HEADING, align="centre", bold=True
            )

    return Block(ROOM_MM[0], under + _CODE_MM + border, draw)


def _is_web_address(address: str) -> bool:
    try:
        parts = urlsplit(address)
    except ValueError:
        return False
    is_plain = address.isprintable() and " " not in address and len(address) <= _LONGEST_ADDRESS
    return is_plain and parts.scheme in ("http", "https") and bool(parts.hostname)


def _row(cells: list[str], *, is_heading: bool) -> Block:
    """The first column names the row, and is narrower than the rest."""
    rest = (ROOM_MM[0] - _FIRST_COLUMN_MM) / max(len(cells) - 1, 1)
    widths = [_FIRST_COLUMN_MM, *[rest] * (len(cells) - 1)]
    columns = [
        wrapped(cell, width - _GUTTER_MM, _CHART_TYPE, bold=is_heading)
        for cell, width in zip(cells, widths, strict=True)
    ]
    height = max(map(len, columns)) * LEADING * _CHART_TYPE + 1.2

    def draw(pen: Pen) -> None:
        if is_heading:
            pen.fill(shapely.box(0, 0, ROOM_MM[0], height), PALE)
        pen.line((0, 0), (ROOM_MM[0], 0), ink=GREY, width=0.1)
        for number, lines in enumerate(columns):
            pen.paragraph(lines, (sum(widths[:number]) + 1, height - 0.6), _CHART_TYPE, bold=is_heading)

    return Block(ROOM_MM[0], height, draw)


def _stacked(rows: list[Block]) -> Block:
    def draw(pen: Pen) -> None:
        for number, row in enumerate(rows):
            with pen.at(0, sum(below.height for below in rows[number + 1 :])):
                row.draw(pen)

    return Block(ROOM_MM[0], sum(row.height for row in rows), draw)

"""Lays blocks out on pages, each with its heading and its check bars."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import shapely
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from engine.text import Message, Wording, say
from vision.printing.job import PAPERS, Paper
from vision.printing.pen import BODY, HEADING, LEADING, SMALL, Pen, font, wrapped
from vision.printing.tints import Tint

ROOM_MM = (178.0, 216.0)
"""The largest block that fits under any heading on either paper."""

_MARGIN = 10.0
_LEFT = 21.0
_FOOT = 16.0
_GAP = 4.0
# A 200 mm bar fits only down the page. Printers can stretch each way differently, so one runs across too.
_BAR_DOWN, _BAR_ACROSS = 200, 100


@dataclass(frozen=True)
class Block:
    """Something that stays on one page. It draws from its own bottom-left corner."""

    width: float
    height: float
    draw: Callable[[Pen], None]


@dataclass(frozen=True)
class Section:
    """Starts a new page, and repeats its title and instructions on each."""

    title: Message
    instructions: Message | None
    blocks: Sequence[Block]
    tint: Tint | None = None


def captioned(block: Block, caption: str, least_width: float = 40.0) -> Block:
    width = max(block.width, least_width)
    lines = wrapped(caption, width, SMALL)
    under = 1 + len(lines) * LEADING * SMALL

    def draw(pen: Pen) -> None:
        with pen.at(0, under):
            block.draw(pen)
        pen.paragraph(lines, (0, under - 1), SMALL)

    return Block(width, block.height + under, draw)


def typeset(sections: Sequence[Section], paper: Paper, wording: Wording) -> bytes:
    width, height = PAPERS[paper]
    content = io.BytesIO()
    canvas = Canvas(
        content,
        (width * mm, height * mm),
        invariant=True,
        initialFontName=font(bold=False),  # type: ignore[arg-type]  # the stubs say it is a number
        lang=wording.language,
    )
    canvas.setTitle("Weathergage")
    canvas.setViewerPreference("PrintScaling", "None")
    pen = Pen(canvas)
    for section in sections:
        lines = wrapped(wording(section.instructions), ROOM_MM[0]) if section.instructions else []
        under_title = height - _MARGIN - LEADING * HEADING
        top = under_title - len(lines) * LEADING * BODY - _GAP
        for page in _paginated(section.blocks, top - _FOOT):
            canvas.scale(mm, mm)
            pen.paragraph([wording(section.title)], (_LEFT, height - _MARGIN), HEADING, bold=True)
            pen.paragraph(lines, (_LEFT, under_title))
            for block, left, down in page:
                with pen.at(_LEFT + left, top - down - block.height):
                    block.draw(pen.tinted(section.tint))
            with pen.at(_MARGIN, (height + _BAR_DOWN) / 2, 90):
                _check_bar(pen, _BAR_DOWN, wording(say("print-check-bar", length=_BAR_DOWN)))
            with pen.at(_LEFT, _MARGIN):
                _check_bar(pen, _BAR_ACROSS, wording(say("print-cross-bar", length=_BAR_ACROSS)))
            folio = wording(say("print-page", number=canvas.getPageNumber()))
            pen.text(folio, (_LEFT + ROOM_MM[0], _MARGIN + 1), SMALL, align="right")
            canvas.showPage()
    canvas.save()
    return content.getvalue()


def _paginated(blocks: Sequence[Block], room: float) -> Iterator[list[tuple[Block, float, float]]]:
    """In rows, in the order given, each block with its distance from the left and from the top."""
    page: list[tuple[Block, float, float]] = []
    left = down = row_height = 0.0
    for block in blocks:
        if left and left + block.width > ROOM_MM[0]:
            left, down, row_height = 0.0, down + row_height + _GAP, 0.0
        if page and down + block.height > room:
            yield page
            page, left, down, row_height = [], 0.0, 0.0, 0.0
        page.append((block, left, down))
        left, row_height = left + block.width + _GAP, max(row_height, block.height)
    if page:
        yield page


def _check_bar(pen: Pen, length: int, label: str) -> None:
    """Solid from end to end, with a tick at each centimetre."""
    pen.fill(shapely.box(0, 0, length, 0.8))
    for place in range(0, length + 1, 10):
        inset = min(max(place, 0.1), length - 0.1)
        pen.line((inset, 0), (inset, 2.0 if place % length else 4.5), width=0.2)
    pen.text(label, (length / 2, 3.8), SMALL, align="centre")

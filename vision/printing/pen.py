"""Drawing on a PDF page in millimetres, with y upwards. Text is only ever drawn, never parsed as markup."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Literal

import numpy as np
import shapely
from numpy.typing import ArrayLike
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from shapely.geometry.base import BaseGeometry

from engine.base.units import Point
from vision.fonts import drawable, font_file
from vision.printing.tints import Rgb, Tint

BLACK, GREY, PALE, WHITE = 0.0, 0.45, 0.88, 1.0
SMALL, BODY, HEADING = 2.5, 3.1, 5.5
"""Sizes of type."""
LEADING = 1.3

BLEED_MM = 1.5
"""How far a tint runs past its cut line, so that wandering scissors leave no white."""

_SHARE_LEFT_OF_ANCHOR = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Pen:
    def __init__(self, canvas: Canvas, tint: Tint | None = None) -> None:
        self._canvas, self._tint = canvas, tint

    def tinted(self, tint: Tint | None) -> "Pen":
        """One that fills in the tint's ink, and uses it for grey lines. Words and black lines stay black."""
        return Pen(self._canvas, tint)

    def cut_line(self, shape: BaseGeometry) -> None:
        """Round something to cut out. Draw this first, since it lays any tint."""
        if self._tint:
            self._canvas.setFillColorRGB(*_shares(self._tint.paper))
            self._trace(shape.buffer(BLEED_MM, quad_segs=3), filled=True)
        self.outline(shape, ink=GREY)

    @contextmanager
    def at(self, x: float, y: float, clockwise_deg: float = 0.0) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(-clockwise_deg)
        yield
        self._canvas.restoreState()

    def line(self, *points: Point, ink: float = BLACK, width: float = 0.15) -> None:
        self.outline(shapely.LineString(points), ink=ink, width=width)

    def outline(
        self, shape: BaseGeometry, *, ink: float = BLACK, width: float = 0.15, dashed: bool = False
    ) -> None:
        if self._tint and ink == GREY:
            self._canvas.setStrokeColorRGB(*_shares(self._tint.ink))
        else:
            self._canvas.setStrokeGray(ink)
        self._canvas.setLineWidth(width)
        self._canvas.setDash([1.2, 0.8] if dashed else [])
        self._trace(shape, filled=False)

    def fill(self, shape: BaseGeometry, ink: float = BLACK) -> None:
        if self._tint:
            self._canvas.setFillColorRGB(*_shares(self._tint.ink))
        else:
            self._canvas.setFillGray(ink)
        self._trace(shape, filled=True)

    def cells(self, black: ArrayLike, centre: Point, size: float) -> None:
        """A square grid, top row first, as one shape: separate squares would print with seams."""
        rows, columns = np.nonzero(np.asarray(black))
        count = np.shape(black)[0]
        grid = shapely.union_all(shapely.box(columns, count - rows - 1, columns + 1, count - rows)).simplify(
            0
        )
        self.fill(shapely.transform(grid, lambda corners: (corners / count - 0.5) * size + centre))

    def arrow(self, tip: Point, size: float, ink: float = BLACK) -> None:
        """An arrowhead that points up."""
        x, y = tip
        self.fill(shapely.Polygon([tip, (x - 0.45 * size, y - size), (x + 0.45 * size, y - size)]), ink)

    def text(
        self,
        words: str,
        at: Point,
        size: float = BODY,
        *,
        align: Literal["left", "centre", "right"] = "left",
        bold: bool = False,
    ) -> None:
        """One line, whose capitals are centred on the given height."""
        left = at[0] - _SHARE_LEFT_OF_ANCHOR[align] * text_width(words, size, bold=bold)
        self._canvas.setFillGray(BLACK)
        self._canvas.setFont(font(bold=bold), size)
        self._canvas.drawString(left, at[1] - 0.36 * size, drawable(words))

    def paragraph(
        self, lines: Sequence[str], top_left: Point, size: float = BODY, *, bold: bool = False
    ) -> None:
        for number, line in enumerate(lines):
            self.text(line, (top_left[0], top_left[1] - (number + 0.5) * LEADING * size), size, bold=bold)

    def _trace(self, shape: BaseGeometry, *, filled: bool) -> None:
        if shape.is_empty:
            return
        path = self._canvas.beginPath()
        for part in shapely.get_parts(shape):
            for ring in shapely.get_rings(part) if isinstance(part, shapely.Polygon) else [part]:
                first, *rest = shapely.get_coordinates(ring).tolist()
                path.moveTo(*first)
                for point in rest:
                    path.lineTo(*point)
                if ring.is_closed:
                    path.close()
        self._canvas.drawPath(path, stroke=int(not filled), fill=int(filled))


def _shares(colour: Rgb) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


@cache
def font(*, bold: bool) -> str:
    name = "Weathergage-Bold" if bold else "Weathergage"
    pdfmetrics.registerFont(TTFont(name, str(font_file(bold=bold))))
    return name


def text_width(words: str, size: float, *, bold: bool = False) -> float:
    return pdfmetrics.stringWidth(drawable(words), font(bold=bold), size)


def wrapped(words: str, width: float, size: float = BODY, *, bold: bool = False) -> list[str]:
    """Lines that fit a width. A word too long for any line, such as an address, is broken."""
    lines = [""]
    for word in drawable(words).split(" "):
        joined = f"{lines[-1]} {word}".strip(" ")
        if text_width(joined, size, bold=bold) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:
            if lines[-1] and text_width(lines[-1] + letter, size, bold=bold) > width:
                lines.append("")
            lines[-1] += letter
    return lines

"""What goes on the mat itself: the references, the survey sheet, the wind marks and the tray's marker."""

from collections.abc import Iterator, Mapping

import shapely

from engine.base.units import Point
from engine.table import Marker, Mat, Reference, Table
from engine.text import Length, Message, Wording, say
from vision import sheet
from vision.printing.cards import draw_marker, loose_marker, paper_width, too_large
from vision.printing.pages import ROOM_MM, Block, captioned
from vision.printing.pen import BODY, GREY, LEADING, PALE, SMALL, Pen, wrapped

_TICK_MM = 3.0
_TAB_MM = 60.0
_PLAN_MM = (150.0, 85.0)
_PLAN_RIM_MM = 8.0
_WIND_LABEL_MM = (26.0, 17.0)


def references(table: Table, wording: Wording) -> Iterator[Block]:
    for reference in table.references:
        yield _reference(reference, table, wording)
    if table.references:
        yield _plan(table.mat, {r.id: (r.x_mm, r.y_mm) for r in table.references}, wording)


def survey_sheet() -> Block:
    def draw(pen: Pen) -> None:
        with pen.at(ROOM_MM[0] / 2, sheet.HEIGHT_MM / 2 + 2):
            for marker_id, centre in sheet.CENTRES.items():
                draw_marker(pen, sheet.DICTIONARY, marker_id, centre, sheet.MARKER_MM)

    return Block(ROOM_MM[0], sheet.HEIGHT_MM + 4, draw)


def wind_marks(mat: Mat, places: Mapping[int, Point], wording: Wording) -> Iterator[Block]:
    if places:
        yield _plan(mat, places, wording)
    for mark, place in places.items():
        yield _wind_label(mark, wording(_along_edge(place, mat)))


def tray_tab(marker: Marker, depth_mm: float, dictionary: str, wording: Wording) -> Block:
    """A strip to go under a lid's top wall. A marker that was placed elsewhere by hand is printed loose."""
    side = paper_width(dictionary, marker.size_mm)
    beyond = marker.forward_mm - depth_mm / 2
    width, height = max(side, _TAB_MM), _TAB_MM + beyond + side / 2
    if marker.starboard_mm or marker.height_mm or beyond < side / 2 or max(width, height) > ROOM_MM[0]:
        return loose_marker(marker.id, marker.size_mm, dictionary)

    def draw(pen: Pen) -> None:
        pen.cut_line(shapely.box(0, 0, width, height))
        draw_marker(pen, dictionary, marker.id, (width / 2, _TAB_MM + beyond), marker.size_mm)
        pen.line((0, _TAB_MM), (width, _TAB_MM), width=0.4)
        pen.line((width / 2, _TAB_MM), (width / 2, _TAB_MM + 5), width=0.4)
        pen.paragraph(wrapped(wording(say("print-tray-under")), width - 6), (3, _TAB_MM - 3))

    return Block(width, height, draw)


def _mm(length: float) -> Length:
    return Length(mm=length, unit="mm")


def _reference(reference: Reference, table: Table, wording: Wording) -> Block:
    """Ticks outside the white border show the centre lines, to which the tape is held."""
    inner = paper_width(table.dictionary, reference.size_mm) / 2
    outer = inner + _TICK_MM
    if 2 * outer > ROOM_MM[0]:
        raise too_large(reference.id, reference.size_mm)

    def draw(pen: Pen) -> None:
        with pen.at(outer, outer):
            draw_marker(pen, table.dictionary, reference.id, (0, 0), reference.size_mm)
            pen.outline(shapely.box(-outer, -outer, outer, outer), ink=GREY)
            for x, y in ((1, 0), (-1, 0), (0, -1)):
                pen.line((x * inner, y * inner), (x * outer, y * outer), width=0.25)
            pen.arrow((0, outer), _TICK_MM)
            pen.text("N", (2.2, inner + _TICK_MM / 2), SMALL, bold=True)
            pen.text(str(reference.id), (-inner, inner + _TICK_MM / 2), SMALL, bold=True)

    caption = say(
        "print-reference", id=str(reference.id), east=_mm(reference.x_mm), north=_mm(reference.y_mm)
    )
    return captioned(Block(2 * outer, 2 * outer, draw), wording(caption))


def _plan(mat: Mat, places: Mapping[int, Point], wording: Wording) -> Block:
    """The mat, small, with numbered places on it."""
    scale = min(_PLAN_MM[0] / mat.width_mm, _PLAN_MM[1] / mat.height_mm)
    width, height = mat.width_mm * scale, mat.height_mm * scale
    size = wording(say("print-plan", width=_mm(mat.width_mm), height=_mm(mat.height_mm)))

    def draw(pen: Pen) -> None:
        with pen.at((ROOM_MM[0] - width) / 2, _PLAN_RIM_MM):
            pen.fill(shapely.box(0, 0, width, height), PALE)
            for number, (x_mm, y_mm) in places.items():
                x, y = x_mm * scale, y_mm * scale
                pen.fill(shapely.Point(x, y).buffer(0.8))
                inwards = 4 * (1 if x < 6 else -1 if x > width - 6 else 0), 3.2 * (1 if y < 6 else -1)
                at = (x + inwards[0], y + (0 if inwards[0] and 6 <= y <= height - 6 else inwards[1]))
                pen.text(str(number), at, BODY, align="centre", bold=True)
            pen.arrow((width / 2, height + 6), 4)
            pen.text("N", (width / 2 + 3, height + 4), bold=True)
            pen.text(size, (width / 2, -4), SMALL, align="centre")

    return Block(ROOM_MM[0], height + 2 * _PLAN_RIM_MM, draw)


def _along_edge(place: Point, mat: Mat) -> Message:
    x, y = place
    gaps = {"north": mat.height_mm - y, "south": y, "west": x, "east": mat.width_mm - x}
    edge = min(gaps, key=lambda name: abs(gaps[name]))
    return say("print-wind-place", edge=edge, along=_mm(round(x if edge in ("north", "south") else y)))


def _wind_label(mark: int, place: str) -> Block:
    width, height = _WIND_LABEL_MM
    size = 2.1
    lines = wrapped(place, width - 2, size)

    def draw(pen: Pen) -> None:
        pen.outline(shapely.box(0, 0, width, height), ink=GREY)
        pen.arrow((width / 2, height), 4)
        pen.text(str(mark), (1.5, height - 4), 6, bold=True)
        pen.paragraph(lines, (1, len(lines) * LEADING * size + 0.6), size)

    return Block(width, height, draw)

"""What a piece carries: a card under its base, labels when it is too large for one, and raised flags.

All are drawn in the piece's own frame, with starboard to the right and the bow upwards.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from engine.base.units import Point
from engine.measuring import outline_points
from engine.refusals.errors import BadInput
from engine.table import Marker, Piece
from engine.text import Length, Message, Wording, say
from vision.dictionaries import marker_cells
from vision.printing.pages import ROOM_MM, Block, captioned
from vision.printing.pen import BODY, GREY, SMALL, Pen, text_width

_CAPTION_MM = 14.0
_EDGE_SHOWN_MM = 22.0
_NAME_SIZES = (5.0, 4.0, BODY, SMALL, 2.0)
_FLAG_TAB_MM = 8.0
_ARROW_MM = 3.5
_CUT_CLEARANCE_MM = 0.2


def draw_marker(pen: Pen, dictionary: str, marker_id: int, centre: Point, size_mm: float) -> None:
    pen.cells(marker_cells(dictionary, marker_id) == 0, centre, size_mm)


def paper_width(dictionary: str, size_mm: float) -> float:
    """A marker with the white border, one cell wide, that the camera needs."""
    return size_mm * (1 + 2 / len(marker_cells(dictionary, 0))) + 2 * _CUT_CLEARANCE_MM


def too_large(marker_id: int, size_mm: float) -> BadInput:
    return BadInput(say("print-marker-too-large", id=str(marker_id), size=Length(mm=size_mm, unit="mm")))


def card(piece: Piece, dictionary: str, wording: Wording) -> Block | None:
    """None when the piece has no flat marker, or is too large for a page."""
    flat = _flat(piece)
    if not flat:
        return None
    block = _cut_out(piece, flat, dictionary, None)
    ids = tuple(str(marker.id) for marker in flat)
    return block and captioned(block, wording(say("print-card", name=piece.name, count=len(ids), ids=ids)))


def labels(piece: Piece, dictionary: str, wording: Wording) -> Iterator[Block]:
    """Each flat marker with the nearest stretch of the base's edge, by which to line it up."""
    edge = _base(piece).exterior
    for marker in _flat(piece):
        paper = _paper(marker, dictionary)
        nearest = edge.interpolate(edge.project(paper.centroid)).buffer(_EDGE_SHOWN_MM)
        windows = (paper.union(nearest).envelope, paper.buffer(_FLAG_TAB_MM).envelope, paper)
        block = next(
            filter(None, (_cut_out(piece, [marker], dictionary, window) for window in windows)), None
        )
        if block is None:
            raise too_large(marker.id, marker.size_mm)
        yield captioned(block, wording(_where("print-label", piece, marker)), 56)


def flags(piece: Piece, dictionary: str, wording: Wording) -> Iterator[Block]:
    for marker in piece.markers:
        if not marker.on_card:
            caption = wording(_where("print-flag", piece, marker))
            yield captioned(loose_marker(marker.id, marker.size_mm, dictionary), caption, 56)


def loose_marker(marker_id: int, size_mm: float, dictionary: str) -> Block:
    """A square with a tab above it, whose arrow points to the bow."""
    side = paper_width(dictionary, size_mm)
    if side > ROOM_MM[0]:
        raise too_large(marker_id, size_mm)

    def draw(pen: Pen) -> None:
        pen.cut_line(shapely.box(0, 0, side, side + _FLAG_TAB_MM))
        draw_marker(pen, dictionary, marker_id, (side / 2, side / 2), size_mm)
        pen.outline(shapely.LineString([(0, side), (side, side)]), ink=GREY, dashed=True)
        pen.arrow((side / 2, side + _FLAG_TAB_MM - 0.8), 3)
        pen.text(str(marker_id), (side / 2, side + 2.2), SMALL, align="centre")

    return Block(side, side + _FLAG_TAB_MM, draw)


def _flat(piece: Piece) -> list[Marker]:
    return [marker for marker in piece.markers if marker.on_card]


def _base(piece: Piece) -> Polygon:
    return Polygon(outline_points(piece.base, 0.02))


def _paper(marker: Marker, dictionary: str) -> Polygon:
    centre = shapely.Point(marker.starboard_mm, marker.forward_mm)
    return centre.buffer(paper_width(dictionary, marker.size_mm) / 2, cap_style="square")


def _where(message_id: str, piece: Piece, marker: Marker) -> Message:
    return say(
        message_id,
        name=piece.name,
        id=str(marker.id),
        height=Length(mm=marker.height_mm, unit="mm"),
        along=say(
            "print-astern" if marker.forward_mm < 0 else "print-forward",
            length=Length(mm=abs(marker.forward_mm), unit="mm"),
        ),
        across=say(
            "print-to-port" if marker.starboard_mm < 0 else "print-to-starboard",
            length=Length(mm=abs(marker.starboard_mm), unit="mm"),
        ),
    )


def _cut_out(
    piece: Piece, markers: Sequence[Marker], dictionary: str, window: BaseGeometry | None
) -> Block | None:
    """The base with a tab out to each marker, or as much of that as shows through a window."""
    base = _base(piece)
    papers = shapely.union_all([_paper(marker, dictionary) for marker in markers])
    tabs = [_tab(_paper(marker, dictionary), base) for marker in markers]
    shape = shapely.union_all([base, *tabs])
    shape = shape if window is None else shape.intersection(window)
    free = base.intersection(shape).difference(papers).buffer(-0.5)
    arrow = _room_for_arrow(free)
    if arrow is None:
        port, _, starboard, bow = shape.bounds
        arrow = _arrow_box((port + starboard) / 2, bow + _ARROW_MM + 1)
        shape = shape.union(_tab(arrow.buffer(1, join_style="mitre"), shape))

    def draw(pen: Pen) -> None:
        pen.cut_line(shape)
        if window is None:
            pen.outline(base.exterior.difference(papers), ink=GREY, dashed=True)
        else:
            pen.outline(base.exterior.intersection(window).difference(papers), width=0.4)
        pen.arrow((arrow.centroid.x, arrow.bounds[3]), _ARROW_MM)
        _draw_name_and_axes(pen, piece.name, free.difference(arrow))
        for marker in markers:
            draw_marker(pen, dictionary, marker.id, (marker.starboard_mm, marker.forward_mm), marker.size_mm)

    return _fitted(shape, draw)


def _tab(paper: Polygon, base: BaseGeometry) -> BaseGeometry:
    """A square of paper, joined to the base by a strip as wide as itself."""
    if base.contains(paper.centroid):
        return paper
    start, end = shapely.get_coordinates(shapely.shortest_line(paper.centroid, base))
    return paper.union(shapely.transform(paper, lambda corners: corners + end - start)).convex_hull


def _arrow_box(x: float, tip: float) -> Polygon:
    return shapely.box(x - _ARROW_MM / 2, tip - _ARROW_MM, x + _ARROW_MM / 2, tip)


def _room_for_arrow(free: BaseGeometry) -> Polygon | None:
    """As far forward as it fits, and as near the centre line."""
    if free.is_empty:
        return None
    port, stern, starboard, bow = free.bounds
    x = min(max(0.0, port + _ARROW_MM), starboard - _ARROW_MM)
    return next(filter(free.contains, (_arrow_box(x, tip) for tip in np.arange(bow, stern, -1.0))), None)


def _draw_name_and_axes(pen: Pen, name: str, free: BaseGeometry) -> None:
    if free.is_empty:
        return
    port, stern, starboard, bow = free.bounds
    if room := _room_for(name, free):
        size, box = room
        with pen.at(box.centroid.x, box.centroid.y, -90):
            pen.text(name, (0, 0), size, align="centre", bold=True)
        free = free.difference(box)
    axes = shapely.MultiLineString([[(0, stern), (0, bow)], [(port, 0), (starboard, 0)]])
    pen.outline(axes.intersection(free), ink=GREY, width=0.1)


def _room_for(name: str, free: BaseGeometry) -> tuple[float, Polygon] | None:
    """The largest type in which a name fits along the piece, and where; beside the centre line if it can."""
    port, stern, starboard, bow = free.bounds
    y = (stern + bow) / 2
    for size in _NAME_SIZES:
        length = text_width(name, size, bold=True)
        for x in (-0.9 * size, 0.0, port + size, starboard - size):
            box = shapely.box(x - 0.7 * size, y - length / 2 - 0.5, x + 0.7 * size, y + length / 2 + 0.5)
            if free.contains(box):
                return size, box
    return None


def _fitted(shape: BaseGeometry, draw: Callable[[Pen], None]) -> Block | None:
    """Bow to the right, which wastes least paper, or else bow up."""
    port, stern, starboard, bow = shape.bounds
    length, width = bow - stern, starboard - port
    is_turned = length <= ROOM_MM[0] and width <= ROOM_MM[1] - _CAPTION_MM
    if not is_turned and (width > ROOM_MM[0] or length > ROOM_MM[1] - _CAPTION_MM):
        return None

    def placed(pen: Pen) -> None:
        with pen.at(-stern, starboard, 90) if is_turned else pen.at(-port, -stern):
            draw(pen)

    return Block(length, width, placed) if is_turned else Block(width, length, placed)

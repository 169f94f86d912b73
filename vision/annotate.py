"""Draws a ruling's shapes on a photo, or on the straightened mat."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFont

from engine.base.units import Point
from engine.display.shapes import Role, Shape
from engine.table import Mat
from engine.text import ENGLISH, Wording
from vision.arrays import Floats
from vision.camera import Camera
from vision.fonts import drawable, font_file
from vision.photos import Picture
from vision.straighten import Region, whole

Colour = tuple[int, int, int]
Bounds = tuple[float, float, float, float]


@dataclass(frozen=True)
class _Style:
    colour: Colour
    weight: float = 1.0
    dashed: bool = False
    fill: float = 0.0


# In the order of drawing. Colours that colour-blind eyes can confuse also differ in dash or weight.
_STYLES: dict[Role, _Style] = {
    "water": _Style((120, 190, 240), 0.5),
    "land": _Style((215, 190, 130), 0.7, fill=0.2),
    "zone": _Style((190, 160, 255), 0.7, dashed=True, fill=0.12),
    "reach": _Style((120, 230, 200), 0.7, fill=0.18),
    "broadside": _Style((255, 190, 80), 0.0, fill=0.16),
    "band": _Style((235, 235, 235), 0.5, dashed=True),
    "arc": _Style((255, 190, 80), 0.7),
    "barrier": _Style((255, 255, 255), 1.5),
    "spot": _Style((255, 255, 255)),
    "guide": _Style((255, 255, 255), dashed=True),
    "path": _Style((130, 210, 255), 1.3),
    "sight": _Style((90, 235, 170)),
    "blocked": _Style((255, 110, 90), dashed=True, fill=0.25),
    "range": _Style((255, 240, 90), 1.5),
    "contact": _Style((255, 130, 220), 1.5),
}
_SIDE_COLOURS: dict[str, Colour] = {
    "red": (255, 120, 110),
    "blue": (110, 185, 255),
    "green": (120, 225, 130),
    "yellow": (250, 230, 100),
}
_OTHER_SIDES: tuple[Colour, ...] = ((255, 170, 70), (90, 220, 235), (225, 150, 255), (200, 230, 120))
_CASING: Colour = (12, 18, 28)
_SUBPIXEL_BITS = 4
_FARTHEST_PX = 30_000
_ROOMY_LABELS = 12
_LONG_LINE_GAPS = 13
_CURVE_STEP_MM = 20.0
_CLOSE_UP_MARGIN_MM = 130.0
_CLOSE_UP_LETTERING = 2.6
"""A close-up is read at the width of a phone."""


def on_photo(photo: Picture, camera: Camera, shapes: Sequence[Shape], wording: Wording = ENGLISH) -> Picture:
    """A colour copy, on which straight lines curve as the lens curves them."""
    return _annotated(photo, shapes, camera.project, wording)


def on_mat(
    straightened: Picture, mat: Mat | Region, shapes: Sequence[Shape], wording: Wording = ENGLISH
) -> Picture:
    """A colour copy of what `straighten` gave for the same mat or region."""
    west, south, east, north = whole(mat) if isinstance(mat, Mat) else mat
    scale = np.array((straightened.shape[1] / (east - west), -straightened.shape[0] / (north - south)))
    lettering = 1.0 if isinstance(mat, Mat) else _CLOSE_UP_LETTERING
    return _annotated(
        straightened, shapes, lambda points: (points - (west, north)) * scale - 0.5, wording, lettering
    )


def region_round(shapes: Sequence[Shape], mat: Mat) -> Region:
    """The part of the mat round some shapes, and never anything beyond the mat."""
    points = np.array([point for shape in shapes for point in shape.points])
    if not len(points):
        return whole(mat)
    points = points.clip(0, (mat.width_mm, mat.height_mm))
    west, south = np.maximum(points.min(axis=0) - _CLOSE_UP_MARGIN_MM, 0)
    east, north = np.minimum(points.max(axis=0) + _CLOSE_UP_MARGIN_MM, (mat.width_mm, mat.height_mm))
    return (west, south, east, north)


def _annotated(
    picture: Picture,
    shapes: Sequence[Shape],
    to_pixels: Callable[[Floats], Floats],
    wording: Wording,
    lettering: float = 1.0,
) -> Picture:
    canvas = np.array(cv2.cvtColor(picture, cv2.COLOR_GRAY2RGB) if picture.ndim == 2 else picture, np.uint8)
    crowding = np.clip(math.sqrt(sum(shape.label is not None for shape in shapes) / _ROOMY_LABELS), 1, 1.8)
    unit = max(max(canvas.shape) / 650 / crowding, 1.5)
    others = sorted({shape.side for shape in shapes if shape.side} - _SIDE_COLOURS.keys())
    sides = _SIDE_COLOURS | {side: _OTHER_SIDES[n % len(_OTHER_SIDES)] for n, side in enumerate(others)}
    labels, bases = [], []
    for shape in sorted((s for s in shapes if s.points), key=lambda s: list(_STYLES).index(s.role)):
        style = _STYLES[shape.role]
        colour = sides[shape.side] if shape.side else style.colour
        rings = [
            to_pixels(_finely(ring, closed=shape.kind == "polygon")).clip(-_FARTHEST_PX, _FARTHEST_PX)
            for ring in (shape.points, *shape.holes)
        ]
        if shape.kind == "mark":
            turn = np.linspace(0, math.tau, 25)
            rings = [rings[0][0] + 6 * unit * np.column_stack((np.cos(turn), np.sin(turn)))]
        elif shape.kind == "polygon" and style.fill:
            _tint(canvas, rings, colour, style.fill)
        if style.weight:
            strokes = [dash for ring in rings for dash in _dashes(ring, 6 * unit)] if style.dashed else rings
            _stroke(canvas, strokes, colour, unit * style.weight)
        if shape.role == "spot":
            bases.append((*rings[0].min(axis=0), *rings[0].max(axis=0)))
        if shape.label:
            labels.append(
                (
                    drawable(wording(shape.label)),
                    colour,
                    _anchors(shape, rings[0], 6 * unit * lettering, on_line=lettering == 1),
                )
            )
    return _labelled(canvas, labels[::-1], bases, unit * lettering) if labels else canvas


def _finely(points: tuple[Point, ...], *, closed: bool) -> Floats:
    if len(set(points)) < 2:
        return np.array(points[:1] * 2, float)
    line = shapely.LineString(points + points[:1] if closed else points)
    return shapely.get_coordinates(line.segmentize(max(_CURVE_STEP_MM, line.length / 1000)))


def _fixed_point(lines: Sequence[Floats]) -> list[np.ndarray]:
    return [(line * 2**_SUBPIXEL_BITS).round().astype(np.int32) for line in lines]


def _tint(canvas: Picture, rings: list[Floats], colour: Colour, opacity: float) -> None:
    left, top = np.maximum(rings[0].min(axis=0), 0).astype(int)
    right, bottom = np.maximum(rings[0].max(axis=0) + 2, 0).astype(int)
    part = canvas[top:bottom, left:right]
    if part.size:
        painted = part.copy()
        outlines = _fixed_point([ring - (left, top) for ring in rings])
        cv2.fillPoly(painted, outlines, colour, cv2.LINE_8, _SUBPIXEL_BITS)
        part[:] = cv2.addWeighted(painted, opacity, part, 1 - opacity, 0)


def _stroke(canvas: Picture, lines: Sequence[Floats], colour: Colour, width: float) -> None:
    """A dark casing keeps a line clear on white paper and on dark sea."""
    for ink, thickness in ((_CASING, round(width * 1.4) + 2), (colour, max(round(width), 1))):
        cv2.polylines(canvas, _fixed_point(lines), False, ink, thickness, cv2.LINE_AA, _SUBPIXEL_BITS)


def _along(line: Floats, shares: Floats) -> Floats:
    run = np.concatenate(([0], np.hypot(*np.diff(line, axis=0).T).cumsum()))
    return np.column_stack([np.interp(shares * run[-1], run, axis) for axis in line.T])


def _dashes(line: Floats, length: float) -> list[Floats]:
    count = 2 * int(np.hypot(*np.diff(line, axis=0).T).sum() / length / 2) + 2
    return list(_along(line, np.linspace(0, 1, count)).reshape(-1, 2, 2))


def _anchors(shape: Shape, line: Floats, gap: float, *, on_line: bool) -> Floats:
    """Places for a label, the best first: on a long line, or else clear of the shape.

    Large lettering would hide the line, so it is never `on_line`.
    """
    is_long = on_line and np.ptp(line, axis=0).max() > _LONG_LINE_GAPS * gap
    if is_long and (shape.kind == "line" or shape.role == "band"):
        return _along(line, np.array((0.5, 0.35, 0.65, 0.2, 0.8, 0.05)))
    middle = line[:, 0].mean()
    below, above = line[:, 1].max() + 1.3 * gap, line[:, 1].min() - 1.3 * gap
    heights = [below, above, below + 2 * gap, above - 2 * gap]
    if shape.kind == "line":
        heights = [line[:, 1].mean() + step * gap for step in (-1.6, 1.6, 0)] + heights
    return np.array([(middle, y) for y in heights])


def _labelled(
    canvas: Picture, labels: list[tuple[str, Colour, Floats]], bases: list[Bounds], unit: float
) -> Picture:
    """Each label takes whichever of its places covers least of the bases and the labels before it."""
    image = Image.fromarray(canvas)
    pen = ImageDraw.Draw(image)
    full_size = ImageFont.truetype(str(font_file(bold=True)), round(8 * unit))
    taken = [("", base) for base in bases]
    for text, colour, anchors in labels:
        fits = (image.width - 8 * unit) / max(full_size.getlength(text), 1)
        font = full_size if fits >= 1 else full_size.font_variant(size=max(int(full_size.size * fits), 1))
        half = np.array((font.getlength(text) / 2 + 2 * unit, 5.5 * unit))
        near = anchors[((anchors > -4 * half) & (anchors < image.size + 4 * half)).all(axis=1)]
        boxes = [(*(centre - half), *(centre + half)) for centre in near.clip(half, image.size - half)]
        # An island that blocks a shot is drawn twice, but needs its name once.
        is_said = any(said == text and _overlap(box, other) for box in boxes for said, other in taken)
        if boxes and not is_said:
            box = min(boxes, key=lambda box: sum(_overlap(box, other) for _, other in taken))
            taken.append((text, box))
            pen.rounded_rectangle(tuple(map(round, box)), round(2 * unit), _CASING)
            pen.text((box[0] + half[0], box[1] + half[1]), text, colour, font, anchor="mm")
    return np.asarray(image)


def _overlap(a: Bounds, b: Bounds) -> float:
    return max(min(a[2], b[2]) - max(a[0], b[0]), 0) * max(min(a[3], b[3]) - max(a[1], b[1]), 0)

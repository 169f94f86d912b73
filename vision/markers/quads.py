"""Dark four-sided shapes: the places worth reading."""

import math
from collections.abc import Iterator
from typing import TypeVar

import cv2
import numpy as np

from vision.arrays import Floats, Grey

_WINDOW_PX = 13
_SHADES = np.arange(256)
_DEPTHS = np.interp(_SHADES, [0, 30, 80, 190, 230], [4, 5, 13, 13, 5])
"""How far below its surround ink must be. Deep shadow and glare leave it little room."""
_NEAR = np.ones((7, 7), np.uint8)
_BOLD = 45
_INK = 0.3

_Item = TypeVar("_Item")


def dark_quads(grey: Grey, least_px: float, *, faint: bool) -> Iterator[Floats]:
    """The corners, clockwise, of each shape at least this wide that is darker than its surround."""
    surround = cv2.blur(grey, (_WINDOW_PX, _WINDOW_PX))
    # The threshold rises with the noise, or a dim picture would have a million specks to trace.
    depths = np.maximum(_DEPTHS / (2.5 if faint else 1), max(3.5, 2.2 * noise_of(grey)))
    dark = cv2.compare(grey, cv2.LUT(surround, (_SHADES - depths).clip(0).astype(np.uint8)), cv2.CMP_LT)
    if not faint:
        # Specks take longer to trace than everything else together.
        cv2.bitwise_and(dark, cv2.medianBlur(dark, 3), dst=dark)
    contours, _ = cv2.findContours(dark, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    for contour in contours:
        if len(contour) < 2.5 * least_px:
            continue
        area = -cv2.contourArea(contour, oriented=True)  # holes run the other way
        if area < max(0.5 * (least_px - 1) ** 2, (len(contour) / 6) ** 2):
            continue
        hull = cv2.convexHull(contour)
        hull_area = cv2.contourArea(hull)
        if area < 0.8 * hull_area:
            continue
        corners = cv2.approxPolyDP(hull, 0.16 * hull_area**0.5, closed=True)
        if len(corners) == 4 and (inner_area := cv2.contourArea(corners)) > 0.7 * hull_area:
            # Blur rounds the corners off, and the contour runs half a pixel inside the edge.
            quad = corners.reshape(4, 2).astype(float)
            middle = quad.mean(axis=0)
            yield middle + (quad - middle) * (hull_area**0.5 + 0.7) / inner_area**0.5


def broken_quads(grey: Grey, least_px: float) -> Iterator[Floats]:
    """The same for bold shapes whose outline a shadow or a strip of tape has spoilt.

    Only what is nearly as dark as the darkest thing beside it counts as ink, and three corners are enough.
    """
    darkest, span = cv2.erode(grey, _NEAR), cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, _NEAR)
    bold = cv2.threshold(span, _BOLD, 0, cv2.THRESH_TOZERO)[1]
    ink = cv2.compare(cv2.subtract(grey, darkest), cv2.convertScaleAbs(bold, alpha=_INK), cv2.CMP_LT)
    for contour in cv2.findContours(ink, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
        if len(contour) < 2.5 * least_px:
            continue
        points = [complex(*point) for point in cv2.approxPolyDP(contour, 1.7, closed=True)[::-1, 0].tolist()]
        sides = [(a, b) for a, b in _in_turn(points) if abs(b - a) > 0.25 * least_px + 2]
        corners = [_corner(*one, *other) for one, other in _in_turn(sides)]
        middle = complex(math.inf)
        for (a, b), (_, c) in _in_turn(list(_in_turn(corners))):
            if a is None or b is None or c is None or abs((a + c) / 2 - middle) < 0.2 * abs(c - a):
                continue
            if min(abs(b - a), abs(c - b)) > max(least_px, 0.7 * abs(b - a), 0.7 * abs(c - b)):
                middle, grown = (a + c) / 2, 1 + 1.5 / abs(b - a)  # so low a threshold is inside the edge
                quad = middle + grown * (np.array([a, b, c, a + c - b]) - middle)
                yield np.column_stack([quad.real, quad.imag])


def _in_turn(items: list[_Item]) -> Iterator[tuple[_Item, _Item]]:
    return zip(items, [*items[1:], *items[:1]], strict=True)


def _corner(a: complex, b: complex, c: complex, d: complex) -> complex | None:
    """Where one side turns clockwise into the next, if it does so nearly at a right angle."""
    first, second = b - a, d - c
    turn = second / first
    if turn.imag < 2 * abs(turn.real) or abs(c - b) > 0.5 * min(abs(first), abs(second)):
        return None
    return c - second * ((c - b) / first).imag / turn.imag


def noise_of(grey: Grey) -> float:
    """The standard deviation of the noise in grey levels, from a few rows."""
    rows = grey[:: max(1, len(grey) // 12)].astype(np.int16)
    bends = np.abs(rows[:, :-2] - 2 * rows[:, 1:-1] + rows[:, 2:])
    return 0.51 * float(np.minimum(bends, 2.5 * bends.mean() + 1).mean()) if bends.size else 0.0

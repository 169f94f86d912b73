"""Where a card's markers lie round a base."""

import math
from collections.abc import Sequence
from typing import Literal, get_args

import shapely

from engine.measuring import outline_points
from engine.table import Footprint, Marker, Piece

Layout = Literal["tabs", "wake", "long_wake", "corners"]
LAYOUTS: tuple[Layout, ...] = get_args(Layout)
FALLBACK: Layout = "wake"
"""It fits every base."""

_REACH = 2 / 3  # half a marker and its border, in sides
_SAME_MM = 0.3


def laid_out(layout: Layout, base: Footprint, size_mm: float) -> tuple[Marker, ...]:
    """From stern to bow, all with id 0. There are none if the layout does not fit the base."""
    reach, half = _REACH * size_mm, size_mm / 2
    along, across = (side / 2 for side in base.extent_mm)
    places = {
        "tabs": [(-along - reach, 0.0), (along + reach, 0.0)],
        "wake": [(-along - reach, 0.0)],
        "long_wake": [(-along - 3 * reach, 0.0), (-along - reach, 0.0)],
        "corners": [(a * (along - half), b * (across - half)) for a in (-1, 1) for b in (-1, 1)],
    }[layout]
    ahead, aside = base.middle_mm
    places = [(ahead + forward, aside + starboard) for forward, starboard in places]
    if layout == "corners":
        outline = shapely.Polygon(outline_points(base, 0.02))
        squares = (shapely.Point(x, y).buffer(half, cap_style="square") for y, x in places)
        if size_mm > min(along, across) or min(map(outline.distance, squares)) < reach - half:
            return ()
    return tuple(
        Marker(id=0, size_mm=size_mm, forward_mm=round(forward, 1), starboard_mm=round(starboard, 1))
        for forward, starboard in places
    )


def fitted(layout: Layout, base: Footprint, advised_mm: int, least_mm: int) -> tuple[Marker, ...]:
    """At the advised size, or else the largest that fits and can still be read."""
    sizes = range(advised_mm, least_mm - 1, -1)
    return next(filter(None, (laid_out(layout, base, size) for size in sizes)), ())


def layout_of(piece: Piece) -> Layout | None:
    """None for markers that were placed in some other way."""
    if not piece.markers or not all(marker.on_card for marker in piece.markers):
        return None
    size_mm = piece.markers[0].size_mm
    return next(
        (one for one in LAYOUTS if lie_alike(laid_out(one, piece.base, size_mm), piece.markers)), None
    )


def lie_alike(some: Sequence[Marker], others: Sequence[Marker]) -> bool:
    return len(some) == len(others) and all(
        any(one.size_mm == other.size_mm and apart_mm(one, other) < _SAME_MM for other in others)
        for one in some
    )


def apart_mm(one: Marker, other: Marker) -> float:
    return math.hypot(one.forward_mm - other.forward_mm, one.starboard_mm - other.starboard_mm)

"""The field type of a closed outline."""

import re
from typing import Annotated

import shapely
from pydantic import AfterValidator, Field

from engine.base.units import Point
from engine.files.fields import Millimetres, Problem, invariant
from engine.refusals import limits
from engine.text import Length, say

_LEAST_AREA_MM2 = 0.01


@invariant
def _simple(points: tuple[Point, ...]) -> tuple[Point, ...]:
    if len(set(points)) < 3:
        raise Problem(say("tablefile-outline-flat"))
    polygon = shapely.polygons(points)
    # A bow tie's halves cancel, so flatness is judged by the hull before crossings are looked for.
    if polygon.area < _LEAST_AREA_MM2 and polygon.convex_hull.area < _LEAST_AREA_MM2:
        raise Problem(say("tablefile-outline-flat"))
    if crossing := re.search(r"\[(\S+) (\S+)\]", shapely.is_valid_reason(polygon)):
        x, y = (Length(mm=float(number), unit="mm") for number in crossing.groups())
        raise Problem(say("tablefile-outline-crosses", x=x, y=y))
    if polygon.area < _LEAST_AREA_MM2:
        raise Problem(say("tablefile-outline-flat"))
    return points


Outline = Annotated[
    tuple[tuple[Millimetres, Millimetres], ...],
    Field(max_length=limits.OUTLINE_POINTS),
    AfterValidator(_simple),
]
"""Corners in order, either way round. It may be concave, but it encloses an area and never meets itself."""

"""The 36 marks of the wind gauge, and how the wind stands to a ship (W1 to W3)."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from engine.base.units import Point
from engine.files.fields import FileValue, Millimetres, Problem, Whole, invariant
from engine.measuring import Arcs, arc_of
from engine.table import Mat
from engine.table.pose import Pose, bearing_deg
from engine.text import say

MARKS = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))
STRONGEST = 12

Attitude = Literal["astern", "abeam", "ahead"]
Corner = Literal["north_west", "north_east", "south_east", "south_west"]

_GAUGE_INSET_MM = 18.0  # on the mat, yet clear of the standard references


@invariant
def _mark(number: int) -> int:
    if number not in MARKS:
        raise Problem(say("dread-no-such-mark", mark=str(number)))
    return number


Mark = Annotated[Whole, Field(ge=11, le=66), AfterValidator(_mark)]


class MarkPlace(FileValue):
    mark: Mark
    x_mm: Millimetres
    y_mm: Millimetres


class WindMarks(FileValue):
    """Where the marks lie on this mat (W1)."""

    first_corner: Corner = "north_west"
    first_offset_mm: Millimetres = 0.0
    """How far clockwise from that corner mark 11 lies."""
    clockwise: bool = True
    places: tuple[MarkPlace, ...] = Field(default=(), max_length=len(MARKS))
    """Marks that are not where even spacing puts them."""

    @model_validator(mode="after")
    def _places_each_once(self) -> Self:
        marks = [place.mark for place in self.places]
        for index, mark in enumerate(marks):
            if mark in marks[:index]:
                raise Problem(say("dread-mark-twice", mark=mark), "places", index, "mark")
        return self


_STANDARD = WindMarks()


@lru_cache(maxsize=8)
def mark_places(mat: Mat, marks: WindMarks = _STANDARD) -> Mapping[int, Point]:
    """The place of each mark, 11 to 66, on the mat's edge."""
    width, height = mat.width_mm, mat.height_mm
    corners = {"north_west": 0, "north_east": width, "south_east": width + height}
    start = corners.get(marks.first_corner, 2 * width + height) + marks.first_offset_mm
    spacing = (width + height) * 2 / len(MARKS) * (1 if marks.clockwise else -1)
    even = {mark: _round_the_edge(mat, start + index * spacing) for index, mark in enumerate(MARKS)}
    return even | {place.mark: (place.x_mm, place.y_mm) for place in marks.places}


def _round_the_edge(mat: Mat, clockwise_mm: float) -> Point:
    width, height = mat.width_mm, mat.height_mm
    along = clockwise_mm % (2 * (width + height))
    if along <= width + height:
        return (min(along, width), height - max(along - width, 0.0))
    along -= width + height
    return (width - min(along, width), max(along - width, 0.0))


def mark_of(red: int, white: int) -> int:
    return 10 * red + white


def shifted(mark: int, clockwise: int, marks: WindMarks = _STANDARD) -> int:
    """W2: the mark so many places round the mat."""
    return MARKS[(MARKS.index(mark) + (clockwise if marks.clockwise else -clockwise)) % len(MARKS)]


def nearest_mark(mat: Mat, marks: WindMarks, point: Point) -> int | None:
    """The mark that a gauge stands on; none when it has been put down away from them all."""
    gap_mm, mark = min((math.dist(point, place), mark) for mark, place in mark_places(mat, marks).items())
    return mark if gap_mm <= (mat.width_mm + mat.height_mm) * 2 / len(MARKS) else None


def gauge_pose(mat: Mat, marks: WindMarks, mark: int) -> Pose:
    x_mm, y_mm = mark_places(mat, marks)[mark]
    return Pose(
        x_mm=min(max(x_mm, _GAUGE_INSET_MM), mat.width_mm - _GAUGE_INSET_MM),
        y_mm=min(max(y_mm, _GAUGE_INSET_MM), mat.height_mm - _GAUGE_INSET_MM),
        heading_deg=0.0,
    )


def attitude(arcs: Arcs, gauge: Point, towards: Point | None) -> Attitude:
    """W3: by the arc that a wind blowing towards a point comes from, or else the arc that holds the gauge.

    A direction is the same everywhere, so only the arcs' angles count for it, not where they start.
    """
    if towards:
        arc = arc_of(bearing_deg(towards, gauge) - arcs.heading_deg, arcs.end_arc_deg)
    else:
        arc = arcs.holding_point(gauge)
    return "ahead" if arc == "bow" else "astern" if arc == "stern" else "abeam"

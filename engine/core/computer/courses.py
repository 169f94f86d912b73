"""Tells a person where to stand a model: in words, on the chart and on the ring."""

import math
from collections.abc import Iterator

from engine.base.units import Point
from engine.core.computer.captain import Course, Leg
from engine.core.situation import Situation
from engine.display.shapes import Shape
from engine.display.signals import Bearing
from engine.measuring import outline_points
from engine.table import Mat
from engine.table.pose import Pose, bearing_deg, point_on_bearing
from engine.text import Length, Message, Unit, say

_POINT_DEG = 11.25
_LEAST_LEG = (1.0, 0.5)
"""Millimetres and degrees that are worth a word."""


def order_of(course: Course, situation: Situation, unit: Unit | None) -> Message:
    """Such as "Nocturne: ahead six paces, then two points to port"."""
    parts = [part for leg in course.legs for part in _parts(leg, unit)]
    way = course.words or (_one_after_another(parts) if parts else _place(course.pose, situation.table.mat))
    way = say("computer-way-against", way=way, other=course.touching) if course.touching else way
    return say("computer-order", piece=course.piece, way=way)


def shapes_of(course: Course, situation: Situation) -> tuple[Shape, ...]:
    piece, pose = situation.table.piece(course.piece), course.pose
    assert piece is not None
    outline = outline_points(piece.base)
    base = tuple(pose.to_mat(forward, starboard) for starboard, forward in outline)
    bow = pose.to_mat(1.4 * max(forward for _, forward in outline))
    place = (
        Shape(kind="polygon", role="guide", points=base),
        Shape(kind="line", role="guide", points=(pose.point, bow)),
    )
    if start := situation.accepted.get(course.piece):
        track = (*_corners(start, course.legs), pose.point)
        return (Shape(kind="line", role="path", points=track, side=piece.side), *place)
    return place


def way_to_go(course: Course, now: Pose | None, mat: Mat) -> Bearing:
    """Across the table to its place, and once it is there, the way that it must face."""
    start = now.point if now else mat.centre
    is_there = now and math.dist(start, course.pose.point) <= course.within[0]
    return Bearing(deg=course.pose.heading_deg if is_there else bearing_deg(start, course.pose.point))


def _parts(leg: Leg, unit: Unit | None) -> Iterator[Message]:
    if abs(leg.run_mm) >= _LEAST_LEG[0]:
        way = "ahead" if leg.run_mm > 0 else "astern"
        yield say("computer-run", way=way, length=Length(mm=abs(leg.run_mm), unit=unit))
    if abs(leg.turn_deg) >= _LEAST_LEG[1]:
        side, degrees = "starboard" if leg.turn_deg > 0 else "port", abs(leg.turn_deg)
        points = round(degrees / _POINT_DEG)
        if abs(points * _POINT_DEG - degrees) < _LEAST_LEG[1]:
            yield say("computer-turn-points", side=side, points=points)
        else:
            yield say("computer-turn", side=side, degrees=round(degrees))


def _one_after_another(parts: list[Message]) -> Message:
    first, *rest = parts
    if not rest:
        return first
    return say(
        "computer-then" if len(rest) == 1 else "computer-and", first=first, rest=_one_after_another(rest)
    )


def _place(pose: Pose, mat: Mat) -> Message:
    """From the two nearest edges, for a model that has no way to sail."""
    across = min((pose.x_mm, 6), (mat.width_mm - pose.x_mm, 2))
    along = min((pose.y_mm, 4), (mat.height_mm - pose.y_mm, 0))
    first, second = (
        say(
            "computer-from-edge",
            length=Length(mm=round(mm, -1), unit="cm"),
            edge=say("call-compass", point=edge),
        )
        for mm, edge in sorted((across, along))
    )
    heading = say("call-compass", point=round(pose.heading_deg / 45) % 8)
    return say("computer-place", first=first, second=second, heading=heading)


def _corners(start: Pose, legs: tuple[Leg, ...]) -> Iterator[Point]:
    at, heading = start.point, start.heading_deg
    yield at
    for leg in legs:
        at, heading = point_on_bearing(at, heading, leg.run_mm), heading + leg.turn_deg
        yield at

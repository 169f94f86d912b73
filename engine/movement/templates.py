"""Judges a move along a template: a straight or a curve that fixes where the piece ends."""

import math
from functools import lru_cache
from typing import NamedTuple

from engine.display.shapes import Shape
from engine.measuring import Scene
from engine.measuring.outlines import outline_points
from engine.movement.allowance import Allowance, MoveVerdict
from engine.movement.faults import path_shape
from engine.movement.judge import passage_of
from engine.movement.waters import Waters, spot
from engine.table.pose import Pose, turn_deg
from engine.text import Length, say

_SAMPLE_MM = 2.0
_MOST_SAMPLES = 400
_TOUCHING_MM = 0.05


class Course(NamedTuple):
    """The way that a base's centre goes."""

    length_mm: float
    """Along the template."""
    turn_deg: float = 0.0
    """Spread evenly along it. Positive is to starboard."""
    lead_mm: float = 0.0
    """Straight on, both before and after: half the base, where a template is laid from bow to stern."""
    then_deg: float = 0.0
    """A turn on the spot at the end."""

    @property
    def whole_mm(self) -> float:
        return self.length_mm + 2 * self.lead_mm

    def along(self, start: Pose, gone_mm: float) -> Pose:
        on = min(max(gone_mm - self.lead_mm, 0.0), self.length_mm)
        before = min(gone_mm, self.lead_mm)
        turn = math.radians(self.turn_deg) * (on / self.length_mm if self.length_mm else 1.0)
        chord = on * math.sin(turn / 2) / (turn / 2) if turn else on
        after = gone_mm - before - on
        forward = before + chord * math.cos(turn / 2) + after * math.cos(turn)
        x_mm, y_mm = start.to_mat(forward, chord * math.sin(turn / 2) + after * math.sin(turn))
        heading = (
            start.heading_deg + math.degrees(turn) + (self.then_deg if gone_mm >= self.whole_mm else 0.0)
        )
        return Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=heading % 360)


def course_end(before: Scene, name: str, course: Course, hands: Allowance) -> Pose:
    """Where the piece ends: at the template's end, or as far along it as there is room."""
    waters = Waters.around(before, name, hands.but(most_mm=course.whole_mm))
    return course.along(waters.start, _room_mm(waters, course, hands.flies, _TOUCHING_MM))


def judge_course(before: Scene, name: str, end: Pose, course: Course, hands: Allowance) -> MoveVerdict:
    """`hands` gives the tolerances, and whether the piece passes over things."""
    hands = hands.but(most_mm=course.whole_mm)
    waters = Waters.around(before, name, hands, end)
    start, passage = waters.start, passage_of(waters, end, hands)
    # The template may lie a little off, so the piece may stop wherever it seems to meet something.
    stops = [_room_mm(waters, course, hands.flies, by) for by in (_TOUCHING_MM, waters.margin_mm)]
    between = (gone for gone in _samples(course) if min(stops) < gone < max(stops))
    for gone_mm in (*stops, *between):
        due = course.along(start, gone_mm)
        miss = (spot(end) - spot(start)) / (spot(due) - spot(start)) if gone_mm > passage.slack_mm else 1
        swing = min(max(math.atan2(miss.imag, miss.real), -passage.start_slack), passage.start_slack)
        swung = course.along(start.but(heading_deg=start.heading_deg + math.degrees(swing)), gone_mm)
        is_turned = abs(turn_deg(due.heading_deg, end.heading_deg)) <= math.degrees(
            passage.start_slack + passage.end_slack
        )
        if is_turned and math.dist(swung.point, end.point) <= passage.slack_mm:
            length = Length(mm=gone_mm)
            text = say("movement-legal" if gone_mm >= course.whole_mm else "movement-stopped", length=length)
            shapes = course_shapes(before, name, course, gone_mm)[:1]
            return MoveVerdict(status="legal", message=text, length_mm=gone_mm, shapes=shapes)
    due = course.along(start, stops[0])
    by_mm, by_deg = math.dist(due.point, end.point), abs(turn_deg(due.heading_deg, end.heading_deg))
    text = say("movement-off-template", by=Length(mm=by_mm))
    if by_mm <= passage.slack_mm:
        text = say("movement-off-heading", degrees=round(by_deg))
    shapes = course_shapes(before, name, course, stops[0])
    return MoveVerdict(
        status="illegal", message=text, length_mm=stops[0], shapes=shapes, by_mm=by_mm, by_deg=by_deg
    )


def course_shapes(
    before: Scene, name: str, course: Course, gone_mm: float | None = None
) -> tuple[Shape, ...]:
    """The way, and the base at its end."""
    start, gone_mm = before.poses[name], course.whole_mm if gone_mm is None else gone_mm
    poses = [course.along(start, gone_mm * n / 16) for n in range(17)]
    base = tuple(poses[-1].to_mat(y, x) for x, y in outline_points(before.piece(name).base))
    return (path_shape(list(map(spot, poses))), Shape(kind="polygon", role="guide", points=base))


def _samples(course: Course) -> list[float]:
    count = min(math.ceil(course.whole_mm / _SAMPLE_MM), _MOST_SAMPLES) or 1
    return [*(course.whole_mm * n / count for n in range(count)), course.whole_mm]


@lru_cache(maxsize=128)
def _room_mm(waters: Waters, course: Course, flies: bool, margin_mm: float) -> float:
    """One that passes over things backs up from the end. Any other stops at the first that it meets."""
    waters = Waters(waters.base, waters.start, waters.obstacles, margin_mm, waters.contact_mm)

    def is_clear(gone_mm: float) -> bool:
        pose = course.along(waters.start, gone_mm)
        return not waters.met(spot(pose), spot(pose), math.radians(pose.heading_deg))

    samples = _samples(course)
    if flies:
        return next(filter(is_clear, reversed(samples)), 0.0)
    blocked = next((n for n, gone_mm in enumerate(samples) if not is_clear(gone_mm)), len(samples))
    return samples[max(blocked - 1, 0)]

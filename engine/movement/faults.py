"""Says what is wrong with a move, by reading it the simplest way that a player could have meant it."""

import cmath
import math
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from engine.display.shapes import Shape
from engine.measuring.drawing import polygons
from engine.measuring.outlines import as_points
from engine.movement.allowance import Fault, MoveVerdict
from engine.movement.routes import Passage
from engine.movement.search import search
from engine.movement.waters import BORDER, Path, Waters, to_places, to_points
from engine.text import Length, Message, say

_QUICK_STEPS = 4
_ROUNDABOUT = 1.5
"""A path this much longer than the straight line is not what the player had in mind."""


class Finding(NamedTuple):
    fault: Fault
    path: Path
    by: float
    """Degrees for `turned_too_much`, else millimetres."""
    parts: tuple[tuple[str, Polygon], ...] = ()

    def verdict(self, status: Literal["illegal", "undecided"] = "illegal") -> MoveVerdict:
        names = tuple(name for name in dict.fromkeys(name for name, _ in self.parts) if name != BORDER)
        in_the_way = shapely.union_all([part for name, part in self.parts if name != BORDER])
        message = self._message(names)
        by_angle = self.fault == "turned_too_much"
        return MoveVerdict(
            status=status,
            message=message if status == "illegal" else say("movement-undecided", reason=message),
            length_mm=self.path.length_mm,
            shapes=(path_shape(self.path.corners), *polygons(in_the_way, "blocked")),
            fault=self.fault,
            by_mm=None if by_angle else self.by,
            by_deg=self.by if by_angle else None,
            obstacles=names,
        )

    def _message(self, names: tuple[str, ...]) -> Message:
        by = Length(mm=self.by)
        match self.fault:
            case "too_far":
                return say("movement-too-far", by=by, length=Length(mm=self.path.length_mm))
            case "too_short":
                return say("movement-too-short", by=by, length=Length(mm=self.path.length_mm))
            case "turned_too_soon":
                return say("movement-turned-too-soon", by=by)
            case "turned_too_much":
                return say("movement-turned-too-much", degrees=math.ceil(round(self.by, 3)))
            case "sideways":
                return say("movement-sideways", by=by)
            case "astern":
                return say("movement-astern", by=by)
            case "blocked":
                return (
                    say("movement-blocked", names=names, by=by) if names else say("movement-off-mat", by=by)
                )
            case "ends_on":
                return say("movement-ends-on", names=names, by=by)


def path_shape(corners: list[complex]) -> Shape:
    points = tuple(dict.fromkeys(as_points(to_points(corners).round(2))))
    return Shape(kind="line" if len(points) > 1 else "mark", role="path", points=points)


def collision(
    fault: Fault, path: Path, waters: Waters, legs: list[tuple[complex, complex, float]]
) -> Finding | None:
    """What the base meets on these (start, end, heading), and how far it must give way to miss the worst."""
    met, depth = [], 0.0
    directions = np.exp(-1j * np.radians(np.arange(360)))
    for start, end, heading in legs:
        ways = np.append(directions, np.array([1j, -1j]) * cmath.rect(1, -cmath.phase(end - start)))[:, None]
        for name, part in waters.met(start, end, heading):
            met.append((name, part))
            obstacle = (to_places(shapely.get_coordinates(part)) * ways).real.max(axis=1)
            for swept in filter(part.intersects, waters.swept(start, end, heading)):
                body = (to_places(shapely.get_coordinates(swept)) * ways).real.min(axis=1)
                depth = max(depth, float((obstacle - body).min()))
    return Finding(fault, path, depth + waters.margin_mm, tuple(met)) if met else None


def blockage(path: Path, waters: Waters) -> Finding | None:
    return collision(
        "blocked", path, waters, list(zip(path.corners, path.corners[1:], path.headings, strict=False))
    )


def landed(path: Path, end: complex) -> Path:
    """The path with the slack that it ends within put back on its last leg that goes anywhere."""
    last = max((leg for leg, length in enumerate(path.lengths) if length > 1e-3), default=0)
    lengths = list(path.lengths)
    lengths[last] = max(
        lengths[last] + ((end - path.corners[-1]) / cmath.rect(1, path.headings[last])).real, 0
    )
    return Path(path.start, path.headings, lengths)


def diagnose(passage: Passage, waters: Waters) -> Finding:
    """Lift one limit at a time, and blame the one whose lifting lets a path through."""
    open_water, distance = waters.but_only([]), abs(passage.way)
    generous = max(passage.most_mm, _ROUNDABOUT * distance)
    path = search(replace(passage, least_mm=0.0, most_mm=generous), open_water, _QUICK_STEPS).path
    if path is None:
        return misread(passage)
    whole = landed(path, passage.end)
    if path.length_mm > passage.most_mm:
        return Finding("too_far", whole, max(whole.length_mm, path.length_mm) - passage.most_mm)
    if found := blockage(whole, waters) or blockage(path, waters):
        return found
    if whole.length_mm < passage.least_mm:
        return Finding("too_short", whole, passage.least_mm - whole.length_mm)
    return misread(passage)


def misread(passage: Passage) -> Finding:
    """For a move that no sensible length makes legal: one run, one turn and another run."""
    local = passage.way / cmath.rect(1, passage.heading)
    direct, slack = Path.through([passage.start, passage.end]), passage.slack_mm
    turn, give = passage.turn, passage.start_slack + passage.end_slack
    if abs(local) > passage.most_mm + slack:
        return Finding("too_far", direct, abs(local) - passage.most_mm)
    if abs(turn) <= give:
        if local.real < -abs(local.imag):
            return Finding("astern", direct, -local.real)
        return Finding("sideways", direct, abs(local.imag))
    after = max(local.imag / math.sin(turn), 0.0) if abs(math.sin(turn)) > 0.02 else 0.0
    before = local.real - after * math.cos(turn)
    one_turn = before >= -slack and abs(local.imag - after * math.sin(turn)) <= slack
    path = (
        Path(passage.start, [passage.heading, passage.heading + turn], [before, after])
        if one_turn
        else direct
    )
    turns = passage.free_turns + (1 if one_turn else max(int((abs(local) + slack) // passage.run_mm), 1))
    if abs(turn) > turns * passage.largest_turn + give:
        return Finding("turned_too_much", path, math.degrees(abs(turn) - turns * passage.largest_turn))
    if one_turn and before < passage.run_mm:
        return Finding("turned_too_soon", path, passage.run_mm - max(before, 0.0))
    if one_turn and path.length_mm > passage.most_mm:
        return Finding("too_far", path, path.length_mm - passage.most_mm)
    if local.real < -abs(local.imag):
        return Finding("astern", direct, -local.real)
    # How far the end lies from the line of the first heading or of the last, whichever is nearer.
    return Finding("sideways", direct, min(abs(local.imag), abs((local / cmath.rect(1, turn)).imag)))

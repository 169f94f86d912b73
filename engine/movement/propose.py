"""Makes up a legal move, for the demo and for random games."""

import cmath
import math
from dataclasses import replace
from random import Random

import shapely

from engine.base.units import Point
from engine.measuring import Scene
from engine.movement.allowance import Allowance
from engine.movement.judge import judge_move
from engine.movement.waters import BORDER, Path, Waters, spot
from engine.table.pose import Pose

_NUDGE_MM = 0.05
_TRIES = 16
_MOST_TURNS = 8


def propose_move(
    scene: Scene, name: str, allowance: Allowance, towards: Point | None = None, seed: int = 0
) -> Pose:
    """An end pose near `towards`, or else at random. A piece that runs into something stops against it."""
    waters = replace(Waters.around(scene, name, allowance), margin_mm=_NUDGE_MM)
    chance = Random(seed)
    goal = complex(towards[1], towards[0]) if towards else None
    best, best_cost = None, math.inf
    for attempt in range(_TRIES):
        path = _sketch(waters.start, allowance, chance, goal, noise=attempt / _TRIES)
        if best and goal is not None and abs(path.corners[-1] - goal) >= best_cost:
            continue
        end, heading, stopped_by = _sailed(waters, path, allowance)
        cost = abs(end - goal) if goal is not None else 0.0
        # Getting nowhere, running aground and leaving the mat are the last resorts.
        cost += 1e3 * (stopped_by is not None and abs(end - path.start) < 1)
        cost += 1e5 * (stopped_by == BORDER) + 1e4 * (stopped_by in scene.terrain)
        if cost < best_cost:
            best, best_cost = (end, heading), cost
        if best_cost < 1:
            break
    assert best
    return Pose(x_mm=best[0].imag, y_mm=best[0].real, heading_deg=math.degrees(best[1]) % 360)


def drift(scene: Scene, name: str, allowance: Allowance) -> Pose | None:
    """The least move, straight ahead and up to whatever is in the way. None when that goes nowhere."""
    if not allowance.least_mm:
        return None
    waters = replace(Waters.around(scene, name, allowance), margin_mm=_NUDGE_MM)
    start = waters.start
    path = Path(spot(start), [math.radians(start.heading_deg)], [allowance.least_mm])
    end = _sailed(waters, path, allowance)[0]
    pose = start.but(x_mm=end.imag, y_mm=end.real)
    is_a_move = abs(end - path.start) > max(allowance.tolerance_mm, 1.0)
    return pose if is_a_move and judge_move(scene, name, pose, allowance).legal else None


def slid(scene: Scene, name: str, bearing_deg: float, mm: float, passing: tuple[str, ...] = ()) -> Pose:
    """So far one way with its heading kept, or as far as leaves it clear of what is in the way."""
    allowance = Allowance(most_mm=mm, slide=True, ignores=passing)
    waters = replace(Waters.around(scene, name, allowance), margin_mm=_NUDGE_MM)
    start, way = spot(waters.start), math.radians(bearing_deg)
    clear_mm = 3 * waters.contact_mm
    end, _, met = _sailed(waters, Path(start, [way], [mm + clear_mm]), allowance)
    end = start + cmath.rect(max(abs(end - start) - clear_mm, 0.0) if met is not None else mm, way)
    return waters.start.but(x_mm=end.imag, y_mm=end.real)


def _sketch(start: Pose, allowance: Allowance, chance: Random, goal: complex | None, noise: float) -> Path:
    """A path that keeps the rules, were nothing in its way."""
    at, heading = spot(start), math.radians(start.heading_deg)
    most = allowance.most_mm
    left = chance.uniform(min(allowance.least_mm, most), most)
    if goal is None:
        goal, noise = at + cmath.rect(1e6, heading + chance.gauss(0, 0.7 + 2 * noise)), 0.0
    elif chance.random() >= noise / 2:
        left = min(max(abs(goal - at), allowance.least_mm), most)
    veer = chance.uniform(-math.pi, math.pi) * noise
    if allowance.slide or not allowance.run_mm:
        return Path(at, [cmath.phase(goal - at) + veer], [left])
    largest = math.radians(allowance.turn_deg)
    headings, lengths = [heading], []
    for turn in range(_MOST_TURNS):
        run = 0.0 if turn < allowance.free_turns else allowance.run_mm
        wanted = math.remainder(cmath.phase(goal - at - cmath.rect(run, heading)) + veer - heading, math.tau)
        if run > left or abs(wanted) < 0.01:
            break
        at, left = at + cmath.rect(run, heading), left - run
        heading += min(max(wanted, -largest), largest)
        headings.append(heading)
        lengths.append(run)
    return Path(spot(start), headings, [*lengths, left])


def _sailed(waters: Waters, path: Path, allowance: Allowance) -> tuple[complex, float, str | None]:
    """Where a path ends or is cut short, the heading there, and what stopped it."""
    heading = math.radians(waters.start.heading_deg)
    if allowance.flies and not waters.met(path.corners[-1], path.corners[-1], path.headings[-1]):
        return path.corners[-1], heading if allowance.slide else path.headings[-1], None
    for leg, length in enumerate(path.lengths):
        at = path.corners[leg]
        facing = heading if allowance.slide else path.headings[leg]
        if not (met := waters.met(at, path.corners[leg + 1], facing)):
            heading = facing
            continue
        if leg and waters.met(at, at, facing):
            # There is no room to turn, so the piece holds its course.
            return _sailed(
                waters,
                Path(
                    path.start, path.headings[:leg], [*path.lengths[: leg - 1], sum(path.lengths[leg - 1 :])]
                ),
                allowance,
            )
        if waters.met(at, at, facing):
            return at, heading, met[0][0]
        clear, name = 0.0, met[0][0]
        while length - clear > 0.25:
            middle = (clear + length) / 2
            swept = shapely.GeometryCollection(
                [*waters.swept(at, at + cmath.rect(middle, path.headings[leg]), facing)]
            )
            if hit := [other for other, part in met if part.intersects(swept)]:
                length, name = middle, hit[0]
            else:
                clear = middle
        return at + cmath.rect(clear, path.headings[leg]), facing, name
    return path.corners[-1], heading, None

"""What a course risks from the edge, land and other ships, in ships of average value."""

import math

import numpy as np

from engine.core.computer.sailing.courses import Courses
from engine.core.computer.sailing.hulls import Hull, Poses
from engine.core.computer.sailing.room import Obstacles, gap_mm, margin_mm
from engine.core.situation import Situation
from engine.games.rule_set.captain.ways import Ways
from engine.games.rule_set.state import State
from engine.movement.waters import BORDER, Floats

FOUL = 1.0
_LOST = 3.0
_NO_WAY_OUT = 0.8
_CROWDED = 0.15
_ROOM_MM = 80.0
_MOST_MOVES_TO_TURN = 5
_TURNED_AWAY_DEG = 150.0


def on_the_course(
    state: State, situation: Situation, piece: str, hull: Hull, ways: Ways, gone: list[str]
) -> Floats:
    """`gone` are ships that will not be where they stand now."""
    courses, start = ways.courses, Poses.of(ways.start)
    reach_mm = float(courses.runs_mm.sum(axis=1).max())
    near = Obstacles.around(situation.accepted_scene, piece, reach_mm, gone)
    wanted = margin_mm(hull, situation.rules.contact_mm)
    gaps = near.at_rest_mm(hull, ways.ends.poses)
    risks = np.where(gaps < wanted, FOUL * (1 - gaps.clip(min=0) / wanted / 2), 0.0)
    if state.rules.move.lost_at_edge:
        risks[:, near.names.index(BORDER)] *= _LOST
    if not ways.limits.allowance.flies and courses.runs_mm.any():
        # One that starts close alongside may sail on, so long as she comes no closer.
        now = near.at_rest_mm(hull, start)
        risks += FOUL * (near.on_the_way_mm(hull, start, courses) < np.minimum(now - 0.5, wanted / 3))
    return np.asarray(risks.sum(axis=1))


def meeting(hull: Hull, ends: Poses, other: Hull, pose: Poses, contact_mm: float) -> Floats:
    """With a friend, at the place that she is bound for."""
    return np.where(gap_mm(hull, ends, other, pose) < 2 * margin_mm(hull, contact_mm), FOUL, 0.0)


def in_a_friends_way(hull: Hull, ends: Poses, other: Hull, pose: Poses, run_mm: float) -> Floats:
    """Either of the two would have the other right ahead, within the run that she must make."""
    ahead = gap_mm(hull, ends, other, pose, run_mm)
    run_up = other._replace(spine_mm=other.spine_mm + run_mm / 2)
    across = gap_mm(hull, ends, run_up, Poses(pose.at + pose.facing * run_mm / 2, pose.facing))
    return np.where(np.minimum(ahead, across) < hull.girth_mm, _CROWDED, 0.0)


def afterwards(
    state: State, situation: Situation, piece: str, hull: Hull, ends: Poses, helm: Courses, moves: float
) -> Floats:
    """Whether she can still turn away from the edge and from land, to one side or the other."""
    turned, length = helm.turns_deg.sum(axis=1), helm.runs_mm.sum(axis=1)
    if not moves or not length.any():
        return np.zeros(len(ends.at))
    tightest = [int((side * turned / (length + hull.half_length_mm)).round(6).argmax()) for side in (-1, 1)]
    each_deg = max(abs(turned[tightest[0]]), 1.0)
    count = int(min(math.ceil(_TURNED_AWAY_DEG / each_deg), _MOST_MOVES_TO_TURN, moves))
    reach_mm = float(length.max()) * (count + 1)
    shores = Obstacles.around(situation.accepted_scene, piece, reach_mm, state.ships)
    turning, now, track = helm.take(tightest), ends.column, []
    # At each corner her bow is farthest out before she turns.
    corners = [Poses(turning.corners[:, leg + 1], turning.facings[:, leg]) for leg in _legs(turning)]
    for _ in range(count):
        track += [now.then(corner) for corner in corners]
        now = now.then(turning.ends)
    at, facing = (np.stack(part, axis=-1) for part in zip(*track, strict=True))
    gaps = shores.at_rest_mm(hull, Poses(at.ravel(), facing.ravel()))
    lacking = (1 - gaps / _ROOM_MM).clip(min=0) ** 2
    meets = gaps < margin_mm(hull, situation.rules.contact_mm)
    lacking[:, 1:] = lacking[:, 1:] / _LOST + meets[:, 1:] / 2
    lacking[:, 0] = (
        lacking[:, 0] + 2 * _LOST * meets[:, 0] if state.rules.move.lost_at_edge else lacking[:, 0] / _LOST
    )
    # Summed along the way, so that where no course is safe the one that is nearest to it is taken.
    risks = lacking.max(axis=1).reshape(at.shape)
    return np.asarray(_NO_WAY_OUT * (risks.max(axis=-1) + risks.mean(axis=-1)).min(axis=-1) / 2)


def _legs(courses: Courses) -> list[int]:
    return [int(leg) for leg in np.flatnonzero(courses.runs_mm.any(axis=0))] or [0]

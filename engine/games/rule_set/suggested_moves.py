"""Legal ends for a move, for a ship that must move and has no better course."""

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import shapely

from engine.core.placing import is_clear, with_piece
from engine.core.situation import Situation
from engine.games.rule_set.moves import Limits, activation_of, limits_of, passage_of, rest_of, scene_before
from engine.games.rule_set.pairs import model_of
from engine.games.rule_set.state import Activation, State
from engine.measuring.zones import region_of
from engine.movement import drift, judge_move, propose_move
from engine.movement.exact_steps import judge_steps
from engine.movement.templates import course_end
from engine.table.pose import Pose, bearing_deg, turn_deg

_TRIES = 12
_KEEP_OFF_MM = 100.0


def suggested_move(state: State, situation: Situation, piece: str) -> dict[str, Pose]:
    """One that brings a weapon to bear if it can, and keeps clear of the edge."""
    active = activation_of(state, situation, piece)
    if active.so_far and passage_of(state, situation, piece).can_end:
        return {}
    allowed, chance = limits_of(state, situation, active), Random(f"{state.steps_taken} {piece}")
    run_mm, turn = allowed.allowance.run_mm or 0.0, math.radians(allowed.allowance.turn_deg)
    radius_mm = min(max(run_mm / max(turn, 0.01), 120), 300)
    ends = sorted(
        _ends(situation, active, allowed, chance),
        key=lambda end: _cost(state, situation, piece, end, radius_mm),
    )
    if stepping := rest_of(allowed, active):
        scene = situation.accepted_scene
        legal = (end for end in ends if judge_steps(scene, piece, end, stepping).verdict.legal)
        ahead = stepping.allowance.but(least_mm=max(stepping.least, 1) * stepping.step_mm)
        ends = [end] if (end := next(legal, None) or drift(scene, piece, ahead)) else []
    elif allowed.plans is None and ends:
        # A ship that is scraping along another gets nowhere by the proposals, and must go straight on.
        scene, allowance = scene_before(situation, active), allowed.allowance
        x_mm, y_mm = active.start.to_mat(allowance.least_mm, 0)
        tried = (*ends[:3], active.start.but(x_mm=x_mm, y_mm=y_mm))
        ends = [end for end in tried if judge_move(scene, piece, end, allowance, explain=False).legal]
    return {piece: ends[0]} if ends else {}


def least_move(state: State, situation: Situation, piece: str) -> Pose | None:
    """A plainly legal end for a ship that must move: straight ahead if it can, as no player chose it."""
    active = activation_of(state, situation, piece)
    allowed = limits_of(state, situation, active)
    allowance = allowed.allowance
    if stepping := rest_of(allowed, active):
        allowance = stepping.allowance.but(least_mm=stepping.least * stepping.step_mm)
    scene = situation.accepted_scene if stepping else scene_before(situation, active)

    def can_end(pose: Pose) -> bool:
        board = situation.board.but(told={**situation.board.told, piece: pose})
        supposed = replace(situation, board=board)
        is_a_move = piece in supposed.moves and situation.table.mat.holds(pose.point)
        return is_a_move and passage_of(state, supposed, piece).can_end

    if (ahead := drift(scene, piece, allowance)) and can_end(ahead):
        return ahead
    return next(filter(can_end, suggested_move(state, situation, piece).values()), None)


def _ends(situation: Situation, active: Activation, allowed: Limits, chance: Random) -> Iterator[Pose]:
    piece, scene = active.piece, scene_before(situation, active)
    if allowed.plans is not None:
        yield from (
            course_end(scene, piece, plan.course, allowed.allowance) for plan in allowed.plans.values()
        )
    elif stepping := rest_of(allowed, active):
        for _ in range(2 * _TRIES):
            pose, turn = (
                situation.accepted[piece],
                0.9 * stepping.each.turn_deg * chance.choice((-1, -0.5, 0, 0.5, 1)),
            )
            for _ in range(chance.randint(stepping.least, stepping.most)):
                x_mm, y_mm = pose.to_mat(stepping.step_mm, 0)
                pose = Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=(pose.heading_deg + turn) % 360)
            yield pose
    elif allowed.allowance.most_mm:
        # A margin for the camera, which will see the move a little longer or shorter than it is.
        spare = min(2.0, (allowed.allowance.most_mm - allowed.allowance.least_mm) / 2)
        inside = allowed.allowance.but(most_mm=allowed.allowance.most_mm - spare)
        yield from (propose_move(scene, piece, inside, seed=chance.getrandbits(32)) for _ in range(_TRIES))


def _cost(state: State, situation: Situation, piece: str, end: Pose, radius_mm: float) -> float:
    """Less is better. It should have room to turn away from the edge, on one side or the other."""
    mat, poses, model = situation.table.mat, situation.accepted, model_of(state, situation, piece)
    centres = (end.to_mat(radius_mm / 2, way * radius_mm) for way in (-1, 1))
    room_mm = max(min(x, y, mat.width_mm - x, mat.height_mm - y) for x, y in centres) - radius_mm
    cost = 6 * max(_KEEP_OFF_MM - room_mm, 0)
    cost += 5000 * (not is_clear(with_piece(situation.accepted_scene, piece, end), piece, 30))
    enemies = [poses[name].point for name in state.enemies(piece)]
    if not enemies:
        return cost
    quarry = min(enemies, key=lambda point: math.dist(point, end.point))
    forward, starboard = end.offset_to(quarry)
    zones = (region_of(model.zone(mount.arcs)) for mount in state.book.mounts(state.class_of(piece)))
    bearing = sum(bool(shapely.intersects_xy(zone, starboard, forward)) for zone in zones)
    turn_away = abs(turn_deg(end.heading_deg, bearing_deg(end.point, quarry)))
    return cost + abs(math.hypot(forward, starboard) - 180) - 150 * bearing + turn_away / 2

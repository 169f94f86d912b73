"""The demo's stand-in for a player's hand: a legal move that looks for a fight."""

import math

from engine.base.units import PACE_MM, Point
from engine.core.situation import Situation
from engine.games.dreadfleet.allowances import activation_of, allowance_of
from engine.games.dreadfleet.moves import scene_before
from engine.games.dreadfleet.state import State
from engine.movement import propose_move
from engine.table.pose import Pose

_STANDING_OFF_MM = 6 * PACE_MM


def suggested_move(state: State, situation: Situation, name: str) -> dict[str, Pose]:
    active = activation_of(state, situation, name)
    allowance = allowance_of(
        state, active.but(taken_aback=active.taken_aback or _is_untested(state, name, active.attitude))
    )
    if not allowance.most_mm or active.sailed_mm is not None:
        return {}
    goal = _goal(state, situation, name, active.start)
    return {name: propose_move(scene_before(situation, active), name, allowance, goal, seed=state.turn)}


def _is_untested(state: State, name: str, attitude: str | None) -> bool:
    return attitude == "ahead" and (state.activation is None or state.activation.piece != name)


def _goal(state: State, situation: Situation, name: str, start: Pose) -> Point:
    poses, side = situation.accepted, state.side_of(name)
    tokens = [token for token in state.terms.treasure if token in poses]
    errands = state.enemies(name)
    if state.kind_of(name) == "escort" and side:
        errands = (state.ships(side) if state.vessels[name].treasure else tokens) or errands
    if not errands:
        return situation.table.mat.centre
    quarry = min(errands, key=lambda other: math.dist(start.point, poses[other].point))
    if state.kind_of(name) != "ship" or state.vessels[name].has_fired:
        return poses[quarry].point
    # Its first broadside is its best, so a ship ranges up beside its enemy before it tries to ram.
    forward, starboard = start.offset_to(poses[quarry].point)
    return start.to_mat(forward, starboard - math.copysign(_STANDING_OFF_MM, starboard))

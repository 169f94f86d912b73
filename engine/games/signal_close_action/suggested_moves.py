"""The demo's stand-in for a player's hand. It claims no rule: how far a ship goes is for the book."""

import math

from engine.core.placing import as_planned
from engine.core.situation import Situation
from engine.games.signal_close_action.state import Battle
from engine.table.pose import Pose, turn_deg

_RUN_MM = 60.0
_TURNS_DEG = (0, 15, -15, 30, -30, 60, -60, 90, -90)
_FIGHTING_RANGE_MM = 170.0
_MARKERS_MM = 60.0
"""Room beyond two bases, to keep their markers in sight."""


def plausible_moves(battle: Battle, situation: Situation) -> dict[str, Pose]:
    """Each ship that has yet to move closes with the nearest enemy, keeping clear of everything."""
    if battle.turn.phase == "deployment":
        unseen = sorted(situation.movable - situation.poses.keys())
        return as_planned(situation, {ship: battle.terms.places[ship] for ship in unseen})
    poses, moves = dict(situation.poses), {}
    for ship in battle.fighting:
        has_moved = ship in situation.moves or battle.doings(ship).moved
        if (
            ship in situation.movable
            and not has_moved
            and (pose := _best_move(battle, situation, poses, ship))
        ):
            poses[ship] = moves[ship] = pose
    return moves


def _best_move(battle: Battle, situation: Situation, poses: dict[str, Pose], ship: str) -> Pose | None:
    start, mat = poses[ship], situation.table.mat
    reach = {piece.name: max(piece.base.extent_mm) / 2 for piece in situation.table.pieces}

    def sailed(turn: int) -> Pose:
        turned = Pose(x_mm=start.x_mm, y_mm=start.y_mm, heading_deg=round(start.heading_deg + turn) % 360)
        x_mm, y_mm = turned.to_mat(_RUN_MM)
        return turned.but(x_mm=x_mm, y_mm=y_mm)

    def sea_room(point: tuple[float, float]) -> float:
        return min(*point, mat.width_mm - point[0], mat.height_mm - point[1]) - reach[ship] - _MARKERS_MM

    def is_clear(pose: Pose) -> bool:
        gaps = (
            math.dist(pose.point, at.point) - reach[n] - reach[ship] for n, at in poses.items() if n != ship
        )
        is_in_irons = battle.wind and abs(turn_deg(pose.heading_deg, battle.wind.from_deg)) < 50
        return not is_in_irons and sea_room(pose.point) > 0 and all(gap > _MARKERS_MM for gap in gaps)

    def cost(pose: Pose) -> float:
        nearest = min(math.dist(pose.point, poses[enemy].point) for enemy in battle.enemies_of(ship))
        lee_shore = max(0.0, -sea_room(pose.to_mat(2 * _RUN_MM)))
        return (
            abs(nearest - _FIGHTING_RANGE_MM)
            + 0.8 * abs(turn_deg(start.heading_deg, pose.heading_deg))
            + 2 * lee_shore
        )

    return min(filter(is_clear, map(sailed, _TURNS_DEG)), key=cost, default=None)

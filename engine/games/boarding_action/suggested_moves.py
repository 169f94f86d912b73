"""The box's own hand: a line of battle for a quick start, and plain advances for the demo."""

import math
from collections.abc import Iterator, Mapping

from shapely import MultiPoint, Polygon
from shapely.geometry.base import BaseGeometry

from engine.base.units import PACE_MM
from engine.core.sides import other
from engine.core.situation import Situation
from engine.games.boarding_action.bounds import STOP_MM, VANGUARD_MM, zone_of
from engine.games.boarding_action.close_calls import footing_of
from engine.games.boarding_action.decks import Footing
from engine.games.boarding_action.documents import Unit
from engine.games.boarding_action.opening import TAB_MM
from engine.games.boarding_action.rail import foes_of
from engine.games.boarding_action.state import Battle
from engine.table.pose import Pose

_ELBOW_ROOM_MM = 12.0
_SIDESTEP_MM = 30.0
_USUAL_MOVE_PACES = 4.0
_USUAL_CHARGE_PACES = 7.0
_SHORT_OF_CONTACT_MM = 0.2
_HALVINGS = 14


def place_in_line(battle: Battle, situation: Situation, unit: Unit) -> Pose | None:
    """A clear place in the unit's zone, facing the rail, with the army spread evenly along it."""
    piece = situation.table.piece(unit.name)
    if piece is None:
        return None
    scene = situation.accepted_scene
    taken = [scene.base(name) for name in scene.names if name != unit.name]
    for pose in _places(battle, unit, piece.base.extent_mm):
        with_tab = _swept(Footing(piece.base, pose), -TAB_MM)
        if all(with_tab.distance(thing) > _ELBOW_ROOM_MM for thing in taken):
            return pose
    return next(_places(battle, unit, piece.base.extent_mm))


def advances(battle: Battle, situation: Situation, units: list[Unit]) -> Mapping[str, Pose]:
    """Each goes straight ahead, and charges an enemy that an average roll would reach."""
    footings = {
        unit.name: footing
        for unit in battle.on_deck()
        if (footing := footing_of(situation, unit.name, accepted=True))
    }
    moves = {}
    for unit in units:
        if unit.name not in footings or foes_of(battle, situation, unit.name):
            continue
        footing = footings.pop(unit.name)
        enemies = {enemy.name for enemy in battle.army(other(battle.side_of(unit.name)))}
        obstacles = {name: Polygon(other_footing.corners) for name, other_footing in footings.items()}
        move_mm = (unit.move_paces or _USUAL_MOVE_PACES) * PACE_MM
        reach_mm = move_mm + _USUAL_CHARGE_PACES * PACE_MM
        if battle.stage == "vanguard":
            move_mm = reach_mm = VANGUARD_MM - PACE_MM
        run_mm, met = _clear_run(battle, footing, obstacles, reach_mm)
        if met not in enemies or battle.stage == "vanguard":
            run_mm = min(move_mm, run_mm - (TAB_MM + _ELBOW_ROOM_MM if met else 0.0))
        if run_mm > _ELBOW_ROOM_MM:
            footing = footing.ahead(run_mm - _SHORT_OF_CONTACT_MM)
            moves[unit.name] = footing.pose
        footings[unit.name] = footing
    return moves


def _places(battle: Battle, unit: Unit, extent_mm: tuple[float, float]) -> Iterator[Pose]:
    """The unit's own place first, then those beside it, then the same a rank farther back."""
    decks, side, (depth_mm, width_mm) = battle.decks, battle.side_of(unit.name), extent_mm
    deck, line = battle.deck_of(side), battle.on_deck(side)
    near_mm, far_mm = map(abs, zone_of(battle, side, scouts=unit.has("scout")))
    front_mm = near_mm + (decks.margin_mm / 2 if unit.has("scout") else _ELBOW_ROOM_MM)
    wanted_mm = decks.half_length_mm * (2 * (line.index(unit) + 1) / (len(line) + 1) - 1)
    steps = math.ceil(2 * decks.half_length_mm / _SIDESTEP_MM)
    alongs = [wanted_mm + step * _SIDESTEP_MM for step in sorted(range(-steps, steps + 1), key=abs)]
    alongs = [mm for mm in alongs if abs(mm) + width_mm / 2 < decks.half_length_mm] or [0.0]
    spare_mm = far_mm - front_mm - depth_mm
    backs = (0.0, spare_mm / 2, spare_mm - 1.0) if spare_mm > 1.0 else ((spare_mm + near_mm - front_mm) / 2,)
    for back_mm in backs:
        for along_mm in alongs:
            x_mm, y_mm = decks.point_at(along_mm, deck * (front_mm + back_mm + depth_mm / 2))
            yield Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=(decks.bearing_deg(deck) + 180) % 360)


def _swept(footing: Footing, length_mm: float) -> BaseGeometry:
    return MultiPoint([*footing.corners, *footing.ahead(length_mm).corners]).convex_hull


def _clear_run(
    battle: Battle, footing: Footing, obstacles: Mapping[str, Polygon], most_mm: float
) -> tuple[float, str | None]:
    """How far a tray can go straight ahead, and the unit that stops it, if one does."""
    most_mm = min(most_mm, battle.decks.run_mm(footing, STOP_MM))
    whole_way = _swept(footing, most_mm)
    ahead = {name: polygon for name, polygon in obstacles.items() if whole_way.intersects(polygon)}

    def met(length_mm: float) -> str | None:
        return next(
            (name for name, tray in ahead.items() if _swept(footing, length_mm).intersects(tray)), None
        )

    if not ahead:
        return most_mm, None
    clear_mm, blocked_mm = 0.0, most_mm
    for _ in range(_HALVINGS):
        middle_mm = (clear_mm + blocked_mm) / 2
        clear_mm, blocked_mm = (clear_mm, middle_mm) if met(middle_mm) else (middle_mm, blocked_mm)
    return clear_mm, met(blocked_mm)

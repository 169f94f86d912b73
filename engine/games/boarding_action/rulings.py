"""What a tap on a unit, or the Measure button, shows."""

from collections.abc import Iterator

from engine.base.units import PACE_MM
from engine.core.ruling import Ruling
from engine.core.sides import other
from engine.core.situation import Situation
from engine.core.view import Inspection
from engine.display.shapes import Shape
from engine.games.boarding_action.bounds import (
    STOP_MM,
    edge_check,
    may_leave,
    pursuit_reason,
    vanguard_check,
    zone_check,
)
from engine.games.boarding_action.close_calls import footing_of
from engine.games.boarding_action.documents import Unit
from engine.games.boarding_action.rail import crossing, fight_astride, foes_of
from engine.games.boarding_action.ranges import distance_ruling, gap
from engine.games.boarding_action.state import Battle
from engine.measuring.drawing import polygons
from engine.text import Length, say, verbatim


def inspect_unit(battle: Battle, situation: Situation, name: str) -> Inspection:
    """What the scenario says of where it stands, then every enemy, nearest first."""
    if all(unit.name != name for unit in battle.units):
        return Inspection()
    unit = battle.unit(name)
    enemies = [one.name for one in battle.on_deck(other(battle.side_of(name))) if one.name in situation.poses]
    enemies.sort(key=lambda enemy: gap(situation, name, enemy))
    distances = [distance_ruling(battle, situation, name, enemy) for enemy in enemies]
    distances.sort(key=lambda ruling: ruling.answer == "no")
    rulings = (*_findings(battle, situation, unit), *distances, *_pursuit(battle, situation, unit))
    return Inspection(shapes=tuple(_reach(situation, unit)), rulings=rulings)


def _findings(battle: Battle, situation: Situation, unit: Unit) -> Iterator[Ruling]:
    to = situation.moves.get(unit.name)
    for found in (
        battle.stage == "deployment" and zone_check(battle, situation, unit),
        battle.stage == "vanguard" and unit.has("vanguard") and vanguard_check(battle, situation, unit),
        battle.stage == "combat" and edge_check(battle, situation, unit),
        to and crossing(battle, situation, unit, to),
        fight_astride(battle, situation, unit),
    ):
        if found:
            yield found.ruling


def _pursuit(battle: Battle, situation: Situation, unit: Unit) -> Iterator[Ruling]:
    """S12, before the dice: how far straight ahead a unit in combat can pursue."""
    footing = footing_of(situation, unit.name)
    if not (footing and battle.stage == "combat" and foes_of(battle, situation, unit.name)) or may_leave(
        unit
    ):
        return
    run_mm = battle.decks.run_mm(footing, STOP_MM)
    stop = footing.ahead(run_mm)
    yield Ruling(
        title=say("boarding-pursuit"),
        verdict=say("boarding-pursuit-run", length=Length(mm=run_mm)),
        reasons=(pursuit_reason(unit),),
        shapes=(Shape(kind="line", role="path", points=footing.travel_to(stop)), stop.shape("guide")),
    )


def _reach(situation: Situation, unit: Unit) -> Iterator[Shape]:
    limits = (unit.weapon.least_range_paces, unit.weapon.range_paces) if unit.weapon else ()
    for paces in filter(None, limits):
        area = situation.scene.base(unit.name).buffer(paces * PACE_MM, quad_segs=32)
        yield from polygons(area, "band", verbatim(Length(mm=paces * PACE_MM)))

"""Shots under a rule set outside any game: for `weathergage measure`, and for trying rules out."""

import math
from collections.abc import Iterator
from typing import Any

from engine.core.board import Board
from engine.core.sides import SIDES, Side
from engine.core.situation import Situation
from engine.core.trial import FARTHEST_MM, Place, Staging, Trial
from engine.core.view import Inspection
from engine.display.shapes import Shape
from engine.display.signals import Wind
from engine.games.rule_set.aiming import Aim, Gunner
from engine.games.rule_set.documents.rule_set import RuleSet
from engine.games.rule_set.documents.ships import Ship
from engine.games.rule_set.events import phase_id
from engine.games.rule_set.opening import first_state, ship_for
from engine.games.rule_set.options import Options, Terms
from engine.games.rule_set.shot_rulings import shot_ruling
from engine.games.rule_set.state import State
from engine.games.rule_set.view import arc_shapes, inspect_ship
from engine.measuring import Scene
from engine.refusals import limits
from engine.table import Mat, Table
from engine.table.pose import Pose
from engine.text import Wording, say

_MIDDLE_MM = FARTHEST_MM + 1000
_ABEAM = Place(x_mm=200, y_mm=0, heading_deg=0)


def aims_in(rules: RuleSet, scene: Scene, firer: str | None = None) -> Iterator[Aim]:
    """Of each weapon at each enemy. Every ship is unhurt and unmoved, in the first turn's wind."""
    ships = _ships_in(rules, scene)
    for name in (name for name in ships if firer in (None, name)):
        state, situation = _staged(rules, scene, ships, name)
        gunner = Gunner(state, situation, name)
        yield from (gunner.aim(mount, target) for target in state.enemies(name) for mount in gunner.mounts)


def inspect_in(rules: RuleSet, scene: Scene, piece: str) -> Inspection:
    ships = _ships_in(rules, scene)
    return inspect_ship(*_staged(rules, scene, ships, piece), piece) if piece in ships else Inspection()


def trial_of(rules: RuleSet, asked: Staging) -> Trial:
    """Every weapon's ruling, the best first. Unless it is told where, the target lies in the way of one."""
    classes = {kind.name: kind for kind in rules.classes}
    firer, target = (classes.get(name or "", rules.classes[0]) for name in (asked.firer, asked.target))
    other = target.name if target is not firer else f"{target.name[: limits.NAME_LENGTH - 2]} 2"
    ships = {
        firer.name: Ship(name=firer.name, of_class=firer.name),
        other: Ship(name=other, of_class=target.name),
    }
    pieces = (
        ship.as_piece(side, rules.class_of(ship)) for side, ship in zip(SIDES, ships.values(), strict=True)
    )
    table = Table(mat=Mat(width_mm=2 * _MIDDLE_MM, height_mm=2 * _MIDDLE_MM), pieces=tuple(pieces))

    def gunner_with(place: Place) -> Gunner:
        there = Pose(
            x_mm=_MIDDLE_MM + place.x_mm, y_mm=_MIDDLE_MM + place.y_mm, heading_deg=place.heading_deg
        )
        poses = {firer.name: Pose(x_mm=_MIDDLE_MM, y_mm=_MIDDLE_MM, heading_deg=0), other: there}
        return Gunner(*_staged(rules, Scene(table, poses), ships, firer.name), firer.name)

    place = asked.place or _in_the_way(gunner_with(_ABEAM).aims_at(other))
    gunner = gunner_with(place)
    state, situation = gunner.state, gunner.situation
    return Trial(
        staging=Staging(firer=firer.name, target=target.name, place=place),
        classes=tuple(classes),
        table=table,
        unit=rules.unit,
        poses=dict(situation.poses),
        wind=None if state.wind_deg is None else Wind(from_deg=state.wind_deg),
        inspection=Inspection(
            shapes=tuple(arc_shapes(state, situation, firer.name)),
            rulings=tuple(map(shot_ruling, gunner.aims_at(other))),
        ),
        phrases={"ship": state.book.facts.ship.phrases(), "shot": state.book.facts.shot.phrases()},
    )


def _in_the_way(aims: list[Aim]) -> Place:
    if not aims:
        return _ABEAM
    arcs, reach_mm = aims[0].mount.arcs, aims[0].bands[-1][0]
    way, mm = math.radians(arcs[0].facing if arcs else 90), min(max(0.6 * reach_mm, 100), FARTHEST_MM)
    return Place(x_mm=round(mm * math.sin(way)), y_mm=round(mm * math.cos(way)), heading_deg=0)


def _ships_in(rules: RuleSet, scene: Scene) -> dict[str, Ship]:
    return {name: ship_for(rules, piece) for name, piece in scene.pieces.items() if scene.fights(name)}


def _staged(rules: RuleSet, scene: Scene, ships: dict[str, Ship], firer: str) -> tuple[State, Situation]:
    """In the first phase that fires. The table may have any number of sides, and a game has two."""
    sides: dict[str, Side] = {other: "blue" if scene.opposes(firer, other) else "red" for other in ships}
    terms = Terms.model_construct(
        options=Options(ready_deployed=True), rules=rules, ships=ships, sides=sides, places={}
    )
    phase = next((number for number, phase in enumerate(rules.phases) if phase.fires), 0)
    situation = Situation(Board(table=scene.table, poses=scene.poses), {}, frozenset(), scene.rules, (0, 0))
    return first_state(terms).but(turn=1, phase=phase_id(phase)), situation


def shot_as_json(aim: Aim, wording: Wording) -> dict[str, Any]:
    volley, ruling, span = aim.working.volley, shot_ruling(aim), aim.pair.span(aim.mount)
    numbers = (
        volley.model_dump(include={"dice", "needs", "damage", "save_dice", "save_needs"}) if volley else {}
    )
    return {
        "from": aim.firer,
        "to": aim.target,
        "weapon": aim.mount.key,
        "range_mm": round(span.mm, 2),
        "can_fire": volley is not None,
        "close_call": aim.readings.doubt is not None,
        **numbers,
        "verdict": wording(ruling.verdict),
        "reasons": [wording(reason.text) for reason in ruling.reasons],
    }


def shots_text(aims: list[Aim], wording: Wording) -> str:
    """Each shot that can be fired, with its reasons. A pair with none gets the most telling refusal."""
    pairs: dict[tuple[str, str], list[Aim]] = {}
    for aim in aims:
        pairs.setdefault((aim.firer, aim.target), []).append(aim)
    lines = []
    for some in pairs.values():
        able = [aim for aim in some if aim.working.volley]
        for ruling in map(shot_ruling, able or [max(some, key=lambda aim: len(aim.working.reasons))]):
            lines.append(
                wording(
                    say("rules-measured", title=ruling.title, verdict=ruling.verdict, answer=ruling.answer)
                )
            )
            lines += [f"    {wording(reason.text)}" for reason in ruling.reasons if able]
    return "\n".join(lines)


def shot_shapes(rules: RuleSet, scene: Scene, firer: str | None) -> Iterator[Shape]:
    """The line of each shot that can be fired. For one ship, its arcs and all that decides its shots."""
    aims = list(aims_in(rules, scene, firer))
    for aim in aims[:1] if firer else ():
        yield from arc_shapes(aim.state, aim.pair.situation, aim.firer)
    for aim in (aim for aim in aims if aim.working.volley):
        roles = ("range", "sight", "blocked") if firer else ("range",)
        yield from (shape for shape in shot_ruling(aim).shapes if shape.role in roles)

"""Shots under a rule set outside any game: for `weathergage measure`, and for trying rules out."""

from collections.abc import Iterator, Mapping
from typing import Any

from engine.core.board import Board
from engine.core.sides import Side
from engine.core.situation import Situation
from engine.display.shapes import Shape
from engine.games.rule_set.aiming import Aim, Gunner
from engine.games.rule_set.documents.rule_set import RuleSet
from engine.games.rule_set.opening import first_state, ship_for
from engine.games.rule_set.options import Options, Terms
from engine.games.rule_set.shot_rulings import shot_ruling
from engine.games.rule_set.view import arc_shapes
from engine.measuring import Scene
from engine.text import Wording, say


def aims_in(rules: RuleSet, scene: Scene, firer: str | None = None) -> Iterator[Aim]:
    """Of each weapon at each enemy. Every ship is unhurt and unmoved, in the first turn's wind."""
    fighters = {name: piece for name, piece in scene.pieces.items() if scene.fights(name)}
    situation = Situation(Board(table=scene.table, poses=scene.poses), {}, frozenset(), scene.rules, (0, 0))
    ships = {name: ship_for(rules, piece) for name, piece in fighters.items()}
    for name in (name for name in ships if firer in (None, name)):
        # The table may have any number of sides, and a game has two.
        sides: Mapping[str, Side] = {
            other: "blue" if scene.opposes(name, other) else "red" for other in ships
        }
        terms = Terms.model_construct(
            options=Options(ready_deployed=True), rules=rules, ships=ships, sides=dict(sides), places={}
        )
        state = first_state(terms)
        gunner = Gunner(state, situation, name)
        yield from (gunner.aim(mount, target) for target in state.enemies(name) for mount in gunner.mounts)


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

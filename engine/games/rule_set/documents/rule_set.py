"""A rule set whose parts agree with each other. Each fault leads to its line."""

from collections.abc import Iterable, Sequence
from typing import Self

from pydantic import model_validator

from engine.core.facts import Vocabulary
from engine.files.fields import FileValue, KeyPath, Problem, invariant
from engine.files.spelling import folded, same_word
from engine.games.rule_set.documents.figures import dice_in, edit_of
from engine.games.rule_set.documents.firing import Weapon
from engine.games.rule_set.documents.hints import applies
from engine.games.rule_set.documents.rules import Rules, called
from engine.games.rule_set.documents.turns import SCORES
from engine.games.rule_set.documents.vocabulary import (
    TARGET,
    Vocabularies,
    game_facts,
    ship_facts,
    shot_facts,
)
from engine.text import say

MOVE_CHANGES = ("least", "most", "run", "turn")
SHOT_CHANGES = ("dice", "needs", "to_hit", "damage", "save_dice", "save_needs")
_NEEDED_TO_MOVE = {"allowance": ("most",), "steps": ("step", "most"), "template": ("templates",)}


class RuleSet(Rules):
    @model_validator(mode="after")
    @invariant
    def _holds_together(self) -> Self:
        _check_names(self)
        facts = Vocabularies.of(self)
        for check in (_check_turn, _check_move, _check_weapons, _check_fire, _check_tables):
            check(self, facts)
        _check_arcs(self)
        _check_ships(self)
        return self


def _check_names(rules: Rules) -> None:
    for key in ("phases", "arcs", "weapons", "classes", "fleets"):
        _distinct(((key, n, "name"), one.name) for n, one in enumerate(getattr(rules, key)))
    _distinct((("move", "templates", n, "name"), one.name) for n, one in enumerate(rules.move.templates))
    if not rules.tracks:
        raise Problem(say("rules-no-track"), "values")
    traits = {
        folded(trait): (("classes", n, "traits"), trait)
        for n, c in enumerate(rules.classes)
        for trait in c.traits
    }
    facts: list[tuple[KeyPath, str]] = [
        *((("values", n, "name"), one.name) for n, one in enumerate(rules.values)),
        *((("thresholds", n, "name"), one.name) for n, one in enumerate(rules.thresholds)),
        *traits.values(),
    ]
    _distinct(facts)
    taken = [fact.name for fact in (*game_facts(rules), *ship_facts(rules), *shot_facts(rules))]
    for at, name in facts:
        if same_word(name, (*taken, "damage")):
            raise Problem(say("rules-name-taken", name=name), *at)


def _distinct(names: Iterable[tuple[KeyPath, str]]) -> None:
    seen = set()
    for at, name in names:
        if folded(name) in seen:
            raise Problem(say("rules-name-twice", name=name), *at)
        seen.add(folded(name))


def _check_turn(rules: Rules, facts: Vocabularies) -> None:
    if not any(phase.moves or phase.fires for phase in rules.phases):
        raise Problem(say("rules-nothing-to-do"), "phases")
    for n, phase in enumerate(rules.phases):
        facts.ship.check(phase.only_if, "phases", n, "only_if")
        if phase.order in ("lowest_first", "highest_first"):
            _needs(phase, "rating", "phases", n)
            called(phase.rating or "", rules.values, "phases", n, "rating")
        if phase.order.endswith("wind_first") and not rules.wind:
            raise Problem(say("rules-needs-wind"), "phases", n, "order")
        if phase.does == "plot" and rules.move.by != "template":
            raise Problem(say("rules-plot-needs-templates"), "phases", n, "does")
        if phase.fire_while_moving and (phase.does != "move_and_fire" or rules.move.by == "template"):
            raise Problem(say("rules-cannot-fire-while-moving"), "phases", n, "fire_while_moving")
    for n, threshold in enumerate(rules.thresholds):
        facts.ship.check(threshold.when, "thresholds", n, "when")
        if later := facts.ship.named(threshold.when) & {one.name for one in rules.thresholds[n:]}:
            raise Problem(say("rules-later-threshold", name=min(later)), "thresholds", n, "when")
    for key in ("reminders", "adjustments"):
        for n, trigger in enumerate(getattr(rules, key)):
            (facts.hit if trigger.at == "hit" else facts.ship).check(trigger.when, key, n, "when")
    for n, adjustment in enumerate(rules.adjustments):
        called(adjustment.value, rules.values, "adjustments", n, "value")
    if not same_word(rules.victory.score, SCORES):
        called(rules.victory.score, rules.values, "victory", "score")


def _check_move(rules: Rules, facts: Vocabularies) -> None:
    move = rules.move
    for key in _NEEDED_TO_MOVE[move.by]:
        _needs(move, key, "move")
    _unused(move, "move")
    _check_figures(move, ("least", "most", "step", "run", "turn", "change", "start"), facts.ship, "move")
    if move.run is not None:
        _needs(move, "turn", "move")
    for n, modifier in enumerate(move.modifiers):
        _check_changes(modifier, MOVE_CHANGES, facts.ship, "move", "modifiers", n)
        for key in ("run", "turn"):
            if getattr(modifier, key) is not None:
                _needs(move, key, "move")
    for n, template in enumerate(move.templates):
        facts.ship.check(template.only_if, "move", "templates", n, "only_if")
        if (template.length is None) == (template.radius is None) or (template.radius and not template.angle):
            raise Problem(say("rules-template-shape"), "move", "templates", n)
    sails = rules.wind.sails if rules.wind else ()
    _distinct((("wind", "sails", n, "name"), sail.name) for n, sail in enumerate(sails))
    _rising([sail.within for sail in sails], "within", "wind", "sails")
    if sails and sails[-1].within < 180:
        raise Problem(say("rules-last-sail"), "wind", "sails", len(sails) - 1)


def _check_arcs(rules: Rules) -> None:
    for n, arc in enumerate(rules.arcs):
        _unused(arc, "arcs", n)
        if arc.shape == "sector":
            _needs(arc, "angle", "arcs", n)
        elif arc.facing % 90 or (arc.angle or 0) >= 180:
            raise Problem(say("rules-arc-from-side"), "arcs", n, "facing" if arc.facing % 90 else "angle")


def _check_weapons(rules: Rules, facts: Vocabularies) -> None:
    for n, weapon in enumerate(rules.weapons):
        at = ("weapons", n)
        for key, among in (("arcs", rules.arcs), ("damages", rules.tracks)):
            for place, name in enumerate(getattr(weapon, key)):
                called(name, among, *at, key, place)
        if weapon.each_arc or weapon.range_from == "arc" or weapon.range_to == "part_in_arc":
            _needs(weapon, "arcs", *at)
        if weapon.instead_of:
            usual = called(weapon.instead_of, rules.weapons, *at, "instead_of")
            if usual.instead_of or usual.each_arc != weapon.each_arc:
                raise Problem(say("rules-bad-instead", name=usual.name), *at, "instead_of")
        if (weapon.reach is None) == (not weapon.bands):
            raise Problem(say("rules-reach-or-bands"), *at)
        if weapon.needs is None and not _is_given_needs(rules, weapon):
            _needs(weapon, "needs", *at)
        _check_figures(weapon, ("reach",), facts.ship, *at)
        _check_figures(weapon, ("dice", "needs", "damage"), facts.shot, *at)
        for place, band in enumerate(weapon.bands):
            _check_figures(band, ("to",), facts.ship, *at, "bands", place)
            _check_figures(band, ("dice", "needs", "damage"), facts.shot, *at, "bands", place)
        _rising([band.to for band in weapon.bands], "to", *at, "bands")


def _is_given_needs(rules: Rules, weapon: Weapon) -> bool:
    by_bands = bool(weapon.bands) and all(band.needs is not None for band in weapon.bands)
    return by_bands or any(table.gives == "needs" and not table.adds for table in rules.fire.tables)


def _check_fire(rules: Rules, facts: Vocabularies) -> None:
    fire = rules.fire
    for place, name in enumerate(fire.damages):
        called(name, rules.tracks, "fire", "damages", place)
    _check_figures(fire, ("hits_per_damage",), facts.ship, "fire", of_target=True)
    if fire.save:
        _check_figures(fire.save, ("needs", "dice"), facts.ship, "fire", "save", of_target=True)
    for n, ban in enumerate(fire.bans):
        facts.shot.check(ban.when, "fire", "bans", n, "when")
    for n, modifier in enumerate(fire.modifiers):
        at = ("fire", "modifiers", n)
        _check_changes(modifier, SHOT_CHANGES, facts.shot, *at)
        if modifier.to_hit is not None and edit_of(modifier.to_hit).how not in ("+", "-"):
            raise Problem(say("rules-to-hit-adds"), *at, "to_hit")
        if not fire.save and (modifier.save_dice, modifier.save_needs) != (None, None):
            raise Problem(say("rules-needs-save"), *at)
    for n, natural in enumerate(fire.naturals):
        facts.shot.check(natural.when, "fire", "naturals", n, "when")
        if any(one.face == natural.face and not one.when for one in fire.naturals[:n]):
            raise Problem(say("rules-name-twice", name=str(natural.face)), "fire", "naturals", n, "face")
        if natural.face > fire.die:
            raise Problem(say("flow-no-such-face", face=natural.face, sides=fire.die), "fire", "naturals", n)
        if natural.costs:
            called(natural.costs, rules.tracks, "fire", "naturals", n, "costs")


def _check_tables(rules: Rules, facts: Vocabularies) -> None:
    fire = rules.fire
    for n, table in enumerate(fire.tables):
        at = ("fire", "tables", n)
        if not fire.save and table.gives.startswith("save"):
            raise Problem(say("rules-needs-save"), *at, "gives")
        for key in ("rows", "columns"):
            for place, condition in enumerate(getattr(table, key)):
                facts.shot.check(condition, *at, key, place)
        rows, columns = len(table.rows), len(table.columns) or 1
        if [len(row) for row in table.cells] != [columns] * rows:
            raise Problem(say("rules-table-shape", rows=rows, columns=columns), *at, "cells")
        for place, row in enumerate(table.cells):
            for cell in row:
                _check_figure(cell, facts.shot, *at, "cells", place)


def _check_ships(rules: Rules) -> None:
    for n, kind in enumerate(rules.classes):
        for name in kind.values:
            called(name, rules.values, "classes", n, "values", name)
        for place, name in enumerate(kind.weapons or ()):
            called(name, rules.weapons, "classes", n, "weapons", place)
        own = {called(name, rules.values).name: number for name, number in kind.values.items()}
        _check_tracks(rules, {track.name: track.start for track in rules.tracks} | own, "classes", n)
    ships = [
        (("fleets", f, "ships", n), s) for f, one in enumerate(rules.fleets) for n, s in enumerate(one.ships)
    ]
    _distinct(((*at, "name"), ship.name) for at, ship in ships)
    for at, ship in ships:
        if ship.of_class:
            called(ship.of_class, rules.classes, *at, "class")
        for name in ship.values:
            called(name, rules.values, *at, "values", name)
        _check_tracks(rules, rules.values_of(ship), *at)
    for f, fleet in enumerate(rules.fleets):
        ids = ((n, number) for n, ship in enumerate(fleet.ships) for number in ship.markers)
        _distinct((("fleets", f, "ships", n, "markers"), str(number)) for n, number in ids)


def _check_tracks(rules: Rules, values: dict[str, float], *at: str | int) -> None:
    vital = rules.damaged_by()[-1]
    for name in (track.name for track in rules.tracks):
        if values[name] % 1 or values[name] < (name == vital):
            raise Problem(say("rules-bad-track", track=name, least=int(name == vital)), *at, "values")


def _needs(part: FileValue, key: str, *at: str | int) -> None:
    if getattr(part, key) in (None, ()):
        raise Problem(say("rules-needs-key", key=type(part).model_fields[key].alias or key), *at, key)


def _unused(part: FileValue, *at: str | int) -> None:
    for key, field in type(part).model_fields.items():
        if getattr(part, key) != field.default and not applies(part, key):
            raise Problem(say("rules-unused-key", key=field.alias or key), *at, key)


def _rising(figures: Sequence[float | str], key: str, *at: str | int) -> None:
    for place, (before, figure) in enumerate(zip([0, *figures], figures, strict=False)):
        if not isinstance(before, str) and not isinstance(figure, str) and figure <= before:
            raise Problem(say("rules-not-rising", key=key), *at, place, key)


def _check_changes(modifier: FileValue, keys: Sequence[str], facts: Vocabulary, *at: str | int) -> None:
    changes = dict(modifier)
    facts.check(changes["when"], *at, "when")
    if all(changes[key] is None for key in keys):
        raise Problem(say("rules-changes-nothing", keys=tuple(keys)), *at)
    for key in keys:
        if changes[key] is not None:
            _check_figure(edit_of(changes[key]).by, facts, *at, key)


def _check_figures(
    part: FileValue, keys: Iterable[str], facts: Vocabulary, *at: str | int, of_target: bool = False
) -> None:
    for key in keys:
        figure = getattr(part, key)
        if figure is not None and not (key == "damage" and dice_in(figure)):
            _check_figure(targets_own(figure) if of_target else figure, facts, *at, key)


def _check_figure(figure: float | str, facts: Vocabulary, *at: str | int) -> None:
    if isinstance(figure, str):
        called(figure, (fact for fact in facts.facts.values() if fact.kind == "number"), *at)


def targets_own(figure: float | str) -> float | str:
    """Where every figure is the target's, players may still say so."""
    is_marked = isinstance(figure, str) and figure.lower().startswith(TARGET)
    return str(figure)[len(TARGET) :] if is_marked else figure

"""The facts that a rule set's conditions may name: the box's own, and those that the file adds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.core.facts import Fact, Kind, Vocabulary
from engine.core.sides import SIDES, named
from engine.files.spelling import folded
from engine.games.rule_set.documents.rules import Rules
from engine.text import say, verbatim

TARGET = "target "
LOST, PERCENT = " lost", " percent"
SIGHTS = ("clear", "masked", "blocked")


@dataclass(frozen=True)
class Vocabularies:
    ship: Vocabulary
    hit: Vocabulary
    """Of the ship that has just been hit."""
    shot: Vocabulary

    @classmethod
    def of(cls, rules: Rules) -> "Vocabularies":
        own, game = [*ship_facts(rules), *clubs_facts(rules)], list(game_facts(rules))
        theirs = (
            replace(fact, name=TARGET + fact.name, label=say("rules-of-target", fact=fact.label or fact.name))
            for fact in own
        )
        hit = (_own("damage", "number"), _words("weapon", (weapon.name for weapon in rules.weapons)))
        groups = ((*own, *game), (*own, *game, *hit), (*shot_facts(rules), *own, *game, *theirs))
        return cls(*(Vocabulary(facts, rules.unit_mm) for facts in groups))


def game_facts(rules: Rules) -> Iterator[Fact]:
    yield _own("turn", "number")
    yield _words("phase", (phase.name for phase in rules.phases))


def ship_facts(rules: Rules) -> Iterator[Fact]:
    yield _words("class", (one.name for one in rules.classes))
    yield _own("name", "word")
    yield replace(_own("side", "word"), words={side: named(side) for side in SIDES})
    yield _own("moved", "length")
    yield _own("fired", "flag")
    yield _own("shots fired", "number")
    if rules.move.by == "steps":
        yield _own("steps", "number")
    if rules.move.by == "template":
        yield _words("template", (template.name for template in rules.move.templates))
    if rules.wind and rules.wind.sails:
        yield _words("sail", (sail.name for sail in rules.wind.sails))


def clubs_facts(rules: Rules) -> Iterator[Fact]:
    for value in rules.values:
        yield Fact(value.name, "number")
        if value.track:
            yield Fact(value.name + LOST, "number", say("rules-fact-lost", track=value.name))
            yield Fact(value.name + PERCENT, "number", say("rules-fact-percent", track=value.name))
    traits = {folded(trait): trait for one in rules.classes for trait in one.traits}
    for name in (*traits.values(), *(threshold.name for threshold in rules.thresholds)):
        yield Fact(name, "flag")


def shot_facts(rules: Rules) -> Iterator[Fact]:
    arcs = [arc.name for arc in rules.arcs]
    yield _own("range", "length")
    yield _own("spotter", "length")
    yield _words("weapon", (weapon.name for weapon in rules.weapons))
    yield replace(_own("sight", "word"), words={s: say("rules-sight", sight=s) for s in SIGHTS})
    yield from (_own(name, "flag") for name in ("partly in arc", "same target", "nearest"))
    if arcs:
        yield from (_words("arc", arcs), _words("aspect", arcs))
    if bands := [band.name for weapon in rules.weapons for band in weapon.bands if band.name]:
        yield _words("band", bands)


def _own(name: str, kind: Kind) -> Fact:
    return Fact(name, kind, say("rules-fact", fact=name.replace(" ", "-")))


def _words(name: str, words: Iterable[str]) -> Fact:
    return replace(_own(name, "word"), words={word: verbatim(word) for word in words})

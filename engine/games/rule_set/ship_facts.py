"""The values of the facts about one ship."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.core.facts import Facts, FactValue, Vocabulary
from engine.files.spelling import same_word
from engine.games.rule_set.documents.vocabulary import LOST, PERCENT
from engine.games.rule_set.doubts import Answer, Ask, Question, how_far, likeliest
from engine.games.rule_set.state import State
from engine.measuring import doubt
from engine.table.pose import Pose, turn_deg
from engine.text import Message, say


@dataclass(frozen=True)
class ShipFacts:
    state: State
    name: str
    pose: Pose | None
    ask: Ask = likeliest
    more: Mapping[str, FactValue] = field(default_factory=dict)

    def __call__(self, fact: str) -> FactValue:
        state, ship = self.state, self.state.ships[self.name]
        if fact in self.more:
            return self.more[fact]
        if fact in ship.values:
            return ship.values[fact]
        if (track := fact.removesuffix(LOST)) in ship.values:
            return state.printed(self.name)[track] - ship.values[track]
        if (track := fact.removesuffix(PERCENT)) in ship.values:
            return 100 * ship.values[track] / (state.printed(self.name)[track] or 1)
        if fact == "fired":
            return bool(ship.targets)
        if same_word(fact, (*state.class_of(self.name).traits, *ship.marks)):
            return True
        if fact == "sail" and (sail := point_of_sail(state, self.name, self.pose)):
            return self.ask(sail)
        if fact == "moved":
            return self.ask(self._moved())
        plain: dict[str, FactValue] = {
            "turn": state.turn,
            "phase": state.phase_rules.name,
            "class": state.class_of(self.name).name,
            "name": self.name,
            "side": state.side_of(self.name),
            "shots fired": ship.shots,
            "steps": ship.way.steps,
            "template": ship.way.template,
        }
        is_own = fact in state.book.facts.ship.facts and state.book.facts.ship.facts[fact].kind != "flag"
        return plain.get(fact) if is_own else False

    def holds(self, condition: str | None) -> bool:
        return self._vocabulary.holds(condition, self)

    def number(self, figure: float | str) -> float:
        return number_for(figure, self._vocabulary, self)

    @property
    def _vocabulary(self) -> Vocabulary:
        return self.state.book.facts.hit if self.more else self.state.book.facts.ship

    def _moved(self) -> Question:
        way, book = self.state.ships[self.name].way, self.state.book
        limits = book.limits_mm("moved") | book.limits_mm("target moved")
        bounds = (way.mm - way.doubt_mm, way.mm + way.doubt_mm)
        return how_far(f"moved {self.name}", say("rules-move-of", piece=self.name), way.mm, bounds, limits)


def number_for(figure: float | str, vocabulary: Vocabulary, facts: Facts) -> float:
    value = facts(vocabulary.find(figure).name) if isinstance(figure, str) else figure
    return float(value) if isinstance(value, int | float) else 0.0


def point_of_sail(state: State, name: str, pose: Pose | None) -> Question | None:
    sails = state.rules.wind.sails if state.rules.wind else ()
    if not sails or pose is None or state.wind_deg is None:
        return None
    off = round(abs(turn_deg(pose.heading_deg, state.wind_deg)), 6)
    margin = doubt.WIDER * math.degrees(doubt.heading_rad(pose, None))
    angles = (min(off + by, 180) for by in (0, -margin, margin))
    answers = dict.fromkeys(next(sail.name for sail in sails if angle <= sail.within) for angle in angles)
    labels: dict[Answer, Message] = {
        sail.name: say("rules-sails", piece=name, sail=sail.name) for sail in sails
    }
    return Question(f"sail {name}", say("rules-sail-of", piece=name), tuple(answers), labels)

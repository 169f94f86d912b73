"""What sets one ship or captain apart: abilities, and weapons beside the broadside."""

from typing import Literal, Self

from pydantic import Field, model_validator

from engine.core.conditions import Condition
from engine.core.facts import Vocabulary
from engine.files.fields import DiceValue, FileValue, Problem, Text, Whole, invariant
from engine.games.dreadfleet.documents.conditions import OF_A_PAIR, OF_A_PIECE, OF_A_SHOT
from engine.games.dreadfleet.documents.effects import MOST_EFFECTS, STATS, ChangeValue, Effect, Stat
from engine.measuring.measurement import Quarter
from engine.text import say

Trigger = Literal[
    "always",
    "firing",
    "fired_at",
    "status_phase",
    "activation",
    "end_phase",
    "collision",
    "boarding",
    "dealing_damage",
    "taking_damage",
]
_STANDING: dict[Trigger, tuple[Stat, ...]] = {
    "always": STATS,
    "firing": ("broadside", "aim"),
    "fired_at": ("broadside", "aim", "armour"),
}
"""Those that only change values while they hold, and the values that each can change."""


class Ability(FileValue):
    title: Text
    text: Text | None = None
    when: Trigger = "always"
    only_if: Condition | None = None
    once: Literal["turn", "game"] | None = None
    optional: bool = False
    effects: tuple[Effect, ...] = Field(default=(), alias="effect", max_length=MOST_EFFECTS)

    @property
    def facts(self) -> Vocabulary:
        if self.when in ("firing", "fired_at"):
            return OF_A_SHOT
        return OF_A_PIECE if self.when in ("always", "status_phase", "activation", "end_phase") else OF_A_PAIR

    def change_to(self, stat: Stat) -> int:
        return sum(int(e.by) for e in self.effects if isinstance(e, ChangeValue) and e.value == stat)

    @model_validator(mode="after")
    @invariant
    def _suits_its_trigger(self) -> Self:
        self.facts.check(self.only_if, "only_if")
        if stats := _STANDING.get(self.when):
            for n, effect in enumerate(self.effects):
                is_simple = isinstance(effect, ChangeValue) and effect.is_plain and effect.on == "this_piece"
                if not (
                    is_simple
                    and isinstance(effect, ChangeValue)
                    and effect.value in stats
                    and not effect.turns
                ):
                    raise Problem(say("dread-only-changes", when=self.when, values=stats), "effects", n)
            if self.once or self.optional:
                raise Problem(say("dread-always-on", when=self.when), "once" if self.once else "optional")
        return self


class Weapon(FileValue):
    """A gun fires once in an activation, as well as the broadside. A ram strikes what it runs into."""

    title: Text
    kind: Literal["gun", "ram"] = "gun"
    arcs: tuple[Quarter, ...] = Field(default=("bow",), min_length=1, max_length=4)
    reach: Literal["short", "medium", "long"] = "long"
    dice: Whole = Field(default=1, ge=1, le=20)
    needs: DiceValue | None = None
    """With none, as a broadside would at that range."""
    pierces: Whole = Field(default=0, ge=0, le=6)
    """Added to the number that the target needs to save."""
    effects: tuple[Effect, ...] = Field(default=(), alias="effect", max_length=MOST_EFFECTS)
    """When it has done damage."""

"""What sets one ship or captain apart: abilities, and weapons beside the broadside."""

from typing import Literal, Self

from pydantic import Field, model_validator

from engine.core.conditions import Condition
from engine.core.facts import Vocabulary
from engine.files.fields import DiceValue, FileValue, Problem, Text, Whole, invariant
from engine.games.dreadfleet.documents.conditions import OF_A_PAIR, OF_A_PIECE, OF_A_SHOT
from engine.games.dreadfleet.documents.effects import (
    MOST_EFFECTS,
    STATS,
    ChangeValue,
    Effect,
    Remind,
    Stat,
    check_whom,
)
from engine.measuring.measurement import Quarter
from engine.text import Words, say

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


def _can_stand(effect: Effect, stats: tuple[Stat, ...]) -> bool:
    if not isinstance(effect, ChangeValue | Remind) or not effect.is_plain or effect.on != "this_piece":
        return False
    return not effect.turns and (
        effect.when == "now" if isinstance(effect, Remind) else effect.value in stats
    )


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

    @property
    def words(self) -> Words | None:
        """Its text, or else that of its first reminder."""
        return self.text or next((e.text for e in self.effects if isinstance(e, Remind)), None)

    @property
    def is_by_hand(self) -> bool:
        return not self.effects or any(isinstance(effect, Remind) for effect in self.effects)

    @property
    def only_moves_it(self) -> bool:
        """Whether it bears on nothing but its own ship's move."""
        return bool(self.effects) and all(
            isinstance(e, ChangeValue) and e.on == "this_piece" and e.value in ("speed", "handling")
            for e in self.effects
        )

    def change_to(self, stat: Stat) -> int:
        return sum(int(e.by) for e in self.effects if isinstance(e, ChangeValue) and e.value == stat)

    @model_validator(mode="after")
    @invariant
    def _suits_its_trigger(self) -> Self:
        self.facts.check(self.only_if, "only_if")
        check_whom(self.effects, has_target=self.facts is not OF_A_PIECE)
        if stats := _STANDING.get(self.when):
            for n, effect in enumerate(self.effects):
                if not _can_stand(effect, stats):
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

    @model_validator(mode="after")
    @invariant
    def _effects_can_fall(self) -> Self:
        check_whom(self.effects, has_target=True)
        return self

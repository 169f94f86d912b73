"""A battle as it stands."""

from typing import Literal, get_args

from engine.base.value import Value
from engine.core.sides import Side
from engine.games.boarding_action.decks import Deck, Decks
from engine.games.boarding_action.documents import Unit
from engine.games.boarding_action.options import HouseRules, Options, Terms
from engine.refusals.errors import BadInput
from engine.table.pose import Pose
from engine.text import say

TurnPhase = Literal["movement", "magic", "shooting", "combat"]
Stage = Literal["deck_roll", "deck", "deployment", "vanguard", "first_roll", "cannonade"] | TurnPhase
TURN_PHASES: tuple[TurnPhase, ...] = get_args(TurnPhase)
Fate = Literal["fighting", "destroyed", "away"]
Ending = Literal["turns", "sunk", "agreed", "conceded"]
Matter = Literal["zone", "vanguard", "crossing", "straddle", "range", "edge"]
"""Is it where it may deploy? Within its move? Did it cross? Does it straddle? In range? On the table?"""


class Question(Value):
    matter: Matter
    unit: str
    target: str | None = None


class Word(Value):
    """The players' answer to a question, which holds while the units stay where they were."""

    question: Question
    yes: bool
    poses: tuple[Pose | None, ...]
    die: int | None = None
    taped_mm: float | None = None
    """The tape reading that it was given in the face of. A new reading has the last word."""


class Battle(Value):
    terms: Terms
    decks: Decks
    full_flotation: int
    flotation: int
    stage: Stage = "deck_roll"
    turn: int = 0
    actor: Side = "red"
    ending: Ending | None = None
    conceded: Side | None = None

    red_deck: Deck = -1
    deployed: tuple[str, ...] = ()
    finished_first: Side | None = None
    first_player: Side = "red"

    acted: tuple[str, ...] = ()
    """Those that have fired in the cannonade, made a vanguard move, or been put right in this phase."""
    firer: str | None = None
    """The unit chosen to fire."""
    shot: str | None = None
    """The unit whose shot may yet cost flotation."""
    hull_hits: int = 0
    """Those of its attacks whose multiple wounds are still to be rolled."""
    query: Question | None = None
    """What must be settled or put right before play goes on."""
    deploying_all: bool = False
    words: tuple[Word, ...] = ()

    fates: dict[str, Fate] = {}
    captured: tuple[str, ...] = ()
    """The units that have lost their standard."""
    extra_points: dict[Side, int] = {}

    @property
    def options(self) -> Options:
        return self.terms.options

    @property
    def house_rules(self) -> HouseRules:
        return self.terms.options.house_rules

    @property
    def has_begun(self) -> bool:
        return self.stage == "cannonade" or self.turn > 0

    def deck_of(self, side: Side) -> Deck:
        return -1 if (side == "red") == (self.red_deck < 0) else 1

    def army(self, side: Side) -> tuple[Unit, ...]:
        return self.terms.armies[side].units

    @property
    def units(self) -> tuple[Unit, ...]:
        return (*self.army("red"), *self.army("blue"))

    def unit(self, name: str) -> Unit:
        for unit in self.units:
            if unit.name == name:
                return unit
        raise BadInput(say("boarding-no-such-unit", unit=name[:60]))

    def side_of(self, name: str) -> Side:
        return "red" if any(unit.name == name for unit in self.army("red")) else "blue"

    def fate(self, name: str) -> Fate:
        return self.fates.get(name, "fighting")

    def on_deck(self, side: Side | None = None) -> list[Unit]:
        """The units with a tray that are still fighting."""
        units = self.army(side) if side else self.units
        return [unit for unit in units if unit.tray and self.fate(unit.name) == "fighting"]

"""All that the box knows of a game in progress."""

from typing import Any, Literal, Self, TypeAlias

from engine.base.value import Value
from engine.core.cards import Deck
from engine.core.draft import Draft
from engine.core.flow.state import FlowState
from engine.core.sides import Side
from engine.core.sides import other as opponent
from engine.core.throws import Source
from engine.games.dreadfleet.documents.effects import Beam, DamageKind, Stat, When
from engine.games.dreadfleet.options import HouseRules, Mode, Terms
from engine.games.dreadfleet.wind import Attitude
from engine.table.pose import Pose
from engine.text import Message, Words

PhaseId = Literal["setup", "initiative", "status", "fate", "action", "monsters", "end", "finished"]
Whereabouts = Literal["waiting", "afloat", "docked", "sunk", "fled"]
Flag = Literal["has_acted", "has_fired", "anchored", "aground"]
DeckName = Literal["fate", "damage"]


class Status(Value):
    """Anything that lasts: a Damage card, a Status card, or a Fate card that stays in play."""

    id: int
    title: Message
    kind: DamageKind | Literal["status", "passing"]
    """A Repair order can discard any but a `passing` one."""
    owner: Side | None = None
    card: int | None = None
    """The Damage card that it keeps out of the deck."""
    changes: dict[Stat, int] = {}
    fire: bool = False
    guns_out: tuple[Beam, ...] = ()
    ends_on: int | None = None
    damage_each_turn: int = 0
    sight_mm: float | None = None
    reminders: tuple[tuple[When, Words], ...] = ()
    last_turn: int | None = None


class Condition(Value):
    """How one vessel stands."""

    where: Whereabouts = "waiting"
    aboard: str | None = None
    printed: dict[Stat, int] = {}
    """Corrections to the fleet file."""
    adjusted: dict[Stat, int] = {}
    """What players have added or taken by hand."""
    statuses: tuple[Status, ...] = ()
    wounds: int = 0
    treasure: tuple[str, ...] = ()
    has_acted: bool = False
    has_fired: bool = False
    anchored: bool = False
    aground: bool = False
    abilities_used: dict[int, int] = {}
    """The `turns_begun` at each one's last use."""
    left_with: dict[Stat, int] = {}
    """Its values as it sank or fled. They are only shown: its Damage cards have gone back to the deck."""

    @property
    def on_fire(self) -> bool:
        return any(status.fire for status in self.statuses)

    @property
    def repairable(self) -> tuple[Status, ...]:
        return tuple(status for status in self.statuses if status.kind != "passing")


class Activation(Value):
    piece: str
    seat: Side
    start: Pose
    attitude: Attitude | None
    """None for a piece that the wind does not move."""
    attitude_could_be: Attitude | None = None
    touching: tuple[str, ...]
    extra_paces: int = 0
    free_turns: int = 0
    extra_shots: int = 0
    sailed_mm: float | None = None
    """How far it had come at its last shot under way."""
    taken_aback: bool = False
    """It failed the test of W6."""
    slide_paces: int | None = None
    """What a desperate manoeuvre gave; 0 when it failed."""
    has_boarded: bool = False
    past_orders: bool = False
    """It has had its order, or has taken the test of W6 without one."""


class State(FlowState):
    terms: Terms
    mode: Mode
    cards: Source
    last_turn: int | None
    vessels: dict[str, Condition]
    decks: dict[DeckName, Deck]
    hands_off: bool = False
    phase: PhaseId = "setup"
    first: Side | None = None
    first_is_known: bool = True
    """Until then `first` is the last turn's."""
    mark: int | None = None
    strength: int = 0
    marks_left_behind: tuple[int, ...] = ()
    """Where the real gauge may still stand, since the box moved the wind."""
    in_play: tuple[Status, ...] = ()
    """Statuses that are on no piece."""
    statuses_made: int = 0
    locks: tuple[tuple[str, str], ...] = ()
    activation: Activation | None = None
    damage_dealt: dict[Side, int] = {"red": 0, "blue": 0}
    last_target: str | None = None
    """The piece just fired at, until other business could deal Damage cards."""

    @property
    def rules(self) -> HouseRules:
        return self.terms.rules

    @property
    def box_rolls(self) -> bool:
        return self.mode == "full" and self.dice == "box"

    def at_new_turn(self) -> Self:
        rested = {name: condition.but(has_acted=False) for name, condition in self.vessels.items()}
        return self.but(phase="initiative", first_is_known=False, vessels=rested, last_target=None)

    def at_the_end(self) -> Self:
        return self.but(activation=None)

    @property
    def box_draws(self) -> bool:
        return self.mode == "full" and self.cards == "box"

    @property
    def order_of_play(self) -> tuple[Side, Side]:
        first = self.first or "red"
        return (first, opponent(first))

    @property
    def active(self) -> Activation:
        assert self.activation is not None
        return self.activation

    def side_of(self, name: str) -> Side | None:
        return self.terms.sides.get(name)

    def kind_of(self, name: str) -> str:
        return self.terms.vessels[name].kind

    def seat_for(self, name: str) -> Side | None:
        """Who rolls for a piece: its owner, or for a monster its controller or the attacker's opponent."""
        if (side := self.side_of(name)) or self.activation is None:
            return side
        return self.active.seat if self.active.piece == name else opponent(self.active.seat)

    def is_afloat(self, name: str) -> bool:
        return name in self.vessels and self.vessels[name].where == "afloat"

    def afloat(self) -> list[str]:
        return [name for name, condition in self.vessels.items() if condition.where == "afloat"]

    def waiting(self) -> list[str]:
        return [name for name, condition in self.vessels.items() if condition.where == "waiting"]

    def fleet(self, side: Side | None) -> list[str]:
        return [name for name in self.afloat() if self.side_of(name) == side]

    def yet_to_act(self, side: Side | None) -> list[str]:
        return [name for name in self.fleet(side) if not self.vessels[name].has_acted]

    def ships(self, side: Side) -> list[str]:
        return [name for name in self.fleet(side) if self.kind_of(name) == "ship"]

    def enemies(self, name: str) -> list[str]:
        return [other for other in self.afloat() if self.side_of(other) != self.side_of(name)]

    def escorts_aboard(self, name: str) -> list[str]:
        return [escort for escort, condition in self.vessels.items() if condition.aboard == name]

    def escorts_to_launch(self, name: str) -> list[str]:
        """Those aboard, and those left off the mat at set-up, which any ship of their side may carry."""
        in_reserve = [
            escort
            for escort, vessel in self.terms.vessels.items()
            if vessel.kind == "escort"
            and self.vessels[escort].where == "waiting"
            and self.side_of(escort) == self.side_of(name)
            and vessel.mother in (None, name)
        ]
        return self.escorts_aboard(name) + (in_reserve if self.kind_of(name) == "ship" else [])

    def locked_with(self, name: str) -> list[str]:
        return [other for pair in self.locks if name in pair for other in pair if other != name]

    def statuses_on(self, name: str | None) -> tuple[Status, ...]:
        return self.in_play if name is None else self.vessels[name].statuses

    def with_vessel(self, name: str, **changes: Any) -> "State":
        return self.but(vessels={**self.vessels, name: self.vessels[name].but(**changes)})

    def with_deck(self, name: DeckName, deck: Deck) -> "State":
        return self.but(decks={**self.decks, name: deck})

    def with_statuses(self, name: str | None, statuses: tuple[Status, ...]) -> "State":
        return self.but(in_play=statuses) if name is None else self.with_vessel(name, statuses=statuses)


Play: TypeAlias = Draft[State]

"""A game in progress."""

from typing import Literal, Self

from engine.base.value import Value
from engine.core.draft import Draft
from engine.core.flow.state import FlowState
from engine.core.sides import Side
from engine.games.rule_set.documents.rule_set import RuleSet
from engine.games.rule_set.documents.ships import ShipClass
from engine.games.rule_set.documents.turns import Phase
from engine.games.rule_set.options import Mode, Terms
from engine.games.rule_set.rulebook import Rulebook, rulebook_of
from engine.table.pose import Pose


class Way(Value):
    """A move, or as much of one as has been made."""

    mm: float = 0.0
    doubt_mm: float = 0.0
    steps: int = 0
    turned_deg: float | None = None
    """After its last step."""
    template: str | None = None


class Condition(Value):
    where: Literal["waiting", "afloat", "lost"] = "waiting"
    values: dict[str, float]
    pending: dict[str, int] = {}
    """Damage that counts when the phase is over."""
    marks: tuple[str, ...] = ()
    """The thresholds that it is past."""
    way: Way = Way()
    speed: float | None = None
    """Its last whole move, in steps or in the rule set's unit."""
    plot: str | None = None
    targets: tuple[str, ...] = ()
    last_targets: tuple[str, ...] = ()
    shots: int = 0
    """In the whole game."""
    has_acted: bool = False


class Activation(Value):
    piece: str
    start: Pose
    rolled: int = 0
    so_far: Way | None = None
    """Where it stopped to fire."""
    fired: tuple[str, ...] = ()


class State(FlowState):
    terms: Terms
    mode: Mode
    last_turn: int | None
    ships: dict[str, Condition]
    wind_deg: float | None = None
    first: Side = "red"
    phase_number: int = 0
    plotting: tuple[Side, ...] = ()
    """The sides that are still choosing their templates."""
    activation: Activation | None = None

    @property
    def rules(self) -> RuleSet:
        return self.terms.rules

    @property
    def book(self) -> Rulebook:
        return rulebook_of(self.terms.rules)

    @property
    def phase_rules(self) -> Phase:
        return self.rules.phases[self.phase_number]

    def class_of(self, name: str) -> ShipClass:
        return self.rules.class_of(self.terms.ships[name])

    def printed(self, name: str) -> dict[str, float]:
        return self.rules.values_of(self.terms.ships[name])

    def side_of(self, name: str) -> Side:
        return self.terms.sides[name]

    def is_afloat(self, name: str) -> bool:
        return name in self.ships and self.ships[name].where == "afloat"

    def afloat(self, side: Side | None = None) -> list[str]:
        return [name for name in self.ships if self.is_afloat(name) and side in (None, self.side_of(name))]

    def enemies(self, name: str) -> list[str]:
        return [other for other in self.afloat() if self.side_of(other) != self.side_of(name)]

    def left_of(self, name: str, track: str) -> int:
        """With damage that does not count yet taken off."""
        ship = self.ships[name]
        return max(int(ship.values[track]) - ship.pending.get(track, 0), 0)

    def with_ship(self, name: str, **changes: object) -> Self:
        return self.but(ships={**self.ships, name: self.ships[name].but(**changes)})

    def at_new_turn(self) -> Self:
        ships = {name: s.but(targets=(), last_targets=s.targets, plot=None) for name, s in self.ships.items()}
        return self.but(ships=ships)

    def at_the_end(self) -> Self:
        return self.but(activation=None)


Play = Draft[State]

"""A battle as it stands."""

from typing import Any, Literal

from engine.base.value import Value
from engine.core.sides import SIDES, Side
from engine.core.throws import Source
from engine.core.view import Result
from engine.display.signals import Wind
from engine.games.signal_close_action.options import HouseRules, Options
from engine.games.signal_close_action.seats import side_of
from engine.measuring import MeasuringRules
from engine.measuring.measurement import Enfilade, Quarter
from engine.refusals.errors import AgainstRules, BadInput
from engine.table.pose import Pose
from engine.text import Words, say

Phase = Literal["deployment", "orders", "ability", "manoeuvre", "boarding", "morale", "verdict"]
Fate = Literal["fighting", "struck", "captured", "sunk", "withdrawn"]
Attitude = Literal["head", "close_hauled", "beam", "quarter", "astern"]
Helm = Literal["steady", "luff", "bear_away", "tack", "wear"]
Guns = Literal["fire", "hold"]
Hands = Literal["none", "board", "clear"]
Pair = tuple[str, str]


class Orders(Value):
    """One ship's. What is left out is on paper."""

    helm: Helm | None = None
    guns: Guns | None = None
    hands: Hands | None = None
    text: str | None = None


class Roll(Value):
    """One player's ability roll. `faces` has the white die first, or none when only the total was given."""

    total: int
    faces: tuple[int, ...] = ()


class RuledAttitude(Value):
    """The players' word, which holds until the ship turns or the wind shifts."""

    attitude: Attitude
    heading_deg: float
    wind_deg: float


class Ship(Value):
    seat: str
    rate: Words | None = None
    crew: int = 0
    fate: Fate = "fighting"
    hull_damage: int = 0
    rigging_damage: int = 0
    ruled: RuledAttitude | None = None
    left_from: Pose | None = None
    """Where she stood when she was taken off the mat."""

    @property
    def side(self) -> Side:
        return side_of(self.seat)


class Aim(Value):
    """A shot on its way: first a ship, then her target."""

    ship: str
    target: str | None = None


class Shot(Value):
    """Fired, and waiting for the chart's result. One taken on the players' word has no measurements."""

    ship: str
    target: str
    arc: Quarter | None = None
    range_mm: float | None = None
    rake: Enfilade | None = None


class Doings(Value):
    """What one ship has done and suffered this turn."""

    foul: Literal["free", "to_try", "held"] = "free"
    moved: bool = False
    fired: tuple[Quarter | None, ...] = ()
    ceased_fire: bool = False
    boarded: bool = False
    spared: tuple[str, ...] = ()
    """The ships alongside that she has not boarded."""
    under_fire: bool = False
    breaks: Fate | None = None
    """Her morale has failed, which takes effect with everyone else's (I2)."""


class Turn(Value):
    """All that is forgotten when the next turn begins."""

    number: int
    phase: Phase
    done: tuple[str, ...] = ()
    """The seats that have finished this phase."""
    orders: dict[str, Orders] = {}
    rolls: dict[str, Roll] = {}
    scores: dict[str, int] = {}
    ranking: tuple[tuple[str, ...], ...] = ()
    """While a tie waits for its die."""
    tie_rolls: int = 0
    last_order: tuple[str, ...] = ()
    """The last turn's initiative, which a tie keeps."""
    order_is_agreed: bool = False
    doings: dict[str, Doings] = {}
    aims: dict[str, Aim] = {}
    shots: dict[str, Shot] = {}
    """Like `aims`, by seat."""
    collisions: tuple[Pair, ...] = ()


class Terms(Value):
    options: Options
    seats: tuple[str, ...]
    ships: dict[str, Ship]
    flagships: dict[Side, str]
    admirals: dict[Side, int]
    places: dict[str, Pose]
    """For a ship that nobody has put on the mat."""
    measuring: MeasuringRules


class Battle(Value):
    terms: Terms
    turn: Turn
    ships: dict[str, Ship]
    admirals: dict[Side, int]
    dice: Source
    last_turn: int | None
    wind: Wind | None
    order: tuple[str, ...] = ()
    """The initiative: sides, or under I12 seats, the first to act first."""
    fouls: tuple[Pair, ...] = ()
    melees: tuple[Pair, ...] = ()
    """Boarder and boarded."""
    result: Result | None = None

    @property
    def rules(self) -> HouseRules:
        return self.terms.options.house_rules

    @property
    def by_player(self) -> bool:
        return self.terms.options.initiative_by_player

    @property
    def fighting(self) -> list[str]:
        return [name for name, ship in self.ships.items() if ship.fate == "fighting"]

    @property
    def seats_in_play(self) -> list[str]:
        commanding = {self.ships[name].seat for name in self.fighting}
        return [seat for seat in self.terms.seats if seat in commanding]

    @property
    def acting(self) -> list[str]:
        """I2: the seats whose step of the manoeuvre phase it is. A collision holds up only the next step."""
        waiting = [seat for seat in self.seats_in_play if seat not in self.turn.done]
        colliding = [self.ships[ship].seat for ship, _ in self.turn.collisions]
        first = min(map(self.place_of, waiting + colliding), default=0)
        return [seat for seat in waiting if self.place_of(seat) == first and self.turn.phase == "manoeuvre"]

    def place_of(self, seat: str) -> int:
        """In the order of initiative, from 0. One who did not roll for it comes last."""
        leader = seat if self.by_player else side_of(seat)
        return self.order.index(leader) if leader in self.order else len(self.order)

    def sides_for(self, seat: str | None) -> tuple[Side, ...]:
        """Those that a sender speaks for: both for the table, and none for a seat of some other game."""
        return SIDES if seat is None else (side_of(seat),) if seat in self.terms.seats else ()

    def ships_of(self, seat: str) -> list[str]:
        return [name for name in self.fighting if self.ships[name].seat == seat]

    def fleet(self, side: Side) -> list[str]:
        return [name for name in self.fighting if self.ships[name].side == side]

    def enemies_of(self, name: str) -> list[str]:
        return [other for other in self.fighting if self.ships[other].side != self.ships[name].side]

    def fouled_with(self, name: str) -> tuple[str, ...]:
        return tuple(other for pair in self.fouls if name in pair for other in pair if other != name)

    def doings(self, name: str) -> Doings:
        return self.turn.doings.get(name, _NOTHING_YET)

    def ability(self, name: str) -> int | None:
        """I5: her player's roll and her crew, never the admiral."""
        roll = self.turn.rolls.get(self.ships[name].seat)
        return roll.total + self.ships[name].crew if roll else None

    def ship(self, name: str) -> Ship:
        """By a name that a player sent."""
        if name not in self.ships:
            raise BadInput(say("table-no-such-piece", piece=name[:60]))
        return self.ships[name]

    def require_fighting(self, *names: str) -> None:
        for name in names:
            if self.ship(name).fate != "fighting":
                raise AgainstRules(say("signal-out-of-action", ship=name), "I2")

    def require_phase(self, phase: Phase) -> None:
        if self.turn.phase != phase:
            raise AgainstRules(say("signal-not-now", phase=say("signal-phase", phase=self.turn.phase)), "I2")

    def with_turn(self, **changes: Any) -> "Battle":
        return self.but(turn=self.turn.but(**changes))

    def with_ship(self, name: str, **changes: Any) -> "Battle":
        return self.but(ships={**self.ships, name: self.ships[name].but(**changes)})

    def with_doings(self, name: str, **changes: Any) -> "Battle":
        return self.with_turn(doings={**self.turn.doings, name: self.doings(name).but(**changes)})


_NOTHING_YET = Doings()

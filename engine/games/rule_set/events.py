"""What happens."""

from typing import Literal

from engine.core.events import Event, RuledEvent
from engine.core.sides import Side, named
from engine.core.throws import Source
from engine.games.rule_set.documents.figures import plain
from engine.games.rule_set.options import Mode
from engine.games.rule_set.state import Activation, State, Way
from engine.table.pose import turn_deg
from engine.text import Message, say


class Deployed(Event):
    type: Literal["deployed"] = "deployed"
    pieces: tuple[str, ...]

    def apply(self, state: State) -> State:
        for piece in self.pieces:
            state = state.with_ship(piece, where="afloat")
        return state

    def tell(self) -> Message:
        return say("rules-log-deployed", pieces=self.pieces)


class FirstNamed(Event):
    type: Literal["first-named"] = "first-named"
    side: Side

    def apply(self, state: State) -> State:
        return state.but(first=self.side)

    def tell(self) -> Message:
        return say("rules-log-first", side=named(self.side))


class WindSet(Event):
    type: Literal["wind-set"] = "wind-set"
    from_deg: float
    was_deg: float

    def apply(self, state: State) -> State:
        return state.but(wind_deg=self.from_deg)

    def tell(self) -> Message:
        return say("rules-log-wind", degrees=plain(self.from_deg), point=compass_point(self.from_deg))

    def call(self) -> Message:
        turned = turn_deg(self.was_deg, self.from_deg)
        shift = say("call-wind-shift", way="veers" if turned > 0 else "backs" if turned else "holds")
        return say("rules-call-wind", shift=shift, point=compass_point(self.from_deg))


class PhaseOpened(Event):
    type: Literal["phase-opened"] = "phase-opened"
    number: int
    name: str
    plotting: tuple[Side, ...] = ()
    is_called: bool = True

    def apply(self, state: State) -> State:
        ships = {name: ship.but(has_acted=False) for name, ship in state.ships.items()}
        phase = phase_id(self.number)
        return state.but(phase=phase, phase_number=self.number, plotting=self.plotting, ships=ships)

    def call(self) -> Message | None:
        return say("rules-call-phase", name=self.name) if self.is_called else None


class Plotted(Event):
    type: Literal["plotted"] = "plotted"
    piece: str
    template: str

    def apply(self, state: State) -> State:
        return state.with_ship(self.piece, plot=self.template)

    def masked(self) -> Event:
        return self.but(template="")

    def tell(self) -> Message:
        return say("rules-log-plotted", piece=self.piece)


class PlotsSealed(Event):
    type: Literal["plots-sealed"] = "plots-sealed"
    side: Side

    def apply(self, state: State) -> State:
        return state.but(plotting=tuple(side for side in state.plotting if side != self.side))

    def tell(self) -> Message:
        return say("rules-log-sealed", side=named(self.side))


class PlotsWithdrawn(Event):
    type: Literal["plots-withdrawn"] = "plots-withdrawn"
    side: Side

    def apply(self, state: State) -> State:
        for piece in state.afloat(self.side):
            state = state.with_ship(piece, plot=None)
        return state.but(plotting=tuple(dict.fromkeys((*state.plotting, self.side))))

    def tell(self) -> Message:
        return say("rules-log-withdrawn", side=named(self.side))


class ActivationSet(Event):
    type: Literal["activation-set"] = "activation-set"
    activation: Activation | None

    def apply(self, state: State) -> State:
        if self.activation is None and state.activation:
            state = state.with_ship(state.activation.piece, has_acted=True)
        return state.but(activation=self.activation)


class Moved(RuledEvent):
    type: Literal["moved"] = "moved"
    piece: str
    way: Way
    speed: float | None
    """None for a move that is to go on."""
    text: Message

    def apply(self, state: State) -> State:
        state = state.with_ship(self.piece, way=self.way)
        if self.speed is not None:
            return state.with_ship(self.piece, speed=self.speed, plot=None)
        return state.but(activation=state.activation and state.activation.but(so_far=self.way))

    def tell(self) -> Message:
        return self.text


class Fired(RuledEvent):
    type: Literal["fired"] = "fired"
    piece: str
    target: str
    weapon: str
    said: Message

    def apply(self, state: State) -> State:
        active, ship = state.activation, state.ships[self.piece]
        targets = tuple(dict.fromkeys((*ship.targets, self.target)))
        state = state.with_ship(self.piece, targets=targets, shots=ship.shots + 1)
        return state.but(activation=active and active.but(fired=(*active.fired, self.weapon)))

    def tell(self) -> Message:
        shot = self.ruling.verdict if self.ruling else self.said
        return say("rules-log-fired", piece=self.piece, target=self.target, weapon=self.weapon, shot=shot)

    def call(self) -> Message:
        return self.said


class ValueSet(Event):
    type: Literal["value-set"] = "value-set"
    piece: str
    name: str
    value: float
    was: float
    by_hand: bool = False

    def apply(self, state: State) -> State:
        return state.with_ship(self.piece, values={**state.ships[self.piece].values, self.name: self.value})

    def tell(self) -> Message:
        value, was = plain(self.value), plain(self.was)
        return say("rules-log-value", piece=self.piece, name=self.name, value=value, was=was)


class DamageHeld(Event):
    type: Literal["damage-held"] = "damage-held"
    piece: str
    pending: dict[str, int]
    points: int = 0

    def apply(self, state: State) -> State:
        return state.with_ship(self.piece, pending=self.pending)

    def tell(self) -> Message | None:
        return (
            say("rules-log-held", piece=self.piece, points=self.points, total=sum(self.pending.values()))
            if self.points
            else None
        )


class SpeedSet(Event):
    type: Literal["speed-set"] = "speed-set"
    piece: str
    speed: float

    def apply(self, state: State) -> State:
        return state.with_ship(self.piece, speed=self.speed)

    def tell(self) -> Message:
        return say("rules-log-speed", piece=self.piece, speed=plain(self.speed))


class MarkSet(Event):
    type: Literal["mark-set"] = "mark-set"
    piece: str
    name: str
    on: bool

    def apply(self, state: State) -> State:
        others = tuple(mark for mark in state.ships[self.piece].marks if mark != self.name)
        return state.with_ship(self.piece, marks=(*others, self.name) if self.on else others)

    def tell(self) -> Message:
        return say("rules-log-mark" if self.on else "rules-log-unmark", piece=self.piece, name=self.name)


class Lost(Event):
    type: Literal["lost"] = "lost"
    piece: str
    how: Literal["sunk", "edge", "removed"]

    def apply(self, state: State) -> State:
        return state.with_ship(self.piece, where="lost", pending={})

    def tell(self) -> Message:
        return say("rules-log-lost", piece=self.piece, how=self.how)


class ModeSet(Event):
    type: Literal["mode-set"] = "mode-set"
    mode: Mode
    dice: Source

    def apply(self, state: State) -> State:
        return state.but(mode=self.mode, dice=self.dice)

    def tell(self) -> Message:
        return say("rules-log-mode", how="light" if self.mode == "light" else self.dice)


def compass_point(degrees: float) -> Message:
    """The nearest of sixteen, such as west-south-west."""
    point = round(degrees / 22.5) % 16
    if point % 2 == 0:
        return say("call-compass", point=point // 2)
    cardinal, between = round(point / 4) * 2 % 8, point // 4 * 2 + 1
    return say(
        "rules-half-point",
        first=say("call-compass", point=cardinal),
        second=say("call-compass", point=between),
    )


def phase_id(number: int) -> str:
    return f"phase-{number + 1}"

"""What happens to the battle as a whole. Each event tells itself and applies itself, and checks no rule."""

from typing import Literal

from engine.core.events import Event, RuledEvent
from engine.core.sides import Side
from engine.core.throws import Source
from engine.core.view import Result
from engine.display.signals import Count, Signal, Wind
from engine.games.signal_close_action.seats import label_of, side_of, towards
from engine.games.signal_close_action.state import Battle, Doings, Orders, Phase, Roll, Turn
from engine.games.signal_close_action.words import orders_text, signed, wind_text
from engine.text import Message, say


class Deployed(Event):
    type: Literal["deployed"] = "deployed"

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(done=battle.terms.seats)

    def tell(self) -> Message:
        return say("signal-log-deployed")


class TurnBegan(Event):
    type: Literal["turn-began"] = "turn-began"
    number: int

    def apply(self, battle: Battle) -> Battle:
        doings = {name: Doings(foul="to_try") for pair in battle.fouls for name in pair}
        melees = tuple(pair for pair in battle.melees if battle.doings(pair[0]).boarded)
        turn = Turn(number=self.number, phase="orders", doings=doings, last_order=battle.order)
        return battle.but(turn=turn, melees=melees)

    def sets_turn(self) -> int:
        return self.number

    def tell(self) -> Message:
        return say("signal-log-turn", turn=self.number)


class PhaseBegan(Event):
    type: Literal["phase-began"] = "phase-began"
    phase: Phase

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(phase=self.phase, done=())


class OrdersGiven(Event):
    type: Literal["orders-given"] = "orders-given"
    ships: tuple[str, ...]
    orders: Orders
    secret: bool
    late: bool = False
    """Given once everyone's orders were known."""

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(orders=battle.turn.orders | dict.fromkeys(self.ships, self.orders))

    def masked(self) -> Event | None:
        return self.but(orders=Orders()) if self.secret else None

    def tell(self) -> Message:
        if self.secret:
            return say("signal-log-secret-orders", ships=self.ships)
        if self.late:
            return say("signal-log-late-orders", ships=self.ships, orders=orders_text(self.orders))
        return say("signal-ship-orders", ships=self.ships, orders=orders_text(self.orders))


class SeatDone(Event):
    seat: str

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(done=(*battle.turn.done, self.seat))


class OrdersSealed(SeatDone):
    type: Literal["orders-sealed"] = "orders-sealed"

    def tell(self) -> Message:
        return say("signal-log-sealed", seat=label_of(self.seat))


class OrdersWithdrawn(Event):
    type: Literal["orders-withdrawn"] = "orders-withdrawn"
    seat: str

    def apply(self, battle: Battle) -> Battle:
        turn = battle.turn
        kept = {ship: orders for ship, orders in turn.orders.items() if battle.ships[ship].seat != self.seat}
        return battle.with_turn(orders=kept, done=tuple(seat for seat in turn.done if seat != self.seat))

    def tell(self) -> Message:
        return say("signal-log-withdrawn", seat=label_of(self.seat))


class ManoeuvreEnded(SeatDone):
    type: Literal["manoeuvre-ended"] = "manoeuvre-ended"

    def tell(self) -> Message:
        return say("signal-log-manoeuvred", seat=label_of(self.seat))


class RollSet(Event):
    seat: str
    roll: Roll

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(rolls={**battle.turn.rolls, self.seat: self.roll})


class AbilityRolled(RollSet):
    type: Literal["ability-rolled"] = "ability-rolled"

    def tell(self) -> Message:
        seat, (white, *others) = label_of(self.seat), self.roll.faces or (0,)
        if not others:
            return say("signal-log-total", seat=seat, total=self.roll.total)
        return say("signal-log-faces", seat=seat, total=self.roll.total, white=white, others=tuple(others))


class RollCorrected(RollSet):
    type: Literal["roll-corrected"] = "roll-corrected"

    def tell(self) -> Message:
        white = self.roll.faces[0] if self.roll.faces else 0
        return say("signal-log-roll-corrected", seat=label_of(self.seat), total=self.roll.total, white=white)


class InitiativeReopened(Event):
    """After a correction, it is to be scored afresh."""

    type: Literal["initiative-reopened"] = "initiative-reopened"

    def apply(self, battle: Battle) -> Battle:
        battle = battle.but(order=battle.turn.last_order)
        return battle.with_turn(phase="ability", scores={}, ranking=(), tie_rolls=0)

    def tell(self) -> Message:
        return say("signal-log-rescored")


class InitiativeKept(Event):
    """A correction changes the scores too late to change the order."""

    type: Literal["initiative-kept"] = "initiative-kept"
    scores: dict[str, int]
    holder: str
    because: Literal["moved", "agreed"]

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(scores=self.scores)

    def tell(self) -> Message:
        scores = tuple(say("signal-score-of", seat=label_of(s), score=n) for s, n in self.scores.items())
        return say(
            "signal-log-initiative-kept", scores=scores, seat=label_of(self.holder), because=self.because
        )


class InitiativeScored(Event):
    type: Literal["initiative-scored"] = "initiative-scored"
    scores: dict[str, int]
    ranking: tuple[tuple[str, ...], ...]

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(scores=self.scores, ranking=self.ranking)


class TieRolled(Event):
    type: Literal["tie-rolled"] = "tie-rolled"
    tied: tuple[str, ...]
    faces: tuple[int, ...]
    ranking: tuple[tuple[str, ...], ...]

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(ranking=self.ranking, tie_rolls=battle.turn.tie_rolls + 1)

    def tell(self) -> Message:
        return say("signal-log-tie", tied=tuple(map(label_of, self.tied)), faces=self.faces)


class InitiativeTaken(RuledEvent):
    """With no ruling, it is the players' word."""

    type: Literal["initiative-taken"] = "initiative-taken"
    order: tuple[str, ...]

    def apply(self, battle: Battle) -> Battle:
        return battle.but(order=self.order).with_turn(ranking=(), order_is_agreed=self.ruling is None)

    def tell(self) -> Message:
        if self.ruling is None:
            return say("signal-log-initiative-given", seat=label_of(self.order[0]))
        return say("signal-log-initiative", seat=label_of(self.order[0]))

    def shows(self) -> Signal:
        return towards(self.order[0])


class WindSet(Event):
    type: Literal["wind-set"] = "wind-set"
    wind: Wind

    def apply(self, battle: Battle) -> Battle:
        return battle.but(wind=self.wind)

    def tell(self) -> Message:
        return wind_text(self.wind)

    def shows(self) -> Signal:
        return self.wind


class AdmiralRated(Event):
    type: Literal["admiral-rated"] = "admiral-rated"
    side: Side
    rating: int

    def apply(self, battle: Battle) -> Battle:
        return battle.but(admirals={**battle.admirals, self.side: self.rating})

    def tell(self) -> Message:
        return say("signal-log-admiral", side=label_of(self.side), rating=signed(self.rating))


class DiceChosen(Event):
    type: Literal["dice-chosen"] = "dice-chosen"
    dice: Source

    def apply(self, battle: Battle) -> Battle:
        return battle.but(dice=self.dice)

    def tell(self) -> Message:
        return say("signal-log-dice", dice=self.dice)


class LastTurnAgreed(Event):
    type: Literal["last-turn-agreed"] = "last-turn-agreed"
    turn: int | None

    def apply(self, battle: Battle) -> Battle:
        return battle.but(last_turn=self.turn)

    def tell(self) -> Message:
        return say("signal-log-last-turn", turn=self.turn) if self.turn else say("signal-log-no-last-turn")

    def shows(self) -> Signal:
        return Count(number=self.turn or 0)


class Ended(Event):
    type: Literal["ended"] = "ended"
    winner: Side | None
    because: Literal["no-ships", "conceded", "last-turn"]

    def apply(self, battle: Battle) -> Battle:
        winners = tuple(seat for seat in battle.terms.seats if side_of(seat) == self.winner)
        return battle.but(result=Result(winners=winners, text=self.tell()))

    def result_text(self) -> Message:
        return self.tell()

    def tell(self) -> Message:
        if self.winner is None:
            return say("signal-draw", because=self.because)
        return say("signal-victory", side=label_of(self.winner), because=self.because)

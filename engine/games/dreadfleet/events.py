"""What happens to the game as a whole, and how each fact changes the state. No rule is checked here."""

from typing import Literal

from engine.core.events import Event
from engine.core.flow import events as flow
from engine.core.sides import Side, named
from engine.core.throws import Source
from engine.games.dreadfleet.documents.effects import DamageKind
from engine.games.dreadfleet.options import Mode
from engine.games.dreadfleet.state import Activation, DeckName, PhaseId, State
from engine.text import Message, say


class TurnRenumbered(Event):
    type: Literal["turn-renumbered"] = "turn-renumbered"
    turn: int

    def apply(self, state: State) -> State:
        return state.but(turn=self.turn)

    def sets_turn(self) -> int:
        return self.turn

    def tell(self) -> Message:
        return say("dread-log-renumbered", turn=self.turn)


class PhaseBegan(flow.PhaseBegan):
    phase: PhaseId

    def tell(self) -> Message:
        return say("dread-log-phase", phase=self.phase)


class FirstNamed(Event):
    type: Literal["first-named"] = "first-named"
    side: Side

    def apply(self, state: State) -> State:
        return state.but(first=self.side, first_is_known=True)

    def tell(self) -> Message:
        return say("dread-log-first", side=named(self.side))


class WindMoved(Event):
    type: Literal["wind-moved"] = "wind-moved"
    mark: int
    by_gauge: bool = False
    was: int | None = None

    def apply(self, state: State) -> State:
        behind = set() if self.by_gauge else {*state.marks_left_behind, state.mark or self.mark} - {self.mark}
        return state.but(mark=self.mark, marks_left_behind=tuple(sorted(behind)))

    def tell(self) -> Message:
        return say("dread-log-gauge" if self.by_gauge else "dread-log-wind", mark=self.mark)


class GaugeCaughtUp(Event):
    type: Literal["gauge-caught-up"] = "gauge-caught-up"

    def apply(self, state: State) -> State:
        return state.but(marks_left_behind=())


class StrengthSet(Event):
    type: Literal["strength-set"] = "strength-set"
    strength: int

    def apply(self, state: State) -> State:
        return state.but(strength=self.strength)

    def tell(self) -> Message:
        return say("dread-log-strength", strength=self.strength)


class Reshuffled(Event):
    type: Literal["reshuffled"] = "reshuffled"
    deck: DeckName

    def apply(self, state: State) -> State:
        return state.with_deck(self.deck, state.decks[self.deck].reshuffled())

    def tell(self) -> Message:
        return say("dread-log-reshuffled", deck=self.deck)


class Drawn(Event):
    """A card leaves the pile, for the discards unless a status keeps it."""

    type: Literal["drawn"] = "drawn"
    deck: DeckName
    card: int
    kept: bool = False

    def apply(self, state: State) -> State:
        deck = state.decks[self.deck].without(self.card)
        return state.with_deck(self.deck, deck if self.kept else deck.discarding(self.card))


class CardSorted(Event):
    """Players have said what kind a Damage card is, which holds for the rest of the game."""

    type: Literal["card-sorted"] = "card-sorted"
    card: int
    kind: DamageKind

    def apply(self, state: State) -> State:
        cards = list(state.terms.damage)
        cards[self.card] = cards[self.card].but(kind=self.kind)
        return state.but(terms=state.terms.but(damage=tuple(cards)))


class ActivationSet(Event):
    """An activation begins, learns something, or ends."""

    type: Literal["activation-set"] = "activation-set"
    activation: Activation | None

    def apply(self, state: State) -> State:
        if self.activation:
            state = state.with_vessel(self.activation.piece, has_acted=True)
            if state.activation is None or self.activation.has_boarded > state.activation.has_boarded:
                state = state.but(last_target=None)
        return state.but(activation=self.activation)


class DamageCounted(Event):
    type: Literal["damage-counted"] = "damage-counted"
    side: Side
    total: int

    def apply(self, state: State) -> State:
        return state.but(damage_dealt={**state.damage_dealt, self.side: self.total})


class ModeSet(Event):
    type: Literal["mode-set"] = "mode-set"
    mode: Mode
    dice: Source
    cards: Source
    hands_off: bool = False

    def apply(self, state: State) -> State:
        return state.but(mode=self.mode, dice=self.dice, cards=self.cards, hands_off=self.hands_off)

    def tell(self) -> Message:
        return mode_text(self)

    def call(self) -> Message:
        if self.mode == "full":  # It may be only the dice or the cards that have changed.
            return mode_text(self)
        return say("dread-call-mode", mode="hands-off" if self.hands_off else "light")


class LastTurnSet(Event):
    type: Literal["last-turn-set"] = "last-turn-set"
    turn: int | None

    def apply(self, state: State) -> State:
        return state.but(last_turn=self.turn)

    def tell(self) -> Message:
        return say("dread-log-last-turn", turn=self.turn or 0)


def mode_text(way: ModeSet | State) -> Message:
    if way.mode == "light" and way.hands_off:
        return say("dread-hands-off")
    return say("dread-mode", mode=way.mode if way.mode == "light" else f"{way.dice}-{way.cards}")

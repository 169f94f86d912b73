"""What happens to the game as a whole, and how each fact changes the state. No rule is checked here."""

from typing import Literal

from engine.core.events import Event
from engine.core.ruling import Ruling
from engine.core.sides import Side
from engine.core.view import Result
from engine.display.signals import Count, Signal
from engine.games.dreadfleet.options import Mode, Source, side_name
from engine.games.dreadfleet.state import Activation, DeckName, PhaseId, State
from engine.games.dreadfleet.steps.step import AnyStep
from engine.text import Message, say


class Fact(Event):
    def apply(self, state: State) -> State:
        return state


class Planned(Fact):
    """So many steps leave the head of the agenda, and these take their place."""

    type: Literal["planned"] = "planned"
    done: int = 1
    steps: tuple[AnyStep, ...] = ()

    def apply(self, state: State) -> State:
        return state.but(agenda=(*self.steps, *state.agenda[self.done :]), steps_taken=state.steps_taken + 1)


class Narrated(Fact):
    """It belongs in the story, and changes nothing by itself."""

    type: Literal["narrated"] = "narrated"
    text: Message
    ruling: Ruling | None = None

    def tell(self) -> Message:
        return self.text

    def ruled(self) -> Ruling | None:
        return self.ruling


class Rolled(Fact):
    type: Literal["rolled"] = "rolled"
    key: str
    purpose: Message
    faces: tuple[int, ...]
    """None are known when players gave only a count."""
    needs: int | None = None
    successes: int = 0

    def apply(self, state: State) -> State:
        return state.but(rolls={**state.rolls, self.key: state.rolls.get(self.key, 0) + 1})

    def tell(self) -> Message:
        purpose, faces, count = self.purpose, " ".join(map(str, self.faces)), self.successes
        if self.needs is None:
            return say("dread-log-faces", purpose=purpose, faces=faces)
        if not faces:
            return say("dread-log-count", purpose=purpose, needs=self.needs, count=count)
        return say("dread-log-roll", purpose=purpose, faces=faces, needs=self.needs, count=count)

    def shows(self) -> Signal | None:
        return None if self.needs is None else Count(number=self.successes, of=len(self.faces) or None)


class TurnBegan(Fact):
    type: Literal["turn-began"] = "turn-began"
    turn: int

    def apply(self, state: State) -> State:
        rested = {name: condition.but(has_acted=False) for name, condition in state.vessels.items()}
        state = state.but(turn=self.turn, turns_begun=state.turns_begun + 1)
        return state.but(phase="initiative", vessels=rested, rolls={})

    def tell(self) -> Message:
        return say("dread-log-turn", turn=self.turn)


class TurnRenumbered(Fact):
    type: Literal["turn-renumbered"] = "turn-renumbered"
    turn: int

    def apply(self, state: State) -> State:
        return state.but(turn=self.turn)

    def tell(self) -> Message:
        return say("dread-log-renumbered", turn=self.turn)


class PhaseBegan(Fact):
    type: Literal["phase-began"] = "phase-began"
    phase: PhaseId

    def apply(self, state: State) -> State:
        return state.but(phase=self.phase)

    def tell(self) -> Message:
        return say("dread-log-phase", phase=self.phase)


class FirstNamed(Fact):
    type: Literal["first-named"] = "first-named"
    side: Side

    def apply(self, state: State) -> State:
        return state.but(first=self.side)

    def tell(self) -> Message:
        return say("dread-log-first", side=side_name(self.side))


class WindMoved(Fact):
    type: Literal["wind-moved"] = "wind-moved"
    mark: int
    by_gauge: bool = False

    def apply(self, state: State) -> State:
        behind = set() if self.by_gauge else {*state.marks_left_behind, state.mark or self.mark} - {self.mark}
        return state.but(mark=self.mark, marks_left_behind=tuple(sorted(behind)))

    def tell(self) -> Message:
        return say("dread-log-gauge" if self.by_gauge else "dread-log-wind", mark=self.mark)


class GaugeCaughtUp(Fact):
    type: Literal["gauge-caught-up"] = "gauge-caught-up"

    def apply(self, state: State) -> State:
        return state.but(marks_left_behind=())


class StrengthSet(Fact):
    type: Literal["strength-set"] = "strength-set"
    strength: int

    def apply(self, state: State) -> State:
        return state.but(strength=self.strength)

    def tell(self) -> Message:
        return say("dread-log-strength", strength=self.strength)


class Reshuffled(Fact):
    type: Literal["reshuffled"] = "reshuffled"
    deck: DeckName

    def apply(self, state: State) -> State:
        deck = state.decks[self.deck]
        return state.with_deck(self.deck, pile=tuple(sorted(deck.pile + deck.discards)), discards=())

    def tell(self) -> Message:
        return say("dread-log-reshuffled", deck=self.deck)


class Drawn(Fact):
    """A card leaves the pile, for the discards unless a status keeps it."""

    type: Literal["drawn"] = "drawn"
    deck: DeckName
    card: int
    kept: bool = False

    def apply(self, state: State) -> State:
        deck = state.decks[self.deck]
        at = deck.pile.index(self.card)
        discards = deck.discards if self.kept else (*deck.discards, self.card)
        pile = deck.pile[:at] + deck.pile[at + 1 :]
        return state.with_deck(self.deck, pile=pile, discards=discards, drawn=deck.drawn + 1)


class ActivationSet(Fact):
    """An activation begins, learns something, or ends."""

    type: Literal["activation-set"] = "activation-set"
    activation: Activation | None

    def apply(self, state: State) -> State:
        if self.activation:
            state = state.with_vessel(self.activation.piece, has_acted=True)
        return state.but(activation=self.activation)


class DamageCounted(Fact):
    type: Literal["damage-counted"] = "damage-counted"
    side: Side
    total: int

    def apply(self, state: State) -> State:
        return state.but(damage_dealt={**state.damage_dealt, self.side: self.total})


class ModeSet(Fact):
    type: Literal["mode-set"] = "mode-set"
    mode: Mode
    dice: Source
    cards: Source

    def apply(self, state: State) -> State:
        return state.but(mode=self.mode, dice=self.dice, cards=self.cards)

    def tell(self) -> Message:
        return mode_text(self.mode, self.dice, self.cards)


class LastTurnSet(Fact):
    type: Literal["last-turn-set"] = "last-turn-set"
    turn: int | None

    def apply(self, state: State) -> State:
        return state.but(last_turn=self.turn)

    def tell(self) -> Message:
        return say("dread-log-last-turn", turn=self.turn or 0)


class Ended(Fact):
    type: Literal["ended"] = "ended"
    result: Result

    def apply(self, state: State) -> State:
        return state.but(result=self.result, phase="finished", agenda=(), activation=None)

    def tell(self) -> Message:
        return self.result.text


def mode_text(mode: Mode, dice: Source, cards: Source) -> Message:
    return say("dread-mode", mode=mode if mode == "light" else f"{dice}-{cards}")


GAME_EVENTS = (
    *(Planned, Narrated, Rolled, TurnBegan, PhaseBegan, FirstNamed, WindMoved, GaugeCaughtUp, StrengthSet),
    *(TurnRenumbered, Reshuffled, Drawn, ActivationSet, DamageCounted, ModeSet, LastTurnSet, Ended),
)

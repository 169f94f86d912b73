"""A deck of cards, for any game that keeps one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pydantic import JsonValue

from engine.base.value import Value
from engine.core.deck_files import PrintedCard
from engine.core.prompts import Option
from engine.text import Message


class DeckInPlay(NamedTuple):
    title: Message
    """What one of its cards is called, such as "a Fate card"."""
    cards: Sequence[PrintedCard]


class Deck(Value):
    """Cards by their place in the deck's file. The pile has no order: each draw is blind."""

    pile: tuple[int, ...]
    discards: tuple[int, ...] = ()
    drawn: int = 0

    @property
    def to_come(self) -> tuple[int, ...]:
        return self.pile or self.discards

    def reshuffled(self) -> "Deck":
        return self.but(pile=tuple(sorted(self.pile + self.discards)), discards=())

    def without(self, card: int) -> "Deck":
        at = self.pile.index(card)
        return self.but(pile=self.pile[:at] + self.pile[at + 1 :], drawn=self.drawn + 1)

    def discarding(self, *cards: int) -> "Deck":
        return self.but(discards=self.discards + cards)


def likeliest_first(
    cards: Iterable[tuple[JsonValue, Message]], left: Sequence[JsonValue]
) -> tuple[Option, ...]:
    """By how many copies of each are left to draw."""
    ranked = sorted(cards, key=lambda card: -left.count(card[0]))
    return tuple(Option(value=value, label=label) for value, label in ranked)

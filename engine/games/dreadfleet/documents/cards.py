"""Fate and Damage decks, and Order cards."""

from collections.abc import Sequence
from typing import Literal, Self, TypeVar

from pydantic import Field, field_validator, model_validator

from engine.core.deck_files import MOST_CARDS, DeckFile, PrintedCard
from engine.files.fields import Document, FileValue, Problem, Text, Whole, invariant
from engine.games.dreadfleet.documents.effects import (
    MOST_EFFECTS,
    AnyPieceEffect,
    DamageKind,
    Effect,
    Shift,
    Strength,
    check_whom,
)
from engine.refusals import limits
from engine.text import Message, say

_Card = TypeVar("_Card", "FateCard", "DamageCard")
_WithEffects = TypeVar("_WithEffects", "FateCard", "DamageCard", "Order")


def _not_too_many(cards: tuple[_Card, ...]) -> tuple[_Card, ...]:
    if (count := sum(card.copies for card in cards)) > limits.CARDS:
        raise Problem(say("dread-too-many-cards", count=count, most=limits.CARDS))
    return cards


@invariant
def _effects_can_fall(card: _WithEffects) -> _WithEffects:
    check_whom(card.effects)
    return card


class FateCard(PrintedCard):
    marks: Shift = 0
    roll_wind: bool = False
    """The card shows "?"."""
    strength: Strength | None = None
    """With none, players read the wind off the card."""
    br: bool = False
    effects: tuple[Effect, ...] = Field(default=(), alias="effect", max_length=MOST_EFFECTS)

    @model_validator(mode="after")
    def _tells_the_wind(self) -> Self:
        self.require_unless_pictured("strength")
        return self

    _aimed = model_validator(mode="after")(_effects_can_fall)

    def numbered(self, number: int) -> Message:
        return say("dread-numbered-fate", number=number)


class FateDeck(DeckFile):
    cards: tuple[FateCard, ...] = Field(alias="card", min_length=1, max_length=MOST_CARDS)

    _counted = field_validator("cards")(_not_too_many)


class DamageCard(PrintedCard):
    """Its effects fall on the piece that draws it."""

    kind: DamageKind | None = None
    """With none, players are asked when it first turns up."""
    effects: tuple[AnyPieceEffect, ...] = Field(default=(), alias="effect", max_length=MOST_EFFECTS)

    @model_validator(mode="after")
    def _has_a_kind(self) -> Self:
        self.require_unless_pictured("kind")
        return self

    _aimed = model_validator(mode="after")(_effects_can_fall)

    def numbered(self, number: int) -> Message:
        return say("dread-numbered-damage", number=number)


class DamageDeck(DeckFile):
    cards: tuple[DamageCard, ...] = Field(alias="card", min_length=1, max_length=MOST_CARDS)

    _counted = field_validator("cards")(_not_too_many)


class Order(FileValue):
    title: Text
    kind: Literal["full_speed", "repair", "launch", "extra_turn", "extra_shot", "other"] = "other"
    amount: Whole = Field(default=1, ge=1, le=3)
    """So many dice of paces, cards discarded, escorts, free turns or broadsides (O2)."""
    effects: tuple[Effect, ...] = Field(default=(), alias="effect", max_length=MOST_EFFECTS)

    _aimed = model_validator(mode="after")(_effects_can_fall)


class Orders(Document):
    orders: tuple[Order, ...] = Field(alias="order", max_length=20)


def every_copy(cards: Sequence[FateCard | DamageCard]) -> tuple[int, ...]:
    """A whole deck, each card given by its place in the file."""
    return tuple(index for index, card in enumerate(cards) for _ in range(card.copies))

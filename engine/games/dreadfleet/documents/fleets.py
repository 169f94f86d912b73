"""Ships, escorts and monsters: the figures on their cards, and their models."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.core.initiative import BEST_ADMIRAL, WORST_ADMIRAL
from engine.files.fields import (
    DiceValue,
    Document,
    FileValue,
    Name,
    Number,
    PieceName,
    PieceReference,
    Problem,
    Text,
    Unit,
    Whole,
)
from engine.files.spelling import same_word
from engine.games.dreadfleet.documents.abilities import Ability, Weapon
from engine.games.dreadfleet.documents.cards import Order
from engine.games.dreadfleet.documents.effects import Effect
from engine.refusals import limits
from engine.table import ArcsFrom, Footprint, Marker, Piece
from engine.text import say

MOST = 40
"""Of any value on a card."""
WholePaces = Annotated[Whole, Field(ge=0, le=MOST), Unit("paces")]


class Captain(FileValue):
    name: Name | None = None
    command: DiceValue = 4
    duel: Whole = Field(default=2, ge=0, le=MOST)
    note: Text | None = None
    abilities: tuple[Ability, ...] = Field(default=(), alias="ability", max_length=6)


class Model(FileValue):
    """The miniature. A piece of the same name in the table file may lend its own."""

    base: Footprint = Footprint(shape="ellipse", length_mm=100, width_mm=50)
    hull: Footprint | None = None
    markers: tuple[Marker, ...] = Field(default=(), max_length=limits.MARKERS_PER_PIECE)
    end_arc_deg: Number = Field(default=90.0, gt=0, lt=180)
    arcs_from: ArcsFrom | None = None


class Vessel(FileValue):
    name: PieceName
    kind: Literal["ship", "escort", "monster"] = "ship"
    sails: bool = True
    """Only a ship can be a sailing ship."""
    flies: bool = False
    speed: WholePaces = 10
    hull: Whole = Field(default=4, ge=1, le=MOST)
    crew: Whole = Field(default=4, ge=1, le=MOST)
    broadside: Whole = Field(default=4, ge=0, le=MOST)
    handling: WholePaces | None = None
    armour: DiceValue = 5
    captain: Captain = Captain()
    """An escort has none, and its entry is ignored."""
    mother: PieceReference | None = None
    """An escort's ship. With none, it starts on the mat."""
    starts_launched: bool = False
    orders: tuple[Order, ...] = Field(default=(), alias="order", max_length=10)
    note: Text | None = None
    abilities: tuple[Ability, ...] = Field(default=(), alias="ability", max_length=6)
    weapons: tuple[Weapon, ...] = Field(default=(), alias="weapon", max_length=4)
    model: Model = Model()

    @property
    def effects(self) -> Iterator[Effect]:
        for part in (self.orders, self.abilities, self.captain.abilities, self.weapons):
            yield from (effect for one in part for effect in one.effects)

    @property
    def is_sailing_ship(self) -> bool:
        return self.kind == "ship" and self.sails

    @property
    def starts_aboard(self) -> bool:
        return self.mother is not None and not self.starts_launched

    def as_piece(self, side: str | None) -> Piece:
        return Piece(name=self.name, side=side, kind=self.kind, flies=self.flies, **dict(self.model))


class Fleet(Document):
    title: Text
    flagship: PieceReference | None = None
    """The first ship, unless one is named."""
    admiral: Whole = Field(default=0, ge=WORST_ADMIRAL, le=BEST_ADMIRAL)
    vessels: tuple[Vessel, ...] = Field(alias="vessel", min_length=1, max_length=30)

    @property
    def ships(self) -> tuple[str, ...]:
        return tuple(vessel.name for vessel in self.vessels if vessel.kind == "ship")

    def ship(self, name: str | None) -> str | None:
        """The ship that a name means, however it is spelt."""
        return same_word(name, self.ships) if name else None

    @model_validator(mode="after")
    def _names_its_own_ships(self) -> Self:
        if not self.ships:
            raise Problem(say("dread-no-ship"), "vessels")
        if self.flagship and not self.ship(self.flagship):
            raise Problem(say("dread-not-a-ship", name=self.flagship, ships=self.ships), "flagship")
        names = [vessel.name.casefold() for vessel in self.vessels]
        for index, vessel in enumerate(self.vessels):
            if names[index] in names[:index]:
                raise Problem(say("dread-name-twice", name=vessel.name), "vessels", index, "name")
            if vessel.mother and vessel.kind != "escort":
                raise Problem(say("dread-not-an-escort", name=vessel.name), "vessels", index, "mother")
            if vessel.mother and not self.ship(vessel.mother):
                cause = say("dread-not-a-ship", name=vessel.mother, ships=self.ships)
                raise Problem(cause, "vessels", index, "mother")
        return self


class Monster(Vessel, Document):
    """One that belongs to neither side (T6)."""

    kind: Literal["monster"] = "monster"

    def as_vessel(self) -> Vessel:
        return Vessel(**{field: getattr(self, field) for field in Vessel.model_fields})

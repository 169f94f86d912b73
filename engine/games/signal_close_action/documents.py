"""A fleet file."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from engine.core.initiative import BEST_ADMIRAL, WORST_ADMIRAL
from engine.files.fields import Document, FileValue, Number, PieceName, PieceReference, Problem, Text, Whole
from engine.table import Footprint, Marker, Piece
from engine.text import say

MOST_PLAYERS = 6
"""To a side."""
MOST_SHIPS = 40
MOST_CREW = 9
"""The largest modifier, either way."""

Admiral = Annotated[Whole, Field(ge=WORST_ADMIRAL, le=BEST_ADMIRAL)]
Crew = Annotated[Whole, Field(ge=-MOST_CREW, le=MOST_CREW)]


class Vessel(FileValue):
    name: PieceName
    rate: Text | None = None
    crew: Crew = 0
    """What the players' book adds to the ability roll for a crew of this quality (I5)."""
    player: Whole | None = Field(default=None, ge=1, le=MOST_PLAYERS)
    """Which of the side's players commands her. Ships with none are shared out."""
    base: Footprint = Footprint(shape="rectangle", length_mm=75, width_mm=30)
    hull: Footprint | None = None
    markers: tuple[Marker, ...] = Field(default=(), max_length=4)
    end_arc_deg: Number = Field(default=90.0, gt=0, lt=180)

    def as_piece(self, side: str) -> Piece:
        model = {"base": self.base, "hull": self.hull, "end_arc_deg": self.end_arc_deg}
        return Piece.model_validate({"name": self.name, "side": side, "markers": self.markers, **model})


class Fleet(Document):
    flagship: PieceReference | None = None
    """I1; the first ship by default."""
    admiral: Admiral = 0
    ships: tuple[Vessel, ...] = Field(alias="ship", min_length=1, max_length=MOST_SHIPS)

    def ship(self, name: str) -> Vessel | None:
        return next((ship for ship in self.ships if ship.name.casefold() == name.casefold()), None)

    @model_validator(mode="after")
    def _names_its_ships(self) -> Self:
        for index, ship in enumerate(self.ships):
            if self.ship(ship.name) is not ship:
                raise Problem(say("signal-ship-twice", ship=ship.name), "ships", index, "name")
        if self.flagship and not self.ship(self.flagship):
            raise Problem(say("signal-no-such-flagship", ship=self.flagship), "flagship")
        return self

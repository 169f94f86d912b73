"""What a ship has, the classes of ship, and the fleets."""

from typing import Annotated

from pydantic import Field

from engine.files.fields import FileValue, Millimetres, Name, PieceName, Text
from engine.games.rule_set.documents.figures import LARGEST
from engine.games.rule_set.documents.hints import ClassName, ShipCondition, ValueName, WeaponName
from engine.table import Footprint, Marker, Piece
from engine.table.contents import MarkerId

Quantity = Annotated[float, Field(ge=-LARGEST, le=LARGEST)]

_MARKER_MM, _MARKER_GAP_MM = 16.0, 4.0


class ShipValue(FileValue):
    name: Name
    start: Quantity = 0
    """For every class that gives none."""
    track: bool = False
    """It is crossed off in whole points, and stays between none and what the ship began with."""
    unit: Name | None = None


class Threshold(FileValue):
    """A state that is called when a ship enters it, and that other conditions can name."""

    name: Name
    when: ShipCondition
    removes: bool = False
    reminder: Text | None = None


class ShipClass(FileValue):
    name: Name
    base: Footprint = Footprint(shape="rectangle", length_mm=80, width_mm=30)
    hull: Footprint | None = None
    bridge_mm: Millimetres = 0.0
    """Forward of the base's centre."""
    values: dict[ValueName, Quantity] = Field(default={}, max_length=30)
    traits: tuple[Name, ...] = Field(default=(), max_length=20)
    weapons: tuple[WeaponName, ...] | None = Field(default=None, max_length=20)
    """With none named, it has them all."""
    note: Text | None = None


class Ship(FileValue):
    name: PieceName
    of_class: ClassName | None = Field(default=None, alias="class")
    """The first, unless one is named."""
    values: dict[ValueName, Quantity] = Field(default={}, max_length=30)
    markers: tuple[Annotated[MarkerId, Field(le=LARGEST)], ...] = Field(
        default=(), max_length=2, json_schema_extra={"fresh": [0, 0]}
    )
    """The ids of the marker astern of its base, and of the one ahead."""

    def as_piece(self, side: str, kind: ShipClass) -> Piece:
        half_mm = kind.base.extent_mm[0] / 2 + _MARKER_GAP_MM + _MARKER_MM / 2
        markers = tuple(
            Marker(id=number, size_mm=_MARKER_MM, forward_mm=kind.base.middle_mm[0] + way * half_mm)
            for number, way in zip(self.markers, (-1, 1), strict=False)
        )
        return Piece(name=self.name, side=side, base=kind.base, hull=kind.hull, markers=markers)


class Fleet(FileValue):
    name: Name
    ships: tuple[Ship, ...] = Field(min_length=1, max_length=30)

"""The shape of a tile, and the file that says where its islands and jetty lie."""

from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, JsonValue, model_validator

from engine.files.fields import Document, FileValue, PieceName, Problem
from engine.games.mississippi_queen.hexes import Hex, border, corners, neighbours
from engine.text import say

Way = Literal["left", "straight", "right"]
Stop = Literal["none", "red", "brown"]

TURNS: dict[Way, int] = {"left": -1, "straight": 0, "right": 1}
CELLS: dict[str, Hex] = {
    f"{lane}{row + 1}": (row - 1 - max(r, 0), r)
    for r, lane in enumerate("ABCDE", start=-2)
    for row in range(4)
}
"""Lanes A to E from port to starboard, and rows 1 to 4 downstream."""
CELL_NAMES = {spot: name for name, spot in CELLS.items()}
TILE_EDGE = border(CELL_NAMES.keys())
START_SPACES: tuple[Hex, ...] = ((-1, 0), (-2, 2), (0, -2), (-2, 1), (-1, -1))
LANDING_HEXES: dict[Way, tuple[Hex, ...]] = {
    "left": ((1, -2), (2, -2), (2, -1)),
    "straight": ((2, -1), (2, 0), (1, 1)),
    "right": ((1, 1), (0, 2), (-1, 2)),
}
TABS: tuple[Hex, ...] = ((0, -3), (-3, 3))
"""The hexes beside a tile that its neighbours never cover, whichever way the river bends."""
START_TILE = "Start"
BOATS = {"red": "Ruby", "blue": "Sapphire", "green": "Emerald", "yellow": "Topaz", "white": "Pearl"}
"""Each seat's boat, in the order of the start spaces."""
MOST_TILES = 24

if TYPE_CHECKING:
    CellName = str
else:
    CellName = Literal[tuple(CELLS)]

_DRAWING: list[JsonValue] = [
    {"id": name, "outline": [[round(across, 3), round(along, 3)] for along, across in corners(spot)]}
    for name, spot in CELLS.items()
]
Layout = Annotated[
    dict[CellName, Literal["water", "island", "jetty"]],
    Field(json_schema_extra={"cells": _DRAWING, "blank": "water"}),
]
"""A jetty is the water hex at the end of one. A hex that is left out is water."""


def hexes_of(layout: Layout, kind: str) -> tuple[Hex, ...]:
    return tuple(spot for name, spot in CELLS.items() if layout.get(name, "water") == kind)


def _has_a_channel(layout: Layout) -> bool:
    """Whether one stretch of water joins the upstream edge, the jetty and all three ways out."""
    water = set(CELLS.values()) - set(hexes_of(layout, "island"))
    needed = [*LANDING_HEXES.values(), *([jetty] for jetty in hexes_of(layout, "jetty"))]
    for entry in water & {CELLS[f"{lane}1"] for lane in "ABCDE"}:
        reached, edge = {entry}, {entry}
        while edge := {beside for spot in edge for beside in neighbours(spot)} & water - reached:
            reached |= edge
        if all(reached.intersection(spots) for spots in needed):
            return True
    return False


class Tile(FileValue):
    name: PieceName
    stop: Stop = "none"
    hexes: Layout = {}

    @model_validator(mode="after")
    def _can_be_sailed(self) -> Self:
        jetties = len(hexes_of(self.hexes, "jetty"))
        if self.stop != "none" and jetties != 1:
            raise Problem(say("queen-tile-needs-jetty", tile=self.name, count=jetties), "hexes")
        if self.stop == "none" and jetties:
            raise Problem(say("queen-tile-needs-stop", tile=self.name), "hexes")
        if not _has_a_channel(self.hexes):
            raise Problem(say("queen-tile-blocked", tile=self.name), "hexes")
        return self


class TileSet(Document):
    start: Layout = {}
    tiles: tuple[Tile, ...] = Field(alias="tile", min_length=3, max_length=MOST_TILES)

    @model_validator(mode="after")
    def _has_a_usable_start(self) -> Self:
        for name, kind in self.start.items():
            if kind == "jetty" or (kind == "island" and CELLS[name] in START_SPACES):
                raise Problem(say("queen-tile-start-space", cell=name), "start", name)
        if not _has_a_channel(self.start):
            raise Problem(say("queen-tile-blocked", tile=START_TILE), "start")
        return self

    @model_validator(mode="after")
    def _has_distinct_names(self) -> Self:
        taken = {name.casefold() for name in (START_TILE, *BOATS.values())}
        for index, tile in enumerate(self.tiles):
            if tile.name.casefold() in taken:
                raise Problem(say("queen-tile-name-taken", tile=tile.name), "tiles", index, "name")
            taken.add(tile.name.casefold())
        return self

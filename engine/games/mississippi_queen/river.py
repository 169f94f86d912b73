"""The tiles laid so far, and where the next may go (Q8)."""

from collections.abc import Mapping
from functools import lru_cache

from engine.base.value import Value
from engine.games.mississippi_queen.documents import CELL_NAMES, LANDING_HEXES, TURNS, Layout, Way, hexes_of
from engine.games.mississippi_queen.hexes import Hex, localised, neighbours, placed, step
from engine.games.mississippi_queen.options import HouseRules
from engine.text import Message, say

_TILE_LENGTH = 4


class LaidTile(Value):
    """Its hexes are on the river's grid."""

    name: str
    centre: Hex = (0, 0)
    flow: int = 0
    islands: tuple[Hex, ...] = ()
    jetty: Hex | None = None

    @property
    def hexes(self) -> frozenset[Hex]:
        return _tile_hexes(self.centre, self.flow)

    def own(self, spot: Hex) -> Hex:
        return localised(spot, self.centre, self.flow)

    def followed(self, way: Way, name: str = "") -> "LaidTile":
        """An empty tile in the next place."""
        flow = (self.flow + TURNS[way]) % 6
        return LaidTile(name=name, centre=step(self.centre, flow, _TILE_LENGTH), flow=flow)

    def showing(self, layout: Layout) -> "LaidTile":
        islands, jetties = (
            tuple(placed(spot, self.centre, self.flow) for spot in hexes_of(layout, kind))
            for kind in ("island", "jetty")
        )
        return self.but(islands=islands, jetty=jetties[0] if jetties else None)


class River(Value):
    tiles: tuple[LaidTile, ...]
    landing: Way | None = None

    @property
    def newest(self) -> LaidTile:
        return self.tiles[-1]

    @property
    def water(self) -> Mapping[Hex, int]:
        """Each hex that can be sailed, with the number of its tile. The start tile is 0."""
        return _water(self.tiles)

    @property
    def landing_hexes(self) -> tuple[Hex, ...]:
        if self.landing is None:
            return ()
        spots = (placed(spot, self.newest.centre, self.newest.flow) for spot in LANDING_HEXES[self.landing])
        return tuple(spot for spot in spots if spot not in self.newest.islands)

    @property
    def uncharted(self) -> frozenset[Hex]:
        """Where a tile may yet come."""
        if self.landing:
            return frozenset()
        ahead = frozenset().union(*(self.newest.followed(way).hexes for way in TURNS))
        return ahead.difference(*(tile.hexes for tile in self.tiles))

    def open_ways(self, rules: HouseRules) -> tuple[Way, ...]:
        """The ways that the next tile can go without making a loop."""
        older = frozenset().union(*(tile.hexes for tile in self.tiles[:-1]))
        banks = older.union(*map(neighbours, older))
        apart, squeezed = (
            tuple(way for way in TURNS if barred.isdisjoint(self.newest.followed(way).hexes))
            for barred in (banks, older)
        )
        if rules.loop == "overlapping" or (not apart and rules.dead_end == "squeeze_past"):
            return squeezed
        return apart

    def place_name(self, spot: Hex) -> Message:
        """Such as "Heron Point C3"."""
        cell = self.cell_of(spot)
        return say("queen-place", tile=cell[0], cell=cell[1]) if cell else say("queen-place-bank")

    def cell_of(self, spot: Hex) -> tuple[str, str] | None:
        """The name of a hex's tile, and its own on that tile."""
        return next(((t.name, CELL_NAMES[t.own(spot)]) for t in self.tiles if spot in t.hexes), None)


@lru_cache(maxsize=512)
def _tile_hexes(centre: Hex, flow: int) -> frozenset[Hex]:
    return frozenset(placed(spot, centre, flow) for spot in CELL_NAMES)


@lru_cache(maxsize=32)
def _water(tiles: tuple[LaidTile, ...]) -> Mapping[Hex, int]:
    return {spot: n for n, tile in enumerate(tiles) for spot in sorted(tile.hexes.difference(tile.islands))}

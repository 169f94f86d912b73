"""What players choose before a race."""

from typing import Literal

from pydantic import Field

from engine.base.value import Value
from engine.core.throws import Source
from engine.files.fields import FileValue, Name, Size, Whole
from engine.games.mississippi_queen.documents import TileSet
from engine.refusals.errors import BadInput
from engine.text import say


class HouseRules(FileValue):
    """Our readings of what the rules leave open."""

    position: Literal["ruler", "rows"] = "ruler"
    order: Literal["each_round", "each_move"] = "each_round"
    chain_pushes: bool = True
    loop: Literal["touching", "overlapping"] = "touching"
    dead_end: Literal["land_early", "squeeze_past"] = "land_early"
    past_the_end: Literal["aground", "halt"] = "aground"
    pushed_boats_finish: bool = True
    ranking: Literal["passengers_first", "position_only"] = "passengers_first"


class Options(FileValue):
    players: Whole = Field(default=3, ge=3, le=5)
    race: Literal["full", "short"] = "full"
    tiles: Name = Field(default="Sample river", json_schema_extra={"library": "tiles"})
    die: Source = "own"
    draws: Source = "own"
    start_at: Literal["markers", "chart"] = "markers"
    hex_mm: Size = Field(default=40.0, ge=30, le=100)
    round_limit: Whole | None = Field(default=None, ge=1, le=200)
    house_rules: HouseRules = HouseRules()

    @property
    def river_length(self) -> int:
        """The tiles that follow the start tile."""
        return 11 if self.race == "full" else 3

    @property
    def passengers_needed(self) -> int:
        return 2 if self.race == "full" else 0


class Terms(Value):
    options: Options
    tile_set: TileSet

    def require_enough_passengers(self) -> None:
        """However the tiles fall, the river must have two stops, or nobody could finish."""
        tiles, options = self.tile_set.tiles, self.options
        stops = sum(tile.stop != "none" for tile in tiles) - max(len(tiles) - options.river_length, 0)
        if options.passengers_needed and stops < options.passengers_needed:
            raise BadInput(say("queen-too-few-stops", tiles=options.tiles))

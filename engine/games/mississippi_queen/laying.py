"""The river grows: the direction die, the next tile, its passengers and the landing (Q1, Q8, Q9)."""

from engine.core.draft import Draft
from engine.core.throws import Throw
from engine.games.mississippi_queen.chart import recorded_chart
from engine.games.mississippi_queen.commands import Lay
from engine.games.mississippi_queen.documents import TURNS, Stop, Tile, Way
from engine.games.mississippi_queen.events import DieRolled, LandingLaid, TileLaid
from engine.games.mississippi_queen.state import Race
from engine.refusals.errors import AgainstRules, BadInput
from engine.text import say

DIE: tuple[Way, ...] = (*TURNS, *TURNS)
DIRECTION = Throw(None, say("queen-die"), "direction", rule="Q8")
PASSENGERS = {3: 8, 4: 12, 5: 16}
_WAITING: dict[Stop, dict[int, int]] = {"red": {3: 1, 4: 1, 5: 2}, "brown": {3: 1, 4: 2, 5: 2}}


def ways_on(race: Race) -> tuple[Way, ...]:
    """The faces of the die that stand, for whatever is due."""
    if race.due == "landing":
        return tuple(TURNS)
    return ("straight",) if len(race.river.tiles) == 1 else race.river.open_ways(race.rules)


def players_roll(race: Race) -> bool:
    return race.options.die == "own" and len(ways_on(race)) > 1


def players_draw(race: Race) -> bool:
    return race.options.draws == "own" and race.due == "tile" and len(race.pile) > 1


def lay(draft: Draft[Race], command: Lay) -> None:
    race = draft.state
    if race.due is None or race.to_face:
        raise AgainstRules(say("queen-no-tile-due"), "Q8")
    rolled = command.way if command.faces is None else DIE[DIRECTION.by_players(command.faces)[0] - 1]
    if rolled and rolled not in ways_on(race):
        if len(race.river.tiles) == 1:
            raise AgainstRules(say("queen-no-first-tile-straight"), "Q1")
        raise AgainstRules(say("queen-no-loop"), "Q8")
    way, chart = rolled or _roll(draft), recorded_chart(race)
    if race.due == "landing":
        bearing_deg = chart.pose_for(race.river.newest.followed(way)).heading_deg
        early = len(race.river.tiles) <= race.options.river_length and bool(race.pile)
        draft.emit(LandingLaid(way=way, bearing_deg=bearing_deg, early=early))
        return
    drawn = _draw(draft, command.tile)
    tile = race.river.newest.followed(way, drawn.name).showing(drawn.hexes)
    waiting = 0 if drawn.stop == "none" else _WAITING[drawn.stop][race.options.players]
    draft.emit(TileLaid(tile=tile, way=way, pose=chart.pose_for(tile), passengers=min(waiting, race.ashore)))


def _roll(draft: Draft[Race]) -> Way:
    race = draft.state
    ways = ways_on(race)
    if len(ways) == 1:
        return ways[0]
    rolls: list[Way] = []
    while not rolls or rolls[-1] not in ways:
        rolls.append(DIE[DIRECTION.by_box(draft.dice, len(race.river.tiles))[0] - 1])
    draft.emit(DieRolled(rolls=tuple(rolls)))
    return rolls[-1]


def _draw(draft: Draft[Race], name: str | None) -> Tile:
    race = draft.state
    if name is None:
        return draft.dice.pick(race.pile, "tile", len(race.river.tiles))
    tile = next((tile for tile in race.pile if tile.name == name), None)
    if tile is None:
        raise BadInput(say("queen-no-such-tile", tile=name[:60]))
    return tile

"""The course of a race, from casting off to the result (Q1, Q2, Q11, Q12)."""

from engine.core.draft import Draft
from engine.games.mississippi_queen.chart import recorded_chart, seen_chart
from engine.games.mississippi_queen.commands import Lay
from engine.games.mississippi_queen.corrections import follow_placings
from engine.games.mississippi_queen.documents import BOATS, START_SPACES, START_TILE
from engine.games.mississippi_queen.events import RaceEnded, RiverFound, RoundBegan
from engine.games.mississippi_queen.hexes import Berth
from engine.games.mississippi_queen.laying import PASSENGERS, lay, players_draw, players_roll
from engine.games.mississippi_queen.moves import stand
from engine.games.mississippi_queen.opening import usual_start
from engine.games.mississippi_queen.options import Terms
from engine.games.mississippi_queen.river import LaidTile, River
from engine.games.mississippi_queen.state import Boat, Race
from engine.refusals.errors import AgainstRules
from engine.table import Table
from engine.text import say

_UNMOVED = (3.0, 1.0)
"""Millimetres and degrees within which a tile's place is not worth recording again."""


def new_race(terms: Terms, table: Table) -> Race:
    options = terms.options
    spaces = zip(BOATS.items(), START_SPACES[: options.players], strict=False)
    return Race(
        options=options,
        river=River(tiles=(LaidTile(name=START_TILE).showing(terms.tile_set.start),)),
        tile_poses=(usual_start(table.mat, options.hex_mm),),
        ashore=PASSENGERS[options.players] if options.passengers_needed else 0,
        pile=terms.tile_set.tiles,
        boats=tuple(Boat(name=name, seat=seat, berth=Berth(space, 0)) for (seat, name), space in spaces),
    )


def cast_off(draft: Draft[Race]) -> None:
    race = draft.state
    if race.round:
        raise AgainstRules(say("queen-no-second-start"), "Q1")
    draft.emit(RoundBegan(round=1, order=tuple(boat.name for boat in race.boats)))
    for boat in race.boats:
        stand(draft, boat.name)


def follow_table(draft: Draft[Race]) -> None:
    """Record where the camera finds the tiles, carry the boats along, and take up any placed by hand."""
    race = draft.state
    if race.standings is not None:
        return
    before, poses = recorded_chart(race), seen_chart(race, draft.situation).poses
    if not all(now.is_near(was, *_UNMOVED) for now, was in zip(poses, before.poses, strict=True)):
        draft.emit(RiverFound(poses=poses))
        for boat in race.racing:
            if draft.match.board.poses.get(boat.name) == before.pose(boat.berth):
                stand(draft, boat.name)
    follow_placings(draft)


def go_on(draft: Draft[Race]) -> None:
    """Take every step that needs no player."""
    if draft.state.round == 0 and draft.state.options.start_at == "chart":
        cast_off(draft)
    while (race := draft.state).round and race.standings is None and not race.to_face:
        if not race.racing:
            draft.emit(RaceEnded(standings=race.finishers, at_limit=False))
        elif not race.to_move and race.round == race.options.round_limit:
            draft.emit(RaceEnded(standings=(*race.finishers, *_ranked(race)), at_limit=True))
        elif race.due and not (players_roll(race) or players_draw(race)):
            lay(draft, Lay())
        elif not race.due and not race.to_move:
            draft.emit(RoundBegan(round=race.round + 1, order=tuple(b.name for b in race.by_position())))
        else:
            return


def _ranked(race: Race) -> list[str]:
    boats = race.by_position()
    if race.rules.ranking == "passengers_first":
        boats.sort(key=lambda boat: -boat.passengers)
    return [boat.name for boat in boats]

"""What is noted of the table as a game is left, and what the next game takes from it."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from engine.core.events import MovesKept
from engine.core.journal import Entry, Journal
from engine.core.kept_moves import is_left_over
from engine.core.log import readable_events
from engine.core.match import Match
from engine.core.moment import Moment
from engine.core.registry import AnyGame
from engine.refusals import limits
from engine.table import Table
from engine.table.pose import Pose, Sighting


def moves_to_keep(moment: Moment, left_over: Mapping[str, Pose]) -> dict[str, Pose]:
    """A piece that has only stayed where another game had it has made no move in this one."""
    match = moment.match
    stood = {*(match.board.poses.keys() - moment.awaited), *moment.kept.open_in(match)}
    return {
        name: pose
        for name, pose in _unfinished_moves(match, moment.situation.sightings).items()
        if name in stood or not is_left_over(pose, left_over.values())
    }


def noted_moves(journal: Journal, game: AnyGame, change: Entry) -> dict[str, Pose]:
    """The last that were kept, unless the game has been played since."""
    newest_first = reversed(journal.entries(change.game_id, after=change.head))
    for entry in takewhile(lambda entry: entry.kind not in ("step", "undo"), newest_first):
        for event in readable_events(game, entry):
            if isinstance(event, MovesKept):
                return {name: pose for name, pose in event.poses.items() if _is_credible(pose)}
    return {}


def terrain_in_view(moment: Moment, table: Table) -> dict[str, Sighting]:
    """The camera's word on the terrain that a new game's table shares with the present one."""
    same = (n for n in table.terrain_pieces if table.piece(n) == moment.match.board.table.piece(n))
    return {name: moment.sightings[name] for name in same if name in moment.sightings}


def _unfinished_moves(match: Match[Any], sightings: Mapping[str, Sighting]) -> dict[str, Pose]:
    """What would be lost if the table were cleared. It may have been already, so a last place counts."""
    board = match.board
    last_places = {
        name: Sighting(status="still", pose=sighting.pose)
        for name, sighting in sightings.items()
        if sighting.status == "still"
        or sighting.is_covered
        or (sighting.lost_at_s is not None and name in board.poses)
    }
    situation = match.situation(last_places)
    # The wind gauge is read afresh each time, and an old place must not hide a new one.
    gauges = {piece.name for piece in board.table.pieces if piece.kind == "wind_gauge"}
    return {
        name: pose
        for name, pose in {**situation.moves, **situation.new_terrain}.items()
        if name not in (*board.told, *gauges) and (name in board.poses or board.table.mat.holds(pose.point))
    }


def _is_credible(pose: Pose) -> bool:
    """A note may come from an imported file, and no replay has checked it."""
    return all(abs(number) <= limits.LENGTH_MM for _, number in pose if number is not None)

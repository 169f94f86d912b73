"""A box with a simulated table and mock pins, and the sample game on it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from device.demo.simulation import Simulation, simulation_of
from device.pins import mock_pins
from device.station.folder import DataFolder
from device.station.station import Station
from engine.core.computer.roles import GiveRoles, role_named
from engine.core.game import Demo
from engine.core.match import Match
from engine.core.no_game import BARE_TABLE, NO_GAME
from engine.core.referee import Referee
from engine.core.registry import DEFAULT_GAME, AnyGame, Picked, library_of, pick_game
from engine.table import Table
from engine.table.references import standard_references


def demo_station(data_dir: Path, *, aloud: bool = False) -> Station:
    bare = BARE_TABLE.but(references=standard_references(BARE_TABLE.mat))
    return Station(DataFolder(data_dir), Simulation(bare), pins=mock_pins(), aloud=aloud)


def open_demo(
    station: Station, picked: Picked | None = None, seed: int | None = None, for_the_box: Sequence[str] = ()
) -> None:
    """Keep the open game unless another kind is asked for; else resume the latest, or start the sample."""
    referee, sample = station.referee, picked or pick_game(DEFAULT_GAME)
    is_open = referee.moment.saved is not None and (not picked or picked.is_played_in(referee.moment.match))
    if not is_open and not station.recovery.troubles:
        if earlier := referee.latest_unfinished(picked):
            referee.resume(earlier)
        else:
            demo = _demo_of(sample.game)
            referee.start(
                sample.game,
                sample.open(demo.table, demo.options, station.folder.path if sample.options else None),
                seed=seed,
            )
    match = referee.moment.match
    demo = _demo_of(match.game if referee.moment.saved else sample.game)
    simulation = simulation_of(station)
    assert simulation is not None
    simulation.spare = dict(demo.poses)
    if not station.folder.table.exists():
        station.use_table(
            match.board.table.but(terrain=demo.table.terrain) if referee.moment.saved else demo.table
        )
    station.table_for_game = partial(_own_mat, station)
    if referee.moment.saved:
        _give_to_the_box(referee, for_the_box)


def _give_to_the_box(referee: Referee, typed: Sequence[str]) -> None:
    """A side that it has already keeps its strength."""
    match = referee.moment.match
    names = (role_named(match.game, match.state, one).name for one in typed)
    if (new := {name for name in names if name not in match.board.computer}) and not referee.moment.result:
        referee.submit(GiveRoles(roles=tuple(sorted(new)), strength="hard"))


def _demo_of(game: AnyGame) -> Demo[Any]:
    return game.demo(library_of(game))


def _own_mat(station: Station, match: Match[Any]) -> Table | None:
    """Until somebody sets up a table, the simulated one is relaid for a game on another mat."""
    table, laid = match.board.table, station.table
    if match.game is NO_GAME or not table.references or (laid and laid.mat == table.mat):
        return None
    return None if station.folder.table.exists() else table.but(terrain=())

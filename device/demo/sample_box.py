"""A box with a simulated table and mock pins, and the sample game on it."""

from pathlib import Path

from device.demo.simulation import Simulation, simulation_of
from device.pins import mock_pins
from device.station.folder import DataFolder
from device.station.station import Station
from engine.core.no_game import BARE_TABLE
from engine.core.registry import DEFAULT_GAME, AnyGame, find_game, library_of
from engine.table.references import standard_references


def demo_station(data_dir: Path) -> Station:
    bare = BARE_TABLE.but(references=standard_references(BARE_TABLE.mat))
    return Station(DataFolder(data_dir), Simulation(bare), pins=mock_pins())


def open_demo(station: Station, game: AnyGame | None = None, seed: int | None = None) -> None:
    """Resume the open game, unless another kind is asked for; otherwise start the sample."""
    moment = station.referee.moment
    resumes = moment.saved is not None and game in (None, moment.match.game)
    game = moment.match.game if resumes else game or find_game(DEFAULT_GAME)
    library = library_of(game)
    demo = game.demo(library)
    simulation = simulation_of(station)
    assert simulation is not None
    simulation.spare = dict(demo.poses)
    if not resumes and not station.recovery.troubles:
        station.referee.start(game, game.open(demo.table, demo.options, library), seed=seed)
    if not station.folder.table.exists():
        moment = station.referee.moment
        station.use_table(
            moment.match.board.table.but(terrain=demo.table.terrain) if moment.saved else demo.table
        )

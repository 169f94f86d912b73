"""Files saved by a release open whole in every later one. Never remake a fixture: add a migration."""

import gzip
from pathlib import Path

import pytest

from device.pins import mock_pins
from device.station import DataFolder, Station
from engine.core.archive import import_game
from engine.text import ENGLISH
from tests.support.playout import press_next, tidy, word_everything
from tests.support.saved_games import DUE, summary
from web.access import Access

FIXTURES = Path(__file__).parent / "fixtures/format-1"


def unpacked(name):
    return gzip.decompress((FIXTURES / name).read_bytes())


@pytest.fixture
def station(tmp_path):
    (tmp_path / "games.sqlite").write_bytes(unpacked("games.sqlite.gz"))
    for name in ("table.toml", "calibration.json", "box.toml", "access.json"):
        (tmp_path / name).write_bytes((FIXTURES / name).read_bytes())
    with Station(DataFolder(tmp_path), pins=mock_pins()) as station:
        yield station


def test_a_whole_data_folder_opens(station):
    access = Access(station.folder.access)
    assert (station.recovery.troubles, station.referee.moment.saved.game) == ([], "dreadfleet")
    assert (station.settings.current.ring.kind, station.settings.current.camera.focus.position) == (
        "ws2812",
        0.67,
    )
    assert station.table.pieces
    assert station.calibration
    assert (access.key, access.phone_with("a-phones-token").standing.seat) == ("the-tables-key", "blue")


@pytest.mark.parametrize("name", DUE)
def test_a_saved_game_opens_plays_on_and_undoes_to_its_start(station, name):
    referee = station.referee
    [saved] = [saved for saved in referee.journal.games() if saved.game == name]
    referee.resume(saved.id)
    assert summary(referee) == DUE[name]
    told = [line for entry in referee.log() for line in entry.model_dump(context=ENGLISH)["lines"]]
    assert "This entry cannot be read." not in told
    word_everything(referee.moment)
    tidy(referee)
    press_next(referee)
    while referee.moment.undo:
        referee.submit(referee.moment.undo)
    assert summary(referee)["steps"] == 1


@pytest.mark.parametrize("name", DUE)
def test_an_exported_game_imports(station, name):
    referee = station.referee
    referee.resume(import_game(referee.journal, unpacked(f"{name}.json.gz"), name).id)
    assert summary(referee) == DUE[name]

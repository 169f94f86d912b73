"""Files saved by a release open whole in every later one. Never remake a fixture: add a migration."""

import gzip
import json
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from device.decks.teaching import Teaching
from device.pins import mock_pins
from device.station import DataFolder, Station
from device.station.picture_archive import import_any
from device.tray.taught_dice import TaughtKinds
from engine.core.archive import import_game
from engine.files.documents import read_document
from engine.games.dreadfleet.documents.cards import FateDeck
from engine.games.dreadfleet.documents.fleets import Fleet
from engine.games.rule_set.documents.rule_set import RuleSet
from engine.text import ENGLISH
from tests.support.playout import press_next, tidy, word_everything
from tests.support.saved_games import DUE, summary
from web.access import Access
from web.setup.notes import NotesFile

FIRST, SECOND, THIRD = (Path(__file__).parent / f"fixtures/format-{number}" for number in (1, 2, 3))
GAMES_DUE = {FIRST: DUE} | {
    one: json.loads((one / "games-due.json").read_text("utf-8")) for one in (SECOND, THIRD)
}
every_game = pytest.mark.parametrize(
    ("fixtures", "name"),
    [pytest.param(one, name, id=f"{one.name}-{name}") for one, due in GAMES_DUE.items() for name in due],
)
every_format = pytest.mark.parametrize("fixtures", GAMES_DUE, ids=lambda folder: folder.name)


def unpacked(path):
    return gzip.decompress(path.read_bytes())


@pytest.fixture
def fixtures():
    return FIRST


@pytest.fixture
def station(fixtures, tmp_path):
    (tmp_path / "games.sqlite").write_bytes(unpacked(fixtures / "games.sqlite.gz"))
    for name in ("table.toml", "calibration.json", "box.toml", "access.json"):
        # A folder holds only the files whose format changed.
        (tmp_path / name).write_bytes(
            (fixtures / name if (fixtures / name).exists() else FIRST / name).read_bytes()
        )
    with Station(DataFolder(tmp_path), pins=mock_pins()) as station:
        yield station


@every_format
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


@every_game
def test_a_saved_game_opens_plays_on_and_undoes_to_its_start(station, fixtures, name):
    referee = station.referee
    [saved] = [saved for saved in referee.journal.games() if saved.game == name]
    referee.resume(saved.id)
    assert summary(referee) == GAMES_DUE[fixtures][name]
    told = [line for entry in referee.log() for line in entry.model_dump(context=ENGLISH)["lines"]]
    assert "This entry cannot be read." not in told
    word_everything(referee.moment)
    tidy(referee)
    press_next(referee)
    while referee.moment.undo:
        referee.submit(referee.moment.undo)
    assert summary(referee)["steps"] == 1


@every_game
def test_an_exported_game_imports(station, fixtures, name):
    referee = station.referee
    referee.resume(import_game(referee.journal, unpacked(fixtures / f"{name}.json.gz"), name).id)
    assert summary(referee) == GAMES_DUE[fixtures][name]


@pytest.mark.parametrize("fixtures", [SECOND])
def test_what_format_2_added_is_read(station):
    piece, sound = station.table.pieces[0], station.settings.current.sound
    notes = NotesFile(SECOND / "guide.json").current
    assert (piece.arcs_from, piece.lends) == ("corners", "markers")
    assert (sound.language, sound.terse, sound.pronunciations[0].spelling) == ("fr", True, "Halsee-on")
    assert (notes.passed, notes.is_aligned(station.settings.current.ring)) == (("mat", "sound"), True)
    assert read_document(SECOND / "fleet.toml", Fleet).vessels[0].model.arcs_from == "centre"
    import_any(station.referee, station.evidence, (SECOND / "with-pictures.zip").read_bytes(), "game.zip")
    station.referee.resume(station.referee.journal.games()[0].id)
    assert summary(station.referee) == GAMES_DUE[SECOND]["dreadfleet"]


@pytest.mark.parametrize("fixtures", [THIRD])
def test_what_format_3_added_is_read(station):
    station.referee.journal.check()
    assert (station.table.tray.die_mm, station.table.tray.marker.id) == (14, 99)
    assert read_document(THIRD / "fleet.toml", Fleet).vessels[1].weapons[0].kind == "ram"
    assert read_document(THIRD / "fate.toml", FateDeck).cards[2].effects[0].count == "D3"
    assert read_document(THIRD / "rules.toml", RuleSet).fire.tables[0].cells == ((2, 3), (4, 5))
    assert {look.face for kind in TaughtKinds(THIRD / "dice").all() for look in kind.looks} == {6}
    teaching = Teaching(THIRD / "lessons", "Ours")
    [group] = teaching.read().groups
    assert (len(group.copies), teaching.picture(group.key).ndim) == (2, 3)


def test_old_files_become_the_newest_format_only_when_they_are_written(station):
    def journal_format():
        with closing(sqlite3.connect(station.folder.journal)) as db:
            return db.execute("PRAGMA user_version").fetchone()[0]

    table_file = station.folder.table
    assert (journal_format(), table_file.read_bytes()) == (1, (FIRST / "table.toml").read_bytes())
    station.referee.submit({"type": "note", "text": "Tea"})
    station.save_table(station.table)
    assert (journal_format(), tomllib.loads(table_file.read_text())["format"]) == (3, 3)


def test_a_file_that_an_earlier_release_saved_does_not_replace_the_copy_of_ones_own(station):
    own = station.folder.settings.with_suffix(".toml.bak")
    own.write_text("# As I wrote it")
    station.settings.update(ring={"north_led": 2})
    assert own.read_text() == "# As I wrote it"

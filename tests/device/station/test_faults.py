"""The whole box, restarted on a data folder that something has happened to."""

import datetime
import resource
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace

import pytest

from device.pins import mock_pins
from device.station import DataFolder, Station
from device.station.copies import COPY_EVERY, Copies, best_copy
from engine.core.journal import Journal
from engine.files.problems import NewerFormat
from engine.refusals.errors import BadInput, StorageError
from engine.text import ENGLISH
from tests.support.boxes import client_with_key, joined_client, running_box
from tests.support.playout import press_next, start
from tests.support.skirmish import SKIRMISH, TABLE, Options
from tests.support.waiting import eventually
from web.access import Access


def played(folder, steps=6):
    with running_box(folder) as box:
        for _ in range(steps):
            press_next(box.station.referee)
            box.station.settle()
        return box.station.referee.moment


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


def files_in(folder):
    return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in folder.rglob("*")}


def scribble(path):
    content = path.read_bytes()
    path.write_bytes(content[:4096] + b"\xa5" * (len(content) - 4096))


DAMAGE = {
    "pages overwritten": scribble,
    "not a database": lambda path: path.write_bytes(b"Dear diary" * 500),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "emptied": lambda path: path.write_bytes(b""),
}


def test_a_restart_resumes_and_an_idle_table_writes_nothing(tmp_path):
    before = played(tmp_path)
    with running_box(tmp_path) as box:
        station, api = box.station, client_with_key(box)
        assert (station.referee.moment.match, station.referee.moment.revision) == (
            before.match,
            before.revision,
        )
        written = files_in(tmp_path)
        for _ in range(3):
            station.capture_loop.look_now()
            assert {api.get(f"/api/{path}").status_code for path in ("state", "log", "picture.jpg")} == {200}
        assert files_in(tmp_path) == written


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_journal_is_set_aside_and_its_copy_offered(tmp_path, damage):
    before, journal = played(tmp_path), tmp_path / "games.sqlite"
    DAMAGE[damage](journal)
    damaged = journal.read_bytes()
    with running_box(tmp_path):
        pass
    with running_box(tmp_path) as box:
        owner = joined_client(box, owner=True)
        assert owner.get("/").location == "/recovery"
        assert "A good copy holds one game" in owner.get("/recovery").text
        assert owner.post("/api/recovery", json={"trouble": "journal-1", "remedy": "restore"}).json == {
            "troubles": []
        }
        assert box.station.referee.moment.match == before.match
        assert box.station.referee.moment.revision > before.revision
    assert (tmp_path / "set-aside/1/games.sqlite").read_bytes() == damaged
    with running_box(tmp_path) as box:
        assert (box.station.recovery.troubles, box.station.referee.moment.match) == ([], before.match)


def test_copies_are_made_in_play_and_a_damaged_one_is_passed_over(tmp_path):
    with running_box(tmp_path) as box:
        for _ in range(2 * COPY_EVERY):
            press_next(box.station.referee)
        eventually((tmp_path / "copy-a.sqlite").exists)
        press_next(box.station.referee)
    with running_box(tmp_path) as box:
        press_next(box.station.referee)
    scribble(tmp_path / "games.sqlite")
    scribble(best_copy(tmp_path))
    with running_box(tmp_path) as box:
        box.station.recovery.remedy("journal-1", "restore")
        assert len(box.station.referee.log()) > 2 * COPY_EVERY


def test_a_game_that_cannot_be_replayed_opens_the_recovery_page(tmp_path):
    played(tmp_path)
    with Journal(tmp_path / "games.sqlite") as journal:  # as if it had been written so
        mystery = replace(journal.entry(5), events='[{"type": "mystery"}]')
        journal._run("DELETE FROM entries WHERE revision = 5")
        journal.append(mystery)
    with running_box(tmp_path) as box:
        owner, referee = joined_client(box, owner=True), box.station.referee
        assert "cannot be replayed past entry 5" in owner.get("/", follow_redirects=True).text
        assert owner.post("/api/recovery", json={"trouble": "game-1", "remedy": "rewind"}).status_code == 200
        assert referee.moment.change.head == 4
        assert [entry.revision for entry in referee.log() if entry.undone] == [5, 6, 7]
        press_next(referee)
        exported = owner.get("/api/games/1/export").data
        assert owner.post("/api/games/import", data=exported).json == {"id": 2, "pictures_left_out": 0}


def test_a_journal_from_a_newer_version_is_refused_untouched(tmp_path):
    played(tmp_path, 1)
    sql(tmp_path / "games.sqlite", "PRAGMA user_version = 99")
    content = (tmp_path / "games.sqlite").read_bytes()
    with pytest.raises(NewerFormat, match="newer Weathergage"), running_box(tmp_path):
        pass
    assert ((tmp_path / "games.sqlite").read_bytes(), (tmp_path / "set-aside").exists()) == (content, False)


def test_a_second_box_on_the_same_folder_is_refused(tmp_path):
    with DataFolder(tmp_path), pytest.raises(StorageError, match="already using"), DataFolder(tmp_path):
        pass
    with DataFolder(tmp_path) as folder:
        assert folder.path == tmp_path


@pytest.mark.parametrize(
    ("fault", "mended", "cause"),
    [
        ("max_page_count = 1", "max_page_count = 99999", "full"),
        ("query_only = 1", "query_only = 0", "read-only"),
    ],
)
def test_a_full_or_read_only_disk_refuses_plainly_and_then_carries_on(tmp_path, fault, mended, cause):
    with running_box(tmp_path) as box:
        api, journal, note = (
            client_with_key(box),
            box.station.referee.journal,
            {"type": "note", "text": "é" * 2000},
        )
        journal._run(f"PRAGMA {fault}")
        refusal = next(r for _ in range(20) if (r := api.post("/api/commands", json=note)).status_code != 200)
        revision = api.get("/api/state").json["revision"]
        assert (refusal.status_code, cause in refusal.json["error"], journal.revision) == (
            503,
            True,
            revision,
        )
        journal._run(f"PRAGMA {mended}")
        assert api.post("/api/commands", json=note).json == {"revision": revision + 1}


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_write_that_the_kernel_refuses_changes_nothing(tmp_path):
    script = """
import pathlib, resource, sys
from engine.core.journal import Journal
from engine.refusals.errors import StorageError
from tests.support.playout import press_next, start
from tests.support.skirmish import SKIRMISH

with Journal(pathlib.Path(sys.argv[1])) as journal:
    referee, limits = start(SKIRMISH, journal=journal), resource.getrlimit(resource.RLIMIT_FSIZE)
    before = referee.moment
    written = pathlib.Path(sys.argv[1] + "-wal").stat().st_size
    resource.setrlimit(resource.RLIMIT_FSIZE, (written + 5000, limits[1]))
    try:
        press_next(referee)
    except StorageError as refusal:
        print(refusal, referee.moment is before)
    resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    print(press_next(referee))
    journal.check()
"""
    done = subprocess.run(
        [sys.executable, "-c", script, tmp_path / "g"], capture_output=True, text=True, check=True
    )
    assert done.stdout.endswith("Nothing was changed. True\n2\n")


@pytest.mark.parametrize("name", ["table.toml", "box.toml", "calibration.json"])
def test_a_bad_file_stops_a_terminal_but_not_an_unattended_box(tmp_path, name):
    (tmp_path / name).write_text("[oops")
    with pytest.raises(BadInput, match=name), Station(DataFolder(tmp_path), pins=mock_pins()):
        pass
    with Station(DataFolder(tmp_path), pins=mock_pins(), unattended=True) as station:
        [trouble] = station.recovery.troubles
        assert name in ENGLISH(trouble.lines[0])
        station.settings.update(ring={"brightness": 0.5})
        station.save_table(station.referee.moment.match.board.table)
    assert "[oops" in {path.read_text() for path in tmp_path.glob(f"{name}*")}


def test_a_damaged_list_of_phones_is_set_aside(tmp_path):
    (tmp_path / "access.json").write_text('{"key": ')
    assert Access(tmp_path / "access.json").phones == ()
    assert [path.read_text() for path in tmp_path.glob("access.json.damaged*")] == ['{"key": ']


def test_a_clock_that_jumps_changes_nothing(tmp_path, monkeypatch):
    def story(folder, jump):
        with running_box(folder) as box:
            phone = joined_client(box)
            for step in range(8):
                jump(step)
                command = phone.get("/api/state").json["prompt"]["choices"][0]["command"]
                assert phone.post("/api/commands", json=command).status_code == 200
            return [(entry["revision"], entry["text"]) for entry in phone.get("/api/log").json["entries"]]

    def jump(step):
        then = datetime.datetime(1971 + 60 * (step % 2), 1, 1).timestamp()
        monkeypatch.setattr(time, "time", lambda: then)

    assert story(tmp_path / "steady", lambda step: None) == story(tmp_path / "jumping", jump)


@pytest.mark.parametrize("spoilt", ["events = CAST(x'5bff' AS TEXT)", "asked = '{\"'"])
def test_a_spoilt_byte_in_an_entry_is_mended(tmp_path, spoilt):
    before = played(tmp_path, 2)
    sql(tmp_path / "games.sqlite", f"UPDATE entries SET {spoilt} WHERE revision = 3")
    with running_box(tmp_path) as box:
        assert [trouble.id for trouble in box.station.recovery.troubles] == ["journal-1"]
        assert box.station.referee.moment.match == before.match


def test_dismissing_an_old_trouble_leaves_a_newer_game_open(tmp_path):
    with running_box(tmp_path, SKIRMISH):
        pass
    with running_box(tmp_path, SKIRMISH) as box:  # which is not installed, so cannot be resumed
        referee = box.station.referee
        referee.start(SKIRMISH, SKIRMISH.open(TABLE, Options(), None))
        box.station.recovery.remedy("game", "leave")
        assert referee.journal.open_game() == referee.moment.saved


def test_notes_reach_the_spare_copies(tmp_path):
    with running_box(tmp_path, SKIRMISH) as box:
        for _ in range(COPY_EVERY):
            box.station.referee.submit({"type": "note", "text": "Tea"})
        eventually(lambda: best_copy(tmp_path))


def test_an_entry_written_during_a_copy_reaches_the_next(tmp_path, monkeypatch):
    with Journal() as journal:
        referee, copies = start(SKIRMISH, journal=journal), Copies(journal, tmp_path)
        with monkeypatch.context() as patch:
            patch.setattr(journal, "open_game", lambda: press_next(referee) and None)
            copies.update(when_behind=1)
        copies.update(when_behind=1)
    with Journal(best_copy(tmp_path), read_only=True) as copy:
        assert copy.revision == 2

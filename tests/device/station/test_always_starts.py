"""The box as a service, which has nobody to tell if it exits."""

import gzip
import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest

from device.pins import mock_pins
from device.station import DataFolder, Station
from device.station.copies import QUIET_S, Copies, best_copy
from device.station.opening import MENDED, open_journal
from device.station.reserve import RESERVE_BYTES
from device.watchdog import Watchdog
from engine.core.journal import Journal
from engine.refusals.errors import StorageError
from engine.text import ENGLISH
from tests.support.backups import parts_of
from tests.support.playout import press_next
from tests.support.spoilt_folders import after_a_flip, club_folder, games_in, outcome_of, service
from web.access import Standing
from web.app import create_app

RELEASED = gzip.decompress((Path(__file__).parents[2] / "fixtures/format-1/games.sqlite.gz").read_bytes())
DATABASES = ("games.sqlite", "copy-a.sqlite", "copy-b.sqlite")


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    return club_folder(tmp_path_factory.mktemp("club"))


@pytest.fixture
def folder(club, tmp_path):
    path = shutil.copytree(club.path, tmp_path / "data")
    (path / "reserve").touch()
    return path


@pytest.fixture
def card(club, tmp_path):
    """The club's folder on a small disk of its own, and a way to remount that."""

    def mount(*arguments):
        return subprocess.run(["mount", *arguments, tmp_path], capture_output=True, check=False).returncode

    if not shutil.which("mount") or mount("-t", "tmpfs", "-o", f"size={4 * RESERVE_BYTES}", "card"):
        pytest.skip("needs leave to mount a disk")
    try:
        yield shutil.copytree(club.path, tmp_path / "data"), lambda how: mount("-o", f"remount,{how}")
    finally:
        subprocess.run(["umount", "--lazy", tmp_path], check=True)


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


def fill(path):
    with (path.parent / "ballast").open("ab", buffering=0) as file:
        for size in (1_000_000, 4096):
            with pytest.raises(OSError, match="No space"):
                list(iter(lambda size=size: file.write(bytes(size)), None))


def said(box):
    return " ".join(ENGLISH(line) for trouble in box.station.recovery.troubles for line in trouble.lines)


@pytest.mark.parametrize(
    "statement",
    [
        """UPDATE entries SET events = replace(events, '"broadside":5', '"broadside":1')""",
        """UPDATE entries SET events = replace(events, '"opened"', '"opemed"')""",
        "UPDATE entries SET parent = 'four' WHERE revision = 15",
        "UPDATE entries SET kind = 'stap' WHERE revision = 15",
        "UPDATE entries SET revision = 90 WHERE revision = 15",
        "UPDATE games SET seed = 'other'",
        "UPDATE games SET is_open = 0",
    ],
)
def test_a_spoilt_row_is_mended_from_the_copies(club, folder, statement):
    sql(folder / "games.sqlite", statement)
    spoilt = (folder / "games.sqlite").read_bytes()
    assert outcome_of(club, folder) == "mended"
    assert (folder / "set-aside/1/games.sqlite").read_bytes() == spoilt


def test_a_spoilt_row_that_no_copy_holds_is_owned_up_to_and_can_be_stepped_back_over(folder):
    for name in DATABASES:
        sql(folder / name, "UPDATE entries SET kind = 'stap' WHERE revision = 15")
    with service(folder) as (box, client):
        assert "did not hold everything" in said(box)
        box.station.recovery.remedy("game-2", "rewind")
        assert box.station.referee.moment.change.head == 14
        assert {client.get(f"/api/{page}").status_code for page in ("log", "games/2/export")} == {200}


def test_a_spoilt_copy_is_made_anew(club, folder):
    sql(folder / "copy-a.sqlite", "UPDATE entries SET turn = 7")
    assert outcome_of(club, folder) == "no effect"
    with Journal(folder / "copy-a.sqlite", read_only=True) as copy:
        copy.check()
        assert len(copy.games()) == 2


def test_a_spoilt_snapshot_is_passed_over(tmp_path):
    with Journal(tmp_path / "games.sqlite") as journal:
        journal.keep_snapshot(type("Entry", (), {"revision": 1, "game_id": 1}), "code", '{"hull": 5}')
        assert journal.snapshots(1, "code") == {1: '{"hull": 5}'}
        journal._run("UPDATE snapshots SET state = replace(state, '5}', '1}')")
        assert journal.snapshots(1, "code") == {}


@pytest.mark.parametrize("seed", range(1, 9))
def test_a_flipped_bit_stops_no_start_and_changes_no_game_unsaid(club, tmp_path, seed):
    assert not after_a_flip(club, tmp_path / "data", seed)[1].isupper()


def test_a_released_journal_gets_its_checksums_with_the_first_write_and_keeps_every_game(tmp_path):
    (tmp_path / "games.sqlite").write_bytes(RELEASED)
    with service(tmp_path) as (box, _):
        journal = box.station.referee.journal
        before = {saved: journal.entries(saved.id) for saved in journal.games()}
        assert (len(before) >= 4, journal.has_checksums, said(box)) == (True, False, "")
        journal.set_open(None)
    with Journal(tmp_path / "games.sqlite", read_only=True) as journal:
        journal.check()
        assert (journal.has_checksums, {saved: journal.entries(saved.id) for saved in journal.games()}) == (
            True,
            before,
        )


def test_a_released_journal_is_outvoted_by_its_two_copies(tmp_path):
    for name in DATABASES:
        (tmp_path / name).write_bytes(RELEASED)
    sql(tmp_path / "games.sqlite", """UPDATE entries SET events = replace(events, '"opened"', '"opemed"')""")
    with service(tmp_path) as (box, _):
        assert "nothing was lost" in said(box)
        assert all(kept[1] for game, kept in games_in(box.station.referee).items() if game != "open")


@pytest.mark.parametrize("name", ["games.sqlite", "access.json"])
def test_a_file_from_a_newer_release_is_left_alone_and_any_phone_is_told(folder, name):
    if name == "access.json":
        (folder / name).write_text('{"format": 9, "key": "of another shape"}')
    else:
        sql(folder / name, "PRAGMA user_version = 9")
    content = (folder / name).read_bytes()
    with service(folder) as (box, client):
        assert "newer Weathergage" in create_app(box).test_client().get("/join").text
        assert box.station.panel.fault
        assert "Look at the page" in box.station.caller.at(box.station.referee.moment).latest.worded(ENGLISH)
        box.access.admit(Standing(owner=True))
        started = client.post("/api/setup/games/start", json={})
        assert started.status_code == (200 if name == "access.json" else 503)
    assert (folder / name).read_bytes() == content


def test_a_large_journal_asks_systemd_for_longer_to_start(tmp_path):
    with (tmp_path / "games.sqlite").open("wb") as file:
        file.truncate(100_000_000)
    with (
        patch.object(Watchdog, "_notify") as notify,
        Station(DataFolder(tmp_path), "usb:99", pins=mock_pins()),
    ):
        notify.assert_called_once_with("EXTEND_TIMEOUT_USEC=600000000")


def test_garbage_in_the_lock_file_lets_no_second_box_in(tmp_path):
    (tmp_path / "lock").write_bytes(b"garbage" * 100)
    with DataFolder(tmp_path), pytest.raises(StorageError, match="already using"), DataFolder(tmp_path):
        pass


@pytest.mark.parametrize("after_a_power_cut", [False, True])
def test_on_a_read_only_disk_the_games_can_be_read_and_exported(club, card, after_a_power_cut):
    path, remount = card
    for leftover in (*path.glob("*-shm"), *path.glob("*-wal")):
        leftover.unlink()
    if after_a_power_cut:
        with service(path) as (box, _):
            box.station.referee.submit({"type": "note", "text": "The last word"})
            path = shutil.copytree(
                path, path.with_name("cut"), ignore=shutil.ignore_patterns("*-shm", "reserve")
            )
    assert remount("ro") == 0
    with service(path) as (box, client):
        owner = joined_client_of(box)
        assert "cannot be written to" in owner.get("/", follow_redirects=True).text
        assert box.station.referee.moment.match == club.games[club.games["open"]][1]
        assert ("The last word" in owner.get("/api/games/2/export").text) == after_a_power_cut
        assert "games/2/game.json" in parts_of(owner.get("/api/setup/backup/download").data)
        assert client.post("/api/commands", json={"type": "note", "text": "Tea"}).status_code == 503


def test_on_a_full_disk_a_new_owner_joins_and_deletes_a_game_and_play_goes_on(card):
    path, _ = card
    with service(path):
        assert (path / "reserve").stat().st_size == RESERVE_BYTES
    fill(path)
    with service(path) as (box, client):
        assert "card is full" in said(box)
        refusal = client.post("/api/commands", json={"type": "note", "text": "Tea"})
        assert (refusal.status_code, "full" in refusal.json["error"]) == (503, True)
        assert "games/1/game.json" in parts_of(client.get("/api/setup/backup/download").data)
        assert joined_client_of(box).delete("/api/games/1").status_code == 200
        assert press_next(box.station.referee)


def joined_client_of(box):
    client = create_app(box).test_client()
    assert client.get(f"/join?code={box.admissions.invite(Standing(owner=True))}").status_code == 302
    return client


def test_rows_spoilt_in_all_three_files_are_mended_from_each_other(club, folder):
    for number, name in enumerate(DATABASES, 12):
        sql(folder / name, f"UPDATE entries SET turn = 9 WHERE revision = {number}")
    assert outcome_of(club, folder) == "mended"


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_bytes(b"Dear diary" * 500)])
def test_two_flawed_copies_stand_for_a_journal_that_is_gone(club, folder, spoil):
    spoil(folder / "games.sqlite")
    for number, name in enumerate(DATABASES[1:], 12):
        sql(folder / name, f"UPDATE entries SET turn = 9 WHERE revision = {number}")
    with service(folder) as (box, _):
        assert ("did not hold everything" in said(box), games_in(box.station.referee)) == (True, club.games)


def test_a_last_row_that_vanished_before_any_copy_had_it_is_owned_up_to(folder):
    with Journal(folder / "games.sqlite") as journal:
        journal.append(replace(journal.latest(2), revision=0))
    sql(folder / "games.sqlite", "DELETE FROM entries WHERE revision = (SELECT max(revision) FROM entries)")
    sql(folder / "games.sqlite", "UPDATE entries SET turn = 9 WHERE revision = 12")
    with service(folder) as (box, _):
        assert "did not hold everything" in said(box)


@pytest.mark.parametrize("is_mendable", [True, False])
def test_a_start_may_be_cut_short_at_any_point_of_setting_a_journal_aside(club, tmp_path, is_mendable):
    def rename(path, target):
        if next(renames) == cut:
            raise SystemExit
        return path.replace(target)

    for cut in count():
        path, renames = shutil.copytree(club.path, tmp_path / str(cut)), count()
        journal, set_aside = path / "games.sqlite", path / "set-aside"
        sql(journal, "UPDATE entries SET turn = 9" if is_mendable else "DROP TABLE entries")
        with suppress(SystemExit), patch("os.fsync"), patch.object(Path, "rename", rename):
            open_journal(journal, set_aside).close()
            break
        with open_journal(journal, set_aside) as opened:
            assert [folder.name for folder in set_aside.iterdir()] == ["1"]
            if is_mendable:
                assert (len(opened.games()), (set_aside / "1" / MENDED).read_text()) == (2, "0")
            else:
                assert best_copy(set_aside / "1")
                assert opened.add_game("dreadfleet", "", "").id > 2
    assert cut >= 3


def test_a_copy_that_is_turned_down_is_offered_again_and_leaves_a_newer_game_in_play(folder):
    (folder / "games.sqlite").write_bytes(b"")
    with service(folder) as (box, client):
        box.station.recovery.remedy("journal-1", "leave")
        assert client.post("/api/setup/games/start", json={}).status_code == 200
        newer = box.station.referee.moment.saved
    with service(folder) as (box, _):
        box.station.recovery.remedy("journal-1", "restore")
        assert (len(box.station.referee.journal.games()), box.station.referee.moment.saved) == (3, newer)


def test_a_game_that_has_lost_its_opening_is_offered_no_step_back(folder):
    for name in DATABASES:
        sql(folder / name, "UPDATE entries SET turn = 9 WHERE game_id = 2 AND parent IS NULL")
    with service(folder) as (box, client):
        assert list(box.station.recovery.troubles[-1].remedies) == ["leave"]
        assert client.delete("/api/games/2").status_code == 200


def test_after_a_quiet_minute_the_copies_have_every_entry_and_no_deleted_game(folder):
    def copied():
        with Journal(folder / "copy-a.sqlite") as one, Journal(folder / "copy-b.sqlite") as other:
            return {(len(copy.games()), copy.revision) for copy in (one, other)}

    with Journal(folder / "games.sqlite") as journal:
        copies, last = Copies(journal, folder), journal.revision
        journal.append(replace(journal.latest(2), revision=0))
        for now_s, due in ((0, last), (QUIET_S - 1, last), (QUIET_S, last + 1)):
            copies.follow(now_s)
            assert copied() == {(2, due)}
        journal.delete_game(1)
        for now_s in (2 * QUIET_S, 3 * QUIET_S):
            copies.follow(now_s)
        assert copied() == {(1, last + 1)}


def test_a_journal_that_the_system_will_not_read_stops_no_start(club, folder):
    (folder / "games.sqlite").unlink()
    (folder / "games.sqlite").mkdir()
    with service(folder) as (box, _):
        assert ("Download a backup" in said(box), games_in(box.station.referee)) == (True, club.games)


def test_a_damaged_journal_on_a_read_only_disk_is_mended_in_memory_to_be_exported(club, card):
    path, remount = card
    sql(path / "games.sqlite", "UPDATE entries SET turn = 9 WHERE revision = 12")
    assert remount("ro") == 0
    with service(path) as (box, client):
        assert "Download a backup" in said(box)
        page, backup = client.get("/api/setup/backup").json, client.get("/api/setup/backup/download").data
        assert (page["cannot"], "cannot be replaced" in page["cannot_restore"]) == (None, True)
        assert parts_of(backup)["games/2/game.json"] == client.get("/api/games/2/export").data
        assert client.get("/api/games/2/export").status_code == 200
        assert client.delete("/api/games/1").status_code == 503
        assert games_in(box.station.referee) == club.games


def test_a_damaged_journal_on_a_full_disk_is_mended_with_the_reserve(club, card):
    path, remount = card
    (path / "reserve").write_bytes(bytes(RESERVE_BYTES))
    sql(path / "games.sqlite", "UPDATE entries SET turn = 9 WHERE revision = 12")
    fill(path)
    with service(path) as (box, _):
        assert ("nothing was lost" in said(box), games_in(box.station.referee)) == (True, club.games)
    assert remount("ro") == 0
    with service(path) as (box, _):  # That it was understood cannot be written, but must not bar the way.
        for trouble in box.station.recovery.troubles:
            box.station.recovery.remedy(trouble.id, "leave")
        assert joined_client_of(box).get("/").status_code == 200


def test_a_disk_can_fill_twice_and_even_the_open_game_be_deleted(card):
    path, _ = card
    with service(path) as (_, client):
        fill(path)
        assert client.post("/api/games/pause", json={}).status_code == 200
        assert client.delete("/api/games/2").status_code == 200
        fill(path)
        assert client.delete("/api/games/1").status_code == 200

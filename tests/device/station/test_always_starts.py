"""The box as a service, which has nobody to tell if it exits."""

import gzip
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from device.station import DataFolder
from device.station.reserve import RESERVE_BYTES
from engine.core.journal import Journal
from engine.refusals.errors import StorageError
from engine.text import ENGLISH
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
        assert joined_client_of(box).delete("/api/games/1").status_code == 200
        assert press_next(box.station.referee)


def joined_client_of(box):
    client = create_app(box).test_client()
    assert client.get(f"/join?code={box.admissions.invite(Standing(owner=True))}").status_code == 302
    return client

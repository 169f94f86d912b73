import errno
import json
import random
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import Mock
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from device.backup.reading import Upload
from device.pins import mock_pins
from device.settings import SettingsFile
from device.station import DataFolder, Station
from engine.core.journal import Entry
from engine.core.registry import find_game
from engine.core.seats import TABLE
from engine.files.atomic import storage_error, write_atomically
from engine.refusals.errors import BadInput, StorageError
from engine.text import say
from tests.support.backups import (
    CLUB_FILES,
    FIXTURES,
    STORED_BACKUP,
    club_folder,
    packed_game,
    parts_of,
    zipped,
)
from tests.support.boxes import KEY, WITH_KEY, joined_client, running_box, serving
from tests.support.playout import press_next
from tests.support.saved_games import summary
from tests.support.setting_up import SMALL_MAT
from tests.support.waiting import eventually
from web.access import Access
from web.box import Box

STORED = STORED_BACKUP.read_bytes()


@pytest.fixture
def box_in(tmp_path, reach):
    with ExitStack() as opened:

        def open_box(name):
            station = opened.enter_context(Station(DataFolder(tmp_path / name), pins=mock_pins()))
            return reach(Box(station, Access(station.folder.access, KEY)))

        yield open_box


@pytest.fixture
def new(box_in):
    return box_in("new")


def download(api):
    reply = api.send("GET", "backup/download")
    assert reply.status_code == 200
    return reply.data


def restore(api, content):
    """What the page is told in the end, as it would send the file."""
    api("POST", "backup/upload", {"name": "ours.zip", "size": len(content)})
    for at in range(0, len(content), 40_000):
        if (reply := api.send("PUT", "backup/upload", content[at : at + 40_000], at=at)).status_code != 200:
            return {"failure": [reply.json["error"]]}
    api("POST", "backup/restore")
    eventually(lambda: "progress" not in api("GET", "backup"))
    return api("GET", "backup")


def changed(name, change):
    parts = parts_of(STORED)
    return zipped(parts | {name: change(parts[name])})


def listing_too(name, content):
    parts = parts_of(STORED)
    listed = json.loads(parts["backup.json"])
    listed["files"].append(name)
    return zipped(parts | {name: content, "backup.json": json.dumps(listed)})


def on_disk(api):
    files = (path for path in api.station.folder.path.rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in files if not path.name.endswith("-shm")}


def held(api):
    station = api.station
    exports = [api.client.get(f"/api/games/{one.id}/export").json for one in station.referee.journal.games()]
    games = [[entry for entry in game["entries"] if entry["kind"] != "resume"] for game in exports]
    return (
        station.table,
        station.calibration,
        station.settings.current.model_dump(),
        station.taught_dice.all(),
        games,
    )


def test_a_backup_brings_everything_to_a_new_card_with_no_restart(tmp_path, box_in, new):
    club_folder(tmp_path / "old")
    old = box_in("old")
    for name in ("boarding-action", "mississippi-queen", "mississippi-queen"):
        old.client.post("/api/games/import", data=packed_game(name))
    old.station.referee.resume(2)
    before, content = on_disk(old), download(old)
    assert on_disk(old) == before, "a full card can be backed up"
    secrets = [KEY, *(saved.seed for saved in old.station.referee.journal.games())]
    assert not any(secret.encode() in part for secret in secrets for part in parts_of(content).values())

    told = restore(new, content)
    assert (told["restored"], told["left_out"]) == (["The backup is restored, with 3 games."], [])
    assert (held(new), new.station.referee.moment.saved.id) == (held(old), 2)
    assert new("GET", "guide")["steps"] == old("GET", "guide")["steps"]
    for name in CLUB_FILES:
        if name.startswith(("library", "cards")):
            assert (tmp_path / "new" / name).read_bytes() == (tmp_path / "old" / name).read_bytes()


def test_the_first_format_restores_whole_and_lasts(new, box_in):
    """Never remake the fixture."""
    assert restore(new, STORED)["left_out"] == []
    new.station.__exit__()
    station = box_in("new").station
    due = json.loads((FIXTURES / "format-3/games-due.json").read_text("utf-8"))
    assert summary(station.referee) == due["mississippi-queen"]
    assert (len(station.referee.journal.games()), len(list(station.folder.evidence.rglob("*.jpg")))) == (3, 2)
    assert (station.settings.current.sound.language, station.table.tray.die_mm) == ("fr", 14)
    assert all((station.folder.path / name).exists() for name in CLUB_FILES)


def test_on_a_box_in_use_nothing_is_lost_and_no_game_is_added_twice(new):
    folder, fleet = new.station.folder.path, "library/dreadfleet/fleet/Thé %2F ours.toml"
    new("PUT", "mat", SMALL_MAT)
    (folder / fleet).parent.mkdir(parents=True)
    (folder / fleet).write_text("# Mine")
    table = (folder / "table.toml").read_bytes()
    new.client.post("/api/games/import", data=packed_game("boarding-action"))
    new.station.referee.resume(1)

    assert [line[:20] for line in restore(new, STORED)["restored"][1:]] == [
        "The open game has no",
        "The files that it re",
    ]
    assert [(folder / "replaced/1" / name).read_bytes() for name in (fleet, "table.toml")] == [
        b"# Mine",
        table,
    ]
    assert new.station.referee.moment.saved.id == 1
    new.station.referee.resume(3)
    new.station.referee.submit({"type": "note", "text": "Played on"})
    told = restore(new, STORED)
    assert (told["games"], told["restored"][1]) == (4, "3 games were on the box already.")
    assert len(new.station.taught_dice.all()) == 1


def test_a_game_that_goes_back_to_before_its_hidden_orders_says_so(tmp_path, reach, new):
    with running_box(tmp_path / "old", find_game("signal-close-action")) as box:
        old, referee = reach(box), box.station.referee
        while referee.moment.match.state.turn.phase != "orders":
            press_next(referee)
        whole = download(old)
        referee.submit({"type": "give-orders", "ship": "Halberd", "text": "Engage"})
        hidden, turn = download(old), referee.moment.view(TABLE).turn
    [line] = restore(new, hidden)["left_out"]
    assert line.startswith("“Signal Close Action” had orders that were still hidden")
    assert f"before they were given, in turn {turn}" in line
    assert not any(game["stops_early"] for game in json.loads(parts_of(whole)["backup.json"])["games"])


def test_a_backup_that_a_mac_has_unzipped_and_zipped_again_restores(new):
    parts = {f"our backup/{name}": part for name, part in parts_of(STORED).items()}
    again = zipped(
        {name.replace("é", "e~~"): part for name, part in parts.items()}
        | {"our backup/": b"", "__MACOSX/our backup/._backup.json": b"\0"}
    )
    told = restore(new, again.replace(b"The~~", "The\u0301".encode()))
    assert (told["games"], told["left_out"]) == (3, [])
    assert all((new.station.folder.path / name).exists() for name in CLUB_FILES)
    assert len(list(new.station.folder.evidence.rglob("*.jpg"))) == 2


def newer(content):
    return content.replace(b'"format":3', b'"format":4', 1).replace(b"format = 3", b"format = 4", 1)


@pytest.mark.parametrize(
    ("spoilt", "cause"),
    [
        (lambda: b"", "ours.zip is empty"),
        (lambda: packed_game("mississippi-queen"), "not a backup"),
        (lambda: (FIXTURES / "format-2/with-pictures.zip").read_bytes(), "not a backup"),
        (lambda: STORED[: len(STORED) // 2], "cut short"),
        (lambda: STORED[:-1], "cut short"),
        (
            lambda: zipped({k: v for k, v in parts_of(STORED).items() if k != "games/3/game.json"}),
            "cut short",
        ),
        (lambda: changed("backup.json", lambda _: '{"format": 2, "parts": 7}'), "newer Weathergage"),
        (lambda: changed("games/3/game.json", newer), "newer Weathergage"),
        (lambda: changed("table.toml", newer), "newer Weathergage"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause_and_changes_nothing(new, spoilt, cause):
    before = on_disk(new)
    assert cause in restore(new, spoilt())["failure"][0]
    assert on_disk(new) == before


def test_a_flipped_bit_is_refused_or_of_no_account(new):
    rng, before, refused = random.Random(1), on_disk(new), 0
    for place in [rng.randrange(len(STORED)) for _ in range(20)] + [
        -rng.randrange(1, 1500) for _ in range(60)
    ]:
        spoilt = bytearray(STORED)
        spoilt[place] ^= 1 << rng.randrange(8)
        upload = Upload(new.station.folder.path, len(spoilt), "ours.zip")
        with upload.file:
            try:
                upload.take(0, bytes(spoilt))
                backup = upload.opened()
            except (BadInput, StorageError):
                refused += 1
            else:
                assert {name: backup.read(name) for name in backup.zip.namelist()} == parts_of(STORED)
    assert (refused > 30, on_disk(new)) == (True, before)


def test_what_was_broken_on_the_old_box_is_named_and_costs_nothing_else(tmp_path, box_in, new):
    folder = club_folder(tmp_path / "old")
    old = box_in("old")
    journal = old.station.referee.journal
    old.client.post("/api/games/import", data=packed_game("mississippi-queen"))
    journal.append(Entry(journal.add_game("galleys", "Actium", "1").id, "step", None, 1, '[{"type":"ram"}]'))
    (folder / "calibration.json").write_text("{")
    with (folder / "dice/1.json").open("wb") as file:
        file.truncate(10**8)
    content = download(old)
    assert b'"ram"' in parts_of(content)["games/2/game.json"]
    told = restore(new, content)
    assert (told["games"], new.station.table) == (1, old.station.table)
    for line, name in zip(told["left_out"], ("calibration.json", "dice/1.json", "galleys"), strict=True):
        assert name in line


@pytest.mark.parametrize(
    "name",
    ["../outside.toml", "library/a/../../../outside.toml", "library/../../outside.toml", "access.json"],
)
def test_no_name_in_a_backup_leads_anywhere_else(tmp_path, new, name):
    assert "restored" in restore(new, listing_too(name, b"intruder"))
    assert not any(path.is_file() and path.read_bytes() == b"intruder" for path in tmp_path.rglob("*"))


def test_a_backup_cannot_name_a_file_as_the_camera_nor_a_sound_device(new):
    settings = b'[camera]\nsource = "film.mp4"\n[sound]\ndevice = "null"\n[buttons]\nnext = 24'
    [left_out] = restore(new, changed("box.toml", lambda _: settings))["left_out"]
    now = SettingsFile(new.station.folder.settings).current
    assert (now.camera.source, now.sound.device, now.buttons.next) == ("auto", None, 24)
    assert "editing box.toml" in left_out


def test_a_restore_that_the_card_cuts_off_says_so_and_can_be_finished(new, monkeypatch):
    journal, append = new.station.referee.journal, new.station.referee.journal.append

    def until_full(entry):
        if entry.game_id == 2:
            raise storage_error(journal.path, OSError(errno.ENOSPC, ""))
        return append(entry)

    with monkeypatch.context() as full:
        full.setattr(journal, "append", until_full)
        told = restore(new, STORED)
    assert ("disk is full" in told["failure"][0], "again" in told["failure"][1], told["games"]) == (
        True,
        True,
        1,
    )
    assert restore(new, STORED)["games"] == 3


def test_room_is_asked_for_before_the_upload_and_before_unpacking(new, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=8_500_000))
    assert "2 MB more" in new.refused(503, "POST", "backup/upload", {"name": "", "size": 2_000_000})["error"]
    assert "more room" in restore(new, STORED)["failure"][0]


def test_an_upload_with_a_gap_is_not_restored(new):
    new("POST", "backup/upload", {"name": "ours.zip", "size": len(STORED)})
    new("PUT", "backup/upload", STORED[:100], at=0)
    assert "Not all" in new.refused(409, "PUT", "backup/upload", STORED[200:], at=200)["error"]
    new("POST", "backup/restore")
    eventually(lambda: "Not all" in str(new("GET", "backup")))
    new.refused(409, "POST", "backup/restore")


def test_a_box_that_cannot_open_its_games_gives_no_backup(new):
    new.station.referee.journal.refusal = say("station-disk-read-only")
    assert new.refused(503, "GET", "backup/download")["error"] == new("GET", "backup")["cannot"]


def test_a_large_file_is_sent_without_a_temporary_file_which_a_failing_card_could_not_hold(new, monkeypatch):
    picture, name = random.Random(1).randbytes(2_000_000), "cards/pictures-1/large.png"
    write_atomically(new.station.folder.path / name, picture)
    monkeypatch.setattr("tempfile.TemporaryFile", Mock(side_effect=OSError(errno.EROFS, "")))
    with serving(new.box) as origin:
        asked = Request(f"{origin}/api/setup/backup/download", headers=WITH_KEY)
        with build_opener(ProxyHandler({})).open(asked, timeout=30) as reply:
            assert parts_of(reply.read())[name] == picture


def test_only_an_owner_may(new):
    guest = joined_client(new.box, role="table")
    assert guest.get("/api/setup/backup/download").status_code == 403
    assert guest.post("/api/setup/backup/upload", json={"name": "", "size": 1}).status_code == 403

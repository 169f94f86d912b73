"""A club's data folder, and what the box makes of it as a service once something has happened to it."""

import random
import shutil
from contextlib import contextmanager
from typing import NamedTuple

from device.pins import mock_pins
from device.station import DataFolder, Station
from device.station.copies import Copies
from engine.core.history import CannotReplay
from engine.core.registry import find_game
from engine.refusals.errors import BadInput
from tests.support.boxes import joined_client, running_box
from tests.support.playout import press_next
from weathergage.running import started_box
from web.app import create_app


class Folder(NamedTuple):
    path: object
    games: dict


@contextmanager
def service(path):
    """The box, and a client that holds its key."""
    with Station(DataFolder(path), "usb:99", pins=mock_pins(), unattended=True) as station:
        box = started_box(station, lambda station: None)
        client = create_app(box).test_client()
        client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {box.access.key}"
        yield box, client


def games_in(referee):
    """All that is kept of each game, and where it stands."""

    def standing(saved):
        try:
            return referee.history_of(saved.id).present()[1]
        except (CannotReplay, BadInput):
            return None

    journal = referee.journal
    games = {saved: (journal.entries(saved.id), standing(saved)) for saved in journal.games()}
    return {"open": journal.open_game(), **games}


def club_folder(path):
    """Two games, with notes and an undo, and a file of every other kind that a start reads."""
    for name, steps in (("mississippi-queen", 6), ("dreadfleet", 8)):
        with running_box(path, find_game(name)) as box:
            referee = box.station.referee
            for _ in range(steps):
                press_next(referee)
                box.station.settle()
            referee.submit({"type": "note", "text": "Tea", "id": "once"})
            referee.submit({"type": "undo"})
            owner = joined_client(box, owner=True)
            assert owner.put("/api/setup/games/dreadfleet/options", json={}).status_code == 200
            box.station.save_table(box.station.table)
            box.station.settings.update(ring={"brightness": 0.5})
    with service(path) as (box, _):
        games = games_in(box.station.referee)
    (path / "reserve").unlink()
    return Folder(path, games)


def unplugged(folder, path):
    """The same folder after another game, as it is when the plug is pulled a minute later."""
    with service(shutil.copytree(folder.path, path.with_name(f"{path.name}-running"))) as (box, client):
        assert client.post("/api/setup/games/start", json={}).status_code == 200
        for _ in range(4):
            box.station.referee.submit({"type": "note", "text": "Tea"})
        Copies(box.station.referee.journal, box.station.folder.path).complete()
        shutil.copytree(box.station.folder.path, path, ignore=shutil.ignore_patterns("reserve"))
        return Folder(path, games_in(box.station.referee))


def after_a_flip(folder, path, seed):
    """The file, and what came of it. An outcome in capitals is a failure."""
    rng = random.Random(seed)
    shutil.rmtree(path, ignore_errors=True)
    shutil.copytree(folder.path, path)
    (path / "reserve").touch()
    others = sorted(file for file in path.rglob("*") if file.is_file() and file.stat().st_size)
    journal = [file for file in others if file.name in ("games.sqlite", "games.sqlite-wal")]
    file = rng.choice(journal if seed % 2 else others)
    content = bytearray(file.read_bytes())
    places = [at for at, byte in enumerate(content) if byte] if rng.random() < 0.5 else range(len(content))
    # The first page holds the header and the schema, where a flip does most harm.
    at = rng.choice([at for at in places if at < 4096] if rng.random() < 0.3 else places)
    content[at] ^= 1 << rng.randrange(8)
    file.write_bytes(content)
    return "evidence" if file.parent.name == "evidence" else file.name, outcome_of(folder, path)


def outcome_of(folder, path):
    with service(path) as (box, client):
        station, referee = box.station, box.station.referee
        troubles = [
            trouble for trouble in station.recovery.troubles if trouble.id.startswith(("journal", "game"))
        ]
        pages = ("state", "log", "games", "recovery", "setup/guide", "games/1/export", "games/2/export")
        if any(client.get(f"/api/{page}").status_code == 500 for page in pages):
            return "SERVER ERROR"
        if games_in(referee) == folder.games:
            referee.submit({"type": "note", "text": "It can still be written to."})
            return "mended" if troubles else "file passed over" if station.recovery.troubles else "no effect"
        for trouble in (trouble for trouble in troubles if "restore" in trouble.remedies):
            station.recovery.remedy(trouble.id, "restore")
            stands = [
                {game: kept[1] for game, kept in games.items() if game != "open"}
                for games in (games_in(referee), folder.games)
            ]
            return "restored from a copy" if stands[0] == stands[1] else "RESTORED WRONGLY"
        is_said = any("nothing was lost" not in str(client.get("/api/recovery").json) for _ in troubles)
        return (
            "said to be newer"
            if referee.journal.refusal
            else "changed, and said so"
            if is_said
            else "SILENT CHANGE"
        )

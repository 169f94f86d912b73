"""The half of `bench.long_game` that needs a whole box: starting, the log, and carrying the game about.

It is a process of its own, so that its memory is the box's alone.
"""

import re
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from device.demo.sample_box import demo_station
from tests.support.boxes import KEY, client_with_key
from web.access import Access
from web.box import Box


def _megabytes(key: str) -> float:
    found = re.search(rf"{key}:\s+(\d+)", Path("/proc/self/status").read_text())
    return int(found[1]) / 1000 if found else 0.0


def _measured(what: str, work: Callable[[], Any]) -> Any:
    Path("/proc/self/clear_refs").write_text("5")  # the peak starts again from here
    before_mb, started_s = _megabytes("VmRSS"), time.process_time()
    outcome = work()
    taken_s, more_mb = time.process_time() - started_s, _megabytes("VmHWM") - before_mb
    click.echo(f"{what:<22} {taken_s:6.2f} s of processor, {more_mb:4.0f} MB more")
    return outcome


def _waits_s(box: Box, done: threading.Event, waits: list[float]) -> None:
    """How long a note waits to be written, ten times a second."""
    while not done.wait(0.1):
        started_s = time.monotonic()
        box.station.referee.submit({"type": "note", "text": "Tea"})
        waits.append(time.monotonic() - started_s)


def main(folder: Path) -> None:
    with demo_station(folder) as station:
        station.start()  # so that it makes its spare copies
    station = _measured("starting", demo_station(folder).__enter__)
    box = Box(station, Access(station.folder.access, KEY))
    api = client_with_key(box)
    _measured("the log's last page", lambda: api.get("/api/log?last=80").data)
    _measured("the whole log", lambda: sum(map(len, api.get("/api/log").iter_encoded())))
    export = _measured("an export", lambda: api.get("/api/games/1/export").data)
    done, waits = threading.Event(), [0.0]
    player = threading.Thread(target=_waits_s, args=(box, done, waits))
    player.start()
    reply = _measured("its import", lambda: api.post("/api/games/import", data=export))
    done.set()
    player.join()
    click.echo(f"  {len(export) / 1e6:.1f} MB: {reply.json}; play waited {max(waits):.2f} s at most")
    _measured("opening the import", lambda: api.get("/api/games/2/fit"))
    station.__exit__()


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""What `demo` and `serve` share: running a box until it is told to stop."""

import logging
import os
import signal
import socket
import threading
from collections.abc import Callable
from functools import partial

import click

from device.station import Station
from weathergage.memory import calm_the_collector, pool_memory
from web.access import Access, Standing
from web.box import Box
from web.server import Server


def run_box(station: Station, listener: socket.socket, open_game: Callable[[Station], None]) -> None:
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s", level=logging.WARNING)
    pool_memory()
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    with listener, station:
        box = started_box(station, open_game)
        calm_the_collector()
        with Server(box, listener) as server, station.watchdog:
            code = box.admissions.invite(Standing(owner=True))
            click.echo("Weathergage is running. Open this link to join; Ctrl-C stops it.")
            for origin in server.origins:
                click.echo(f"  {origin}/join?code={code}")
            while not stopping.wait(1.0):
                pass


def started_box(station: Station, open_game: Callable[[Station], None]) -> Box:
    unreadable = partial(station.recovery.cannot_keep, "phones") if station.unattended else None
    open_game(station)
    access = Access(station.folder.access, os.environ.get("WEATHERGAGE_KEY", "").strip(), unreadable)
    station.start()
    return Box(station, access)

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
from web.addresses import mdns_name, origin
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
            click.echo("Weathergage is running. Open this link to join; Ctrl-C stops it.")
            print_links(box, server, stopping)


def print_links(box: Box, server: Server, stopping: threading.Event) -> None:
    """Again whenever the addresses change: a Pi starts before its Wi-Fi does, and may move to another."""
    printed = None
    while True:
        if (origins := server.origins) != printed:
            printed = origins
            code = box.admissions.invite(Standing(owner=True))
            if not origins:
                click.echo("There is no network address yet. Its link will follow; this one is by name.")
            for link in origins or [origin(mdns_name(), server.port)]:
                click.echo(f"  {link}/join?code={code}")
        if stopping.wait(1.0):
            return


def started_box(station: Station, open_game: Callable[[Station], None]) -> Box:
    unreadable = partial(station.recovery.cannot_keep, "phones") if station.unattended else None
    open_game(station)
    access = Access(station.folder.access, os.environ.get("WEATHERGAGE_KEY", "").strip(), unreadable)
    station.start()
    return Box(station, access)

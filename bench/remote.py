"""A box in a process of its own, and phones that talk to it over loopback."""

import json
import multiprocessing
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from device.demo.sample_box import open_demo
from device.demo.simulation import Simulation
from device.pins import mock_pins
from device.station import DataFolder, Station
from engine.core.no_game import BARE_TABLE
from weathergage.memory import calm_the_collector, pool_memory
from web.access import Access
from web.box import Box
from web.server import Server, listen

KEY = "bench"
FORK = multiprocessing.get_context("fork")


@contextmanager
def box_process(data_dir, camera=Simulation, tend=None):
    """The demo as `weathergage demo` assembles it, forked so that it starts quickly. Gives (process, port).

    `tend(box)` is called in the box's process twice a second.
    """
    (data_dir / "box.toml").write_text("[buttons]\nlock_out_s = 0\n")

    def run():
        pool_memory()
        with Station(DataFolder(data_dir), camera(BARE_TABLE), pins=mock_pins()) as station:
            open_demo(station, seed=1)
            station.start()
            box = Box(station, Access(station.folder.access, KEY))
            calm_the_collector()
            with Server(box, listener):
                while not box.closing.wait(0.5):
                    if tend:
                        tend(box)

    with listen("127.0.0.1", 0) as listener:
        process, port = FORK.Process(target=run, daemon=True), listener.getsockname()[1]
        process.start()
    try:
        yield process, port
    finally:
        process.kill()
        process.join()


def connect(port, method, path, body=None, cookie=None):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    headers = {"Cookie": cookie} if cookie else {"Authorization": f"Bearer {KEY}"}
    try:
        connection.request(
            method, path, body and json.dumps(body), {"Content-Type": "application/json", **headers}
        )
    except OSError:
        connection.close()
        raise
    return connection


def ask(port, path, body=None):
    """GET, or POST a body. Gives the status and the JSON."""
    with closing(connect(port, "POST" if body else "GET", path, body)) as connection:
        response = connection.getresponse()
        return response.status, json.load(response)


def join(port, language, **standing):
    """A new phone's cookies."""
    url = ask(port, "/api/invitations", standing)[1]["url"]
    with closing(connect(port, "GET", url[url.index("/join") :], cookie="new=1")) as connection:
        return f"{connection.getresponse().headers['Set-Cookie'].partition(';')[0]}; lang={language}"


def twelve_phones(port):
    """Two sides and their spectators, in three languages."""
    standings = [{"role": "seat", "seat": "red"}, {"role": "seat", "seat": "blue"}, {"role": "spectator"}]
    languages = ["en"] * 6 + ["fr"] * 3 + ["it"] * 3
    return [join(port, language, **standings[n % 3]) for n, language in enumerate(languages)]

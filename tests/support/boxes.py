"""A whole box on a simulated table, for tests of the station and the routes."""

from contextlib import contextmanager

from device.demo.sample_box import demo_station, open_demo
from engine.core.game import Game
from engine.core.registry import Picked
from web.access import Access
from web.app import create_app
from web.box import Box
from web.server import Server, listen

KEY = "the-tables-key"
WITH_KEY = {"Authorization": f"Bearer {KEY}"}


@contextmanager
def running_box(data_dir, game=None, seed=1):
    """The demo of a game, which may be one that is not installed. Its buttons have no lock-out."""
    if not (data_dir / "box.toml").exists():
        data_dir.mkdir(parents=True, exist_ok=True)
        (data_dir / "box.toml").write_text("[buttons]\nlock_out_s = 0\n")
    with demo_station(data_dir) as station:
        open_demo(station, Picked(game, game.name, {}) if isinstance(game, Game) else game, seed)
        station.start()
        yield Box(station, Access(station.folder.access, KEY))


@contextmanager
def serving(box):
    """Serves on a free loopback port, and gives the origin."""
    with listen("127.0.0.1", 0) as listener, Server(box, listener) as server:
        yield server.origins[0]


def client_with_key(box):
    client = create_app(box).test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = WITH_KEY["Authorization"]
    return client


def joined_client(box, **standing):
    """A phone that has followed an invitation."""
    url = client_with_key(box).post("/api/invitations", json=standing).json["url"]
    client = create_app(box).test_client()
    assert client.get(url).status_code == 302
    return client

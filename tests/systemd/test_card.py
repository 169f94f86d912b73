"""A start from the card, with stand-ins for the Pi's programs. `.ci/check-box` does it under real systemd."""

import io
import json
import os
import socket
import subprocess
import sys
import threading
import time
import zipfile
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from device.ring.lights import Apa102, Ws2812
from device.settings import RingSettings
from systemd.card import installer, network, password, ring, start
from systemd.card.bundle import bundle
from systemd.card.settings import TAKEN_AS_TYPED, WORDS, Settings
from systemd.card.status import Status
from tests.support.backups import zipped
from tests.support.waiting import eventually
from web.password import Password

PROJECT = Path(__file__).parents[2]


class Card:
    """The real installer judges the settings, but `statuses` says how each install ends."""

    def __init__(self, root, monkeypatch):
        self.root, self.folder = root, root / "boot/firmware/weathergage"
        self.commands, self.installs, self.statuses, self.notes_while_waiting = [], [], [], []
        self.works, self.offline_looks, self._now_s = False, 0, 0
        self._real_install = installer.install
        self.folder.mkdir(parents=True)
        self.copy("first")
        for module in (start, network, ring):
            monkeypatch.setattr(module, "run", self._run)
        monkeypatch.setattr(installer, "install", self._install)
        monkeypatch.setattr(network, "is_online", self._is_online)
        monkeypatch.setattr(start, "time", SimpleNamespace(sleep=self._sleep, monotonic=lambda: self._now_s))
        monkeypatch.setattr("shutil.chown", lambda *_, **__: None)

    def copy(self, release):
        (self.folder / "release.zip").write_text(release)

    def start(self, settings=None):
        if settings is not None:
            (self.folder / "settings.txt").write_text(settings)
        self.installs.clear()
        start.Start(self.folder, self.root, ("127.0.0.1", 0)).run()
        return self.installs

    @property
    def note(self):
        return (self.folder / "status.txt").read_text()

    def opens_with(self, offered):
        return Password(self.root / "var/lib/weathergage-card/password").opens_with(offered)

    def _run(self, *command, **_):
        self.commands.append(" ".join(map(str, command)))
        return "" if self.works or command[:2] != ("systemctl", "start") else None

    def _is_online(self):
        self.offline_looks -= 1
        return self.offline_looks < 0

    def _sleep(self, seconds):
        self._now_s += seconds
        self.notes_while_waiting.append(self.note)

    def _install(self, script, settings, *flags, **options):
        if "--dry-run" in flags:
            return self._real_install(script, settings, *flags, "--root", str(self.root))
        self.installs.append((*flags, settings))
        status = self.statuses.pop(0) if self.statuses else 0
        self.works |= not status
        return installer.Outcome(status, ["No space left on device"])


@pytest.fixture
def card(tmp_path, monkeypatch):
    return Card(tmp_path, monkeypatch)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_settings_are_read_however_they_were_saved(tmp_path, encoding, newline):
    path = tmp_path / "settings.txt"
    text = 'Ring=“plain” \n# leds = 9\nleds =\nWi-Fi  Name = Café #1\npassword = "a=b"\n'
    path.write_text(text, encoding=encoding, newline=newline)
    settings = Settings(path)
    assert settings.given == {"ring": "plain", "wifi name": "Café #1", "password": '"a=b"'}
    assert not settings.faults
    settings.blank("password")
    assert Settings(path).given == {"ring": "plain", "wifi name": "Café #1"}


def test_the_bundle_is_the_same_each_time_and_runs_on_a_bare_python(tmp_path):
    made = bundle()
    assert made == bundle()
    zipfile.ZipFile(io.BytesIO(made)).extractall(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"vendor-data", "weathergage"}
    shipped = tmp_path / "weathergage/settings.txt"
    assert (Settings(shipped).given, Settings(shipped).faults) == ({}, [])
    assert all(f"\r\n{key} =\r\n".encode() in shipped.read_bytes() for key in (*WORDS, *TAKEN_AS_TYPED))
    line = (tmp_path / "weathergage/README.txt").read_text().splitlines()[-1]
    assert f"\n{line}\n" in (PROJECT / "docs/box.md").read_text()
    zipfile.ZipFile(tmp_path / "weathergage/release.zip").extractall(tmp_path / "release")
    subprocess.run(
        [sys.executable, "-SE", "-c", "import card.start"], cwd=tmp_path / "release/systemd", check=True
    )


def test_a_bundle_made_from_a_windows_checkout_is_the_same(tmp_path):
    made = bundle()
    with zipfile.ZipFile(zipfile.ZipFile(io.BytesIO(made)).open("weathergage/release.zip")) as release:
        release.extractall(tmp_path)
    for path in filter(Path.is_file, (tmp_path / "systemd").rglob("*")):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert bundle(tmp_path) == made


@pytest.mark.parametrize(
    "name",
    [
        "weathergage 2/release.zip",
        "weathergage/weathergage/release.zip",
        "weathergage-card/weathergage/release.zip",
        "weathergage-card (1).zip",
    ],
)
def test_an_upgrade_copied_to_the_wrong_place_is_named(card, name):
    stray = card.folder.parent / name
    stray.parent.mkdir(parents=True, exist_ok=True)
    stray.write_bytes(b"second" if "/" in name else zipped({"weathergage/release.zip": b"second"}))
    card.start()
    assert f'another release in "{name}"' in card.note
    card.copy("second")
    card.start()
    assert "another release" not in card.note


def test_a_first_install_outlasts_no_network_and_a_failure_and_is_done_once(card):
    card.offline_looks, card.statuses = 100, [1]
    assert card.start("ring = plain") == [({"ring": "plain"},)] * 2
    assert "give your country" in card.notes_while_waiting[0]
    assert "No space left on device" in card.notes_while_waiting[-1]
    assert "is installed" in card.note
    assert "no password yet" in card.note
    assert card.start() == []


def test_a_slip_in_the_settings_is_named_and_holds_up_nothing_else(card):
    text = "ring = neon\nleds = 16\ncountry = UK\npasword = my secret\npassword = short"
    text += "\nhotspot password = 12345678"
    assert card.start(text) == [({"leds": "16"},)]
    causes = ("ring takes apa102", "country takes GB", "line 4", "password takes 8", "needs a country")
    assert [cause for cause in causes if cause not in card.note] == []
    assert "secret" not in card.note
    card.start("{\\rtf1\\ansi ring = plain}")
    assert "rich text" in card.note


def test_only_a_setting_that_has_changed_is_applied(card):
    card.start("ring = plain\nmains = 50")
    (card.folder.parent / "cmdline.txt").write_text("rootwait cfg80211.ieee80211_regdom=FR")
    assert card.start("ring = plain\nmains = 60\nhotspot password = all aboard") == [
        ("--settings-only", {"mains": "60", "hotspot password": "all aboard", "country": "FR"})
    ]
    assert card.start() == card.start("ring =") == []


def test_the_imagers_password_serves_until_another_is_given(card):
    (card.root / "etc").mkdir()
    (card.root / "etc/passwd").write_text("root:x:0:0::/:\npi:x:1000:1000::/:\nann:x:1001:1001::/:\n")
    hashes = [password.hashed(one) for one in ("of root", "of the Imager")]
    (card.root / "etc/shadow").write_text("root:{}:::\npi:!:::\nann:{}:::\n".format(*hashes))
    card.start()
    assert (card.opens_with("of the Imager"), card.opens_with("of root")) == (True, False)
    card.start("password = chosen later")
    card.start()
    assert (card.opens_with("chosen later"), card.opens_with("of the Imager")) == (True, False)
    assert not any(b"chosen later" in path.read_bytes() for path in card.root.rglob("*") if path.is_file())


def test_wifi_is_mended_from_the_card_and_its_password_leaves_it(card):
    card.start("country = gb\nwifi name = A;b\nwifi password = back\\slash")
    card.start()
    (profile,) = card.root.glob("etc/NetworkManager/system-connections/*")
    assert {"ssid=65;59;98;", "psk=back\\\\slash"} <= set(profile.read_text().splitlines())
    assert profile.stat().st_mode & 0o777 == 0o600
    assert "slash" not in (card.folder / "settings.txt").read_text()
    assert "raspi-config nonint do_wifi_country GB" in card.commands


@pytest.mark.parametrize(("status", "tries"), [(installer.DID_NOT_START, 1), (1, start.MOST_TRIES)])
def test_an_upgrade_that_fails_is_given_up_until_the_note_is_deleted(card, status, tries):
    card.start()
    card.copy("second")
    card.statuses = [status] * 9
    assert sum(len(card.start()) for _ in range(5)) == tries
    assert all(words in card.note for words in ("was not upgraded", "No space left", "delete this file"))
    assert [command for command in card.commands if "systemctl" in command][-1].startswith("systemctl start")
    (card.folder / "status.txt").unlink()
    card.statuses = []
    assert len(card.start()) == 1
    assert "is installed" in card.note


def test_with_no_internet_an_upgrade_leaves_the_box_running_and_loses_no_try(card):
    card.start()
    card.copy("second")
    card.commands.clear()
    card.offline_looks = 10_000
    assert [card.start() for _ in range(5)] == [[]] * 5
    assert "could not reach the internet" in card.note
    assert "systemctl stop weathergage.service" not in card.commands
    card.offline_looks = 0
    assert len(card.start()) == 1


@pytest.mark.parametrize("spoilt", ["", "[]", json.dumps({"installed": 7, "applied": None})])
def test_a_spoilt_memory_costs_one_more_install(card, spoilt):
    card.start()
    (card.root / "var/lib/weathergage-card/memory.json").write_text(spoilt)
    assert (len(card.start()), len(card.start())) == (1, 0)


@pytest.mark.parametrize(("ahead_s", "is_set"), [(90 * 86400, True), (0, False), (-86400, False)])
def test_a_clock_that_is_behind_takes_the_date_from_apts_server(monkeypatch, ahead_s, is_set):
    then_s, commands = int(time.time()) + ahead_s, []

    class Mirror(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_response_only(200)
            self.send_header("Date", formatdate(then_s, usegmt=True))
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Mirror) as mirror:
        listed = f"'http://127.0.0.1:{mirror.server_port}/InRelease' InRelease 0"
        monkeypatch.setattr(network, "run", lambda *command: commands.append(command) or listed)
        monkeypatch.setitem(os.environ, "no_proxy", "*")
        threading.Thread(target=mirror.handle_request).start()
        assert network.is_online()
    assert commands[1:] == [("date", "--set", f"@{then_s}")] * is_set
    assert not network.is_online()


@pytest.mark.parametrize(("kind", "driver"), [("apa102", Apa102), ("ws2812", Ws2812)])
def test_the_ring_gets_the_bytes_that_the_boxs_own_driver_would_send(kind, driver):
    colours, sent = [(led, 255 - led, 7 * led) for led in range(24)], []
    driver(SimpleNamespace(spi=lambda **_: SimpleNamespace(write=sent.append))).show(colours)
    assert [ring.frame(kind, colours)] == sent
    assert RingSettings().pins == ring.PLAIN_PINS


def test_progress_shows_on_the_ring_the_page_and_the_card_until_the_box_needs_them(tmp_path):
    port = tmp_path / "dev/spidev0.0"
    port.parent.mkdir()
    port.touch()
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()

    def lit():
        return sum(map(bool, port.read_bytes()[6 : 4 + 4 * 24 : 4]))

    status = Status(tmp_path / "status.txt", ring.Ring(tmp_path, "apa102", 24), ["<b>neon"], address)
    status.show(ring.progress(0.5), "Halfway.", ["a private line"])
    eventually(lambda: lit() == 12)
    eventually(lambda: lit() == 13)
    with pytest.raises(HTTPError) as answer:
        build_opener(ProxyHandler({})).open("http://{}:{}/join".format(*address))
    with answer.value as page:
        shown = page.read().decode()
    assert ("Halfway." in shown, "&lt;b&gt;neon" in shown, "private" in shown) == (True, True, False)
    assert (tmp_path / "status.txt").read_bytes().endswith(b"\r\na private line\r\n")
    status.let_go()
    assert lit() == 0
    socket.create_server(address).close()

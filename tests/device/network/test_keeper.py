"""The keeper, asked as the box asks it, over a stand-in for NetworkManager."""

import logging
import subprocess
import sys
import time
from pathlib import Path

import pytest

from device.network.exchange import STATUS_FILE, TRIAL_S, Date, Join
from device.network.link import NetworkLink
from engine.refusals.errors import BadInput
from tests.support.waiting import eventually
from tests.support.wifi import WifiPi

HOME = {"Home": ("WPA2", "at home!")}
CLUB = Join(name="Club", password="open sesame")


@pytest.fixture
def pi(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    return WifiPi(tmp_path, monkeypatch)


def join(pi, request, *, followed=True):
    pi.each_second = pi.link.note_visit if followed else lambda: None
    pi.link.join(request)
    pi.wait(1)
    return pi.link.status.attempt.stage


def drops(pi):
    return sum("connection down" in line for line in pi.commands)


def test_a_hotspot_goes_back_to_the_router_only_once_nobody_is_on_it(pi):
    pi.air, pi.guests = HOME, 1
    pi.wait(600)
    assert (pi.on, drops(pi)) == ("Weathergage", 0)
    pi.guests = 0
    pi.wait(80)
    assert (pi.on, pi.link.status.joined, pi.link.status.is_hotspot) == ("Home", "Home", False)

    pi.air, pi.active = {}, None  # the router goes again
    pi.wait(45)
    assert pi.on == "Weathergage"


@pytest.mark.parametrize("air", [{}, {"Home": ("WPA2", "a new password")}])
def test_with_no_router_to_be_had_the_hotspot_returns_and_looks_less_often(pi, air):
    pi.air = air
    pi.wait(900)
    assert (pi.on, drops(pi)) == ("Weathergage", 4)


def test_a_hotspot_stays_if_its_guests_cannot_be_counted_or_no_other_network_is_known(pi):
    pi.air, pi.broken = HOME, ["iw"]
    pi.wait(200)
    pi.broken = []
    del pi.profiles["1" * 36]
    pi.wait(200)
    assert drops(pi) == 0


def test_the_list_holds_what_can_be_joined_and_outlasts_a_blind_hotspot(pi):
    flags = {"Both": "WPA2 WPA3", "New": "WPA3", "Café": "", "Staff": "WPA2 802.1X", "Old": "WEP", "\0\0": ""}
    pi.air = {name: (kinds, "") for name, kinds in flags.items()}
    pi.wait(80)
    pi.link.scan()
    pi.wait(1)
    listed = [(network.name, network.security) for network in pi.link.status.networks]
    assert (list(pi.seen), listed) == (
        ["Weathergage"],
        [("Both", "wpa-psk"), ("New", "sae"), ("Café", "open")],
    )


@pytest.mark.parametrize(
    ("name", "flags", "password", "kind"),
    [
        ("Club", "WPA1 WPA2", "open sesame", "wpa-psk"),
        ('--ask "$x" a:b\\;[é] ', "WPA3", " #\\s=[wifi];'é' ", "sae"),
        ("65;66;", "", "", None),
    ],
)
def test_a_network_is_joined_and_remembered_and_its_words_stay_text(pi, caplog, name, flags, password, kind):
    caplog.set_level(logging.DEBUG)
    pi.air = {name: (flags, password)}
    for _ in range(2):
        assert join(pi, Join(name=name, password=password)) == "joined"
    profile = pi.profiles[pi.active]
    assert (profile.ssid, profile.automatic, profile.kind) == (name, True, kind)
    assert (len(pi.profiles), len(list(pi.folder.iterdir())), list(pi.link.requests.iterdir())) == (3, 1, [])
    told = "\n".join([*pi.commands, caplog.text])
    assert name not in told
    assert not password or password not in told + (pi.link.reports / STATUS_FILE).read_text()


@pytest.mark.parametrize("start", ["Weathergage", "Club"])
@pytest.mark.parametrize(
    ("asked", "followed", "stage"),
    [
        (Join(name="Club", password="open barley"), True, "refused"),
        (Join(name="Clbu", password="open sesame"), True, "not-found"),
        (CLUB, False, "unreached"),
    ],
)
def test_a_failed_trial_leaves_everything_as_it_was(pi, start, asked, followed, stage):
    if start == "Club":
        join(pi, CLUB)
    before = pi.active, dict(pi.profiles), sorted(pi.folder.glob("*"))
    began_s = pi.now_s
    assert join(pi, asked, followed=followed) == stage
    assert (pi.now_s - began_s > TRIAL_S) == (stage == "unreached")
    pi.wait(200)
    assert (pi.on, (pi.active, pi.profiles, sorted(pi.folder.glob("*")))) == (start, before)


def test_a_trial_that_is_cut_short_is_undone(pi):
    def cut():
        if pi.on == "Club":
            raise SystemExit

    pi.link.join(CLUB)
    pi.each_second = cut
    with pytest.raises(SystemExit):
        pi.wait(1)
    assert not pi.profiles[pi.active].automatic
    with pytest.raises(BadInput, match="already trying"):
        pi.link.join(CLUB)
    pi.restart()
    pi.wait(20)
    assert (pi.on, list(pi.folder.iterdir())) == ("Weathergage", [])


def test_a_card_that_cannot_be_written_strands_nobody(pi):
    pi.folder.write_text("not a folder")
    assert (join(pi, CLUB), pi.on) == ("unsaved", "Weathergage")


def test_a_card_that_turns_read_only_during_a_trial_strands_nobody(pi):
    def wear_out():
        pi.link.note_visit()
        for file in filter(Path.is_file, pi.folder.glob("*")):
            file.unlink()
            file.mkdir()  # which can be neither written nor unlinked

    pi.each_second = wear_out
    pi.link.join(CLUB)
    pi.wait(1)
    assert (pi.link.status.attempt.stage, pi.on) == ("unsaved", "Weathergage")


def test_a_phone_has_one_say_on_the_date_until_its_own_clock_is_put_right(pi):
    for phone, epoch_s in (("one", 4e9), ("other", 3.9e9), ("one", 4e9 + 5), ("one", 3.8e9)):
        pi.link.offer_date(phone, epoch_s)
        pi.now_s = time.monotonic()
        pi.keeper.step()
    assert [line[12:14] for line in pi.commands if line.startswith("date")] == ["40", "39", "38"]


def test_a_radio_that_is_off_is_named(pi):
    pi.state = "unavailable"
    pi.wait(20)
    with pytest.raises(BadInput, match="country"):
        pi.link.join(CLUB)


@pytest.mark.parametrize(("synchronised", "due"), [("no", ["date --set=@2000000007"]), ("yes", [])])
def test_the_date_is_set_unless_there_is_a_time_source_and_allows_for_the_wait(pi, synchronised, due):
    pi.synchronised = synchronised
    pi.link._ask(Date(epoch_s=2e9, monotonic_s=pi.now_s))
    pi.sleep(7)
    pi.wait(3)
    assert [line for line in pi.commands if line.startswith("date")] == due


@pytest.mark.parametrize("content", ["", '{"name": "Club", "password": "two\\nlines secret"}', '["secret"]'])
def test_a_bad_request_is_dropped_and_not_quoted(pi, caplog, content):
    pi.link.requests.mkdir()
    (pi.link.requests / Join.file_name()).write_text(content)
    pi.wait(1)
    assert (pi.link.status.attempt, list(pi.link.requests.iterdir())) == (None, [])
    assert caplog.messages == ["Ignored a bad join.request"]


def test_the_units_command_runs_the_programs_that_it_finds(tmp_path):
    """Only stand-ins are on its path, and nmcli is missing."""
    for program, script in {"timedatectl": "echo no", "date": f'echo "$1" >"{tmp_path}/set"'}.items():
        (tmp_path / program).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / program).chmod(0o755)
    link = NetworkLink(tmp_path / "box", tmp_path / "keeper")
    link.offer_date("a phone", 4e9)
    command = [sys.executable, "-m", "device.network.keeper", link.requests, link.reports, tmp_path]
    with subprocess.Popen(command, env={"PATH": str(tmp_path)}, cwd=Path(__file__).parents[3]) as keeper:
        try:
            eventually(lambda: link.status, 30)
        finally:
            keeper.terminate()
    assert not link.status.has_radio
    assert (tmp_path / "set").read_text().startswith("--set=@40000000")

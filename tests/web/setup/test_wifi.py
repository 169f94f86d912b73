"""Choosing the Wi-Fi, and giving the box the date."""

import json
import time

import pytest

from device.network.exchange import Date
from tests.support.boxes import client_with_key, joined_client, running_box
from tests.support.wifi import WifiPi
from web.app import create_app
from web.visits import CLOCK_HEADER

ROUTE = "/api/setup/wifi"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with running_box(tmp_path_factory.mktemp("data")) as box:
        yield box


@pytest.fixture
def pi(served, tmp_path, monkeypatch):
    pi = WifiPi(tmp_path, monkeypatch)
    monkeypatch.setattr(served, "network", pi.link)
    return pi


def test_any_other_computer_keeps_its_network_to_itself(served):
    api = client_with_key(served)
    assert not api.get("/api/setup/guide").json["has_wifi"]
    assert "installed box" in api.post(ROUTE, json={"name": "Club"}).json["error"]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"name": "", "password": "my secret"}, "1 to 32"),
        ({"name": "é" * 17, "password": "my secret"}, "1 to 32"),
        ({"name": "a\nb", "password": "my secret"}, "one line"),
        ({"name": "Club", "password": "secret"}, "8 to 63"),
        ({"name": "Club", "password": "secret" * 11}, "8 to 63"),
        ({"name": "Club", "password": "secret\nsecret"}, "one line"),
        ({"name": "Club", "password": ["secret"]}, "as text"),
        ({"name": "Club"}, "needs a password"),
    ],
)
def test_bad_input_is_refused_without_quoting_the_password(served, pi, asked, cause):
    reply = client_with_key(served).post(ROUTE, json=asked)
    assert (reply.status_code, cause in reply.json["error"], "secret" in reply.text) == (400, True, False)
    assert not pi.link.requests.exists()


@pytest.mark.parametrize(("sender", "stage"), [("192.168.1.20", "joined"), ("127.0.0.1", "unreached")])
def test_the_owner_follows_the_box_by_a_link_and_so_proves_the_network(served, pi, sender, stage):
    owner, later = joined_client(served, owner=True), create_app(served).test_client()
    link = owner.post(ROUTE, json={"name": "Club", "password": "open sesame"}).json["link"]
    assert owner.post(ROUTE, json={"name": "Other"}).status_code == 400

    def follow():
        if pi.on == "Club":
            pi.each_second = lambda: None
            later.get(link, environ_base={"REMOTE_ADDR": sender})

    pi.each_second = follow
    pi.wait(1)
    attempt = later.get(link.partition("/join")[0] + ROUTE).json["attempt"]
    assert (attempt["stage"], "192.168.1.9" in attempt["text"]) == (stage, True)


def test_only_an_owners_clock_counts_and_only_once_and_only_if_it_is_sensible(served, pi):
    owner, request = joined_client(served, owner=True), pi.link.requests / Date.file_name()

    def offered(phone, clock_ms):
        request.unlink(missing_ok=True)
        assert phone.get("/api/phones", headers={CLOCK_HEADER: str(clock_ms)}).status_code == 200
        return request.exists() and json.loads(request.read_text())["epoch_s"]

    assert not offered(joined_client(served, role="table"), 4e12)
    assert not any(offered(owner, clock) for clock in ("", "soon", "nan", 0, 1e30, 1000 * time.time()))
    assert [offered(owner, 4e12), offered(owner, 4e12)] == [4e9, False]

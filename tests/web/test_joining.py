import re

import pytest

from engine.refusals import limits
from tests.support.boxes import KEY, joined_client
from web.access import Access, Standing
from web.admissions import INVITATION_S, KNOCK_S, Admissions
from web.app import create_app
from web.table_voice import Voice
from web.throttle import Throttle

NOTE = {"type": "note", "text": "Hello"}


@pytest.fixture
def stranger(box):
    return create_app(box).test_client()


def api_routes(app):
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith("/api/"):
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                yield method, re.sub("<[^>]*>", "1", rule.rule)


def you(client):
    return client.get("/api/state").json["you"]


def test_every_api_route_needs_a_seat_or_the_key(stranger):
    stranger.set_cookie("seat", "guess")
    statuses = {
        route: stranger.open(route[1], method=route[0]).status_code
        for route in api_routes(stranger.application)
    }
    assert len(statuses) > 15
    assert set(statuses.values()) == {401}
    assert stranger.get("/api/state", headers={"Authorization": "Bearer clé"}).status_code == 401
    assert stranger.get("/").location == "/join"


def test_a_spectator_can_change_nothing(box):
    spectator = joined_client(box, role="spectator")
    writes = [route for route in api_routes(spectator.application) if route[0] != "GET"]
    # A spectator's screen may speak for a silent table, so this one has a voice already.
    box.voice.take(Voice("phone", "page", "Ann"))
    bodies = {"/api/voice": {"page": "television", "wish": "take"}}
    statuses = {
        path: spectator.open(path, method=method, json=bodies.get(path, NOTE)).status_code
        for method, path in writes
    }
    assert statuses == dict.fromkeys(statuses, 403)
    assert spectator.get("/api/state").json["prompt"]["choices"] == []


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:8080"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Content-Type": "text/plain"},
    ],
)
def test_another_site_cannot_use_a_players_cookie(box, headers):
    player = joined_client(box)
    content = '{"type": "note", "text": "x"}'
    assert player.post("/api/commands", data=content, headers=headers).status_code == 403
    assert player.post("/api/commands", json=NOTE, headers={"Origin": "http://localhost"}).status_code == 200


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("weathergage.local", 200),
        ("127.0.0.9:8000", 200),
        ("[::1]:80", 200),
        ("other.example", 403),
        ("box.local.other.example", 403),
        ("127.0.0.1.other.example", 403),
    ],
)
def test_only_the_boxs_own_names_are_answered(api, host, status):
    assert api.get("/api/state", headers={"Host": host}).status_code == status


def test_a_club_can_add_a_name(api, monkeypatch):
    monkeypatch.setenv("WEATHERGAGE_HOSTS", "naval.club.example")
    assert api.get("/api/state", headers={"Host": "naval.club.example"}).status_code == 200


def test_guessing_is_limited_but_joined_phones_play_on(box, stranger):
    player = joined_client(box)
    statuses = [
        stranger.get("/api/state", headers={"Authorization": f"Bearer {n}"}).status_code for n in range(60)
    ]
    assert (statuses[0], statuses[-1]) == (401, 429)
    assert stranger.get("/api/state", headers={"Authorization": f"Bearer {KEY}"}).status_code == 429
    assert stranger.post("/join/knock", json={}).status_code == 429
    assert player.get("/api/state").status_code == 200


def test_a_flood_of_requests_is_refused_until_it_ebbs(box, api):
    now = [0.0]
    box.requests = Throttle(limits.REQUESTS_PER_SECOND, 5, lambda: now[0])
    assert [api.get("/api/chart").status_code for _ in range(6)] == [200] * 5 + [429]
    now[0] += 1
    assert api.get("/api/chart").status_code == 200


def test_a_seat_survives_a_restart_and_is_tied_to_no_address(box):
    token = joined_client(box, role="seat", seat="red").get_cookie("seat").value
    path = box.station.folder.access
    assert (token in path.read_text(), path.stat().st_mode & 0o077) == (False, 0)
    box.access = Access(path)
    moved = create_app(box).test_client()
    moved.set_cookie("seat", token, domain="127.0.0.7")
    assert moved.get("http://127.0.0.7/api/state").json["you"]["seat"] == "red"


def test_the_key_is_made_once(tmp_path):
    assert (
        Access(tmp_path / "a.json").key == Access(tmp_path / "a.json").key != Access(tmp_path / "b.json").key
    )


def test_a_revoked_phone_is_out_and_its_link_is_dead(box, api):
    code = box.admissions.invite(Standing())
    player = joined_client(box)
    assert api.delete(f"/api/phones/{you(player)['id']}").status_code == 200
    assert (player.get("/api/state").status_code, box.admissions.invited_as(code)) == (401, None)


def test_a_player_may_rename_itself_but_not_change_sides(box, api):
    player = joined_client(box, role="seat", seat="red")
    path = f"/api/phones/{you(player)['id']}"
    assert player.patch(path, json={"name": " Corner "}).status_code == 200
    assert player.patch(path, json={"seat": "blue"}).status_code == 403
    assert player.patch(path, json={"owner": True}).status_code == 403
    assert api.patch(path, json={"seat": "blue"}).status_code == 200
    assert (you(player)["name"], you(player)["seat"]) == ("Corner", "blue")


def test_a_button_admits_a_phone_even_when_the_owners_is_lost(box, stranger):
    joined_client(box, owner=True)
    assert stranger.post("/join/knock", json={"name": "Spare"}).json == {"status": "waiting", "first": True}
    box.station.panel.press("next")
    assert stranger.get("/join/knock").json["status"] == "waiting", "a press in play must let nobody in"
    box.station.panel.press("measure")
    assert stranger.get("/join/knock").json["status"] == "admitted"
    assert you(stranger)["owner"]


def test_one_press_admits_only_the_first_in_line(box, stranger):
    second = create_app(box).test_client()
    second.environ_base["REMOTE_ADDR"] = "127.0.0.2"
    stranger.post("/join/knock", json={})
    assert second.post("/join/knock", json={}).json["first"] is False
    box.station.panel.press("measure")
    assert second.get("/join/knock").json == {"status": "waiting", "first": True}


def test_the_button_gives_a_known_name_its_seat_and_turns_nobody_out(box, stranger):
    token = box.access.admit(Standing(role="seat", seat="blue"), "Corner")
    stranger.post("/join/knock", json={"name": "corner"})
    box.station.panel.press("measure")
    stranger.get("/join/knock")
    assert (you(stranger)["seat"], you(stranger)["name"]) == ("blue", "corner #2")
    assert box.access.phone_with(token).standing.seat == "blue"


def test_an_owner_admits_a_phone_as_a_spectator(api, stranger):
    stranger.post("/join/knock", json={"name": "Guest"})
    [knock] = api.get("/api/state").json["box"]["knocking"]
    assert api.post("/api/phones/admit", json={"id": knock["id"], "role": "spectator"}).status_code == 200
    stranger.get("/join/knock")
    assert (you(stranger)["may_act"], you(stranger)["owner"]) == (False, False)


def test_knocks_and_invitations_run_out():
    now = [0.0]
    admissions = Admissions(lambda: now[0])
    code, knock = admissions.invite(Standing()), admissions.knock("", "127.0.0.1")
    now[0] = KNOCK_S + 1
    assert (admissions.collect(knock.secret), admissions.invited_as(code)) == (None, Standing())
    now[0] = INVITATION_S + 1
    assert admissions.invited_as(code) is None


def test_a_namesake_admitted_to_another_seat_turns_nobody_out(box, api, stranger):
    token = box.access.admit(Standing(role="seat", seat="red", owner=True), "Tom")
    stranger.post("/join/knock", json={"name": "tom"})
    api.post("/api/phones/admit", json={"id": box.admissions.waiting[0].id, "role": "spectator"})
    stranger.get("/join/knock")
    assert (box.access.phone_with(token).name, you(stranger)["role"]) == ("Tom", "spectator")


def test_a_guest_cannot_make_an_owner_with_a_mock_button(box, stranger):
    guest, owner = joined_client(box), joined_client(box, owner=True)
    stranger.post("/join/knock", json={})
    assert guest.post("/api/simulator/press", json={"button": "measure"}).status_code == 403
    assert guest.post("/api/simulator/press", json={"button": "next"}).status_code == 200
    assert stranger.get("/join/knock").json["status"] == "waiting"
    owner.post("/api/simulator/press", json={"button": "measure"})
    assert stranger.get("/join/knock").json["status"] == "admitted"


def test_a_blank_seat_is_refused(box, api):
    path = f"/api/phones/{you(joined_client(box))['id']}"
    assert api.patch(path, json={"role": "seat", "seat": " "}).status_code == 400


def test_an_owner_who_came_by_name_can_invite_a_phone_that_cannot_look_names_up(box, api, monkeypatch):
    box.on_network = True
    monkeypatch.setattr("web.addresses.network_addresses", lambda: ["192.168.1.7", "10.42.0.1"])
    asked = {"base_url": "http://weathergage.local", "environ_base": {"REMOTE_ADDR": "10.42.0.58"}}
    made = api.post("/api/invitations", json={}, **asked).json
    assert (made["url"].startswith("http://10.42.0.1/join"), ".local/join" in made["named_url"]) == (
        True,
        True,
    )

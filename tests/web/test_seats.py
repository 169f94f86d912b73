"""A seat stays as its owner left it, and a phone is told what became of its own."""

import json

import pytest

from tests.support.boxes import joined_client
from web.access import Access, Standing
from web.app import create_app

RED = {"role": "seat", "seat": "red"}


def new_phone(box, address="127.0.0.1"):
    client = create_app(box).test_client()
    client.environ_base["REMOTE_ADDR"] = address
    return client


def state(client):
    return client.get("/api/state").json


def path_of(client):
    return f"/api/phones/{state(client)['you']['id']}"


def link(box, **standing):
    return f"/join?code={box.admissions.invite(Standing(**standing))}"


def knocking(box, name, address="127.0.0.1"):
    phone = new_phone(box, address)
    phone.post("/join/knock", json={"name": name})
    return phone, box.admissions.waiting[-1].id


def test_a_phone_made_a_spectator_gets_no_seat_back_from_any_link_that_it_used(box, api):
    phone, links, other = new_phone(box), [link(box), link(box, **RED)], link(box, role="seat", seat="blue")
    for used in links:
        phone.get(used)
    api.patch(path_of(phone), json={"role": "spectator"})
    for used in links:
        phone.get(used)
        assert state(phone)["you"]["role"] == "spectator"
        assert new_phone(box).get(used).status_code == 403, "nor in a private window"
    assert new_phone(box).get(other).status_code == 302
    phone.get(link(box, **RED))
    assert state(phone)["you"]["seat"] == "red", "a new invitation is the owner's wish"


def test_a_link_does_not_make_an_owner_again(box, api):
    phone, first = new_phone(box), link(box, owner=True)
    phone.get(first)
    api.patch(path_of(phone), json={"owner": False})
    phone.get(first)
    assert not state(phone)["you"]["owner"]


def test_a_link_outlasts_a_change_that_takes_nothing_away(box, api):
    owner, guest, links = new_phone(box), new_phone(box), [link(box, owner=True), link(box, **RED)]
    owner.get(links[0]), guest.get(links[1])
    owner.patch(path_of(owner), json=RED)
    owner.patch(path_of(guest), json={"name": "Ben", "owner": True})
    assert [new_phone(box).get(one).status_code for one in links] == [302, 302]


def test_a_namesake_let_into_the_same_seat_sits_beside_the_first(box, api):
    box.access.admit(Standing(**RED), "T" * 60)
    phone, knock = knocking(box, "T" * 60)
    api.post("/api/phones/admit", json={"id": knock, **RED})
    phone.get("/join/knock")
    assert [(p.name, p.standing.seat) for p in box.access.phones] == [
        ("T" * 60, "red"),
        ("T" * 57 + " #2", "red"),
    ]


def test_an_owner_hands_a_seat_to_the_same_players_new_phone(box, api):
    old = joined_client(box, **RED, owner=True)
    old.patch(path_of(old), json={"name": "Tom"})
    with old.get("/api/events") as stream:
        heard = iter(stream.response)
        next(heard)
        new, knock = knocking(box, "tom")
        was = state(api)["box"]["knocking"][0]["namesake"]
        api.post("/api/phones/admit", json={"id": knock, "replacing": was["id"]})
        new.get("/join/knock")
        assert next(heard, None) is None, "the old phone hears no more of that seat's secrets"
    assert state(new)["you"].items() >= {**was, "name": "Tom", "seat": "red", "owner": True}.items()
    assert len(box.access.phones) == 1
    assert "passed to another phone" in old.get("/join").text


def test_the_last_owner_stays_until_there_is_another(box):
    owner, guest = joined_client(box, owner=True), joined_client(box)
    for refusal in (owner.delete(path_of(owner)), owner.patch(path_of(owner), json={"owner": False})):
        assert (refusal.status_code, "only phone" in refusal.json["error"]) == (403, True)
    owner.get(link(box, role="spectator"))
    assert owner.patch(path_of(guest), json={"owner": True}).status_code == 200
    assert owner.delete(path_of(owner)).status_code == 200
    assert 'id="refusal"' not in owner.get("/join").text


def test_the_key_can_remove_a_last_owner_whose_phone_is_lost(box, api):
    assert api.delete(path_of(joined_client(box, owner=True))).status_code == 200


def test_a_request_that_is_turned_down_is_told_and_the_button_passes_to_the_next(box, api):
    (first, knock), (second, _) = knocking(box, "Eve"), knocking(box, "Ben", "127.0.0.2")
    assert joined_client(box).post("/api/phones/refuse", json={"id": knock}).status_code == 403
    assert api.post("/api/phones/refuse", json={"id": knock}).status_code == 200
    assert api.post("/api/phones/admit", json={"id": knock}).status_code == 400
    box.station.panel.press("measure")
    assert [one.get("/join/knock").json["status"] for one in (first, second)] == ["refused", "admitted"]
    assert first.get("/api/state").status_code == 401


def test_a_request_that_is_withdrawn_frees_the_button(box):
    phone, _ = knocking(box, "Ben")
    phone.delete("/join/knock", json={})
    assert (box.admissions.waiting, box.station.panel.permission.asked) == ([], None)


def test_a_removed_phone_is_told_even_after_a_restart(box, api):
    phone = joined_client(box)
    api.delete(path_of(phone))
    assert "An owner has removed this phone" in phone.get("/", follow_redirects=True).text
    box.access = Access(box.station.folder.access)
    assert "no longer has a seat" in phone.get("/join").text


def test_a_phone_is_told_when_the_open_game_lacks_its_seat(box, api):
    lost, seated = joined_client(box, role="seat", seat="gold"), joined_client(box, **RED)
    assert [state(client)["you"]["seatless"] for client in (lost, seated, api)] == [True, False, False]
    api.post("/api/games/pause", json={})
    assert not state(lost)["you"]["seatless"]


@pytest.mark.parametrize(
    ("spoil", "names", "same_key"),
    [
        (lambda file: file.update(motto="Hello"), ["Ada", "Ben"], True),
        (lambda file: file["phones"][0].update(colour="red"), ["Ada", "Ben"], True),
        (lambda file: file["phones"][0].pop("token_hash"), ["Ben"], True),
        (lambda file: file["phones"][0]["standing"].update(role="watcher"), ["Ben"], True),
        (lambda file: file["phones"][0].update(standing={"rol": "spectator"}), ["Ben"], True),
        (lambda file: file.update(key=""), ["Ada", "Ben"], False),
    ],
)
def test_a_fault_in_the_list_of_phones_costs_only_its_own_entry(tmp_path, spoil, names, same_key):
    path = tmp_path / "access.json"
    before = Access(path)
    for name in ("Ada", "Ben"):
        before.admit(Standing(role="spectator"), name)
    spoil(file := json.loads(path.read_text()))
    path.write_text(json.dumps(file))
    after = Access(path)
    assert ([phone.name for phone in after.phones], after.key == before.key) == (names, same_key)
    assert Access(path).key == after.key
    after.admit(Standing())
    [kept] = tmp_path.glob("access.json.damaged-*")
    assert (json.loads(kept.read_text()), kept.stat().st_mode & 0o077) == (file, 0)

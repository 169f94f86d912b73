"""I3 of Signal Close Action, through every route that tells of a game."""

import json
from dataclasses import replace

import pytest

from engine.core.registry import library_of
from engine.games.signal_close_action.game import GAME
from engine.games.signal_close_action.options import Squadron
from tests.support.boxes import client_with_key, joined_client, running_box

SECRET = "Break the line astern of the flagship"


class Club:
    def __init__(self, box):
        self.box = box
        self.phones = {seat: joined_client(box, role="seat", seat=seat) for seat in ("red", "red-2", "blue")}
        self.phones |= {"key": client_with_key(box), "spectator": joined_client(box, role="spectator")}

    def post(self, phone, kind, status=200, **fields):
        reply = self.phones[phone].post("/api/commands", json={"type": kind, **fields})
        assert reply.status_code == status, reply.json

    def all_told_to(self, phone):
        client, moment = self.phones[phone], self.box.station.referee.moment
        paths = ["state", "log", "games", "inspect?piece=Halberd", "measure?from=Halberd&to=Libeccio"]
        paths += [f"history/{entry.revision}" for entry in self.box.station.referee.log()]
        paths += [f"games/{moment.saved.id}/{form}" for form in ("export", "report")]
        replies = [client.get(f"/api/{path}") for path in paths]
        assert {reply.status_code for reply in replies} == {200}
        with client.get("/api/events") as stream:
            event = next(chunk for chunk in stream.response if b"revision" in chunk)
        return "\n".join([event.decode(), *(reply.text for reply in replies)])

    def who_knows(self):
        return {phone for phone in self.phones if SECRET in self.all_told_to(phone)}


@pytest.fixture
def club(tmp_path, monkeypatch):
    demo = GAME.demo(library_of(GAME))
    options = demo.options.but(red=Squadron(players=2))
    monkeypatch.setattr(type(GAME), "demo", lambda *_: replace(demo, options=options))
    with running_box(tmp_path, GAME) as box:
        yield Club(box)


def test_i3_only_the_side_knows_its_orders_until_all_are_in(club):
    club.post("red", "give-orders", ship="Halberd", text=SECRET)
    club.post("red", "seal-orders")
    club.post("blue", "seal-orders")
    assert club.who_knows() == {"red", "red-2"}
    club.post("red-2", "seal-orders")
    assert club.who_knows() == club.phones.keys()


def test_i3_an_undone_order_stays_secret(club):
    club.post("red", "give-orders", ship="Halberd", text=SECRET)
    club.post("blue", "undo", status=403)
    club.post("red", "undo")
    club.post("blue", "set-wind", from_deg=90)
    assert club.who_knows() <= {"red", "red-2"}


@pytest.mark.parametrize("first", [[], ["undo"]])
def test_i3_conceding_shows_no_orders_and_the_record_still_has_the_result(club, first):
    club.post("red", "give-orders", ship="Halberd", text=SECRET)
    for kind in first:
        club.post("red", kind)
    club.post("blue", "concede", side="blue")
    assert club.who_knows() <= {"red", "red-2"}
    key, path = club.phones["key"], f"/api/games/{club.box.station.referee.moment.saved.id}"
    assert "Red wins: the enemy concedes." in key.get(f"{path}/report").text
    assert key.post("/api/games/import", data=key.get(f"{path}/export").data).status_code == 200
    assert {game["result"] for game in key.get("/api/games").json["games"]} == {
        "Red wins: the enemy concedes."
    }
    club.post("blue", "undo")
    assert club.who_knows() <= {"red", "red-2"}


def test_i3_the_others_are_told_the_very_same_whatever_the_order(club):
    def told(**orders):
        club.post("red", "give-orders", ship="Halberd", **orders)
        states = [club.phones[phone].get("/api/state").json for phone in ("blue", "key", "spectator")]
        cards = [{name: piece["card"] for name, piece in state["pieces"].items()} for state in states]
        return json.dumps(
            [cards, [(s["prompts"], s["panels"], s["forms"], s["last"]["lines"]) for s in states]]
        )

    assert told(helm="tack", guns="fire", hands="board") == told(helm="wear", guns="hold", hands="none")


def test_i3_prompts_are_open_together_and_nobody_orders_anothers_ship(club):
    red, blue = (club.phones[seat].get("/api/state").json["prompt"] for seat in ("red", "blue"))
    club.post("blue", "give-orders", status=403, ship="Halberd", guns="hold")
    club.post("blue", "give-orders", status=403, ship="Libeccio", others=["Halberd"], guns="hold")
    orders = {**red["forms"][0]["command"], "helm": "luff", "guns": "fire", "hands": "none"}
    assert club.phones["red"].post("/api/commands", json=orders).status_code == 200
    assert club.phones["blue"].post("/api/commands", json=blue["choices"][0]["command"]).status_code == 200
    assert [prompt["seat"] for prompt in club.phones["key"].get("/api/state").json["prompts"]] == ["red-2"]

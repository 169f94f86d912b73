"""The box as a player in the demo, with its own thread and the simulated hand."""

import pytest

from device.demo.sample_box import demo_station, open_demo
from device.station.opponent import Opponent
from engine.core.calls import Caller
from engine.core.computer.roles import GiveRoles
from engine.core.registry import Picked
from engine.refusals.errors import BadInput
from tests.support.boxes import client_with_key, joined_client, running_box
from tests.support.playout import start
from tests.support.skirmish import POSES
from tests.support.skirmish_captain import with_captain
from tests.support.waiting import eventually


@pytest.fixture
def box(tmp_path):
    with running_box(tmp_path, with_captain()) as box:
        yield box


def give(client, *roles, strength="fair"):
    return client.post("/api/commands", json={"type": "computer", "roles": roles, "strength": strength})


def test_a_program_that_always_sends_the_first_choice_ends_a_game_against_it(box):
    api = client_with_key(box)
    assert give(api, "blue").status_code == 200
    while not (state := api.get("/api/state").json)["result"]:
        reply = api.post("/api/commands", json=state["prompt"]["choices"][0]["command"])
        assert reply.status_code in (200, 409), reply.json
    assert state["roles"][1] == {"name": "blue", "label": "blue", "strength": "fair"}
    assert box.station.referee.moment.match.board.poses["Wraith"].y_mm > POSES["Wraith"].y_mm + 250


def test_with_every_side_it_plays_the_demo_to_its_end_and_the_table_moves_its_ships(tmp_path):
    game = with_captain()
    with demo_station(tmp_path) as station:
        open_demo(station, Picked(game, game.name, {}), 1, ("Red", "blue"))
        station.start()
        eventually(lambda: station.referee.moment.result)
        on_the_mat = station.capture_loop.camera.table.poses
        for name, pose in station.referee.moment.match.board.poses.items():
            assert pose.is_near(on_the_mat[name], 2, 1)
            assert pose.y_mm > POSES[name].y_mm + 250


def test_a_side_that_the_game_lacks_is_refused_with_those_that_it_has(tmp_path):
    game = with_captain()
    with demo_station(tmp_path) as station, pytest.raises(BadInput, match=r"“green”.*red and blue"):
        open_demo(station, Picked(game, game.name, {}), 1, ("green",))


def test_a_seat_cannot_be_given_away_from_under_its_player(box):
    red, blue = (joined_client(box, role="seat", seat=seat) for seat in ("red", "blue"))
    assert give(red, "blue").status_code == 403
    assert give(joined_client(box, role="spectator"), "blue").status_code == 403
    assert give(blue, "blue").status_code == 200
    assert give(red, "blue", strength="easy").status_code == 200


def test_a_hint_is_only_for_a_phone_that_is_asked(box):
    api, blue = client_with_key(box), joined_client(box, role="seat", seat="blue")
    for _ in range(2):
        api.post("/api/commands", json=api.get("/api/state").json["prompt"]["choices"][0]["command"])
    [asked] = api.get("/api/state").json["hints_for"]
    assert api.get("/api/hint", query_string={"prompt": asked}).json["why"] == "To gain the wind."
    assert blue.get("/api/hint", query_string={"prompt": asked}).status_code == 409


def test_it_lets_a_call_be_heard_out_for_longer_than_it_is_read_and_never_waits_for_a_program():
    referee = start(with_captain())
    referee.submit(GiveRoles(roles=("blue",), strength="easy"))
    pauses = {}
    for audience in ("listening", "reading", "nobody"):
        opponent = Opponent(referee, Caller(), clock=lambda: 0.0)
        opponent.audience = lambda audience=audience: audience
        pauses[audience] = opponent.left_to_hear_s()
    assert pauses["listening"] > pauses["reading"] > pauses["nobody"] == 0

import io
import time
from types import SimpleNamespace

import pytest
from PIL import Image

from engine.refusals import limits
from engine.refusals.errors import BadInput
from engine.text import verbatim
from tests.support.boxes import client_with_key, joined_client, running_box
from tests.support.fuzz import fuzz
from tests.support.waiting import eventually
from web import json_template


def state(client, query=""):
    return client.get(f"/api/state{query}").json


def first_command(client):
    return state(client)["prompt"]["choices"][0]["command"]


def press_on(client, times):
    for _ in range(times):
        answer = client.post("/api/commands", json=first_command(client))
        assert answer.status_code == 200
    return answer.json["revision"]


def test_the_state_holds_what_programs_rely_on(api):
    now = state(api)
    assert (now["revision"], now["game"], now["turn"], now["phase"]) == (1, "skirmish", 1, "signals")
    assert (now["wind"]["from_deg"], now["result"], now["prompt"]["text"]) == (315, None, "Hoist.")
    petrel = now["pieces"]["Petrel"]
    assert (petrel["seen"], petrel["status"]) == (True, "still")
    assert (petrel["x_mm"], petrel["y_mm"]) == pytest.approx((250, 300), abs=0.5)


def test_offered_choices_end_the_game(api):
    press_on(api, 12)
    now = state(api)
    assert now["result"] == {"winners": [], "text": "A draw."}
    assert (now["prompt"]["text"], now["prompt"]["choices"]) == ("A draw.", [])
    assert [entry["revision"] for entry in api.get("/api/log").json["entries"]] == list(range(1, 14))
    assert [entry["revision"] for entry in api.get("/api/log?after=3&last=2").json["entries"]] == [12, 13]


def test_each_refusal_has_its_status_and_a_sentence(api):
    answered = first_command(api)
    api.post("/api/commands", json=answered)
    refusals = {
        400: api.post("/api/commands", data="{not json"),
        409: api.post("/api/commands", json=answered),
        413: api.post("/api/commands", json={"type": "note", "text": "x" * limits.REQUEST_BYTES}),
        422: api.post("/api/commands", json={"type": "sail"}),
        404: api.get("/api/nothing"),
        405: api.put("/api/state"),
    }
    for status, response in refusals.items():
        assert (response.status_code, response.json["error"][-1] in ".)") == (status, True)
    assert refusals[422].json["error"] == "Signals come first, and only once. (Rule K1)"
    assert state(api)["revision"] == 2


def test_a_repeat_with_the_same_id_does_nothing(api):
    command = {**first_command(api), "id": "tap-7"}
    assert [api.post("/api/commands", json=command).json for _ in range(2)] == [{"revision": 2}] * 2


def test_damaged_commands_never_break_the_box(api):
    def send(content):
        response = api.post("/api/commands", data=content)
        assert response.status_code in (200, 400, 409, 413, 422)
        if response.status_code != 200:
            raise BadInput(verbatim(response.json["error"]))

    fuzz(
        send,
        b'{"type": "place", "piece": "Petrel", "pose": {"x_mm": 9, "y_mm": 9, "heading_deg": 1}}',
        count=150,
    )
    fuzz(
        send, b'{"type": "tape", "firer": "Petrel", "target": "Wraith", "range_mm": 20, "id": "a"}', count=150
    )
    assert api.get("/api/log").status_code == 200


def test_each_phone_has_its_own_language_and_units(api):
    def verdict(query, **headers):
        return api.get(f"/api/measure?from=0,0&to=0,254{query}", headers=headers).json["verdict"]

    assert verdict("") == "10 paces"
    assert verdict("", **{"Accept-Language": "de-DE,it-IT;q=0.8,en;q=0.5"}) == "10 passi"
    assert verdict("&lang=fr&units=cm") == "25,4 cm"


@pytest.mark.parametrize("query", ["from=Petrel", "from=Petrel&to=nan,1", "from=Petrel&to=Kraken"])
def test_a_bad_measurement_is_named(api, query):
    assert api.get(f"/api/measure?{query}").status_code == 400


def test_a_secret_reaches_only_its_own_seat(box, api):
    red, blue = (joined_client(box, role="seat", seat=seat) for seat in ("red", "blue"))
    red.post("/api/commands", json={"type": "hoist", "flag": "zulu"})
    assert "zulu" in red.get("/api/state").text
    for other in (blue, api, joined_client(box, role="spectator")):
        for path in ("/api/state", "/api/log", "/api/history/2"):
            assert "zulu" not in other.get(path).text
    assert state(red)["prompt"]["choices"] == []
    assert red.post("/api/commands", json=first_command(blue)).status_code == 403


def test_the_simulated_camera_sees_a_dragged_ship_and_the_ruling_follows(api):
    pose = {"x_mm": 550, "y_mm": 130, "heading_deg": 90}
    assert api.post("/api/simulator/move", json={"piece": "Petrel", "pose": pose}).status_code == 200
    petrel = state(api)["pieces"]["Petrel"]
    assert [petrel[field] for field in pose] == pytest.approx(list(pose.values()), abs=0.5)
    [ruling] = api.get("/api/inspect?piece=Petrel").json["rulings"]
    assert "Enfilade, from the stern of Wraith." in [reason["text"] for reason in ruling["reasons"]]


def test_an_undo_takes_the_simulated_ship_back_and_history_keeps_the_move(api):
    press_on(api, 2)
    api.post(
        "/api/simulator/move", json={"piece": "Petrel", "pose": {"x_mm": 250, "y_mm": 420, "heading_deg": 0}}
    )
    moved = press_on(api, 1)
    api.post("/api/commands", json=state(api)["undo"])
    assert state(api)["pieces"]["Petrel"]["y_mm"] == pytest.approx(300, abs=0.5)
    assert len(state(api)["prompts"]) == 1
    assert api.get(f"/api/history/{moved}").json["pieces"]["Petrel"]["y_mm"] == pytest.approx(420, abs=0.5)


def test_mock_buttons_step_and_undo(api):
    for button, revision in (("next", 2), ("next", 3), ("undo", 3), ("select", 3), ("next", 4)):
        assert api.post("/api/simulator/press", json={"button": button}).json == {"revision": revision}
    assert state(api)["phase"] == "signals"


def test_a_ruling_keeps_its_picture(api):
    press_on(api, 3)
    url = eventually(lambda: api.get("/api/log").json["entries"][-1]["picture"])
    assert max(Image.open(io.BytesIO(api.get(url).data)).size) == 1024
    assert api.get("/api/evidence/2.jpg").status_code == 404


def test_a_pair_is_pictured_before_any_ruling_and_with_the_tapes_figure(box, api):
    with box.station.capture_loop.held():
        box.station.capture_loop.look_now()
        url = "/api/pair.jpg?from=Petrel&to=Wraith"
        before = api.get(url).data
        assert max(Image.open(io.BytesIO(before)).size) == 1024
        assert api.get(url).data == before
        box.station.referee.submit({"type": "tape", "firer": "Petrel", "target": "Wraith", "range_mm": 99.0})
        assert api.get(url).data != before
    for query in ("from=Petrel", "from=Petrel&to=Nobody"):
        assert api.get(f"/api/pair.jpg?{query}").status_code == 400


def test_the_live_picture_is_exactly_the_mat(api):
    assert Image.open(io.BytesIO(api.get("/api/picture.jpg").data)).size == (1400, 1050)


def test_the_chart_has_each_outline(api):
    chart = api.get("/api/chart").json
    assert chart["version"] == state(api)["chart_version"]
    assert {tuple(map(abs, point)) for point in chart["pieces"]["Petrel"]["base"]} == {(25, 50)}


def test_a_game_put_aside_leaves_a_table_to_measure_on(api):
    assert api.post("/api/games/pause").status_code == 200
    assert (state(api)["game"], api.get("/api/games").json["games"][0]["open"]) == ("none", False)
    eventually(lambda: state(api)["pieces"]["Petrel"]["seen"])
    assert api.get("/api/measure?from=Petrel&to=Wraith").json["verdict"] == "9.84 paces"


def test_a_hidden_pieces_age_grows_while_nothing_else_changes(box, api, monkeypatch):
    station, now_s = box.station, time.monotonic()
    with station.capture_loop.held():
        petrel = station.referee.moment.sightings["Petrel"]
        station.referee.see({"Petrel": petrel.but(status="hidden", lost_at_s=now_s - 5)})
        for later_s in (0, 60):
            monkeypatch.setattr(
                json_template, "time", SimpleNamespace(monotonic=lambda at_s=now_s + later_s: at_s)
            )
            hidden = state(api)["pieces"]["Petrel"]
            assert (hidden["seen"], hidden["lost_for_s"]) == (False, 5 + later_s)


def test_the_reachable_area_follows_the_state(tmp_path):
    with running_box(tmp_path) as box:
        api = client_with_key(box)
        assert api.get("/api/guides").json == {"shapes": []}
        for _ in range(20):
            press_on(api, 1)
            if shapes := api.get("/api/guides").json["shapes"]:
                break
        assert {shape["role"] for shape in shapes} == {"reach"}
        assert state(api)["prompt"]["piece"]


def test_a_command_on_disk_is_confirmed_whatever_fails_after_it(box, api, monkeypatch):
    monkeypatch.setattr(box.simulation, "follow", lambda *_: 1 / 0)
    assert api.post("/api/commands", json=first_command(api)).json == {"revision": 2}

from engine.core.registry import pick_game
from engine.refusals.errors import AgainstRules
from engine.text import Length, say
from tests.support.boxes import client_with_key, running_box


def test_a_game_is_called_and_measured_in_its_own_unit_whatever_the_phones(tmp_path):
    with running_box(tmp_path, pick_game("grey-horizon")) as box:
        client = client_with_key(box)
        assert "eight inches" in client.get("/api/state?units=cm").json["call"]["text"]
        for route in ("inspect?piece=Granite", "measure?from=Granite&to=Basalt"):
            reply = client.get(f"/api/{route}&units=cm")
            assert "″" in reply.text
            assert "cm" not in reply.text


def test_so_is_a_refusal_and_a_game_without_six_sided_dice_is_not_offered_the_tray(tmp_path, monkeypatch):
    def refuse(*_):
        raise AgainstRules(say("rules-out-of-range", range=Length(mm=508), reach=Length(mm=254)))

    with running_box(tmp_path, pick_game("trade-wind")) as box:
        client = client_with_key(box)
        assert client.get("/api/state").json["suits_the_tray"] is False
        monkeypatch.setattr(box.station.referee, "submit", refuse)
        reply = client.post("/api/commands?units=cm", json={"type": "proceed"})
        assert reply.json["error"] == "20″ is beyond its reach of 10″"

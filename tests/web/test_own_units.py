from engine.core.registry import pick_game
from tests.support.boxes import client_with_key, running_box


def test_a_game_is_called_and_measured_in_its_own_unit_whatever_the_phones(tmp_path):
    with running_box(tmp_path, pick_game("grey-horizon")) as box:
        client = client_with_key(box)
        assert "eight inches" in client.get("/api/state?units=cm").json["call"]["text"]
        for route in ("inspect?piece=Granite", "measure?from=Granite&to=Basalt"):
            reply = client.get(f"/api/{route}&units=cm")
            assert "″" in reply.text
            assert "cm" not in reply.text

"""A roll in the demo's tray, through the routes."""

import time
from random import Random

from engine.refusals.errors import DeviceFault
from engine.text import say
from tests.support.boxes import client_with_key, joined_client, running_box
from tests.support.waiting import eventually
from web.routes import simulator


def test_a_roll_is_corrected_only_by_its_seat_its_picture_is_exported_and_a_dead_camera_is_told(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(simulator, "Random", lambda: Random(1))
    with running_box(tmp_path) as box:
        api, station = client_with_key(box), box.station
        assert api.get("/api/state").json["tray"] is None
        assert api.get("/api/tray/picture.jpg").status_code == 404
        api.post("/api/simulator/tray")
        while not (prompt := station.referee.moment.prompts[0]).roll:
            api.post("/api/commands", json=prompt.choices[0].command.model_dump(mode="json"))
        assert eventually(lambda: station.referee.moment.reads_dice)
        api.post("/api/simulator/roll")
        die = eventually(lambda: api.get("/api/state").json["tray"]["dice"])[0]
        revision = eventually(lambda: station.dice.shown.revision)

        rival = next(seat.name for seat in station.referee.moment.seats if seat.name != prompt.seat)
        correction = {"type": "tray", "action": "face", "die": die["id"], "face": die["face"] % 6 + 1}
        for standing in ({"role": "spectator"}, {"role": "seat", "seat": rival}):
            phone = joined_client(box, **standing)
            assert phone.get(die["picture"]).mimetype == "image/jpeg"
            assert not phone.get("/api/state").json["tray"]["may_correct"]
            assert phone.post("/api/commands", json=correction).status_code == 403
        assert api.post("/api/commands", json={**correction, "face": 7}).status_code == 400
        assert api.post("/api/commands", json={**correction, "die": 0}).status_code == 409
        assert station.referee.moment.revision == revision

        def pictures():
            kept = (entry["roll_picture"] for entry in api.get("/api/log").json["entries"])
            return [api.get(picture).data for picture in kept if picture]

        [before] = pictures()
        copy = api.post("/api/games/import", data=api.get("/api/games/1/export.zip").data).json
        api.post(f"/api/games/{copy['id']}/resume")
        assert (station.referee.moment.saved.id, pictures()) == (2, [before])

        def unplugged(fresh=False):
            time.sleep(0.05)
            raise DeviceFault(say("station-frame-failed"))

        monkeypatch.setattr(box.simulation, "capture", unplugged)
        assert eventually(lambda: not station.referee.moment.reads_dice)
        assert "cannot find the tray" in api.get("/api/state").json["tray"]["trouble"]

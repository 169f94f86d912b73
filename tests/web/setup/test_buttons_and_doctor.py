import pytest

from device.settings import SettingsFile
from engine.refusals.errors import DeviceFault
from engine.text import say
from tests.support.boxes import client_with_key, joined_client, running_box

PINS = {"next": 17, "undo": 27, "select": 22, "measure": 23}


def press(station, gpio):
    pin = station._pins.pin(gpio)
    pin.drive_low()
    pin.drive_high()
    station.panel.settle()


def test_a_button_plays_from_its_new_pin_at_once_and_not_from_its_old(tmp_path):
    with running_box(tmp_path) as box:
        station, before = box.station, box.station.referee.moment.revision
        moved = PINS | {"next": 24, "undo": 22, "select": 27}
        assert client_with_key(box).put("/api/setup/buttons", json=moved).json["faults"] == []
        press(station, 17)
        assert station.referee.moment.revision == before
        press(station, 24)
        assert station.referee.moment.revision > before
    assert SettingsFile(tmp_path / "box.toml").current.buttons.next == 24


def test_a_press_is_only_reported_while_the_buttons_are_tried(tmp_path):
    with running_box(tmp_path) as box:
        api, before = client_with_key(box), box.station.referee.moment.revision
        assert api.post("/api/setup/buttons/trial").json == {"pressed": []}
        press(box.station, 17)
        assert api.post("/api/setup/buttons/trial").json == {"pressed": ["next"]}
        assert box.station.referee.moment.revision == before
        api.delete("/api/setup/buttons/trial")
        press(box.station, 17)
        assert box.station.referee.moment.revision > before


@pytest.mark.parametrize(
    ("ring", "change", "cause"),
    [
        ("apa102", {"undo": 17}, "Next and Undo are both on GPIO 17"),
        ("apa102", {"select": 10}, "Select cannot be on GPIO 10, because the ring holds it"),
        ("plain", {"measure": 5}, "Measure cannot be on GPIO 5, because the ring holds it"),
        ("none", {"next": 28}, "27"),
    ],
)
def test_a_pin_that_cannot_be_had_is_refused_with_the_cause(bare, ring, change, cause):
    before = bare.station.settings.update(ring={"kind": ring})
    assert cause in bare.refused(400, "PUT", "buttons", PINS | change)["error"]
    assert bare.station.settings.current == before


def test_pins_are_listed_with_their_places_on_the_header(bare):
    pins = {pin["gpio"]: (pin["place"], pin["is_rings"]) for pin in bare("GET", "buttons")["pins"]}
    assert (len(pins), pins[17], pins[10], pins[21]) == (26, (11, False), (19, True), (40, False))


def test_the_doctor_asks_the_running_parts(api, monkeypatch):
    found = api("POST", "doctor")
    assert [one for one in found["findings"] if one["status"] == "fault"] == []
    assert "fresh pictures a second" in found["report"]

    def unplugged():
        raise DeviceFault(say("setup-no-picture"))

    monkeypatch.setattr(api.station.capture_loop.camera, "describe", unplugged)
    api.station.recovery.cannot_keep("disk", say("station-disk-full"))
    found = api("POST", "doctor", lang="fr")
    assert sum(one["status"] == "fault" for one in found["findings"]) == 2
    assert "Versions : " in str(found["findings"]).replace("\\xa0", " ").replace("\\u202f", " ")
    assert "Versions: " in found["report"]


def test_only_an_owner_may(bare):
    guest = joined_client(bare.box, role="table")
    for path in ("doctor", "buttons/trial"):
        assert guest.post(f"/api/setup/{path}", json={}).status_code == 403

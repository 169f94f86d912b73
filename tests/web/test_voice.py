"""One voice at the table."""

import pytest

from device.voice.speaker import SpeakerState
from tests.support.boxes import joined_client
from tests.support.waiting import eventually
from web.table_voice import TableVoice, Voice


def speaks(client, page, wish):
    return client.post("/api/voice", json={"page": page, "wish": wish}).json["speaks"]


def test_the_last_page_to_take_the_voice_has_it(box, api):
    other = joined_client(box, role="seat", seat="red")
    assert speaks(api, "first", "take")
    assert speaks(other, "second", "take")
    assert not speaks(api, "first", "keep")
    assert not speaks(api, "second", "release")
    assert api.get("/api/state").json["box"]["voice"]["page"] == "second"
    assert not speaks(other, "second", "release")
    assert api.get("/api/state").json["box"]["voice"] is None
    assert speaks(api, "first", "keep")


def test_a_spectator_may_speak_for_a_silent_table_only(box, api):
    watcher = joined_client(box, role="spectator")
    assert speaks(watcher, "television", "take")
    assert speaks(api, "phone", "take")
    assert watcher.post("/api/voice", json={"page": "television", "wish": "take"}).status_code == 403


@pytest.mark.parametrize("wish", ["take", "keep"])
def test_a_spectator_cannot_silence_the_boxs_speaker(box, wish):
    box.station.speaker.state = SpeakerState(output="usb")
    answer = joined_client(box, role="spectator").post("/api/voice", json={"page": "tv", "wish": wish})
    assert (answer.status_code, box.voice.holder) == (403, None)


@pytest.mark.parametrize("claim", [{}, {"page": "", "wish": "take"}, {"page": "a", "wish": "shout"}])
def test_a_malformed_claim_is_refused(api, claim):
    assert api.post("/api/voice", json=claim).status_code == 400


def test_the_box_takes_over_from_a_page_that_stops_renewing():
    told = []
    voices = TableVoice(told.append, lease_s=0.01)
    voices.take(Voice("phone", "page", "Ann"))
    eventually(lambda: told == [True, False])
    assert voices.holder is None


def test_only_a_phone_that_is_asked_gets_the_selected_command(box, api):
    for _ in range(2):
        box.station.panel.press("select")
    red, blue = (joined_client(box, role="seat", seat=seat) for seat in ("red", "blue"))
    assert blue.get("/api/state").json["box"]["panel"]["selected"]["command"]["flag"] == "alfa"
    assert red.get("/api/state").json["box"]["panel"]["selected"] is None

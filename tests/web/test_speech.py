import io
import wave

import pytest

from device.settings import SettingsFile
from engine.refusals import limits
from engine.text import Length, verbatim
from tests.support.boxes import joined_client
from tests.support.outside import require_program

SOUND = "/api/setup/sound"


@pytest.fixture(autouse=True)
def _no_piper_voices(tmp_path, monkeypatch):
    monkeypatch.setenv("WEATHERGAGE_VOICES", str(tmp_path))


def test_the_call_is_given_as_the_box_would_speak_it(box, api):
    require_program("espeak-ng")
    api.put(SOUND, json={"pronunciations": [{"name": "Hoist", "spelling": "Up with the flags"}]})
    for language in ("en", "fr"):
        reply = api.get(f"/api/call.wav?lang={language}")
        speech = api.get(f"/api/state?lang={language}").json["call"]["speech"]
        with wave.open(io.BytesIO(reply.data)) as file:
            assert (reply.mimetype, file.getframerate(), file.getnchannels()) == ("audio/wav", 22_050, 1)
            assert file.readframes(file.getnframes()) == b"".join(
                box.station.synthesiser.sounds(speech, language)
            )
    call = api.get("/api/state").json["call"]
    assert (call["text"], call["speech"]) == ("Hoist.", "Up with the flags.")


def test_it_is_refused_when_busy_with_no_engine_or_with_no_call(box, api, tmp_path, monkeypatch):
    def refusal():
        reply = api.get("/api/call.wav")
        return reply.status_code, reply.json["error"]

    monkeypatch.setenv("PATH", str(tmp_path))
    assert refusal() == (503, "No speech engine is installed. Run “sudo apt install espeak-ng”.")
    for _ in range(limits.SLOW_JOBS):
        box.slow_work._places.acquire()
    assert "busy" in refusal()[1]
    box.station.referee.pause()
    assert refusal() == (404, "Nothing has been called yet.")


def test_phones_get_lengths_as_they_are_spoken_and_the_demo_is_silent(box, api):
    box.station.caller.remark(box.station.referee.moment, verbatim(Length(mm=39)))
    state = api.get("/api/state").json
    assert (state["remark"]["text"], state["box"]["speaks"]) == ("A pace and a half", False)
    assert api.post(f"{SOUND}/test", json={"name": "Gull"}).json == {"on_box": False, "speech": "Gull"}


def test_an_owners_choices_are_kept(box, api):
    box.station.settings.update(sound={"device": "null"})
    names = [{"name": 'The "Gull"', "spelling": "gul"}]
    chosen = api.get(SOUND).json["value"] | {"language": "it", "terse": True, "pronunciations": names}
    assert api.put(SOUND, json=chosen).json["value"] == chosen
    kept = SettingsFile(box.station.folder.settings).current.sound
    assert kept.model_dump(mode="json") == chosen | {"device": "null"}
    assert api.post(f"{SOUND}/test", json={}).json["speech"].startswith("Qui il vostro arbitro.")
    assert joined_client(box).put(SOUND, json=chosen).status_code == 403


@pytest.mark.parametrize(
    ("choice", "named"),
    [
        ({"volume_percent": 400}, "Volume"),
        ({"device": "null"}, "device"),
        ({"pronunciations": [{"name": "Gull", "spelling": ""}]}, "Sounds like"),
    ],
)
def test_a_bad_choice_is_named_and_changes_nothing(box, api, choice, named):
    before, reply = box.station.settings.current, api.put(SOUND, json=choice)
    assert (reply.status_code, box.station.settings.current) == (400, before)
    assert named in reply.json["error"]

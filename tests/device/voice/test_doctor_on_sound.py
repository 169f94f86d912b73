from unittest.mock import Mock

from device.doctor.sound import sound
from device.settings import SoundSettings
from tests.support.outside import require_program
from tests.support.sound import english_voice, peak, seconds


def told(findings):
    return [(finding.status, finding.text.id) for finding in findings]


def test_it_tries_both_engines_and_plays_a_sentence(tmp_path):
    english_voice()
    require_program("aplay")
    require_program("espeak-ng")
    settings = SoundSettings(device="null").but(device=f"file:'{tmp_path}/heard',raw")
    findings = told(sound(settings, tmp_path, Mock(confirm=lambda _: True)))
    assert findings == [("good", "doctor-engine"), ("good", "doctor-engine"), ("good", "doctor-speaker")]
    heard = (tmp_path / "heard").read_bytes()
    assert (seconds(heard) > 2, peak(heard) > 10_000) == (True, True)


def test_it_names_all_that_is_missing(tmp_path, monkeypatch):
    monkeypatch.setattr("device.doctor.sound.find_spec", lambda _: True)
    for variable in ("PATH", "WEATHERGAGE_VOICES"):
        monkeypatch.setenv(variable, str(tmp_path))
    missing = ["voice-no-engine", "doctor-no-voice", "voice-no-speaker"]
    assert told(sound(SoundSettings(), tmp_path, None)) == [("warning", name) for name in missing]
    assert told(sound(SoundSettings(on=False), tmp_path, None)) == [("skipped", "voice-off")]

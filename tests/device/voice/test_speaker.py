import os
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from device.settings import SettingsFile
from device.voice.audio import at_volume
from device.voice.outputs import Output
from device.voice.player import Playback
from device.voice.speaker import Speaker
from device.voice.synthesiser import Synthesiser
from engine.core.calls import Caller
from engine.refusals.errors import DeviceFault
from engine.text import Length, verbatim
from tests.support.outside import require_program
from tests.support.playout import press_next, start
from tests.support.skirmish import SKIRMISH
from tests.support.sound import plug_in, stand_in
from tests.support.waiting import eventually

RECORDS = """
sound, folder = sys.stdin.buffer.read(), os.path.dirname(sys.argv[0])
with open(f"{folder}/new", "wb") as file:
    file.write(sound)
os.rename(f"{folder}/new", f"{folder}/{time.time_ns()}.played")"""
HANGS = "open(os.path.dirname(sys.argv[0]) + f'/{os.getpid()}.pid', 'w').close(); time.sleep(60)"


@pytest.fixture
def rig(tmp_path, monkeypatch):
    """A Pi with a USB speaker, the real espeak-ng, and a player that keeps what it is given."""
    require_program("espeak-ng")
    programs = stand_in(tmp_path / "bin", "aplay", RECORDS).parent
    monkeypatch.setenv("PATH", f"{programs}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr("device.voice.speaker._IDLE_S", 0.02)
    referee, settings, root = start(SKIRMISH), SettingsFile(), plug_in(tmp_path / "pi", "usb")
    caller = Caller(referee.refresh)

    def played():
        return [path.read_bytes() for path in sorted(programs.glob("*.played"))]

    def hears(text, language="en", volume=80):
        expected = at_volume(b"".join(synthesiser.sounds(text, language)), volume)
        return eventually(lambda: played()[-1:] == [expected], 30)

    with closing(Synthesiser(tmp_path, 60)) as synthesiser:
        speaker = Speaker(referee, caller, settings, synthesiser, root=root, patience_s=60)
        yield SimpleNamespace(**locals())


def remark(rig, text):
    rig.caller.remark(rig.referee.moment, verbatim(text))


def test_each_call_remark_and_repeat_is_spoken_once(rig):
    with rig.speaker:
        assert rig.hears("Hoist.")
        rig.referee.submit({"type": "note", "text": "Tea"})
        remark(rig, "Pass.")
        assert rig.hears("Pass.")
        rig.caller.repeat(rig.referee.moment)
        assert rig.hears("Hoist.")
        assert (len(rig.played()), rig.speaker.state.speaks) == (3, True)


def test_it_leaves_the_calls_to_a_phone_and_takes_over_with_the_next(rig, monkeypatch):
    monkeypatch.setattr("device.voice.speaker._UNHEARD_S", 0.1)
    with rig.speaker:
        assert rig.hears("Hoist.")
        rig.speaker.give_way(True)
        remark(rig, "For the phone.")
        time.sleep(0.5)  # silence has no sign to wait for
        rig.speaker.give_way(False)
        remark(rig, "Mine again.")
        assert rig.hears("Mine again.")
        assert len(rig.played()) == 2


def test_it_makes_a_call_that_a_vanished_phone_may_have_lost(rig):
    with rig.speaker:
        assert rig.hears("Hoist.")
        rig.speaker.give_way(True)
        remark(rig, "Out of reach.")
        time.sleep(0.3)
        rig.speaker.give_way(False)
        assert rig.hears("Out of reach.")


def test_it_speaks_by_its_settings(rig):
    names = [{"name": "Gull", "spelling": "Goéland"}]
    rig.settings.update(
        sound={"language": "fr", "units": "cm", "volume_percent": 40, "pronunciations": names}
    )
    with rig.speaker:
        remark(rig, ("Gull", Length(mm=21)))
        assert rig.hears("Goéland et deux centimètres", "fr", 40)


def test_a_newer_call_kills_the_player_of_a_stale_one(rig):
    stand_in(rig.programs, "aplay", HANGS)
    with rig.speaker:
        (stale,) = eventually(lambda: list(rig.programs.glob("*.pid")))
        press_next(rig.referee)  # play goes on, whatever the speaker does
        stand_in(rig.programs, "aplay", RECORDS)
        remark(rig, "Newer.")
        assert rig.hears("Newer.")
        with pytest.raises(ProcessLookupError):
            os.kill(int(stale.stem), 0)
        assert rig.speaker.state.speaks


def test_a_speaker_may_be_plugged_in_later_and_switched_off(rig):
    plug_in(rig.root)
    with rig.speaker:
        assert rig.speaker.state.fault.id == "voice-no-speaker"
        plug_in(rig.root, "usb")
        eventually(lambda: rig.speaker.state.output == "UACDemoV1.0")
        remark(rig, "Here.")
        assert rig.hears("Here.")
        rig.settings.update(sound={"on": False})
        eventually(lambda: not rig.speaker.state.speaks)
        assert rig.speaker.review() is None


def test_a_player_that_fails_is_reported_and_tried_at_the_next_call(rig):
    stand_in(rig.programs, "aplay", "sys.exit('Device or resource busy')")
    with rig.speaker:
        assert eventually(lambda: rig.speaker.state.fault).args["cause"] == "Device or resource busy"
        stand_in(rig.programs, "aplay", RECORDS)
        remark(rig, "Again.")
        assert rig.hears("Again.")
        eventually(lambda: rig.speaker.state.speaks)


@pytest.mark.parametrize(("gone", "fault"), [("aplay", "voice-no-player"), ("nothing", "voice-no-engine")])
def test_a_missing_program_is_named(rig, monkeypatch, gone, fault):
    monkeypatch.setenv("PATH", str(rig.programs))
    (rig.programs / gone).unlink(missing_ok=True)
    with rig.speaker:
        assert rig.speaker.state.fault.id == fault


@pytest.mark.parametrize("size", [100, 1_000_000])
def test_a_hung_player_is_given_up(rig, size):
    stand_in(rig.programs, "aplay", HANGS)
    with pytest.raises(DeviceFault, match="stopped answering"):
        Playback(patience_s=0.1).play([bytes(size)], Output("usb", "Speaker", "null"), 80)


def test_the_real_aplay_takes_the_sound_and_says_when_it_cannot(tmp_path):
    require_program("aplay")
    sound, file = b"\x00\x10" * 22_050, tmp_path / "heard.raw"
    Playback(60).play([sound], Output("other", "File", f"file:'{file}',raw"), 100)
    assert file.read_bytes().rstrip(b"\0") == sound
    with pytest.raises(DeviceFault, match="audio open error"):
        Playback(60).play([sound], Output("usb", "Gone", "sysdefault:CARD=NoSuchCard"), 100)

from contextlib import closing

import pytest

from device.voice import engines
from device.voice.audio import RATE_HZ, tidied
from device.voice.engines import Espeak, Piper
from device.voice.synthesiser import Synthesiser
from engine.refusals.errors import DeviceFault
from engine.text import LANGUAGES
from tests.support.outside import require_program
from tests.support.sound import english_voice, peak, seconds, stand_in
from tests.support.waiting import eventually

READY = "os.write(1, struct.pack('<II', 22050, 0))\n"
SPEAKS = f"""{READY}
for line in sys.stdin:
    with open(sys.argv[1] + ".said", "a") as log:
        log.write(line)
    os.write(1, struct.pack('<IIh', 22050, 2, 99))"""


@pytest.fixture(autouse=True)
def _espeak():
    require_program("espeak-ng")


@pytest.fixture
def piper_that(tmp_path, monkeypatch):
    """Gives the English model of a Piper that runs this code."""

    def made(code):
        monkeypatch.setattr(engines, "_WORKER", [stand_in(tmp_path, "worker", code)])
        monkeypatch.setattr("device.voice.synthesiser.find_spec", lambda _: True)
        for name in ("en_GB-test.onnx", "en_GB-test.onnx.json"):
            (tmp_path / name).touch()
        return tmp_path / "en_GB-test.onnx"

    return made


def test_espeak_has_a_voice_for_each_language():
    sounds = {Espeak(language, 60).say("18, 25.") for language in LANGUAGES}
    assert len(sounds) == 3
    assert all(0.7 < seconds(sound) < 4 and peak(sound) > 30_000 for sound in sounds)


@pytest.mark.parametrize(("name", "words"), [("[[h@l]]", "h@l"), ("\x01400S Gull", "400S Gull")])
def test_espeak_reads_phonemes_and_orders_as_text(name, words):
    assert Espeak("en", 60).say(name) == Espeak("en", 60).say(words)


def test_espeak_reads_an_option_as_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert seconds(Espeak("en", 60).say("-w out.wav")) > 0.5
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("code", "patience_s", "cause"),
    [("time.sleep(60)", 0.1, "stopped answering"), ("sys.exit('no data')", 60, "no data")],
)
def test_a_broken_espeak_is_a_fault(tmp_path, monkeypatch, code, patience_s, cause):
    monkeypatch.setenv("PATH", str(stand_in(tmp_path, "espeak-ng", code).parent))
    with pytest.raises(DeviceFault, match=cause):
        Espeak("en", patience_s).say("Gull")


def test_the_real_piper_speaks():
    with closing(Piper(english_voice(), patience_s=80)) as piper:
        short, early = piper.say("Five dice."), []
        long = piper.say("Halcyon rakes Nocturne, and then the wind backs west.", early.append)
    assert seconds(early[0]) < 0.4
    assert b"".join(early) == long
    assert 0.4 < seconds(short) < seconds(long) < 6
    assert peak(short) > 30_000


def test_piper_gets_plain_sentences_one_at_a_time_and_none_twice(piper_that):
    model = piper_that(SPEAKS)
    said = model.with_suffix(".onnx.said")
    with closing(Synthesiser(model.parent, 60)) as synthesiser:
        sounds = synthesiser.sounds("[[Gull]] fires. Five\ndice. Five dice.", "en")
        next(sounds)
        assert said.read_text() == "Gull fires.\n"
        assert len(list(sounds)) == 2
        assert said.read_text() == "Gull fires.\nFive dice.\n"
        assert [synthesiser.engine_for(one) for one in ("en", "fr")] == ["Piper (en_GB-test)", "espeak-ng"]


def test_the_start_of_a_sentence_is_given_before_its_end_is_made_and_the_whole_is_remembered(piper_that):
    model = piper_that(f"""{READY}
sys.stdin.readline()
os.write(1, struct.pack('<IIh', 22050 | 1 << 31, 2, 7))
while not os.path.exists(sys.argv[1] + ".heard"):
    time.sleep(0.01)
os.write(1, struct.pack('<IIhII', 22050 | 1 << 31, 2, 8, 22050, 0))
time.sleep(60)""")
    with closing(Synthesiser(model.parent, 60)) as synthesiser:
        sounds = synthesiser.sounds("Gull.", "en")
        assert next(sounds) == b"\x07\x00"
        model.with_suffix(".onnx.heard").touch()
        rest = b"".join(sounds)
        assert rest.rstrip(b"\x00") == b"\x08"
        assert list(synthesiser.sounds("Gull.", "en")) == [b"\x07\x00" + rest]


def test_espeak_stands_in_for_a_piper_that_fails(piper_that):
    model = piper_that("sys.exit('bad model')")
    with closing(Synthesiser(model.parent, 60)) as synthesiser:
        (sound,) = synthesiser.sounds("Five dice.", "en")
        assert sound.startswith(Espeak("en", 60).say("Five dice."))
        assert synthesiser.engine_for("en") == "espeak-ng"
        assert synthesiser.warm("en").fault.args["cause"] == "bad model"


@pytest.mark.parametrize("code", [f"{READY}time.sleep(60)", "time.sleep(60)"])
def test_a_hung_piper_is_killed_rested_and_started_again(piper_that, code):
    now_s = 0

    def later():
        nonlocal now_s
        now_s += 30
        piper.warm()
        return says() and piper.fault is None

    def says():
        try:
            return piper.say("Gull")
        except DeviceFault:
            return None

    with closing(Piper(piper_that(code), patience_s=0.2, clock=lambda: now_s)) as piper:
        eventually(lambda: later() or piper.fault)
        assert piper.fault.id == "voice-hung"
        piper_that(SPEAKS)
        assert not says()
        now_s += 30
        eventually(says)
        assert piper.fault is None


def test_another_rate_is_brought_to_ours():
    assert len(tidied(b"\x00\x10" * 16_000, 16_000)) == pytest.approx(2 * RATE_HZ, abs=2)

import numpy as np
import pytest

from device.voice.audio import MARGIN, PEAK
from device.voice.model_halves import halves
from device.voice.stretches import decoded, levelled
from tests.support.sound import english_voice


def samples(stretches):
    return np.frombuffer(b"".join(stretches), "<i2")


def test_the_real_decoder_s_stretches_join_exactly():
    model = english_voice()
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    decoder = onnxruntime.InferenceSession(halves(model.read_bytes())[1], options)
    (given,) = decoder.get_inputs()

    def decode(frames):
        return decoder.run(None, {given.name: frames[None]})[0].ravel()

    frames = np.random.default_rng(0).normal(size=(192, 140)).astype("f4")
    stretches, whole = list(decoded(frames, decode)), decode(frames)
    assert len(stretches) == 3
    assert np.abs(np.concatenate(stretches) - whole).max() < 1e-3 * np.abs(whole).max()


def test_a_model_with_no_such_decoder_is_left_whole():
    assert halves(b"\x08\x08\x3a\x05\x0a\x03\x0a\x01x") is None


def test_silence_goes_from_the_ends_and_stays_in_the_middle():
    quiet, loud = np.zeros(5000), np.full(1000, 0.5)
    sound = samples(levelled([quiet, loud, quiet, quiet, np.append(loud, quiet), quiet], 0.5))
    assert len(sound) == MARGIN + 12_000 + MARGIN - 1


def test_a_loud_stretch_turns_the_rest_down_and_is_not_clipped():
    wave = np.sin(np.arange(4000) / 9)
    first, second, third = (samples([one]) for one in levelled([0.2 * wave, 0.8 * wave, 0.2 * wave], 0.4))
    assert first.max() == pytest.approx(PEAK / 2, rel=0.01)
    assert second[256:] == pytest.approx(PEAK * wave[256:], abs=2)
    assert third.max() == pytest.approx(PEAK / 4, rel=0.01)

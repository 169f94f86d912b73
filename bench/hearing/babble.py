"""A club room: six people talking at once, none of them in the box's voice."""

import io
import subprocess
import wave
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from scipy.signal import resample_poly

from device.voice.audio import RATE_HZ
from device.voice.engines import Piper

_PIPER_VOICES = ("en/en_US/john/medium/en_US-john-medium", "en/en_GB/cori/high/en_GB-cori-high")
_ESPEAK_VOICES = ("en-us+f3", "en-gb-scotland+m3")
_CHAT = (
    "I painted the sails last weekend, but the varnish went cloudy.",
    "Does anybody want a cup of tea while the kettle is still hot?",
    "He left his rule book on the train, so we are sharing mine.",
    "The car park closes early tonight because of the road works.",
    "You should have kept your ships behind that island, you know.",
    "My sister is moving house in the spring and needs a van.",
)
_LENGTH = 60 * RATE_HZ


def samples_of(sound: bytes) -> np.ndarray:
    return np.frombuffer(sound, "<i2") / 32768


def speech_level(samples: np.ndarray) -> float:
    """RMS while speaking. Counting the pauses would make the babble quieter than it is said to be."""
    frame = RATE_HZ // 50
    power = np.mean(samples[: len(samples) // frame * frame].reshape(-1, frame) ** 2, axis=1)
    return float(np.sqrt(power[power > power.max() / 10_000].mean()))


def babble() -> np.ndarray:
    """A minute of it, at an RMS of 1. Each Piper voice is two talkers, one pitched up and one down."""
    talkers = [[_by_espeak(voice, line) for line in _CHAT] for voice in _ESPEAK_VOICES]
    for voice in _PIPER_VOICES:
        hf_hub_download("rhasspy/piper-voices", f"{voice}.onnx.json")
        piper = Piper(Path(hf_hub_download("rhasspy/piper-voices", f"{voice}.onnx")), patience_s=300)
        lines = [samples_of(piper.say(line)) for line in _CHAT]
        piper.close()
        talkers += [[resample_poly(line, up, 10) for line in lines] for up in (9, 11)]
    rng, room = np.random.default_rng(0), np.zeros(_LENGTH)
    for lines in talkers:
        talk = np.concatenate([lines[n] for n in rng.permutation(len(lines))])
        room += np.resize(np.roll(talk, rng.integers(len(talk))), _LENGTH) / speech_level(talk)
    return room / room.std()


def _by_espeak(voice: str, line: str) -> np.ndarray:
    made = subprocess.run(
        ["espeak-ng", "-v", voice, "--stdout", line], capture_output=True, check=True
    ).stdout
    with wave.open(io.BytesIO(made)) as file:
        return samples_of(file.readframes(len(made)))

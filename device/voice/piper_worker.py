"""Holds one Piper voice, as a program of its own: it can be killed, and the box never loads Piper.

For each line of text it writes the rate in hertz, the size in bytes, and the samples. It starts with
an empty answer, to say that it is ready. An answer with `MORE` in its rate is a stretch that is fit to
play, and more of the same line follows.
"""

import json
import os
import struct
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from device.voice.model_halves import halves
from device.voice.stretches import Samples, decoded, levelled

MORE = 1 << 31
_FIRST = "1, 2, 3."
_USUAL_SHARE = 0.7
"""Of that sentence's peak. A call is played as if it were at least this loud."""
_SLOWER, _STEADIER = 1.15, 0.5
"""Of the voice's own pace and randomness. A reader's voice swallows the numbers in a noisy room."""
_THREADS = 2  # half of a Pi, which leaves the camera the rest


def main(model: str) -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints is not sound
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"

    import onnxruntime
    from piper import PiperConfig, PiperVoice

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = _THREADS
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    config.length_scale *= _SLOWER
    config.noise_scale *= _STEADIER

    def session(content: bytes | str) -> Any:
        return onnxruntime.InferenceSession(content, options, ["CPUExecutionProvider"])

    def answer(sound: bytes, more: int = 0) -> None:
        answers.write(struct.pack("<II", config.sample_rate | more, len(sound)) + sound)
        answers.flush()

    # With several speakers, the decoder needs more than the first half gives it.
    sessions = [*map(session, (config.num_speakers <= 1 and halves(Path(model).read_bytes())) or [model])]
    voice = PiperVoice(sessions[0], config)
    in_stretches = _in_stretches(voice, sessions[1]) if len(sessions) == 2 else None
    if not in_stretches:
        list(voice.synthesize(_FIRST))  # the first sentence is always the slowest
    answer(b"")
    for line in sys.stdin.buffer:
        text = line.decode().strip()
        for stretch in in_stretches(text) if in_stretches else ():
            answer(stretch, MORE)
        answer(b"" if in_stretches else b"".join(chunk.audio_int16_bytes for chunk in voice.synthesize(text)))


def _in_stretches(encoder: Any, decoder: Any) -> Callable[[str], Iterator[bytes]]:
    def frames_of(text: str) -> Iterator[Samples]:
        for phonemes in filter(None, encoder.phonemize(text)):
            yield encoder.phoneme_ids_to_audio(encoder.phonemes_to_ids(phonemes))

    def decode(frames: Samples) -> Samples:
        sound: Samples = decoder.run(None, {decoder.get_inputs()[0].name: frames[None]})[0]
        return sound

    frames = next(frames_of(_FIRST))
    usual_peak = _USUAL_SHARE * float(abs(decode(frames)).max())
    began_s = time.process_time()
    first = next(decoded(frames, decode))
    # The next stretch is twice the work. A machine too slow for that would break off in mid-word.
    keeps_up = 2 * (time.process_time() - began_s) / _THREADS < len(first) / encoder.config.sample_rate

    def speak(text: str) -> Iterator[bytes]:
        for frames in frames_of(text):
            yield from levelled(decoded(frames, decode) if keeps_up else [decode(frames).ravel()], usual_peak)

    return speak


if __name__ == "__main__":
    main(sys.argv[1])

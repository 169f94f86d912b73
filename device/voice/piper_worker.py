"""Holds one Piper voice, as a program of its own: it can be killed, and the box never loads Piper.

For each line of text it writes the rate in hertz, the size in bytes, and the samples. It starts with
an empty answer, to say that it is ready.
"""

import json
import os
import struct
import sys
from pathlib import Path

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
    voice = PiperVoice(onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"]), config)

    def answer(sound: bytes) -> None:
        answers.write(struct.pack("<II", config.sample_rate, len(sound)) + sound)
        answers.flush()

    list(voice.synthesize("1, 2, 3."))  # the first sentence is always the slowest
    answer(b"")
    for line in sys.stdin.buffer:
        answer(b"".join(chunk.audio_int16_bytes for chunk in voice.synthesize(line.decode().strip())))


if __name__ == "__main__":
    main(sys.argv[1])

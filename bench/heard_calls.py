"""How many calls reach a speech recogniser with the right numbers, through the babble of a club room.

    pip install -e '.[hearing]' && weathergage voices
    python -m bench.heard_calls [--language fr] [--espeak]

Whisper is told the language and nothing else. A call is right when the numbers heard are the numbers said,
in order, with none added. It fails if under 95% of English calls in Piper's voice are right.
"""

import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import click
import numpy as np
from ctranslate2.converters import TransformersConverter
from faster_whisper import WhisperModel
from scipy.signal import resample_poly

from bench.hearing.babble import babble, samples_of, speech_level
from bench.hearing.calls import calls_with_numbers
from bench.hearing.scoring import numbers_in
from device.voice.audio import RATE_HZ
from device.voice.synthesiser import Synthesiser
from engine.text import LANGUAGES, Wording

TARGET = 0.95
_CACHE = Path(tempfile.gettempdir()) / "weathergage-hearing"
_WHISPER_HZ = 16_000
_WINDOW_S, _MARGIN_S, _GAP_S = 30.0, 0.25, 0.6


def load_whisper(name: str, threads: int) -> WhisperModel:
    """OpenAI's own weights, converted once to eight bits."""
    folder = _CACHE / name.replace("/", "--")
    if not (folder / "tokenizer.json").exists():
        converter = TransformersConverter(name, copy_files=["tokenizer.json"])
        converter.convert(str(folder), quantization="int8", force=True)
    return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=threads)


def load_babble() -> np.ndarray:
    """Kept, since Piper never says a thing the same way twice."""
    if not (file := _CACHE / "babble.npy").exists():
        _CACHE.mkdir(exist_ok=True)
        np.save(file, babble())
    return np.load(file)


def in_babble(sound: bytes, room: np.ndarray, decibels: float, rng: np.random.Generator) -> np.ndarray:
    """At Whisper's rate. The babble starts before the call, and goes on after it."""
    speech = np.pad(samples_of(sound), round(_MARGIN_S * RATE_HZ))
    noise = np.resize(np.roll(room, rng.integers(len(room))), len(speech))
    mixed = speech + noise / noise.std() * speech_level(speech) / 10 ** (decibels / 20)
    return resample_poly(mixed / np.abs(mixed).max(), _WHISPER_HZ, RATE_HZ).astype(np.float32)


def windows(clips: Iterable[np.ndarray], most: int) -> Iterator[list[np.ndarray]]:
    """Whisper works as hard on one call as on thirty seconds of them."""
    window: list[np.ndarray] = []
    for clip in clips:
        clip = np.pad(clip, round(_GAP_S / 2 * _WHISPER_HZ))
        if window and (len(window) == most or sum(map(len, window)) + len(clip) > _WINDOW_S * _WHISPER_HZ):
            yield window
            window = []
        window.append(clip)
    yield window


def transcripts(model: WhisperModel, window: list[np.ndarray], language: str) -> list[str]:
    """Each word goes to the call during which it ended."""
    segments, _ = model.transcribe(
        np.concatenate(window),
        language=language,
        beam_size=1,
        temperature=0,
        condition_on_previous_text=False,
        without_timestamps=True,
        word_timestamps=len(window) > 1,
        max_new_tokens=200,
    )
    # The first is the whole window. A second would be Whisper listening again to the silence at its end.
    segments = list(islice(segments, 1))
    if len(window) == 1:
        return ["".join(segment.text for segment in segments)]
    ends_s, heard = np.cumsum([len(clip) for clip in window[:-1]]) / _WHISPER_HZ, [""] * len(window)
    for word in (word for segment in segments for word in segment.words):
        heard[np.searchsorted(ends_s + _GAP_S / 2, word.end)] += word.word
    return heard


def spoken(voice: Synthesiser, text: str, language: str, engine: str) -> bytes:
    sound = b"".join(voice.sounds(text, language))
    if voice.engine_for(language) != engine:
        raise click.ClickException(f"{engine} failed, and another engine spoke in its place")
    return sound


@click.command(help=__doc__)
@click.option("--language", type=click.Choice(LANGUAGES), default="en", show_default=True)
@click.option("--espeak", is_flag=True, help="Use espeak-ng even where there is a Piper voice.")
@click.option("--calls", "count", default=200, show_default=True)
@click.option("--first-seed", default=0, show_default=True)
@click.option("--decibels", default=10.0, show_default=True, help="The call's level above the babble.")
@click.option("--model", default="openai/whisper-small", show_default=True)
@click.option("--together", default=8, show_default=True, help="The most calls in one of Whisper's windows.")
@click.option("--threads", default=1, show_default=True)
def main(language, espeak, count, first_seed, decibels, model, together, threads):
    calls = [(game, call.worded(Wording(language))) for game, call in calls_with_numbers(count, first_seed)]
    voice = Synthesiser(Path(os.devnull) if espeak else None, patience_s=300)
    engine, room, rng = voice.engine_for(language), load_babble(), np.random.default_rng(first_seed)
    whisper = load_whisper(model, threads)
    speaking = ThreadPoolExecutor(1)
    sounds = speaking.map(lambda call: spoken(voice, call[1], language, engine), calls)
    clips = (in_babble(sound, room, decibels, rng) for sound in sounds)
    heard = (text for window in windows(clips, together) for text in transcripts(whisper, window, language))
    made, right = Counter(), Counter()
    try:
        for (game, said), text in zip(calls, heard, strict=True):
            is_right = numbers_in(text, language) == numbers_in(said, language)
            made[game] += 1
            right[game] += is_right
            click.echo(f"{'right' if is_right else 'WRONG'}  {said}  | {text.strip()}")
    finally:
        speaking.shutdown(cancel_futures=True)
        voice.close()
    for game in sorted(made):
        click.echo(f"{game:>20} {right[game]:4} of {made[game]}")
    click.echo(
        f"{language}, {engine}, {decibels:g} dB: {right.total()} of {count} ({right.total() / count:.1%})"
    )
    sys.exit(language == "en" and not espeak and right.total() < TARGET * count)


if __name__ == "__main__":
    main()

"""Checks of the box's voice. A box may well have no speaker, so what is missing is only a warning."""

import time
from collections.abc import Iterator
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from device.doctor.finding import Finding
from device.doctor.walk import Person
from device.settings import SoundSettings
from device.voice.engines import Espeak, Piper
from device.voice.outputs import find_output
from device.voice.player import Playback, has_player
from device.voice.spoken_text import wording_of
from device.voice.voices import installed_voice, voices_folder
from engine.refusals.errors import DeviceFault
from engine.text import say

_PATIENCE_S = 60.0


def sound(settings: SoundSettings, root: Path, person: Person | None) -> Iterator[Finding]:
    if not settings.on:
        yield Finding("skipped", say("voice-off"))
        return
    sentence, spoken = wording_of(settings)(say("voice-test")), b""
    for engine in _engines(settings):
        if isinstance(engine, Finding):
            yield engine
            continue
        try:
            engine.say(sentence)  # Piper loads its voice first, which is not to be timed
            started_s, spoken = time.monotonic(), engine.say(sentence)
        except DeviceFault as fault:
            yield Finding("warning", fault.message)
        else:
            took_ms = round(1000 * (time.monotonic() - started_s))
            yield Finding("good", say("doctor-engine", engine=engine.name, took=took_ms))
    yield from _speaker(spoken, settings, root, person)


def _engines(settings: SoundSettings) -> Iterator[Espeak | Piper | Finding]:
    """The best comes last, since that is the one that the box would use."""
    yield Espeak(settings.language, _PATIENCE_S)
    if not find_spec("piper"):
        yield Finding("warning", say("voice-no-piper"))
    elif model := installed_voice(voices_folder(), settings.language):
        with closing(Piper(model, _PATIENCE_S)) as piper:
            yield piper
    else:
        folder = str(voices_folder())
        yield Finding("warning", say("doctor-no-voice", language=settings.language, folder=folder))


def _speaker(spoken: bytes, settings: SoundSettings, root: Path, person: Person | None) -> Iterator[Finding]:
    output = find_output(settings, root)
    if output is None:
        yield Finding("warning", say("voice-no-speaker", output=settings.output))
    elif not has_player():
        yield Finding("warning", say("voice-no-player"))
    elif person is None or not spoken:
        yield Finding("good", say("doctor-speaker-found", output=output.name))
    else:
        person.tell(say("doctor-listen"))
        Playback().play([spoken], output, settings.volume_percent)
        if person.confirm(say("doctor-heard")):
            yield Finding("good", say("doctor-speaker", output=output.name))
        else:
            yield Finding("warning", say("doctor-unheard", output=output.name))

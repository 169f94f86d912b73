"""Text to sound, with the best engine that is working."""

import queue
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from device.voice.audio import silence
from device.voice.engines import PATIENCE_S, Espeak, Piper
from device.voice.spoken_text import split_sentences
from device.voice.voices import installed_voice, voices_folder
from engine.refusals.errors import DeviceFault
from engine.text import Language

_PAUSE = silence(0.2)
_CACHE_BYTES = 16_000_000  # six minutes of speech


class Synthesiser:
    """For any thread. Piper speaks where it has a voice for the language, and espeak-ng otherwise."""

    def __init__(self, voices: Path | None = None, patience_s: float = PATIENCE_S) -> None:
        self._voices, self._patience_s = voices, patience_s
        self._lock = threading.Lock()
        self._pipers: dict[Language, Piper] = {}
        self._kept_warm: Language | None = None
        self._cache: OrderedDict[tuple[str, str], bytes] = OrderedDict()

    def sounds(self, text: str, language: Language) -> Iterator[bytes]:
        """In stretches, each sentence begun when it is asked for. Raises DeviceFault if no engine can."""
        for sentence in split_sentences(text):
            yield from self._stretches(sentence, language)

    def engine_for(self, language: Language) -> str | None:
        model = self._model(language)
        piper = self._pipers.get(language) or (Piper(model) if model else None)
        if piper and not piper.fault:
            return piper.name
        return Espeak.name if Espeak.is_installed() else None

    def warm(self, language: Language) -> Piper | None:
        """Have this language's voice loaded before it is needed, and keep it so."""
        self._kept_warm = language
        if piper := self._piper(language):
            piper.warm()
        return piper

    def close(self) -> None:
        with self._lock:
            while self._pipers:
                self._pipers.popitem()[1].close()

    def _stretches(self, sentence: str, language: Language) -> Iterator[bytes]:
        """Another thread makes them, so that a listener who is slow or has gone never holds Piper."""
        ready, maker, given = queue.SimpleQueue[bytes](), ThreadPoolExecutor(1, "sentence"), b""
        whole = maker.submit(self._sound, sentence, language, ready.put)
        whole.add_done_callback(lambda _: ready.put(b""))
        maker.shutdown(wait=False)
        while stretch := ready.get():
            given += stretch
            yield stretch
        yield whole.result().removeprefix(given) + _PAUSE

    def _sound(self, sentence: str, language: Language, early: Callable[[bytes], None]) -> bytes:
        if piper := self._piper(language):
            if Espeak.is_installed():
                with suppress(DeviceFault):
                    return self._remembered(piper, sentence, early)
            else:
                return self._remembered(piper, sentence, early)
        return Espeak(language, self._patience_s).say(sentence)

    def _remembered(self, piper: Piper, sentence: str, early: Callable[[bytes], None]) -> bytes:
        key = (piper.name, sentence)
        with self._lock:
            sound = self._cache.pop(key, None)
        sound = sound or piper.say(sentence, early)
        with self._lock:
            self._cache[key] = sound
            while sum(map(len, self._cache.values())) > _CACHE_BYTES:
                self._cache.popitem(last=False)
        return sound

    def _model(self, language: Language) -> Path | None:
        return installed_voice(self._voices or voices_folder(), language) if find_spec("piper") else None

    def _piper(self, language: Language) -> Piper | None:
        """Voices are large, so only one is held beside the one that is kept warm."""
        with self._lock:
            if language not in self._pipers and (model := self._model(language)):
                for other in self._pipers.keys() - {self._kept_warm}:
                    self._pipers.pop(other).close()
                self._pipers[language] = Piper(model, self._patience_s)
            return self._pipers.get(language)

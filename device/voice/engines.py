"""The two speech engines. Each turns one sentence into sound, or raises DeviceFault in good time."""

import io
import shutil
import struct
import subprocess
import sys
import threading
import time
import wave
from collections.abc import Callable
from pathlib import Path

from device.voice.audio import at_our_rate, tidied
from device.voice.child import Child
from device.voice.piper_worker import MORE
from device.voice.spoken_text import plain
from engine.refusals.errors import DeviceFault
from engine.text import Language, Message, say

PATIENCE_S = 5.0
_LOADING_S = 90.0
_REST_S = 20.0
"""A Piper that has failed is left alone for this long, so that it cannot delay every sentence."""
_HEADER = struct.Struct("<II")
_ESPEAK_VOICES = {"en": "en-gb", "fr": "fr-fr", "it": "it"}
_WORDS_A_MINUTE = 160
_WORKER = (sys.executable, "-P", str(Path(__file__).with_name("piper_worker.py")))


def failure(program: str, error: Exception, last_words: str = "") -> Message:
    if isinstance(error, TimeoutError | subprocess.TimeoutExpired):
        return say("voice-hung", program=program)
    return say("voice-failed", program=program, cause=last_words or str(error) or type(error).__name__)


class Espeak:
    """It starts in a few milliseconds, so each sentence has a run of its own."""

    name = "espeak-ng"

    def __init__(self, language: Language, patience_s: float = PATIENCE_S) -> None:
        self._voice, self._patience_s = _ESPEAK_VOICES[language], patience_s

    @classmethod
    def is_installed(cls) -> bool:
        return shutil.which(cls.name) is not None

    def say(self, sentence: str) -> bytes:
        command = [self.name, "-v", self._voice, "-s", str(_WORDS_A_MINUTE), "-b", "1", "--stdin", "--stdout"]
        text = f"{plain(sentence)}\n".encode()
        try:
            done = subprocess.run(command, input=text, capture_output=True, timeout=self._patience_s)
        except FileNotFoundError:
            raise DeviceFault(say("voice-no-engine")) from None
        except (OSError, subprocess.TimeoutExpired) as error:
            raise DeviceFault(failure(self.name, error)) from error
        try:
            with wave.open(io.BytesIO(done.stdout)) as file:
                return tidied(file.readframes(len(done.stdout)), file.getframerate())
        except (EOFError, ValueError, wave.Error) as error:
            last_words = done.stderr.decode(errors="replace").strip()[-300:]
            raise DeviceFault(failure(self.name, error, last_words)) from error


class Piper:
    """One voice, kept loaded in another process. For any thread."""

    def __init__(
        self, model: Path, patience_s: float = PATIENCE_S, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.model, self.name = model, f"Piper ({model.stem})"
        self.fault: Message | None = None
        """Why it last failed, until it next speaks."""
        self._patience_s, self._clock = patience_s, clock
        self._lock = threading.Lock()
        self._child: Child | None = None
        self._is_loaded = self._is_closed = False
        self._started_s = self._rests_until_s = float("-inf")

    def warm(self) -> None:
        """Start it loading, without waiting. One that is busy is warm already."""
        if self._lock.acquire(blocking=False):
            try:
                if self._child or self._clock() >= self._rests_until_s:
                    self._loaded(within_s=0)
            except OSError as error:
                self._give_up(error)
            finally:
                self._lock.release()

    def say(self, sentence: str, early: Callable[[bytes], None] = lambda _: None) -> bytes:
        """The whole sound. `early` is given any stretches of it that are ready sooner."""
        with self._lock:
            if self.fault and self._clock() < self._rests_until_s:
                raise DeviceFault(self.fault)
            try:
                # Only the first sentence waits for the load, and none waits for a second try.
                waited_s = self._clock() - self._started_s if self._child else 0.0
                child = self._loaded(within_s=0 if self.fault else self._patience_s - waited_s)
                if child is None:
                    raise DeviceFault(self.fault or say("voice-loading", program=self.name))
                child.write(f"{plain(sentence)}\n".encode(), self._patience_s)
                stretches, patience_s = [], self._patience_s * (1 + len(sentence) / 100)
                while True:
                    rate_hz, size = _HEADER.unpack(child.read(_HEADER.size, patience_s))
                    sound = child.read(size, self._patience_s)
                    if not rate_hz & MORE:
                        break
                    stretches.append(at_our_rate(sound, rate_hz - MORE))
                    early(stretches[-1])
            except OSError as error:
                raise DeviceFault(self._give_up(error)) from error
            self.fault = None
            return b"".join(stretches) + tidied(sound, rate_hz)

    def close(self) -> None:
        self._is_closed = True
        if child := self._child:
            child.kill()
        with self._lock:
            self._drop()

    def _loaded(self, within_s: float) -> Child | None:
        if self._is_closed:
            return None
        if self._child is None:
            self._child, self._started_s = Child([*_WORKER, str(self.model)]), self._clock()
        if not self._is_loaded and self._child.has_output(within_s):
            self._child.read(_HEADER.size, self._patience_s)
            self._is_loaded = True
        if self._child.has_ended:
            raise ChildProcessError
        if not self._is_loaded and self._clock() - self._started_s > _LOADING_S:
            raise TimeoutError
        return self._child if self._is_loaded else None

    def _give_up(self, error: OSError) -> Message:
        self.fault = failure(self.name, error, self._child.last_words() if self._child else "")
        self._rests_until_s = self._clock() + _REST_S
        self._drop()
        return self.fault

    def _drop(self) -> None:
        if self._child:
            self._child.close()
        self._child, self._is_loaded = None, False

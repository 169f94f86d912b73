"""Plays one call through ALSA's aplay, which is killed to cut it off."""

import shutil
from collections.abc import Iterable

from device.voice.audio import BYTES_PER_S, RATE_HZ, at_volume, silence
from device.voice.child import Child
from device.voice.engines import PATIENCE_S, failure
from device.voice.outputs import Output
from engine.refusals.errors import DeviceFault
from engine.text import say

PLAYER = "aplay"
_FORMAT = ("--file-type=raw", "--format=S16_LE", "--channels=1", f"--rate={RATE_HZ}", "--buffer-time=200000")
_HDMI_WAKES_S = 0.5
"""A television drops the start of a new stream."""


def has_player() -> bool:
    return shutil.which(PLAYER) is not None


class Playback:
    """One thread calls `play`, once. Any may `cut`."""

    def __init__(self, patience_s: float = PATIENCE_S) -> None:
        self.is_cut = False
        self._patience_s = patience_s
        self._child: Child | None = None

    def cut(self) -> None:
        self.is_cut = True
        if child := self._child:
            child.kill()

    def play(self, sounds: Iterable[bytes], output: Output, volume_percent: int) -> None:
        """Returns when all has been heard, or it is cut. Raises DeviceFault."""
        try:
            child = self._child = Child([PLAYER, "--quiet", f"--device={output.device}", *_FORMAT])
        except OSError as error:
            raise DeviceFault(say("voice-no-player")) from error
        try:
            if output.kind == "hdmi":
                child.write(silence(_HDMI_WAKES_S), self._patience_s)
            sounds, length_s = iter(sounds), 0.0
            while not self.is_cut and (sound := next(sounds, None)) is not None:
                child.write(at_volume(sound, volume_percent), self._patience_s)
                length_s += len(sound) / BYTES_PER_S
            if not self.is_cut:
                child.finish(length_s + self._patience_s)
        except OSError as error:
            if not self.is_cut:
                raise DeviceFault(failure(output.name, error, child.last_words())) from error
        finally:
            child.close()

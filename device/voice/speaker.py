"""Speaks each new call. Nothing here is ever waited for by the game, or watched by the watchdog."""

import logging
import queue
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from device.settings import SettingsFile
from device.voice.engines import PATIENCE_S
from device.voice.outputs import Output, find_output
from device.voice.player import Playback, has_player
from device.voice.spoken_text import pronounced, wording_of
from device.voice.synthesiser import Synthesiser
from engine.base.value import Value
from engine.core.calls import Caller
from engine.core.referee import Referee
from engine.refusals.errors import DeviceFault
from engine.text import Message, say

_IDLE_S = 1.0
_UNHEARD_S = 13.0
"""A phone that has gone out of reach is missed within this time."""
_log = logging.getLogger(__name__)


class SpeakerState(Value):
    output: str | None = None
    """Where the next call would be played."""
    fault: Message | None = None
    """Why the box is silent."""
    lapse: Message | None = None
    """Why espeak-ng stands in for Piper."""

    @property
    def speaks(self) -> bool:
        return self.fault is None


class Speaker:
    """A context manager; any thread may call its methods. Until it is entered, it is silent.

    One thread listens for calls, so that it can cut off the other, which makes and plays them.
    """

    def __init__(
        self,
        referee: Referee,
        caller: Caller,
        settings: SettingsFile,
        synthesiser: Synthesiser,
        *,
        root: Path = Path("/"),
        patience_s: float = PATIENCE_S,
    ) -> None:
        self.state = SpeakerState(fault=say("voice-not-asked"))
        self._referee, self._caller, self._settings = referee, caller, settings
        self._synthesiser, self._root, self._patience_s = synthesiser, root, patience_s
        self._lines: queue.SimpleQueue[tuple[str, Playback]] = queue.SimpleQueue()
        self._playback = Playback()
        self._lock, self._reviewing = threading.Lock(), threading.Lock()
        self._failed: tuple[Output, Message] | None = None
        self._threads: list[threading.Thread] = []
        self._running = self._gives_way = False
        self._left_to_phone = ("", 0.0)
        """The latest call, and when it was made."""

    def __enter__(self) -> Self:
        self._running = True
        self.review()
        for name, loop in (("listener", self._listen), ("voice", self._speak)):
            self._threads.append(threading.Thread(target=loop, name=name, daemon=True))
            self._threads[-1].start()
        return self

    def __exit__(self, *_: object) -> None:
        self.say("")
        self._running = False
        self._lines.put(("", self._playback))
        self._referee.refresh()
        for thread in self._threads:
            thread.join(2.0)

    def say(self, text: str) -> None:
        """In place of whatever is being said. It returns at once."""
        with self._lock:
            self._playback.cut()
            self._playback = Playback(self._patience_s)
            if self._running:
                self._lines.put((text, self._playback))

    def give_way(self, to_phone: bool) -> None:
        """The calls are left to a phone that is the voice. If it goes, the one it may have lost is made."""
        self._gives_way = to_phone
        (text, at_s), self._left_to_phone = self._left_to_phone, ("", 0.0)
        self.say(text if not to_phone and time.monotonic() - at_s < _UNHEARD_S else "")
        self._referee.refresh()

    def review(self) -> Output | None:
        """Look again at the settings and at what is plugged in. Gives the output, if one is worth trying."""
        if not self._running:
            return None
        with self._reviewing:
            settings = self._settings.current.sound
            output, fault, piper = find_output(settings, self._root), None, None
            if not settings.on:
                fault = say("voice-off")
                self._playback.cut()
            elif output is None:
                fault = say("voice-no-speaker", output=settings.output)
            elif not has_player():
                fault = say("voice-no-player")
            else:
                piper = self._synthesiser.warm(settings.language)
                if not piper and not self._synthesiser.engine_for(settings.language):
                    fault = say("voice-no-engine")
            output = None if fault else output
            if self._failed and self._failed[0] != output:
                self._failed = None
            state = SpeakerState(
                output=output.name if output else None,
                fault=self._failed[1] if self._failed else fault,
                lapse=piper.fault if piper else None,
            )
            before, self.state = self.state, state
        if state != before:
            self._referee.refresh()
        return output

    def _listen(self) -> None:
        moment, heard = self._referee.moment, set[str]()
        while self._running:
            try:
                called = self._caller.at(moment)
                if called.latest is None and heard:
                    self._pass_on("")
                elif called.latest and called.latest.id not in heard:
                    self._pass_on(called.latest.worded(wording_of(self._settings.current.sound)))
                heard = {one.id for one in (called.call, called.remark) if one}
            except Exception:
                _log.exception("No call could be made")
            version = moment.version
            while self._running and moment.version == version:
                moment = self._referee.wait(version, _IDLE_S)

    def _pass_on(self, text: str) -> None:
        if self._gives_way:
            self._left_to_phone = (text, time.monotonic())
        else:
            self.say(text)

    def _speak(self) -> None:
        while self._running:
            try:
                with suppress(queue.Empty):
                    self._play(*self._lines.get(timeout=_IDLE_S))
                self.review()
            except Exception:
                _log.exception("The box could not speak")

    def _play(self, text: str, playback: Playback) -> None:
        if not text or playback.is_cut or not (output := self.review()):
            return
        settings = self._settings.current.sound
        sounds = self._synthesiser.sounds(pronounced(text, settings), settings.language)
        try:
            playback.play(sounds, output, settings.volume_percent)
        except DeviceFault as fault:
            if self._failed != (output, fault.message):
                _log.warning("A call was not spoken: %s", fault)
            self._failed = (output, fault.message)
        else:
            if not playback.is_cut:
                self._failed = None

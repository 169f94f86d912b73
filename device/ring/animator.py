"""Plays patterns on the lights, and describes them so that a page can play them too."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from typing import Self

from device.ring.lights import DARK, Colour, Lights, for_the_wire
from device.ring.patterns import PALETTE, Pattern, Step, dark
from device.settings import RingSettings
from engine.base.value import Value
from engine.text import Message, say

_RESEND_S = 1.0
"""Even a steady picture is sent again, in case noise on the wire spoilt it."""
_CSS_PALETTE = {key: "#{:02x}{:02x}{:02x}".format(*colour) for key, colour in PALETTE.items()}
_log = logging.getLogger(__name__)


class Lit(Value):
    """Play `cue` once and then `rest` for ever. Start again whenever `serial` changes."""

    serial: int
    leds: int
    palette: dict[str, str] = _CSS_PALETTE
    cue: tuple[Pattern, ...] = ()
    rest: tuple[Pattern, ...]

    def step_at(self, elapsed_s: float) -> tuple[Step, float]:
        """What is lit so long after the start, and for how much longer."""
        cue_s = _length_s(self.cue)
        resting = elapsed_s >= cue_s
        left_s = (elapsed_s - cue_s) % _length_s(self.rest) if resting else elapsed_s
        steps = [step for pattern in (self.rest if resting else self.cue) for step in pattern.steps]
        for step in steps:
            if left_s < step.seconds:
                return step, step.seconds - left_s
            left_s -= step.seconds
        return steps[-1], 0.0


class Ring:
    """A context manager that animates on its own thread, and leaves the lights dark."""

    def __init__(
        self,
        lights: Lights,
        settings: RingSettings,
        *,
        on_change: Callable[[], None] = lambda: None,
        beat: Callable[[], None] = lambda: None,
    ) -> None:
        self.settings = settings
        """May be replaced at any time, to dim or align the same lights."""
        self.leds = settings.led_count
        self.fault: Message | None = None
        self._lights, self._on_change, self._beat = lights, on_change, beat
        self._playing = (Lit(serial=0, leds=self.leds, rest=(dark(self.leds),)), time.monotonic())
        self._lock = threading.Lock()
        self._wake = threading.Event()
        self._stopping = False
        self._thread = threading.Thread(target=self._animate, name="ring", daemon=True)

    @property
    def lit(self) -> Lit:
        """Without a cue that is over, so that a phone joining late does not play it."""
        lit, started_s = self._playing
        return lit if time.monotonic() - started_s < _length_s(lit.cue) else lit.but(cue=())

    def show(self, rest: Sequence[Pattern], cue: Sequence[Pattern] = ()) -> None:
        """A new cue starts at once. With none, one that is playing is left to finish."""
        resting = tuple(rest) or (dark(self.leds),)
        with self._lock:
            lit, started_s = self._playing
            if not cue and resting == lit.rest:
                return
            if cue or time.monotonic() - started_s >= _length_s(lit.cue):
                lit, started_s = lit.but(cue=tuple(cue)), time.monotonic()
            self._playing = (lit.but(serial=lit.serial + 1, rest=resting), started_s)
        self._wake.set()
        self._on_change()

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping = True
        self._wake.set()
        self._thread.join(timeout=2.0)
        self._send([DARK] * self.leds)
        self._lights.close()

    def _animate(self) -> None:
        while not self._stopping:
            self._beat()
            lit, started_s = self._playing
            step, left_s = lit.step_at(time.monotonic() - started_s)
            self._send(step.colours)
            if self._wake.wait(min(left_s + 0.002, _RESEND_S)):
                self._wake.clear()

    def _send(self, colours: Sequence[Colour]) -> None:
        fault = None
        try:
            self._lights.show(for_the_wire(colours, self.settings))
        except Exception as error:  # lgpio and gpiozero share no root; the game goes on without the ring.
            fault = say("box-ring-failed", cause=str(error))
            if self.fault is None:
                _log.exception("The ring failed")
        if fault != self.fault:
            self.fault = fault
            self._on_change()


def _length_s(patterns: Sequence[Pattern]) -> float:
    return sum(step.seconds for pattern in patterns for step in pattern.steps)

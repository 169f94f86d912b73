"""The front of the box: the buttons and the ring, run together on one thread."""

import logging
import math
import queue
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Self

from gpiozero import Factory

from device.buttons.controller import Controller
from device.buttons.gestures import Gesture, Gestures
from device.buttons.pad import BUTTONS, ButtonName
from device.buttons.permission import Permission
from device.buttons.remarks import Remarks
from device.fittings import open_fittings
from device.panel_state import PanelState, selected
from device.power import request_power_off
from device.ring import Ring, patterns
from device.ring.alignment import Alignment
from device.ring.lights import aligned
from device.ring.patterns import Pattern, pattern_for
from device.settings import SettingsFile
from device.watchdog import Watchdog
from engine.core.calls import Caller
from engine.core.referee import Referee
from engine.display.signals import Doubt
from engine.refusals.errors import BadInput, NotAllowed, Stale, WeathergageError
from engine.text import Message, say

_POLL_S = 0.05
_PATIENCE_S = 10.0
_TRIAL_S = 3.0
_log = logging.getLogger(__name__)


class FrontPanel:
    """A context manager; any thread may call its methods.

    `look_afresh` returns once the referee has been told of a new picture, or raises DeviceFault.
    `on_change` is called when `state` has changed.
    """

    def __init__(
        self,
        referee: Referee,
        settings: SettingsFile,
        *,
        pins: Factory | None = None,
        caller: Caller | None = None,
        look_afresh: Callable[[], None] = lambda: None,
        on_change: Callable[[], None] = lambda: None,
        watchdog: Watchdog | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.fault: Message | None = None
        """Set this to have the ring show a fault elsewhere in the box, such as the camera's."""
        self.on_aligned: Callable[[], None] = lambda: None
        """Set this to hear that an alignment was saved, from the buttons or from a phone."""
        self.permission = Permission(referee, clock)
        self._referee, self._settings, self._pins = referee, settings, pins
        self._on_change, self._clock, self._watchdog = on_change, clock, watchdog or Watchdog({})
        self._remarks = Remarks(referee, caller or Caller(), clock)
        self._look_afresh = look_afresh
        self._opened = ExitStack()
        self._thread = threading.Thread(target=self._work, name="buttons", daemon=True)
        self._tried: frozenset[ButtonName] = frozenset()
        self._trying_until_s = -math.inf
        self._jobs: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self._finger = threading.Lock()
        self._step_when_pressed: object = None
        self._gesture: Gesture | None = None
        self._cue: list[Pattern] = []
        self._takeover: Pattern | None = None
        self._refusal: Message | None = None
        self._alignment: Alignment | None = None
        self._stopping = False

    def __enter__(self) -> Self:
        self._fit()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping = True
        self._jobs.put(lambda: None)
        self._thread.join(timeout=3.0)
        self._opened.close()

    @property
    def state(self) -> PanelState:
        chosen = self._controller.chosen
        return PanelState(
            lit=self.ring.lit,
            pressable=self._fittings.pad.is_mock,
            chosen=chosen.label if chosen else None,
            selected=selected(chosen) if chosen else None,
            measured=self._controller.measured,
            refusal=self._refusal,
            aligning=self._alignment is not None,
            faults=(*self._fittings.faults, *filter(None, [self.ring.fault])),
        )

    def press(self, name: str) -> None:
        """Press and release a mock pin, and wait until the press has been dealt with."""
        if name not in BUTTONS:
            raise BadInput(say("button-unknown", name=name[:60], buttons=BUTTONS))
        if not self._fittings.pad.is_mock:
            raise NotAllowed(say("button-real-pins"))
        with self._finger:
            self._fittings.pad.drive(name, down=True)
            self._fittings.pad.drive(name, down=False)
        self.settle()

    def settle(self) -> None:
        """Wait until every edge so far has been dealt with, and the ring shows the outcome."""
        done = threading.Event()
        # The second job runs only after the round that the first one begins.
        self._jobs.put(lambda: None)
        self._jobs.put(done.set)
        done.wait(_PATIENCE_S)

    def refit(self) -> None:
        """Take up whatever pins and ring the settings now give, and wait until that is done."""
        if self._thread.is_alive():
            self._jobs.put(self._fit_if_changed)
            self.settle()

    def try_buttons(self) -> frozenset[ButtonName]:
        """Those pressed so far. Until a few seconds after the last call, a press does nothing else."""
        if self._clock() >= self._trying_until_s:
            self._tried = frozenset()
        self._trying_until_s = self._clock() + _TRIAL_S
        return self._tried

    def end_trial(self) -> None:
        self._trying_until_s = -math.inf

    def begin_alignment(self) -> None:
        self._alignment = Alignment()
        self._on_change()

    def end_alignment(self, points_deg: float = 0.0, runs_clockwise: bool = True) -> None:
        """Save where the north light really points, and whether its tail really grows clockwise."""
        ring = aligned(self.ring.settings, points_deg, runs_clockwise)
        self._settings.update(ring={"north_led": ring.north_led, "clockwise": ring.clockwise})
        self.leave_alignment()
        self.on_aligned()

    def leave_alignment(self) -> None:
        """The ring goes back to what is saved, whatever the buttons have turned it to."""
        self._alignment = None
        self._on_change()

    def shut_down(self) -> None:
        request_power_off()
        self._takeover = patterns.busy(say("ring-shutting-down"), self._leds)

    def _fit(self) -> None:
        settings = self._fitted = self._settings.current
        self._opened.close()  # first, since the new fittings may want the same pins
        self._leds, self._cue, self._alignment = settings.ring.led_count, [], None
        self._controller = Controller(self._referee, self._leds, self._look_afresh, self._remarks)
        self._gestures = Gestures(settings.buttons)
        with ExitStack() as opened:
            self._fittings = open_fittings(settings, self._pins, self._on_edge, opened)
            beat = self._watchdog.watch("ring")
            ring = Ring(self._fittings.lights, settings.ring, on_change=self._on_change, beat=beat)
            self.ring = opened.enter_context(ring)
            self._opened = opened.pop_all()

    def _fit_if_changed(self) -> None:
        old, new = self._fitted, self._settings.current
        if (old.buttons, old.ring.fitted) != (new.buttons, new.ring.fitted):
            self._fit()
            self._tried = frozenset()
            self._on_change()

    def _on_edge(self, name: ButtonName, is_down: bool) -> None:
        at_s, step = self._clock(), self._referee.moment.change
        self._jobs.put(lambda: self._take_edge(name, is_down, at_s, step))

    def _work(self) -> None:
        beat = self._watchdog.watch("buttons")
        while not self._stopping:
            beat()
            job: Callable[[], object] = self._take_hold
            with suppress(queue.Empty):
                job = self._jobs.get(timeout=_POLL_S)
            self._follow_game()
            self._attempt(job)
            self._follow_game()
            self._attempt(self._show)

    def _follow_game(self) -> None:
        try:
            self._cue += self._controller.catch_up()
            self._gestures.handed_over(self._controller.handed_over, self._clock())
            self._gestures.asked(self._controller.query, self._clock())
        except Exception:
            _log.exception("The ring cannot follow the game")
            self._cue = [patterns.fault(say("button-failed"), self._leds)]

    def _attempt(self, job: Callable[[], object]) -> None:
        try:
            job()
        except WeathergageError as refusal:
            self._refusal = refusal.message
            self._cue = [patterns.refused(refusal.message, self._leds)]
            self._say_why(refusal.message, after_a_call=isinstance(refusal, Stale))
        except Exception:  # An error in one press never stops the next.
            _log.exception("A press failed")
            self._refusal = say("button-failed")
            self._cue = [patterns.fault(self._refusal, self._leds)]
            self._say_why(self._refusal)

    def _say_why(self, refusal: Message, after_a_call: bool = False) -> None:
        """Measure has had its say by the time that it finds no camera or no target."""
        try:
            if after_a_call:
                self._remarks.say_before_the_call(refusal)
            elif self._gesture != "measure" or self._referee.moment.saved is None:
                self._remarks.say(refusal)
        except Exception:
            _log.exception("A refusal could not be spoken")

    def _take_hold(self) -> None:
        """Looked for only when no edge is waiting, since one of them may be the release."""
        self._take(self._gestures.held(self._clock()))

    def _take_edge(self, name: ButtonName, is_down: bool, at_s: float, step: object) -> None:
        if is_down and at_s < self._trying_until_s:
            self._tried |= {name}
            self._cue = [patterns.taken(self._leds)]
            return
        gesture = self._gestures.edge(name, is_down, at_s)
        if is_down:
            self._step_when_pressed = step
        elif gesture in ("next", "undo") and self._step_when_pressed != self._referee.moment.change:
            raise Stale(say("button-overtaken"))
        self._take(gesture)

    def _take(self, gesture: Gesture | None) -> None:
        if gesture is None:
            return
        self._gesture, self._refusal = gesture, None
        match gesture:
            case "double" | "too-late":
                # No cue and no word: they would cut short those of the step before.
                self._refusal = say("button-double" if gesture == "double" else "button-too-late")
                self._on_change()
            case "too-soon":
                self._refusal = say("button-too-soon")
                self._remarks.say_before_the_call(self._refusal)
            case "two-held":
                self._cue = [patterns.countdown(self._settings.current.buttons.shut_down_hold_s, self._leds)]
            case "two-let-go":
                raise NotAllowed(say("button-let-go"))
            case "shut-down":
                self.shut_down()
            case "align":
                self.begin_alignment()
            case _ if self._takeover:
                raise NotAllowed(self._takeover.text)
            case _:
                self._cue = (
                    self._align(alignment, gesture) if (alignment := self._alignment) else self._play(gesture)
                )

    def _play(self, button: ButtonName) -> list[Pattern]:
        if self.permission.grant_by(button):
            return [patterns.taken(self._leds)]
        if button == "measure":
            self.ring.show([patterns.busy(say("ring-measuring"), self._leds)], [patterns.blink(self._leds)])
        cue: list[Pattern] = getattr(self._controller, button)()
        return cue

    def _align(self, alignment: Alignment, button: ButtonName) -> list[Pattern]:
        match button:
            case "select":
                self._alignment = alignment.stepped(self._leds)
            case "measure":
                self._alignment = alignment.mirrored()
            case "undo":
                self.leave_alignment()
            case "next":
                self.end_alignment()
                return [patterns.taken(self._leds)]
        return [patterns.blink(self._leds)]

    def _show(self) -> None:
        cue, self._cue = self._cue, []
        saved, alignment = self._settings.current.ring, self._alignment
        # The kind and the number of LEDs change only with `refit`.
        ring = self.ring.settings.but(**saved.model_dump(exclude={"kind", "leds", "pins"}))
        self.ring.settings = alignment.applied_to(ring) if alignment else ring
        self.ring.show(self._rest(), cue)

    def _rest(self) -> list[Pattern]:
        if self._takeover:
            return [self._takeover]
        if self._alignment:
            return [patterns.north_light(self._leds)]
        rest = self._controller.rest
        if self._controller.chosen:
            return rest
        if asked := self.permission.asked:
            return [pattern_for(Doubt(), self._leds).but(text=asked), *rest]
        fault = self.fault or next(iter(self._fittings.faults), None)
        # A game goes on without its camera, so the wind keeps most of the time.
        return [*rest * 3, patterns.fault(fault, self._leds)] if fault else rest

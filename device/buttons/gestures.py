"""Turns the edges of four buttons into presses, double presses and holds."""

import math
from typing import Literal

from device.buttons.pad import ButtonName
from device.settings import ButtonSettings

Gesture = (
    ButtonName | Literal["double", "too-soon", "too-late", "two-held", "two-let-go", "shut-down", "align"]
)

ALIGN_HOLD_S = 3.0
STEP_S = 0.9
"""A held Select steps on at this pace, slowly enough to let go at the right choice."""
_LOCK_OUTS_TO_THINK = 2


class Gestures:
    """A press counts on release, since until then it may become a hold."""

    def __init__(self, settings: ButtonSettings) -> None:
        self._settings = settings
        self._down: dict[ButtonName, float] = {}
        self._spent: set[ButtonName] = set()
        self._two_since_s: float | None = None
        self._locked_until_s = -math.inf
        self._handed_over: str | None = None
        self._late_until_s = -math.inf
        self._step_at_s = math.inf
        self._query: str | None = None
        self._asked_s = -math.inf

    def asked(self, query: str | None, at_s: float) -> None:
        """Next alone answers a query only after a pause, so that no run of presses ever does."""
        if query != self._query:
            self._query, self._asked_s = query, at_s if query else -math.inf

    def handed_over(self, prompt: str | None, at_s: float) -> None:
        """The box has just ended its own go. A Next that is on its way was meant for that, not for this."""
        if prompt != self._handed_over:
            self._handed_over = prompt
            self._late_until_s = (
                at_s + _LOCK_OUTS_TO_THINK * self._settings.lock_out_s if prompt else -math.inf
            )

    def edge(self, name: ButtonName, is_down: bool, at_s: float) -> Gesture | None:
        self._step_at_s = at_s + STEP_S if is_down and name == "select" and not self._down else math.inf
        if is_down:
            self._down[name] = at_s
            if len(self._down) < 2:
                return None
            self._spent.update(self._down)
            if self._two_since_s is not None:
                return None
            self._two_since_s = at_s
            return "two-held"

        down_s = self._down.pop(name, None)
        if name in self._spent:
            self._spent.remove(name)
            if self._two_since_s is None or len(self._down) >= 2:
                return None
            self._two_since_s = None
            return "two-let-go"
        return None if down_s is None else self._press(name, down_s, at_s)

    def held(self, now_s: float) -> Gesture | None:
        """Call this often: a hold has no edge of its own."""
        if self._two_since_s is not None and now_s - self._two_since_s >= self._settings.shut_down_hold_s:
            self._two_since_s = None
            return "shut-down"
        if now_s >= self._step_at_s:
            self._step_at_s = now_s + STEP_S
            self._spent.add("select")
            return self._press("select", now_s, now_s)
        if "measure" not in self._spent and now_s - self._down.get("measure", now_s) >= ALIGN_HOLD_S:
            self._spent.add("measure")
            return "align"
        return None

    def _press(self, name: ButtonName, down_s: float, up_s: float) -> Gesture | None:
        thinking_s = _LOCK_OUTS_TO_THINK * self._settings.lock_out_s
        is_hasty = name == "next" and thinking_s > 0 and down_s < self._asked_s + thinking_s
        if name != "measure":
            self._asked_s = up_s if is_hasty else -math.inf
        if name == "next" and down_s < self._locked_until_s:
            return "double"
        if name == "next" and down_s < self._late_until_s:
            return "too-late"
        if is_hasty:
            return "too-soon"
        # A Select or an Undo in between shows that the following Next is meant.
        self._late_until_s = -math.inf
        self._locked_until_s = up_s + self._settings.lock_out_s if name == "next" else -math.inf
        return name

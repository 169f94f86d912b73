"""Which page, if any, speaks the calls in place of the box's speaker."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

LEASE_S = 12.0
"""A page renews its claim well within this, so one that has not is asleep or out of reach."""


@dataclass(frozen=True)
class Voice:
    phone: str
    page: str
    """Made up by the page, since one phone may have several open."""
    name: str


class TableVoice:
    """For any thread. `on_change` is told whether a page now speaks."""

    def __init__(self, on_change: Callable[[bool], None], lease_s: float = LEASE_S) -> None:
        self.holder: Voice | None = None
        self._on_change, self._lease_s = on_change, lease_s
        self._lock = threading.Lock()
        self._lapse: threading.Timer | None = None

    def take(self, voice: Voice) -> None:
        with self._lock:
            self._give_to(voice)

    def keep(self, voice: Voice) -> None:
        """Renews a claim, or takes up one that has lapsed, but never takes it from another."""
        with self._lock:
            if self._is_with(voice) or self.holder is None:
                self._give_to(voice)

    def release(self, voice: Voice) -> None:
        with self._lock:
            if self._is_with(voice):
                self._give_to(None)

    def _is_with(self, voice: Voice) -> bool:
        return self.holder is not None and (self.holder.phone, self.holder.page) == (voice.phone, voice.page)

    def _give_to(self, voice: Voice | None) -> None:
        if self._lapse:
            self._lapse.cancel()
        self._lapse = None
        if voice:
            self._lapse = threading.Timer(self._lease_s, self._run_out)
            self._lapse.daemon = True
            self._lapse.start()
        before, self.holder = self.holder, voice
        if voice != before:
            self._on_change(voice is not None)

    def _run_out(self) -> None:
        with self._lock:
            if self._lapse is threading.current_thread():  # else it was renewed while this waited
                self._give_to(None)

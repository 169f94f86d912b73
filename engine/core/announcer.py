"""Holds the present moment, and wakes those who wait for the next."""

import threading
from collections import deque
from dataclasses import replace

from engine.core.moment import Moment

_MOMENTS_KEPT = 16


class Announcer:
    """Any thread may read and wait. Only the referee's writer announces."""

    def __init__(self, first: Moment) -> None:
        self.moment = first
        self._changed = threading.Condition()
        self._recent: deque[Moment] = deque(maxlen=_MOMENTS_KEPT)

    def announce(self, moment: Moment) -> None:
        with self._changed:
            is_entry = moment.revision != self.moment.revision
            self.moment = replace(moment, version=self.moment.version + 1)
            if is_entry:
                self._recent.append(self.moment)
            self._changed.notify_all()

    def repeat(self) -> None:
        with self._changed:
            self.moment = self.moment.renumbered(self.moment.version + 1)
            self._changed.notify_all()

    def wait(self, version: int, timeout_s: float) -> Moment:
        with self._changed:
            self._changed.wait_for(lambda: self.moment.version != version, timeout_s)
            return self.moment

    def since(self, seen: Moment) -> list[Moment]:
        with self._changed:
            missed = [m for m in self._recent if seen.revision < m.revision < self.moment.revision]
            return [*missed, self.moment] if self.moment.version != seen.version else []

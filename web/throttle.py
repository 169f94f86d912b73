"""Keeps any one kind of request from crowding out play."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable

from engine.refusals.errors import WeathergageError
from engine.text import say

_MOST_ADDRESSES = 1024


class Throttle:
    """A token bucket for each address."""

    def __init__(self, per_second: float, burst: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_second, self._burst, self._clock = per_second, burst, clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def allows(self, address: str, cost: int = 1) -> bool:
        """Whether a token is left, taking `cost` of them if so."""
        with self._lock:
            now_s = self._clock()
            tokens, then_s = self._buckets.pop(address, (self._burst, now_s))
            tokens = min(self._burst, tokens + (now_s - then_s) * self._per_second)
            self._buckets[address] = (tokens - cost if tokens >= 1 else tokens, now_s)
            if len(self._buckets) > _MOST_ADDRESSES:
                self._buckets.popitem(last=False)
            return tokens >= 1


class Turnstile:
    """A lock with a short queue: past `places`, holder included, entering is refused."""

    def __init__(self, places: int) -> None:
        self._places = threading.Semaphore(places)
        self._lock = threading.Lock()

    def acquire(self, blocking: bool = True) -> bool:
        if not self._places.acquire(blocking=False):
            return False
        if not (is_in := self._lock.acquire(blocking)):
            self._places.release()
        return is_in

    def release(self) -> None:
        self._lock.release()
        self._places.release()

    def __enter__(self) -> None:
        if not self.acquire():
            raise WeathergageError(say("http-busy"))

    def __exit__(self, *_: object) -> None:
        self.release()

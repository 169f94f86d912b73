"""A token bucket for each address."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable

_MOST_ADDRESSES = 1024


class Throttle:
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

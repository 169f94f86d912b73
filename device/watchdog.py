"""Tells systemd that the box is ready, and that every working loop is still turning."""

import logging
import os
import socket
import threading
import time
from collections.abc import Callable, Mapping
from typing import Self

_log = logging.getLogger(__name__)


class Watchdog:
    """A context manager that reports ready on entry. Outside systemd it sends nothing."""

    def __init__(
        self, environment: Mapping[str, str] = os.environ, clock: Callable[[], float] = time.monotonic
    ) -> None:
        address = environment.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        ours = environment.get("WATCHDOG_PID", str(os.getpid())) == str(os.getpid())
        limit_us = environment.get("WATCHDOG_USEC", "")
        self._interval_s = int(limit_us) / 4e6 if ours and limit_us.isdigit() else 0.0
        self._clock = clock
        self._deadlines: dict[str, float] = {}
        self._stopping = threading.Event()
        self._feeder = threading.Thread(target=self._feed, name="watchdog", daemon=True)

    def watch(self, loop: str, patience_s: float = 20.0) -> Callable[[], None]:
        """Name a loop. It must call what is returned at least every `patience_s`, even when idle."""

        def beat() -> None:
            self._deadlines[loop] = self._clock() + patience_s

        beat()
        return beat

    def ask_for_time(self, seconds: float) -> None:
        """To start in. It never shortens what systemd already allows."""
        self._notify(f"EXTEND_TIMEOUT_USEC={seconds * 1e6:.0f}")

    def hung_loops(self) -> list[str]:
        now_s = self._clock()
        return [loop for loop, deadline in self._deadlines.copy().items() if now_s > deadline]

    def __enter__(self) -> Self:
        self._notify("READY=1")
        if self._address and self._interval_s:
            self._feeder.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        if self._feeder.is_alive():
            self._feeder.join()
        self._notify("STOPPING=1")

    def _feed(self) -> None:
        while not self._stopping.wait(self._interval_s):
            if hung := self.hung_loops():
                _log.error("Not feeding the watchdog, since these loops hang: %s", ", ".join(hung))
            else:
                self._notify("WATCHDOG=1")

    def _notify(self, state: str) -> None:
        if not self._address:
            return
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.settimeout(1.0)
                channel.sendto(state.encode(), self._address)
        except OSError as error:
            _log.warning("Could not send %s to systemd: %s", state, error)

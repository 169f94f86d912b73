"""A camera that may come and go while the game carries on."""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from device.cameras.frame_source import Frame, FrameSource
from device.settings import Focus
from engine.refusals.errors import DeviceFault, WeathergageError
from engine.text import Message, say

FIRST_WAIT_S = 0.5
LONGEST_WAIT_S = 10.0
_IDLE_S = 0.2
_log = logging.getLogger(__name__)


def _restart_under_systemd() -> None:
    """Only a new process can have a hung driver's camera back. Whatever was confirmed is on disk."""
    if "NOTIFY_SOCKET" in os.environ:
        os._exit(1)


class ReopeningCamera(FrameSource):
    """Opens on first use and again after any fault, waiting longer each time. Any thread may call it.

    While there is no camera, `capture` pauses briefly and raises DeviceFault, so a loop can just go round.
    """

    def __init__(
        self,
        opener: Callable[[], FrameSource],
        *,
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], object] = time.sleep,
        close_timeout_s: float = 5.0,
        when_stuck: Callable[[], None] = _restart_under_systemd,
    ) -> None:
        self.fault: Message | None = None
        """Why there are no pictures, until there is one again."""
        self._opener, self._clock, self._sleep = opener, clock, sleep
        self._close_timeout_s, self._when_stuck = close_timeout_s, when_stuck
        self._camera: FrameSource | None = None
        self._retry_at_s = 0.0
        self._wait_s = FIRST_WAIT_S
        self._lock = threading.Lock()
        self._turnstile = threading.Lock()

    def capture(self, fresh: bool = False) -> Frame:
        if self.fault:
            self._sleep(min(_IDLE_S, max(0.0, self._retry_at_s - self._clock())))
        with self._opened() as camera:
            try:
                frame = camera.capture(fresh)
            except Exception as error:
                raise self._give_up(error) from error
            if self.fault:
                _log.info("The camera is back")
            self.fault, self._wait_s = None, FIRST_WAIT_S
            return frame

    def refocus(self) -> Focus | None:
        with self._opened() as camera:
            return camera.refocus()

    def takes(self, focus: Focus) -> bool:
        with self._opened() as camera:
            return camera.takes(focus)

    def describe(self) -> Message:
        with self._opened() as camera:
            return camera.describe()

    def close(self) -> None:
        """The next capture opens it again, which is how new settings take effect."""
        with self._turn():
            self._discard()
            self._retry_at_s = 0.0

    @contextmanager
    def _turn(self) -> Iterator[None]:
        # Without the turnstile, the capture loop would take the lock straight back from a waiting thread.
        with self._turnstile:
            self._lock.acquire()
        try:
            yield
        finally:
            self._lock.release()

    @contextmanager
    def _opened(self) -> Iterator[FrameSource]:
        with self._turn():
            if self._camera is None:
                if self.fault and self._clock() < self._retry_at_s:
                    raise DeviceFault(self.fault)
                try:
                    self._camera = self._opener()
                except Exception as error:
                    raise self._give_up(error) from error
            yield self._camera

    def _give_up(self, error: Exception) -> DeviceFault:
        known = error.message if isinstance(error, WeathergageError) else None
        fault = known or say("capture-failed", cause=repr(error))
        if fault != self.fault:  # Logged once, so that an unplugged camera does not wear the card.
            _log.warning("No pictures: %s", error, exc_info=error.__cause__ if known else error)
        self.fault = fault
        if not self._discard():
            self.fault = say("capture-stuck")
            self._when_stuck()
        self._retry_at_s = self._clock() + self._wait_s
        self._wait_s = min(2 * self._wait_s, LONGEST_WAIT_S)
        return DeviceFault(self.fault)

    def _discard(self) -> bool:
        """False if the driver hangs as it closes."""
        camera, self._camera = self._camera, None
        if camera is None:
            return True
        closer = threading.Thread(target=_close, args=(camera,), name="camera-close", daemon=True)
        closer.start()
        closer.join(self._close_timeout_s)
        return not closer.is_alive()


def _close(camera: FrameSource) -> None:
    try:
        camera.close()
    except Exception:
        _log.exception("The camera failed as it closed")

"""Another program on the end of two pipes, which is never waited on for ever."""

import os
import select
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress


class Child:
    """One thread uses it and closes it. Any may `kill` it. Every failure is an OSError."""

    def __init__(self, command: Sequence[str]) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            # In its own session, so that Ctrl-C reaches the box and the box stops it.
            self._process = subprocess.Popen(
                command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                start_new_session=True,
            )
        except OSError:
            self._errors.close()
            raise
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._in, self._out = self._process.stdin, self._process.stdout
        os.set_blocking(self._in.fileno(), False)

    @property
    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def write(self, data: bytes, stall_s: float) -> None:
        rest = memoryview(data)
        while rest:
            if not _is_ready(self._in.fileno(), select.POLLOUT, stall_s):
                raise TimeoutError
            rest = rest[self._in.write(rest) or 0 :]

    def has_output(self, within_s: float) -> bool:
        return _is_ready(self._out.fileno(), select.POLLIN, within_s)

    def read(self, size: int, within_s: float) -> bytes:
        data, deadline_s = bytearray(), time.monotonic() + within_s
        while len(data) < size:
            if not self.has_output(deadline_s - time.monotonic()):
                raise TimeoutError
            if not (more := self._out.read(size - len(data))):
                raise BrokenPipeError
            data += more
        return bytes(data)

    def finish(self, within_s: float) -> None:
        """End its input, and see it end well."""
        self._in.close()
        try:
            status = self._process.wait(within_s)
        except subprocess.TimeoutExpired:
            raise TimeoutError from None
        if status:
            raise ChildProcessError

    def last_words(self) -> str:
        size = os.fstat(self._errors.fileno()).st_size
        tail = os.pread(self._errors.fileno(), 300, max(size - 300, 0))
        return tail.decode(errors="replace").strip().rpartition("\n")[2]

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with suppress(subprocess.TimeoutExpired):  # stuck in a driver
            self._process.wait(2.0)
        for file in (self._in, self._out, self._errors):
            file.close()


def _is_ready(descriptor: int, event: int, within_s: float) -> bool:
    poll = select.poll()
    poll.register(descriptor, event)
    return bool(poll.poll(max(within_s, 0) * 1000))

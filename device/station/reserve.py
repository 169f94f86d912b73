"""Room that is kept on the disk, so that a game can be deleted when it is full."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.files.atomic import write_atomically
from engine.refusals.errors import StorageError

RESERVE_BYTES = 8_000_000
_SIZES = (RESERVE_BYTES, RESERVE_BYTES // 8)
_NEARLY_FULL_BYTES = 500_000


class Reserve:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "reserve"

    @property
    def is_disk_full(self) -> bool:
        return self._free_bytes < _NEARLY_FULL_BYTES

    def keep(self) -> None:
        """Only what leaves as much again for play. A little is enough for the next time that it fills."""
        with suppress(StorageError, OSError):
            kept = self._file.stat().st_size if self._file.exists() else 0
            size = max((size for size in _SIZES if self._free_bytes > 2 * size), default=0)
            if size > kept:
                write_atomically(self._file, bytes(size))

    @contextmanager
    def drawn_on(self) -> Iterator[None]:
        """For a write that is to make room."""
        is_needed = self._free_bytes < RESERVE_BYTES and self._file.exists()
        if is_needed:
            with suppress(OSError):
                self._file.unlink()
        try:
            yield
        finally:
            if is_needed:
                self.keep()

    @property
    def _free_bytes(self) -> int:
        with suppress(OSError):
            return shutil.disk_usage(self._file.parent).free
        return 0

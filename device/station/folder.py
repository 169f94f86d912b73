"""The folder in which a box keeps everything."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Self

from device.settings import SETTINGS_FILE_NAME
from engine.files.atomic import make_folder
from engine.refusals.errors import StorageError
from engine.text import say


class DataFolder:
    """A context manager that holds the folder against a second box."""

    def __init__(
        self,
        path: Path,
        *,
        table: Path | None = None,
        calibration: Path | None = None,
        settings: Path | None = None,
    ) -> None:
        # Absolute, because importing lgpio can change the working directory.
        self.path = path.absolute()
        self.table = (table or path / "table.toml").absolute()
        self.calibration = (calibration or path / "calibration.json").absolute()
        self.settings = (settings or path / SETTINGS_FILE_NAME).absolute()
        self.journal = self.path / "games.sqlite"
        self.access = self.path / "access.json"
        self.guide = self.path / "guide.json"
        self.evidence = self.path / "evidence"
        self.dice = self.path / "dice"
        # The number is the format: PNG, upright, at 4.4 pixels a millimetre.
        self.card_pictures = self.path / "cards" / "pictures-1"
        self.lessons = self.path / "cards" / "lessons"
        self.set_aside = self.path / "set-aside"
        self.replaced = self.path / "replaced"

    def __enter__(self) -> Self:
        self._lock: sqlite3.Connection | None = None
        with suppress(OSError):  # Opening the journal will say why.
            make_folder(self.path)
        if not self._hold():
            # Nobody holds a lock that could be read as garbage, and an empty file is a sound one.
            with suppress(OSError):
                (self.path / "lock").write_bytes(b"")
            self._hold()
        return self

    def __exit__(self, *_: object) -> None:
        if self._lock:
            self._lock.close()

    def _hold(self) -> bool:
        """SQLite's lock works on every system, and dies with the process however that ends."""
        try:
            self._lock = sqlite3.connect(self.path / "lock", timeout=0, check_same_thread=False)
            self._lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self.__exit__()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StorageError(say("station-in-use", path=str(self.path))) from error
            return False
        return True


def default_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "weathergage"

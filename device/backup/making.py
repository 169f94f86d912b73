"""Makes a backup as it is sent. Nothing is written to the card, which may be full or failing."""

import io
import logging
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from device.backup.contents import (
    COPIED,
    DICE,
    FOLDERS,
    GUIDE,
    LIST_FILE,
    SETTINGS,
    SURVEY,
    TABLE,
    Contents,
    ListedGame,
)
from device.station import DataFolder, Station
from device.station.picture_archive import GAME_FILE, pictures_of
from engine.core.archive import exported_entries, parts_of
from engine.core.history import History
from engine.core.journal import Entry, Journal, SavedGame, date_now
from engine.files.reading import read_bytes
from engine.refusals import limits
from engine.refusals.errors import StorageError, WeathergageError
from engine.text import Message

_SENT_BYTES = 100_000
_log = logging.getLogger(__name__)


def why_no_backup(journal: Journal) -> Message | None:
    """With none of its games, it would pass for a whole one. What was saved from a failing card is needed."""
    return None if journal.games() else journal.refusal


def make_backup(station: Station) -> Iterator[bytes]:
    if refusal := why_no_backup(station.referee.journal):
        raise StorageError(refusal)
    return _Backup(station, station.referee.journal.games()).parts()


class _Outlet(io.RawIOBase):
    """It cannot seek, so the zip file is written straight through."""

    def __init__(self) -> None:
        self.held = bytearray()

    def write(self, content: bytes) -> int:  # type: ignore[override]
        self.held += content
        return len(content)

    def drained(self) -> Iterator[bytes]:
        """In small parts, since the server would hold a large one in a file on the card."""
        content, self.held = bytes(self.held), bytearray()
        return (content[at : at + _SENT_BYTES] for at in range(0, len(content), _SENT_BYTES))


class _Backup:
    def __init__(self, station: Station, games: list[SavedGame]) -> None:
        self._station, self._games, self._outlet = station, games, _Outlet()
        self._zip = zipfile.ZipFile(self._outlet, "w", zipfile.ZIP_DEFLATED, compresslevel=3)
        self._files: list[str] = []
        self._unreadable: list[str] = []
        self._stop_early: set[int] = set()

    def parts(self) -> Iterator[bytes]:
        station, listed = self._station, []
        was_open = station.referee.journal.open_game()
        with self._zip:
            for name, path in _files_in(station.folder).items():
                yield from self._add(name, _content_of(path))
            for saved in reversed(self._games):
                game = ListedGame(number=saved.id, title=saved.title or saved.game, is_open=saved == was_open)
                yield from self._add_game(saved, game.folder)
                if game.folder + GAME_FILE in self._files:
                    listed.append(game.but(stops_early=saved.id in self._stop_early))
            contents = Contents(
                release=version("weathergage"),
                made=date_now(),
                games=tuple(listed),
                files=tuple(self._files),
                unreadable=tuple(self._unreadable),
            )
            self._zip.writestr(LIST_FILE, contents.model_dump_json(indent=1))
        yield from self._outlet.drained()

    def _add_game(self, saved: SavedGame, folder: str) -> Iterator[bytes]:
        referee = self._station.referee
        journal = referee.journal
        try:
            history = History(journal, saved, referee.find_game(saved.game))
        except Exception:  # A club's own game whose code is missing or broken. It is kept as it is stored.
            yield from self._add(folder + GAME_FILE, parts_of(saved, journal.each_entry(saved.id)))
            return
        yield from self._add(folder + GAME_FILE, parts_of(saved, self._entries(journal, history)))
        with suppress(WeathergageError):  # Then the game could not be read either, which has been noted.
            for name, jpeg in pictures_of(journal, history, self._station.evidence):
                yield from self._add(folder + name, [jpeg])

    def _entries(self, journal: Journal, history: History) -> Iterator[Entry]:
        latest, reached = journal.latest(history.saved.id), 0
        for entry in exported_entries(journal, history):
            reached = entry.revision
            yield entry
        if latest and reached < latest.head:
            self._stop_early.add(history.saved.id)

    def _add(self, name: str, parts: Iterable[bytes]) -> Iterator[bytes]:
        try:
            with self._zip.open(name, "w") as member:
                for part in parts:
                    member.write(part)
                    if len(self._outlet.held) > _SENT_BYTES:
                        yield from self._outlet.drained()
            self._files.append(name)
        except WeathergageError as error:
            _log.warning("Left out of the backup: %s", error)
            self._unreadable.append(name)


def _files_in(folder: DataFolder) -> dict[str, Path]:
    files = {TABLE: folder.table, SURVEY: folder.calibration, SETTINGS: folder.settings, GUIDE: folder.guide}
    for path in sorted(path for name in FOLDERS for path in (folder.path / name).rglob("*")):
        name = path.relative_to(folder.path).as_posix()
        if COPIED.fullmatch(name) or DICE.fullmatch(name):
            files[name] = path
    return {name: path for name, path in files.items() if path.is_file()}


def _content_of(path: Path) -> Iterator[bytes]:
    yield read_bytes(path, limits.JSON_BYTES)

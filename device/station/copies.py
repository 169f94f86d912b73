"""Spare copies of the journal, and setting a damaged one aside."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from device.station.mending import mend, outvoted
from engine.core.journal import Journal
from engine.core.journal_file import Damaged
from engine.files.atomic import make_folder, storage_error, sync_folder, write_atomically
from engine.refusals.errors import StorageError, WeathergageError

COPY_EVERY = 10
"""Entries. So a damaged journal costs at most this many, while the copies are sound."""

MENDED = "mended"
"""A file beside a journal that was set aside and mended. It holds the number of rows that were lost."""

_WRITE_VERSION_AT = 18
"""A byte of SQLite's header. A value above 2 there makes the file read-only for good."""
_COPIES = ("copy-a.sqlite", "copy-b.sqlite")
_UNCOPIED_MARGIN = 100_000
"""Entries that no copy holds may have been numbered already, and a revision is never used twice."""
_log = logging.getLogger(__name__)


class Copies:
    """Two copies, brought up to date in turn, so that a power cut can catch only one being written.

    Only new entries are written, so a copy costs the same however many games the box holds.
    """

    def __init__(self, journal: Journal, folder: Path) -> None:
        self._journal = journal
        self.beat: Callable[[], None] = lambda: None
        """For the watchdog, while a long imported game is copied."""
        self._revisions = {folder / name: _revision_of(folder / name) for name in _COPIES}

    def update(self, when_behind: int = COPY_EVERY) -> None:
        revision = self._journal.revision  # read first: later entries may miss this copy
        if revision - max(self._revisions.values()) >= when_behind:
            self._bring_up(min(self._revisions, key=self._revisions.__getitem__), revision)

    def complete(self) -> None:
        """Both, so that either can mend the journal."""
        revision = self._journal.revision
        for path in [path for path, copied in self._revisions.items() if copied < revision]:
            self._bring_up(path, revision)

    def _bring_up(self, path: Path, revision: int) -> None:
        if self._revisions[path] == 0:
            _discard(path)  # It is damaged, if it is there at all.
        try:
            with Journal(path) as copy, copy.transaction():
                copy.take_from(self._journal, self.beat)
                for gone in set(copy.games()) - set(self._journal.games()):
                    copy.delete_game(gone.id)
                copy.set_open(opened.id if (opened := self._journal.open_game()) else None)
            self._revisions[path] = revision
        except WeathergageError as error:
            _log.warning("The spare copy was not made: %s", error)
            if isinstance(error, Damaged) and not _is_sound(path):
                self._revisions[path] = 0


def open_journal(path: Path, set_aside: Path) -> Journal:
    """The journal, mended from its copies if need be. One that is damaged is kept, as it was.

    One that is past mending moves with its copies, and a new one takes its place.
    """
    sound = _sound_copies(path.parent)
    copies, copied = list(sound), max(sound.values(), default=0)
    with suppress(Damaged):
        if path.with_name(f"{path.name}-journal").exists():
            Journal(path).close()  # its very creation was cut short, and only a writer can roll that back
        if _is_whole(path, copied, copies):
            return Journal(path)
    folder = next(folder for number in count(1) if not (folder := set_aside / str(number)).exists())
    mended = path.with_name(f"{path.name}.mended")
    lost = _mended(path, copies, mended, copied)
    try:
        make_folder(folder)
        # The journal moves last: a start that is cut short here finds it still damaged, and goes on.
        for database in (*(map(path.with_name, _COPIES) if lost is None else ()), path):
            for file in filter(Path.exists, _with_companions(database)):
                file.rename(folder / file.name)
        if lost is not None:
            mended.rename(path)
            write_atomically(folder / MENDED, b"%d" % lost)
        sync_folder(folder)
        sync_folder(path.parent)
    except OSError as error:
        raise storage_error(folder, error) from error
    journal = Journal(path)
    if lost is None:
        with journal.transaction():
            journal.begin_after(copied + _UNCOPIED_MARGIN)
    return journal


def best_copy(folder: Path) -> Path | None:
    """The sound copy in a folder that holds the most."""
    return next(iter(_sound_copies(folder)), None)


def _sound_copies(folder: Path) -> dict[Path, int]:
    """With their revisions, the highest first. Each is read whole, so ask once."""
    revisions = {folder / name: _revision_of(folder / name) for name in _COPIES}
    return {path: last for path, last in sorted(revisions.items(), key=lambda copy: -copy[1]) if last}


def _mended(path: Path, copies: list[Path], mended: Path, copied: int) -> int | None:
    """How many rows were lost, or None if too little of the journal can be read."""
    _discard(mended)
    try:
        with ExitStack() as opened:
            journal, spares = opened.enter_context(Journal(path, read_only=True)), _opened(copies, opened)
            numbers = journal.revisions() if path.exists() else set()
            if max(numbers, default=0) < max(copied, 1) and journal.revision < max(copied, 1):
                return None
            with Journal(mended) as into, into.transaction():
                into.begin_after(
                    min(max(journal.revision, copied), max(numbers, default=0) + _UNCOPIED_MARGIN)
                )
                return mend(journal, spares, into)
    except StorageError as error:
        _log.warning("The journal could not be mended: %s", error)
        _discard(mended)
        return None


def _opened(copies: list[Path], stack: ExitStack) -> list[Journal]:
    return [stack.enter_context(Journal(path, read_only=True)) for path in copies]


def _is_whole(path: Path, copied: int = 0, copies: list[Path] | None = None) -> bool:
    """A journal that is behind its own copy has lost writes, however sound it looks."""
    if not path.exists():
        return copied == 0
    with path.open("rb") as file:
        is_writable = file.read(_WRITE_VERSION_AT + 1)[_WRITE_VERSION_AT:] <= b"\x02"
    with ExitStack() as opened:
        journal = opened.enter_context(Journal(path, read_only=True))
        journal.check()
        spares = _opened(copies, opened) if copies and not journal.has_checksums else []
        return is_writable and journal.revision >= copied and not outvoted(journal, spares)


def _is_sound(path: Path) -> bool:
    try:
        return _is_whole(path)
    except (WeathergageError, OSError):
        return False


def _revision_of(path: Path) -> int:
    """Of a copy's last entry, or 0 if it is not sound."""
    with suppress(WeathergageError):
        if path.exists() and _is_sound(path):
            with Journal(path, read_only=True) as journal:
                return max(journal.revisions(), default=0) if journal.revision else 0
    return 0


def _discard(path: Path) -> None:
    for file in _with_companions(path):
        with suppress(OSError):
            file.unlink(missing_ok=True)


def _with_companions(path: Path) -> Iterator[Path]:
    yield from (path.with_name(path.name + suffix) for suffix in ("-wal", "-shm", "-journal"))
    yield path

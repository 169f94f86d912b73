"""Spare copies of the journal, and setting a damaged one aside."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from engine.core.journal import Damaged, Journal
from engine.files.atomic import make_folder, storage_error, sync_folder
from engine.refusals.errors import StorageError

COPY_EVERY = 10
"""Entries. So a damaged journal costs at most this many, while the copies are sound."""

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
        self._revisions = {folder / name: _revision_of(folder / name) for name in _COPIES}

    def update(self, when_behind: int = COPY_EVERY) -> None:
        revision = self._journal.revision  # read first: later entries may miss this copy
        if revision - max(self._revisions.values()) < when_behind:
            return
        older = min(self._revisions, key=self._revisions.__getitem__)
        try:
            with Journal(older) as copy, copy.transaction():
                copy.take_from(self._journal)
                for gone in set(copy.games()) - set(self._journal.games()):
                    copy.delete_game(gone.id)
                copy.set_open(opened.id if (opened := self._journal.open_game()) else None)
            self._revisions[older] = revision
        except StorageError as error:
            _log.warning("The spare copy was not made: %s", error)
            if isinstance(error, Damaged) and not _is_sound(older):
                for file in _with_companions(older):
                    file.unlink(missing_ok=True)
                self._revisions[older] = 0


def open_journal(path: Path, set_aside: Path) -> Journal:
    """The journal, or a new one if it is damaged. The damaged one moves, with its copies, and is kept."""
    copies = [path.with_name(name) for name in _COPIES]
    copied = max(map(_revision_of, copies))
    with suppress(Damaged):
        if path.with_name(f"{path.name}-journal").exists():
            Journal(path).close()  # its very creation was cut short, and only a writer can roll that back
        if _is_whole(path, copied):
            return Journal(path)
    # The journal moves last: a start that is cut short here finds it still damaged, and goes on.
    folder = next(folder for number in count(1) if not (folder := set_aside / str(number)).exists())
    try:
        make_folder(folder)
        for file in (file for database in (*copies, path) for file in _with_companions(database)):
            if file.exists():
                file.rename(folder / file.name)
        sync_folder(folder)
        sync_folder(path.parent)
    except OSError as error:
        raise storage_error(folder, error) from error
    journal = Journal(path)
    with journal.transaction():
        journal.begin_after(copied + _UNCOPIED_MARGIN)
    return journal


def best_copy(folder: Path) -> Path | None:
    """The sound copy in a folder that holds the most."""
    sound = [folder / name for name in _COPIES if _revision_of(folder / name) and _is_sound(folder / name)]
    return max(sound, key=_revision_of, default=None)


def _is_whole(path: Path, copied: int) -> bool:
    """A journal that is behind its own copy has lost writes, however sound it looks."""
    if not path.exists():
        return copied == 0
    with Journal(path, read_only=True) as journal:
        journal.check()
        return journal.revision >= copied


def _is_sound(path: Path) -> bool:
    try:
        return _is_whole(path, 0)
    except StorageError:
        return False


def _revision_of(path: Path) -> int:
    with suppress(StorageError):
        if path.exists():
            with Journal(path, read_only=True) as journal:
                return journal.revision
    return 0


def _with_companions(path: Path) -> Iterator[Path]:
    yield from (path.with_name(path.name + suffix) for suffix in ("-wal", "-shm", "-journal"))
    yield path

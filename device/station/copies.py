"""Spare copies of the journal, and telling whether such a file is sound."""

import logging
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from device.station.mending import outvoted
from engine.core.journal import Journal
from engine.core.journal_file import Damaged
from engine.refusals.errors import WeathergageError

COPY_EVERY = 10
"""Entries. So a damaged journal costs at most this many, while the copies are sound."""
QUIET_S = 60
"""After so long with nothing written both copies catch up, since an evening may end at the plug."""
COPIES = ("copy-a.sqlite", "copy-b.sqlite")

_WRITE_VERSION_AT = 18
"""A byte of SQLite's header. A value above 2 there makes the file read-only for good."""
_log = logging.getLogger(__name__)


class Copies:
    """Two copies, brought up to date in turn, so that a power cut can catch only one being written.

    Only new entries are written, so a copy costs the same however many games the box holds.
    """

    def __init__(self, journal: Journal, folder: Path) -> None:
        self._journal = journal
        self.beat: Callable[[], None] = lambda: None
        """For the watchdog, while a long imported game is copied."""
        self._revisions = {folder / name: revision_of(folder / name) for name in COPIES}
        self._writes = dict.fromkeys(self._revisions, journal.writes)
        self._seen_writes: int | None = None
        self._quiet_at_s = math.inf

    def follow(self, now_s: float) -> None:
        """By the journal's writes and not by the moments, since notes, imports and deletions count too."""
        if (writes := self._journal.writes) != self._seen_writes:
            self._seen_writes, self._quiet_at_s = writes, now_s + QUIET_S
            self.update()
        elif now_s >= self._quiet_at_s:
            self._quiet_at_s = math.inf
            self.complete()

    def update(self, when_behind: int = COPY_EVERY) -> None:
        if self._journal.revision - max(self._revisions.values()) >= when_behind:
            self._bring_up(min(self._revisions, key=self._revisions.__getitem__))

    def complete(self) -> None:
        """Both, so that either can mend the journal."""
        for path, copied in list(self._revisions.items()):
            if copied < self._journal.revision or self._writes[path] != self._journal.writes:
                self._bring_up(path)

    def _bring_up(self, path: Path) -> None:
        journal = self._journal
        if journal.refusal:  # It only stands in for the real one.
            return
        revision, writes = journal.revision, journal.writes  # read first: later entries may miss this copy
        if self._revisions[path] == 0:
            for file in with_companions(path):  # It is damaged, if it is there at all.
                with suppress(OSError):
                    file.unlink(missing_ok=True)
        try:
            with Journal(path) as copy, copy.transaction():
                copy.take_from(journal, self.beat)
                for gone in set(copy.games()) - set(journal.games()):
                    copy.delete_game(gone.id)
                copy.set_open(opened.id if (opened := journal.open_game()) else None)
            self._revisions[path], self._writes[path] = revision, writes
        except WeathergageError as error:
            _log.warning("The spare copy was not made: %s", error)
            if isinstance(error, Damaged) and not _is_sound(path):
                self._revisions[path] = 0


def best_copy(folder: Path) -> Path | None:
    """The sound copy in a folder that holds the most."""
    return next(iter(sound_copies(folder)), None)


def sound_copies(folder: Path) -> dict[Path, int]:
    """With their revisions, the highest first. Each is read whole, so ask once."""
    return _ranked({folder / name: revision_of(folder / name) for name in COPIES})


def flawed_copies(folder: Path, sound: Sequence[Path]) -> dict[Path, int]:
    """Likewise the others, where checksums tell which of their rows are still good."""
    return _ranked({path: _last_good_row(path) for name in COPIES if (path := folder / name) not in sound})


def is_whole(path: Path, copied: int = 0, copies: Sequence[Path] = ()) -> bool:
    """A journal that is behind its own copy has lost writes, however sound it looks."""
    if not path.exists():
        return copied == 0
    with path.open("rb") as file:
        is_writable = file.read(_WRITE_VERSION_AT + 1)[_WRITE_VERSION_AT:] <= b"\x02"
    with ExitStack() as stack:
        [journal] = to_read([path], stack)
        journal.check()
        spares = [] if journal.has_checksums else to_read(copies, stack)
        return is_writable and journal.revision >= copied and not outvoted(journal, spares)


def revision_of(path: Path) -> int:
    """Of a copy's last entry, or 0 if it is not sound."""
    with suppress(WeathergageError):
        if path.exists() and _is_sound(path):
            with Journal(path, read_only=True) as journal:
                return max(journal.revisions(), default=0) if journal.revision else 0
    return 0


def to_read(paths: Sequence[Path], stack: ExitStack) -> list[Journal]:
    return [stack.enter_context(Journal(path, read_only=True)) for path in paths]


def with_companions(path: Path) -> Iterator[Path]:
    yield from (path.with_name(path.name + suffix) for suffix in ("-wal", "-shm", "-journal"))
    yield path


def _ranked(revisions: dict[Path, int]) -> dict[Path, int]:
    return {path: last for path, last in sorted(revisions.items(), key=lambda copy: -copy[1]) if last}


def _last_good_row(path: Path) -> int:
    with suppress(WeathergageError, OSError), Journal(path, read_only=True) as copy:
        entries = map(copy.entry, sorted(copy.revisions(), reverse=True) if copy.has_checksums else ())
        return next((entry.revision for entry in entries if entry and entry.is_sound), 0)
    return 0


def _is_sound(path: Path) -> bool:
    try:
        return is_whole(path)
    except (WeathergageError, OSError):
        return False

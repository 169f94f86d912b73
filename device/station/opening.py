"""Opening the journal, and replacing one that is damaged."""

import logging
import shutil
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from itertools import count
from pathlib import Path

from device.station.copies import (
    COPIES,
    flawed_copies,
    is_whole,
    revision_of,
    sound_copies,
    to_read,
    with_companions,
)
from device.station.mending import mend
from engine.core.journal import Journal
from engine.core.journal_file import Damaged
from engine.files.atomic import make_folder, storage_error, sync_folder, write_atomically
from engine.refusals.errors import StorageError
from engine.text import say

MENDED = "mended"
"""A file beside a journal that was set aside and mended. It holds the number of rows that were lost."""

_SUCCESSOR = "next.sqlite"
_UNCOPIED_MARGIN = 100_000
"""Entries that no copy holds may have been numbered already, and a revision is never used twice."""
_log = logging.getLogger(__name__)


def open_journal(
    path: Path, set_aside: Path, room: Callable[[], AbstractContextManager[None]] = nullcontext
) -> Journal:
    """The journal, mended from its copies if need be. One that is damaged is kept, as it was.

    One that is past mending moves with its copies, and an empty one takes its place.
    """
    try:
        for successor in set_aside.glob(f"[0-9]*/{_SUCCESSOR}"):  # a start was cut short
            _change_over(path, successor.parent)
        sound, flawed, copied = _copies_beside(path)
        with suppress(Damaged):
            if path.with_name(f"{path.name}-journal").exists():
                Journal(path).close()  # its very creation was cut short, and only a writer can roll that back
            if is_whole(path, copied, sound):
                return Journal(path)
        # With a sound copy to offer, the owner chooses.
        fall_back_on = [] if sound else flawed
        journal, lost = _rebuilt([path, *fall_back_on], sound, flawed, copied)
        with journal, room():
            _change_over(path, _prepared(set_aside, journal, lost))
            return Journal(path)
    except OSError as error:
        raise storage_error(path, error) from error


def readable_part(path: Path) -> Journal:
    """In memory, whatever the journal and its copies still hold, for a disk on which it cannot be mended."""
    sound, flawed, copied = _copies_beside(path)
    return _rebuilt([path, *sound, *flawed], sound, flawed, copied)[0]


def _copies_beside(path: Path) -> tuple[list[Path], list[Path], int]:
    """The sound and the flawed, and the revision that the best of them reaches."""
    sound = sound_copies(path.parent)
    flawed = flawed_copies(path.parent, list(sound))
    return list(sound), list(flawed), max((sound or flawed).values(), default=0)


def _rebuilt(
    bases: Sequence[Path], sound: Sequence[Path], flawed: Sequence[Path], copied: int
) -> tuple[Journal, int | None]:
    """From the first base that will do, with how many rows were lost; or else an empty one, with None."""
    for base in bases:
        for copies in ([*sound, *flawed], sound) if flawed else (sound,):
            into = Journal()
            try:
                lost = _mended(base, [copy for copy in copies if copy != base], into, copied)
            except (StorageError, OSError) as error:
                _log.warning("Nothing could be mended from %s: %s", base.name, error)
            else:
                if lost is not None:
                    return into, lost
            into.close()
    empty = Journal()
    empty.begin_after(copied + _UNCOPIED_MARGIN)
    return empty, None


def _mended(base: Path, copies: Sequence[Path], into: Journal, copied: int) -> int | None:
    """How many rows were lost, or None if too little of the base can be read."""
    with ExitStack() as stack:
        journal, *spares = to_read([base, *copies], stack)
        last = max(journal.revisions(), default=0)
        if max(last, journal.revision) < max(copied, 1):
            return None
        is_copy = base.name in COPIES  # There is no telling what came after it.
        numbered = copied + _UNCOPIED_MARGIN if is_copy else max(journal.revision, copied)
        with into.transaction():
            into.begin_after(min(numbered, last + _UNCOPIED_MARGIN))
            return mend(journal, spares, into) + is_copy


def _prepared(set_aside: Path, successor: Journal, lost: int | None) -> Path:
    """A folder gets its number only once it is ready, so the power may fail at any point."""
    draft = set_aside / "new"
    shutil.rmtree(draft, ignore_errors=True)
    folder = next(folder for number in count(1) if not (folder := set_aside / str(number)).exists())
    try:
        make_folder(draft)
        successor.save_as(draft / _SUCCESSOR)
        if lost is not None:
            write_atomically(draft / MENDED, b"%d" % lost)
        sync_folder(draft)
        draft.rename(folder)
        sync_folder(set_aside)
    except (StorageError, OSError) as error:
        shutil.rmtree(draft, ignore_errors=True)
        refusal = storage_error(set_aside, error) if isinstance(error, OSError) else error
        raise StorageError(say("station-cannot-mend", cause=refusal.message)) from error
    return folder


def _change_over(path: Path, folder: Path) -> None:
    is_mended = (folder / MENDED).exists()
    leaving = [copy for copy in map(path.with_name, COPIES) if not (is_mended and revision_of(copy))]
    for database in (*leaving, path):
        for file in filter(Path.exists, with_companions(database)):
            file.rename(folder / file.name)
    sync_folder(folder)
    sync_folder(path.parent)
    (folder / _SUCCESSOR).rename(path)
    sync_folder(path.parent)
    sync_folder(folder)

"""Takes in a backup a part at a time, and opens it only if all of it is there."""

import shutil
import tempfile
import unicodedata
import weakref
import zipfile
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import IO

from device.backup.contents import LIST_FILE, Contents, ListedGame
from device.station.picture_archive import GAME_FILE, pictures_in
from device.station.reserve import RESERVE_BYTES
from engine.core.archive import Archive, Heading, read_archive
from engine.files.atomic import storage_error
from engine.files.json_files import parse_json
from engine.files.long_json import members
from engine.files.problems import checked, refuse_newer
from engine.files.reading import check_size
from engine.files.zips import ZIP_FAULTS, count_listed, open_member, read_member
from engine.refusals import limits
from engine.refusals.errors import BadInput, Stale, StorageError, TooLarge
from engine.text import say

_STRIDE_BYTES = 1_000_000
_NAME_IS_UTF8 = 0x800
_JOURNALS = 3
"""A game is kept in the journal and in each of its copies."""


class Upload:
    """On the card, since it may outgrow a Pi's memory, and nameless, so that a crash leaves nothing."""

    def __init__(self, folder: Path, size: int, source: str) -> None:
        self.source, self._folder, self._size = source, folder, size
        self._received = self._listed = 0
        _require_room(folder, size)
        try:
            self.file: IO[bytes] = tempfile.TemporaryFile(dir=folder, buffering=0)  # noqa: SIM115
        except OSError as error:
            raise storage_error(folder, error) from error
        weakref.finalize(self, self.file.close)

    def take(self, at: int, content: bytes) -> None:
        if at != self._received or at + len(content) > self._size:
            raise Stale(say("backup-interrupted"))
        if at == 0 and not content.startswith(b"PK"):
            raise BadInput(say("backup-is-not-one", source=self.source))
        self._listed += count_listed(content)
        if self._listed > limits.BACKUP_FILES:
            raise TooLarge(say("backup-too-many", source=self.source, most=limits.BACKUP_FILES))
        try:
            self._received += self.file.write(content)
        except OSError as error:
            raise storage_error(self._folder, error) from error

    def opened(self) -> "Backup":
        if self._received < self._size:
            raise Stale(say("backup-interrupted"))
        if not self._size:
            raise BadInput(say("file-empty", source=self.source))
        try:
            backup = Backup(zipfile.ZipFile(self.file), self.source)
            _require_room(self._folder, backup.room_needed())
            backup.check()
        except (*ZIP_FAULTS, OSError):  # A spoilt offset is an OSError.
            raise BadInput(say("backup-not-whole", source=self.source)) from None
        return backup


class Backup:
    def __init__(self, archive: zipfile.ZipFile, source: str) -> None:
        self.zip, self.source = archive, source
        # Safari unzips what it downloads. Zipped again, a backup is inside a folder.
        lists = [name for name in archive.namelist() if name.rpartition("/")[2] == LIST_FILE]
        if len(lists) != 1 and LIST_FILE not in lists:
            raise BadInput(say("backup-is-not-one", source=source))
        self._top = min(lists, key=len).removesuffix(LIST_FILE)
        inside = (member for member in archive.infolist() if member.filename.startswith(self._top))
        self._respelt = {_spelling_of(member, self._top): member for member in inside}
        self.contents = checked(Contents, parse_json(self.read(LIST_FILE), source), source)
        self.names = dict.fromkeys(
            (*self.contents.files, *(g.folder + GAME_FILE for g in self.contents.games))
        )

    def read(self, name: str) -> bytes:
        content = read_member(self.zip, self._member(name), limits.JSON_BYTES)
        check_size(content, limits.JSON_BYTES, name)
        return content

    def game(self, listed: ListedGame) -> Archive:
        with self._opened(listed.folder + GAME_FILE) as file:
            return read_archive(file, listed.title)

    def pictures(self, listed: ListedGame) -> dict[str, zipfile.ZipInfo]:
        return pictures_in(self.zip, self._top + listed.folder)

    def room_needed(self) -> int:
        sizes = ((name, self._member(name).file_size) for name in self.names)
        return sum(size * (_JOURNALS if name.endswith(GAME_FILE) else 1) for name, size in sizes)

    def check(self) -> None:
        """Reading a file to its end checks its CRC."""
        for name in self.names:
            with self._opened(name) as file:
                while file.read(_STRIDE_BYTES):
                    pass
        for listed in self.contents.games:
            heading = {}
            with self._opened(listed.folder + GAME_FILE) as file, suppress(BadInput):  # told in its turn
                every = members(file, self.source, "entries", limits.ARCHIVE_BYTES)
                heading = dict(islice(every, 1))
            refuse_newer(Heading, heading, self.source)

    def _opened(self, name: str) -> IO[bytes]:
        return open_member(self.zip, self._member(name))

    def _member(self, name: str) -> zipfile.ZipInfo:
        with suppress(KeyError):
            return self.zip.getinfo(self._top + name)
        return self._respelt[unicodedata.normalize("NFC", name)]


def _spelling_of(member: zipfile.ZipInfo, top: str) -> str:
    """A Mac writes names in UTF-8 without saying so, and parts accents from their letters."""
    name = member.filename.removeprefix(top)
    if not member.flag_bits & _NAME_IS_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name)


def _require_room(folder: Path, size: int) -> None:
    short = size + RESERVE_BYTES - shutil.disk_usage(folder).free
    if short > 0:
        raise StorageError(say("backup-no-room", megabytes=short // 1_000_000 + 1))

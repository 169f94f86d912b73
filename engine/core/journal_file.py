"""The journal's SQLite file: its tables, their checksums, and opening it on any disk."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Literal

from engine.refusals.errors import StorageError
from engine.text import say

FORMAT = 3
"""Formats 1 and 2 have the same tables, without the checksums."""
Table = Literal["games", "entries"]

COLUMNS: dict[Table, tuple[str, ...]] = {
    "games": ("id", "game", "title", "seed", "begun", "is_open"),
    "entries": (
        *("game_id", "kind", "parent", "turn", "events"),
        *("seat", "command_id", "undoes", "asked", "revision"),
    ),
}
FIRST_SCHEMA = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    seed TEXT NOT NULL,
    begun TEXT NOT NULL,
    is_open INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE entries (
    revision INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games,
    kind TEXT NOT NULL,
    parent INTEGER,
    turn INTEGER NOT NULL,
    events TEXT NOT NULL,
    seat TEXT,
    command_id TEXT,
    undoes INTEGER,
    asked TEXT NOT NULL
);
CREATE INDEX entries_by_game ON entries (game_id, revision);
CREATE UNIQUE INDEX entries_by_command ON entries (game_id, command_id) WHERE command_id IS NOT NULL;
CREATE TABLE snapshots (
    revision INTEGER PRIMARY KEY, game_id INTEGER NOT NULL, made_by TEXT NOT NULL, state TEXT NOT NULL
);
"""
_PLAUSIBLE: dict[Table, str] = {
    "games": "typeof(game) || typeof(title) || typeof(seed) || typeof(begun) = 'texttexttexttext'",
    "entries": (
        "kind IN ('step', 'undo', 'note', 'pause', 'resume')"
        " AND typeof(game_id) || typeof(turn) || typeof(events) = 'integerintegertext'"
        " AND typeof(coalesce(parent, 0)) || typeof(coalesce(undoes, 0)) = 'integerinteger'"
        " AND typeof(coalesce(seat, '')) = 'text'"
    ),
}
"""All that can be asked of a row that has no checksum."""
_OF_THE_DISK = (
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PROTOCOL,
)


class Damaged(StorageError):
    """The file is not a sound database."""


def checksum_of(*terms: str) -> str:
    """As SQL. `quote` tells the number 5 from the text."""
    quoted = " || ',' || ".join(f"quote({term})" for term in terms)
    return f"crc(CAST({quoted} AS BLOB))"


@cache
def soundness(table: Table, has_checksums: bool) -> str:
    """As SQL: whether a row is as it was written."""
    return f"checksum IS {checksum_of(*COLUMNS[table])}" if has_checksums else _PLAUSIBLE[table]


def add_checksums(db: sqlite3.Connection) -> None:
    """A row that is plainly spoilt gets none, and so stays spoilt."""
    for table, columns in COLUMNS.items():
        db.execute(f"ALTER TABLE {table} ADD COLUMN checksum INTEGER")
        db.execute(f"UPDATE {table} SET checksum = {checksum_of(*columns)} WHERE {_PLAUSIBLE[table]}")
    db.execute(f"PRAGMA user_version = {FORMAT}")


def schema_of(db: sqlite3.Connection) -> set[tuple[str, ...]]:
    rows = db.execute(
        "SELECT type, name, tbl_name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite_stat%'"
    )
    return {tuple("".join(str(part).split()) for part in row) for row in rows}


@cache
def known_schema(has_checksums: bool) -> set[tuple[str, ...]]:
    with closing(_opened(":memory:")) as db:
        db.executescript(FIRST_SCHEMA)
        if has_checksums:
            add_checksums(db)
        return schema_of(db)


def connect(path: Path | None, *, read_only: bool) -> sqlite3.Connection:
    """In the best way that the disk allows. One that is full or read-only can still be read."""
    *ways, last = _ways(path, read_only)
    for way in ways:
        try:
            return _opened(*way)
        except sqlite3.Error as error:
            if _code_of(error) not in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, *_OF_THE_DISK[:2]):
                raise
    return _opened(*last)


def refusal_for(error: Exception, path: Path | None, *, is_checking: bool = False) -> StorageError:
    """While a file is being checked, whatever is not the disk's fault is the file's."""
    code, source = _code_of(error), str(path)
    if code == sqlite3.SQLITE_FULL:
        return StorageError(say("file-disk-full", source=source))
    if code == sqlite3.SQLITE_READONLY:
        return StorageError(say("file-read-only", source=source))
    is_damage = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or (
        is_checking and code not in _OF_THE_DISK
    )
    return (Damaged if is_damage else StorageError)(say("referee-storage", path=source, cause=str(error)))


def _ways(path: Path | None, read_only: bool) -> Iterator[tuple[str, bool]]:
    """Each with whether it holds the file alone. It then needs no shared-memory file, which takes room."""
    if path is None:
        yield ":memory:", False
        return
    uri, log = path.absolute().as_uri(), path.with_name(f"{path.name}-wal")
    yield f"{uri}?mode={'ro' if read_only else 'rwc'}", False
    if not read_only:
        yield f"{uri}?mode=rwc", True
    if path.exists():
        has_log = log.exists() and log.stat().st_size > 0
        yield (f"{uri}?mode=ro&vfs=unix-none", True) if has_log else (f"{uri}?mode=ro&immutable=1", False)


def _opened(uri: str, alone: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
    # A spoilt byte in one entry is that entry's trouble, and must not close every game.
    db.text_factory = lambda text: text.decode(errors="replace")
    db.create_function("crc", 1, zlib.crc32, deterministic=True)
    try:
        if alone:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
        db.execute("PRAGMA user_version")
    except BaseException:
        db.close()
        raise
    return db


def _code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF

"""The SQLite file that holds every game. An entry is on disk before anyone hears of it."""

import json
import sqlite3
import threading
import weakref
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import astuple, dataclass, field, replace
from datetime import UTC, datetime
from itertools import starmap
from pathlib import Path
from typing import Any, Literal, Self

from engine.files.problems import NewerFormat
from engine.refusals.errors import StorageError, WeathergageError
from engine.text import say

FORMAT = 3
"""It has the tables of format 1, and more kinds of event."""
Kind = Literal["step", "undo", "note", "pause", "resume"]

_SNAPSHOTS_KEPT = 3
_SCHEMA = f"""
BEGIN;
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
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_COLUMNS = "game_id, kind, parent, turn, events, seat, command_id, undoes, asked"
_GAMES = "SELECT id, game, title, seed, begun FROM games"


class Damaged(StorageError):
    """The file is not a sound database."""


@dataclass(frozen=True)
class SavedGame:
    id: int
    game: str
    title: str
    seed: str = field(repr=False)
    begun: str
    """By the wall clock, for the list of games only: nothing is ordered or timed by it."""


@dataclass(frozen=True)
class Entry:
    """Steps form a tree: each is folded onto its `parent`. Any other entry leaves the game at `parent`."""

    game_id: int
    kind: Kind
    parent: int | None
    turn: int
    events: str
    seat: str | None = None
    command_id: str | None = None
    undoes: int | None = None
    asked: Mapping[str, int] = field(default_factory=dict)
    """The revision at which each prompt that outlives this entry was first asked."""
    revision: int = 0

    @property
    def head(self) -> int:
        """The step whose state stands after this entry."""
        return self.revision if self.kind == "step" or self.parent is None else self.parent


class Journal:
    """Safe to share between threads. With no path it lives in memory.

    Opened `read_only`, no byte of it changes: SQLite would otherwise fold its log in on closing.
    """

    def __init__(self, path: Path | None = None, *, read_only: bool = False) -> None:
        self.path = path
        self._lock = threading.RLock()
        uri = f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rwc'}" if path else ":memory:"
        with self._guarded():
            self._db = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
        # A spoilt byte in one entry is that entry's trouble, and must not close every game.
        self._db.text_factory = lambda text: text.decode(errors="replace")
        weakref.finalize(self, self._db.close)
        try:
            self._prepare(read_only)
        except WeathergageError:
            self._db.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Everything written inside reaches the disk, or none of it does."""
        with self._guarded():
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.execute("COMMIT")
            finally:
                if self._db.in_transaction:
                    self._db.execute("ROLLBACK")

    @property
    def revision(self) -> int:
        """The highest ever given out, even if its game has since been deleted."""
        rows = [] if self._is_blank else self._run("SELECT seq FROM sqlite_sequence WHERE name = 'entries'")
        return int(rows[0][0]) if rows else 0

    def begin_after(self, number: int) -> None:
        """Have a new journal number its entries and games above those of one that it replaces."""
        for table in ("entries", "games"):
            self._run("DELETE FROM sqlite_sequence WHERE name = ?", table)
            self._run("INSERT INTO sqlite_sequence VALUES (?, ?)", table, number)

    def add_game(self, game: str, title: str, seed: str, begun: str | None = None) -> SavedGame:
        row = (game, title, seed, begun or datetime.now(UTC).isoformat(timespec="minutes"))
        [(game_id,)] = self._run("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, 0) RETURNING id", *row)
        return SavedGame(game_id, *row)

    def delete_game(self, game_id: int) -> None:
        for table, column in (("snapshots", "game_id"), ("entries", "game_id"), ("games", "id")):
            self._run(f"DELETE FROM {table} WHERE {column} = ?", game_id)

    def set_open(self, game_id: int | None) -> None:
        """Name the game that a restart takes up."""
        self._run("UPDATE games SET is_open = (id IS ?1) WHERE is_open != (id IS ?1)", game_id)

    def open_game(self) -> SavedGame | None:
        return next(starmap(SavedGame, self._run(f"{_GAMES} WHERE is_open")), None)

    def take_from(self, other: "Journal") -> None:
        """Add the games and entries that another journal has and this one lacks, under the same numbers."""
        for saved in other.games():
            self._run("INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?, 0)", *astuple(saved))
            latest = self.latest(saved.id)
            for entry in other.entries(saved.id, after=latest.revision if latest else 0):
                self.append(entry)

    def append(self, entry: Entry) -> Entry:
        if self._run("PRAGMA user_version") != [(FORMAT,)]:  # Not on opening, which may be on a full disk.
            self._run(f"PRAGMA user_version = {FORMAT}")
        row = (entry.game_id, entry.kind, entry.parent, entry.turn, entry.events, entry.seat)
        more = (entry.command_id, entry.undoes, json.dumps(entry.asked), entry.revision or None)
        sql = f"INSERT INTO entries ({_COLUMNS}, revision) VALUES ({', '.join('?' * 10)}) RETURNING revision"
        [(revision,)] = self._run(sql, *row, *more)
        return replace(entry, revision=revision)

    def games(self) -> list[SavedGame]:
        return list(starmap(SavedGame, self._run(f"{_GAMES} ORDER BY id DESC")))

    def game(self, game_id: int) -> SavedGame | None:
        return next(starmap(SavedGame, self._run(f"{_GAMES} WHERE id = ?", game_id)), None)

    def entry(self, revision: int) -> Entry | None:
        return self._one("WHERE revision = ?", revision)

    def latest(self, game_id: int) -> Entry | None:
        return self._one("WHERE game_id = ? ORDER BY revision DESC", game_id)

    def latest_change(self, game_id: int) -> Entry | None:
        """The newest entry that is not a note."""
        return self._one("WHERE game_id = ? AND kind != 'note' ORDER BY revision DESC", game_id)

    def answer_to(self, game_id: int, command_id: str) -> Entry | None:
        return self._one("WHERE game_id = ? AND command_id = ?", game_id, command_id)

    def entries(self, game_id: int, after: int = 0, last: int | None = None) -> list[Entry]:
        """Oldest first: those after a revision, or the `last` so many of them."""
        clause = "WHERE game_id = ? AND revision > ? ORDER BY revision DESC LIMIT ?"
        return self._select(clause, game_id, after, -1 if last is None else last)[::-1]

    def snapshots(self, game_id: int, made_by: str) -> dict[int, str]:
        sql = "SELECT revision, state FROM snapshots WHERE game_id = ? AND made_by = ?"
        return dict(self._run(sql, game_id, made_by))

    def keep_snapshot(self, entry: Entry, made_by: str, state: str) -> None:
        self._run(
            "INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)",
            entry.revision,
            entry.game_id,
            made_by,
            state,
        )
        self._run(
            "DELETE FROM snapshots WHERE game_id = ?1 AND revision NOT IN"
            " (SELECT revision FROM snapshots WHERE game_id = ?1 ORDER BY revision DESC LIMIT ?2)",
            entry.game_id,
            _SNAPSHOTS_KEPT,
        )

    def check(self) -> None:
        """Read the whole file, and raise Damaged unless it is sound."""
        [(verdict,), *_] = self._run("PRAGMA quick_check(1)")
        if verdict != "ok":
            raise Damaged(say("referee-storage", path=str(self.path), cause=verdict))

    def _prepare(self, read_only: bool) -> None:
        [(found,)] = self._run("PRAGMA user_version")
        if found > FORMAT:
            raise NewerFormat(say("referee-newer-journal", path=str(self.path), found=found, known=FORMAT))
        self._is_blank = read_only and found == 0
        if read_only:
            return
        self._run("PRAGMA journal_mode = WAL")
        self._run("PRAGMA synchronous = FULL")
        if found == 0:
            with self._guarded():
                self._db.executescript(_SCHEMA)

    def _one(self, clause: str, *parameters: object) -> Entry | None:
        return next(iter(self._select(f"{clause} LIMIT 1", *parameters)), None)

    def _select(self, clause: str, *parameters: object) -> list[Entry]:
        rows = self._run(f"SELECT {_COLUMNS}, revision FROM entries {clause}", *parameters)
        fields = ((*head, _asked(asked), revision) for *head, asked, revision in rows)
        return list(starmap(Entry, fields))

    def _run(self, sql: str, *parameters: object) -> list[Any]:
        with self._guarded():
            return self._db.execute(sql, parameters).fetchall()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                raise self._refusal(error) from error

    def _refusal(self, error: sqlite3.Error) -> StorageError:
        code, path = getattr(error, "sqlite_errorcode", 0) & 0xFF, str(self.path)
        if code == sqlite3.SQLITE_FULL:
            return StorageError(say("file-disk-full", source=path))
        if code == sqlite3.SQLITE_READONLY:
            return StorageError(say("file-read-only", source=path))
        kind = Damaged if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) else StorageError
        return kind(say("referee-storage", path=path, cause=str(error)))


def _asked(text: str) -> Mapping[str, int]:
    """If it is spoilt, the open prompts are only asked afresh."""
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError):
        return {}

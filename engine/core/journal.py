"""The SQLite file that holds every game. An entry is on disk before anyone hears of it."""

import json
import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import starmap
from pathlib import Path
from typing import Any, Literal, Self

from engine.errors import StorageError
from engine.text import say

FORMAT = 1
Kind = Literal["step", "undo", "note", "pause", "resume"]

_SNAPSHOTS_KEPT = 3
_SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, title TEXT NOT NULL, seed TEXT NOT NULL, begun TEXT NOT NULL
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
    """Safe to share between threads. With no path it lives in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._lock = threading.RLock()
        with self._guarded():
            self._db = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
        try:
            self._prepare()
        except StorageError:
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

    def add_game(self, game: str, title: str, seed: str) -> SavedGame:
        row = (game, title, seed, datetime.now(UTC).isoformat(timespec="minutes"))
        [(game_id,)] = self._run("INSERT INTO games VALUES (NULL, ?, ?, ?, ?) RETURNING id", *row)
        return SavedGame(game_id, *row)

    def append(self, entry: Entry) -> Entry:
        row = (entry.game_id, entry.kind, entry.parent, entry.turn, entry.events, entry.seat)
        more = (entry.command_id, entry.undoes, json.dumps(entry.asked))
        sql = f"INSERT INTO entries ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING revision"
        [(revision,)] = self._run(sql, *row, *more)
        return replace(entry, revision=revision)

    def games(self) -> list[SavedGame]:
        return [SavedGame(*row) for row in self._run("SELECT * FROM games ORDER BY id DESC")]

    def game(self, game_id: int) -> SavedGame | None:
        return next((SavedGame(*row) for row in self._run("SELECT * FROM games WHERE id = ?", game_id)), None)

    def entry(self, revision: int) -> Entry | None:
        return self._one("WHERE revision = ?", revision)

    def latest(self, game_id: int | None = None) -> Entry | None:
        """The newest entry of one game, or of any."""
        if game_id is None:
            return self._one("ORDER BY revision DESC")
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

    def _prepare(self) -> None:
        [(found,)] = self._run("PRAGMA user_version")
        if found > FORMAT:
            raise StorageError(say("referee-newer-journal", path=str(self.path), found=found, known=FORMAT))
        self._run("PRAGMA journal_mode = WAL")
        self._run("PRAGMA synchronous = FULL")
        if found == 0:
            with self._guarded():
                self._db.executescript(_SCHEMA)

    def _one(self, clause: str, *parameters: object) -> Entry | None:
        return next(iter(self._select(f"{clause} LIMIT 1", *parameters)), None)

    def _select(self, clause: str, *parameters: object) -> list[Entry]:
        rows = self._run(f"SELECT {_COLUMNS}, revision FROM entries {clause}", *parameters)
        fields = ((*head, json.loads(asked), revision) for *head, asked, revision in rows)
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
                raise StorageError(say("referee-storage", path=str(self.path), cause=str(error))) from error

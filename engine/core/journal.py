"""The SQLite file that holds every game. An entry is on disk before anyone hears of it."""

import json
import sqlite3
import threading
import time
import weakref
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import astuple, dataclass, field, replace
from datetime import UTC, datetime
from itertools import islice, starmap
from pathlib import Path
from typing import Any, Literal, Self

from engine.core.journal_file import (
    COLUMNS,
    FIRST_SCHEMA,
    FORMAT,
    Damaged,
    Table,
    add_checksums,
    checksum_of,
    connect,
    known_schema,
    refusal_for,
    schema_of,
    soundness,
)
from engine.files.problems import NewerFormat
from engine.refusals.errors import StorageError, WeathergageError
from engine.text import Message, say

Kind = Literal["step", "undo", "note", "pause", "resume"]

SNAPSHOTS_KEPT = 3
_PAGE = 200
"""Entries that are read or written at one go, while play waits."""
_BREATH_S = 0.005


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
    is_sound: bool = True
    """One that is not as it was written has no events, so that nothing replays it."""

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
        self.refusal: Message | None = None
        """Set this on a stand-in for a journal that cannot be opened, and it takes no change."""
        self._lock = threading.RLock()
        self._arriving = threading.Lock()
        with self._guarded(is_checking=True):
            self._db = connect(path, read_only=read_only)
        weakref.finalize(self, self._db.close)
        try:
            with self._guarded(is_checking=True):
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
            self._refuse_if_standing_in()
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.execute("COMMIT")
            finally:
                if self._db.in_transaction:
                    self._db.execute("ROLLBACK")
                self.has_checksums = self._has_column()

    @property
    def revision(self) -> int:
        """The highest ever given out, even if its game has since been deleted."""
        return self._last_number("entries")

    @property
    def writes(self) -> int:
        """Grows with every change since it was opened."""
        with self._guarded():
            return self._db.total_changes

    def save_as(self, path: Path) -> None:
        try:
            with self._lock, closing(sqlite3.connect(path)) as file:
                self._db.backup(file)
        except sqlite3.Error as error:
            raise refusal_for(error, path) from error

    def begin_after(self, number: int) -> None:
        """Have a new journal number its entries and games above those of one that it replaces."""
        for table in COLUMNS:
            self._set_last_number(table, number)

    def add_game(self, game: str, title: str, seed: str, begun: str | None = None) -> SavedGame:
        row = (game, title, seed, begun or date_now())
        with self._lock:
            return self.put_game(SavedGame(self._last_number("games") + 1, *row))

    def add_whole_game(self, saved: SavedGame, entries: Iterator[Entry]) -> SavedGame:
        """Under new numbers, a page at a time so that play goes on. It is listed only once it is whole."""
        with self._arriving:
            self._drop_unlisted()
            with self.transaction():
                saved = replace(saved, id=self._last_number("games") + 1)
                self._set_last_number("games", saved.id)
            line: list[int] = []
            page = list(islice(entries, _PAGE))
            try:
                while page:
                    following = list(islice(entries, _PAGE))
                    with self.transaction():
                        for entry in page:
                            self._continue(line, replace(entry, game_id=saved.id))
                        if not following:
                            self.put_game(saved)
                    page = following
                    time.sleep(_BREATH_S)  # a lock is not fair to those who wait
            except StorageError:
                with suppress(StorageError):
                    self._drop_unlisted()
                raise
            return saved

    def _continue(self, line: list[int], entry: Entry) -> None:
        undoes = line.pop() if entry.kind == "undo" else None
        stored = self.append(replace(entry, parent=line[-1] if line else None, undoes=undoes))
        if entry.kind == "step":
            line.append(stored.revision)

    def _drop_unlisted(self) -> None:
        """What a full disk or a power cut left of an import."""
        unlisted = self._run("SELECT DISTINCT game_id FROM entries EXCEPT SELECT id FROM games")
        for (game_id,) in unlisted:
            with self.transaction():
                self.delete_game(game_id)

    def put_game(self, saved: SavedGame) -> SavedGame:
        self._insert("games", *astuple(saved), 0)
        return saved

    def delete_game(self, game_id: int) -> None:
        for table, column in (("snapshots", "game_id"), ("entries", "game_id"), ("games", "id")):
            self._run(f"DELETE FROM {table} WHERE {column} = ?", game_id)

    def set_open(self, game_id: int | None) -> None:
        """Name the game that a restart takes up."""
        with self._lock:
            self._upgrade()
            anew = checksum_of(*COLUMNS["games"][:-1], "id IS ?1")
            changed = f"is_open != (id IS ?1) AND {soundness('games', True)}"
            self._run(f"UPDATE games SET is_open = (id IS ?1), checksum = {anew} WHERE {changed}", game_id)

    def open_game(self) -> SavedGame | None:
        return next(iter(self._games("is_open")), None)

    def take_from(self, other: "Journal", beat: Callable[[], None] = lambda: None) -> None:
        """Add the games and entries that another journal has and this one lacks, under the same numbers."""
        for saved in other.games():
            if self.game(saved.id) is None:
                self.put_game(saved)
            latest = self.latest(saved.id)
            for entry in other.each_entry(saved.id, after=latest.revision if latest else 0):
                self.append(entry)
                beat()

    def append(self, entry: Entry) -> Entry:
        with self._lock:
            entry = replace(entry, revision=entry.revision or self.revision + 1)
            row = (entry.game_id, entry.kind, entry.parent, entry.turn, entry.events, entry.seat)
            self._insert(
                "entries", *row, entry.command_id, entry.undoes, json.dumps(entry.asked), entry.revision
            )
        return entry

    def games(self) -> list[SavedGame]:
        return self._games("1")

    def game(self, game_id: int) -> SavedGame | None:
        return next(iter(self._games("id = ?", game_id)), None)

    def revisions(self) -> set[int]:
        """Of every entry, by way of no index."""
        with self._guarded(is_checking=True):
            return {number for (number,) in self._db.execute("SELECT revision FROM entries NOT INDEXED")}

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

    def each_entry(self, game_id: int, after: int = 0, last: int | None = None) -> Iterator[Entry]:
        """The same, as far as the journal went when the first was asked for, but read a page at a time."""
        until = self.revision
        if last is not None:
            sql = "SELECT revision FROM entries WHERE game_id = ? AND revision <= ? ORDER BY revision DESC"
            before = self._run(f"{sql} LIMIT 1 OFFSET ?", game_id, until, last)
            after = max(after, before[0][0] if before else 0)
        clause = "WHERE game_id = ? AND revision > ? AND revision <= ? ORDER BY revision LIMIT ?"
        while page := self._select(clause, game_id, after, until, _PAGE):
            yield from page
            after = page[-1].revision

    def undone(self, game_id: int, after: int) -> set[int]:
        """The steps that entries after a revision have taken back."""
        sql = "SELECT undoes FROM entries WHERE game_id = ? AND revision > ? AND kind = 'undo' AND"
        sound = soundness("entries", self.has_checksums)
        return {step for (step,) in self._run(f"{sql} {sound}", game_id, after)}

    def snapshots(self, game_id: int, made_by: str) -> dict[int, str]:
        sql = "SELECT revision, state FROM snapshots WHERE game_id = ? AND made_by = ?"
        kept = ((revision, str(text)) for revision, text in self._run(sql, game_id, made_by))
        return {revision: text[8:] for revision, text in kept if text == _sealed(revision, text[8:])}

    def keep_snapshot(self, entry: Entry, made_by: str, state: str) -> None:
        self._run(
            "INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)",
            entry.revision,
            entry.game_id,
            made_by,
            _sealed(entry.revision, state),
        )
        self._run(
            "DELETE FROM snapshots WHERE game_id = ?1 AND revision NOT IN"
            " (SELECT revision FROM snapshots WHERE game_id = ?1 ORDER BY revision DESC LIMIT ?2)",
            entry.game_id,
            SNAPSHOTS_KEPT,
        )

    def check(self) -> None:
        """Read the whole file, and raise Damaged unless every row is as it was written."""
        with self._guarded(is_checking=True):
            [(verdict,), *_] = self._db.execute("PRAGMA integrity_check(1)").fetchall()
            cause = verdict if verdict != "ok" else next(self._flaws(), None)
        if cause:
            raise Damaged(say("referee-storage", path=str(self.path), cause=cause))

    def _flaws(self) -> Iterator[str]:
        if self._is_blank:
            return
        if schema_of(self._db) != known_schema(self.has_checksums):
            yield "schema"
        for table in COLUMNS:
            sound = soundness(table, self.has_checksums)
            unsound = f"SELECT rowid FROM {table} WHERE NOT coalesce({sound}, 0) OR rowid > ?"
            yield from (f"{table} {n}" for (n,) in self._db.execute(unsound, (self._last_number(table),)))

    def _prepare(self, read_only: bool) -> None:
        [(found,)] = self._db.execute("PRAGMA user_version")
        if found > FORMAT:
            raise NewerFormat(say("referee-newer-journal", path=str(self.path), found=found, known=FORMAT))
        self._is_blank = not self._db.execute("SELECT 1 FROM sqlite_master").fetchall()
        if not read_only:
            for setting in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = FAST"):
                self._db.execute(f"PRAGMA {setting}")
        if self._is_blank and not read_only:
            self._db.executescript(f"BEGIN; {FIRST_SCHEMA}")
            add_checksums(self._db)
            self._db.execute("COMMIT")
            self._is_blank = False
        self.has_checksums = self._has_column()

    def _has_column(self) -> bool:
        return "checksum" in (column[1] for column in self._db.execute("PRAGMA table_info(entries)"))

    def _refuse_if_standing_in(self) -> None:
        if self.refusal:
            raise StorageError(self.refusal)

    def _upgrade(self) -> None:
        """At the first write, and not on opening: the disk may be full, or the old release wanted again."""
        self._refuse_if_standing_in()
        if not self.has_checksums:
            with self._guarded() if self._db.in_transaction else self.transaction():
                add_checksums(self._db)
            self.has_checksums = True

    def _insert(self, table: Table, *values: object) -> None:
        self._upgrade()
        places = [f"?{place}" for place, _ in enumerate(values, 1)]
        columns, given = ", ".join(COLUMNS[table]), ", ".join(places)
        self._run(
            f"INSERT INTO {table} ({columns}, checksum) VALUES ({given}, {checksum_of(*places)})", *values
        )

    def _last_number(self, table: Table) -> int:
        rows = [] if self._is_blank else self._run("SELECT seq FROM sqlite_sequence WHERE name = ?", table)
        return rows[0][0] if rows and isinstance(rows[0][0], int) else 0

    def _set_last_number(self, table: Table, number: int) -> None:
        self._run("DELETE FROM sqlite_sequence WHERE name = ?", table)
        self._run("INSERT INTO sqlite_sequence VALUES (?, ?)", table, number)

    def _games(self, where: str, *parameters: object) -> list[SavedGame]:
        with self._lock:
            columns, sound = ", ".join(COLUMNS["games"][:-1]), soundness("games", self.has_checksums)
            sql = f"SELECT {columns} FROM games WHERE {where} AND {sound} ORDER BY id DESC"
            return list(starmap(SavedGame, self._run(sql, *parameters)))

    def _one(self, clause: str, *parameters: object) -> Entry | None:
        return next(iter(self._select(f"{clause} LIMIT 1", *parameters)), None)

    def _select(self, clause: str, *parameters: object) -> list[Entry]:
        with self._lock:
            columns, sound = ", ".join(COLUMNS["entries"]), soundness("entries", self.has_checksums)
            return list(
                starmap(_entry, self._run(f"SELECT {sound}, {columns} FROM entries {clause}", *parameters))
            )

    def _run(self, sql: str, *parameters: object) -> list[Any]:
        with self._guarded():
            return self._db.execute(sql, parameters).fetchall()

    @contextmanager
    def _guarded(self, *, is_checking: bool = False) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite quotes a spoilt schema as it is.
                raise refusal_for(error, self.path, is_checking=is_checking) from error


def date_now() -> str:
    return datetime.now(UTC).isoformat(timespec="minutes")


def _entry(is_sound: bool, *row: Any) -> Entry:
    entry = Entry(*row)
    if is_sound:
        return replace(entry, asked=_asked(row[-2]))
    game_id, parent, turn = (
        n if isinstance(n, int) else 0 for n in (entry.game_id, entry.parent, entry.turn)
    )
    return Entry(game_id, "step", parent or None, turn, "", revision=entry.revision, is_sound=False)


def _sealed(revision: int, state: str) -> str:
    return f"{zlib.crc32(f'{revision} {state}'.encode()):08x}{state}"


def _asked(text: str) -> Mapping[str, int]:
    """If it is spoilt, the open prompts are only asked afresh."""
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError):
        return {}

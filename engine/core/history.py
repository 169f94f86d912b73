"""The state of a saved game at any of its steps, by replaying events from the nearest known one."""

import hashlib
import json
import threading
from collections import OrderedDict
from functools import cache
from pathlib import Path
from typing import Any

from engine.core.board import Board
from engine.core.codec import parse_events
from engine.core.events import Opened
from engine.core.journal import Entry, Journal, SavedGame
from engine.core.match import Match
from engine.core.registry import AnyGame, folder_of
from engine.errors import StorageError
from engine.text import say

_SNAPSHOT_EVERY = 200
_STATES_KEPT = 100


class CannotReplay(StorageError):
    """A saved game holds an entry that cannot be read or folded."""

    def __init__(self, saved: SavedGame, revision: int) -> None:
        super().__init__(say("referee-cannot-replay", revision=str(revision)))
        self.saved = saved
        self.revision = revision


class History:
    def __init__(self, journal: Journal, saved: SavedGame, game: AnyGame) -> None:
        self.saved = saved
        self.game = game
        self._journal = journal
        self._recent: OrderedDict[int, Match[Any]] = OrderedDict()
        self._lock = threading.Lock()
        self._since_snapshot = 0

    def match_at(self, head: int) -> Match[Any]:
        """The game as one of its steps left it."""
        with self._lock:
            known = dict(self._recent)
        snapshots = {} if head in known else self._journal.snapshots(self.saved.id, _code_of(self.game))
        line: list[Entry] = []
        revision: int | None = head
        match: Match[Any] | None = None
        while revision is not None:
            match = known.get(revision) or self._restored(snapshots.get(revision))
            if match:
                break
            entry = self._journal.entry(revision)
            if entry is None or entry.game_id != self.saved.id or (entry.parent or 0) >= revision:
                raise CannotReplay(self.saved, revision)
            line.append(entry)
            revision = entry.parent
        self._since_snapshot = max(self._since_snapshot, len(line))
        for entry in reversed(line):
            match = self._replayed(match, entry)
            self.remember(entry.revision, match)
        assert match is not None
        return match

    def remember(self, revision: int, match: Match[Any]) -> None:
        with self._lock:
            self._recent[revision] = match
            if len(self._recent) > _STATES_KEPT:
                self._recent.popitem(last=False)

    def snapshot_if_due(self, entry: Entry, match: Match[Any]) -> None:
        self._since_snapshot += 1
        if self._since_snapshot >= _SNAPSHOT_EVERY:
            state = f"[{match.board.model_dump_json()},{match.state.model_dump_json()}]"
            self._journal.keep_snapshot(entry, _code_of(self.game), state)
            self._since_snapshot = 0

    def _replayed(self, match: Match[Any] | None, entry: Entry) -> Match[Any]:
        try:
            events = parse_events(self.game, entry.events)
            if match is None:
                if not isinstance(events[0], Opened):
                    raise TypeError("The first event does not open a game")
                match = Match.opened(self.game, events[0])
            return match.fold(events)
        except Exception as error:
            # Damaged or imported events can break a game's fold in any way at all.
            raise CannotReplay(self.saved, entry.revision) from error

    def _restored(self, snapshot: str | None) -> Match[Any] | None:
        """Snapshots are disposable: one that cannot be read is passed over."""
        if snapshot is None:
            return None
        try:
            board, state = json.loads(snapshot)
            return Match(self.game, Board.model_validate(board), self.game.state_type.model_validate(state))
        except (ValueError, TypeError):
            return None


@cache
def _code_of(game: AnyGame) -> str:
    """A snapshot made by other code might lack what this code folds, so it is not used."""
    files = sorted([*folder_of(game).glob("**/*.py"), *Path(__file__).parent.glob("*.py")])
    return hashlib.blake2b(b"".join(path.read_bytes() for path in files), digest_size=8).hexdigest()

"""The state of a saved game at any of its steps, by replaying events from the nearest known one."""

import hashlib
import json
import logging
import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from engine.core.board import Board
from engine.core.codec import events_json, parse_events, parse_state
from engine.core.events import Event, Opened, Undone, Unreadable
from engine.core.journal import Entry, Journal, SavedGame
from engine.core.match import Match
from engine.core.moment import Moment
from engine.core.registry import AnyGame, folder_of
from engine.core.seats import TABLE
from engine.core.stored.reading import read_stored
from engine.refusals.errors import StorageError
from engine.text import say

SNAPSHOT_EVERY = 200
_STATES_KEPT = 100
_log = logging.getLogger(__name__)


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

    def present(self) -> tuple[Entry, Match[Any]]:
        """The latest entry that is not a note, and the game as it left it, proved fit to show."""
        change = self._journal.latest_change(self.saved.id)
        if change is None:
            raise CannotReplay(self.saved, 0)
        match = self.match_at(change.head)
        if not is_fit_to_show(match):
            raise CannotReplay(self.saved, change.head)
        return change, match

    def rewind(self) -> None:
        """Undo steps until the game replays. They stay in the journal, as every undone step does."""
        with self._journal.transaction():
            while True:
                try:
                    self.present()
                except CannotReplay as failure:
                    self._undo_back_through(failure)
                else:
                    return

    def _undo_back_through(self, failure: CannotReplay) -> None:
        latest = self._journal.latest(self.saved.id)
        step = self._journal.entry(latest.head) if latest else None
        undone = events_json([Undone(told=Unreadable().tell())])
        while step and step.parent and failure.revision <= step.revision and step.parent < step.revision:
            self._journal.append(
                Entry(self.saved.id, "undo", step.parent, step.turn, undone, undoes=step.revision)
            )
            if step.revision == failure.revision:
                return
            step = self._journal.entry(step.parent)
        raise failure

    def remember(self, revision: int, match: Match[Any]) -> None:
        with self._lock:
            self._recent[revision] = match
            if len(self._recent) > _STATES_KEPT:
                self._recent.popitem(last=False)

    def snapshot_if_due(self, entry: Entry, match: Match[Any]) -> None:
        self._since_snapshot += 1
        if self._since_snapshot >= SNAPSHOT_EVERY and not match.trail.open:
            self.snapshot(entry, match)
            self._since_snapshot = 0

    def snapshot(self, entry: Entry, match: Match[Any]) -> None:
        state = f"[{match.board.model_dump_json()},{match.state.model_dump_json()}]"
        self._journal.keep_snapshot(entry, _code_of(self.game), state)

    def _replayed(self, match: Match[Any] | None, entry: Entry) -> Match[Any]:
        try:
            return replayed(self.game, match, entry.events)
        except Exception as error:
            # Damaged or imported events can break a game's fold in any way at all.
            raise CannotReplay(self.saved, entry.revision) from error

    def _restored(self, snapshot: str | None) -> Match[Any] | None:
        """Snapshots are disposable: one that cannot be read is passed over."""
        if snapshot is None:
            return None
        try:
            board, state = json.loads(snapshot)
            return Match(self.game, read_stored(Board, board), parse_state(self.game, state))
        except (ValueError, LookupError, TypeError):
            return None


def replayed(game: AnyGame, match: Match[Any] | None, events_text: str) -> Match[Any]:
    return folded(game, match, parse_events(game, events_text))


def folded(game: AnyGame, match: Match[Any] | None, events: Sequence[Event]) -> Match[Any]:
    """One more step, or the first when there is no match yet."""
    if match is None:
        if not isinstance(events[0], Opened):
            raise TypeError("The first event does not open a game")
        match = Match.opened(game, events[0])
    return match.fold(events)


def is_fit_to_show(match: Match[Any]) -> bool:
    """Events that fold can still leave a state that no rule could have led to."""
    try:
        moment = Moment(match)
        _ = (moment.prompts, moment.seats, moment.view(TABLE))
    except Exception:
        _log.exception("A saved game cannot be shown")
        return False
    return True


@cache
def _code_of(game: AnyGame) -> str:
    """A snapshot made by other code might lack what this code folds, so it is not used."""
    files = sorted([*folder_of(game).glob("**/*.py"), *Path(__file__).parent.glob("**/*.py")])
    return hashlib.blake2b(b"".join(path.read_bytes() for path in files), digest_size=8).hexdigest()

"""A saved game as a file that can be carried to another box."""

import json
import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal

from pydantic import Field, JsonValue

from engine.base.value import Value
from engine.core.codec import Reader, events_json
from engine.core.history import CannotReplay, History, is_fit_to_show, replayed
from engine.core.journal import Entry, Journal, Kind, SavedGame
from engine.core.log import readable_events
from engine.core.match import Match
from engine.core.registry import AnyGame, find_game
from engine.files.json_files import parse_json
from engine.files.problems import checked
from engine.refusals import limits
from engine.refusals.errors import BadInput
from engine.text import say


class ArchivedEntry(Value):
    kind: Kind
    turn: int = Field(ge=0, le=1_000_000)
    seat: str | None = Field(default=None, max_length=limits.NAME_LENGTH)
    events: list[dict[str, JsonValue]]


class Archive(Value):
    """The dice's seed stays behind, or the file would foretell every roll."""

    format: Literal[1, 2, 3] = 3
    game: str
    title: str = Field(max_length=200)
    begun: str = Field(max_length=40)
    entries: tuple[ArchivedEntry, ...] = Field(min_length=1, max_length=limits.ARCHIVE_ENTRIES)


def export_game(journal: Journal, history: History) -> bytes:
    saved, entries = history.saved, []
    for entry in public_entries(journal, history):
        events = json.loads(events_json(readable_events(history.game, entry)))
        entries.append(ArchivedEntry(kind=entry.kind, turn=entry.turn, seat=entry.seat, events=events))
    archive = Archive(game=saved.game, title=saved.title, begun=saved.begun, entries=tuple(entries))
    return archive.model_dump_json().encode()


def public_entries(journal: Journal, history: History) -> list[Entry]:
    """Every entry, or while a seat has something to reveal, those from before it was entered.

    A game that is over is told to its end, with such secrets masked: the end may yet be undone.
    """
    entries = journal.entries(history.saved.id)
    if not entries:
        raise BadInput(say("referee-no-such-save"))
    steps = {entry.revision: entry for entry in entries if entry.kind == "step"}

    def holds(is_so: Callable[[Any], bool], step: int) -> bool:
        try:
            return is_so(history.match_at(step).state)
        except CannotReplay:
            return False

    safe = entries[-1].head
    game = history.game
    while holds(lambda s: game.takes_secrets(s) or game.has_secrets(s), safe) and (
        parent := steps[safe].parent
    ):
        safe = parent
    # An order that was given and undone may well be given again, so it is a secret too.
    # That holds for a turn still to come, even when the steps before it have been undone and played anew.
    ahead = (step for step, entry in steps.items() if step > safe or entry.turn > steps[safe].turn)
    secret = next((step for step in ahead if holds(history.game.has_secrets, step)), None)
    public = [entry for entry in entries if secret is None or entry.revision < secret]
    if holds(lambda state: history.game.result(state) is not None, entries[-1].head):
        public += [_masked(history.game, entry) for entry in entries[len(public) :]]
    return public


def _masked(game: AnyGame, entry: Entry) -> Entry:
    events = (event.masked() or event for event in readable_events(game, entry))
    return replace(entry, events=events_json(events))


def import_game(
    journal: Journal, content: bytes, source: str, find: Callable[[str], AnyGame] = find_game
) -> SavedGame:
    """Add a game to the journal, once all of it has been replayed. It is not opened."""
    archive = checked(Archive, parse_json(content, source), source)
    game = find(archive.game)
    entries = [
        Entry(0, one.kind, None, one.turn, json.dumps(one.events), one.seat) for one in archive.entries
    ]
    if (bad := _first_bad_entry(game, entries)) is not None:
        raise BadInput(say("referee-bad-archive", source=source, entry=str(bad)))
    with journal.transaction():
        saved = journal.add_game(game.name, archive.title, secrets.token_hex(16), archive.begun)
        line: list[int] = []
        for entry in entries:
            undoes = line.pop() if entry.kind == "undo" else None
            parent = line[-1] if line else None
            stored = journal.append(replace(entry, game_id=saved.id, parent=parent, undoes=undoes))
            if entry.kind == "step":
                line.append(stored.revision)
    return saved


def _first_bad_entry(game: AnyGame, entries: Sequence[Entry]) -> int | None:
    """Counting from 1. A step that cannot be folded does no harm if it is undone later."""
    line: list[tuple[int, Match[Any] | None]] = []
    for number, entry in enumerate(entries, 1):
        if _is_absurd(game, entry):
            return number
        if entry.kind == "step":
            before = line[-1][1] if line else None
            line.append((number, _folded(game, before, entry) if before or not line else None))
        elif len(line) < (2 if entry.kind == "undo" else 1):
            return number
        elif entry.kind == "undo":
            line.pop()
    number, match = next((step for step in line if step[1] is None), line[-1])
    return None if match and is_fit_to_show(match) else number


def _is_absurd(game: AnyGame, entry: Entry) -> bool:
    """Replay puts no limit on what it reads, so what no release would have taken must not reach it."""
    return not _reads(Reader(game, guarded=True), entry) and _reads(Reader(game), entry)


def _reads(reader: Reader, entry: Entry) -> bool:
    try:
        reader.events(entry.events)
    except Exception:  # An upgrade or an invariant can fail on a stranger's data in any way at all.
        return False
    return True


def _folded(game: AnyGame, match: Match[Any] | None, entry: Entry) -> Match[Any] | None:
    try:
        return replayed(game, match, entry.events)
    except Exception:  # A stranger's events can break a game's fold in any way at all.
        return None

"""A saved game as a file that can be carried to another box."""

import io
import secrets
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import IO, Any, Literal, NamedTuple

from pydantic import Field
from pydantic_core import to_json

from engine.base.value import Value
from engine.core.codec import Reader, events_json
from engine.core.history import SNAPSHOT_EVERY, CannotReplay, History, folded, is_fit_to_show
from engine.core.journal import SNAPSHOTS_KEPT, Entry, Journal, Kind, SavedGame
from engine.core.log import readable_events
from engine.core.match import Match
from engine.core.registry import AnyGame, find_game
from engine.files.long_json import members
from engine.files.problems import Invalid, checked, refuse_newer
from engine.refusals import limits
from engine.refusals.errors import BadInput, StorageError, TooLarge
from engine.text import say


class _ArchivedEntry(Value):
    kind: Kind
    turn: int = Field(ge=0, le=1_000_000)
    seat: str | None = Field(default=None, max_length=limits.NAME_LENGTH)
    events: list[dict[str, Any]]


class Heading(Value):
    """All but the `entries`. The dice's seed stays behind, or the file would foretell every roll."""

    format: Literal[1, 2, 3] = 3
    game: str
    title: str = Field(max_length=200)
    begun: str = Field(max_length=40)


class _Held(NamedTuple):
    """An entry on its way in. Packed, a long game takes a fraction of the memory."""

    kind: Kind
    turn: int
    seat: str | None
    packed: bytes

    @property
    def events(self) -> str:
        return zlib.decompress(self.packed).decode()


@dataclass(frozen=True)
class Archive:
    """An exported game that has been read, but not yet replayed."""

    source: str
    heading: Heading
    entries: Sequence[_Held]

    def is_held_by(self, journal: Journal, history: History) -> bool:
        """Whether a saved game is this one, or this one played on."""
        saved, game, heading = history.saved, history.game, self.heading
        if (saved.game, saved.title, saved.begun) != (heading.game, heading.title, heading.begun):
            return False
        same = sum(
            held.kind == entry.kind
            and readable_events(game, entry) == readable_events(game, replace(entry, events=held.events))
            for held, entry in zip(self.entries, public_entries(journal, history), strict=False)
        )
        return same == len(self.entries)


def export_game(journal: Journal, history: History) -> bytes:
    return b"".join(export_parts(journal, history))


def export_parts(journal: Journal, history: History) -> Iterator[bytes]:
    return parts_of(history.saved, exported_entries(journal, history))


def exported_entries(journal: Journal, history: History) -> Iterator[Entry]:
    for entry in public_entries(journal, history):
        yield replace(entry, events=events_json(readable_events(history.game, entry)))


def parts_of(saved: SavedGame, entries: Iterable[Entry]) -> Iterator[bytes]:
    """The file, an entry at a time."""
    heading = Heading(game=saved.game, title=saved.title, begun=saved.begun)
    yield to_json(heading)[:-1] + b',"entries":['
    for place, entry in enumerate(entries):
        fields = to_json({"kind": entry.kind, "turn": entry.turn, "seat": entry.seat})[:-1]
        yield b'%b%b,"events":%b}' % (b"," if place else b"", fields, entry.events.encode() or b"[]")
    yield b"]}"


def public_entries(journal: Journal, history: History) -> Iterator[Entry]:
    """Every entry, or while a seat has something to reveal, those from before it was entered.

    A game that is over is told to its end, with such secrets masked: the end may yet be undone.
    """
    outline = [replace(entry, events="") for entry in journal.each_entry(history.saved.id)]
    if not outline:
        raise BadInput(say("referee-no-such-save"))
    steps = {entry.revision: entry for entry in outline if entry.kind == "step"}

    def holds(is_so: Callable[[Any], bool], step: int) -> bool:
        try:
            return is_so(history.match_at(step).state)
        except CannotReplay:
            return False

    safe = outline[-1].head
    game = history.game
    while holds(lambda s: game.takes_secrets(s) or game.has_secrets(s), safe) and (
        parent := steps[safe].parent
    ):
        safe = parent
    # An order that was given and undone may well be given again, so it is a secret too.
    # That holds for a turn still to come, even when the steps before it have been undone and played anew.
    ahead = (step for step, entry in steps.items() if step > safe or entry.turn > steps[safe].turn)
    secret = next((step for step in ahead if holds(game.has_secrets, step)), None)
    public = sum(secret is None or entry.revision < secret for entry in outline)
    is_over = holds(lambda state: game.result(state) is not None, outline[-1].head)
    entries = journal.each_entry(history.saved.id)
    for place in range(len(outline) if is_over else public):
        if (told := next(entries, None)) is None:  # it has been deleted meanwhile
            raise BadInput(say("referee-no-such-save"))
        yield told if place < public else _masked(game, told)


def _masked(game: AnyGame, entry: Entry) -> Entry:
    events = (event.masked() or event for event in readable_events(game, entry))
    return replace(entry, events=events_json(events))


def import_game(
    journal: Journal, content: bytes, source: str, find: Callable[[str], AnyGame] = find_game
) -> SavedGame:
    return add_game(journal, read_archive(io.BytesIO(content), source), find)


def read_archive(file: IO[bytes], source: str) -> Archive:
    heading: dict[str, Any] = {}
    entries: list[_Held] = []
    for key, value in members(file, source, "entries", limits.ARCHIVE_BYTES):
        if key != "entries":
            heading[key] = value
            refuse_newer(Heading, heading, source)
            if key not in Heading.model_fields:
                checked(Heading, heading, source)
            continue
        if len(entries) == limits.ARCHIVE_ENTRIES:
            raise TooLarge(say("referee-long-archive", source=source, most=limits.ARCHIVE_ENTRIES))
        try:
            entry = checked(_ArchivedEntry, value, source)
        except Invalid:
            raise _bad_entry(source, len(entries)) from None
        entries.append(_Held(entry.kind, entry.turn, entry.seat, zlib.compress(to_json(entry.events), 1)))
    return Archive(source, checked(Heading, heading, source), entries)


def add_game(journal: Journal, archive: Archive, find: Callable[[str], AnyGame] = find_game) -> SavedGame:
    """Add a game to the journal, once all of it has been replayed. It is not opened."""
    heading = archive.heading
    game = find(heading.game)
    snapshots = dict(_replay(game, archive))
    saved = journal.add_whole_game(
        SavedGame(0, game.name, heading.title, secrets.token_hex(16), heading.begun),
        (Entry(0, held.kind, None, held.turn, held.events, held.seat) for held in archive.entries),
    )
    history, first = History(journal, saved, game), min(snapshots, default=len(archive.entries))
    with suppress(StorageError):  # They only spare the next reader a replay.
        for place, entry in enumerate(journal.each_entry(saved.id, last=len(archive.entries) - first), first):
            if place in snapshots:
                history.snapshot(entry, snapshots[place])
    return saved


def _replay(game: AnyGame, archive: Archive) -> Iterable[tuple[int, Match[Any]]]:
    """Refuses a game that is not whole. Gives the states that deserve a snapshot, by their entries."""
    line, reader = _standing_steps(archive), Reader(game, guarded=True)
    snapshots: deque[tuple[int, Match[Any]]] = deque(maxlen=SNAPSHOTS_KEPT)
    match: Match[Any] | None = None
    due = SNAPSHOT_EVERY
    for place, held in enumerate(archive.entries):
        try:
            events = reader.events(held.events)
        except Exception:  # An upgrade or an invariant can fail on a stranger's data in any way at all.
            # Replay puts no limit on what it reads, so what no release would have taken must not reach it.
            # What it cannot read at all does no harm, unless the game stands on it.
            if place in line or _is_readable(game, held):
                raise _bad_entry(archive.source, place) from None
            continue
        if place in line:
            try:
                match = folded(game, match, events)
            except Exception:  # So can a game's fold.
                raise _bad_entry(archive.source, place) from None
            if place >= due and not match.trail.open:
                snapshots.append((place, match))
                due = place + SNAPSHOT_EVERY
    if match is None or not is_fit_to_show(match):
        raise _bad_entry(archive.source, max(line, default=0))
    return snapshots


def _standing_steps(archive: Archive) -> set[int]:
    """Those that are never undone. Knowing them first, a replay need keep no state to go back to."""
    line: list[int] = []
    for place, held in enumerate(archive.entries):
        if held.kind == "step":
            line.append(place)
        elif len(line) < (2 if held.kind == "undo" else 1):
            raise _bad_entry(archive.source, place)
        elif held.kind == "undo":
            line.pop()
    return set(line)


def _is_readable(game: AnyGame, held: _Held) -> bool:
    try:
        Reader(game).events(held.events)
    except Exception:
        return False
    return True


def _bad_entry(source: str, place: int) -> BadInput:
    return BadInput(say("referee-bad-archive", source=source, entry=str(place + 1)))

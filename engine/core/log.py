"""The journal as the story of a battle."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain

from engine.base.value import Value
from engine.core.codec import parse_events
from engine.core.events import Event, Unreadable
from engine.core.journal import Entry, Journal, Kind
from engine.core.registry import AnyGame
from engine.core.ruling import Ruling
from engine.text import Message, say

_LINES_IN_A_GIST = 5


class LogEntry(Value):
    revision: int
    kind: Kind
    turn: int
    """The turn of its last line."""
    seat: str | None
    lines: tuple[Message, ...]
    line_turns: tuple[int, ...]
    """The turn of each line: one step can end a turn and begin the next."""
    rulings: tuple[Ruling, ...]
    undone: bool


def log_of(game: AnyGame, entries: Sequence[Entry]) -> list[LogEntry]:
    return list(_told(game, entries, {entry.undoes for entry in entries}))


def each_logged(
    journal: Journal, game: AnyGame, game_id: int, after: int = 0, last: int | None = None
) -> Iterator[LogEntry]:
    """However long the game, little of it is in memory at once."""
    entries = journal.each_entry(game_id, after, last)
    if first := next(entries, None):
        yield from _told(game, chain([first], entries), journal.undone(game_id, first.revision))


def _told(game: AnyGame, entries: Iterable[Entry], undone: Container[int | None]) -> Iterator[LogEntry]:
    before: LogEntry | None = None
    for entry in entries:
        events, turn = readable_events(game, entry), entry.turn
        if entry.kind == "resume" and before and before.kind != "undo":
            turn = before.turn  # Early journals gave a resume the turn in which the step before it began.
        line_turns = _line_turns(events, turn)
        before = LogEntry(
            revision=entry.revision,
            kind=entry.kind,
            turn=line_turns[-1],
            seat=entry.seat,
            lines=lines_of(events),
            line_turns=line_turns,
            rulings=rulings_of(events),
            undone=entry.revision in undone,
        )
        yield before


def readable_events(game: AnyGame, entry: Entry) -> tuple[Event, ...]:
    """An entry's events, for telling. One damaged entry must not close the whole log."""
    try:
        return parse_events(game, entry.events)
    except Exception:  # An upgrade can fail on damaged data in any way at all.
        return (Unreadable(),)


def lines_of(events: Iterable[Event]) -> tuple[Message, ...]:
    return tuple(filter(None, (event.tell() for event in events))) or (say("table-log-plain"),)


def gist_of(events: Iterable[Event]) -> Message:
    """A step in a few sentences. Of a long one: its first, its rulings, and where it left the game."""
    told = [(event, line) for event in events if (line := event.tell())]

    def matters_less(place: int) -> bool:
        event = told[place][0]
        return not (place == 0 or event.ruled() or event.result_text() or event.sets_turn() is not None)

    kept = sorted(sorted(range(len(told)), key=matters_less)[:_LINES_IN_A_GIST])
    lines = [told[place][1] for place in kept] or [*lines_of(())]
    if len(told) > len(kept):
        lines.append(say("undo-more-lines", count=len(told) - len(kept)))
    return _joined(lines)


def _joined(lines: Sequence[Message]) -> Message:
    """By halves, since an import limits how deeply it may nest."""
    half = len(lines) // 2
    return say("undo-lines", first=_joined(lines[:half]), then=_joined(lines[half:])) if half else lines[0]


def _line_turns(events: Iterable[Event], turn: int) -> tuple[int, ...]:
    """An entry is stored with the turn in which it began."""
    turns = []
    for event in events:
        if (begun := event.sets_turn()) is not None:
            turn = begun
        if event.tell():
            turns.append(turn)
    return tuple(turns) or (turn,)


def rulings_of(events: Iterable[Event]) -> tuple[Ruling, ...]:
    return tuple(filter(None, (event.ruled() for event in events)))

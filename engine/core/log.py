"""The journal as the story of a battle."""

from collections.abc import Iterable, Sequence

from engine.base.value import Value
from engine.core.codec import parse_events
from engine.core.events import Event, Unreadable
from engine.core.journal import Entry, Kind
from engine.core.registry import AnyGame
from engine.core.ruling import Ruling
from engine.text import Message, say


class LogEntry(Value):
    revision: int
    kind: Kind
    turn: int
    seat: str | None
    lines: tuple[Message, ...]
    rulings: tuple[Ruling, ...]
    undone: bool


def log_of(game: AnyGame, entries: Sequence[Entry]) -> list[LogEntry]:
    undone = {entry.undoes for entry in entries}
    log = []
    for entry in entries:
        events = readable_events(game, entry)
        log.append(
            LogEntry(
                revision=entry.revision,
                kind=entry.kind,
                turn=entry.turn,
                seat=entry.seat,
                lines=lines_of(events),
                rulings=rulings_of(events),
                undone=entry.revision in undone,
            )
        )
    return log


def readable_events(game: AnyGame, entry: Entry) -> tuple[Event, ...]:
    """An entry's events, for telling. One damaged entry must not close the whole log."""
    try:
        return parse_events(game, entry.events)
    except Exception:  # An upgrade can fail on damaged data in any way at all.
        return (Unreadable(),)


def lines_of(events: Iterable[Event]) -> tuple[Message, ...]:
    return tuple(filter(None, (event.tell() for event in events))) or (say("table-log-plain"),)


def rulings_of(events: Iterable[Event]) -> tuple[Ruling, ...]:
    return tuple(filter(None, (event.ruled() for event in events)))

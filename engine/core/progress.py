"""How far a saved game has got, from its last few entries: a list of games cannot replay them all."""

from contextlib import suppress

from engine.base.value import Value
from engine.core.events import Event
from engine.core.history import CannotReplay, History
from engine.core.journal import Entry, Journal
from engine.core.log import readable_events
from engine.core.registry import AnyGame
from engine.text import Message


class Progress(Value):
    turn: int = 0
    result: Message | None = None
    last_line: Message | None = None


def progress_of(journal: Journal, history: History) -> Progress:
    latest = journal.latest(history.saved.id)
    head = journal.entry(latest.head) if latest else None
    if head is None:
        return Progress()
    events = readable_events(history.game, head)[::-1]
    turn = next((begun for event in events if (begun := event.sets_turn()) is not None), head.turn)
    result = next(filter(None, (event.result_text() for event in events)), None)
    # What was put right after the end may have changed the winner, or opened the game again.
    if not marks_progress(history.game) or (result is None and _has_ended_before(journal, history, head)):
        with suppress(CannotReplay):
            state = history.match_at(head.revision).state
            final = history.game.result(state)
            turn, result = history.game.turn(state), final.text if final else None
    last_line = next(filter(None, (event.tell() for event in events)), None)
    return Progress(turn=turn, result=result, last_line=last_line)


def marks_progress(game: AnyGame) -> bool:
    """Whether its events say when a turn begins and the game ends. If not, it has to be replayed."""
    return any(event.sets_turn is not Event.sets_turn for event in game.events) and any(
        event.result_text is not Event.result_text for event in game.events
    )


def _has_ended_before(journal: Journal, history: History, step: Entry | None) -> bool:
    """Whether the game ended at some step of the present turn."""
    while step:
        for event in reversed(readable_events(history.game, step)):
            if event.result_text():
                return True
            if event.sets_turn() is not None:
                return False
        step = journal.entry(step.parent) if step.parent and step.parent < step.revision else None
    return False

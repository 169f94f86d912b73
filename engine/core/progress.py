"""How far a saved game has got, from its last few entries: a list of games cannot replay them all."""

from engine.base.value import Value
from engine.core.history import CannotReplay, History
from engine.core.journal import Journal
from engine.core.log import readable_events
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
    if result is None and _has_ended_before(journal, history, head.revision):
        # What was put right after the end may have changed the winner, or opened the game again.
        try:
            final = history.game.result(history.match_at(head.revision).state)
            result = final.text if final else None
        except CannotReplay:
            pass
    last_line = next(filter(None, (event.tell() for event in events)), None)
    return Progress(turn=turn, result=result, last_line=last_line)


def _has_ended_before(journal: Journal, history: History, revision: int) -> bool:
    """Whether the game ended at some step of the present turn."""
    step = journal.entry(revision)
    while step:
        for event in reversed(readable_events(history.game, step)):
            if event.result_text():
                return True
            if event.sets_turn() is not None:
                return False
        step = journal.entry(step.parent) if step.parent and step.parent < step.revision else None
    return False

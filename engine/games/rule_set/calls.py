"""What is said of a press. The box may have rolled for several weapons in it, and calls only their totals."""

from collections.abc import Iterable, Sequence

from engine.core.events import Event
from engine.core.flow.events import Narrated, Rolled
from engine.core.situation import Situation
from engine.games.rule_set.events import DamageHeld, ValueSet
from engine.games.rule_set.state import State
from engine.text import Message


def calls_of(state: State, situation: Situation, events: Sequence[Event]) -> Iterable[Message | None]:
    news: list[Event] = []
    for event in events:
        news = [one for one in news if not _is_outdated(one, event)]
        if isinstance(event, Rolled) and event.needs is not None:
            same = (
                n for n, one in enumerate(news) if isinstance(one, Rolled) and one.purpose == event.purpose
            )
            place, last = next(same, len(news)), event
            news[place : place + 1] = [_added(news[place], event.successes) if news[place:] else event]
        elif isinstance(event, Narrated) and event.text.id == "rules-log-naturals":
            news[place] = _added(news[place], int(str(event.text.args["count"])) - last.successes)
        else:
            news.append(event)
    return (event.call() for event in news)


def _added(roll: Event, successes: int) -> Event:
    assert isinstance(roll, Rolled)
    return roll.but(successes=roll.successes + successes)


def _is_outdated(before: Event, now: Event) -> bool:
    if isinstance(before, ValueSet) and isinstance(now, ValueSet):
        return (before.piece, before.name) == (now.piece, now.name)
    return isinstance(before, DamageHeld) and isinstance(now, DamageHeld) and before.piece == now.piece

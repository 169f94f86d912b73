"""What the box calls out: what has just happened, and then what is asked."""

import itertools
import secrets
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from engine.core.journal import Entry
from engine.core.moment import Moment
from engine.core.prompts import Prompt
from engine.text import Message, Wording


@dataclass(frozen=True)
class Call:
    id: str
    """New each time that it is to be spoken."""
    sentences: tuple[Message, ...]
    reasons: tuple[Message, ...] = ()

    def worded(self, wording: Wording) -> str:
        return " ".join(filter(None, map(wording, self.sentences)))


@dataclass(frozen=True)
class Called:
    call: Call | None = None
    """The game's last call, which stands until its next."""
    remark: Call | None = None
    """Said since then in answer to a button, such as a choice or the reasons."""

    @property
    def latest(self) -> Call | None:
        return self.remark or self.call


class Caller:
    """For any thread. A call is worked out by the first to ask, since prompts are too slow for the writer.

    `on_change` is called after a remark or a repeat, which no new moment announces.
    """

    def __init__(self, on_change: Callable[[], None] = lambda: None) -> None:
        self._on_change = on_change
        self._lock = threading.Lock()
        run = secrets.token_hex(3)  # a phone must not take a restarted box's call for one that it has spoken
        self._ids = (f"{run}-{number}" for number in itertools.count(1))
        self._called = Called()
        self._version = -1
        self._change: Entry | None = None
        self._asked: list[tuple[str, Message]] = []

    def at(self, moment: Moment) -> Called:
        with self._lock:
            if moment.version > self._version:
                self._follow(moment)
                self._version = moment.version
            return self._called

    def remark(self, moment: Moment, *sentences: Message) -> None:
        self.at(moment)
        with self._lock:
            self._called = replace(self._called, remark=Call(next(self._ids), sentences))
        self._on_change()

    def repeat(self, moment: Moment) -> None:
        self.at(moment)
        with self._lock:
            if call := self._called.call:
                self._called = Called(replace(call, id=next(self._ids)))
        self._on_change()

    def _follow(self, moment: Moment) -> None:
        if moment.saved is None:
            self._called, self._change, self._asked = Called(), None, []
            return
        events = () if moment.change == self._change else moment.events
        if not events and any(sighting.status == "moving" for sighting in moment.sightings.values()):
            return
        asked = [(prompt, prompt.call or prompt.text) for prompt in _worth_calling(moment.prompts)]
        fresh = [(prompt, text) for prompt, text in asked if (prompt.id, text) not in self._asked]
        self._change, self._asked = moment.change, [(prompt.id, text) for prompt, text in asked]
        sentences = (*filter(None, (event.call() for event in events)), *(text for _, text in fresh))
        rulings = (*(event.ruled() for event in events), *(one for p, _ in fresh for one in p.rulings))
        if sentences:
            reasons = tuple(reason.text for ruling in rulings if ruling for reason in ruling.reasons)
            self._called = Called(Call(next(self._ids), sentences, reasons))


def _worth_calling(prompts: tuple[Prompt, ...]) -> Iterable[Prompt]:
    """The game's next question, and the first of those that can wait."""
    firsts = (next((prompt for prompt in prompts if prompt.aside == aside), None) for aside in (False, True))
    return filter(None, firsts)

"""Commands and events as JSON, by the `type` that each one names."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic_core import from_json

from engine.core.commands import TABLE_COMMANDS, Command
from engine.core.computer.intent import PlayOn
from engine.core.computer.roles import GiveRoles
from engine.core.disputes.events import DISPUTE_EVENTS
from engine.core.events import TABLE_EVENTS, Event, Opened
from engine.core.flow.events import Planned
from engine.core.flow.step import Step
from engine.core.kinds import by_name, namesakes
from engine.core.registry import AnyGame
from engine.core.stored.reading import read_stored
from engine.core.stored.upgrades import CORE_UPGRADES, Data, upgraded
from engine.core.tray_questions import AnswerTray
from engine.files.problems import checked
from engine.refusals.errors import BadInput, GameFault
from engine.text import say

CORE_EVENTS = (*TABLE_EVENTS, *DISPUTE_EVENTS)
"""Those that any game may store."""


def parse_command(game: AnyGame, data: object) -> Command:
    if not isinstance(data, Mapping) or not isinstance(data.get("type"), str):
        raise BadInput(say("referee-no-type"))
    known = by_name((*TABLE_COMMANDS, AnswerTray, GiveRoles, PlayOn, *game.commands))
    if data["type"] not in known:
        raise BadInput(say("referee-unknown-type", type=data["type"][:60], known=tuple(sorted(known))))
    command: Command = checked(known[data["type"]], data, data["type"])
    return command


def events_json(events: Iterable[Event]) -> str:
    return "[" + ",".join(event.model_dump_json() for event in events) + "]"


def replayable_json(game: AnyGame, events: Sequence[Event]) -> str:
    """What goes into the journal, once it is known that the game could read it back."""
    reader = Reader(game)
    return "[" + ",".join(map(reader.proved, events)) + "]"


def parse_events(game: AnyGame, text: str) -> tuple[Event, ...]:
    """Raises ValueError, LookupError or TypeError when the text is not this game's events."""
    return Reader(game).events(text)


def parse_state(game: AnyGame, data: object) -> Any:
    return read_stored(game.state_type, data, Reader(game).step)


class Reader:
    """Upgrades what a game has stored, and reads it as `read_stored` does."""

    def __init__(self, game: AnyGame, *, guarded: bool = False) -> None:
        self._game, self._guarded = game, guarded
        self._events: Mapping[str, type[Event]] = by_name((*CORE_EVENTS, *game.events))
        self._steps: Mapping[str, type[Step]] = by_name(game.steps)

    def events(self, text: str) -> tuple[Event, ...]:
        return tuple(map(self.event, from_json(text)))

    def event(self, data: Data) -> Event:
        data = upgraded(data, "type", CORE_UPGRADES.events, self._game.upgrades.events)
        event = read_stored(self._events[data["type"]], data, self.step, guarded=self._guarded)
        if type(event) is Opened:
            event = event.but(terms=self._upgraded_terms(event.terms))
            if self._guarded:
                self.terms(event.terms)
        return event

    def step(self, data: Data) -> Step:
        data = upgraded(data, "kind", CORE_UPGRADES.steps, self._game.upgrades.steps)
        return read_stored(self._steps[data["kind"]], data, self.step, guarded=self._guarded)

    def terms(self, data: object) -> Any:
        return read_stored(self._game.terms_type, self._upgraded_terms(data), guarded=self._guarded)

    def proved(self, event: Event) -> str:
        """An event's JSON, or else the slip in the game's code that keeps it from being read."""
        self._require_listed(event, event.type, self._events, "events")
        for step in event.steps if isinstance(event, Planned) else ():
            self._require_listed(step, step.kind, self._steps, "steps")
        text = event.model_dump_json(warnings=False)
        try:
            self.event(from_json(text))
        except (ValueError, LookupError, TypeError) as error:
            fault = say("referee-unreadable-event", model=type(event).__name__, cause=str(error)[:300])
            raise GameFault(fault) from error
        return text

    def _require_listed(self, value: Event | Step, name: str, known: Mapping[str, type], among: str) -> None:
        model = type(value)
        if name not in known:
            raise GameFault(say("referee-unlisted", game=self._game.name, model=model.__name__, among=among))
        if known[name] is not model:
            raise namesakes(model, known[name], name)

    def _upgraded_terms(self, data: Any) -> Any:
        upgrade = self._game.upgrades.terms
        return upgrade(data) if upgrade else data

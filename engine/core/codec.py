"""Commands and events as JSON, by the `type` that each one names."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from engine.core.commands import TABLE_COMMANDS, Command
from engine.core.events import TABLE_EVENTS, Event
from engine.core.kinds import by_name
from engine.core.registry import AnyGame
from engine.files.problems import checked
from engine.refusals.errors import BadInput
from engine.text import say


def parse_command(game: AnyGame, data: object) -> Command:
    if not isinstance(data, Mapping) or not isinstance(data.get("type"), str):
        raise BadInput(say("referee-no-type"))
    known = by_name((*TABLE_COMMANDS, *game.commands))
    if data["type"] not in known:
        raise BadInput(say("referee-unknown-type", type=data["type"][:60], known=tuple(sorted(known))))
    command: Command = checked(known[data["type"]], data, data["type"])
    return command


def events_json(events: Iterable[Event]) -> str:
    return "[" + ",".join(event.model_dump_json() for event in events) + "]"


def parse_events(game: AnyGame, text: str) -> tuple[Event, ...]:
    """Raises ValueError or LookupError when the text is not this game's events."""
    known = by_name((*TABLE_EVENTS, *game.events))
    steps = by_name(game.steps)
    return tuple(known[data["type"]].model_validate(data, context=steps) for data in json.loads(text))


def parse_state(game: AnyGame, data: object) -> Any:
    return game.state_type.model_validate(data, context=by_name(game.steps))

"""Commands and events as JSON, by the `type` that each one names."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from engine.core.commands import TABLE_COMMANDS, Command
from engine.core.events import TABLE_EVENTS, Event
from engine.core.registry import AnyGame
from engine.files.problems import checked
from engine.refusals.errors import BadInput
from engine.text import say


def parse_command(game: AnyGame, data: object) -> Command:
    if not isinstance(data, Mapping) or not isinstance(data.get("type"), str):
        raise BadInput(say("referee-no-type"))
    known = _by_type((*TABLE_COMMANDS, *game.commands))
    if data["type"] not in known:
        raise BadInput(say("referee-unknown-type", type=data["type"][:60], known=tuple(sorted(known))))
    command: Command = checked(known[data["type"]], data, data["type"])
    return command


def events_json(events: Iterable[Event]) -> str:
    return "[" + ",".join(event.model_dump_json() for event in events) + "]"


def parse_events(game: AnyGame, text: str) -> tuple[Event, ...]:
    """Raises ValueError or LookupError when the text is not this game's events."""
    known = _by_type((*TABLE_EVENTS, *game.events))
    return tuple(known[data["type"]].model_validate(data) for data in json.loads(text))


@cache
def _by_type(models: tuple[Any, ...]) -> dict[str, Any]:
    known = {model.model_fields["type"].default: model for model in models}
    if len(known) != len(models):
        raise TypeError(f"Two of {[model.__name__ for model in models]} share a type")
    return known

"""Rewrites what an earlier release stored into today's shape, each time that it is read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

Data = dict[str, Any]
Upgrade = Callable[[Data], Data]
"""It is given old and new data alike, and returns today's as it is."""


@dataclass(frozen=True)
class Upgrades:
    events: Mapping[str, Upgrade] = field(default_factory=dict)
    """By the `type` that was stored. One that returns another `type` renames it."""
    steps: Mapping[str, Upgrade] = field(default_factory=dict)
    """By the `kind` that was stored."""
    terms: Upgrade | None = None


CORE_UPGRADES = Upgrades()
"""For the events and steps that all games share."""


def upgraded(data: Data, key: str, shared: Mapping[str, Upgrade], own: Mapping[str, Upgrade]) -> Data:
    """Follows a name through each of its renamings."""
    name = data[key]
    for table in (shared, own):
        if name in table:
            data = table[name](data)
            if data[key] != name:
                return upgraded(data, key, shared, own)
    return data

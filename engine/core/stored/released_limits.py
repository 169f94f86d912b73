"""The widest bounds that any release has put on each stored field. An imported game is held to these."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_suffix(".json")
BOUNDS = ("ge", "gt", "min_length", "le", "lt", "max_length")
Bounds = dict[str, float]

_SIDES: tuple[tuple[tuple[str, ...], Callable[..., Any]], ...] = (
    (("ge", "gt"), min),
    (("le", "lt"), max),
    (("min_length",), min),
    (("max_length",), max),
)


def bounds_of(schema: Mapping[str, Any]) -> Bounds:
    return {key: schema[key] for key in BOUNDS if schema.get(key) is not None}


def loosest(model: type, place: str, schema: Mapping[str, Any]) -> Bounds:
    """A field that no release has stored has today's bounds."""
    today = bounds_of(schema)
    released = _released().get(model.__name__, {}).get(f"{place} {schema['type']}")
    return today if released is None else either(today, released)


def either(first: Bounds, second: Bounds) -> Bounds:
    """Bounds that admit whatever one of the two does."""
    wider: Bounds = {}
    for keys, outermost in _SIDES:
        given = [[(bounds[key], key) for key in keys if key in bounds] for bounds in (first, second)]
        if all(given):
            inner = max if outermost is min else min
            ends = [inner(limit for limit, _ in one) for one in given]
            limit = outermost(ends)
            is_open = all(
                (limit, keys[-1]) in one for one, end in zip(given, ends, strict=True) if end == limit
            )
            wider[keys[-1] if is_open else keys[0]] = limit
    return wider


@cache
def _released() -> dict[str, dict[str, Bounds]]:
    released: dict[str, dict[str, Bounds]] = json.loads(FILE.read_text(encoding="utf-8"))
    return released

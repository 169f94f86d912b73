"""Commands, events and steps by the names under which they are sent and stored."""

import pkgutil
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TypeVar

from engine.base.value import Value
from engine.refusals.errors import GameFault
from engine.text import say

T = TypeVar("T", bound=Value)


def name_of(model: type[Value]) -> str | None:
    """The `type` of a command or event, or the `kind` of a step. A base class has none."""
    name = (model.model_fields.get("type") or model.model_fields["kind"]).default
    return name if isinstance(name, str) else None


@cache
def by_name(models: tuple[type[T], ...]) -> dict[str, type[T]]:
    """A subclass takes the place of a base that has the same name and comes before it."""
    known: dict[str, type[T]] = {}
    for model in models:
        if name := name_of(model):
            if not issubclass(model, known.get(name, model)):
                raise namesakes(model, known[name], name)
            known[name] = model
    return known


def namesakes(first: type, second: type, name: str) -> GameFault:
    return GameFault(say("referee-namesakes", first=first.__name__, second=second.__name__, name=name))


def kinds_in(base: type[T], *modules: ModuleType) -> tuple[type[T], ...]:
    """Every named subclass of `base` that these modules, or packages, define."""
    defined = (
        value
        for module in _with_submodules(modules)
        for value in vars(module).values()
        if isinstance(value, type) and value.__module__ == module.__name__ and issubclass(value, base)
    )
    return tuple(by_name(tuple(defined)).values())


def _with_submodules(modules: tuple[ModuleType, ...]) -> Iterator[ModuleType]:
    for module in modules:
        yield module
        for inner in pkgutil.iter_modules(getattr(module, "__path__", ()), f"{module.__name__}."):
            yield import_module(inner.name)

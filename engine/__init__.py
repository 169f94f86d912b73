"""Geometry, the games, the referee and its journal. No pictures, pins or HTTP."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

_MOVED = {
    "engine.errors": "engine.refusals.errors",
    "engine.initiative": "engine.core.initiative",
    "engine.limits": "engine.refusals.limits",
    "engine.pose": "engine.table.pose",
    "engine.references": "engine.table.references",
    "engine.shapes": "engine.display.shapes",
    "engine.signals": "engine.display.signals",
    "engine.units": "engine.base.units",
    "engine.value": "engine.base.value",
}


class _ReleasedNames(MetaPathFinder, Loader):
    """A club's own game or script may import a module by the name that it had in an earlier release."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in _MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(_MOVED[module.__name__])


sys.meta_path.append(_ReleasedNames())

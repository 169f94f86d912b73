"""The base of every immutable value that is stored or sent."""

import threading
from functools import lru_cache
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, TypeAdapter

_building = threading.RLock()
"""A schema is half-built for a while, and may borrow from others, so one is built at a time."""


class Value(BaseModel):
    """Frozen, strict about unknown keys, and finite. Treat a dict inside one as frozen too."""

    # Schemas are built on first use, so a command pays only for the values that it touches.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @classmethod
    def model_rebuild(cls, *, _parent_namespace_depth: int = 2, **options: Any) -> bool | None:
        """Pydantic calls this on first use, from whichever thread that is."""
        depth = _parent_namespace_depth and _parent_namespace_depth + 1  # past this frame
        with _building:
            return super().model_rebuild(_parent_namespace_depth=depth, **options)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, unchecked."""
        return self.model_copy(update=changes)


@lru_cache(maxsize=128)
def adapter_of(model: Any) -> TypeAdapter[Any]:
    """Fully built, so that threads can share it. One made directly builds itself later, with no lock."""
    with _building:
        adapter = TypeAdapter(model)
        adapter.rebuild()
        return adapter

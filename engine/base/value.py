"""The base of every immutable value that is stored or sent."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Value(BaseModel):
    """Frozen, strict about unknown keys, and finite. Treat a dict inside one as frozen too."""

    # Schemas are built on first use, so a command pays only for the values that it touches.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, unchecked."""
        return self.model_copy(update=changes)

"""A shot between two made-up ships, which shows what a file does while it is being edited."""

from pydantic import Field

from engine.base.value import Value
from engine.core.view import Inspection
from engine.display.signals import Wind
from engine.table import Table
from engine.table.pose import Pose
from engine.text import Unit

FARTHEST_MM = 4000


class Place(Value):
    """From the firer, which heads north."""

    x_mm: float = Field(ge=-FARTHEST_MM, le=FARTHEST_MM)
    y_mm: float = Field(ge=-FARTHEST_MM, le=FARTHEST_MM)
    heading_deg: float = Field(ge=0, le=360)


class Staging(Value):
    """Whatever is left out, or is no longer in the file, is the game's to choose."""

    firer: str | None = None
    target: str | None = None
    place: Place | None = None


class Trial(Value):
    staging: Staging
    classes: tuple[str, ...]
    """What the firer and the target can be."""
    table: Table
    """Its two pieces are the firer and then the target."""
    poses: dict[str, Pose]
    wind: Wind | None
    unit: Unit
    inspection: Inspection
    phrases: dict[str, dict[str, tuple[str, ...]]]
    """For each vocabulary that a field's `facts` can name: its facts, with the ways to test each."""

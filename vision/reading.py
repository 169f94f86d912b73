"""What the tracker makes of one frame."""

from dataclasses import dataclass, field

from engine.base.value import Value
from engine.table.pose import Sighting
from engine.text import Message
from vision.camera import Camera
from vision.tracking.anchor import Hold


class Stray(Value):
    """A marker that is no piece's and no reference, measured as if it lay flat on the mat."""

    id: int
    x_mm: float
    y_mm: float
    heading_deg: float
    size_mm: float


@dataclass(frozen=True)
class Reading:
    sightings: dict[str, Sighting]
    advice: tuple[Message, ...] = ()
    camera: Camera | None = None
    """The same object until the camera is fitted again. With none, `fault` says why."""
    fault: Message | None = None
    strays: tuple[Stray, ...] = ()
    references: tuple[int, ...] = ()
    """The ids of those in the picture."""
    hold: Hold | None = field(default=None, compare=False)
    """While the references are lifted, a new tracker needs this to find the mat."""

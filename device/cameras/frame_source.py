"""What every camera offers."""

from dataclasses import dataclass
from typing import Protocol, Self

from device.cameras.colours import Colours
from device.settings import Focus
from engine.text import Message
from vision.arrays import Grey


@dataclass(frozen=True)
class Frame:
    """A picture that the caller may keep but not change, and its time on the monotonic clock."""

    grey: Grey
    taken_s: float
    repeated: bool = False
    """Nothing has moved, so this is the last frame's picture again and need not be searched."""
    colours: Colours | None = None
    """None from a source that has only grey."""


class FrameSource(Protocol):
    """A context manager. Subclass it to inherit everything but `capture` and `describe`."""

    def capture(self, fresh: bool = False) -> Frame:
        """Wait for the next frame, or raise DeviceFault. A `fresh` one is never a repeat."""

    def describe(self) -> Message:
        """The model and mode, for the set-up guide and bug reports."""

    def refocus(self) -> Focus | None:
        """Focus on the mat and lock the lens there. None when it has no motor."""
        return None

    def takes(self, focus: Focus) -> bool:
        """False for a focus that was locked on another kind of camera."""
        return True

    def close(self) -> None:
        return None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

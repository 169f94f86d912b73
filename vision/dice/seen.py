"""What is reported of a die."""

from dataclasses import dataclass
from typing import Literal

Doubt = Literal["cocked", "stacked", "unclear"]
Colour = Literal["white", "black", "red", "yellow", "green", "blue", "purple"]


@dataclass(frozen=True)
class SeenDie:
    face: int
    """From 1 to 6. Only a guess when there is a doubt."""
    x_px: float
    y_px: float
    side_px: float
    doubt: Doubt | None = None
    colour: Colour | None = None
    """The nearest name for its body's colour. None in a grey picture."""

    @property
    def sure(self) -> bool:
        return self.doubt is None

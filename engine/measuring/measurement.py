"""What measuring gives back."""

from typing import Literal

from engine.base.units import PACE_MM, Point
from engine.base.value import Value
from engine.display.shapes import Shape
from engine.text import Length, verbatim

Band = Literal["short", "medium", "long", "out"]
Quarter = Literal["bow", "starboard", "stern", "port"]
Arc = Literal["bow", "starboard", "stern", "port", "split"]
Enfilade = Literal["bow", "stern"]
Sight = Literal["clear", "masked", "blocked"]
Call = Literal["band", "contact", "arc", "enfilade", "sight"]
Verdict = bool | str | None


class Measurement(Value):
    """Every ruling of one piece on another."""

    firer: str
    target: str
    range_mm: float
    range_uncertainty_mm: float
    """A 95% bound."""
    band: Band
    contact: bool
    arc: Arc | None
    arcs_by_share: tuple[Quarter, ...]
    """The firer's four arcs, the one that holds most of the target first. An escort has none."""
    enfilade: Enfilade | None
    sight: Sight
    could_be: dict[Call, tuple[Verdict, ...]] = {}
    """For each close call, the ruling given and then the others that the uncertainty allows."""

    @property
    def range_paces(self) -> float:
        return self.range_mm / PACE_MM

    @property
    def close_calls(self) -> tuple[Call, ...]:
        return tuple(self.could_be)


class Ruler(Value):
    """The shortest line between two pieces, outlines of terrain or points."""

    range_mm: float
    range_uncertainty_mm: float
    band: Band
    ends: tuple[Point, Point]

    @property
    def range_paces(self) -> float:
        return self.range_mm / PACE_MM

    @property
    def shape(self) -> Shape:
        return Shape(kind="line", role="range", points=self.ends, label=verbatim(Length(mm=self.range_mm)))

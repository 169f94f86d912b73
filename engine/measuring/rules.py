"""The house-rule settings of M1 to M7."""

from typing import Literal, Self

from pydantic import Field, model_validator

from engine.base.units import PACE_MM
from engine.files.fields import FileValue, Millimetres, Number, Paces, Problem, Whole
from engine.measuring.measurement import Band
from engine.measuring.outlines import FINE_MM
from engine.table import ArcsFrom
from engine.text import say

BANDS: tuple[Band, ...] = ("short", "medium", "long", "out")

# A range this near a boundary is on it: two curved outlines are drawn no truer.
_ON_BOUNDARY_MM = 2 * FINE_MM


class MeasuringRules(FileValue):
    range_between: Literal["bases", "hulls"] = "bases"
    """M1."""
    short_paces: Paces = 6.0
    medium_paces: Paces = 12.0
    long_paces: Paces = 18.0
    boundary_band: Literal["nearer", "farther"] = "nearer"
    """M1: the band of a range that is exactly on a boundary."""
    arcs_from: ArcsFrom = "centre"
    """M2: for every piece that does not say."""
    end_arc_deg: Number | None = Field(default=None, gt=0, lt=180)
    """M2: the bow and stern angle of every ship, in place of each one's own."""
    enfilade_arc_deg: Number | None = Field(default=None, gt=0, lt=180)
    """M4: the angle within which a ship is enfiladed, in place of her bow and stern arcs."""
    arc_by: Literal["area", "centre"] = "area"
    """M3 and M4: what an arc must hold, a share of the base or its centre."""
    arc_share: Number = Field(default=0.5, ge=0.5, lt=1)
    """M3 and M4: an arc must hold more than this share."""
    largest_share_up_to: Whole = Field(default=3, ge=1, le=6)
    """M3: the highest D6 that gives a split target to the arc with the largest share."""
    treasure_masks: bool = False
    """M5."""
    terrain_masks: bool = True
    """M5."""
    clear_from: Literal["any_point", "centre"] = "any_point"
    """M5: where on the firer's hull the whole target must be seen from."""
    fliers_mask: bool = False
    """M6."""
    fliers_see_over: bool = True
    """M6."""
    contact_mm: Millimetres = Field(default=1.5, ge=0)
    """M7."""

    @model_validator(mode="after")
    def _bands_grow(self) -> Self:
        if not self.short_paces <= self.medium_paces <= self.long_paces:
            raise Problem(say("measuring-bands-out-of-order"), "medium_paces")
        return self

    @property
    def band_limits_mm(self) -> tuple[float, float, float]:
        return (self.short_paces * PACE_MM, self.medium_paces * PACE_MM, self.long_paces * PACE_MM)

    def band(self, range_mm: float) -> Band:
        range_mm += -_ON_BOUNDARY_MM if self.boundary_band == "nearer" else _ON_BOUNDARY_MM
        return BANDS[sum(range_mm > limit for limit in self.band_limits_mm)]

    def touches(self, gap_mm: float) -> bool:
        return gap_mm <= self.contact_mm + _ON_BOUNDARY_MM

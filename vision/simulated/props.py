"""Things that end up on a table besides the pieces."""

import math
from dataclasses import dataclass
from typing import Self

from engine.base.units import Point
from engine.table.pose import Pose, bearing_deg
from vision import sheet
from vision.simulated.layers import PAPER, Decal, Layer, PrintedMarker, Solid

# One side of a hand and sleeve, as (back from the palm, outwards).
_HAND = ((-75, 8), (-68, 24), (-30, 40), (15, 46), (50, 36), (75, 29), (130, 33))
_SLEEVE_START_MM = 120
_A4_HALF_MM = (148.5, 105.0)


@dataclass(frozen=True)
class Arm:
    """Reaches from a shoulder, usually off the mat, to the palm of a hand held over it."""

    hand: Point
    shoulder: Point
    height_mm: float = 70.0

    def layers(self) -> list[Layer]:
        arm = Pose(x_mm=self.hand[0], y_mm=self.hand[1], heading_deg=bearing_deg(self.hand, self.shoulder))
        length = max(math.dist(self.hand, self.shoulder), 2 * _SLEEVE_START_MM)

        def limb(side: tuple[tuple[float, float], ...], reflectance: float, top_mm: float) -> Solid:
            outline = [*side, *((back, -out) for back, out in reversed(side))]
            return Solid(tuple(arm.to_mat(*point) for point in outline), reflectance, top_mm, top_mm - 25)

        sleeve = ((_SLEEVE_START_MM, 40), (length, 60))
        return [limb(_HAND, 0.42, self.height_mm), limb(sleeve, 0.2, self.height_mm + 5)]


@dataclass(frozen=True)
class Stray:
    """A spare marker, or one from another game."""

    id: int
    pose: Pose
    size_mm: float = 18.0
    height_mm: float = 0.0
    dictionary: str = "DICT_4X4_100"

    def layers(self) -> list[Layer]:
        point, heading = self.pose.point, self.pose.heading_deg
        return [PrintedMarker(self.dictionary, self.id, point, heading, self.size_mm, self.height_mm)]


@dataclass(frozen=True)
class SurveySheet:
    """Lying flat, with its top towards the heading. A `scale` under 1 is a print fitted to the page."""

    pose: Pose
    scale: float = 1.0
    stretch: float = 1.0
    """Of its length alone, as when a printer's rollers slip."""

    def layers(self) -> list[Layer]:
        up, across = _A4_HALF_MM
        corners = ((up, -across), (up, across), (-up, across), (-up, -across))
        paper = Solid(tuple(self.pose.to_mat(*corner) for corner in corners), PAPER)
        markers = (
            PrintedMarker(
                sheet.DICTIONARY,
                marker_id,
                self.pose.to_mat(above * self.scale * self.stretch, right * self.scale),
                self.pose.heading_deg,
                sheet.MARKER_MM * self.scale,
                stretch=self.stretch,
            )
            for marker_id, (right, above) in sheet.CENTRES.items()
        )
        return [paper, *markers]


@dataclass(frozen=True)
class Shadow:
    """Takes away a share of the light from whatever is seen through its outline."""

    outline: tuple[Point, ...]
    depth: float = 0.6
    soft_px: float = 0.0
    height_mm: float = 0.0

    @classmethod
    def strip(cls, pose: Pose, width_mm: float, length_mm: float = 60.0, **look: float) -> Self:
        """A mast's, or if it is wide a sail's."""
        return cls(_strip(pose, width_mm, length_mm), **look)

    def layers(self) -> list[Layer]:
        return [Solid(self.outline, 0.0, self.height_mm, self.height_mm, self.depth, self.soft_px)]


@dataclass(frozen=True)
class Tape:
    """A strip that holds something down. Clear tape shines, and so is pale too."""

    pose: Pose
    width_mm: float = 12.0
    length_mm: float = 30.0
    reflectance: float = 0.6
    opacity: float = 1.0

    def layers(self) -> list[Layer]:
        outline = _strip(self.pose, self.width_mm, self.length_mm)
        return [Solid(outline, self.reflectance, opacity=self.opacity)]


def _strip(pose: Pose, width_mm: float, length_mm: float) -> tuple[Point, ...]:
    corners = ((1, -1), (1, 1), (-1, 1), (-1, -1))
    return tuple(pose.to_mat(along * length_mm / 2, across * width_mm / 2) for along, across in corners)


Prop = Arm | Stray | SurveySheet | Shadow | Tape | Decal

"""How a piece's printed markers differ from what the table file says of them."""

import math
from dataclasses import dataclass
from random import Random

from engine.table import Marker
from engine.table.pose import Pose
from vision.simulated.layers import INK, PAPER, PrintedMarker


@dataclass(frozen=True)
class Paper:
    scale: float = 1.0
    """Of the print. The base stays in the middle of its card."""
    lift_mm: float = 0.0
    """How far the piece stands above the references."""
    curl_mm: float = 0.0
    """How far the outer end of each tab has risen."""
    lean_deg: float = 0.0
    """Of each flag, about its own middle. Each leans its own way."""
    margin_cells: float = 1.0
    """The white that the scissors have left."""
    shades: tuple[float, float] = (PAPER, INK)
    """The reflectances of the paper and the ink, which are closer on a tinted card."""

    def printed(self, marker: Marker, pose: Pose, dictionary: str) -> PrintedMarker:
        on_card = marker.on_card
        reach = self.scale if on_card else 1.0
        way = Random(marker.id).uniform(0, math.tau)
        lean = 0.0 if on_card else math.radians(self.lean_deg)
        return PrintedMarker(
            dictionary,
            marker.id,
            pose.to_mat(reach * marker.forward_mm, reach * marker.starboard_mm),
            pose.heading_deg,
            self.scale * marker.size_mm,
            marker.height_mm + self.lift_mm,
            lean=(lean * math.cos(way), lean * math.sin(way)),
            curl_mm=math.copysign(self.curl_mm, marker.forward_mm) if on_card else 0.0,
            margin_cells=self.margin_cells,
            shades=self.shades,
        )

"""Where a piece stands, how well that is known, and what the camera makes of it."""

import math
from typing import Literal

from pydantic import Field

from engine.base.units import Point
from engine.base.value import Value


class Pose(Value):
    """The centre of a base, and its heading in degrees clockwise from north.

    The uncertainties are 95% bounds. Most camera error moves neighbours together, so a pose may also
    say which part is its own (`own_mm`, `own_deg`; all of it by default) and how much the camera can
    stretch or turn the line to another piece (`strain`, millimetres per millimetre).
    """

    x_mm: float
    y_mm: float
    heading_deg: float
    uncertainty_mm: float = Field(default=0.0, ge=0)
    uncertainty_deg: float = Field(default=0.0, ge=0)
    own_mm: float | None = Field(default=None, ge=0)
    own_deg: float | None = Field(default=None, ge=0)
    strain: float = Field(default=0.0, ge=0)

    @property
    def point(self) -> Point:
        return (self.x_mm, self.y_mm)

    def to_mat(self, forward_mm: float, starboard_mm: float = 0.0) -> Point:
        """The point of the mat at an offset from this pose."""
        sin, cos = math.sin(math.radians(self.heading_deg)), math.cos(math.radians(self.heading_deg))
        return (
            self.x_mm + forward_mm * sin + starboard_mm * cos,
            self.y_mm + forward_mm * cos - starboard_mm * sin,
        )

    def offset_to(self, point: Point) -> tuple[float, float]:
        """How far forward and how far to starboard a point of the mat lies."""
        sin, cos = math.sin(math.radians(self.heading_deg)), math.cos(math.radians(self.heading_deg))
        east, north = point[0] - self.x_mm, point[1] - self.y_mm
        return (east * sin + north * cos, east * cos - north * sin)

    def is_near(self, other: "Pose", within_mm: float, within_deg: float) -> bool:
        return (
            math.dist(self.point, other.point) <= within_mm
            and abs(turn_deg(self.heading_deg, other.heading_deg)) <= within_deg
        )


class Sighting(Value):
    """The camera's word on one piece. A piece that it has never seen has none.

    `still` and `moving` pieces are in the latest picture. A `hidden` piece is covered, and a `gone`
    piece's spot shows bare mat; both keep the last pose at which they stood still.
    """

    status: Literal["still", "moving", "hidden", "gone"]
    pose: Pose
    lost_at_s: float | None = None
    """When a hidden or gone piece was last seen, on the monotonic clock."""
    in_hand: bool = False
    """The hand that set it down or lifted it has yet to leave. Rulings do not wait for that, but calls do."""

    @property
    def seen(self) -> bool:
        return self.status in ("still", "moving")

    @property
    def is_covered(self) -> bool:
        """Hidden where it was really seen, and not merely where it was expected."""
        return self.status == "hidden" and self.lost_at_s is not None


def turn_deg(from_deg: float, to_deg: float) -> float:
    """The shorter turn between two headings: positive is clockwise."""
    return (to_deg - from_deg + 180.0) % 360.0 - 180.0


def point_on_bearing(origin: Point, deg: float, length_mm: float) -> Point:
    bearing = math.radians(deg)
    return (origin[0] + length_mm * math.sin(bearing), origin[1] + length_mm * math.cos(bearing))


def bearing_deg(origin: Point, target: Point) -> float:
    return math.degrees(math.atan2(target[0] - origin[0], target[1] - origin[1])) % 360.0

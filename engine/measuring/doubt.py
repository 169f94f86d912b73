"""How far one piece may be from where it seems to be, as seen from another.

Each figure is a 95% bound, and independent errors add in quadrature. A pose of None stands for
something given in the mat's own frame, against which a piece's whole uncertainty counts.
"""

import math

from engine.table.pose import Pose

WIDER = 1.5
"""From a 95% bound to the margin of a close call: 2.9 standard deviations of a normal error at least."""


def apart_mm(a: Pose | None, b: Pose | None) -> float:
    """The doubt in one centre's place relative to the other's, in any direction."""
    if a is None or b is None:
        return sum(pose.uncertainty_mm for pose in (a, b) if pose)
    stretch = max(a.strain, b.strain) * math.dist(a.point, b.point)
    return math.hypot(_own_mm(a), _own_mm(b), stretch)


def heading_rad(pose: Pose | None, other: Pose | None) -> float:
    """The doubt in a piece's heading, relative to its line to the other."""
    if pose is None:
        return 0.0
    return math.radians(pose.uncertainty_deg if other is None or pose.own_deg is None else pose.own_deg)


def outlines_mm(a: Pose | None, a_radius_mm: float, b: Pose | None, b_radius_mm: float) -> float:
    """The doubt between any two points that lie within these radii of the centres."""
    return math.hypot(apart_mm(a, b), a_radius_mm * heading_rad(a, b), b_radius_mm * heading_rad(b, a))


def most_mm(pose: Pose, radius_mm: float, span_mm: float) -> float:
    """The most that one piece can add to `outlines_mm`, with the other no more than a span away."""
    turn = math.radians(max(pose.uncertainty_deg, pose.own_deg or 0.0))
    return max(pose.uncertainty_mm, _own_mm(pose)) + radius_mm * turn + pose.strain * span_mm


def _own_mm(pose: Pose) -> float:
    return pose.uncertainty_mm if pose.own_mm is None else pose.own_mm

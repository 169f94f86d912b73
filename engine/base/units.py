"""Lengths are millimetres everywhere; paces and inches appear only at the edges."""

PACE_MM = 25.4

Point = tuple[float, float]
"""Millimetres east and north of the mat's south-west corner."""

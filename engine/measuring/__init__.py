"""Range, contact, arcs, enfilade and sight between pieces (M1-M7), with their close calls."""

from engine.measuring.arcs import Arcs, arc_of
from engine.measuring.measurement import Arc, Band, Call, Enfilade, Measurement, Ruler, Sight, Verdict
from engine.measuring.outlines import outline_points
from engine.measuring.rules import MeasuringRules
from engine.measuring.scene import Scene

__all__ = [
    "Arc",
    "Arcs",
    "Band",
    "Call",
    "Enfilade",
    "Measurement",
    "MeasuringRules",
    "Ruler",
    "Scene",
    "Sight",
    "Verdict",
    "arc_of",
    "outline_points",
]

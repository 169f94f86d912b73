"""A table that exists only in memory, and the frames that a camera over it would give."""

from vision.simulated.conditions import Conditions, Glare
from vision.simulated.props import Arm, Prop, Shadow, Stray, SurveySheet
from vision.simulated.rig import Rig, modest_rig
from vision.simulated.table import SimulatedTable

__all__ = [
    "Arm",
    "Conditions",
    "Glare",
    "Prop",
    "Rig",
    "Shadow",
    "SimulatedTable",
    "Stray",
    "SurveySheet",
    "modest_rig",
]

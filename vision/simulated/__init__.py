"""A table that exists only in memory, and the frames that a camera over it would give."""

from vision.simulated.conditions import Conditions, Glare, Quiver
from vision.simulated.paper import Paper
from vision.simulated.props import Arm, Prop, Shadow, Stray, SurveySheet, Tape
from vision.simulated.rig import Rig, modest_rig
from vision.simulated.table import SimulatedTable

__all__ = [
    "Arm",
    "Conditions",
    "Glare",
    "Paper",
    "Prop",
    "Quiver",
    "Rig",
    "Shadow",
    "SimulatedTable",
    "Stray",
    "SurveySheet",
    "Tape",
    "modest_rig",
]

"""A table that exists only in memory, and the frames that a camera over it would give."""

from vision.simulated.conditions import Conditions, Glare, Quiver
from vision.simulated.layers import Decal
from vision.simulated.paper import Paper
from vision.simulated.props import Arm, Prop, Shadow, Stray, SurveySheet, Tape
from vision.simulated.rig import Rig, modest_rig
from vision.simulated.table import SimulatedTable
from vision.simulated.tray import SimulatedTray

__all__ = [
    "Arm",
    "Conditions",
    "Decal",
    "Glare",
    "Paper",
    "Prop",
    "Quiver",
    "Rig",
    "Shadow",
    "SimulatedTable",
    "SimulatedTray",
    "Stray",
    "SurveySheet",
    "Tape",
    "modest_rig",
]

"""A small action with a stern rake in it, for trying the program without a table."""

from pathlib import Path

from engine.files.documents import read_document
from engine.table import Table
from engine.table.pose import Pose
from vision.arrays import Grey
from vision.camera_models import MODULE_3
from vision.simulated.rig import Rig
from vision.simulated.table import SimulatedTable

TABLE_FILE = Path(__file__).with_suffix(".toml")
POSES = {
    "Petrel": Pose(x_mm=300, y_mm=400, heading_deg=340),
    "Skua": Pose(x_mm=610, y_mm=720, heading_deg=75),
    "Wraith": Pose(x_mm=490, y_mm=430, heading_deg=95),
    "Sirène": Pose(x_mm=880, y_mm=340, heading_deg=215),
}


def sample_photo() -> Grey:
    table = read_document(TABLE_FILE, Table)
    rig = Rig.over(
        table.mat, MODULE_3, height_mm=table.camera.height_mm if table.camera else None, tilt_deg=5
    )
    return SimulatedTable(table, POSES, rig=rig).render()

import math

import pytest

from engine.table import CameraMount, Footprint, Marker, Mat, Piece, Table
from engine.table.pose import Pose
from engine.table.references import standard_references
from engine.text import ENGLISH
from vision.camera_models import CAMERA_MODELS, MODULE_3, WEBCAM
from vision.printing.advice import advise
from vision.simulated import Rig, SimulatedTable
from vision.tracker import Tracker

MAT = Mat(width_mm=1524, height_mm=1067)


def table_with(size_mm, count=1, **more):
    base = Footprint(shape="ellipse", length_mm=20, width_mm=20)
    pieces = [
        Piece(name=f"Buoy {n}", base=base, markers=[Marker(id=10 + n, size_mm=size_mm)]) for n in range(count)
    ]
    return Table(mat=MAT, references=standard_references(MAT), pieces=pieces, **more)


def said(table, camera):
    return " ".join(map(ENGLISH, advise(table, camera).messages))


@pytest.mark.parametrize("camera", CAMERA_MODELS.values(), ids=CAMERA_MODELS)
def test_the_least_marker_is_found_all_over_the_mat_from_the_advised_height(camera):
    advice = advise(table_with(18), camera)
    table = table_with(advice.least_marker_mm, count=9)
    poses = {
        piece.name: Pose(x_mm=(25, 500, 1499)[n % 3], y_mm=(140, 400, 930)[n // 3], heading_deg=37 * n)
        for n, piece in enumerate(table.pieces)
    }
    rig = Rig.over(MAT, camera, height_mm=advice.height_mm, tilt_deg=1)
    reading = Tracker(table).observe(SimulatedTable(table, poses, rig=rig).render(), 0)
    assert reading.sightings.keys() == poses.keys()
    assert all(math.dist(reading.sightings[name].pose.point, poses[name].point) < 1 for name in poses)


def test_a_module_3_over_a_five_foot_mat():
    advice = advise(table_with(18), MODULE_3)
    assert (advice.height_mm, advice.marker_mm, advice.least_marker_mm) == (1480, 16, 10)
    assert len(advice.messages) == 2


def test_what_will_not_work_is_named():
    assert "too small for this camera: Buoy 0." in said(table_with(18), WEBCAM)
    assert "at 120 cm" in said(table_with(18, camera=CameraMount(height_mm=1200)), MODULE_3)
    assert "wide-angle" in said(Table(mat=Mat(width_mm=2440, height_mm=1830)), MODULE_3)
    assert "reference markers at least" in said(table_with(40, camera=CameraMount(height_mm=2500)), WEBCAM)

"""An evening goes on after the references have been lifted from a patterned mat."""

import pytest

from device.station.folder import DataFolder
from device.station.marker_scanner import MarkerScanner
from device.station.ruler_check import check_ruler
from device.station.station import Station
from engine.table import Terrain
from engine.table.pose import Pose
from tests.support.capturing import Flaky, run
from tests.support.skirmish import POSES, SKIRMISH, TABLE, Options
from vision.simulated import Stray


@pytest.fixture
def station(tmp_path):
    with Station(DataFolder(tmp_path), Flaky()) as station:
        station.use_table(TABLE)
        new_game(station)
        run(station.capture_loop)
        station.capture_loop.camera.table.hide_markers(*range(8))
        run(station.capture_loop)
        yield station


def new_game(station):
    station.referee.start(SKIRMISH, SKIRMISH.open(station.table, Options(), None))


def new_terrain(station):
    rock = Terrain(name="Rock", outline_mm=((380, 100), (420, 100), (400, 140)))
    station.save_table(TABLE.but(terrain=(rock,)))


def new_binding(station):
    ship, other = TABLE.pieces
    station.save_table(TABLE.but(pieces=(ship.but(markers=ship.markers[:1]), other)))


def bad_frames(station):
    station.capture_loop.camera.error = ZeroDivisionError()
    run(station.capture_loop)
    station.capture_loop.camera.error = None


@pytest.mark.parametrize("upset", [new_game, new_terrain, new_binding, bad_frames])
def test_the_box_is_not_blinded(station, upset):
    upset(station)
    station.capture_loop.camera.table.jolt()
    run(station.capture_loop)
    look = station.capture_loop.latest
    assert look.fault is None
    for name, pose in POSES.items():
        assert look.reading.sightings[name].seen
        assert look.reading.sightings[name].pose.is_near(pose, 0.5, 0.3)


def test_a_table_with_other_references_asks_for_them(station):
    station.save_table(TABLE.but(references=tuple(one.but(x_mm=one.x_mm + 20) for one in TABLE.references)))
    run(station.capture_loop)
    assert station.capture_loop.latest.fault.id == "camera-too-few-references"


def test_spare_markers_can_be_bound_and_held_to_a_ruler(station):
    for marker_id, x_mm in ((60, 250), (61, 550)):
        spare = Stray(marker_id, Pose(x_mm=x_mm, y_mm=150, heading_deg=0))
        station.capture_loop.camera.table.put(str(marker_id), spare)
    run(station.capture_loop)
    spares = MarkerScanner(station).spare_markers()
    assert [spare.id for spare in spares] == [60, 61]
    assert check_ruler(station, TABLE, spares, 300).error_mm < 0.5

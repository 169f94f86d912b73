"""The stored calibration."""

import json
from pathlib import Path

import pytest

from engine.files.json_files import parse_json, read_json, write_json
from engine.files.problems import checked
from engine.refusals.errors import BadInput
from tests.support.fuzz import fuzz
from tests.support.scenes import fleet_table, range_errors, scattered, small_rig
from vision.calibration import Calibration
from vision.fitting.registration import register
from vision.markers.search import Search
from vision.simulated import SimulatedTable
from vision.tracker import Tracker

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1" / "calibration.json"


@pytest.fixture(scope="module")
def scene():
    """The table that the fixture surveyed."""
    saved, rig = json.loads(FIXTURE.read_text()), small_rig()
    scene = SimulatedTable(fleet_table(rig, reference_tolerance_mm=3), rig=rig)
    for reference in saved["references"]:
        (x, y), (stated_x, stated_y) = reference["found_mm"], reference["stated_mm"]
        scene.shift_reference(reference["id"], x - stated_x, y - stated_y)
    scene.arrange(scattered(scene.table, 0))
    return scene


def parsed(content):
    return checked(Calibration, parse_json(content, "survey.json"), "survey.json")


def test_a_calibration_in_format_1_still_opens_and_measures(scene):
    reading = Tracker(scene.table, read_json(FIXTURE, Calibration)).observe(scene.render(), 0)
    assert reading.advice == ()
    assert [mm < 0.15 and claim < 0.8 for mm, claim in range_errors(reading, scene.poses)] == [True] * 6


def test_it_is_written_without_loss(tmp_path):
    calibration = read_json(FIXTURE, Calibration)
    write_json(tmp_path / "again.json", calibration)
    assert read_json(tmp_path / "again.json", Calibration) == calibration


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda saved: saved.update(format=2), "format"),
        (lambda saved: saved["covariance"].pop(), "damaged"),
        (lambda saved: saved["covariance"][3].__setitem__(3, -1.0), "damaged"),
        (lambda saved: saved["covariance"][3].__setitem__(9, 0.5), "damaged"),
        (lambda saved: saved["references"][1].update(id=0), "damaged"),
        (lambda saved: saved["lens"].update(focal_length=0), "focal_length"),
    ],
)
def test_damage_is_refused(change, cause):
    saved = json.loads(FIXTURE.read_text())
    change(saved)
    with pytest.raises(BadInput, match=cause):
        parsed(json.dumps(saved).encode())


def test_any_damaged_copy_is_refused_or_can_be_used(scene):
    search = Search(scene.render(), scene.table.dictionary)
    search.sweep(1)
    saved = json.loads(FIXTURE.read_text())
    # Most of the file is its covariance; on one line, that leaves damage to fall on the rest as well.
    content = json.dumps(saved | {"covariance": "@"}, indent=1).replace(
        '"@"', json.dumps(saved["covariance"])
    )
    accepted = set(fuzz(parsed, content.encode(), count=300))
    assert len(accepted) > 1
    for calibration in sorted(accepted, key=repr)[:10]:
        camera = register(scene.table, calibration, search.marks, scene.rig.size).camera
        assert camera.to_mat(scene.rig.project((400, 280)))[0] == pytest.approx((400, 280), abs=3)


@pytest.mark.parametrize(
    ("lens", "advice"),
    [({"focal_length": 0.02}, "camera-height-disagrees"), ({"radial": (-5, 5, -5)}, "camera-other-lens")],
)
def test_a_nonsensical_lens_is_called_into_question(scene, lens, advice):
    calibration = read_json(FIXTURE, Calibration)
    calibration = calibration.but(lens=calibration.lens.but(**lens))
    reading = Tracker(scene.table, calibration).observe(scene.render(), 0)
    assert [message.id for message in reading.advice] == [advice]

"""The survey, and what the tracker makes of its calibration."""

import math
from dataclasses import replace

import cv2
import numpy as np
import pytest

from engine.refusals.errors import BadInput
from engine.table.pose import Pose
from engine.text import ENGLISH
from tests.support.scenes import (
    NINTHS,
    SMALL_CAMERA,
    SMALL_MAT,
    errors,
    fleet_table,
    range_errors,
    scattered,
    sheet_photos,
    small_rig,
    surveyed,
)
from vision.fitting import adjustment
from vision.simulated import Rig, SimulatedTable, Stray, SurveySheet
from vision.survey import Survey
from vision.tracker import Tracker

DIAGONAL = [NINTHS[0], NINTHS[8], NINTHS[4]]


def laid_by_tape(seed=0, rig=None, within_mm=3, **settings):
    rig = rig or small_rig()
    scene = SimulatedTable(fleet_table(rig, **{"reference_tolerance_mm": 3} | settings), rig=rig, seed=seed)
    scene.scatter_references(within_mm)
    return scene


def play(scene, calibration, change=lambda frame: frame):
    scene.arrange(scattered(scene.table, 1))
    return Tracker(scene.table, calibration).observe(change(scene.render()), 0)


def worst_range(reading, scene):
    found = range_errors(reading, scene.poses)
    assert len(found) == 6
    assert all(mm < claim for mm, claim in found)
    return max(mm for mm, _ in found)


def ids(messages):
    return [message.id for message in messages]


@pytest.fixture(scope="module")
def calibration():
    survey = surveyed(laid_by_tape())
    assert (survey.progress.done, survey.progress.wanted, survey.progress.print_scale) == (True, (), 1)
    assert ids(survey.progress.notes) == ["survey-quality"]
    return survey.calibration()


def test_a_survey_finds_the_references_and_the_camera(calibration):
    scene = laid_by_tape()
    found, true = {r.id: r.found_mm for r in calibration.references}, scene.references
    for a, b in ((0, 4), (2, 6), (1, 5), (0, 1)):
        assert math.dist(found[a], found[b]) == pytest.approx(
            math.dist(true[a].point, true[b].point), abs=0.2
        )
    assert calibration.height_mm == pytest.approx(scene.rig.height_mm, abs=3)
    assert 0.1 < calibration.quality_mm < 0.5


@pytest.mark.parametrize("mast_mm", [0, 60])
def test_surveyed_ranges_are_good_even_after_the_camera_has_moved(calibration, mast_mm):
    scene = laid_by_tape(mast_mm=mast_mm)
    scene.jolt(12, 0.8)
    scene.table = scene.table.but(camera=None)
    reading = play(scene, calibration)
    assert reading.advice == ()
    assert worst_range(reading, scene) < 0.2


def test_it_says_where_it_still_needs_the_sheet():
    scene = laid_by_tape()
    survey = Survey(scene.table)
    assert len(survey.progress.wanted) == 9
    with pytest.raises(BadInput, match="No picture has shown"):
        survey.calibration()
    assert survey.add(scene.render()).problem.id == "survey-no-sheet"
    [frame] = sheet_photos(scene, [NINTHS[2]])
    progress = survey.add(frame)
    assert (progress.positions, progress.done, progress.problem) == (1, False, None)
    assert "south-west" in ENGLISH(progress.message)
    assert "south-east" not in ENGLISH(progress.message)
    assert not any((800, 0) in shape.points for shape in progress.wanted)
    assert survey.add(frame).problem.id == "survey-move-on"
    assert survey.add(frame[:-8]).problem.id == "survey-other-size"
    assert survey.progress.positions == 1


def test_a_live_frame_counts_only_once_the_sheet_has_stopped():
    scene = laid_by_tape()
    survey, problems = Survey(scene.table), []
    for x_mm in (300, 310, 320, 320):
        scene.put("sheet", SurveySheet(Pose(x_mm=x_mm, y_mm=280, heading_deg=90)))
        problems.append(survey.add(scene.render(), live=True).problem)
    assert (ids(problems[:3]), problems[3], survey.progress.positions) == (["survey-hold-still"] * 3, None, 1)


def test_a_remembered_lens_needs_only_two_positions(calibration):
    scene = laid_by_tape(seed=5, rig=small_rig(tilt_deg=6, roll_deg=-1))
    assert len(Survey(scene.table, calibration).progress.wanted) == 3
    survey = surveyed(scene, DIAGONAL[:2], known=calibration)
    assert survey.progress.done
    assert worst_range(play(scene, survey.calibration()), scene) < 0.2


def test_another_lens_is_not_mistaken_for_the_remembered_one(calibration):
    scene = laid_by_tape(rig=Rig.over(SMALL_MAT, replace(SMALL_CAMERA, k1=0.05)))
    assert not surveyed(scene, DIAGONAL, known=calibration).progress.done
    reading = play(scene, calibration)
    assert ids(reading.advice) == ["camera-other-lens"]
    worst_range(reading, scene)


def test_a_long_lens_with_no_taped_height_is_fitted_in_few_steps(monkeypatch):
    steps, close = [], adjustment._Rows.close
    monkeypatch.setattr(adjustment._Rows, "close", lambda rows: (steps.append(1), close(rows)))
    scene = laid_by_tape(rig=Rig.over(SMALL_MAT, replace(SMALL_CAMERA, focal_px=1900, k1=-0.03)), camera=None)
    assert surveyed(scene, DIAGONAL).progress.quality_mm < 0.6
    assert len(steps) < 200


def test_a_scaled_print_is_noticed_and_not_believed():
    scene = laid_by_tape(within_mm=1, reference_tolerance_mm=1)
    survey = surveyed(scene, DIAGONAL, scale=0.96)
    assert survey.progress.print_scale == pytest.approx(0.96, abs=0.002)
    assert "of full size" in ENGLISH(survey.progress.notes[1])
    assert worst_range(play(scene, survey.calibration()), scene) < 0.8


def test_references_laid_worse_than_stated_are_not_taken_for_a_scaled_print():
    scene = laid_by_tape(within_mm=8, reference_tolerance_mm=0.5)
    survey = surveyed(scene, DIAGONAL)
    assert survey.progress.print_scale == 1
    assert worst_range(play(scene, survey.calibration()), scene) < 0.3


def test_a_piece_with_one_of_the_sheets_ids_and_a_camera_held_by_hand_do_no_harm():
    scene = laid_by_tape(dictionary="DICT_5X5_100", size_mm=22)
    scene.put("piece", Stray(80, Pose(x_mm=620, y_mm=140, heading_deg=0), size_mm=30))
    survey = Survey(scene.table)
    for frame in sheet_photos(scene, DIAGONAL):
        assert survey.add(frame).problem is None
        scene.jolt(8, 0.5)
    scene.take("piece")
    assert survey.progress.positions == 3
    assert worst_range(play(scene, survey.calibration()), scene) < 0.3


def test_a_reference_moved_during_the_survey_starts_it_again():
    scene = laid_by_tape()
    survey = surveyed(scene, DIAGONAL[:2])
    scene.shift_reference(5, 2, 0)
    progress = survey.add(next(sheet_photos(scene, DIAGONAL[2:])))
    assert (progress.positions, progress.notes[-1].id) == (1, "survey-started-again")


def test_a_rucked_sheet_is_not_used():
    scene = laid_by_tape()
    [frame] = sheet_photos(scene, DIAGONAL[2:])
    y, x = np.indices(frame.shape, "f4")
    ruck = 4 * np.exp(-(((x - 700) / 70) ** 2) - ((y - 512) / 200) ** 4)
    assert (
        Survey(scene.table).add(cv2.remap(frame, x + ruck, y, cv2.INTER_LINEAR)).problem.id
        == "survey-not-flat"
    )


def test_references_may_not_share_the_sheets_ids():
    table = laid_by_tape().table
    with pytest.raises(BadInput, match="also uses: 80"):
        Survey(table.but(references=(*table.references[1:], table.references[0].but(id=80))))


@pytest.mark.parametrize("seed", range(1, 4))
def test_a_survey_of_references_since_laid_again_is_not_believed(calibration, seed):
    scene = laid_by_tape(seed)
    reading = play(scene, calibration)
    assert ids(reading.advice) == ["camera-references-relaid"]
    assert [mm < 1.3 * pose.uncertainty_mm for pose, mm, _ in errors(reading, scene.poses)] == [True] * 4
    worst_range(reading, scene)


def test_a_survey_of_references_that_the_table_no_longer_lists_lends_only_its_lens(calibration):
    scene = laid_by_tape()
    scene.table = scene.table.but(references=scene.table.references[1:])
    assert ids(play(scene, calibration).advice) == ["camera-references-relaid"]


def test_one_knocked_reference_does_not_spoil_a_survey(calibration):
    scene = laid_by_tape()
    scene.shift_reference(4, 0, -2)
    reading = play(scene, calibration)
    assert ids(reading.advice) == ["camera-reference-knocked"]
    assert worst_range(reading, scene) < 0.2


def test_another_resolution_is_scaled(calibration):
    scene = laid_by_tape()
    reading = play(
        scene, calibration, lambda frame: cv2.resize(frame, (1080, 768), interpolation=cv2.INTER_AREA)
    )
    assert worst_range(reading, scene) < 0.2


@pytest.mark.parametrize(
    "change", [lambda frame: frame[16:-16, 22:-23], lambda frame: frame[:, 20:], np.rot90]
)
def test_a_cropped_or_turned_picture_is_refused(calibration, change):
    reading = play(laid_by_tape(), calibration, lambda frame: np.ascontiguousarray(change(frame)))
    assert (reading.camera, reading.fault.id) == (None, "camera-other-resolution")

"""The survey and the ruler, on references that were laid badly."""

import math

import pytest

from device.station.surveying import LiveSurvey
from engine.files.json_files import read_json
from engine.table.pose import Pose
from tests.support.waiting import eventually
from vision.calibration import Calibration
from vision.simulated import Stray, SurveySheet


def surveyed(api):
    assert api("POST", "survey/start")["running"]
    eventually(lambda: not api("GET", "survey")["running"], 90)
    return api("GET", "survey")


def lay_by_a_stretched_tape(api):
    for one in api.station.table.references:
        api.simulated.shift_reference(one.id, 0.02 * (one.x_mm - 360), 0.02 * (one.y_mm - 270))


def compared(api):
    return api("POST", "ruler", api("POST", "ruler/simulate"))["check"]


def test_the_ruler_catches_badly_laid_references_and_a_survey_mends_them(api):
    lay_by_a_stretched_tape(api)
    check = compared(api)
    assert not check["agrees"]
    assert "run the survey" in check["lines"][-1]
    assert api.step("ruler")["state"] == "trouble"

    api.station.save_table(api.station.table.but(reference_tolerance_mm=10))
    lay_by_a_stretched_tape(api)
    assert surveyed(api)["kept"]["sound"]
    kept, truth = read_json(api.station.folder.calibration, Calibration), api.simulated.references
    found = {reference.id: reference.found_mm for reference in kept.references}
    assert math.dist(found[0], found[4]) == pytest.approx(math.dist(truth[0].point, truth[4].point), abs=1)
    assert api.step("ruler")["state"] != "trouble"
    assert compared(api)["agrees"]

    assert len(api("POST", "survey/start")["progress"]["wanted"]) <= 3  # the lens is remembered
    api("DELETE", "survey")
    assert not api.station.folder.calibration.exists()
    assert api.step("survey")["state"] == "to_do"


def test_a_survey_says_where_it_needs_the_sheet_and_when_the_print_was_scaled(api):
    api.simulated.put("sheet", SurveySheet(Pose(x_mm=360, y_mm=270, heading_deg=90), scale=0.95))
    survey = LiveSurvey(api.station, api.station.table)
    try:
        eventually(lambda: api.look() or survey.progress.positions)
        assert len(survey.progress.wanted) == 8
    finally:
        survey.keep()
    assert "printed at 95" in api("GET", "survey")["kept"]["scaled"]


def test_a_survey_left_alone_gives_up_and_saves_nothing(api):
    survey = LiveSurvey(api.station, api.station.table, patience_s=0)
    eventually(lambda: not survey.is_running)
    assert survey.failure.id == "setup-survey-gave-up"
    assert api.station.calibration is None
    api.refused(400, "POST", "survey/keep")


def test_a_survey_of_a_mat_that_has_since_changed_is_not_kept(api):
    api("POST", "survey/start")
    eventually(lambda: api("GET", "survey")["progress"]["positions"])
    table = api.station.table
    api.station.save_table(table.but(references=table.references[:6]))
    assert "changed during the survey" in api.refused(503, "POST", "survey/keep")["error"]
    assert api.station.calibration is None


def test_the_ruler_step_says_what_is_wrong_and_gives_no_figure_away(api):
    def problem(*places):
        for number, x_mm in enumerate(places):
            api.simulated.put(str(number), Stray(8 + number, Pose(x_mm=x_mm, y_mm=270, heading_deg=0)))
        api.look()
        return api("GET", "ruler")["problem"]

    assert "no spare marker" in problem()
    assert "only one" in problem(200)
    assert "too close" in problem(200, 280)
    assert problem(200, 450) is None
    assert api("GET", "ruler")["check"] is None
    assert api("POST", "ruler", {"ruler_mm": "25 cm"})["check"]["agrees"]
    assert "millimetres" in api("POST", "ruler", {"ruler_mm": 25})["check"]["lines"][-1]

"""Cards and flags as a printer and scissors leave them, and a camera that will not keep still."""

import itertools
from dataclasses import replace

import numpy as np
import pytest

from engine.table import CameraMount
from engine.table.pose import Pose
from engine.text import ENGLISH
from tests.support.scenes import NINTHS, errors, fleet_table, range_errors, scattered, small_rig, surveyed
from vision.simulated import Paper, Quiver, SimulatedTable
from vision.tracker import Tracker

DIAGONAL = [NINTHS[0], NINTHS[8], NINTHS[4]]


def scene_for(seed, paper=None, **settings):
    rig = small_rig()
    table = fleet_table(rig, **settings)
    scene = SimulatedTable(table, scattered(table, seed), rig=rig, seed=seed)
    scene.reprint(paper or Paper())
    return scene


def watching(scene, calibration=None):
    """A function that gives the reading after some more frames."""
    tracker, clock = Tracker(scene.table, calibration), itertools.count(0, 0.2)
    return lambda frames=1: [tracker.observe(scene.render(), next(clock)) for _ in range(frames)][-1]


def advice(reading):
    return [message.id for message in reading.advice]


def assert_honest(reading, scene, within_mm, within_deg=0.3):
    """Every piece is found, within these limits and within its own bounds, which are not useless."""
    found = errors(reading, scene.poses)
    assert len(found) == len(scene.poses)
    for pose, mm, deg in found:
        assert mm < min(within_mm, pose.uncertainty_mm)
        assert deg < min(within_deg, 1.5 * pose.uncertainty_deg)
        assert pose.own_mm < 2.5
    assert all(mm < bound for mm, bound in range_errors(reading, scene.poses))


@pytest.mark.parametrize(("scale", "percent"), [(0.97, "97%"), (0.945, "94.5%"), (1.06, "106%")])
def test_cards_printed_to_another_scale_are_allowed_for_and_named_once(scale, percent):
    scene = scene_for(0, Paper(scale=scale))
    scene.hide_markers(10)
    reading = watching(scene)()
    assert_honest(reading, scene, 0.3)
    [message] = reading.advice
    assert f"printed at about {percent} of full size" in ENGLISH(message)


def test_one_card_printed_small_is_named_and_spoils_no_other():
    scene = scene_for(1)
    scene.reprint(Paper(scale=0.95), "escort 0")
    reading = watching(scene)()
    assert_honest(reading, scene, 0.3)
    assert [ENGLISH(message)[:35] for message in reading.advice] == ["The card of escort 0 was printed at"]


def test_the_scale_is_found_with_only_one_marker_on_each_card():
    scene = scene_for(2, Paper(scale=0.96))
    scene.hide_markers(11, 13, 15)
    reading = watching(scene)()
    assert_honest(reading, scene, 0.4)
    assert advice(reading) == ["camera-cards-scaled"]


def test_cards_far_too_large_get_one_warning():
    reading = watching(scene_for(3, Paper(scale=1.2), ships=4, escorts=2))()
    assert (reading.sightings, advice(reading)) == ({}, ["camera-markers-wrong-size"])
    assert "ship 0, ship 1, ship 2, and 3 others are ignored" in ENGLISH(reading.advice[0])


@pytest.mark.parametrize("seed", range(3))
def test_leaning_flags_do_not_turn_their_ships(seed):
    scene = scene_for(seed, Paper(lean_deg=8), mast_mm=60)
    reading = watching(scene)()
    assert_honest(reading, scene, 0.4)
    assert advice(reading) == ["camera-flags-lean"]


@pytest.mark.parametrize("seed", range(3))
def test_curled_tabs_neither_turn_nor_move_their_ships(seed):
    scene = scene_for(seed, Paper(curl_mm=3))
    scene.hide_markers(11, 12)
    reading = watching(scene)()
    assert_honest(reading, scene, 0.5, 0.4)
    assert advice(reading) == ["camera-tabs-curled"]


@pytest.mark.parametrize("seed", range(2))
def test_cards_above_the_references_are_allowed_for(seed):
    scene = scene_for(seed, Paper(lift_mm=2))
    reading = watching(scene)()
    assert_honest(reading, scene, 0.5)
    assert [ENGLISH(message)[:31] for message in reading.advice] == ["The cards lie about 2 mm higher"]


@pytest.mark.parametrize("paper", [Paper(lift_mm=8), Paper(lift_mm=18), Paper(scale=1.02)])
def test_a_board_above_the_references_cannot_be_told_from_a_large_print_so_both_are_allowed_for(paper):
    scene = scene_for(1, paper)
    reading = watching(scene)()
    assert [mm < pose.uncertainty_mm for pose, mm, _ in errors(reading, scene.poses)] == [True] * 4
    assert all(mm < bound for mm, bound in range_errors(reading, scene.poses))
    assert advice(reading) == ["camera-cards-raised"]


def test_a_piece_at_rest_is_corrected_when_other_cards_show_that_it_is_raised():
    scene = scene_for(0, Paper(lift_mm=2.4))
    poses = scene.poses | {"escort 0": Pose(x_mm=650, y_mm=150, heading_deg=0)}
    scene.arrange({"escort 0": poses["escort 0"]})
    look = watching(scene)
    [(_, alone_mm, _)] = errors(look(2), scene.poses)
    scene.move("ship 0", Pose(x_mm=200, y_mm=250, heading_deg=20))
    scene.move("ship 1", Pose(x_mm=400, y_mm=350, heading_deg=70))
    reading = look()
    assert reading.sightings["escort 0"].status == "still"
    assert reading.sightings["escort 0"].pose.is_near(poses["escort 0"], 0.7 * alone_mm, 0.2)


@pytest.mark.parametrize("stretch", [0.995, 1.005])
def test_a_stretched_survey_sheet_is_named_and_the_survey_claims_less(stretch):
    scene = scene_for(4, reference_tolerance_mm=2)
    scene.scatter_references(2)
    poses = scene.poses
    scene.arrange({})
    true, survey = surveyed(scene, DIAGONAL), surveyed(scene, DIAGONAL, stretch=stretch)
    assert "stretched by 0.5% one way" in ENGLISH(survey.progress.notes[1])
    assert survey.progress.quality_mm > 2 * true.progress.quality_mm
    scene.arrange(poses)
    assert all(mm < bound for mm, bound in range_errors(watching(scene, survey.calibration())(), poses))


@pytest.fixture(scope="module")
def calibration():
    scene = scene_for(0, mast_mm=90)
    scene.arrange({})
    return surveyed(scene).calibration()


@pytest.mark.parametrize("zoom", [0.96, 1.02, 1.05])
def test_a_zoom_after_the_survey_is_named_and_moves_no_flag(calibration, zoom):
    scene = scene_for(5, mast_mm=90)
    look = watching(scene, calibration)
    look(2)
    scene.rig = scene.rig.zoomed(zoom)
    for reading in (look(), watching(scene, calibration)()):
        assert_honest(reading, scene, 0.4)
        assert advice(reading) == ["camera-zoomed"]


@pytest.mark.parametrize("told", [True, False])
def test_a_camera_raised_after_the_survey_is_not_taken_for_a_zoom(calibration, told):
    scene = scene_for(6, mast_mm=90)
    scene.rig = replace(scene.rig, height_mm=1.06 * scene.rig.height_mm)
    scene.table = scene.table.but(camera=CameraMount(height_mm=round(scene.rig.height_mm)) if told else None)
    reading = watching(scene, calibration)()
    assert_honest(reading, scene, 0.4)
    assert reading.advice == ()


@pytest.mark.parametrize("quiver", [Quiver(2, 1.5), Quiver(1, 0.7, way_deg=70), Quiver(2, 2.5, way_deg=30)])
def test_a_quivering_boom_is_named_and_moves_nothing(quiver):
    scene = scene_for(7, ships=4, escorts=2)
    look = watching(scene)
    settled = look(2)
    scene.quiver = quiver
    for _ in range(5):
        reading = look()
        assert (reading.sightings, advice(reading)) == (settled.sightings, ["camera-quivers"])
    scene.move("ship 0", scene.poses["ship 0"].but(x_mm=scene.poses["ship 0"].x_mm + 12))
    reading = look(2)
    assert reading.sightings["ship 0"].status == "still"
    assert_honest(reading, scene, 1.0, 0.6)
    scene.quiver = None
    assert look(20).advice == ()


def test_a_boom_that_has_never_been_still_is_averaged():
    scene = scene_for(8, ships=4, escorts=2)
    scene.quiver = Quiver(2, 1.5)
    reading = watching(scene)(18)
    assert {sighting.status for sighting in reading.sightings.values()} == {"still"}
    assert advice(reading) == ["camera-quivers"]
    assert_honest(reading, scene, 0.7)


def test_a_fleet_nudged_all_at_once_is_no_quiver():
    scene, rng = scene_for(9, ships=4, escorts=2), np.random.default_rng(0)
    look = watching(scene)
    look(2)
    for name, pose in scene.poses.items():
        x, y = pose.but(heading_deg=rng.uniform(0, 360)).to_mat(2)
        scene.move(name, pose.but(x_mm=x, y_mm=y))
    reading = look()
    assert reading.advice == ()
    assert_honest(reading, scene, 0.3)

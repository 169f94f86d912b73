"""One picture, from rigs and lights of many kinds."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from engine.refusals.errors import BadInput
from engine.table import CameraMount
from engine.text import ENGLISH
from tests.support.scenes import (
    SMALL_CAMERA,
    SMALL_MAT,
    errors,
    fleet_table,
    range_errors,
    scattered,
    small_rig,
)
from vision.simulated import Conditions, Glare, Rig, SimulatedTable
from vision.tracker import Tracker

RIGS = {
    "overhead": small_rig(tilt_deg=0),
    "upside down": small_rig(roll_deg=181),
    "oblique": small_rig(tilt_deg=25),
    "pincushion": Rig.over(SMALL_MAT, replace(SMALL_CAMERA, focal_px=2200, k1=0.2, k2=-0.3)),
    "very wide": Rig.over(SMALL_MAT, replace(SMALL_CAMERA, focal_px=750, k1=-0.1, k2=0.02)),
}


def scene_for(rig=None, conditions=None, seed=0, **settings):
    rig = rig or small_rig()
    table = fleet_table(rig, **settings)
    return SimulatedTable(table, scattered(table, seed), rig=rig, conditions=conditions, seed=seed)


def read(scene, **changes):
    return Tracker(scene.table.but(**changes)).observe(scene.render(), 0)


def advice(reading):
    return [message.id for message in reading.advice]


@pytest.mark.parametrize("mast_mm", [0, 60])
@pytest.mark.parametrize("rig", RIGS)
def test_poses_are_right_and_within_their_uncertainty(rig, mast_mm):
    scene = scene_for(RIGS[rig], mast_mm=mast_mm, seed=len(rig))
    reading = read(scene)
    assert (len(reading.sightings), reading.advice) == (4, ())
    for pose, mm, deg in errors(reading, scene.poses):
        assert mm < min(0.4, pose.uncertainty_mm)
        assert deg < min(0.25, 1.5 * pose.uncertainty_deg)
        assert pose.own_mm <= pose.uncertainty_mm < 1.5


@pytest.mark.parametrize("dictionary", ["DICT_5X5_50", "DICT_APRILTAG_36h11", "DICT_ARUCO_ORIGINAL"])
def test_other_dictionaries_are_read(dictionary):
    scene = scene_for(dictionary=dictionary, size_mm=24)
    assert [mm < 0.2 for _, mm, _ in errors(read(scene), scene.poses)] == [True] * 4


def test_references_laid_by_tape_give_a_larger_uncertainty_that_holds():
    places, ranges = [], []
    for seed in range(8):
        scene = scene_for(seed=seed, reference_tolerance_mm=3)
        scene.scatter_references(3)
        reading = read(scene)
        assert reading.advice == ()
        places += [(mm, pose.uncertainty_mm, pose.own_mm) for pose, mm, _ in errors(reading, scene.poses)]
        ranges += range_errors(reading, scene.poses)
    wrong, claimed, own = np.array(places).T
    assert np.mean(wrong < claimed) > 0.9
    assert 1 < np.median(claimed) < 3
    assert np.median(own) < 0.3
    assert np.mean([mm < bound for mm, bound in ranges]) > 0.95
    assert np.median([bound for _, bound in ranges]) < np.median(claimed)


def test_four_references_are_enough_and_three_name_those_missing():
    scene = scene_for()
    scene.hide_markers(1, 3, 5, 7)
    assert [mm < min(1, pose.uncertainty_mm) for pose, mm, _ in errors(read(scene), scene.poses)] == [
        True
    ] * 4
    scene.hide_markers(1, 3, 5, 6, 7)
    reading = read(scene)
    assert (reading.camera, reading.sightings, reading.references) == (None, {}, (0, 2, 4))
    assert "Missing: 1, 3, 5, 6" in ENGLISH(reading.fault)


@pytest.mark.parametrize("east_mm", [6, 40, 200])
def test_a_reference_out_of_place_from_the_start_is_named_and_left_out(east_mm):
    scene = scene_for(reference_tolerance_mm=0.5)
    scene.shift_reference(0, east_mm, 0)
    reading = read(scene)
    assert [(message.id, message.args["id"]) for message in reading.advice] == [
        ("camera-reference-knocked", "0")
    ]
    assert max(mm for _, mm, _ in errors(reading, scene.poses)) < 0.4


def test_references_far_beyond_their_tolerance_widen_the_uncertainty():
    scene = scene_for(reference_tolerance_mm=0.3)
    scene.scatter_references(6)
    reading = read(scene)
    assert "camera-references-astray" in advice(reading)
    assert [mm < pose.uncertainty_mm for pose, mm, _ in errors(reading, scene.poses)] == [True] * 4


@pytest.mark.parametrize("order", [(0, 7, 6, 5, 4, 3, 2, 1), (3, 6, 0, 5, 1, 7, 2, 4)])
def test_references_laid_in_another_order_are_refused(order):
    scene = scene_for()
    references = tuple(
        reference.but(id=n) for reference, n in zip(scene.table.references, order, strict=True)
    )
    assert read(scene, references=references).fault.id == "camera-references-muddled"


def test_a_table_needs_references_and_raised_markers_need_a_height():
    table = fleet_table(small_rig(), mast_mm=90)
    with pytest.raises(BadInput, match="at least 4 references, and the table file lists 3"):
        Tracker(table.but(references=table.references[:3]))
    with pytest.raises(BadInput, match="ship 0 has a raised marker"):
        Tracker(table.but(camera=None))


def test_flat_markers_need_no_height():
    scene = scene_for()
    assert max(mm for _, mm, _ in errors(read(scene, camera=None), scene.poses)) < 0.2


def test_a_height_that_the_picture_refutes_is_set_aside():
    scene = scene_for(RIGS["oblique"], mast_mm=60)
    reading = read(scene, camera=CameraMount(height_mm=1.3 * scene.rig.height_mm))
    assert "camera-height-disagrees" in advice(reading)
    assert [mm < pose.uncertainty_mm for pose, mm, _ in errors(reading, scene.poses)] == [True] * 4


@pytest.mark.parametrize(
    ("due", "settings"),
    [
        ("camera-too-dark", {"conditions": Conditions(exposure=0.1, noise=5)}),
        ("camera-glare", {"conditions": Conditions(glare=Glare((330, 280), 170, 0.8))}),
        ("camera-soft-focus", {"conditions": Conditions(blur_px=2.0)}),
        ("camera-markers-too-small", {"size_mm": 9}),
    ],
)
def test_each_fault_of_the_picture_gets_its_own_advice(due, settings):
    scene = scene_for(**settings)
    reading = read(scene)
    assert advice(reading) == [due]
    assert [mm < 0.6 for _, mm, _ in errors(reading, scene.poses)] == [True] * 4


def test_a_picture_too_soft_to_show_any_piece_says_so():
    reading = read(scene_for(conditions=Conditions(blur_px=4.5)))
    assert (reading.sightings, advice(reading)) == ({}, ["camera-soft-focus"])


def test_a_mirrored_picture_is_refused_by_name():
    reading = read(scene_for(replace(small_rig(), mirrored=True)))
    assert (reading.camera, reading.fault.id, reading.sightings) == (None, "camera-mirrored", {})


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (900, 2), (31, 17), (300, 400)])
def test_a_picture_of_nothing_is_a_fault_whatever_its_size(shape):
    tracker = Tracker(fleet_table(small_rig()))
    noise = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    for now_s, frame in enumerate((noise, 255 - noise)):
        assert tracker.observe(frame, now_s).fault.id == "camera-too-few-references"


def test_frames_may_be_padded_read_only_or_change_size():
    scene = scene_for()
    tracker, frame = Tracker(scene.table), scene.render()
    padded = np.pad(frame, ((0, 0), (0, 64)))[:, :-64]
    padded.flags.writeable = False
    for now_s, grey in enumerate((padded, padded, cv2.resize(frame, None, fx=0.75, fy=0.75))):
        assert [mm < 0.3 for _, mm, _ in errors(tracker.observe(grey, now_s), scene.poses)] == [True] * 4

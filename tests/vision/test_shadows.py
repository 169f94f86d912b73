"""Markers in shadow, cut close, or taped down."""

import numpy as np
import pytest

from engine.table.pose import Pose
from tests.support.scenes import cast_shadows, errors, fleet_table, scattered, small_rig
from vision.simulated import Paper, SimulatedTable, Tape
from vision.tracker import Tracker

SHADOWS = {"a mast's": (3.0, 0.7), "a sail's edge": (30.0, 0.65)}


def scene_for(seed, **settings):
    rig = small_rig()
    table = fleet_table(rig, **settings)
    return SimulatedTable(table, scattered(table, seed), rig=rig, seed=seed)


def assert_all_found(reading, scene):
    assert (reading.advice, reading.strays) == ((), ())
    assert [
        mm < min(0.3, pose.uncertainty_mm) and deg < min(0.3, 1.5 * pose.uncertainty_deg)
        for pose, mm, deg in errors(reading, scene.poses)
    ] == [True] * 4


@pytest.mark.parametrize("mast_mm", [0, 60])
@pytest.mark.parametrize("shadow", SHADOWS)
def test_shadowed_markers_are_found_on_first_sight(shadow, mast_mm):
    scene = scene_for(len(shadow) + mast_mm, mast_mm=mast_mm)
    cast_shadows(scene, np.random.default_rng(mast_mm), *SHADOWS[shadow])
    assert_all_found(Tracker(scene.table).observe(scene.render(), 0), scene)


@pytest.mark.parametrize("shadow", SHADOWS)
def test_a_passing_shadow_neither_loses_nor_moves_a_piece(shadow):
    scene, rng = scene_for(1), np.random.default_rng(2)
    tracker = Tracker(scene.table)
    _, settled = (tracker.observe(scene.render(), now_s) for now_s in (0, 0.1))
    for frame in range(2, 6):
        cast_shadows(scene, rng, *SHADOWS[shadow])
        assert tracker.observe(scene.render(), frame / 10).sightings == settled.sightings


def test_a_margin_of_one_millimetre_is_enough():
    scene = scene_for(3)
    scene.reprint(Paper(margin_cells=1 / 3))
    assert_all_found(Tracker(scene.table).observe(scene.render(), 0), scene)


def test_large_references_and_no_pieces_are_not_blamed_on_the_focus():
    rig = small_rig()
    table = fleet_table(rig)
    large = tuple(reference.but(size_mm=72) for reference in table.references)
    scene = SimulatedTable(table.but(references=large), rig=rig)
    reading = Tracker(scene.table).observe(scene.render(), 0)
    assert (reading.sightings, reading.advice) == ({}, ())


@pytest.mark.parametrize("reflectance", [0.7, 0.05])
def test_references_are_found_with_tape_across_their_borders(reflectance):
    scene = scene_for(5)
    for n, pose in scene.references.items():
        x, y = pose.but(heading_deg=90 * n).to_mat(30, 3 * n - 10)
        scene.put(f"tape {n}", Tape(Pose(x_mm=x, y_mm=y, heading_deg=90 * n + 5), reflectance=reflectance))
    reading = Tracker(scene.table).observe(scene.render(), 0)
    assert reading.references == tuple(range(8))
    assert_all_found(reading, scene)

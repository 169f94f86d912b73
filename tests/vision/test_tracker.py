"""The tracker over a sequence of frames."""

import itertools
import math

import numpy as np
import pytest

from engine.refusals.errors import BadInput
from engine.table import Mat
from engine.table.pose import Pose
from engine.text import ENGLISH
from tests.support.scenes import errors, fleet_table, small_rig
from vision.markers.search import Search
from vision.simulated import Arm, Conditions, SimulatedTable, Stray
from vision.tracker import Tracker
from vision.tracking.finder import FULL_SEARCH_EVERY_S

POSES = {
    "ship 0": Pose(x_mm=220, y_mm=210, heading_deg=20),
    "ship 1": Pose(x_mm=430, y_mm=380, heading_deg=100),
    "ship 2": Pose(x_mm=600, y_mm=220, heading_deg=310),
    "escort 0": Pose(x_mm=210, y_mm=410, heading_deg=200),
}
FREE = Pose(x_mm=400, y_mm=190, heading_deg=170)
OVER_THE_ESCORT = Arm(hand=(235, 400), shoulder=(150, 900), height_mm=40)


class Evening:
    """A table, a tracker that has settled on it, and a clock at ten frames a second."""

    def __init__(self, conditions=None, poses=POSES, scatter_mm=0.0, **settings):
        rig = small_rig()
        self.table = fleet_table(rig, reference_tolerance_mm=scatter_mm or 0.1, **settings)
        self.scene = SimulatedTable(self.table, poses, rig=rig, conditions=conditions)
        self.scene.scatter_references(scatter_mm)
        self.tracker = Tracker(self.table)
        self._clock = itertools.count(0, 0.1)
        self.first, self.settled = self.look(), self.look()

    def look(self, frames=1):
        for _ in range(frames):
            reading = self.tracker.observe(self.scene.render(), next(self._clock))
        return reading


def statuses(reading):
    return {
        name: sighting.status for name, sighting in reading.sightings.items() if sighting.status != "still"
    }


def advice(reading):
    return [message.id for message in reading.advice]


@pytest.fixture
def evening():
    return Evening()


@pytest.fixture
def swept(monkeypatch):
    """The area of each search, in pixels."""
    areas, sweep = [], Search.sweep

    def counting(search, finest, box=None, **how):
        areas.append((box or search.whole).of(search.grey).size)
        sweep(search, finest, box, **how)

    monkeypatch.setattr(Search, "sweep", counting)
    return areas


def test_a_piece_is_measured_in_its_first_frame_and_still_in_its_second(evening):
    assert statuses(evening.first) == dict.fromkeys(POSES, "moving")
    assert statuses(evening.settled) == {}
    assert max(mm for _, mm, _ in errors(evening.first, POSES)) < 0.2
    assert (evening.settled.advice, evening.settled.strays) == ((), ())
    assert evening.settled.references == tuple(range(8))


@pytest.mark.parametrize("conditions", [Conditions(), Conditions(exposure=0.15, noise=6)])
def test_a_still_table_gives_the_same_answer_without_being_searched(conditions, swept):
    evening = Evening(conditions)
    swept.clear()
    for _ in range(30):
        reading = evening.look()
        assert reading.sightings == evening.settled.sightings
        assert reading.camera is evening.settled.camera
    assert swept == []


def test_the_measure_button_searches_everything_and_gives_the_same_answer(evening, swept):
    evening.tracker.look_afresh()
    assert evening.look().sightings == evening.settled.sightings
    assert max(swept) > 0.7 * math.prod(evening.scene.rig.size)


def test_fading_daylight_moves_nothing(evening):
    evening.scene.conditions = Conditions(exposure=0.4, noise=3)
    assert evening.look().sightings == evening.settled.sightings


@pytest.mark.parametrize("conditions", [Conditions(), Conditions(exposure=0.15, noise=6)])
@pytest.mark.parametrize("mast_mm", [0, 90])
def test_three_millimetres_or_one_degree_is_noticed(conditions, mast_mm):
    evening = Evening(conditions, mast_mm=mast_mm)
    for name, (field, by) in itertools.product(["ship 1", "escort 0"], [("x_mm", 3), ("heading_deg", 1)]):
        pose = evening.scene.poses[name]
        evening.scene.move(name, pose.but(**{field: getattr(pose, field) + by}))
        assert statuses(evening.look()) == {name: "moving"}
        reading = evening.look()
        assert statuses(reading) == {}
        assert reading.sightings[name].pose.is_near(evening.scene.poses[name], 0.6, 0.5)


def test_a_move_is_found_at_once_by_looking_only_where_the_picture_changed(evening, swept):
    evening.scene.move("ship 2", FREE)
    reading = evening.look()
    assert statuses(reading) == {"ship 2": "moving"}
    assert reading.sightings["ship 2"].pose.is_near(FREE, 0.2, 0.1)
    assert 0 < max(swept) < 0.25 * math.prod(evening.scene.rig.size)


def test_a_missing_piece_brings_a_full_search_only_now_and_then(evening, swept):
    evening.scene.remove("ship 2")

    def full_searches_in(waits):
        swept.clear()
        evening.look(frames=int(10 * waits * FULL_SEARCH_EVERY_S))
        return sum(area > 0.7 * math.prod(evening.scene.rig.size) for area in swept)

    assert full_searches_in(8.5) == 3, "after 1, 3 and 7 waits"
    evening.scene.remove("ship 1")
    assert full_searches_in(1.2) == 2, "a new loss is looked for at once, and soon again"


def test_a_passing_hand_brings_no_full_search(evening, swept):
    evening.look(frames=int(10 * FULL_SEARCH_EVERY_S))
    swept.clear()
    for x in (235, 240, 245):
        evening.scene.put("arm", Arm(hand=(x, 400), shoulder=(150, 900), height_mm=40))
        assert statuses(evening.look()) == {"escort 0": "hidden"}
    assert max(swept) < 0.5 * math.prod(evening.scene.rig.size)


def test_a_piece_under_an_arm_is_hidden_and_holds_nothing_else_up(evening):
    evening.scene.put("arm", OVER_THE_ESCORT)
    evening.scene.move("ship 2", FREE)
    reading = evening.look(frames=2)
    assert statuses(reading) == {"escort 0": "hidden"}
    hidden = reading.sightings["escort 0"]
    assert (hidden.pose, hidden.seen) == (evening.settled.sightings["escort 0"].pose, False)
    assert hidden.lost_at_s == pytest.approx(0.1)
    evening.scene.take("arm")
    assert evening.look().sightings["escort 0"] == evening.settled.sightings["escort 0"]


@pytest.mark.parametrize("name", POSES)
def test_a_piece_whose_spot_shows_bare_mat_is_gone(evening, name):
    evening.scene.put("arm", Arm(hand=POSES[name].point, shoulder=(400, -400), height_mm=40))
    evening.scene.remove(name)
    assert evening.look().sightings[name].status == "hidden"
    evening.scene.take("arm")
    reading = evening.look()
    assert statuses(reading) == {name: "gone"}
    assert reading.sightings[name].pose == evening.settled.sightings[name].pose


def test_a_piece_lifted_from_where_it_had_sailed_to_is_gone(evening):
    evening.scene.move("ship 2", FREE)
    evening.look(frames=2)
    evening.scene.remove("ship 2")
    assert statuses(evening.look()) == {"ship 2": "gone"}


@pytest.mark.parametrize("conditions", [Conditions(), Conditions(exposure=0.4, noise=3)])
def test_a_piece_whose_markers_are_covered_is_known_by_its_look(conditions):
    evening = Evening(conditions)
    evening.scene.hide_markers(10, 11, 16)
    assert evening.look(frames=3).sightings == evening.settled.sightings
    evening.scene.put("arm", OVER_THE_ESCORT)
    assert statuses(evening.look()) == {"escort 0": "hidden"}
    evening.scene.take("arm")
    assert evening.look().sightings == evening.settled.sightings


@pytest.mark.parametrize("conditions", [Conditions(), Conditions(exposure=0.15, noise=6)])
def test_a_covered_piece_that_is_shoved_is_never_left_where_it_was(conditions):
    evening = Evening(conditions)
    evening.scene.hide_markers(10, 11, 16)
    for ahead, abeam, turn in ((1, 0, 0), (0, 1, 0), (-4, 0, 0), (20, 0, 0), (0, 0, 3), (0, 0, 90)):
        for name in ("ship 0", "escort 0"):
            x, y = POSES[name].to_mat(ahead, abeam)
            evening.scene.move(name, Pose(x_mm=x, y_mm=y, heading_deg=POSES[name].heading_deg + turn))
        assert statuses(evening.look()).keys() == {"ship 0", "escort 0"}


@pytest.mark.parametrize("by_way_of_bare_mat", [False, True])
def test_a_twin_on_the_spot_of_a_covered_piece_is_not_taken_for_it(evening, by_way_of_bare_mat):
    evening.scene.hide_markers(10, 11)
    evening.look()
    evening.scene.remove("ship 0")
    if by_way_of_bare_mat:
        evening.look()
        evening.scene.hide_markers(10, 11, 14, 15)
    evening.scene.move("ship 2", POSES["ship 0"])
    assert not evening.look(frames=2).sightings["ship 0"].seen
    evening.scene.hide_markers(10, 11, 14, 15)
    assert not evening.look().sightings["ship 0"].seen


def test_a_shoved_hull_without_its_markers_is_hidden_not_gone(evening):
    evening.scene.hide_markers(10, 11, 16)
    for name in ("ship 0", "escort 0"):
        evening.scene.move(name, POSES[name].but(x_mm=POSES[name].x_mm + 2))
    assert statuses(evening.look()) == {"ship 0": "hidden", "escort 0": "hidden"}


def test_one_marker_of_two_is_enough_and_changes_nothing(evening):
    for hidden in (10, 11):
        evening.scene.hide_markers(hidden)
        assert evening.look().sightings == evening.settled.sightings
    evening.scene.move("ship 0", FREE)
    assert evening.look().sightings["ship 0"].pose.is_near(FREE, 0.4, 0.3)


def test_a_resumed_game_tells_bare_spots_from_covered_pieces():
    evening = Evening(poses={})
    evening.tracker.expect(POSES)
    reading = evening.look()
    assert {name: sighting.pose for name, sighting in reading.sightings.items()} == POSES
    # Never having seen the mat there, it may be in doubt, and then it says hidden.
    assert list(statuses(reading).values()).count("gone") >= 3

    evening.scene.arrange(POSES)
    evening.scene.hide_markers(12, 13, 14, 15)
    evening.scene.put("arm", OVER_THE_ESCORT)
    evening.tracker = Tracker(evening.table)
    evening.tracker.expect(POSES)
    assert statuses(evening.look(frames=2)) == dict.fromkeys(["ship 1", "ship 2", "escort 0"], "hidden")


@pytest.mark.parametrize(("shift_mm", "turn_deg"), [(0.3, 0.01), (6, 0.4), (15, 1.0)])
def test_a_jolt_moves_no_ship(shift_mm, turn_deg):
    evening = Evening(scatter_mm=2.0)
    evening.scene.jolt(shift_mm, turn_deg)
    reading = evening.look()
    assert reading.camera is not evening.settled.camera
    assert (reading.sightings, reading.advice) == (evening.settled.sightings, ())
    assert evening.look(frames=3).sightings == evening.settled.sightings


def test_a_jolt_does_not_mask_a_nudge(evening):
    evening.scene.jolt()
    evening.scene.move("ship 1", POSES["ship 1"].but(heading_deg=101))
    assert statuses(evening.look()) == {"ship 1": "moving"}


def test_a_knocked_reference_is_named_and_left_out_until_it_is_put_back():
    evening = Evening(scatter_mm=2.0)
    evening.scene.shift_reference(3, -4, 3, turn_deg=8)
    reading = evening.look()
    assert [ENGLISH(message) for message in reading.advice] == [
        "Reference 3 is 5 mm out of place and has been left out. Put it back."
    ]
    evening.scene.jolt()
    reading = evening.look()
    assert (reading.sightings, advice(reading)) == (evening.settled.sightings, ["camera-reference-knocked"])
    evening.scene.shift_reference(3, 4, -3)
    assert evening.look().advice == ()


def test_the_references_may_be_lifted_from_a_patterned_mat():
    evening = Evening(scatter_mm=2.0)
    for lifted in (3, 6, 8):
        evening.scene.hide_markers(*range(lifted))
        reading = evening.look()
        assert (reading.sightings, reading.advice) == (evening.settled.sightings, ())
        assert reading.camera is evening.settled.camera
    evening.scene.put("arm", Arm(hand=(400, 120), shoulder=(500, -400)))
    for jolt in ((0.5, 0.02), (6, 0.4), (-20, -1.2)):
        evening.scene.jolt(*jolt)
        before, reading = reading, evening.look()
        assert (reading.sightings, reading.advice) == (evening.settled.sightings, ())
        assert before.camera is not reading.camera is evening.look(frames=2).camera
    evening.scene.take("arm")
    evening.scene.conditions = Conditions(exposure=0.5, noise=2.5)
    evening.scene.move("ship 2", FREE)
    moved = evening.look(frames=2).sightings["ship 2"].pose
    evening.scene.hide_markers()
    assert (
        Tracker(evening.table)
        .observe(evening.scene.render(), 0)
        .sightings["ship 2"]
        .pose.is_near(moved, 0.3, 0.1)
    )
    assert evening.look(frames=6).references == tuple(range(8))


def test_lifted_references_may_be_left_in_a_heap_in_the_picture(evening):
    for number, pose in evening.scene.references.items():
        evening.scene.shift_reference(number, 130 + 75 * number - pose.x_mm, 50 + 5 * number - pose.y_mm)
    reading = evening.look(frames=2)
    assert (reading.fault, reading.sightings) == (None, evening.settled.sightings)


def test_lifting_the_references_does_not_silence_what_was_wrong_with_them(evening):
    evening.scene.scatter_references(6)
    evening.tracker = Tracker(evening.table)
    assert "camera-references-astray" in advice(evening.look(frames=2))
    evening.scene.hide_markers(*range(8))
    assert "camera-references-astray" in advice(evening.look(frames=2))


def test_a_new_tracker_takes_over_the_hold_on_the_mat_through_a_jolt(evening):
    evening.scene.hide_markers(*range(8))
    evening.tracker = Tracker(evening.table, hold=evening.look().hold)
    evening.scene.jolt()
    assert [mm < 0.3 for _, mm, _ in errors(evening.look(), POSES)] == [True] * 4


def test_with_the_references_lifted_a_lost_pattern_is_named_until_it_shows_again(evening):
    evening.scene.hide_markers(*range(8))
    evening.look()
    evening.scene.conditions = Conditions(exposure=0.002)
    assert evening.look().fault.id == "camera-pattern-lost"
    evening.scene.conditions = Conditions()
    assert evening.look(frames=2).sightings == evening.settled.sightings


def test_references_well_off_the_playing_area_are_found_again_after_a_jolt():
    evening = Evening(Conditions(pattern=0))
    outside = tuple(one.but(x_mm=one.x_mm - 150, y_mm=one.y_mm - 150) for one in evening.table.references)
    evening.tracker = Tracker(evening.table.but(mat=Mat(width_mm=500, height_mm=280), references=outside))
    before = evening.look(frames=2)
    evening.scene.jolt(20, 0.5)
    after = evening.look()
    assert (after.references, after.sightings) == (tuple(range(8)), before.sightings)


def test_a_mat_whose_pattern_is_lost_asks_for_its_references(evening):
    evening.scene.hide_markers(*range(8))
    evening.scene.jolt(150, 20)
    reading = evening.look()
    assert (reading.camera, reading.fault.id, reading.advice) == (None, "camera-too-few-references", ())


def test_on_a_plain_cloth_covered_references_matter_only_once_the_camera_moves():
    evening = Evening(Conditions(pattern=0))
    evening.scene.hide_markers(0, 1, 2, 3, 4, 5)
    reading = evening.look()
    assert reading.sightings == evening.settled.sightings
    assert advice(reading) == ["camera-references-must-stay"]
    evening.scene.jolt()
    reading = evening.look()
    assert (reading.camera, reading.fault.id) == (None, "camera-too-few-references")
    assert (statuses(reading), advice(reading)) == (
        dict.fromkeys(POSES, "hidden"),
        ["camera-references-must-stay"],
    )
    evening.scene.hide_markers()
    assert evening.look().sightings == evening.settled.sightings


def test_a_reference_uncovered_later_improves_the_camera_and_moves_no_ship():
    evening = Evening(scatter_mm=2.0)
    evening.scene.hide_markers(0, 4)
    evening.tracker = Tracker(evening.table)
    before = evening.look(frames=2)
    evening.scene.hide_markers()
    after = evening.look()
    assert after.camera is not before.camera
    assert statuses(after) == {}


def test_a_soft_marker_is_found_in_the_frame_in_which_it_moves():
    evening = Evening(Conditions(blur_px=2.6, exposure=0.4))
    evening.scene.move("escort 0", FREE)
    assert evening.look().sightings["escort 0"].pose.is_near(FREE, 0.6, 0.6)


def test_a_blank_frame_loses_nothing(evening):
    reading = evening.tracker.observe(np.zeros(evening.scene.rig.size[::-1], np.uint8), 0.15)
    assert (reading.camera, advice(reading)) == (None, ["camera-too-dark"])
    assert evening.look().sightings == evening.settled.sightings


def test_spare_and_foreign_markers_are_reported_and_never_believed(evening):
    evening.scene.put("unknown", Stray(60, FREE))
    evening.scene.put("spare", Stray(16, Pose(x_mm=620, y_mm=420, heading_deg=0)))
    evening.scene.put("spare reference", Stray(2, Pose(x_mm=340, y_mm=290, heading_deg=0), size_mm=48))
    evening.scene.put(
        "foreign", Stray(10, Pose(x_mm=500, y_mm=140, heading_deg=0), dictionary="DICT_5X5_100")
    )
    reading = evening.look(frames=6)
    assert reading.sightings == evening.settled.sightings
    assert advice(reading) == ["camera-marker-doubled"]
    assert sorted(stray.id for stray in reading.strays) == [2, 16, 60]
    unknown = next(stray for stray in reading.strays if stray.id == 60)
    assert (unknown.x_mm, unknown.y_mm, unknown.size_mm) == pytest.approx((400, 190, 18), abs=0.3)

    evening.scene.put("arm", OVER_THE_ESCORT)
    assert statuses(evening.look()) == {"escort 0": "hidden"}
    evening.scene.take("arm")
    evening.scene.move("escort 0", FREE.but(y_mm=230, x_mm=470))
    assert evening.look().sightings["escort 0"].pose.is_near(evening.scene.poses["escort 0"], 0.3, 0.3)


def test_with_no_history_a_doubled_marker_is_settled_by_its_partner_or_not_at_all(evening):
    evening.scene.put("ship's", Stray(10, FREE))
    evening.scene.put("escort's", Stray(16, Pose(x_mm=620, y_mm=420, heading_deg=0)))
    reading = Tracker(evening.table).observe(evening.scene.render(), 0)
    assert reading.sightings["ship 0"].pose.is_near(POSES["ship 0"], 0.2, 0.1)
    assert "escort 0" not in reading.sightings
    assert [message.args["names"] for message in reading.advice] == [("ship 0", "escort 0")]


def test_a_marker_of_the_wrong_size_is_not_taken_for_a_piece(evening):
    evening.scene.remove("escort 0")
    evening.scene.put("large", Stray(16, FREE, size_mm=25))
    reading = evening.look()
    assert not reading.sightings["escort 0"].seen
    assert advice(reading) == ["camera-marker-wrong-size"]


def test_pieces_can_be_swapped_without_losing_the_camera(evening):
    ship, other, *_ = evening.table.pieces
    evening.tracker.set_pieces([ship, other.but(name="Prize")])
    reading = evening.look()
    assert reading.camera is evening.settled.camera
    assert reading.sightings["ship 0"] == evening.settled.sightings["ship 0"]
    assert reading.sightings.keys() == {"ship 0", "Prize"}
    assert sorted(stray.id for stray in reading.strays) == [14, 15, 16]


def test_a_small_stray_is_reported_on_a_table_with_no_pieces(evening):
    evening.scene.arrange({})
    evening.scene.put("spare", Stray(60, FREE, size_mm=12))
    reading = Tracker(evening.table.but(pieces=())).observe(evening.scene.render(), 0)
    assert [stray.id for stray in reading.strays] == [60]


def test_refused_pieces_leave_the_tracker_as_it_was(evening):
    ship = evening.table.pieces[0]
    with pytest.raises(BadInput, match="no marker 100"):
        evening.tracker.set_pieces([ship.but(markers=(ship.markers[0].but(id=100),))])
    assert evening.look().sightings == evening.settled.sightings

"""Which pictures are held in case a recording is asked for."""

import numpy as np

from device.station.recent_pictures import HeldPicture, RecentPictures
from engine.core.no_game import BARE_TABLE
from engine.refusals import limits
from engine.table.pose import Pose, Sighting


def look(at_s, x_mm, status="still", shape=(4, 4)):
    sighting = Sighting(status=status, pose=Pose(x_mm=x_mm, y_mm=0, heading_deg=0))
    return HeldPicture(np.empty(shape, np.uint8), at_s, {"Petrel": sighting}, ())


def having_seen(*looks):
    recent = RecentPictures()
    recent.keep_only(BARE_TABLE, None)
    for one in looks:
        recent.note(one)
    return recent


def times(recent):
    return [one.taken_s for one in recent.so_far()]


def test_a_change_outlasts_idle_frames_and_moves_but_not_five_minutes():
    recent = having_seen(look(0, 1), *(look(s, s, "moving") for s in range(5, 20)))
    for at_s in range(20, 200):
        recent.note(look(at_s, 2))
    assert times(recent) == [0, 20, 199]
    recent.note(look(310, 2))
    assert times(recent) == [20, 310]


def test_a_flurry_of_changes_takes_one_place():
    assert times(having_seen(look(0, 0), *(look(10 + n / 10, n + 1) for n in range(21)))) == [0, 12]


def test_memory_is_bounded_whatever_the_camera():
    for shape, count in (((2592, 4608), 4), ((4000, 6000), 2)):
        held = having_seen(*(look(10 * n, n, shape=shape) for n in range(9))).so_far()
        assert len(held) == count
        assert sum(one.grey.nbytes for one in held) <= limits.RECENT_BYTES


def test_only_another_table_clears_them():
    recent = having_seen(look(0, 1))
    recent.keep_only(BARE_TABLE.but(), None)
    assert times(recent) == [0]
    recent.keep_only(BARE_TABLE.but(mat=BARE_TABLE.mat.but(width_mm=900)), None)
    assert times(recent) == []


def test_a_dead_camera_adds_nothing():
    recent = having_seen(look(0, 1))
    assert recent.after(recent.so_far()[-1], patience_s=0) == []

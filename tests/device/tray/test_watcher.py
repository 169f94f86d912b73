from dataclasses import replace

import numpy as np
import pytest

from device.demo.simulation import Simulation
from device.tray.rest import PATIENCE_S
from device.tray.watcher import TrayWatcher
from engine.table import DiceTray, Marker
from engine.table.pose import Pose
from engine.table.references import standard_table
from vision.simulated import Arm, Conditions, Shadow
from vision.simulated.layers import Decal
from vision.tracker import Tracker

LID = DiceTray(width_mm=160, height_mm=120, marker=Marker(id=9, size_mm=30, forward_mm=95))
AREA = DiceTray(width_mm=160, height_mm=120, x_mm=300, y_mm=200)
RED = np.full((20, 20, 3), (30, 30, 200), np.uint8)
ARM = Arm((300, 200), (300, -300))


class Watched:
    def __init__(self, tray):
        table = standard_table(600, 420).but(tray=tray)
        self.source, self.now_s, self.told = Simulation(table), 0.0, []
        self.table, self.tray = self.source.table, self.source.table.tray
        self.camera = Tracker(table).observe(self.table.render(), 0.0).camera
        self.watcher = TrayWatcher(lambda: table)
        self.watcher.readers.append(self.told.append)
        assert [picture.first for picture in self.after(1)] == [True]

    def after(self, seconds):
        self.told.clear()
        for _ in range(round(seconds / 0.25)):
            self.now_s += 0.25
            self.watcher.see(replace(self.source.capture(fresh=True), taken_s=self.now_s), self.camera)
        return self.told


def red_at(picture):
    rows, columns = np.nonzero(picture.picture[..., 2].astype(int) - picture.picture[..., 1] > 80)
    return (columns.mean() + 0.5) / picture.px_per_mm, (rows.mean() + 0.5) / picture.px_per_mm


@pytest.mark.parametrize("tray", [LID, AREA])
def test_a_change_is_told_once_in_colour_when_the_hand_has_left(tray):
    watched = Watched(tray)
    watched.table.put("arm", ARM)
    watched.tray.lay("chip", RED, 16, (30, 40))
    assert not watched.after(2)
    watched.table.take("arm")
    [picture] = watched.after(2)
    assert red_at(picture) == pytest.approx((30, 40), abs=1)
    assert not (picture.first)
    assert not (picture.moved)
    assert not (picture.covered)


def test_a_passing_hand_and_a_dimmer_lamp_are_no_change():
    watched = Watched(LID)
    watched.table.put("arm", ARM)
    watched.after(1)
    watched.table.take("arm")
    assert not watched.after(1)
    watched.table.conditions = Conditions(exposure=0.7)
    assert not watched.after(1)


def test_the_shadow_of_a_player_who_leans_over_holds_nothing_up():
    watched = Watched(LID)
    watched.table.put("lean", Shadow.strip(Pose(x_mm=330, y_mm=60, heading_deg=0), 120, 400, soft_px=14))
    watched.tray.lay("chip", RED, 16, (30, 40))
    assert [picture.covered for picture in watched.after(1)] == [False]


def test_what_stays_across_the_rim_is_waited_for_only_so_long():
    watched = Watched(AREA)
    watched.table.put("arm", ARM)
    assert [picture.covered for picture in watched.after(PATIENCE_S + 1)] == [True]


def test_a_lid_is_followed_when_it_is_carried_and_turned_and_missed_when_it_goes():
    watched = Watched(LID)
    watched.tray.lay("chip", RED, 16, (30, 40))
    watched.tray.pose = Pose(x_mm=420, y_mm=240, heading_deg=250)
    [picture] = watched.after(2)
    assert picture.moved
    assert red_at(picture) == pytest.approx((30, 40), abs=1.5)
    assert watched.watcher.status == "seen"
    watched.tray.pose = Pose(x_mm=2000, y_mm=240, heading_deg=0)
    assert not watched.after(5)
    assert watched.watcher.status == "lost"


def test_the_top_of_a_die_in_the_corner_farthest_from_the_lens_is_whole_in_the_picture():
    watched = Watched(AREA.but(x_mm=470, y_mm=290))
    watched.table.put("top", Decal(RED, Pose(x_mm=470 + 72, y_mm=290 + 52, heading_deg=0), 16, top_mm=16))
    [told] = watched.after(1)
    red = told.picture[..., 2].astype(int) - told.picture[..., 1] > 80
    assert red.sum() / told.px_per_mm**2 > 0.85 * 16**2

"""The chart: fingers on it, and what it shows of the table."""

import math
import time

import pytest
from playwright.sync_api import expect

from device.cameras import FrameSource
from device.pins import mock_pins
from device.station import Station
from device.station.folder import DataFolder
from engine.refusals.errors import DeviceFault
from engine.text import verbatim
from tests.support.boxes import KEY, serving
from tests.support.playing import (
    ServedTable,
    drag,
    expect_drawn_at,
    on_screen,
    open_tab,
    press,
    tap,
    turn_by_handle,
)
from tests.support.skirmish import POSES, SKIRMISH, TABLE, Options
from tests.support.waiting import eventually
from vision.simulated import Arm
from web.access import Access
from web.box import Box

PETREL, WRAITH = POSES["Petrel"].point, POSES["Wraith"].point


@pytest.fixture
def table(table_with):
    return table_with(SKIRMISH)


def test_it_pans_pinches_and_turns_to_the_players_side(table):
    page = table.seat("red")  # Red stands to the west.
    near, far = on_screen(page, PETREL), on_screen(page, WRAITH)
    assert near[0] == pytest.approx(far[0], abs=0.1)
    assert near[1] > far[1]

    drag(page, (30, 160), (70, 190))
    assert on_screen(page, PETREL) == pytest.approx([near[0] + 40, near[1] + 30], abs=0.1)

    fingers = page.context.new_cdp_session(page)
    for kind, spread in (("touchStart", [20]), ("touchMove", [40]), ("touchEnd", [])):
        points = [{"x": 60 + side * px, "y": 150, "id": side + 1} for px in spread for side in (-1, 1)]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    apart = math.dist(on_screen(page, PETREL), on_screen(page, WRAITH))
    assert apart == pytest.approx(2 * math.dist(near, far), rel=0.02)

    press(page, "Show the whole table")
    assert on_screen(page, PETREL) == pytest.approx(near, abs=0.1)
    press(page, "Turn the chart")
    assert on_screen(page, PETREL)[0] < on_screen(page, WRAITH)[0]


def test_any_two_pieces_or_points_are_measured_in_the_phones_units(table):
    page = table.join()
    open_tab(page, "measure")
    tap(page, PETREL)
    tap(page, WRAITH)
    expect(page.locator("#deck .verdict")).to_have_text("9.84 paces")

    page.goto("/?units=cm")
    open_tab(page, "measure")
    tap(page, (100, 100))
    tap(page, (500, 100))
    centimetres, unit = page.inner_text("#deck .verdict").split()
    assert (float(centimetres), unit) == (pytest.approx(40, abs=0.5), "cm")
    expect(page.locator(".shape.line.role-range")).to_have_count(1)


def test_a_piece_is_placed_by_hand(table):
    page = table.join()
    tap(page, WRAITH)
    press(page, "Place by hand")
    tap(page, (600, 150))
    turn_by_handle(page, (600, 150), 90)
    press(page, "Ahead")
    assert table.referee.moment.situation.poses["Wraith"].point == pytest.approx(WRAITH, abs=1)

    press(page, "It stands here")
    placed = eventually(lambda: (pose := table.referee.moment.situation.poses["Wraith"]).y_mm < 200 and pose)
    assert (*placed.point, placed.heading_deg) == pytest.approx((625, 150, 90), abs=5)


class Unplugged(FrameSource):
    def capture(self, fresh=False):
        time.sleep(0.05)
        raise DeviceFault(self.describe())

    def describe(self):
        return verbatim("The camera is unplugged.")


def test_with_no_camera_a_drag_makes_the_move_of_the_piece_whose_turn_it_is(tmp_path, phones):
    with Station(DataFolder(tmp_path), Unplugged(), pins=mock_pins()) as station:
        station.use_table(TABLE)
        station.referee.start(SKIRMISH, SKIRMISH.open(TABLE, Options(), None), seed=1)
        station.start()
        box = Box(station, Access(station.folder.access, KEY))
        with serving(box) as origin:
            table = ServedTable(box, origin, phones)
            table.play_on(2)
            page = table.join()
            expect(page.locator(".notices")).to_have_text("The camera is unplugged.")
            drag(page, on_screen(page, WRAITH), on_screen(page, (500, 300)))
            expect(page.locator(".next")).to_have_text("Done")

            drag(page, on_screen(page, PETREL), on_screen(page, (250, 420)))
            press(page, "It stands here")
            eventually(lambda: table.referee.moment.situation.moves)
            press(page, "Done")
            expect(page.locator("h1")).to_contain_text("blue to play")
            accepted = table.referee.moment.situation.accepted
            assert (*accepted["Petrel"].point, *accepted["Wraith"].point) == pytest.approx(
                (250, 420, *WRAITH), abs=3
            )


def test_a_hidden_piece_keeps_its_place_and_shows_its_age(table):
    page = table.join()
    table.mat.put("arm", Arm(hand=(550, 200), shoulder=(550, 900)))
    expect(page.locator("[data-piece=Wraith]")).to_contain_class("lost")
    expect(page.locator(".labels")).to_contain_text("? 1 s")
    expect_drawn_at(page, "Wraith", WRAITH)
    tap(page, WRAITH)
    expect(page.locator(".doubtful")).to_contain_text("Hidden from the camera for")


def test_a_camera_fault_is_told_and_play_goes_on(table):
    page = table.join()
    open_tab(page, "box")
    press(page, "Camera picture under the chart")
    expect(page.locator(".sea image")).to_have_count(1)
    table.mat.hide_markers(*range(8))
    table.mat.jolt(150, 20)  # too far for the mat's own pattern to be followed
    page.click(".notices")
    expect(page.locator("dialog .notice").first).to_contain_text("reference")
    press(page, "Close")
    page.click(".next")
    expect(page.locator("h1")).to_contain_text("blue to play")


def test_the_log_is_scrubbed_on_the_chart_and_shows_its_evidence(table):
    page = table.join()
    table.play_on(2)
    table.move("Petrel", 250, 450, 0)
    table.play_on()
    expect_drawn_at(page, "Petrel", (250, 450))

    open_tab(page, "log")
    expect(page.locator(".happening")).to_have_count(4)
    press(page, "One step back")
    page.wait_for_function("() => document.querySelector('.past .evidence')?.naturalWidth > 100")
    page.get_by_role("slider").press("Home")
    expect(page.locator(".past")).to_have_text("The game begins.")
    expect_drawn_at(page, "Petrel", PETREL)
    page.click(".notices")
    expect_drawn_at(page, "Petrel", (250, 450))

    press(page, "Undo")
    press(page, "Undo this")
    expect(page.locator(".undone")).to_contain_text("is rolled")


def test_a_ruling_is_overruled(table):
    page = table.join()
    tap(page, PETREL)
    expect(page.locator(".reasons")).to_contain_text("Wraith is in clear sight.")
    press(page, "Overrule…")
    page.get_by_role("button", name="masked").click()
    expect(page.locator(".reasons")).to_contain_text("Wraith is partly masked.")

    press(page, "Overrule…")
    page.get_by_label("Gap between the bases, in paces").fill("12,5")
    page.keyboard.press("Enter")
    expect(page.locator(".reasons")).to_contain_text("12.5 paces: long range.")

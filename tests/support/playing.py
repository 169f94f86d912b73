"""What a player does on the play page, for the browser tests."""

import math
from dataclasses import dataclass

from playwright.sync_api import expect

from engine.table.pose import Pose
from tests.support.boxes import client_with_key
from tests.support.browser import Phones
from tests.support.waiting import eventually
from web.access import Standing
from web.box import Box

_TO_SCREEN = """([x, y]) => {
    const at = new DOMPoint(x, y).matrixTransform(document.querySelector(".world").getScreenCTM());
    return [at.x, at.y];
}"""


@dataclass
class ServedTable:
    box: Box
    origin: str
    phones: Phones

    @property
    def referee(self):
        return self.box.station.referee

    @property
    def mat(self):
        """The simulated table under the camera."""
        return self.box.simulation.table

    def join(self, standing=None, **options):
        page = self.phones.join(self.box, self.origin, standing, **options)
        page.wait_for_selector(".next")
        return page

    def seat(self, name, **options):
        return self.join(Standing(role="seat", seat=name), **options)

    def send(self, command):
        """A command from somewhere else at the table."""
        reply = client_with_key(self.box).post("/api/commands", json=command)
        assert reply.status_code == 200, reply.json

    def play_on(self, steps=1):
        for _ in range(steps):
            self.send(self.referee.moment.prompts[0].choices[0].command.model_dump(mode="json"))

    def move(self, piece, x_mm, y_mm, heading_deg):
        with self.box.station.capture_loop.held():
            self.mat.move(piece, Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=heading_deg))
            self.box.station.capture_loop.look_now()


def open_tab(page, name):
    page.click(f"#tabs [data-tab={name}]")


def press(page, label):
    scope = page.locator("dialog[open]").last if page.locator("dialog[open]").count() else page
    scope.get_by_role("button", name=label, exact=True).click()


def answer_with(page, control):
    """Answers by keyboard, which need not wait for the buttons to settle, and waits for the next prompt."""
    asked = page.get_attribute(".next", "data-prompt")
    control.press("Enter")
    page.wait_for_function("(old) => document.querySelector('.next').dataset.prompt !== old", arg=asked)


def on_screen(page, point):
    return page.evaluate(_TO_SCREEN, list(point))


def tap(page, point):
    page.touchscreen.tap(*on_screen(page, point))


def drag(page, start, end):
    """Between two pixels."""
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def turn_by_handle(page, centre, heading_deg):
    knob = page.locator(".handle circle").bounding_box()
    towards = Pose(x_mm=centre[0], y_mm=centre[1], heading_deg=heading_deg).to_mat(250)
    drag(page, (knob["x"] + knob["width"] / 2, knob["y"] + knob["height"] / 2), on_screen(page, towards))


def expect_drawn_at(page, piece, point, within_px=2):
    def is_there():
        box = page.locator(f"[data-piece='{piece}'] .base").bounding_box()
        middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return math.dist(middle, on_screen(page, point)) <= within_px

    expect(page.locator(f"[data-piece='{piece}']")).to_be_visible()
    eventually(is_there)

"""Remakes the manual's screenshots by playing the demo in Chromium.

python -m docs.screenshots
"""

import io
import tempfile
import threading
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from engine.core.registry import find_game
from tests.support.boxes import running_box, serving
from tests.support.browser import SMALL_PHONE, Phones, launched
from tests.support.playing import ServedTable, press

DOCS = Path(__file__).parent
COLOURS = 96


def keep(table, page, name):
    expect(page.locator(".next")).to_have_attribute("data-prompt", table.referee.moment.prompts[0].id)
    page.wait_for_timeout(1500)  # for the chart's slower shapes
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(DOCS / name, optimize=True)
    print(name, page.inner_text("#call"), page.inner_text(".next"), sep=" | ")


def play_a_turn(table):
    table.send({"type": "set-mode", "mode": "light"})
    page = table.join(screen=SMALL_PHONE, device_scale_factor=1.5)
    for label in ("No sound", "No more hints", "No, I will play every side"):
        press(page, label)
    while table.referee.moment.match.state.phase != "action":
        prompt = table.referee.moment.prompts[0]
        if prompt.choices:
            table.play_on()
        else:
            table.send(prompt.forms[0].filled({field.key: 3 for field in prompt.forms[0].inputs}))
    keep(table, page, "images/turn-to-play.png")
    ship = table.referee.moment.match.state.yet_to_act("red")[0]
    start = table.mat.poses[ship]
    table.move(ship, *start.to_mat(520), start.heading_deg)
    keep(table, page, "images/turn-too-far.png")
    table.move(ship, *start.to_mat(100), start.heading_deg)
    expect(page.locator("#prompt .roll").first).to_be_visible()
    keep(table, page, "images/turn-shot.png")
    page.set_viewport_size({"width": 412, "height": 915})
    page.locator("#prompt .summary:has(.roll)").first.click()
    keep(table, page, "phone.png")


def meet_the_box(table):
    page = table.join(screen=SMALL_PHONE, device_scale_factor=1.5)
    for label in ("No sound", "No more hints"):
        press(page, label)
    taken = threading.Event()
    table.box.simulation.move = lambda poses: taken.wait(30)  # so that its model waits for the picture
    table.send({"type": "computer", "roles": ["blue"], "strength": "hard"})
    expect(page.locator(".next")).to_contain_text("is there")
    keep(table, page, "images/opponent-move.png")
    taken.set()


if __name__ == "__main__":
    for play in (play_a_turn, meet_the_box):
        with (
            tempfile.TemporaryDirectory() as folder,
            launched() as browser,
            running_box(Path(folder), find_game("dreadfleet")) as box,
            serving(box) as origin,
        ):
            phones = Phones(browser)
            play(ServedTable(box, origin, phones))
            phones.close()

"""Choosing the cards' layout and checking them, on a phone."""

from playwright.sync_api import expect

from tests.browser.test_setup import check, opened, served  # noqa: F401
from tests.support.boxes import client_with_key
from tests.support.setting_up import SMALL_MAT


def test_a_layout_is_chosen_checked_and_given_up(served, phones):  # noqa: F811
    client = client_with_key(served[0])
    client.put("/api/setup/mat", json=SMALL_MAT)
    client.put("/api/setup/games/dreadfleet/options", json={})
    page = opened(served, phones, "pieces")
    page.get_by_role("button", name="Layout of the cards").click()
    (wake := page.get_by_role("button", name="A wake astern")).click()
    expect(wake).to_have_attribute("aria-pressed", "true")
    page.screenshot(path="/tmp/scratch/layouts/1.png")
    check(page)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Demo: lay the cards for me").click()
    expect(page.get_by_text("Every card reads well.")).to_be_visible(timeout=60_000)
    page.screenshot(path="/tmp/scratch/layouts/2.png")
    check(page)
    page.locator("button.entry").first.click()
    page.get_by_role("button", name="Choose its layout").click()
    page.get_by_role("button", name="Go back to the old cards").click()
    expect(wake).to_have_attribute("aria-pressed", "false")
    page.screenshot(path="/tmp/scratch/layouts/3.png")
    expect(page.get_by_text("Every card reads well.")).to_have_count(0)

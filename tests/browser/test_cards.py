"""Choosing the cards' layout and checking them, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_setup import check, opened
from tests.support.boxes import client_with_key, serving
from tests.support.setting_up import SMALL_MAT, empty_box


@pytest.fixture
def page(tmp_path, phones):
    with empty_box(tmp_path, started=False) as box:
        client = client_with_key(box)
        client.put("/api/setup/mat", json=SMALL_MAT)
        client.put("/api/setup/games/dreadfleet/options", json={})
        with serving(box) as origin:
            yield opened((box, origin), phones, "pieces")
            phones.close()


def test_a_layout_is_chosen_checked_and_given_up(page):
    page.get_by_role("button", name="Layout of the cards").click()
    (wake := page.get_by_role("button", name="A wake astern")).click()
    expect(wake).to_have_attribute("aria-pressed", "true")
    check(page)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Check the cards").click()
    expect(page.get_by_text("Not seen: Halcyon")).to_be_visible()
    check(page)
    page.locator("button.entry").first.click()
    page.get_by_role("button", name="Choose its layout").click()
    page.get_by_role("button", name="Go back to the old cards").click()
    expect(wake).to_have_attribute("aria-pressed", "false")
    expect(page.get_by_text("Not seen: Halcyon")).to_have_count(0)
    (forget := page.get_by_role("button", name="Forget the old cards")).click()
    page.get_by_role("dialog").last.get_by_role("button", name="Forget the old cards").click()
    expect(forget).to_have_count(0)

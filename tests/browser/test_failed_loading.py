"""Whatever fails to load, a screen says so in words."""

import re

from playwright.sync_api import expect

from tests.support.skirmish import SKIRMISH
from web.setup.notes import STEPS

MESSAGE_ID = re.compile(r"\b(page|guide|editor)(-[a-z]+)+")


def refuse(route):
    route.fulfill(status=503, json={"error": "The box is busy."})


def test_a_set_up_screen_that_cannot_load_still_has_its_heading(table_with):
    page = table_with(SKIRMISH).join()
    page.route("**/api/setup/**", refuse)
    page.goto("/setup")
    for screen in (*STEPS, "files", "editor", "photo"):
        heading = page.inner_text("h1")
        page.goto(f"/setup#{screen}")
        expect(page.locator("h1")).not_to_have_text(heading)
        expect(page.locator("main")).to_contain_text("The box is busy.")
        assert not MESSAGE_ID.search(page.inner_text("body") + page.title())


def test_a_page_waits_for_its_words(table_with):
    page = table_with(SKIRMISH).join()
    page.route("**/words?*", refuse)
    page.reload()
    expect(page.get_by_role("alert").first).to_contain_text("not finished loading")
    assert not MESSAGE_ID.search(page.inner_text("body"))
    page.unroute("**/words?*")
    expect(page.get_by_role("button", name="Menu")).to_be_visible()
    expect(page.get_by_text("not finished loading")).to_have_count(0)

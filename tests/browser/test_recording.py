"""Saving a recording from a phone."""

from playwright.sync_api import expect

from device.recording.file import read_recording
from tests.support.playing import press
from tests.support.skirmish import SKIRMISH


def test_one_tap_saves_it_from_the_menu_or_from_set_up(table_with):
    page = table_with(SKIRMISH).join()
    press(page, "Menu")
    for address in (None, page.url.rstrip("/") + "/setup"):
        if address:
            page.goto(address)
        button = page.get_by_role("button", name="Save a recording")
        expect(button).to_contain_text("pictures of the room")
        with page.expect_download() as download:
            button.click()
        assert "Petrel" in read_recording(download.value.path()).readings.pictures[-1].pieces
        expect(page.get_by_text(download.value.suggested_filename)).to_be_visible()

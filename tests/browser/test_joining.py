"""Getting in, and being shown out."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.playing import press
from tests.support.skirmish import SKIRMISH


@pytest.fixture
def table(table_with):
    return table_with(SKIRMISH)


def knock(table, name):
    page = table.phones.open(table.origin)
    page.get_by_label("Your name").fill(name)
    press(page, "Ask to join")
    expect(page.locator(".waiting")).to_contain_text("Press Measure on the box")
    return page


def test_the_first_phone_is_let_in_at_the_button_and_lets_in_the_next(table):
    first = knock(table, "Ada")
    table.box.station.panel.press("measure")
    expect(first.locator(".next")).to_have_text("alfa")

    second = knock(table, "Ben")
    first.get_by_role("button", name="Ben asks to join.").click()
    press(first, "blue")
    expect(second.locator("h1")).to_contain_text("Your turn")
    assert [(p.name, p.standing.seat) for p in table.box.access.phones] == [("Ada", None), ("Ben", "blue")]


def test_a_phone_is_invited_reseated_and_revoked(table):
    owner = table.join()
    press(owner, "Menu")
    press(owner, "Phones")
    press(owner, "Spectator")
    owner.wait_for_function("() => document.querySelector('.qr')?.naturalWidth > 100")
    guest = table.phones.open(table.origin, "/join?" + urlsplit(owner.inner_text(".address")).query)
    expect(guest.locator(".next")).to_have_text("You are watching")

    press(owner, "Close")
    owner.get_by_role("group", name="#2").get_by_label("Seat").select_option(label="red")
    expect(guest.locator("h1")).to_contain_text("Your turn")

    press(owner, "Remove #2")
    press(owner, "Remove")
    expect(guest).to_have_url(re.compile("/join$"))
    expect(owner.locator(".phone")).to_have_count(1)


def test_a_wrong_invitation_is_explained(table):
    page = table.phones.open(table.origin, "/join?code=wrong", language="fr")
    expect(page.locator(".notice")).to_contain_text("invitation")
    press(page, "Italiano")
    expect(page.get_by_role("button", name="Chiedi di entrare")).to_be_visible()

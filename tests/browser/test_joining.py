"""Getting in, and being shown out."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from systemd.card.password import hashed
from tests.support.playing import press
from tests.support.skirmish import SKIRMISH
from web.access import Standing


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
    expect(guest.locator(".toast")).to_contain_text("seat: red")

    press(owner, "Remove #2")
    press(owner, "Remove")
    expect(guest).to_have_url(re.compile("/join$"))
    expect(guest.get_by_text("An owner has removed this phone")).to_be_visible()
    expect(owner.locator(".phone")).to_have_count(1)


def test_a_wrong_invitation_is_explained(table):
    page = table.phones.open(table.origin, "/join?code=wrong", language="fr")
    expect(page.locator(".notice")).to_contain_text("invitation")
    press(page, "Italiano")
    expect(page.get_by_role("button", name="Chiedi di entrare")).to_be_visible()


def test_a_request_is_withdrawn_then_turned_down_then_takes_its_old_seat(table):
    owner, old = table.join(), table.phones.join(table.box, table.origin, Standing(role="seat", seat="blue"))
    table.box.access.change(table.box.access.phones[1].id, name="Ben")
    asking, new = owner.get_by_role("button", name="Ben asks to join."), knock(table, "Ben")
    expect(asking).to_be_visible()
    press(new, "Cancel")
    expect(asking).to_have_count(0)

    press(new, "Ask to join")
    asking.click()
    press(owner, "Turn down")
    expect(new.get_by_text("Your request was turned down.")).to_be_visible()

    press(new, "Ask to join")
    press(owner, "Replace the old phone")
    expect(new.locator("h1")).to_contain_text("Your turn")
    expect(old.get_by_text("seat has passed to another phone")).to_be_visible()


def test_a_phone_whose_seat_the_game_lacks_is_told_until_it_has_one(table):
    page = table.phones.join(table.box, table.origin, Standing(role="seat", seat="gold", owner=True))
    expect(page.locator(".next")).to_contain_text("You have no seat in this game.")
    page.locator(".next").click()
    press(page, "blue")
    expect(page.locator("h1")).to_contain_text("Your turn")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_text("seat: blue")).to_be_visible()


def test_the_first_phone_becomes_the_owner_with_the_boxs_password(table, tmp_path):
    table.box.password.path = tmp_path / "password"
    table.box.password.path.write_text(hashed("from the Imager"))
    page = table.phones.open(table.origin)
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("The box’s password").fill("a guess")
    press(page, "Join as an owner")
    expect(page.get_by_text("That is not the box’s password")).to_be_visible()
    page.get_by_label("The box’s password").fill("from the Imager")
    press(page, "Join as an owner")
    expect(page.locator(".next")).to_have_text("alfa")
    assert [phone.standing.owner for phone in table.box.access.phones] == [True]

"""Teaching a deck from a phone, and drawing cards in the demo's tray."""

from random import Random

import pytest
from playwright.sync_api import expect

from device.decks.samples import sample_picture
from device.demo.card_hand import due_card, lay_card
from engine.core.registry import find_game, library_of
from tests.support.boxes import client_with_key, serving
from tests.support.browser import out_of_view, serious_faults, small_targets, spilling
from tests.support.playing import open_tab, press
from tests.support.setting_up import SMALL_MAT, empty_box
from web.access import Standing

GAME = find_game("dreadfleet")
SLOW_MS = 90_000


@pytest.fixture
def bare_mat(tmp_path, phones):
    with empty_box(tmp_path, started=False) as box, serving(box) as origin:
        client_with_key(box).put("/api/setup/mat", json=SMALL_MAT)
        box.station.settle()
        yield box, phones.join(box, origin, Standing(owner=True))
        phones.close()


def check(page):
    assert small_targets(page) + spilling(page) + serious_faults(page) == []


def test_a_deck_is_taught_with_nothing_typed_but_its_name_and_a_kind_is_added_later(bare_mat, monkeypatch):
    monkeypatch.setattr("web.setup.decks._DOZEN", 5)  # tests/web/setup lays a whole one
    box, page = bare_mat
    page.goto("/setup#files?game=dreadfleet")
    page.get_by_role("region", name="Damage").get_by_role("link", name="Teach a deck").click()
    page.get_by_label("Name of the deck").fill("Ours")
    press(page, "Next")
    press(page, "Lay a dozen sample cards, and add them")
    expect(page.get_by_text("Cards: 5 · Different: 3")).to_be_visible(timeout=SLOW_MS)
    expect(page.locator(".card-grid img").first).not_to_have_js_property("naturalWidth", 0)
    check(page)

    page.get_by_role("button", name="× 1").first.click()
    expect(page.get_by_text("This is the back of the cards")).to_be_visible()
    check(page)
    press(page, "Remove")
    expect(page.get_by_text("Cards: 4 · Different: 2")).to_be_visible()
    press(page, "Save")
    page.get_by_role("link", name="Add titles and effects").click()
    page.locator(".pleat > button:has(.card-picture)").first.click()
    check(page)
    page.get_by_label("Kind").select_option(label="Hull")
    press(page, "Save")
    expect(page.get_by_text("Not saved yet")).to_be_hidden()
    deck = library_of(GAME, box.station.folder.path).read("damage", "Ours", GAME.documents["damage"])
    assert [card.kind for card in deck.cards] == ["hull", None]
    assert sum(card.copies for card in deck.cards) == 4


def test_the_demo_draws_a_card_through_the_camera_and_asks_about_one_that_is_defaced(table_with, monkeypatch):
    table = table_with(GAME)
    page = table.join()
    open_tab(page, "box")
    press(page, "Try cards that the camera reads")
    expect(page.get_by_role("button", name="Try cards that the camera reads")).to_be_hidden(timeout=SLOW_MS)
    while not table.referee.moment.prompts[0].card:
        table.play_on()
    expect(page.get_by_role("button", name="Turn a card up in the tray")).to_be_visible()
    check(page)

    defaced = sample_picture("sample-fate-1").copy()
    defaced[270:290, 60:80] = 20
    lay_card(table.mat.tray, "card", defaced, (110, 75), 130)
    expect(page.locator(".next")).to_contain_text("Steady breeze", timeout=SLOW_MS)
    expect(page.locator(".card-row img")).not_to_have_js_property("naturalWidth", 0)
    assert out_of_view(page, ".card-row img") == []
    check(page)
    seat = table.referee.moment.prompts[0].seat
    page.locator(".next").click()
    expect(page.locator(".next")).not_to_contain_text("Steady breeze")
    assert table.referee.moment.prompts[0].seat != seat

    monkeypatch.setattr("web.routes.simulator.Random", lambda: Random(1))
    before = table.referee.moment
    press(page, "Turn a card up in the tray")
    expect(page.locator(".card-row img:not([src*='sample-fate-1.'])")).to_be_visible(timeout=SLOW_MS)
    drawn = next(event for event in table.referee.moment.events if event.type == "drawn")
    laid = due_card(before, table.box.station.card_pictures, Random(1))
    assert (sample_picture(before.match.state.terms.fate[drawn.card].picture) == laid).all()
    check(page)

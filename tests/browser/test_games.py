"""Every installed game, through the page."""

import math
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from engine.core.registry import DEFAULT_GAME, find_game, game_names, library_of
from engine.core.seats import TABLE
from engine.table.pose import Pose
from engine.text import ENGLISH
from tests.support.browser import small_targets, spilling
from tests.support.playing import (
    answer_with,
    drag,
    expect_drawn_at,
    on_screen,
    open_tab,
    press,
    tap,
    turn_by_handle,
)
from tests.support.waiting import eventually

TURN_LIMITS = {"last_turn", "round_limit", "turns"}


def bytes_loaded_by(page):
    """Loads the page afresh, and counts what crosses the network, the first event included."""
    network, sizes, addresses = page.context.new_cdp_session(page), {}, []

    def count(event):
        sizes[event["requestId"]] = sizes.get(event["requestId"], 0) + event["encodedDataLength"]

    network.on("Network.requestWillBeSent", lambda event: addresses.append(event["request"]["url"]))
    network.on("Network.dataReceived", count)
    network.on("Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]}))
    network.send("Network.enable")
    network.send("Network.setCacheDisabled", {"cacheDisabled": True})
    page.reload()
    page.wait_for_selector(".next")
    assert all(address.startswith(page.url) for address in addresses)
    network.detach()
    return sum(sizes.values())


@pytest.mark.parametrize("name", game_names())
def test_a_game_loads_in_under_200_kb_and_is_played_to_its_result(table_with, monkeypatch, name):
    game = find_game(name)
    demo = game.demo(library_of(game))
    limits = dict.fromkeys(TURN_LIMITS & type(demo.options).model_fields.keys(), 2)
    monkeypatch.setattr(type(game), "demo", lambda *_: replace(demo, options=demo.options.but(**limits)))
    table = table_with(game)
    page, phases = table.join(), set()
    assert 30_000 < bytes_loaded_by(page) < 200_000
    while table.referee.moment.result is None:
        if (phase := table.referee.moment.view(TABLE).phase) not in phases:
            phases.add(phase)
            assert [*small_targets(page), *spilling(page)] == []
        answer_with(page, page.locator(".next.primary"))
    result = table.referee.moment.result
    expect(page.locator("h1")).to_contain_text("Game over")
    shown = " ".join(page.locator("#call, .result").all_text_contents())
    assert shown.count(ENGLISH(result.text)) == 1
    assert result.winners or name != DEFAULT_GAME


def test_a_ship_is_dragged_into_enfilade_and_next_is_pressed_on_a_mock_pin(table_with):
    table = table_with(find_game(DEFAULT_GAME))
    page = table.join()
    ships = [piece for piece in table.mat.table.pieces if piece.kind == "ship"]
    firer, enemy = (next(ship.name for ship in ships if ship.side == side) for side in ("red", "blue"))
    target = Pose(x_mm=200, y_mm=430, heading_deg=0)  # Open water, west of both fleets.
    table.move(enemy, *target.point, target.heading_deg)
    abeam, astern = target.to_mat(110, 230), target.to_mat(-270)
    table.move(firer, *abeam, target.heading_deg)
    expect_drawn_at(page, firer, abeam)
    tap(page, abeam)
    card = page.locator("#deck .ruling", has_text=f"{firer} → {enemy}")
    card.locator(".summary").click()
    expect(card).to_contain_text("Medium range hits on 5+")
    expect(card).not_to_contain_text("Enfilade")
    expect(page.locator(".shape.role-broadside")).to_have_count(2)
    needed = int(card.locator(".needs").inner_text().rstrip("+"))

    drag(page, on_screen(page, abeam), on_screen(page, astern))
    eventually(lambda: math.dist(table.mat.poses[firer].point, astern) < 5)
    turn_by_handle(page, astern, target.heading_deg + 90)
    expect(card).to_contain_text("Enfilade from the stern")
    expect(card.locator(".needs")).to_have_text(f"{needed - 1}+")
    assert table.referee.moment.sightings[firer].pose.point == pytest.approx(astern, abs=5)

    open_tab(page, "box")
    expect(page.locator(".ring .lit").first).to_be_visible()
    expect(page.locator(".phase")).to_have_text("Initiative")
    page.click("[data-pin=next]")
    expect(page.locator(".phase")).to_have_text("Fate")


def test_a_command_from_the_menu_closes_it_and_is_told(table_with):
    page = table_with(find_game(DEFAULT_GAME)).join()
    press(page, "Menu")
    page.get_by_role("button", name="Red concedes").click()
    expect(page.locator("dialog[open]").last).to_contain_text("End the game now?")
    press(page, "Red concedes")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#call")).to_contain_text("Blue wins")

"""On a small phone, nothing that a player opens or is asked hides the answer or the reason for it.

Most are in French, whose sentences are the longest.
"""

import pytest
from playwright.sync_api import expect

from engine.core.registry import find_game, library_of
from engine.games.mississippi_queen.chart import recorded_chart
from tests.support import river_race
from tests.support.browser import SMALL_PHONE, out_of_view, spilling
from tests.support.playing import open_tab, press, tap
from tests.support.waiting import eventually


@pytest.fixture
def signal(table_with):
    """With the players' own dice, and admirals who are a match."""
    game = find_game("signal-close-action")
    table, library = table_with(game), library_of(game)
    demo = game.demo(library)
    red, blue = (squadron.but(admiral=0) for squadron in (demo.options.red, demo.options.blue))
    options = demo.options.but(dice="own", red=red, blue=blue)
    table.referee.start(game, game.open(demo.table, options, library), seed=1)
    return table


@pytest.fixture
def dreadfleet(table_with):
    return table_with(find_game("dreadfleet"))


@pytest.fixture
def race(table_with):
    """Ruby is to move, with Sapphire just ahead."""
    table = table_with(find_game("mississippi-queen"))
    staged = river_race.staged({"at": (4, 0), "passengers": 1}, {"at": (5, 0)}, islands=[(6, 0)])
    match = staged.moment.match
    opening = match.game.open(match.board.table, match.state.options, library_of(find_game(match.game.name)))
    table.referee.start(match.game, type(opening)(opening.table, opening.terms, match.board.poses), seed=1)
    return table


def hex_point(table, spot):
    return recorded_chart(river_race.state(table.referee)).point(spot)


def test_an_open_ruling_leaves_the_dice_keys(dreadfleet):
    table = dreadfleet
    while table.referee.moment.match.state.phase != "action":
        table.play_on()
    state = table.referee.moment.match.state
    firer, target = (state.ships(side)[0] for side in state.order_of_play)
    for name, x_mm in ((firer, 200), (target, 330)):
        table.move(name, x_mm, 430, 0)
        table.send({"type": "accept", "piece": name})
    table.send({"type": "set-mode", "dice": "own"})
    table.send({"type": "set-flag", "piece": firer, "flag": "anchored", "on": True})
    table.send({"type": "end-move", "piece": firer, "target": target})
    page = table.join(language="fr", screen=SMALL_PHONE)
    page.locator("#prompt .summary").first.click()
    expect(page.locator("#prompt .grounds")).to_be_visible()
    expect(page.locator(".answers .keys button").first).to_be_visible()
    assert out_of_view(page, ".answers .keys button, #call, .asked") == []
    eventually(lambda: not out_of_view(page, "#prompt .reasons li:first-child"))


def test_a_tall_keypad_leaves_the_orders_just_revealed(signal):
    for seat in ("red", "blue"):
        ship, *others = signal.referee.moment.match.state.ships_of(seat)
        signal.send({"type": "give-orders", "ship": ship, "others": others, "text": f"Engage, {seat}"})
    page = signal.join(language="fr", screen=SMALL_PHONE)
    expect(page.locator(".news li:nth-last-child(-n+2)")).to_contain_text(["Engage, red", "Engage, blue"])
    assert out_of_view(page, ".answers button, #call, .asked, .news li:nth-last-child(-n+2)") == []


def test_a_keypad_leaves_the_rolls_that_tied(signal):
    for command in 2 * [{"type": "seal-orders"}] + 2 * [{"type": "roll-ability", "total": 11}]:
        signal.send(command)
    page = signal.join(language="fr", screen=SMALL_PHONE)
    expect(page.locator("#prompt .verdict")).to_contain_text("11")
    assert out_of_view(page, ".answers button, #call, .asked, #prompt .verdict, .news li") == []


def test_two_rows_of_dice_leave_a_tied_roll_off(table_with):
    game = find_game("boarding-action")
    table, library = table_with(game), library_of(game)
    demo = game.demo(library)
    options = type(demo.options)(dice="own")
    table.referee.start(game, game.open(demo.table, options, library), seed=1)
    page = table.join(language="fr", screen=SMALL_PHONE)
    for row in page.locator(".answers .keys").all():
        row.get_by_role("button", name="3").click()
    expect(page.locator(".news")).to_contain_text("3")
    assert table.referee.moment.match.state.stage == "deck_roll"
    assert out_of_view(page, ".answers button, #call, .asked, .news li") == []


def test_every_value_is_on_the_card_and_its_stepper_comes_into_view(dreadfleet):
    page = dreadfleet.join(language="fr", screen=SMALL_PHONE)
    open_tab(page, "pieces")
    page.locator(".entry").first.click()
    expect(page.locator("#deck .stat")).to_have_count(10)
    assert [*spilling(page), *out_of_view(page, "#deck .stat")] == []
    page.locator("#deck button.stat").last.click()
    expect(page.locator(".stepper")).to_be_visible()
    eventually(lambda: not out_of_view(page, ".stepper button"))


def test_with_a_hex_tapped_the_big_button_does_not_play_the_suggestion(race):
    page = race.join(screen=SMALL_PHONE)
    expect(page.locator(".next")).to_contain_text("Play the suggestion")
    tap(page, hex_point(race, (5, 0)))
    expect(page.locator(".guide")).to_contain_text("Pushes Sapphire.")
    expect(page.locator(".next")).to_have_text("Choose a heading above")
    expect(page.locator(".next")).to_be_disabled()
    assert out_of_view(page, ".heading") == []
    press(page, "Cancel")
    expect(page.locator(".next")).to_contain_text("Play the suggestion")


def test_a_push_is_chosen_on_the_chart(race):
    race.send({"type": "make-for", "hex": [5, 0], "heading": 0})
    page = race.join(language="fr", screen=SMALL_PHONE)
    for cell in ("B3", "B4", "D3", "D4"):
        expect(page.locator(".labels").get_by_text(cell, exact=True)).to_be_visible()
    for spot in ((6, -1), (5, 1)):
        tap(page, hex_point(race, spot))
    expect(page.locator(".next")).to_contain_text("D4")
    page.click(".next")
    eventually(lambda: river_race.boat(race.referee, "Sapphire").berth.hex == (5, 1))


def test_a_game_in_centimetres_has_its_scale_and_its_tape_in_centimetres(signal):
    page = signal.join(screen=SMALL_PHONE)
    open_tab(page, "pieces")
    page.locator(".entry").first.click()
    expect(page.locator(".scale")).to_contain_text("cm")
    page.locator("#deck .summary").first.click()
    page.locator("#deck .overrule").first.click()
    page.get_by_label("Gap between the bases, in centimetres").fill("12,5")
    page.keyboard.press("Enter")
    open_tab(page, "play")
    expect(page.locator(".news")).to_contain_text("12.5 cm")
    open_tab(page, "log")
    expect(page.locator(".happening").last).to_contain_text("12.5 cm")

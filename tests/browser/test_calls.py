"""The call on the screen, said once, and what saves a player's taps."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from engine.core.registry import find_game, game_names
from engine.text import Wording
from tests.support.browser import SMALL_PHONE, out_of_view, serious_faults, small_targets, spilling
from tests.support.playing import answer_with, open_tab, press
from tests.support.skirmish import SKIRMISH
from tests.support.waiting import eventually

TELLING = "#call, .asked, .brief > .ruling .verdict, .news li, .next small, .notices"


@pytest.fixture
def dreadfleet(table_with):
    return table_with(find_game("dreadfleet"))


def caught_up(table, page):
    expect(page.locator(".next")).to_have_attribute("data-prompt", table.referee.moment.prompts[0].id)


def repeats(page, selector=TELLING):
    text = "\n".join(page.locator(selector).all_text_contents())
    sentences = Counter(one.strip(" .") for one in re.split(r"\n|(?<=[.?!]) ", text))
    return [one for one, count in sentences.items() if count > 1 and " " in one]


def sail(table, forward_mm):
    """Plays on to the Action phase, and moves a ship of the side that may begin."""
    while table.referee.moment.match.state.phase != "action":
        prompt = table.referee.moment.prompts[0]
        if prompt.choices:
            table.play_on()
        else:
            table.send(prompt.forms[0].filled({field.key: 3 for field in prompt.forms[0].inputs}))
    state = table.referee.moment.match.state
    ship = state.yet_to_act(state.order_of_play[0])[0]
    pose = table.mat.poses[ship]
    table.move(ship, *pose.to_mat(forward_mm), pose.heading_deg)


@pytest.mark.parametrize("name", game_names())
def test_no_screen_of_an_opening_says_a_thing_twice(table_with, name):
    table = table_with(find_game(name))
    page = table.join(language="it", screen=SMALL_PHONE)
    for _ in range(8):
        caught_up(table, page)
        assert [*repeats(page), *repeats(page, "#spoken span")] == []
        assert page.inner_text("#call")
        answer_with(page, page.locator(".next.primary"))


def test_an_illegal_move_is_told_once_before_and_after_the_press(dreadfleet):
    page = dreadfleet.join(screen=SMALL_PHONE)
    sail(dreadfleet, 520)
    for _ in range(2):
        caught_up(dreadfleet, page)
        expect(page.locator("#prompt .answer-no")).to_have_count(1)
        assert " ".join(page.locator(TELLING).all_text_contents()).count("too far") == 1
        assert out_of_view(page, "#call, .next") == []
        dreadfleet.play_on()


def test_the_call_stays_on_every_tab_and_grows_with_the_screen(table_with):
    page = table_with(SKIRMISH).join()
    size = "(call) => parseFloat(getComputedStyle(call).fontSize)"
    open_tab(page, "log")
    for width, height, least_px in ((360, 640, 24), (768, 1024, 44), (1024, 768, 44), (1920, 1080, 80)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#call").evaluate(size) >= least_px
        assert out_of_view(page, "#call, .next") == []


def test_the_big_button_follows_select(table_with):
    table = table_with(SKIRMISH)
    page = table.join()
    table.box.station.panel.press("select")
    expect(page.locator(".next")).to_have_text("bravo")
    expect(page.locator(".answers button")).to_have_text(["alfa"])
    page.click(".next")
    eventually(lambda: table.referee.moment.match.state.flags == {"red": "bravo"})


def test_a_fate_card_is_searched_for_whatever_its_accents_and_case(dreadfleet):
    dreadfleet.send({"type": "set-mode", "cards": "own"})
    while not (forms := dreadfleet.referee.moment.prompts[0].forms):
        dreadfleet.play_on()
    titles = [Wording("fr")(option.label) for option in forms[0].inputs[0].options]
    page = dreadfleet.join(language="fr", screen=SMALL_PHONE)
    cards, field = page.locator(".searched button"), page.get_by_role("searchbox")
    expect(cards).to_have_text(titles)
    assert out_of_view(page, "#call, .searched input, .searched button:first-child") == []
    field.fill("zzz")
    expect(page.locator(".searched")).to_contain_text("Rien ne correspond")
    field.fill("ETABLIE brï")
    expect(cards).to_have_text(["Brise établie"])
    field.press("Enter")
    open_tab(page, "log")
    expect(page.locator(".happening").last).to_contain_text("Brise établie")


def test_the_demo_offers_light_and_teaches_one_go_once(dreadfleet):
    page = dreadfleet.join(screen=SMALL_PHONE)
    hint = page.locator(".coach")
    press(page, "No sound")
    assert [*serious_faults(page), *small_targets(page), *spilling(page)] == []
    press(page, "Play Light")
    expect(hint).to_have_attribute("data-lesson", "press")
    assert dreadfleet.referee.moment.match.state.mode == "light"
    expect(page.get_by_role("button", name="Move the model for me")).to_have_count(0)
    sail(dreadfleet, 0)
    expect(hint).to_have_attribute("data-lesson", "begin")
    press(page, "Red goes first")
    expect(hint).to_have_attribute("data-lesson", "move")
    sail(dreadfleet, 100)
    expect(hint).to_have_attribute("data-lesson", "judged")
    page.click(".next")
    expect(hint).to_have_attribute("data-lesson", "done")
    page.reload()
    page.wait_for_selector(".next")
    expect(hint).to_have_count(0)


def test_dismissed_hints_do_not_come_back(table_with):
    page = table_with(SKIRMISH).join()
    for label in ("No sound", "No more hints"):
        press(page, label)
    page.reload()
    page.wait_for_selector(".next")
    expect(page.locator(".coach")).to_have_count(0)


@pytest.mark.parametrize(("language", "condition"), [("en", "desperate"), ("fr", "désespérée")])
def test_a_conditional_move_is_told_once_and_its_call_fits(dreadfleet, language, condition):
    dreadfleet.send({"type": "set-mode", "mode": "light", "hands_off": True})
    page = dreadfleet.join(language=language, screen=SMALL_PHONE)
    sail(dreadfleet, -40)
    caught_up(dreadfleet, page)
    expect(page.locator("#call")).to_contain_text(condition)  # a move leaves the prompt's id as it was
    assert dreadfleet.referee.moment.prompts[0].rulings[0].shows.status == "conditional"
    assert " ".join(page.locator(TELLING).all_text_contents()).lower().count(condition) == 1
    assert page.locator("#call").evaluate("(call) => call.scrollHeight <= call.clientHeight + 1")

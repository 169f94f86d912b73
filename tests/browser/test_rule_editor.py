"""A club makes a sample its own, on a phone."""

import pytest
from playwright.sync_api import expect

from engine.core.registry import find_game, library_of
from engine.core.trial import FARTHEST_MM
from engine.games.rule_set.documents.rule_set import RuleSet
from tests.support.boxes import client_with_key, serving
from tests.support.browser import serious_faults, small_targets, spilling
from tests.support.playing import drag, on_screen, press
from tests.support.setting_up import SMALL_MAT, empty_box

MIDDLE = FARTHEST_MM + 1000


@pytest.fixture
def club(tmp_path, phones):
    """A phone with the club's copy of Trade Wind open, and the library that it is in."""
    with empty_box(tmp_path, started=False) as box, serving(box) as origin:
        client_with_key(box).put("/api/setup/mat", json=SMALL_MAT)
        page = phones.set_up(box, origin, "editor?game=rule-set&kind=rules&name=trade-wind")
        press(page, "Make my own copy")
        page.get_by_label("Your game’s name").fill("Club Sail")
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("Club Sail")
        yield page, library_of(find_game("rule-set"), box.station.folder.path)
        phones.close()


def toggle(page, *titles):
    for title in titles:
        page.locator(".pleat > button", has=page.locator(f"b:text-is('{title}')")).last.click()


def save(page):
    page.locator(".action-bar .save").click()
    expect(page.locator(".action-bar")).to_contain_text("Saved")


def test_the_trial_shot_follows_the_form_and_the_finger_and_the_copy_is_then_chosen(club):
    page, library = club
    verdict = page.locator(".gist .verdict")
    expect(verdict).to_have_text("4D10, 4 or less")

    toggle(page, "Weapons", "Broadside")
    dice = page.get_by_label("Dice", exact=True)
    dice.fill("Gunz")
    expect(page.locator(".setting", has=dice)).to_contain_text("Did you mean “Guns”?")
    expect(dice).to_be_focused()
    assert [*small_targets(page), *spilling(page), *serious_faults(page)] == []
    dice.fill("7")
    expect(verdict).to_have_text("7D10, 4 or less")
    assert library.read("rules", "Club Sail", RuleSet).weapons[0].dice == "Guns"

    toggle(page, "Weapons", "Arcs", "starboard")
    page.get_by_label("Name", exact=True).fill("right")
    expect(page.get_by_label("Whole width, in degrees")).to_have_count(0)
    page.get_by_label("Shape").select_option(label="Wedge from a point")
    page.get_by_label("Whole width, in degrees").fill("60")
    page.get_by_label("Shape").select_option(label="Lane straight out from a side")
    expect(page.locator(".gist")).to_contain_text("Broadside, right")

    toggle(page, "Arcs", "Firing", "Modifiers", "Stern rake")
    page.get_by_label("When").fill("")
    for words in ("aspect", "aspect is stern", "and", "Crippled"):
        press(page, words)
    expect(page.get_by_label("When")).to_have_value("aspect is stern and Crippled ")

    press(page, "Reasons and odds")
    drag(page, on_screen(page, (MIDDLE + 274, MIDDLE)), on_screen(page, (MIDDLE - 120, MIDDLE)))
    best = page.locator(".working .ruling").first
    expect(best).to_contain_text("Broadside, port")
    expect(best).to_contain_text("7D10, 6 or less")
    expect(best).to_contain_text("within 18″")
    press(page, "Back to the rules")
    save(page)
    rules = library.read("rules", "Club Sail", RuleSet)
    assert (rules.weapons[0].arcs, rules.arcs[1].angle) == (("port", "right"), None)

    page.goto("/setup#game?game=dreadfleet")
    page.get_by_role("link", name="Club Sail").click()
    expect(page.get_by_role("link", name="Edit these rules")).to_contain_text("Club Sail")
    page.get_by_label("Red fleet").select_option(label="Free Traders")
    page.get_by_label("Blue fleet").select_option(label="Spice Company")
    page.locator(".action-bar .grow").click()
    expect(page.locator("main .entry", has=page.locator(".thumbnail")).first).to_contain_text("Magpie")


def test_a_fault_in_the_text_leads_to_its_line_and_comments_are_kept(club):
    page, library = club
    page.get_by_role("link", name="Edit as text").click()
    area = page.locator("textarea")
    text = area.input_value()
    area.fill(text.replace("reach = 18", "raech = 18"))
    page.locator(".fault").click()
    assert area.evaluate("(one) => one.value.slice(one.selectionStart, one.selectionEnd)") == "raech = 18"
    mended = text.replace("needs = 4", "needs = 5  # as we play it")
    area.fill(mended)
    expect(page.locator(".gist .verdict")).to_have_text("4D10, 5 or less")
    save(page)
    assert library.path("rules", "Club Sail").read_text() == mended
    assert "# after each step" in mended

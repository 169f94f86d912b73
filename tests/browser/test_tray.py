"""Dice in the demo's tray, from a phone."""

from random import Random

from playwright.sync_api import expect

from engine.core.registry import find_game
from tests.support.browser import out_of_view, serious_faults, small_targets, spilling
from tests.support.playing import open_tab, press, tap
from tests.support.waiting import eventually
from vision.simulated.dice import Die


def test_a_newcomer_finds_the_tray_answers_for_a_strange_die_corrects_a_face_and_sees_the_picture(table_with):
    table = table_with(find_game("dreadfleet"))
    page = table.join()
    press(page, "Try dice that the camera reads")
    expect(page.get_by_alt_text("The tray, as the camera sees it")).to_be_visible()
    press(page, "Close")
    while not (roll := table.referee.moment.prompts[0].roll):
        table.play_on()
    expect(page.get_by_role("button", name="Throw dice into the tray")).to_be_visible()

    table.mat.tray.throw(
        [Die(0, 0, 2, style="pips" if number else "numerals") for number in range(roll.dice)], Random(1)
    )
    asked = page.get_by_role("group", name="The ringed die")
    expect(asked).to_be_visible()
    assert out_of_view(page, ".tray-doubt img, .tray-doubt button") == []
    assert small_targets(page) + spilling(page) + serious_faults(page) == []
    asked.get_by_role("button", name="1").click()

    eventually(lambda: table.box.station.dice.shown.revision)
    expect(asked).to_be_hidden()
    last = page.get_by_role("group", name=f"Die {roll.dice}")
    last.get_by_role("button", name="3").click()
    expect(last.get_by_role("button", name="3")).to_have_attribute("aria-pressed", "true")
    assert small_targets(page) + spilling(page) + serious_faults(page) == []
    rolled = next(event for event in table.referee.moment.events if event.type == "rolled")
    assert (len(rolled.faces), rolled.faces[-1]) == (roll.dice, 3)

    open_tab(page, "log")
    page.locator(".happening:not(.undone) .entry:has(.icon)").last.click()
    expect(page.get_by_alt_text("The dice as they lay in the tray")).not_to_have_js_property(
        "naturalWidth", 0
    )


def test_an_area_is_tapped_on_the_chart_and_reads_a_trial_roll(table_with):
    table = table_with(find_game("dreadfleet"))
    page = table.join()
    page.goto("/setup#tray")
    press(page, "An area of the table")
    page.get_by_label("Side of a die").fill("22")
    page.locator(".plot").scroll_into_view_if_needed()
    tap(page, (170, 820))
    tap(page, (430, 990))
    press(page, "Save")
    press(page, "Throw dice into the tray")
    expect(page.get_by_text("The camera reads")).to_be_visible()
    tray = table.box.station.table.tray
    assert max(abs(tray.x_mm - 300), abs(tray.y_mm - 905), abs(tray.width_mm - 260)) < 10
    assert small_targets(page) + spilling(page) + serious_faults(page) == []

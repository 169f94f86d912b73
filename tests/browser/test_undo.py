"""Undo and conceding, between two seated phones and an owner's."""

from playwright.sync_api import expect

from engine.games.signal_close_action.game import GAME
from tests.support.browser import serious_faults, small_targets, spilling
from tests.support.playing import open_tab, press


def test_anothers_step_is_asked_for_and_conceding_is_confirmed(table_with):
    table = table_with(GAME)
    red, blue, owner = table.seat("red"), table.seat("blue"), table.join()
    table.send({**table.referee.moment.prompts[0].forms[1].command, "helm": "luff"})
    expect(blue.locator(".story").first).to_contain_text("Secret orders")
    press(blue, "Undo")
    expect(blue.locator(".undoing")).to_contain_text("Secret orders are given to Halberd.")
    assert [*serious_faults(blue), *small_targets(blue), *spilling(blue)] == []
    press(blue, "Ask Red")
    expect(owner.locator(".notices")).to_contain_text("Blue asks Red to undo the last step.")
    red.click(".notices")
    press(red, "Refuse")
    expect(blue.locator(".undoing")).to_contain_text("The undo is refused by Red.")
    press(blue, "Ask Red")
    owner.click(".notices")
    press(owner, "Agree, as an owner")
    expect(blue.locator("dialog")).to_have_count(0)
    open_tab(red, "log")
    expect(red.locator(".kind-undo")).to_contain_text("(an owner) agreed.")

    for answer in ("Cancel", "Blue concedes"):
        assert table.referee.moment.result is None
        press(blue, "Menu")
        press(blue, "Blue concedes")
        expect(blue.locator("dialog[open]").last).to_contain_text("End the game now?")
        press(blue, answer)
        expect(blue.locator("dialog")).to_have_count(0)
    expect(blue.locator("main")).to_contain_text("Red wins: the enemy concedes.")
    press(owner, "Menu")
    press(owner, "Games")
    expect(owner.locator(".saved")).to_contain_text("Red wins: the enemy concedes.")

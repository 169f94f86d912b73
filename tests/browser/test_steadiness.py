"""Other phones, a poor network and the camera never get in a player's way."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import open_tab, press
from tests.support.skirmish import SKIRMISH
from web.access import Standing


@pytest.fixture
def table(table_with):
    return table_with(SKIRMISH)


def test_a_turn_from_two_phones_with_one_dropping_off_and_returning(table):
    red, blue = table.seat("red"), table.seat("blue")
    assert not red.evaluate("isSecureContext")
    for page in (red, blue):
        expect(page.locator("h1")).to_contain_text("Your turn")
    press(blue, "bravo")
    expect(blue.locator(".next")).to_have_text("Waiting for red")
    expect(blue.locator(".brief")).to_contain_text("bravo")

    blue.context.set_offline(True)
    expect(blue.get_by_role("alert")).to_contain_text("No contact with the box")
    press(red, "alfa")
    expect(red.locator("#call")).to_have_text("Sail.")
    expect(red.locator(".brief")).not_to_contain_text("bravo")
    press(red, "Done")
    expect(red.locator(".next")).to_have_text("Waiting for blue")
    expect(blue.locator(".phase")).to_have_text("signals")

    blue.context.set_offline(False)
    expect(blue.locator(".stale")).to_have_count(0)
    press(blue, "Done")
    for page in (red, blue):
        expect(page.locator(".progress")).to_contain_text("Turn 2")


def test_a_phone_with_no_stream_keeps_up_by_asking(table):
    page = table.join()
    page.route("**/api/events", lambda route: route.fulfill(status=503))
    page.reload()
    page.wait_for_selector(".next")
    table.play_on(2)
    expect(page.locator(".phase")).to_have_text("sailing")
    expect(page.locator(".stale")).to_have_count(0)


def test_a_command_whose_answer_is_lost_is_sent_again_and_counts_once(table):
    page, sent = table.join(), []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        if len(sent) > 1:
            return route.continue_()
        table.send(sent[0])
        return route.abort()

    page.route("**/api/commands", lose_the_first_answer)
    open_tab(page, "log")
    press(page, "Write a note")
    page.get_by_label("Note for the log").fill("Once only")
    press(page, "Confirm")
    expect(page.locator("dialog")).to_have_count(0)
    assert sent == [sent[0], sent[0]]
    assert [entry.kind for entry in table.referee.log()].count("note") == 1


def test_a_button_keeps_its_meaning_under_a_finger(table):
    page = table.join()
    table.play_on(2)
    expect(page.locator(".next")).to_have_text("Done")
    page.hover(".next")
    page.mouse.down()
    table.play_on()
    revision = table.referee.moment.revision
    page.wait_for_timeout(300)
    expect(page.locator("h1")).to_contain_text("red to play")
    page.mouse.up()
    expect(page.locator(".toast")).to_have_text("That question has already been answered.")
    expect(page.locator("h1")).to_contain_text("blue to play")
    assert table.referee.moment.revision == revision


def test_a_tap_that_lands_just_after_another_players_does_nothing(table):
    page = table.join()
    page.evaluate("""() => new MutationObserver((_, observer) => {
        const { x, y } = document.querySelector(".next").getBoundingClientRect();
        window.underFinger = document.elementFromPoint(x + 20, y + 20).id;
        observer.disconnect();
    }).observe(document.querySelector(".next"), { attributeFilter: ["data-prompt"] })""")
    table.play_on()
    assert page.wait_for_function("() => window.underFinger").json_value() == "action-bar"


def test_an_update_leaves_a_half_written_note_and_its_focus_alone(table):
    page = table.join()
    open_tab(page, "log")
    press(page, "Write a note")
    page.get_by_label("Note for the log").fill("Half")
    table.play_on(2)
    expect(page.locator(".phase")).to_have_text("sailing")
    page.keyboard.type(" a note")
    page.keyboard.press("Enter")
    expect(page.locator(".kind-note")).to_have_text("Note: Half a note")


def test_an_aside_moves_nothing_and_waits_to_be_answered(table):
    page = table.join()
    controls = page.locator(".next, .answers button")
    before = [control.bounding_box() for control in controls.all()]
    table.move("Wraith", 550, 200, 0)
    expect(page.locator("#call")).to_contain_text("Wraith")
    expect(page.locator(".notices")).to_be_visible()
    expect(page.locator(".role-guide")).to_have_count(1)
    expect(page.locator(".asked")).to_have_text("Hoist.")
    assert [control.bounding_box() for control in controls.all()] == before

    page.click(".notices")
    press(page, "Accept it there")
    expect(page.locator(".notices")).to_have_count(0)
    assert table.referee.moment.situation.accepted["Wraith"].y_mm == pytest.approx(200, abs=1)


def test_a_spectator_is_offered_nothing_to_change(table):
    page = table.join(Standing(role="spectator"))
    expect(page.locator(".next")).to_have_text("You are watching")
    expect(page.locator(".answers button")).to_have_count(0)
    open_tab(page, "pieces")
    page.click(".entry")
    expect(page.locator(".verdict")).to_have_text("9.84 paces")
    expect(page.locator("#deck .buttons button, .overrule")).to_have_text(["Measure from here"])

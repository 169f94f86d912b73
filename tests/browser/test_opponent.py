"""A newcomer's game against the box, through the page."""

from playwright.sync_api import expect

from engine.core.registry import DEFAULT_GAME, find_game
from tests.support.browser import SMALL_PHONE, out_of_view, serious_faults, small_targets, spilling
from tests.support.playing import answer_with, press
from tests.support.skirmish_captain import with_captain
from tests.support.waiting import eventually


def when_people_are_asked(referee):
    def asked():
        moment = referee.moment
        return (moment.result or not moment.prompts[0].offers("play-on")) and moment

    return eventually(asked, within_s=60)


def test_a_newcomer_takes_up_the_offer_and_plays_a_whole_game(table_with):
    table = table_with(find_game(DEFAULT_GAME))
    table.box.station.opponent.audience = lambda: "nobody"
    page, opening = table.join(screen=SMALL_PHONE), table.referee.moment.match.board
    assert [*out_of_view(page, ".challenge"), *small_targets(page), *spilling(page)] == []
    press(page, "Play Red against the box")
    expect(page.locator(".challenge")).to_have_count(0)
    hinted = False
    while not (moment := when_people_are_asked(table.referee)).result:
        expect(page.locator(".next")).to_have_attribute("data-prompt", moment.prompts[0].id)
        if not hinted and page.get_by_role("button", name="Move the model for me").count():
            press(page, "Hint")
            expect(page.locator(".counsel small")).not_to_be_empty()
            hinted = True
        answer_with(page, page.locator(".next.primary"))
    expect(page.locator("h1")).to_contain_text("Game over")
    board = table.referee.moment.match.board
    its_ships = [p.name for p in board.table.pieces if p.side == "blue" and p.name in board.poses]
    assert any(not board.poses[name].is_near(opening.poses[name], 50, 180) for name in its_ships)
    assert any(line.id == "computer-log-why" for entry in table.referee.log() for line in entry.lines)
    assert hinted


def test_a_side_is_given_and_taken_back_from_the_menu(table_with):
    table = table_with(with_captain())
    page = table.join()
    press(page, "No, I will play every side")
    page.get_by_role("button", name="Menu").click()
    press(page, "Play the box")
    assert [*serious_faults(page), *small_targets(page), *spilling(page)] == []
    blue = page.locator("dialog[open] fieldset", has_text="blue")
    for label, given in (("Hard", {"blue": "hard"}), ("People", {})):
        (button := blue.get_by_role("button", name=label)).click()
        expect(button).to_have_attribute("aria-pressed", "true")
        assert table.referee.moment.match.board.computer == given

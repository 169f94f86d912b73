"""Two players quarrel over a broadside, each on a phone."""

import re

from playwright.sync_api import expect

from engine.games.dreadfleet.game import GAME
from tests.support.playing import answer_with, open_tab, press

LOADED = "(image) => document.querySelector(image)?.naturalWidth > 100"


def tape(page, paces):
    press(page, "Overrule…")
    page.get_by_label("Gap between the bases, in paces").fill(paces)
    page.keyboard.press("Enter")


def abeam(table, is_best=True):
    """Plays the demo to its first activation, and lays an enemy beside a ship. Gives both their names."""
    while table.referee.moment.match.state.phase != "action":
        table.play_on()
    moment = table.referee.moment
    state = moment.match.state
    firer = state.ships(moment.prompts[0].seat)[0]
    target = next(name for name in state.enemies(firer) if state.kind_of(name) == "ship")
    pose = moment.match.board.poses[firer]
    table.move(target, *pose.to_mat(0, 170), pose.heading_deg)
    table.send({"type": "accept", "piece": target})
    for enemy in state.enemies(firer):  # Armour settles which target is the best, and so is offered first.
        if (enemy == target) != is_best:
            table.send({"type": "set-value", "piece": enemy, "stat": "armour", "value": 2})
    return firer, target


def test_a_shot_is_pictured_taped_fired_overruled_from_the_log_and_taken_back(table_with):
    table = table_with(GAME)
    firer, target = abeam(table)
    table.send({"type": "end-move", "piece": firer})
    attacker, defender = (
        table.seat(table.referee.moment.match.state.side_of(name)) for name in (firer, target)
    )

    attacker.locator("#prompt .ruling .summary").first.click()
    attacker.wait_for_function(LOADED, arg="#prompt .evidence")
    before = attacker.get_attribute("#prompt .evidence", "src")
    tape(attacker, "7")
    expect(attacker.locator("#prompt .reasons")).to_contain_text("7 paces: medium range.")
    expect(attacker.locator("dialog")).to_have_count(0)
    for _ in range(3):  # until the line has room for its label
        attacker.press("#chart", "+")
    expect(attacker.locator("#chart")).to_contain_text("7 paces")
    expect(attacker.locator("#prompt .evidence")).not_to_have_attribute("src", before)
    attacker.wait_for_function(LOADED, arg="#prompt .evidence")
    answer_with(attacker, attacker.locator(".next"))

    open_tab(defender, "log")
    defender.locator(".entry", has_text=f"fires at {target}").click()
    press(defender, "Overrule…")
    press(defender, "no line of sight")
    expect(defender.locator(".story").first).to_contain_text("is asked whether to take it back.")
    expect(attacker.locator(".next")).to_contain_text("Take it back")
    answer_with(attacker, attacker.locator(".next"))
    expect(defender.locator(".story").first).to_contain_text(re.compile("take back.*cannot fire"))
    assert not table.referee.moment.match.state.vessels[firer].has_fired


def test_the_open_sheet_of_a_choice_follows_a_tape_and_an_overruling(table_with):
    table = table_with(GAME)
    firer, target = abeam(table, is_best=False)
    pose = table.referee.moment.match.board.poses[firer]
    table.move(firer, *pose.to_mat(30), pose.heading_deg)
    page = table.join()
    page.locator(".explained", has_text=target).get_by_role("button").last.click()
    page.wait_for_function(LOADED, arg="dialog .evidence")
    tape(page, "7")
    expect(page.locator("dialog .reasons")).to_contain_text("7 paces: medium range.")
    press(page, "Overrule…")
    press(page, "no line of sight")
    expect(page.locator("dialog .reasons")).to_contain_text(f"No line of sight reaches {target}.")
    page.wait_for_function(LOADED, arg="dialog .evidence")

"""No run of presses on one button ends a game, or erases or shows secret orders."""

import pytest

from device.buttons.controller import Controller
from engine.text import ENGLISH
from tests.support.sea_battle import RED, Table


@pytest.fixture
def table():
    table = Table()
    table.controller = Controller(table.referee, 24)
    table.send("give-orders", by="red", ship=RED[0], others=RED[1:], helm="luff")
    return table


def press(table, buttons):
    for button in buttons.split():
        table.controller.catch_up()
        getattr(table.controller, button)()
    table.controller.catch_up()


@pytest.mark.parametrize("buttons", ["undo undo undo", "next next next", "undo next", "undo select undo"])
def test_casual_presses_neither_erase_nor_show_secret_orders(table, buttons):
    before = table.moment.revision
    press(table, buttons)
    assert table.moment.revision == before


def test_select_and_next_say_yes_and_the_log_says_so(table):
    press(table, "undo")
    assert "Undoing this erases secret orders." in ENGLISH(table.controller.rest[0].text)
    press(table, "select next")
    assert table.battle.turn.orders == {}
    assert table.story[-1] == "That was decided by someone at the box or a shared screen."


def test_a_choice_is_confirmed_in_the_same_way(table):
    press(table, "next select next")
    assert table.battle.turn.phase == "ability"


def test_an_ordinary_step_of_any_seat_takes_one_press(table):
    table.send("set-wind", by="blue", from_deg=90)
    press(table, "undo")
    assert table.battle.wind.from_deg == 0


def test_the_question_lapses_when_the_game_moves_on(table):
    press(table, "undo select")
    table.send("set-wind", by="blue", from_deg=90)
    press(table, "next")
    assert (len(table.battle.turn.orders), table.battle.wind.from_deg) == (3, 90)

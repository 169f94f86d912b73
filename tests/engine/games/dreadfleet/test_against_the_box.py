"""A person at a real table, where nobody simulates the hand, and the box as Blue."""

import pytest

from engine.core.calls import Caller
from engine.core.computer.acts import next_act
from engine.core.computer.roles import GiveRoles
from engine.text import ENGLISH
from tests.support.dreadfleet import Battle, abeam, at, ship
from tests.support.skirmish_captain import let_the_box_play

RUBY = ship("Ruby", at(400, 400))


def against_the_box(blue, **options):
    game = Battle([RUBY], blue, **options)
    game.referee.submit(GiveRoles(roles=("blue",), strength="hard"))
    return game


def call(game):
    said = Caller().at(game.moment).call
    return said.worded(ENGLISH) if said else ""


def test_in_light_the_wrong_ship_is_asked_back_while_the_order_stands():
    blue = {"Sapphire": at(1000, 400), "Lapis": at(1000, 800)}
    game = against_the_box([ship(*one) for one in blue.items()], mode="light").sail("Ruby", 1).next()
    let_the_box_play(game.referee)
    order = game.moment.prompts[0]
    [wrong] = blue.keys() - {order.piece}
    game.put(wrong, blue[wrong].but(y_mm=blue[wrong].y_mm + 90))
    assert game.moment.prompts[0].text == order.text
    assert f"{wrong} has moved. Put it back" in call(game)


def test_in_light_it_does_not_fire_back_from_where_it_lies_until_the_last_shot_has_been_rolled():
    game = against_the_box([ship("Near", abeam(4), speed=0)], mode="light").sail("Ruby", 1).next()
    let_the_box_play(game.referee)
    assert call(game).endswith("Press Next for the box to play on.")
    assert not game["Near"].has_acted
    game.referee.submit(game.moment.prompts[0].choices[0].command)
    assert game["Near"].has_fired


@pytest.mark.parametrize("dice", ["own", "box"])
def test_it_says_which_ship_has_which_order_before_the_test(dice):
    game = against_the_box([ship("Near", abeam(4))], dice=dice)
    game.activate("Ruby").sail("Ruby", 1).send("end-move", piece="Ruby", hold_fire=True)
    heard = []
    while act := next_act(moment := game.moment):
        game.referee.act(act, moment)
        heard.append(call(game))
    assert any(one.startswith("Near is ordered: Extra shot.") for one in heard), heard

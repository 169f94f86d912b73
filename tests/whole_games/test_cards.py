"""Cards and panels tell the truth, in the games whose own tests do not look at them."""

from engine.core.registry import find_game
from engine.core.seats import TABLE
from tests.support import sea_battle
from tests.support.playout import start


def test_plus_stops_at_full_flotation():
    flotation = start(find_game("boarding-action")).moment.view(TABLE).panels[0].stats[0]
    assert (flotation.value, flotation.higher) == (flotation.most, None)
    assert flotation.lower


def test_a_ship_that_has_struck_is_not_ticked():
    table = sea_battle.Table()
    table.send("set-fate", ship="Merganser", fate="struck")
    assert not table.card("Merganser").has_acted

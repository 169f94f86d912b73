"""Mississippi Queen from the four buttons, with no camera and no phone."""

from device.buttons.controller import Controller
from engine.display.signals import Bearing, Count
from engine.games.mississippi_queen.game import GAME
from engine.games.mississippi_queen.options import Options
from tests.support.playout import start
from tests.support.river_race import boat, state


def test_a_tile_is_drawn_and_a_move_steered_by_what_the_ring_shows():
    referee = start(GAME, Options(race="short"))
    controller = Controller(referee, leds=16)

    def choose(signal=None):
        controller.catch_up()
        for _ in range(12):
            if signal is None or (controller.chosen and controller.chosen.shows == (signal,)):
                return controller.next()
            controller.select()
        raise AssertionError(f"Select never shows {signal}")

    choose()
    choose(Count(number=9))
    assert state(referee).river.newest.name == "Two Sisters"
    for signal in (Count(number=3, of=6), None, None, Bearing(deg=150), Bearing(deg=90)):
        choose(signal)
    assert (boat(referee).berth, boat(referee).speed, boat(referee).coal) == (((1, 1), 0), 3, 4)

"""The controller knows no game, so each one that is installed is played through it."""

import random
from contextlib import suppress

import pytest

from device.buttons.controller import Controller
from engine.core.journal import Journal
from engine.core.registry import find_game, game_names
from engine.refusals.errors import AgainstRules
from tests.support import playout

STEPS = 60


@pytest.mark.parametrize("name", game_names())
def test_whatever_select_reaches_next_can_take(name):
    rng = random.Random(1)
    with Journal() as journal:
        referee = playout.start(find_game(name), journal=journal)
        controller, first_revision = Controller(referee, 24), referee.moment.revision
        for _ in range(STEPS):
            playout.tidy(referee)
            playout.move_as_the_demo_does(referee, rng)
            controller.catch_up()
            if referee.moment.result:
                break
            for _ in range(rng.randint(1, 3)):
                controller.select()
                assert controller.rest
            with suppress(AgainstRules):
                controller.measure()
            controller.next()
        assert referee.moment.revision > first_revision + 5

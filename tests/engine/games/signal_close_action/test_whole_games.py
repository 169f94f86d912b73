import random

import pytest

from device.buttons.controller import Controller
from engine.core.seats import Viewer
from engine.games.signal_close_action.game import GAME
from engine.refusals.errors import WeathergageError
from engine.text import ENGLISH
from tests.support.playout import play_out, press_next, start, word_everything
from tests.support.sea_battle import BLUE, RED, Table, any_answer, check_battle, random_battle, rough_hand


def test_random_battles_end_replay_and_undo():
    worded = set()

    def check(moment):
        check_battle(moment)
        # Wording is slow, so only moments that bring something new are worded.
        kinds = {event.type for event in moment.events} | {prompt.text.id for prompt in moment.prompts}
        if not kinds <= worded:
            worded.update(kinds)
            word_everything(moment)

    for seed in range(8):
        end, _ = play_out(random_battle(seed), seed, rough_hand, any_answer, check)
        assert [event.type for event in end.events if event.tell()][-1] == "ended"


def test_next_alone_ends_the_demo_with_no_camera():
    referee = start(GAME)
    referee.see({})
    for _ in range(150):
        if referee.moment.result is None:
            press_next(referee)
    assert referee.moment.result
    assert referee.moment.match.state.turn.number == 6


def test_a_turn_with_own_dice_is_played_on_the_buttons_alone():
    table = Table(ready_deployed=False, wind_from=None, last_turn=1)
    table.referee.see({})
    buttons = Controller(table.referee, 24)

    def press(selects=0):
        buttons.catch_up()
        for _ in range(selects):
            buttons.select()
        buttons.next()

    for selects in (5, 0, 0, 0, 10, 6):
        press(selects)
    assert table.battle.wind.from_deg == 90
    assert table.battle.turn.scores == {"red": 12, "blue": 8}
    while table.moment.result is None:
        press()
    assert "Libeccio fires at Halberd at 23 cm." in table.story


@pytest.mark.parametrize("seed", range(4))
def test_any_command_at_any_moment_is_taken_or_refused_cleanly(seed):
    rng, referee = random.Random(seed), random_battle(seed)
    ships, seats = (*RED, *BLUE, "Gull"), ("red", "blue", "red-2", "green")
    values = {
        **dict.fromkeys(("ship", "target", "other"), ships),
        **dict.fromkeys(("seat", "side", "to", "winner"), seats),
        **dict.fromkeys(("clear", "fouled", "by_word", "sinks"), (True, False)),
        "faces": ([3], [1, 2, 3], []),
        "fate": ("fighting", "fighting", "struck", "sunk"),
        "figure": ("crew", "hull_damage"),
        "dice": ("own", "box"),
    }
    kinds = [kind for kind in GAME.commands if kind.__name__ != "Concede"]
    for _ in range(400):
        before, kind = referee.moment, rng.choice(kinds)
        fields = [name for name in kind.model_fields if name not in ("type", "prompt", "id")]
        asked = [name for name in fields if kind.model_fields[name].is_required() or rng.random() < 0.4]
        command = {name: rng.choice(values.get(name, (-1, 0, 2, 10, "x"))) for name in asked}
        try:
            referee.submit(
                {"type": kind.model_fields["type"].default, **command}, Viewer(rng.choice((None, *seats)))
            )
        except WeathergageError as refusal:
            ENGLISH(refusal.message)
            assert referee.moment.match is before.match
        if referee.moment.result is None and rng.random() < 0.2:
            rough_hand(referee, rng)
            referee.submit(any_answer(referee.moment, rng))
        check_battle(referee.moment)
        if referee.moment.result:
            referee.submit({"type": "undo"})

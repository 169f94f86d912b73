"""Whatever happens, what the box says is fit for the ear."""

import random
import re
from functools import partial

import pytest

from device.buttons.menu import menu_of
from engine.core.calls import Call
from engine.core.registry import find_game, game_names
from engine.text import ENGLISH, LANGUAGES, Wording, read_out
from tests.support import boarding, playout, river_race, sea_battle
from tests.support.listening import Listener

STEPS = 50
NOT_FOR_THE_EAR = re.compile(r"[→·°×+−{}$_\ue000]|\b\d*[Dd]\d\b|\b[A-Z]\d+\b|\d\s?[cm]m\b|\b[NSEW]{2,3}\b")
ROUGH_GAMES = {
    "boarding": (boarding.random_battle, boarding.careless_hand, boarding.any_answer),
    "race": (
        lambda seed: river_race.random_race(seed)[0],
        playout.move_as_the_demo_does,
        playout.random_answer,
    ),
    "signal": (sea_battle.random_battle, sea_battle.rough_hand, sea_battle.any_answer),
}


def demo(name, seed):
    return playout.start(find_game(name), seed=seed)


GAMES = ROUGH_GAMES | {
    name: (partial(demo, name), playout.move_as_the_demo_does, playout.random_answer) for name in game_names()
}


def overheard(name, seed):
    """The calls of a game, and what Select and a second Measure would have said."""
    (start, hand, answer), rng = GAMES[name], random.Random(seed)
    referee = start(seed)
    listener, calls, remarks = Listener(referee), [], []
    for _ in range(STEPS):
        if referee.moment.result:
            break
        hand(referee, rng)
        calls.append(listener.new_call())
        remarks += [Call("", entry.spoken) for entry in menu_of(referee.moment).entries[:6]]
        undo = referee.moment.undo
        referee.submit(undo if undo and rng.random() < 0.03 else answer(referee.moment, rng))
        playout.tidy(referee)
        calls.append(listener.new_call())
    calls = [call for call in calls if call]
    return calls, remarks + [Call("", tuple(map(read_out, call.reasons))) for call in calls if call.reasons]


@pytest.mark.parametrize("name", GAMES)
def test_calls_are_short_and_in_words_in_every_language(name, caplog):
    calls, remarks = overheard(name, seed=2)
    assert len(calls) > 10
    for language in LANGUAGES:
        texts = {call.worded(Wording(language)) for call in (*calls, *remarks)}
        texts |= {call.worded(Wording(language, terse=True)) or "." for call in calls}
        assert [text for text in texts if not text or NOT_FOR_THE_EAR.search(text)] == []
    assert not caplog.records, "a message or a parameter is missing"

    sentences = {Call("", (sentence,)).worded(ENGLISH) for call in calls for sentence in call.sentences}
    assert [text for text in sentences if len(text.split()) > 16] == []
    lengths = sorted(len(call.worded(ENGLISH).split()) for call in calls)
    assert lengths[len(lengths) * 2 // 3] <= 12

"""Whole races, and what phones, buttons and ring get from them."""

import json
import random

import pytest

from engine.core.seats import SPECTATOR, TABLE, Viewer
from engine.display.signals import Bearing, Count, Level
from engine.games.mississippi_queen.commands import Retire
from engine.games.mississippi_queen.game import GAME
from engine.games.mississippi_queen.options import Options
from engine.refusals.errors import WeathergageError
from engine.table import Mat, Table
from engine.text import ENGLISH, Wording
from tests.support.playout import play_out, press_next, random_answer, start, word_everything
from tests.support.river_race import BOXED, check_race, prompt, random_race, staged, state


@pytest.mark.parametrize("seed", range(1, 9))
def test_random_races_end_replay_and_undo(seed):
    referee, answer = random_race(seed)

    def check(moment):
        check_race(moment)
        if moment.revision % 9 == 0 or moment.result:
            word_everything(moment)

    end, _ = play_out(referee, seed, answer=answer, check=check)
    assert end.result


@pytest.mark.parametrize("options", [None, BOXED.but(race="full")], ids=["demo", "full"])
def test_first_choices_make_a_race_that_everybody_finishes(options):
    referee = start(GAME, options)
    for _ in range(150):
        if referee.moment.result is None:
            press_next(referee)
            check_race(referee.moment)
    assert {boat.status for boat in state(referee).boats} == {"finished"}


def test_a_race_can_be_played_with_no_camera_on_listed_choices_alone():
    referee, rng = (
        start(GAME, Options(race="short"), Table(mat=Mat(width_mm=600, height_mm=900))),
        random.Random(3),
    )
    referee.see({})
    while referee.moment.result is None:
        choices = [choice for choice in prompt(referee).choices if choice.at is None]
        assert len(choices) <= 8
        assert len(choices) < 2 or all(choice.shows for choice in choices)
        referee.submit(rng.choice(choices).command if choices else random_answer(referee.moment, rng))
    assert state(referee).round > 1


def test_the_chart_offers_each_reachable_berth_once_and_lightly():
    referee = start(GAME)
    on_chart = [choice for choice in prompt(referee).choices if choice.at]
    assert len({choice.at for choice in on_chart}) == len(on_chart) > 100
    assert not any(choice.shapes or choice.ruling for choice in on_chart)
    assert len(json.dumps(on_chart[0].model_dump(mode="json", context=Wording()))) < 450
    tapped = next(
        choice for choice in on_chart if ENGLISH(choice.label) == "Speed 4 (2 coal)" and not choice.detail
    )
    referee.submit(tapped.command)
    assert referee.moment.match.board.poses["Ruby"] == tapped.at
    assert (state(referee).boats[0].speed, state(referee).boats[0].coal) == (4, 4)


def test_the_view_has_the_river_the_order_and_the_ring():
    referee = staged(
        {"at": (4, 0), "speed": 2, "coal": 3}, {"at": (0, 0)}, landing="left", jetties={(5, 0): 2}
    )
    view = referee.moment.view(Viewer("blue"))
    assert len(view.shapes) == 4 * (20 + 2) + 3
    assert {"Stop ×2", "Landing"} < {ENGLISH(shape.label) for shape in view.shapes if shape.label}
    assert list(map(ENGLISH, view.panels[0].lines)) == ["Ruby: speed 2, 3 coal", "Sapphire: speed 1, 6 coal"]
    assert view.ring == (
        Bearing(deg=180, wide=True),
        Count(number=2, of=6),
        Level(fraction=0.5),
        Count(number=3),
    )
    assert [name for name, card in view.cards.items() if card.choices] == ["Sapphire"]
    assert not any(card.choices for card in referee.moment.view(SPECTATOR).cards.values())
    assert referee.moment.inspect(TABLE, "Sapphire").shapes


def test_a_boat_that_can_no_longer_get_its_passengers_is_advised_to_retire():
    referee = staged({"at": (4, 0)}, landing="left", jetties={(5, 0): 2})
    assert isinstance(prompt(referee).choices[0].command, Retire)
    word_everything(referee.moment)


def test_undo_cannot_fish_for_another_tile_or_roll():
    rivers = set()
    referee = staged({"at": (2, 0)}, ways="S")
    for course in ((0,), (0, 0), (1,), (0, 0, 0)):
        referee.submit({"type": "steam", "course": course, "heading": course[-1]})
        rivers.add(state(referee).river)
        referee.submit({"type": "undo"})
    assert len(rivers) == 1


PLAUSIBLE = {
    "boat": ["Ruby", "Emerald", "Pearl"],
    "course": [[0], [1], [0, 1], [5, 0, 0]],
    "dial": ["speed", "coal", "passengers"],
    "hex": [[0, 0], [1, 0], [3, 1], [40, 0]],
    "pose": [{"x_mm": mm, "y_mm": 420, "heading_deg": 1e9} for mm in (200, 360, 1e300)],
    "tile": [None, "Heron Point"],
    "way": [None, "left"],
    "why": ["retired", "aground"],
}
NONSENSE = [7, -1, 10**30, None, "", [], [9] * 7, {}]


def test_any_command_is_carried_out_or_refused_in_words():
    rng, refused, done = random.Random(1), [], set()
    referee = start(GAME, Options(draws="box"))
    for _ in range(400):
        fields = dict(rng.choice(GAME.commands).model_fields)
        command = {"type": fields.pop("type").default}
        for key in sorted(fields.keys() - {"prompt", "id"}):
            command[key] = rng.choice(NONSENSE if rng.random() < 0.1 else PLAUSIBLE.get(key, range(3)))
        try:
            referee.submit(command)
            done.add(command["type"])
        except WeathergageError as error:
            refused.append(str(error))
        if referee.moment.result:
            referee = start(GAME, Options(draws="box"))
    assert len(done) >= 9
    assert len(refused) > 100
    assert all(" " in sentence for sentence in refused)

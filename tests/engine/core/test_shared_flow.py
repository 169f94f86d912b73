"""What every game takes from the core: the pure step, dice, forms and stored names."""

import random
from typing import Literal

import pytest

from engine.core.codec import parse_command
from engine.core.commands import Command, Tape
from engine.core.events import Event
from engine.core.kinds import by_name
from engine.core.prompts import LengthInput, form
from engine.core.registry import find_game, game_names, library_of
from engine.refusals.errors import AgainstRules, BadInput, GameFault
from engine.text import verbatim
from tests.support.playout import move_as_the_demo_does, press_next, random_answer, start, tidy

GAP = LengthInput(key="range_mm", label=verbatim("Gap"))


def with_own_dice(name, **more):
    game = find_game(name)
    options = game.demo(library_of(game)).options
    return start(game, options.but(**{"die" if hasattr(options, "die") else "dice": "own"}, **more))


@pytest.mark.parametrize("name", game_names())
def test_looking_ahead_changes_nothing_and_foretells_the_referee(name):
    referee, rng = start(find_game(name)), random.Random(4)
    for _ in range(20):
        move_as_the_demo_does(referee, rng)
        before = referee.moment
        if before.result:
            break
        command, state = random_answer(before, rng), before.match.state.model_dump_json()
        command = command if isinstance(command, Command) else parse_command(before.match.game, command)
        [seat] = [prompt.seat for prompt in before.prompts if prompt.id == command.prompt]
        played = before.match.after(command, seed=before.saved.seed, seat=seat, sightings=before.sightings)
        assert (referee.moment, before.match.state.model_dump_json()) == (before, state)
        referee.submit(command)
        assert played == (referee.moment.events, referee.moment.match)
        tidy(referee)


@pytest.mark.parametrize("name", game_names())
def test_faces_alone_answer_the_rolls_of_every_game(name):
    referee, rng, rolls = with_own_dice(name), random.Random(2), 0
    while rolls < 2:
        prompt = referee.moment.prompts[0]
        if prompt.roll is None:
            move_as_the_demo_does(referee, rng)
            referee.submit(random_answer(referee.moment, rng)) if not prompt.choices else press_next(referee)
        else:
            with pytest.raises((AgainstRules, BadInput)):
                referee.submit(prompt.roll.with_faces([3] * (prompt.roll.dice - 1)))
            referee.submit(prompt.roll.with_faces([rng.randint(1, 6) for _ in range(prompt.roll.dice)]))
            assert prompt.id not in [still.id for still in referee.moment.prompts]
            rolls += 1
        tidy(referee)


def test_a_form_is_its_command_with_blanks():
    tape = form(verbatim("Tape"), Tape, GAP, firer="A", target="B")
    assert Tape.model_validate(tape.filled({"range_mm": 9})) == Tape(firer="A", target="B", range_mm=9)


@pytest.mark.parametrize(
    "given",
    [
        {"firer": "A"},
        {"firer": "A", "target": "B", "tagret": "B"},
        {"firer": "A", "target": "B", "range_mm": 1},
    ],
)
def test_a_form_that_could_not_make_its_command_is_a_bug(given):
    with pytest.raises(TypeError, match="Tape"):
        form(verbatim("Tape"), Tape, GAP, **given)


def test_only_a_subclass_may_take_a_stored_name():
    class Sank(Event):
        type: Literal["sank"] = "sank"

    class SankLoudly(Sank):
        pass

    class Foundered(Event):
        type: Literal["sank"] = "sank"

    assert by_name((Event, Sank, SankLoudly)) == {"sank": SankLoudly}
    with pytest.raises(GameFault, match="sank"):
        by_name((Sank, Foundered))

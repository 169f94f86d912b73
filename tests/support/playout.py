"""Plays any game through its prompts, as the buttons and phones do."""

import json
import random

from engine.core.codec import parse_state
from engine.core.journal import Journal
from engine.core.log import lines_of
from engine.core.progress import marks_progress, progress_of
from engine.core.referee import Referee
from engine.core.registry import library_of
from engine.core.seats import SPECTATOR, TABLE, Viewer
from engine.table.pose import Sighting
from engine.text import LANGUAGES, Wording

MOST_STEPS = 20_000


def start(game, options=None, table=None, seed=1, journal=None):
    """A referee on the game's demo, or on other options or another table, with the camera looking."""
    library = library_of(game)
    demo = game.demo(library)
    referee = Referee(journal or Journal(), find=lambda name: game)
    referee.start(game, game.open(table or demo.table, options or demo.options, library), seed=seed)
    show(referee, {**({} if table else demo.poses), **referee.moment.match.board.poses})
    return referee


def show(referee, poses):
    """The camera sees these pieces still, and the others as before."""
    seen = {name: Sighting(status="still", pose=pose) for name, pose in poses.items()}
    referee.see({**referee.moment.sightings, **seen})


def tidy(referee):
    """Players stand every piece where the game has it, and take away those that have left the mat."""
    moment = referee.moment
    poses = {**moment.situation.moves, **moment.match.board.poses}
    referee.see({name: Sighting(status="still", pose=pose) for name, pose in poses.items()})


def press_next(referee):
    return referee.submit(referee.moment.prompts[0].choices[0].command)


def random_value(field, rng, moment):
    match field.kind:
        case "dice":
            return [rng.randint(1, field.sides) for _ in range(field.count)]
        case "number":
            return rng.randint(field.least, field.most)
        case "pick":
            return rng.choice(field.options).value
        case "length":
            return rng.uniform(0, 500)
        case "text":
            return "<b>Hold 'her' steady</b>"
    mat = moment.match.board.table.mat
    x_mm, y_mm = rng.uniform(0, mat.width_mm), rng.uniform(0, mat.height_mm)
    return {"x_mm": x_mm, "y_mm": y_mm, "heading_deg": rng.uniform(0, 360)}


def random_answer(moment, rng):
    """Any offered choice, or any form filled in within its limits, for any of the game's prompts."""
    prompt = rng.choice([prompt for prompt in moment.prompts if not prompt.aside])
    offer = rng.choice([*prompt.choices, *prompt.forms])
    if not hasattr(offer, "inputs"):
        return offer.command
    return offer.filled({field.key: random_value(field, rng, moment) for field in offer.inputs})


def move_as_the_demo_does(referee, rng):
    moment = referee.moment
    moves = moment.match.game.simulated_moves(moment.match.state, moment.situation)
    if moves and rng.random() < 0.9:
        show(referee, moves)


def word_everything(moment):
    """Every view, prompt and event, in every language. A missing message fails the test."""
    viewers = [TABLE, SPECTATOR, *(Viewer(seat.name) for seat in moment.seats)]
    told = [said for event in moment.events for said in (event.tell(), event.ruled()) if said]
    looked_at = [moment.inspect(TABLE, name) for name in list(moment.situation.poses)[:2]]
    for language in LANGUAGES:
        for value in (*map(moment.view, viewers), *moment.prompts, *moment.seats, *told, *looked_at):
            value.model_dump(mode="json", context=Wording(language))


def check_the_record(referee, before):
    """What holds of the log and the list of games after any step of any game."""
    moment, [entry] = referee.moment, referee.log(last=1)
    game = moment.match.game
    if entry.kind == "step" and moment.match != before.match:
        assert entry.lines != lines_of(()), f"a choice is not told: {moment.events}"
    progress = progress_of(referee.journal, referee.history_of(moment.saved.id))
    assert progress.turn == game.turn(moment.match.state), "the list of games is at another turn"
    assert progress.result == (moment.result and moment.result.text), "the list of games has another result"
    if entry.kind == "step" and marks_progress(game):
        assert entry.turn == progress.turn, "the log is at another turn"


def play_out(referee, seed, hand=move_as_the_demo_does, answer=random_answer, check=None):
    """Play at random to the end, and prove that the game replays and undoes exactly.

    A refused choice raises. `hand` moves pieces before each answer, and `check` is given every moment.
    Returns the last moment and the number of steps; the game is left undone to its start.
    """
    rng = random.Random(seed)
    matches = [referee.moment.match]
    while referee.moment.result is None:
        assert len(matches) < MOST_STEPS, "the game does not end"
        hand(referee, rng)
        before = referee.moment
        referee.submit(answer(before, rng))
        check_the_record(referee, before)
        matches.append(referee.moment.match)
        tidy(referee)
        if check:
            check(referee.moment)
    end = referee.moment
    check_the_way_back(referee, matches)
    return end, len(matches) - 1


def check_the_way_back(referee, matches):
    """The game replays to where it stands, and undoes through each of the positions that led there."""
    game, state = referee.moment.match.game, referee.moment.match.state
    again = Referee(referee.journal, find=lambda name: game)
    again.reopen()
    assert again.moment.match == referee.moment.match, "the game replays to another state"
    assert parse_state(game, json.loads(state.model_dump_json())) == state, "a snapshot would lose something"
    for earlier in reversed(matches[:-1]):
        referee.submit({"type": "undo"})
        assert referee.moment.match == earlier, "undo leaves another state"

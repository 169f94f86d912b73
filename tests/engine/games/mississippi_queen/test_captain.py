"""The box as a pilot."""

import random

import pytest

from engine.core.computer.asking import question_for
from engine.core.computer.captain import Answer, Move
from engine.core.computer.courses import shapes_of
from engine.core.computer.strength import STRENGTHS
from engine.games.mississippi_queen.captain.waters import LOST, Waters
from engine.games.mississippi_queen.captain.words import way_there
from engine.games.mississippi_queen.game import GAME
from engine.games.mississippi_queen.hexes import Berth
from engine.games.mississippi_queen.legal_moves import Position, Reach
from engine.games.mississippi_queen.options import HouseRules
from engine.text import ENGLISH, LANGUAGES, Wording
from engine.text.aloud import aloud
from tests.support.playout import show, start
from tests.support.river_race import BOXED, boat, prompt, river_of, staged, state

FAR_BEHIND = {"at": (-2, 2)}


def decide(referee, strength="hard", made=None, standing=None):
    asked = prompt(referee)
    question = question_for(referee.moment.match, asked.key, asked.seat, strength, made, standing)
    return GAME.captain.decide(question)


def play(referee, strength="hard"):
    """One decision, by a hand that is as far out as the course allows. Returns the first decision."""
    first = decision = decide(referee, strength)
    if isinstance(first, Move):
        standing = {
            c.piece: c.pose.but(x_mm=c.pose.x_mm + c.within[0], heading_deg=c.pose.heading_deg + c.within[1])
            for c in first.courses
        }
        if first.courses[-1].legs:
            track = shapes_of(first.courses[-1], referee.moment.situation)[0].points
            assert track[-2] == pytest.approx(first.courses[-1].pose.point, abs=0.1)
        show(referee, standing)
        assert all(ruling.answer == "yes" for ruling in prompt(referee).rulings)
        decision = decide(referee, strength, first, standing)
        for language in LANGUAGES:
            for course in first.courses:
                assert Wording(language)(course.words)
                assert Wording(language)(aloud(course.words))
    referee.submit(decision.command)
    return first


def test_a_round_worked_back_agrees_with_the_moves_that_the_referee_allows():
    rng, river = random.Random(1), river_of("LR")
    river = river.but(tiles=tuple(t.but(islands=tuple(rng.sample(sorted(t.hexes), 3))) for t in river.tiles))
    waters = Waters(river.water, top_speed=6)
    later = waters.lost()
    later[..., :-1].flat = [rng.randrange(50) for _ in range(later[..., :-1].size)]
    earlier = waters.a_round_before(later)
    for _ in range(60):
        berth = Berth(rng.choice(sorted(river.water)), rng.randrange(6))
        speed, coal = rng.randint(1, 6), rng.randint(0, 4)
        reach = Reach(Position(river, HouseRules(), berth, speed, coal, ()))
        ends = [
            later[move.speed - 1, coal - move.coal, move.berth.heading, waters.number[move.berth.hex]] + 1
            for moves in reach.moves.values()
            for move in moves
        ]
        # The plan may also waste coal, on turns that cancel.
        best = earlier[speed - 1, coal, berth.heading, waters.number[berth.hex]]
        assert best == min(ends, default=LOST) if coal == 0 else best <= min(ends, default=LOST)


def test_it_burns_its_coal_to_finish_a_round_sooner():
    referee = staged({"at": (13, 0), "speed": 5, "passengers": 2}, FAR_BEHIND, landing="straight")
    assert ENGLISH(play(referee).why) == "This finishes the race."
    assert state(referee).finishers == ("Ruby",)


@pytest.mark.parametrize("strength", STRENGTHS)
def test_it_calls_for_the_passenger_that_it_needs(strength):
    ruby = {"at": (2, 0), "speed": 3, "passengers": 1}
    referee = staged(ruby, jetties={(8, 1): 1}, landing="straight")
    reasons = []
    while state(referee).standings is None:
        reasons.append(ENGLISH(play(referee, strength).why))
    assert reasons[0].endswith("for the passenger at T2.")
    assert "This picks up a passenger." in reasons
    assert state(referee).standings == ("Ruby",)


def test_it_turns_back_for_the_last_passenger():
    referee = staged(
        {"at": (12, 0), "passengers": 1}, jetties={(4, 0): 1}, landing="straight", round_limit=20
    )
    while state(referee).standings is None:
        play(referee)
    assert state(referee).finishers == ("Ruby",)


def test_it_pushes_through_a_narrow_channel_and_the_pushed_boat_turns_downriver():
    banks = [(4, -2), (4, -1), (4, 1), (4, 2), (5, -1), (3, 1)]
    ruby = {"at": (3, 0), "speed": 4, "coal": 0, "passengers": 2}
    referee = staged(ruby, {"at": (4, 0), "heading": 3, "passengers": 2}, islands=banks)
    move = play(referee)
    assert [course.piece for course in move.courses] == ["Sapphire", "Ruby"]
    assert "ahead 1, push Sapphire" in ENGLISH(move.courses[1].words)
    assert prompt(referee).key == "face blue"
    play(referee)
    assert boat(referee, "Sapphire").berth.heading in (5, 0, 1)


def test_a_move_is_said_as_a_player_would():
    referee = staged({"at": (3, 1), "speed": 3}, FAR_BEHIND)
    [move] = [m for m in state(referee).reach(boat(referee)).moves[Berth((7, -1), 1)] if m.speed == 4]
    words = way_there(state(referee), boat(referee), move._replace(course=(0, 0, 5, 5)))
    assert ENGLISH(words) == "speed 4, ahead 2, one turn to port, ahead 2, and two turns to starboard"
    assert ENGLISH(aloud(words)).startswith("speed four, ahead two, one turn to port")


def test_it_takes_over_a_move_that_a_player_has_begun_to_steer():
    referee = staged({"at": (3, 0), "speed": 3, "passengers": 2}, FAR_BEHIND)
    meant = decide(referee)
    referee.submit({"type": "set-speed", "speed": 2})
    assert play(referee) == meant
    assert referee.moment.match.board.poses["Ruby"] == meant.courses[0].pose


def test_a_boat_that_cannot_go_on_is_given_up():
    trapped = staged({"at": (14, 0), "speed": 6, "coal": 0, "passengers": 2}, FAR_BEHIND, landing="left")
    assert decide(trapped).command.type == "run-aground"
    empty = decide(staged({"at": (3, 0)}, FAR_BEHIND, landing="straight"))
    assert isinstance(empty, Answer)
    assert empty.command.type == "retire"


def test_the_order_of_the_pile_changes_no_decision():
    referee = start(GAME, BOXED.but(race="full"))
    for _ in range(9):
        match, asked = referee.moment.match, prompt(referee)
        shuffled = type(match)(GAME, match.board, match.state.but(pile=match.state.pile[::-1]))
        assert GAME.captain.decide(question_for(shuffled, asked.key, asked.seat, "hard")) == play(referee)


def test_tiles_are_left_to_people():
    referee = start(GAME, BOXED.but(draws="own"))
    assert prompt(referee).key.startswith("lay")
    assert decide(referee) is None

"""The box as a captain: one habit a test, and whole games."""

import random
from dataclasses import replace

import pytest

from engine.core.computer.acts import decision_on
from engine.core.computer.asking import question_for
from engine.core.computer.captain import Answer
from engine.core.computer.strength import STRENGTHS
from engine.core.sides import SIDES
from engine.games.dreadfleet.game import GAME
from engine.games.dreadfleet.gauge import attitude_of
from engine.text import ENGLISH, LANGUAGES, Wording
from tests.support.captains import Player, play, shaken
from tests.support.dreadfleet import ISLE, NORTH, SOUTH, Battle, abeam, at, escort, random_battle, ship
from tests.support.dreadfleet_rivals import BestShot, battle

RUBY = ship("Ruby", at(400, 400))
BOX_PLAYS = dict.fromkeys(SIDES, Player(GAME.captain))
HAVEN = {"side": "red", "win_by": "reaching", "flagship_only": True}
HAVEN["zone_mm"] = [[1300, 300], [1400, 300], [1400, 500], [1300, 500]]


def asked(game, made=None, standing=None, strength="hard"):
    question = question_for(game.moment.match, game.prompt.key, game.prompt.seat, strength, made, standing)
    return GAME.captain.decide(question)


def without_an_order(game, name="Ruby"):
    """Its move is asked for, after an order that failed."""
    return game.activate(name, "Extra shot").score(0)


def sailed(game, name="Ruby"):
    """Why it moves as it does. The model is then put there."""
    move = asked(without_an_order(game, name))
    game.put(name, move.courses[0].pose)
    return ENGLISH(move.why)


def order(game):
    command = asked(game.activate("Ruby")).command
    return game.state.terms.orders[command.order].kind


def test_it_crosses_the_stern_and_a_hand_that_is_out_still_gives_that_shot():
    game = without_an_order(Battle([RUBY], [ship("Sapphire", at(560, 590, 90))]))
    move, rng = asked(game), random.Random(1)
    assert ENGLISH(move.why) == "Raking Sapphire from astern."
    for _ in range(12):
        pose = shaken(game.moment.situation.scene, move.courses[0], rng)
        assert asked(game, move, {"Ruby": pose}).command.target == "Sapphire"
        passage, shot = game.put("Ruby", pose).prompt.rulings[0], game.prompt.choices[0].ruling
        assert (passage.answer, shot.answer, shot.dice, shot.needs) == ("yes", "yes", 4, 2)


def test_it_keeps_out_of_a_broadside():
    heavy = ship("Sapphire", at(600, 640, 0), broadside=10, crew=12, speed=0)
    game = Battle([ship("Ruby", at(400, 400, 45), broadside=1)], [heavy])
    sailed(game)
    assert game.moment.situation.measure("Sapphire", "Ruby").arc in ("bow", "stern")


@pytest.mark.parametrize(("last_turn", "target"), [(5, None), (1, "Gig")])
def test_it_saves_its_first_broadside_while_a_better_shot_may_come(last_turn, target):
    blue = [ship("Sapphire", at(1300, 1000)), escort("Gig", abeam(15), broadside=0, armour=3)]
    game = Battle([ship("Ruby", at(400, 400), speed=0)], blue, scenario={"turns": last_turn})
    game.activate("Ruby", "Extra turn").score(1).send("desperate-manoeuvre").score(0)
    assert asked(game).command.target == target


@pytest.mark.parametrize(("crew", "boards"), [(9, True), (2, False)])
def test_it_boards_only_when_the_odds_are_good(crew, boards):
    game = Battle([ship("Ruby", at(400, 400), crew=crew, broadside=2)], [ship("Sapphire", at(400, 620, 90))])
    why = sailed(game)
    assert (why == "The odds favour boarding Sapphire.") is boards
    assert game.moment.situation.in_contact("Ruby", "Sapphire") is boards


def test_it_does_not_take_a_boarder_that_stands_short_of_its_enemy():
    game = Battle([ship("Ruby", at(400, 400), crew=9, broadside=2)], [ship("Sapphire", at(400, 620, 90))])
    move = asked(without_an_order(game))
    pose = move.courses[0].pose
    x_mm, y_mm = pose.to_mat(-4.5)
    assert asked(game, move, {"Ruby": pose.but(x_mm=x_mm, y_mm=y_mm)}) is None
    assert isinstance(asked(game, move, {"Ruby": pose}), Answer)


def test_it_gives_the_order_that_the_moment_needs():
    assert order(Battle([RUBY], [ship("Sapphire", abeam(4))])) == "extra_shot"
    runner = Battle([ship("Ruby", at(400, 400, 90))], wind=(NORTH, 1), scenario={"goal": [HAVEN]})
    assert order(runner) == "full_speed"
    assert order(Battle().send("give-damage", piece="Ruby", card="hull")) == "repair"


def test_it_fires_both_shots_of_its_order():
    game = Battle([RUBY], [ship("Sapphire", abeam(4), hull=12, crew=12)], dice="box", cards="box", seed=3)
    game.send("set-value", piece="Ruby", stat="command", value=2)
    record = play(
        game.moment.match,
        BOX_PLAYS,
        3,
        until=lambda match: match.state.vessels["Ruby"].has_acted and not match.state.activation,
    )
    assert [event.target for turn in record.turns for event in turn.events if event.type == "fired"] == [
        "Sapphire"
    ] * 2


@pytest.mark.parametrize("strength", STRENGTHS)
def test_it_keeps_off_land_and_friends_though_the_wind_drives_it(strength):
    red = [ship("Ruby", at(400, 600)), ship("Garnet", at(300, 740, 90))]
    game = without_an_order(Battle(red, wind=(SOUTH, 5), scenario={"terrain": [ISLE]}))
    game.put("Ruby", asked(game, strength=strength).courses[0].pose)
    assert (game.prompt.rulings[0].answer, game.moment.situation.scene.touching("Ruby")) == ("yes", ())


def test_with_no_sea_room_it_tries_a_desperate_manoeuvre():
    game = without_an_order(
        Battle([ship("Ruby", at(400, 730))], wind=(SOUTH, 5), scenario={"terrain": [ISLE]})
    )
    assert asked(game).command.type == "desperate-manoeuvre"


@pytest.mark.parametrize("mark", [13, 53])
def test_it_bears_away_to_have_the_wind_astern_for_its_next_move(mark):
    game = Battle([ship("Ruby", at(150, 600, 90))], [ship("Sapphire", at(1400, 600))], wind=(mark, 6))
    assert sailed(game) == "Closing on Sapphire, with the wind astern."
    situation = game.moment.situation
    now = attitude_of(game.state, situation, "Ruby", situation.poses["Ruby"])
    assert (game.state.active.attitude, now) == ("abeam", "astern")


def test_it_plays_for_the_goal():
    gold = {"treasure": [{"x_mm": 200, "y_mm": 800}], "goal": [{"win_by": "treasure"}]}
    game = Battle([RUBY, escort("Gig", at(260, 600))], scenario=gold).activate("Gig")
    move = asked(game)
    game.put("Gig", move.courses[0].pose).next()
    assert (ENGLISH(move.why), len(game["Gig"].treasure)) == ("This takes the treasure.", 1)
    runner = Battle(
        [ship("Ruby", at(1050, 400, 90))], [ship("Sapphire", at(950, 600))], scenario={"goal": [HAVEN]}
    )
    assert sailed(runner) == "Running for the goal."
    assert runner.moment.situation.scene.base("Ruby").bounds[2] > 1300


def test_a_ship_with_a_shot_goes_before_one_with_none():
    red = [ship("Garnet", at(200, 1000)), RUBY]
    assert asked(Battle(red, [ship("Sapphire", abeam(8))])).command.piece == "Ruby"


def test_a_monster_can_be_given_to_the_box_and_goes_for_its_controllers_enemy():
    lair = {"lair": [{"monster": "old-coil", "x_mm": 400, "y_mm": 600, "heading_deg": 0}]}
    game = Battle([ship("Ruby", at(400, 400), crew=7, captain={"duel": 5})], scenario=lair, until="monsters")
    assert [role.name for role in GAME.captain.roles(game.state, game.moment.seats)] == [*SIDES, "monsters"]
    assert GAME.captain.roles_for(game.state, game.prompt) == ("monsters", "blue")
    game.referee.submit(asked(game).command)
    assert asked(game).courses[0].touching == "Ruby"


def test_neither_the_seed_nor_a_decks_order_changes_a_decision():
    record = play(battle(1), BOX_PLAYS, 1, until=lambda match: match.state.turn > 1)
    positions = [turn.question for turn in record.turns if turn.question][::3]
    assert len(positions) > 6
    for question in positions:
        match = question.match
        decks = {name: deck.but(pile=deck.pile[::-1]) for name, deck in match.state.decks.items()}
        other = replace(match, state=match.state.but(decks=decks))
        first, second = (
            question_for(one, question.prompt.key, question.role, "hard") for one in (match, other)
        )
        assert GAME.captain.decide(first) == GAME.captain.decide(second)
    games = [Battle([RUBY], [ship("Sapphire", abeam(9))], dice="box", cards="box", seed=n) for n in (1, 2, 3)]
    assert len({game.moment.saved.seed for game in games}) == 3
    first, *others = (decision_on(g.activate("Ruby").moment, g.prompt, "red", "hard") for g in games)
    assert others == [first, first]


@pytest.mark.parametrize("seed", range(6))
def test_it_plays_whole_games_under_any_rules_and_the_judge_queries_no_move(seed):
    players = {side: Player(GAME.captain, STRENGTHS[(seed + n) % 3]) for n, side in enumerate(SIDES)}
    record = play(random_battle(seed, last_turn=2).moment.match, players, seed)
    told = [said.id for turn in record.turns for event in turn.events if (said := event.tell())]
    assert "dread-log-move" in told
    assert "dread-log-queried" not in told
    for turn in record.turns:
        for why in filter(None, (turn.answer.why, turn.move and turn.move.why)):
            assert all(Wording(language)(why) for language in LANGUAGES)


def test_it_beats_the_best_shot_on_offer_by_running_the_blockade():
    record = play(battle(2), {"red": BOX_PLAYS["red"], "blue": Player(BestShot())}, 2)
    assert record.match.state.result.text.args["how"] == "reaching"


def test_the_demos_hand_steers_round_a_friend_that_lies_between_it_and_the_enemy():
    red = [ship("Ruby", at(400, 400)), ship("Garnet", at(400, 620, 90))]
    game = Battle(red, [ship("Sapphire", at(400, 1000))], wind=(SOUTH, 4))
    [(piece, pose)] = GAME.simulated_moves(game.state, game.moment.situation).items()
    assert (piece, game.put(piece, pose).prompt.rulings[0].answer) == ("Ruby", "yes")
    assert game.moment.situation.scene.gap_mm("Ruby", "Garnet") > 5


def test_where_players_may_not_measure_it_judges_by_eye():
    def decision(by_mm):
        blue = [ship("Sapphire", at(700 + by_mm, 610, 60))]
        return asked(without_an_order(Battle([RUBY], blue, measure="after_declaring")))

    assert decision(0) == decision(25)

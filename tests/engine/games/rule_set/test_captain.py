"""The box as the commander of a fleet under a rule set."""

import math
import random
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from engine.core.computer.acts import decision_on
from engine.core.computer.captain import HAND, Answer, Move
from engine.core.computer.courses import order_of
from engine.core.computer.hints import hint_for
from engine.core.computer.sailing.hulls import Poses
from engine.core.computer.strength import STRENGTHS
from engine.core.seats import TABLE, Viewer
from engine.core.sides import SIDES
from engine.games.rule_set.aiming import Gunner
from engine.games.rule_set.captain.bearings import Stations
from engine.games.rule_set.captain.guns import Guns
from engine.games.rule_set.captain.stakes import worth_of
from engine.games.rule_set.game import GAME
from engine.table import Terrain
from engine.table.pose import point_on_bearing
from engine.text import ENGLISH, LANGUAGES, Wording
from tests.support.captains import Player, play
from tests.support.rule_sets import SAMPLES, Battle, at, scattered

RULE_SETS = (*SAMPLES, "copper-bottoms", "everything")
BOTH = {side: Player(GAME.captain) for side in SIDES}
FAR_OFF = at(1300, 900, 180)


def decide(battle, role="red", strength="hard"):
    prompt = next(one for one in battle.moment.prompts if role in GAME.captain.roles_for(battle.state, one))
    return decision_on(battle.moment, prompt, role, strength)


def shot_from(battle, piece, pose, target):
    match = battle.moment.match
    match = replace(match, board=match.board.but(poses={**match.board.poses, piece: pose}))
    return [aim.working.volley for aim in Gunner(match.state, match.situation({}), piece).shots()[target]]


def whole_turns(battle, turns, strength="hard"):
    players = {side: Player(GAME.captain, strength) for side in SIDES}
    return play(battle.moment.match, players, 1, until=lambda match: match.state.turn > turns)


@pytest.mark.parametrize(("name", "strength"), [*zip(RULE_SETS, ("hard", "fair", "easy") * 2, strict=True)])
def test_it_plays_a_whole_game_by_the_rules(name, strength):
    players = {"red": Player(GAME.captain, strength), "blue": Player(GAME.captain, "fair")}
    record = play(scattered(name, 1, last_turn=3, dice="own"), players, 1)
    events = [event for turn in record.turns for event in turn.events]
    assert {event.ruling.answer for event in events if event.type == "moved"} <= {"yes", "plain"}
    assert {record.match.state.side_of(event.piece) for event in events if event.type == "fired"} == {*SIDES}
    people = {turn.answer.command.type for turn in record.turns if not turn.question}
    assert people <= {"roll", "proceed", "name-side"}
    for turn, language in product((turn for turn in record.turns if turn.move), LANGUAGES):
        [course] = turn.move.courses
        assert course.legs or course.words
        assert Wording(language)(order_of(course, turn.question.situation, None))
        assert len(Wording(language)(turn.move.why)) < 80


@pytest.mark.parametrize("name", RULE_SETS)
def test_its_estimate_of_a_shot_is_nearly_always_the_referees(name):
    rng, match = random.Random(1), scattered(name, 1)
    state, agreed = match.state, []
    firer, target = state.afloat("red")[0], state.afloat("blue")[0]
    state = state.but(ships={ship: state.ships[ship] for ship in (firer, target)})
    for _ in range(40):
        there = point_on_bearing((760, 530), rng.uniform(0, 360), rng.uniform(110, 300))
        poses = {firer: at(760, 530, rng.uniform(0, 360)), target: at(*there, rng.uniform(0, 360))}
        situation = replace(match, state=state, board=match.board.but(poses=poses)).situation({})
        own, theirs = (Stations(Poses.of(pose), np.zeros(1), np.zeros(1)) for pose in poses.values())
        best = {}
        for aim in Gunner(state, situation, firer).shots().get(target, ()):
            best[aim.mount.guns] = max(
                best.get(aim.mount.guns, 0), worth_of(state, aim.mount, target, aim.odds)
            )
        estimate = Guns(state, situation).worth(firer, own, target, theirs).sum()
        if best or estimate:
            agreed.append(estimate == pytest.approx(sum(best.values())))
    assert len(agreed) >= 5
    assert np.mean(agreed) >= 0.8


def test_the_other_sides_plots_change_no_decision():
    def decisions(template):
        battle = Battle("ember-run", {"Glowworm": at(700, 400), "Raven": at(700, 720, 180)})
        plot = decide(battle.send("plot", Viewer(seat="blue"), piece="Raven", template=template))
        assert plot.why is None
        assert GAME.captain.as_known_to(battle.state, "red").ships["Raven"].plot is None
        battle.referee.submit(plot.command)
        return plot, decide(battle)

    first, *others = map(decisions, ("Turn, port", "Turn, starboard", "Long straight"))
    assert others == [first, first]
    assert ENGLISH(first[1].courses[0].words).startswith(first[0].command.template.split(",")[0])


def test_the_seed_changes_no_decision():
    poses = {"Nutmeg": at(600, 400), "Magpie": at(800, 600, 180)}
    first, second = (decide(Battle("trade-wind", poses, seed=seed, dice="box")) for seed in (1, 2))
    assert first == second


def test_it_crosses_a_stern_with_a_hands_error_to_spare():
    battle = Battle("trade-wind", {"Nutmeg": at(500, 400, 80), "Magpie": at(700, 560)})
    move = decide(battle)
    assert ENGLISH(move.why) == "Crossing the stern of Magpie."
    meant = move.courses[0].pose
    for bearing, turn in product(range(0, 360, 45), (-HAND[1], HAND[1])):
        pose = at(*point_on_bearing(meant.point, bearing, HAND[0]), meant.heading_deg + turn)
        assert [volley.damage for volley in shot_from(battle, "Nutmeg", pose, "Magpie")] == [2]


def test_it_fires_in_passing_and_sails_on():
    battle = Battle("trade-wind", {"Nutmeg": at(600, 400, 90), "Magpie": at(700, 560)}, dice="box")
    battle.send("set-speed", piece="Nutmeg", speed=3)
    first, second = [turn for turn in whole_turns(battle, 1).turns if turn.move][:2]
    assert (first.answer.command.target, first.answer.command.then_sails_on) == ("Magpie", True)
    assert (second.answer.command.piece, second.answer.command.then_sails_on) == ("Nutmeg", False)


def test_a_ship_with_no_guns_keeps_out_of_the_enemys_arcs():
    unarmed = ('traits = ["oars"]', 'traits = ["oars"]\nweapons = []'), ("reach = 20", "reach = 6")
    battle = Battle("wyrm-tides", {"Sleet": at(500, 200, 20), "Kiln": at(760, 800, 180)}, *unarmed)
    careful, careless = (decide(battle, strength=strength) for strength in ("hard", "easy"))
    assert ENGLISH(careful.why) == "Keeping clear of the guns of Kiln."
    kept, given = (math.dist(move.courses[0].pose.point, (760, 800)) for move in (careful, careless))
    assert kept > given + 20


@pytest.mark.parametrize("strength", STRENGTHS)
def test_it_turns_from_the_edge_in_time(strength):
    battle = Battle("trade-wind", {"Nutmeg": at(700, 420, 180), "Magpie": at(1000, 800, 90)}, mode="light")
    assert whole_turns(battle, 4, strength).match.state.afloat() == ["Nutmeg", "Magpie"]


@pytest.mark.parametrize("strength", STRENGTHS)
def test_it_steers_round_land_and_friends(strength):
    rock = Terrain(name="Rock", outline_mm=((670, 520), (730, 520), (730, 560), (670, 560)))
    poses = {"Icefang": at(700, 280), "Sleet": at(590, 270, 20), "Kiln": at(700, 980, 90)}
    for turn in whole_turns(Battle("wyrm-tides", poses, terrain=(rock,), mode="light"), 2, strength).turns:
        assert not any(map(turn.match.situation({}).scene.touching, ("Icefang", "Sleet")))


def test_a_ship_that_cannot_miss_the_land_is_run_up_to_it():
    wall = Terrain(name="Wall", outline_mm=((400, 480), (1000, 480), (1000, 520), (400, 520)))
    battle = Battle("wyrm-tides", {"Icefang": at(700, 400), "Kiln": FAR_OFF}, terrain=(wall,))
    move = decide(battle)
    assert (move.courses[0].touching, ENGLISH(move.why)) == ("Wall", "She has no clear course.")
    assert whole_turns(battle, 2).match.state.turn == 3


def test_it_bears_away_for_a_better_wind():
    battle = Battle("copper-bottoms", {"Avocet": at(1200, 300, 300), "Marlin": at(200, 900, 90)})
    assert 337 < decide(battle).courses[0].pose.heading_deg < 360


@pytest.mark.parametrize(("range_mm", "last_turn", "fires"), [(90, 6, True), (480, 6, False), (480, 1, True)])
def test_it_saves_a_first_broadside_for_a_good_shot(range_mm, last_turn, fires):
    poses = {"Avocet": at(500, 500), "Marlin": at(500 + range_mm, 500)}
    changes = ('only_if = "turn over 9"\norder = "by side"', 'to_hit = "+1"\ndice = "x2"')
    changes = zip(('order = "by side"', 'to_hit = "+1"'), changes, strict=True)
    answer = decide(Battle("copper-bottoms", poses, *changes, last_turn=last_turn))
    assert (answer.command.target == "Marlin") == fires


def gunnery(poses):
    return Battle("grey-horizon", poses, ('order = "by lot"', 'order = "by lot"\nonly_if = "turn over 9"'))


def test_it_finishes_a_crippled_ship_first():
    battle = gunnery({"Granite": at(700, 500), "Monsoon": at(500, 500), "Cyclone": at(950, 500)})
    assert decide(battle).command.target == "Monsoon"
    assert decide(battle.send("set-value", piece="Cyclone", name="Hull", value=1)).command.target == "Cyclone"


def test_where_either_side_may_go_it_plays_only_its_own_ships():
    battle = gunnery({"Granite": at(700, 500), "Monsoon": at(500, 500)})
    assert battle.prompt.seat is None
    assert [decide(battle, side).command.piece for side in SIDES] == ["Granite", "Monsoon"]


def test_it_leaves_its_own_close_call_to_people():
    battle = gunnery({"Granite": at(500, 500, 0, 4), "Monsoon": at(500 + 14 * 25.4, 500, 0, 4)})
    battle.referee.submit(decide(battle).command)
    assert battle.prompt.offers("roll-for-it")
    assert decide(battle) is None


def test_the_demos_hand_steers_round_a_friend():
    poses = {"Nutmeg": at(300, 400, 90), "Saffron": at(560, 400), "Magpie": at(900, 400)}
    battle = Battle("trade-wind", poses)
    [(piece, pose)] = GAME.simulated_moves(battle.state, battle.moment.situation).items()
    assert battle.put(piece, pose).prompt.rulings[0].answer == "yes"
    assert battle.moment.situation.scene.gap_mm("Nutmeg", "Saffron") > 10


def test_a_hint_for_a_plot_names_its_ship():
    battle = Battle("ember-run", None)
    [line] = hint_for(battle.moment, TABLE, battle.prompt.id).lines
    assert battle.words(line).startswith("Firefly: ")


@pytest.mark.parametrize(
    "move",
    [
        "most = 0",
        "most = 7",
        "most = 7\nturn = 0",
        "most = 6.3\nleast = 6.3\nrun = 2\nturn = 90",
        "most = 9\nrun = 3\nturn = 40\ntolerance_mm = 0\ntolerance_deg = 0",
        'by = "steps"\nstep = 1\nmost = 8\nturn = 15',
        'by = "steps"\nstep = 2\nmost = 0',
        'by = "template"\ntemplate = [{ name = "Spin", length = 0, then_about = true }]',
    ],
)
def test_it_moves_legally_however_a_club_has_ships_move(move):
    usual = 'by = "allowance"\nleast = 2\nmost = 8\nrun = 2\nturn = 20'
    battle = Battle("grey-horizon", {"Granite": at(600, 300), "Monsoon": at(800, 800, 180)}, (usual, move))
    record = play(battle.moment.match, BOTH, 1, until=lambda match: match.state.phase_number == 1)
    moves = [event for turn in record.turns for event in turn.events if event.type == "moved"]
    assert [event.ruling.answer for event in moves] == ["yes", "yes"]


def test_it_does_not_take_a_model_that_the_judge_would_not():
    battle = Battle("trade-wind", {"Nutmeg": at(500, 400, 80), "Magpie": FAR_OFF})
    move = decide(battle)
    right, wrong = (
        decision_on(battle.moment, battle.prompt, "red", "hard", move, {"Nutmeg": pose})
        for pose in (move.courses[0].pose, at(500, 100))
    )
    assert isinstance(right, Answer)
    assert isinstance(wrong, Move)

"""The table, deployment, scouts, vanguard and the first turn."""

import pytest

from engine.base.units import PACE_MM
from engine.core.seats import TABLE, Viewer
from engine.display.signals import Bearing, Doubt
from engine.games.boarding_action.decks import Decks
from engine.games.boarding_action.documents import Tray
from engine.games.boarding_action.game import GAME
from engine.refusals.errors import AgainstRules, NotAllowed
from engine.table import Mat, Table
from tests.support.boarding_table import Fight, at, reasons, unit
from tests.support.playout import start


def test_s1_the_rail_runs_along_the_middle_of_a_72_by_48_table():
    rail = start(GAME).moment.view(TABLE).shapes[-1]
    assert rail.role == "barrier"
    assert [mm / PACE_MM for point in rail.points for mm in point] == pytest.approx([0, 24, 72, 24])


def test_s1_on_an_upright_mat_the_decks_are_west_and_east():
    fight = Fight(table=Table(mat=Mat(width_mm=48 * PACE_MM, height_mm=72 * PACE_MM))).roll(6, 1)
    assert fight.labels == ["West deck", "East deck"]
    fight.next().see(Pikes=at(12, 60, 90))
    assert fight.prompt.choices[0].ruling.answer == "yes"


def test_s2_the_higher_roll_picks_a_deck_and_a_tie_is_rolled_again():
    fight = Fight()
    assert not fight.prompt.choices
    assert fight.roll(3, 3).battle.stage == "deck_roll"
    assert fight.roll(2, 5).prompt.seat == "blue"
    assert [choice.shows for choice in fight.prompt.choices] == [Bearing(deg=d, wide=True) for d in (0, 180)]
    fight.choose("South")
    assert {seat.name: seat.bearing_deg for seat in fight.moment.seats} == {"red": 0, "blue": 180}
    assert (fight.battle.stage, fight.prompt.seat) == ("deployment", "blue")


def test_s2_a_house_rule_gives_a_tie_to_the_smaller_army():
    assert Fight(points=(1000, 990), rules={"tied_roll": "smaller_army"}).roll(3, 3).prompt.seat == "blue"


def test_s2_units_are_placed_alternately_until_one_side_runs_out():
    fight = Fight(red=[unit("A"), unit("B"), unit("C")]).to_deployment()
    with pytest.raises(AgainstRules) as refusal:
        fight.send("deploy", unit="Axes")
    assert refusal.value.rule == "S2"
    with pytest.raises(NotAllowed):
        fight.referee.submit({"type": "deploy", "unit": "A"}, Viewer("blue"))
    assert fight.next(4).battle.deployed == ("A", "Axes", "B", "C")


@pytest.mark.parametrize(
    ("pose", "answer"),
    [
        (at(36, 7.01), "yes"),
        (at(36, 7), "no"),
        (at(36, 16.99), "yes"),
        (at(36, 17), "no"),
        (at(36, 16.5, 45), "no"),
        (at(36, 36), "no"),
        (at(2, 12), "yes"),
        (at(1.5, 12), "no"),
        (at(36, 16.95, doubt_mm=1), "close"),
        (at(36, 17.05, doubt_mm=1), "close"),
        (at(36, 17.1, doubt_mm=1), "no"),
    ],
)
def test_s3_a_zone_is_more_than_six_paces_from_the_rail_and_from_the_edge(pose, answer):
    assert Fight().to_deployment().see(Pikes=pose).prompt.choices[0].ruling.answer == answer


def test_s3_example_a_unit_from_5_9_to_10_paces_from_its_edge_is_outside():
    deep = unit("Pikes", tray=Tray(width_mm=100, depth_mm=4.1 * PACE_MM))
    fight = Fight(red=[deep]).to_deployment().see(Pikes=at(36, 7.95)).next()
    assert fight.verdicts == {"Pikes": "Outside its zone."}
    assert ("S3", "It is 5.9 paces from its own edge.") in reasons(fight.prompt.rulings[0])
    assert not fight.battle.deployed


def test_s3_a_unit_outside_is_guided_in_or_moved_in_or_allowed():
    def outside():
        return Fight().to_deployment().see(Pikes=at(36, 20)).next()

    guided = outside().choose("nearest legal")
    assert guided.place_of("Pikes") == pytest.approx((36, 17 - 5 / PACE_MM))
    assert [prompt.key for prompt in guided.moment.prompts] == ["deploy", "Pikes awaited"]
    assert outside().see(Pikes=at(36, 15)).choose("Carry on").place_of("Pikes") == pytest.approx((36, 15))
    allowed = outside().choose("Allow")
    assert allowed.place_of("Pikes") == pytest.approx((36, 20))
    assert "The players rule on Pikes" in allowed.told


def test_s3_a_close_call_has_three_answers_and_the_die_does_not_change_on_undo():
    fight = Fight().to_deployment().see(Pikes=at(36, 16.98, doubt_mm=1)).next()
    assert fight.labels == [
        "We rule: Within its zone.",
        "We rule: Outside its zone.",
        "Let the box roll for it",
    ]
    assert fight.prompt.shows == Doubt()
    word = fight.choose("box").moment.events[0].word
    assert word.yes == (word.die >= 4) == ("Pikes" in fight.battle.deployed)
    assert fight.send("undo").choose("box").moment.events[0].word == word


def test_s3_every_answer_offered_survives_a_hand_over_the_tray():
    for label in ("nearest legal", "Allow"):
        fight = Fight().to_deployment().see(Pikes=at(36, 20)).next()
        (command,) = (
            c.command for c, text in zip(fight.prompt.choices, fight.labels, strict=True) if label in text
        )
        fight.lose_sight_of("Pikes", "hidden")
        fight.referee.submit(command)
        assert fight.battle.deployed == ("Pikes",)


def test_s3_the_unit_just_set_down_is_offered_before_those_waiting_at_the_edge():
    fight = Fight(red=[unit("A"), unit("B"), unit("C")]).to_deployment().see(B=at(10, 2), C=at(30, 12))
    assert fight.labels[:3] == ["Deploy C", "Deploy B", "Deploy A"]


def test_s3_deploying_everything_stops_only_at_a_unit_that_is_out_of_place():
    fight = Fight(red=[unit("A"), unit("B"), unit("C")]).to_deployment()
    fight.see(A=at(10, 12), B=at(20, 22), C=at(30, 12), Axes=at(30, 36)).choose("Both armies")
    assert (fight.battle.deployed, fight.prompt.piece) == (("A", "Axes"), "B")
    assert fight.next().battle.stage == "first_roll"


def test_s3_a_unit_deployed_unseen_is_checked_when_it_is_seen():
    fight = Fight().to_deployment().next().see(Pikes=at(36, 20)).next()
    assert "Pikes: Outside its zone." in fight.told
    assert fight.place_of("Pikes") == pytest.approx((36, 20))


def test_s3_only_a_table_too_narrow_for_a_zone_gets_smaller_margins():
    assert Decks(mat=Mat(width_mm=1500, height_mm=31 * PACE_MM)).margin_mm == 6 * PACE_MM
    assert Decks(mat=Mat(width_mm=800, height_mm=600)).margin_mm == 100


@pytest.mark.parametrize(("y", "answer"), [(23, "yes"), (23.2, "no"), (1, "yes"), (30, "no")])
def test_s4_scouts_deploy_last_anywhere_in_their_half_however_near_the_enemy(y, answer):
    fight = Fight(red=[unit("Eyes", "scout"), unit("Pikes")]).to_deployment()
    with pytest.raises(AgainstRules) as refusal:
        fight.send("deploy", unit="Eyes")
    assert refusal.value.rule == "S4"
    fight.see(Axes=at(36, 31.5)).next(2).see(Eyes=at(36, y))
    assert fight.prompt.choices[0].ruling.answer == answer


def vanguard_to(pose, **rules):
    fight = Fight(red=[unit("Riders", "vanguard")], rules=rules).to_deployment()
    return fight.see(Riders=at(36, 16)).next(2).see(Riders=pose)


@pytest.mark.parametrize(
    ("pose", "answer"),
    [
        (at(36, 22), "yes"),
        (at(36, 22.2), "no"),
        (at(36, 21.5, 45), "no"),
        (at(36, 22.1, doubt_mm=1), "close"),
    ],
)
def test_s4_no_corner_of_a_vanguard_moves_more_than_six_paces(pose, answer):
    fight = vanguard_to(pose)
    assert fight.prompt.rulings[0].answer == answer
    assert fight.next().battle.stage == ("first_roll" if answer == "yes" else "vanguard")


def test_s4_a_long_vanguard_move_is_cut_short_and_leeway_is_a_setting():
    fight = vanguard_to(at(36, 28)).next().choose("Cut")
    assert fight.place_of("Riders") == pytest.approx((36, 22))
    assert (fight.battle.stage, "rail" in fight.told) == ("first_roll", False)
    assert vanguard_to(at(36, 22.05), leeway_mm=0).prompt.rulings[0].answer == "no"


@pytest.mark.parametrize(
    ("rules", "dice", "first"),
    [({}, (3, 3), "blue"), ({}, (5, 3), "red"), ({}, (4, 3), None), ({"finishing_bonus": 0}, (4, 3), "red")],
)
def test_s5_whoever_finished_deploying_first_adds_one_for_the_first_turn(rules, dice, first):
    blue = [unit("Axes"), unit("Eyes", "scout"), unit("Ears", "scout")]
    fight = (
        Fight(red=[unit("A"), unit("B")], blue=blue, rules=rules).to_deployment().send("deploy").roll(*dice)
    )
    assert (fight.battle.first_player if fight.battle.has_begun else None) == first


def test_s5_a_house_rule_does_without_the_roll():
    fight = Fight(red=[unit("A"), unit("B")], rules={"first_turn": "first_to_finish"})
    battle = fight.to_deployment().send("deploy").battle
    assert (battle.stage, battle.first_player) == ("cannonade", "blue")

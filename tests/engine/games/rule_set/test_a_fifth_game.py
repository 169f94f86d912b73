"""Copper Bottoms, with numbers worked by hand from its description."""

import pytest

from engine.core.seats import TABLE
from engine.refusals.errors import AgainstRules, BadInput
from engine.text import ENGLISH
from tests.support.rule_sets import Battle, at, rule_set

NO_LEAST = ("least = 3", "least = 0")


def firing(poses, *changes, **options):
    battle = Battle("copper-bottoms", poses, NO_LEAST, *changes, **options)
    while battle.state.phase_rules.moves:
        battle.next()
    return battle


def abeam(*changes):
    return firing({"Avocet": at(500, 500), "Grampus": at(650, 500)}, *changes)


@pytest.mark.parametrize(
    ("heading", "rigging", "allowed"),
    [
        (0, 6, "3 cm to 13.5 cm"),
        (320, 6, "3 cm to 7 cm"),
        (70, 6, "3 cm to 15.5 cm"),
        (0, 4, "3 cm to 11.5 cm"),
    ],
)
def test_the_wind_and_the_rigging_set_a_frigates_move(heading, rigging, allowed):
    battle = Battle("copper-bottoms", {"Avocet": at(500, 500, heading), "Marlin": at(900, 900)})
    assert (
        battle.send("set-value", piece="Avocet", name="Rigging", value=rigging).text
        == f"Move Avocet: {allowed}."
    )


def test_in_irons_a_ship_only_pivots():
    battle = Battle("copper-bottoms", {"Avocet": at(500, 500, 280), "Marlin": at(900, 900)})
    assert battle.text == "Move Avocet: it can only turn on the spot."
    moves = ((0, 40), (0, 60), (30, 0))
    assert [battle.sail("Avocet", *move).prompt.rulings[0].answer for move in moves] == ["yes", "no", "no"]


@pytest.mark.parametrize(
    ("target", "hull", "shot"),
    [
        (at(650, 500), 12, "4D6, 3+"),
        (at(590, 500), 12, "6D6, 2+"),
        (at(800, 500, 270), 12, "5D6, 4+"),
        (at(590, 500, 90), 12, "9D6, 2+"),
        (at(590, 500, 90), 6, "5D6, 2+"),
        (at(950, 500), 7, "4D6, 5+"),
    ],
)
def test_a_frigates_first_broadside(target, hull, shot):
    battle = Battle("copper-bottoms", {"Avocet": at(500, 500), "Marlin": target})
    assert battle.send("set-value", piece="Avocet", name="Hull", value=hull).said("Avocet", "Marlin") == shot


def test_next_aims_low_where_sixes_kill_crew_and_the_broadside_is_then_spent():
    battle = abeam().next().roll(6, 6, 3, 2)
    assert [battle.value("Grampus", track) for track in ("Hull", "Crew", "Rigging")] == [17, 10, 8]
    assert (battle.prompt.piece, battle.said("Avocet", "Grampus")) == ("Grampus", "4D6, 4+")


def test_aiming_high_takes_only_rigging_which_a_ship_that_holds_its_fire_repairs():
    battle = abeam().send("set-value", piece="Avocet", name="Rigging", value=3)
    battle.choose("Avocet fires at Grampus: only Aim high, starboard").roll(6, 6, 3, 2)
    assert [battle.value("Grampus", track) for track in ("Hull", "Crew", "Rigging")] == [20, 12, 5]
    battle.choose("Grampus holds fire")
    assert [battle.value(ship, "Rigging") for ship in ("Avocet", "Grampus")] == [3, 6]


def test_only_a_masked_target_saves():
    poses = {"Avocet": at(500, 500), "Dunlin": at(600, 535), "Grampus": at(700, 500)}
    battle = firing(poses).send("fire", piece="Avocet", target="Grampus").roll(5, 5, 5, 1)
    assert battle.roll(5, 4, 1).value("Grampus", "Hull") == 18


def test_a_quarter_of_its_own_hull_makes_a_ship_test_to_strike():
    battle = abeam().send("set-value", piece="Avocet", name="Hull", value=4)
    battle.send("set-value", piece="Grampus", name="Hull", value=5)
    assert (
        battle.choose("Avocet holds fire").choose("Grampus holds fire").text.startswith("Grampus: Roll a D6")
    )


@pytest.mark.parametrize(
    ("face", "call"), [(1, "backs west-south-west"), (8, "veers west-north-west"), (4, "west")]
)
def test_the_wind_is_called_by_the_half_point_and_can_be_set_to_one(face, call):
    battle = abeam().choose("Avocet holds fire").choose("Grampus holds fire").next().roll(face)
    assert f"Wind {call}." in battle.call
    assert len(battle.moment.view(TABLE).forms[0].inputs[0].options) == 16


def test_a_phase_by_hand_waits_unless_the_rules_say_what_happens_in_it():
    battle = abeam(("phase is Repairs and not fired", "phase is Sailing"))
    assert battle.choose("Avocet holds fire").choose("Grampus holds fire").text == "Play “Repairs” by hand."
    assert battle.next().text == "End of turn 1."


def test_a_ship_with_no_shot_gets_its_go_when_the_ship_in_the_way_sinks():
    poses = {"Dunlin": at(500, 500), "Bustard": at(600, 500), "Grampus": at(700, 500)}
    battle = firing(poses)
    with pytest.raises(AgainstRules):
        battle.send("fire", piece="Dunlin", target="Grampus")
    battle.send("set-value", piece="Bustard", name="Hull", value=1).choose("Bustard holds fire")
    battle.send("fire", piece="Grampus", target="Bustard").roll(*[4] * 6)
    assert battle.labels[0] == "Dunlin fires at Grampus"


@pytest.mark.parametrize("usual", ["Aim high", "Aim lwo"])
def test_a_weapon_is_fired_instead_of_an_ordinary_one(usual):
    with pytest.raises(BadInput) as refusal:
        rule_set("copper-bottoms", ('instead_of = "Aim low"', f'instead_of = "{usual}"'))
    assert ", line " in ENGLISH(refusal.value.message)
    assert usual in ENGLISH(refusal.value.message)

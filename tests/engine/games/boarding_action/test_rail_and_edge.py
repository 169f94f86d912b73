"""Crossing and straddling the rail, and pursuit at the edge."""

import random

import numpy as np
import pytest

from engine.core.seats import TABLE
from engine.games.boarding_action.decks import Decks, Footing
from engine.refusals.errors import AgainstRules
from engine.table import Footprint
from engine.text import ENGLISH
from tests.support.boarding_table import MAT, Fight, at, reasons, unit

TEST = "Across the rail: test for dangerous terrain."
SHAKY = "Fighting astride the rail, it cannot be steadfast."


def moved(before, after, *rules, phase="movement", **fields):
    fight = Fight(red=[unit("Pikes", *rules, **fields)])
    return fight.to_phase(phase, Pikes=before, Axes=at(60, 36)).see(Pikes=after)


@pytest.mark.parametrize(
    ("before", "after", "crosses"),
    [
        (at(36, 22), at(36, 26), True),
        (at(36, 26), at(36, 22), True),
        (at(36, 22), at(36, 23.5), True),
        (at(36, 22), at(36, 23), False),
        (at(36, 23), at(36, 18), False),
        (at(36, 23.5), at(36, 24.5), True),
        (at(36, 24), at(40, 24), False),
        (at(36, 22.5), at(36, 22.5, 90), True),
    ],
)
def test_s6_a_test_is_called_for_when_any_part_of_a_tray_changes_deck(before, after, crosses):
    fight = moved(before, after)
    assert fight.verdicts == ({"Pikes": TEST} if crosses else {})
    assert (TEST in fight.next().told) == crosses
    assert (fight.battle.stage, fight.verdicts) == ("magic", {})


def test_s6_the_depth_of_a_crossing_agrees_with_a_grid_of_models():
    rng, decks = random.Random(6), Decks(mat=MAT)
    base = Footprint(shape="rectangle", length_mm=60, width_mm=120)
    models = [(forward, aside) for forward in np.linspace(-30, 30, 21) for aside in np.linspace(-60, 60, 41)]
    for _ in range(60):
        poses = [at(36, rng.uniform(21, 27), rng.uniform(0, 360)) for _ in range(2)]
        was, now = (np.array([pose.to_mat(*model)[1] for model in models]) - MAT.centre[1] for pose in poses)
        deepest = max(np.minimum(-was, now).max(), np.minimum(was, -now).max())
        assert -1e-6 <= decks.crossing_mm(*(Footing(base, pose) for pose in poses)) - deepest <= 2.2


@pytest.mark.parametrize(
    ("rule", "verdict"),
    [
        ("ethereal", "Across the rail, with no test."),
        ("hovers", "Across the rail, with no test."),
        ("flies", "Across the rail: test for dangerous terrain unless it flew."),
        ("sea_creature", TEST),
    ],
)
def test_s6_who_is_spared_the_test(rule, verdict):
    assert moved(at(36, 22), at(36, 26), rule).verdicts == {"Pikes": verdict}


def test_s6_a_crossing_beyond_the_units_movement_is_queried_as_a_march_unless_it_charged():
    fight = moved(at(36, 20), at(36, 27), move_paces=4)
    assert fight.verdicts == {"Pikes": f"{TEST} Was that a march?"}
    assert ("S6", "No unit may march across the rail.") in reasons(fight.prompt.rulings[0])
    assert fight.see(Pikes=at(36, 24)).verdicts == {"Pikes": TEST}
    assert fight.see(Pikes=at(60, 34)).verdicts == {"Pikes": TEST}


@pytest.mark.parametrize("phase", ["movement", "magic", "shooting", "combat"])
def test_s6_either_side_may_move_in_any_phase_and_nothing_is_asked(phase):
    fight = moved(at(36, 12), at(30, 14, 80), phase=phase).see(Axes=at(60, 20))
    assert [prompt.key for prompt in fight.moment.prompts] == ["phase"]
    assert fight.verdicts == {"Axes": TEST}
    assert fight.next().place_of("Pikes") == pytest.approx((30, 14))
    assert [event.ruled().keep_picture for event in fight.moment.events if event.ruled()] == [True]


def test_s6_a_close_call_at_the_rail_waits_aside_and_the_answer_holds_until_the_tray_moves():
    fight = moved(at(36, 20), at(36, 23.1, doubt_mm=1))
    assert [prompt.aside for prompt in fight.moment.prompts] == [False, True]
    assert fight.choose("It crossed", prompt=1).verdicts == {"Pikes": TEST}
    assert fight.see(Pikes=at(36, 23.11, doubt_mm=1)).verdicts == {"Pikes": TEST}
    assert fight.see(Pikes=at(40, 23.1, doubt_mm=1)).prompt.rulings[0].answer == "close"


def melee(y, *rules, gap=0.0, doubt_mm=0.0):
    fight = Fight(red=[unit("Pikes", *rules)]).to_phase("shooting", Pikes=at(36, 12), Axes=at(36, 36))
    return fight.see(Pikes=at(36, y, doubt_mm=doubt_mm), Axes=at(36, y + 2 + gap, 180)).next()


def test_s7_a_unit_fighting_astride_the_rail_is_not_steadfast_unless_stubborn():
    fight = melee(23.8)
    assert fight.verdicts == {"Pikes": SHAKY}
    assert SHAKY in fight.told
    assert melee(23.8, "stubborn").prompt.rulings[0].answer == "yes"


def test_s7_needs_both_the_rail_and_an_enemy():
    assert melee(23).verdicts == {}
    apart = melee(23.8, gap=1)
    assert apart.verdicts == {}
    assert ENGLISH(apart.moment.view(TABLE).cards["Pikes"].badge) == "astride"


def test_s7_doubt_about_the_rail_or_about_contact_is_put_to_the_players():
    rail = melee(23.1, doubt_mm=0.5)
    assert rail.prompt.rulings[0].answer == "close"
    assert rail.choose("clear of the rail", prompt=1).verdicts == {}
    contact = melee(23.8, gap=0.07, doubt_mm=0.5)
    assert contact.prompt.rulings[0].answer == "close"
    assert contact.choose("rule: in contact", prompt=1).verdicts == {"Pikes": SHAKY}


@pytest.mark.parametrize(
    ("before", "after", "stop"),
    [
        (at(36, 40), at(36, 47.5), (36, 46)),
        (at(30, 40), at(38, 48), (36, 46)),
        (at(64, 30), at(71.5, 30, 90), (70, 30)),
        (at(36, 46.8), at(36, 47.5), (36, 46)),
    ],
)
def test_s12_a_pursuit_off_the_table_stops_one_pace_from_the_edge(before, after, stop):
    fight = moved(before, after, phase="combat").next()
    assert fight.labels == ["Pursuit: stop short of the edge", "Flight: lost overboard", "Allow it there"]
    assert fight.next().place_of("Pikes") == pytest.approx(stop, abs=1e-3)
    assert (fight.battle.stage, fight.battle.actor) == ("movement", "blue")
    assert fight.moment.prompts[1].key == "Pikes awaited"


def test_s12_a_unit_that_fled_to_the_edge_is_destroyed():
    fight = moved(at(36, 8), at(36, 0.5, 180), phase="combat").next().choose("Flight")
    assert (fight.battle.fate("Pikes"), fight.battle.stage) == ("destroyed", "movement")


def test_s12_a_pursuit_that_ends_short_of_the_edge_gets_a_reminder_and_no_question():
    fight = moved(at(36, 40), at(36, 46.5), phase="combat")
    assert fight.verdicts == {"Pikes": "Still on the table."}
    assert fight.next().battle.stage == "movement"
    assert moved(at(36, 40), at(36, 47.5)).next().battle.stage == "magic"


def test_s12_a_close_call_at_the_edge_is_settled_first():
    fight = moved(at(36, 40), at(36, 46.92, doubt_mm=1), phase="combat").next()
    assert fight.prompt.rulings[0].answer == "close"
    assert fight.choose("reached").labels[0] == "Pursuit: stop short of the edge"


@pytest.mark.parametrize("rule", ["flies", "sea_creature"])
def test_s12_fliers_and_sea_creatures_leave_and_come_back_in_their_own_movement(rule):
    fight = moved(at(36, 40), at(36, 47.5), rule, phase="combat").next(2)
    assert (fight.battle.fate("Pikes"), "Pikes" in fight.moment.situation.poses) == ("away", False)
    fight.lose_sight_of("Pikes")
    fight.next(4).see(Pikes=at(30, 46, 180)).next()
    assert fight.told.startswith("Back in the fight: Pikes. Turn 2")


def test_s12_no_other_unit_may_leave():
    with pytest.raises(AgainstRules) as refusal:
        moved(at(36, 40), at(36, 44), "hovers").send("set-fate", unit="Pikes", fate="away")
    assert refusal.value.rule == "S12"


def test_s12_a_unit_in_combat_is_told_how_far_it_can_pursue():
    last = melee(38).moment.inspect(TABLE, "Pikes").rulings[-1]
    assert ENGLISH(last.verdict) == "Straight ahead, it would stop after 8 paces."


def test_s6_the_boxs_die_is_fresh_in_each_phase_but_not_after_an_undo():
    fight = moved(at(36, 20), at(36, 23.1, doubt_mm=1))

    def rolled():
        return fight.send("settle", question={"matter": "crossing", "unit": "Pikes"}).battle.words[-1].die

    first = rolled()
    fight.send("undo")
    assert rolled() == first
    dice = set()
    for side in ("red", "blue"):
        for phase in ("movement", "magic", "shooting", "combat"):
            fight.send("go-to", turn=1, side=side, phase=phase)
            dice.add(rolled())
    assert len(dice) > 2

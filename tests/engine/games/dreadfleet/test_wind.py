import math
from itertools import pairwise

import pytest

from engine.core.seats import TABLE
from engine.games.dreadfleet.wind import MARKS, WindMarks, gauge_pose, mark_places, nearest_mark, shifted
from engine.table import Mat
from tests.support.dreadfleet import EAST, MAT, NORTH, SOUTH, Battle, at

VEERING = [{"title": "Veer", "strength": 2, "marks": 2}]


def on(mark):
    return gauge_pose(MAT, WindMarks(), mark)


def wind(battle):
    return battle.moment.view(TABLE).wind


def test_w1_marks_run_clockwise_and_evenly_from_the_north_west_corner():
    places = mark_places(MAT)
    assert [places[mark] for mark in (11, NORTH, EAST, SOUTH)] == [
        (0, 1200),
        (750, 1200),
        (1500, 600),
        (750, 0),
    ]
    steps = [abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise([*places.values(), places[11]])]
    assert steps == pytest.approx([150] * 36)


def test_w1_start_direction_and_single_places_are_settings():
    marks = WindMarks(first_corner="south_east", first_offset_mm=10, clockwise=False)
    assert [mark_places(MAT, marks)[mark] for mark in (11, 12)] == [(1490, 0), (1500, 140)]
    assert shifted(12, 1, marks) == 11
    assert mark_places(MAT, WindMarks(places=[{"mark": 12, "x_mm": 99, "y_mm": 1190}]))[12] == (99, 1190)


def test_w2_worked_examples():
    assert (shifted(16, 2), shifted(12, -3)) == (22, 65)


def test_w3_the_wind_blows_from_the_gauge_to_the_centre():
    assert wind(Battle(wind=(EAST, 3))).towards_deg == 270
    assert wind(Battle(wind=(11, 3))).from_deg == pytest.approx(360 - math.degrees(math.atan2(750, 600)))


def test_a_gauge_is_read_on_every_mark_but_not_in_open_water():
    mat = Mat(width_mm=1524, height_mm=1067)
    assert (
        tuple(nearest_mark(mat, WindMarks(), gauge_pose(mat, WindMarks(), m).point) for m in MARKS) == MARKS
    )
    assert nearest_mark(mat, WindMarks(), mat.centre) is None


def test_w2_a_question_mark_rolls_the_wind_again():
    card = [{"title": "Squall", "strength": 5, "roll_wind": True}]
    battle = Battle(fate=card, until="fate").draw(0)
    assert not battle.prompt.choices
    assert (battle.roll(6, 2).state.mark, battle.state.strength) == (62, 5)
    assert len({Battle(fate=card, dice="box", seed=seed).state.mark for seed in range(4)}) > 1


def test_the_gauge_marker_leaves_only_the_strength_to_enter():
    battle = Battle(mode="light", until="fate")
    assert "Where does the wind gauge end?" in battle.text
    battle.put("Wind gauge", on(52))
    assert wind(battle).mark == 52
    battle.choose("Strength 3")
    assert (battle.state.mark, battle.state.strength, battle.state.phase) == (52, 3, "action")


def test_the_gauge_sets_the_wind_in_any_phase_and_raises_no_question():
    battle = Battle(wind=(EAST, 4)).put("Wind gauge", on(SOUTH)).sail("Ruby", 13)
    assert (len(battle.moment.prompts), battle.prompt.rulings[0].answer) == (1, "yes")
    assert battle.next().state.mark == SOUTH


def test_a_card_moves_the_wind_once_whether_the_gauge_goes_first_or_last():
    battle = Battle(fate=VEERING, wind=(11, 0), until="fate").put("Wind gauge", on(13)).draw(0)
    assert battle.state.mark == 13
    battle.referee.submit({"type": "draw", "card": 0})
    assert wind(battle).mark == 15, "the gauge still stands on 13, waiting to be moved"
    assert battle.put("Wind gauge", on(15)).next().state.marks_left_behind == ()
    assert wind(battle.put("Wind gauge", on(13))).mark == 13


def test_a_gauge_put_down_in_open_water_changes_nothing():
    assert Battle().put("Wind gauge", at(750, 600)).next().state.mark == EAST


def test_w1_w2_a_question_mark_in_the_first_turn_is_not_the_set_up_roll_again():
    card, scenario = [{"title": "Squall", "strength": 5, "roll_wind": True}], {"wind_mark": None}
    battles = (Battle(fate=card, dice="box", scenario=scenario, until="fate", seed=n) for n in range(4))
    assert any(battle.state.mark != battle.draw(0).state.mark for battle in battles)


def test_w2_a_cards_wind_effect_is_not_added_to_a_gauge_that_has_already_been_moved():
    card = [{"title": "Whistle", "strength": 2, "effect": [{"do": "wind", "marks": 3}]}]
    assert Battle(fate=card, wind=(11, 0), until="fate").put("Wind gauge", on(14)).draw(0).state.mark == 14

from random import Random

import pytest

from engine.measuring import Scene
from engine.movement import Allowance, propose_move
from engine.table import Mat
from tests.support.seas import (
    OVAL,
    as_seen,
    at,
    near_a_boundary,
    random_sea,
    rock,
    sea,
    ship,
    wrong_unflagged,
)

DOUBTS = {"uncertainty_mm": 0.5, "uncertainty_deg": 0.15}


def could_be(blue, *others, **doubts):
    scene = sea(ship("red", at(300, 500, **doubts)), ship("blue", at(*blue, **doubts)), *others)
    return scene.measure("red", "blue").could_be


@pytest.mark.parametrize(
    ("blue", "due"),
    [
        ((502.2, 500), {"band": ("short", "medium")}),
        ((502.6, 500), {"band": ("medium", "short")}),
        ((505, 500), {}),
        ((351.4, 500), {"contact": (True, False)}),
        ((352, 500), {"contact": (False, True)}),
        ((500.3, 700, 45), {"arc": ("starboard", "bow")}),
        ((560, 500, 45.1), {"enfilade": ("stern", None)}),
    ],
)
def test_each_call_names_what_else_it_could_be(blue, due):
    assert could_be(blue, **DOUBTS) == due
    assert could_be(blue) == {}


@pytest.mark.parametrize(
    ("south", "due"),
    [
        (449.8, ("blocked", "masked")),
        (450.2, ("masked", "blocked")),
        (500.2, ("clear", "masked")),
        (480, None),
    ],
)
def test_sight_is_a_close_call_when_an_edge_is_in_doubt(south, due):
    assert could_be((700, 500), rock("rock", 460, south, 500, 700), **DOUBTS).get("sight") == due


def test_error_that_neighbours_share_cancels():
    assert "band" in could_be((504, 500), uncertainty_mm=3)
    assert "band" not in could_be((504, 500), uncertainty_mm=3, own_mm=0.2)
    assert "band" in could_be((504, 500), uncertainty_mm=3, own_mm=0.2, strain=0.01)


def test_shared_error_counts_against_fixed_terrain():
    scene = sea(ship("red", at(300, 500, uncertainty_mm=3, own_mm=0.2)), rock("rock", 328, 400, 400, 600))
    assert scene.contacts("red", "rock") == (False, True)


def test_a_heading_in_doubt_matters_more_far_away():
    assert "arc" not in could_be((404, 600, 45), uncertainty_deg=0.3)
    assert "arc" in could_be((804, 1000, 45), uncertainty_deg=0.3)


def test_noisy_poses_near_a_boundary_are_right_or_flagged():
    chance, differed, missed = Random(1), 0, 0
    pair = sea(ship("red", at(700, 500, 10, **DOUBTS), OVAL), ship("blue", at(0, 0, **DOUBTS)))
    for call in ("band", "arc", "contact") * 150:
        truth = Scene(
            pair.table, pair.poses | {"blue": near_a_boundary(chance, pair, "red", "blue", call, 1.0)}
        )
        due, seen = truth.measure("red", "blue"), as_seen(chance, truth).measure("red", "blue")
        differed += getattr(due, call) != getattr(seen, call)
        missed += len(wrong_unflagged(due, seen))
    assert differed > 30
    assert missed == 0


def test_sight_in_a_noisy_melee_is_right_or_flagged():
    chance, differed, missed = Random(2), 0, 0
    for _ in range(12):
        truth = random_sea(chance, 8, 0, Mat(width_mm=600, height_mm=520), **DOUBTS)
        for name, pose in truth.poses.items():
            end = propose_move(truth, name, Allowance(most_mm=200, slide=True), (300, 260))
            truth = Scene(truth.table, truth.poses | {name: pose.but(x_mm=end.x_mm, y_mm=end.y_mm)})
        seen = as_seen(chance, truth)
        for pair in truth.opposing_pairs():
            due, could_be = truth.sights(*pair)[0], seen.sights(*pair)
            differed += due != could_be[0]
            missed += due not in could_be
    assert differed > 0
    assert missed == 0


def test_few_rulings_on_random_tables_are_flagged():
    scenes = [random_sea(Random(seed), 10, 4, **DOUBTS) for seed in range(5)]
    flags = [len(scene.measure(*pair).close_calls) for scene in scenes for pair in scene.opposing_pairs()]
    assert 0 < sum(flags) / (5 * len(flags)) < 0.03

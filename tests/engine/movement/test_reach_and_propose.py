import math
from random import Random

import pytest
import shapely

from engine.measuring import Scene
from engine.movement import Allowance, judge_move, propose_move, reachable_area
from tests.support.seas import (
    OVAL,
    at,
    keeps_clear,
    random_allowance,
    random_legs,
    random_sea,
    rock,
    sail,
    sea,
    ship,
)

MOVER = ship("mover", at(700, 400), OVAL)
SHIP = Allowance(most_mm=250, run_mm=75)


def area(scene, allowance, name="mover"):
    shapes = reachable_area(scene, name, allowance)
    return shapely.union_all([shapely.Polygon(shape.points, shape.holes) for shape in shapes])


def holds(region, *points):
    return [region.contains(shapely.Point(point)) for point in points]


def test_a_ship_reaches_a_stem_and_a_fan():
    region = area(sea(MOVER), SHIP)
    assert all(holds(region, (700, 420), (700, 648), (790, 570)))
    assert not any(holds(region, (715, 440), (700, 656), (700, 380), (800, 500)))


def test_the_least_move_is_left_out():
    assert holds(area(sea(MOVER), SHIP.but(least_mm=100)), (700, 450), (700, 510)) == [False, True]


@pytest.mark.parametrize("allowance", [Allowance(most_mm=200), Allowance(most_mm=200, slide=True)])
def test_a_piece_that_goes_any_way_reaches_a_disc(allowance):
    assert area(sea(MOVER), allowance).area == pytest.approx(math.pi * 202**2, rel=0.01)


def test_a_wall_casts_a_shadow_except_for_a_flier():
    scene, cog = sea(MOVER, rock("wall", 500, 500, 900, 520)), Allowance(most_mm=250)
    assert holds(area(scene, cog), (700, 470), (700, 510), (700, 600)) == [True, False, False]
    assert holds(area(scene, cog.but(flies=True)), (700, 470), (700, 510), (700, 600)) == [True, False, True]


def test_a_piece_with_no_move_has_next_to_no_area():
    assert area(sea(MOVER), SHIP.but(most_mm=0)).area < 20


def test_the_area_holds_nearly_every_legal_end():
    chance, gaps = Random(2), []
    scene = random_sea(chance, 12, 6)
    for name, start in scene.poses.items():
        allowance = random_allowance(chance)
        region = area(scene, allowance, name)
        paths = [sail(start, *random_legs(chance, allowance)) for _ in range(15)]
        gaps += [region.distance(shapely.Point(p[-1].point)) for p in paths if keeps_clear(scene, name, p)]
    assert sum(gap < 3 for gap in gaps) > 0.95 * len(gaps) > 50


@pytest.mark.parametrize(
    "form",
    [{}, {"run_mm": None}, {"slide": True}, {"flies": True}, {"tolerance_mm": 0, "tolerance_deg": 0}],
    ids=str,
)
def test_a_fleet_that_makes_proposed_moves_only_makes_legal_ones(form):
    chance = Random(3)
    scene = random_sea(chance, 10, 6)
    for seed in range(50):
        name, allowance = f"ship {seed % 10}", random_allowance(chance).but(**form)
        end = propose_move(scene, name, allowance, chance.choice([None, (760, 530)]), seed)
        assert judge_move(scene, name, end, allowance).legal
        scene = Scene(scene.table, scene.poses | {name: end})


def test_a_proposal_makes_for_its_goal_and_stops_against_a_ship():
    assert math.dist(propose_move(sea(MOVER), "mover", SHIP, (760, 600)).point, (760, 600)) < 15
    scene = sea(MOVER, ship("enemy", at(700, 600, 90)))
    end = propose_move(scene, "mover", SHIP, (700, 600))
    assert Scene(scene.table, scene.poses | {"mover": end}).contact("mover", "enemy")


def test_a_proposal_depends_on_its_seed_alone():
    ends = [propose_move(sea(MOVER), "mover", SHIP, seed=seed) for seed in (1, 1, 2)]
    assert ends[0] == ends[1] != ends[2]

import math
from random import Random

import pytest
import shapely

from engine.movement import Allowance, Budget, judge, judge_move
from engine.table import Footprint, Mat
from engine.text import LANGUAGES, Wording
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

START = at(700, 200)
SHIP = Allowance(most_mm=250, run_mm=75)
EXACT = {"tolerance_mm": 0, "tolerance_deg": 0}
COG = Footprint(shape="ellipse", length_mm=40, width_mm=25)


def after(*legs):
    return sail(START, *legs)[-1]


def judged(end, allowance=SHIP, *others, base=OVAL, start=START):
    return judge_move(sea(ship("mover", start, base), *others), "mover", end, allowance)


@pytest.mark.parametrize(
    "legs",
    [
        [(0, 0)],
        [(250, 0)],
        [(252, 0)],
        [(75, 45)],
        [(75, -45), (175, 0)],
        [(75, 45), (75, 45), (75, 45), (25, 0)],
        [(75, 45), (75, -45)],
    ],
)
def test_v1_v2_legal_moves_report_the_distance_used(legs):
    verdict = judged(after(*legs))
    assert verdict.legal
    assert verdict.length_mm == pytest.approx(sum(run for run, _ in legs), abs=0.5)
    assert math.dist(verdict.shapes[0].points[-1], after(*legs).point) <= 3.1


@pytest.mark.parametrize(
    ("end", "allowance", "fault", "by"),
    [
        (after((270, 0)), SHIP, "too_far", 20),
        (after((75, 45), (190, 0)), SHIP.but(**EXACT), "too_far", 15),
        (after((60, 0)), SHIP.but(least_mm=100), "too_short", 40),
        (after((0, 0)), SHIP.but(least_mm=100), "too_short", 100),
        (after((40, 30), (60, 0)), SHIP, "turned_too_soon", 35),
        (after((0, 20)), SHIP, "turned_too_soon", 75),
        (after((80, 60), (40, 0)), SHIP, "turned_too_much", 15),
        (after((75, 45), (40, 45), (10, 0)), SHIP, "turned_too_much", 45),
        (after((100, 20)), SHIP.but(turn_deg=0), "turned_too_much", 20),
        (at(720, 260), SHIP, "sideways", 20),
        (after((-30, 0)), SHIP, "astern", 30),
        (at(1000, 200, 77), Allowance(most_mm=250), "too_far", 50),
        (at(790, 200), Allowance(most_mm=75, slide=True), "too_far", 15),
        (at(720, 200), Allowance(most_mm=75, least_mm=50, slide=True), "too_short", 30),
        (at(750, 200, 60), Allowance(most_mm=75, slide=True), "turned_too_much", 15),
    ],
)
def test_an_illegal_move_says_what_is_wrong_and_by_how_much(end, allowance, fault, by):
    verdict = judged(end, allowance)
    assert (verdict.status, verdict.fault) == ("illegal", fault)
    assert (verdict.by_deg or verdict.by_mm) == pytest.approx(by, abs=0.5)
    sentences = {Wording(language)(verdict.message) for language in LANGUAGES}
    assert len(sentences) == 3
    assert not any("{" in sentence or "movement-" in sentence for sentence in sentences)


def test_o2_a_free_turn_needs_no_run():
    for end in (after((0, 45), (100, 0)), after((75, 45), (0, 45), (30, 0))):
        assert not judged(end).legal
        assert judged(end, SHIP.but(free_turns=1)).legal


def test_a_whole_circle_comes_home():
    end = after(*[(50, 45)] * 8)
    assert judged(end, Allowance(most_mm=400, least_mm=300, run_mm=50)).legal


def test_the_least_allowance_needed_is_the_shortest_path_and_not_the_one_sailed():
    end, generous = after((200, 45), (100, 0)), SHIP.but(most_mm=450)
    needed = judged(end, generous).needed_mm
    assert math.dist(START.point, end.point) - 3 <= needed < 285
    assert judged(end, generous.but(most_mm=needed + 0.1)).legal
    assert judged(end, generous.but(most_mm=needed - 3)).fault == "too_far"


def test_the_cameras_doubt_widens_the_tolerance():
    assert not judged(after((255, 0))).legal
    assert judged(after((255, 0)).but(uncertainty_mm=2)).legal


def test_v1_no_passing_through_but_fliers_may():
    wall = rock("Long Reef", 500, 300, 900, 320)
    verdict = judged(after((240, 0)), SHIP, wall)
    assert (verdict.status, verdict.fault, verdict.obstacles) == ("illegal", "blocked", ("Long Reef",))
    assert "Long Reef" in Wording("fr")(verdict.message)
    assert judged(after((240, 0)), SHIP.but(flies=True), wall).legal
    assert judged(after((240, 0)), SHIP.but(ignores=("Long Reef",)), wall).legal


def test_v1_no_ending_on_a_model_even_for_a_flier():
    verdict = judged(after((110, 0)), SHIP.but(flies=True), ship("Gull", at(700, 400)))
    assert (verdict.fault, verdict.obstacles) == ("ends_on", ("Gull",))
    assert verdict.by_mm == pytest.approx(10, abs=0.3)
    assert judged(after((200, 0)), SHIP, ship("Gold", at(700, 400), kind="treasure")).legal


def test_a_rock_too_near_to_turn_from_blocks_and_one_farther_off_is_rounded():
    allowance, end = Allowance(most_mm=460, run_mm=75), after((400, 0))
    assert judged(end, allowance, rock("rock", 690, 290, 710, 310)).status == "illegal"
    verdict = judged(end, allowance, rock("rock", 690, 420, 710, 440))
    assert verdict.legal
    assert shapely.LineString(verdict.shapes[0].points).distance(shapely.box(690, 420, 710, 440)) > 21


def test_what_is_touched_at_either_end_does_not_spoil_a_move():
    alongside, rammed = ship("alongside", at(749, 200)), ship("rammed", at(700, 424, 90))
    assert judged(after((150, 0)), SHIP, alongside, rammed).legal
    assert judged(after((150, 0)), SHIP, rock("stood on", 650, 100, 750, 170)).legal


def test_a_piece_left_on_top_of_another_may_leave_it():
    assert judged(after((150, 0)), SHIP, ship("beneath", START)).legal


def test_w5_the_least_move_is_waived_by_a_collision_or_the_border():
    gale = SHIP.but(least_mm=100)
    assert judged(after((30, 0)), gale, rock("ahead", 600, 280.5, 800, 300)).legal
    assert judged(START, gale, rock("ahead", 600, 250.5, 800, 300)).legal
    assert judged(at(700, 1020), gale, start=at(700, 1000)).legal
    assert judged(START, gale, ship("alongside", at(750.5, 200))).fault == "too_short"


def test_v8_a_path_may_end_over_the_border_but_not_come_back():
    start, allowance = at(700, 950), Allowance(most_mm=260, run_mm=50)
    end = sail(start, *[(50, 45)] * 4, (60, 0))[-1]
    assert judged(end, allowance, start=start).fault == "blocked"
    roomy = sea(ship("mover", start, OVAL), mat=Mat(width_mm=2000, height_mm=2000))
    assert judge_move(roomy, "mover", end, allowance).legal
    assert judged(at(700, 1060), allowance, start=start).legal
    assert judged(at(700, 1200), allowance, start=start).legal


def test_v2_a_piece_without_handling_goes_round_by_the_shortest_way():
    wall, end = rock("wall", 640, 295, 760, 305), at(700, 400, 200)
    verdict = judged(end, Allowance(most_mm=260, **EXACT), wall, base=COG)
    to_corner, radius = math.hypot(60, 95), 12.3
    round_corner = radius * (math.atan2(60, 95) + math.asin(radius / to_corner))
    assert verdict.length_mm == pytest.approx(
        2 * (math.sqrt(to_corner**2 - radius**2) + round_corner) + 10, abs=1
    )
    assert judged(end, Allowance(most_mm=230), wall, base=COG).fault == "blocked"


def test_v6_a_slide_keeps_its_heading_and_then_turns():
    slide, aground = Allowance(most_mm=100, slide=True), rock("shore", 600, 250, 800, 300)
    assert judged(at(660, 130, 45), slide, aground).legal
    assert judged(at(800, 200), slide, rock("post", 748, 235, 752, 240)).fault == "blocked"


def test_a_search_that_runs_out_is_undecided_and_not_illegal(monkeypatch):
    monkeypatch.setattr(judge, "STEPS", 0)
    verdict = judged(after((401, 0)), Allowance(most_mm=460, run_mm=75), rock("rock", 690, 420, 710, 440))
    assert (verdict.status, verdict.fault) == ("undecided", "blocked")


def gateway(width_mm):
    return rock("west", 300, 400, 740, 440), rock("east", 740 + width_mm, 400, 1100, 440)


@pytest.mark.parametrize(("width_mm", "status"), [(45, "legal"), (30, "illegal")])
def test_a_gap_off_the_straight_line_is_threaded_if_the_base_fits(width_mm, status):
    assert judged(after((440, 0)), Allowance(most_mm=480, run_mm=50), *gateway(width_mm)).status == status


def test_the_searches_of_one_ruling_share_a_budget_whatever_is_remembered():
    scene, end = sea(ship("mover", START, OVAL), *gateway(43.7)), after((440, 0))
    spent = []
    for budget in (Budget(), Budget(), Budget(steps=0)):
        steps = budget.steps
        judge_move(scene, "mover", end, Allowance(most_mm=480, run_mm=50), budget)
        spent.append(steps - budget.steps)
    assert judge.STEPS == spent[0] == spent[1] > spent[2] > 0


@pytest.mark.parametrize("tolerance", [{}, EXACT], ids=["hands", "exact"])
def test_random_legal_paths_are_legal(tolerance):
    chance, statuses = Random(5), []
    while len(statuses) < 200:
        scene = random_sea(chance, 14, 6)
        for name, start in scene.poses.items():
            allowance = random_allowance(chance).but(**tolerance)
            legs = random_legs(chance, allowance)
            if keeps_clear(scene, name, poses := sail(start, *legs)):
                verdict = judge_move(scene, name, poses[-1], allowance)
                statuses.append(verdict.status)
                assert not verdict.legal or verdict.needed_mm <= sum(run for run, _ in legs) + 3
    assert "illegal" not in statuses
    assert statuses.count("undecided") <= 2


def test_random_ends_are_legal_only_with_a_path_that_keeps_the_rules():
    chance, statuses = Random(6), []
    for scene in (random_sea(chance, 12, 4) for _ in range(12)):
        for name, start in scene.poses.items():
            allowance = random_allowance(chance).but(free_turns=0, least_mm=0, **EXACT)
            loose = allowance.but(run_mm=allowance.run_mm * 0.7, turn_deg=55, most_mm=allowance.most_mm + 20)
            verdict = judge_move(scene, name, sail(start, *random_legs(chance, loose, 2))[-1], allowance)
            statuses.append(verdict.status)
            if verdict.legal:
                assert_keeps_the_rules(scene, name, verdict.shapes[0].points, allowance)
    assert min(statuses.count("legal"), statuses.count("illegal")) > 30


def assert_keeps_the_rules(scene, name, corners, allowance):
    pose, legs = scene.poses[name], []
    for corner in corners[1:]:
        ahead, aside = pose.offset_to(corner)
        legs.append((math.degrees(math.atan2(aside, ahead)), math.hypot(ahead, aside)))
        pose = at(*corner, pose.heading_deg + legs[-1][0])
    assert all(abs(turn) <= 45.1 for turn, run in legs if run > 10)
    assert all(run >= allowance.run_mm - 0.2 for _, run in legs[:-1])
    assert sum(run for _, run in legs) <= allowance.most_mm + 0.2
    if legs:
        line = shapely.LineString(corners)
        assert all(line.distance(scene.base(other)) > 11 for other in scene.names if other != name)

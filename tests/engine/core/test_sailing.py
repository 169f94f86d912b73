"""A captain's quick estimates, against the true judge."""

import random

import numpy as np
import pytest

from engine.core.computer.captain import Course, Leg
from engine.core.computer.sailing.courses import courses_for
from engine.core.computer.sailing.hulls import Poses, Vessel
from engine.core.computer.sailing.lookout import Look, Screens
from engine.core.computer.sailing.room import Obstacles, margin_mm, run_up_to
from engine.core.placing import with_piece
from engine.measuring import MeasuringRules, Scene
from engine.movement import Allowance, judge_move
from engine.table import Footprint, Mat, Piece, Table, Terrain
from engine.table.pose import Pose
from engine.text import LANGUAGES, Wording
from tests.support.captains import shaken

BASE = Footprint(shape="ellipse", length_mm=100, width_mm=50)
ISLE = Terrain(name="Isle", outline_mm=((480, 560), (600, 560), (600, 640), (480, 640)))
PIECES = (Piece(name="own", side="red", base=BASE), Piece(name="foe", side="blue", base=BASE))
POSES = {"own": Pose(x_mm=420, y_mm=400, heading_deg=20), "foe": Pose(x_mm=370, y_mm=600, heading_deg=75)}
TABLE = Table(mat=Mat(width_mm=1200, height_mm=900), pieces=PIECES, terrain=(ISLE,))
SCENE = Scene(TABLE, POSES, MeasuringRules(arcs_from="corners"))
OWN, FOE = Vessel.of(SCENE, "own"), Vessel.of(SCENE, "foe")
HANDS = Allowance(most_mm=254, tolerance_mm=5, tolerance_deg=5)


@pytest.mark.parametrize(
    "allowance",
    [
        HANDS.but(run_mm=76.2, least_mm=50.8),
        HANDS.but(run_mm=76.2, free_turns=1),
        HANDS.but(run_mm=76.2, least_mm=50.8, tolerance_mm=1, tolerance_deg=1),
        HANDS,
        HANDS.but(most_mm=101.6, slide=True),
    ],
)
def test_a_course_with_sea_room_is_legal_and_touches_nothing_though_the_hand_is_out(allowance):
    courses, start, rng = courses_for(allowance, 25.4, 40), Poses.of(POSES["own"]), random.Random(1)
    near, margin = Obstacles.around(SCENE, "own", allowance.most_mm), margin_mm(OWN.base, 1.5)
    on_the_way = near.on_the_way_mm(OWN.base, start, courses)
    gaps = np.minimum(on_the_way, near.at_rest_mm(OWN.base, start.then(courses.ends))).min(axis=1)
    assert (gaps > margin).sum() >= 3
    for row in np.flatnonzero(gaps > margin):
        course = courses.course(row, "own", POSES["own"])
        pose = shaken(SCENE, course, rng)
        assert judge_move(SCENE, "own", pose, allowance).legal, course
        assert not with_piece(SCENE, "own", pose).touching("own"), course
        assert not course.words or all(Wording(language)(course.words) for language in LANGUAGES)


def test_an_arc_or_a_rake_that_is_promised_holds_though_the_hand_is_out():
    rng = random.Random(2)
    poses = [
        Pose(x_mm=rng.uniform(100, 900), y_mm=rng.uniform(100, 450), heading_deg=rng.uniform(0, 360))
        for _ in range(80)
    ]
    look = Look(OWN, Poses.of(*poses), FOE, Poses.of(POSES["foe"]))
    sights, agreed = look.sight(Screens.of(SCENE).without("own", "foe")), 0
    assert all(kind.any() for kind in (look.rakes, look.holds("port"), sights < 1))
    for row, pose in enumerate(poses):
        measured = with_piece(SCENE, "own", shaken(SCENE, Course("own", pose), rng)).measure("own", "foe")
        assert all(measured.arc == arc for arc in ("bow", "port", "starboard") if look.holds(arc)[row])
        assert measured.enfilade or not look.rakes[row]
        assert 0 <= measured.range_mm - look.range_mm[row] + 15 <= 30
        agreed += measured.sight == {1: "clear", 0.5: "masked", 0: "blocked"}[sights[row]]
    assert agreed >= 70


def test_a_run_is_cut_to_end_against_the_other_piece():
    scene = with_piece(SCENE, "own", Pose(x_mm=370, y_mm=400, heading_deg=0))
    course = Course("own", Pose(x_mm=370, y_mm=600, heading_deg=0), (Leg(200),))
    cut = run_up_to(scene, course, "foe", 0)
    assert (cut.touching, cut.legs[0].run_mm) == ("foe", pytest.approx(cut.pose.y_mm - 400))
    assert 0 < with_piece(scene, "own", cut.pose).gap_mm("own", "foe") < 1.5
    assert run_up_to(scene, Course("own", course.pose.but(y_mm=450), (Leg(50),)), "foe", 20) is None

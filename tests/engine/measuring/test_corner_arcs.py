"""M2 with arcs from the corners of the base: on paper, against polygons, and under a camera's doubt."""

import math
from random import Random

import pytest
import shapely

from engine.measuring import MeasuringRules, Scene, outline_points
from engine.report import make_report, report_shapes
from engine.table import Footprint
from tests.support.seas import (
    BOX,
    CATAMARAN,
    FOOTPRINTS,
    OVAL,
    as_seen,
    at,
    near_a_boundary,
    sea,
    ship,
    wrong_unflagged,
)

DOT = Footprint(shape="ellipse", length_mm=2, width_mm=2)
RAFT = Footprint(shape="rectangle", length_mm=40, width_mm=120)
WEDGE = Footprint(shape="polygon", outline_mm=((-10, -20), (40, -20), (-10, 80)))
BASES = (*FOOTPRINTS, RAFT, WEDGE)
RED = at(700, 500, 33)
DOUBTS = {"uncertainty_mm": 0.5, "uncertainty_deg": 0.15}


def cornered(name, pose, base=BOX, **fields):
    return ship(name, pose, base, arcs_from="corners", **fields)


def dot(forward, starboard):
    return ship("blue", at(*RED.to_mat(forward, starboard)), DOT)


@pytest.mark.parametrize("arc_by", ["area", "centre"])
@pytest.mark.parametrize(
    ("base", "end_arc_deg", "place", "due"),
    [
        # The bow's starboard corner is at (50, 25), so its edge passes through (250, 225).
        (BOX, 90, (250, 223), "bow"),
        (BOX, 90, (250, 227), "starboard"),
        (BOX, 90, (-250, -223), "stern"),
        (BOX, 90, (-250, -227), "port"),
        # An oval has the rectangle's edges, which go on inwards past its corners.
        (OVAL, 90, (46, 18), "bow"),
        (OVAL, 90, (43, 21), "starboard"),
        # Between the hulls, the centre line parts the two sides.
        (CATAMARAN, 90, (17, -2), "port"),
        (CATAMARAN, 90, (25, -2), "bow"),
        # A broad base has corners at (20, 60), and end arcs wider than from the centre.
        (RAFT, 90, (220, 258), "bow"),
        (RAFT, 90, (220, 262), "starboard"),
        # The rectangle round this one has corners at (80, -10) and (-20, 40).
        (WEDGE, 90, (180, -108), "bow"),
        (WEDGE, 90, (180, -112), "port"),
        (WEDGE, 90, (-120, 138), "stern"),
        (WEDGE, 90, (-120, 142), "starboard"),
        # At 30° from the keel, an edge is 25 + 200 tan 30° = 140.5 mm out.
        (BOX, 60, (250, 138), "bow"),
        (BOX, 60, (250, 143), "starboard"),
    ],
)
def test_m2_edges_run_out_through_the_corners(base, end_arc_deg, place, due, arc_by):
    red = cornered("red", RED, base, end_arc_deg=end_arc_deg)
    assert sea(red, dot(*place), rules=MeasuringRules(arc_by=arc_by)).arcs("red", "blue") == (due,)


@pytest.mark.parametrize(
    ("own", "rule", "due"),
    [
        (None, {}, "bow"),
        (None, {"arcs_from": "corners"}, "starboard"),
        ("centre", {"arcs_from": "corners"}, "bow"),
        ("corners", {"arcs_from": "centre"}, "starboard"),
    ],
)
def test_m2_a_piece_that_does_not_say_follows_the_rules(own, rule, due):
    scene = sea(ship("red", RED, arcs_from=own), dot(250, 240), rules=MeasuringRules(**rule))
    assert scene.arcs("red", "blue") == (due,)


def test_m3_a_base_centred_on_a_corners_edge_is_split():
    ruling = sea(cornered("red", RED), ship("blue", at(*RED.to_mat(-250, 225), 7))).measure("red", "blue")
    assert (ruling.arc, set(ruling.arcs_by_share[:2])) == ("split", {"starboard", "stern"})


def test_m4_enfilade_goes_by_the_targets_corners():
    assert sea(ship("red", RED), dot(250, 240)).enfilades("blue", "red") == ("bow",)
    assert sea(cornered("red", RED), dot(250, 240)).enfilades("blue", "red") == (None,)
    for starboard, due in ((138, "bow"), (143, None)):
        narrow = sea(cornered("red", RED), dot(250, starboard), rules=MeasuringRules(enfilade_arc_deg=60))
        assert narrow.enfilades("blue", "red") == (due,)


def arcs_as_polygons(piece, pose):
    """Rules a long line through each corner, and keeps what lies between each pair on its own half."""
    left, back, right, front = shapely.MultiPoint(outline_points(piece.base)).bounds
    far, slope = 1e4, math.tan(math.radians(piece.end_arc_deg / 2))
    arcs = {}
    for name, end, way in (("bow", front, 1), ("stern", back, -1)):
        ruled = [
            shapely.Polygon([(x + out * slope * by, end + way * by) for by in (-far, far)] + [*inner])
            for x, out in ((left, -1), (right, 1))
            for inner in [((-out * 1e6, end + way * far), (-out * 1e6, end - way * far))]
        ]
        half = shapely.box(-far, (front + back) / 2, far, way * far)
        arcs[name] = shapely.intersection_all([*ruled, half])
    ends = shapely.union_all([*arcs.values()])
    for name, way in (("starboard", 1), ("port", -1)):
        arcs[name] = shapely.box((left + right) / 2, -far / 2, way * far / 2, far / 2).difference(ends)
    return {
        name: shapely.transform(arc, lambda x, y: pose.to_mat(y, x), interleaved=False)
        for name, arc in arcs.items()
    }


def random_pair(chance, reach_mm, **doubts):
    end_arc_deg = chance.choice((90, 90, chance.uniform(10, 170)))
    red = at(700, 500, chance.uniform(0, 360), **doubts)
    place = red.to_mat(*(chance.uniform(-reach_mm, reach_mm) for _ in range(2)))
    return sea(
        cornered("red", red, chance.choice(BASES), end_arc_deg=end_arc_deg),
        cornered("blue", at(*place, chance.uniform(0, 360), **doubts), chance.choice(BASES)),
    )


def test_m3_agrees_with_cutting_the_base_by_polygons():
    chance, seen = Random(1), set()
    for reach_mm in (40, 120, 300) * 200:
        scene = random_pair(chance, reach_mm)
        base, arcs = scene.base("blue"), arcs_as_polygons(scene.piece("red"), scene.poses["red"])
        shares = {name: base.intersection(arc).area / base.area for name, arc in arcs.items()}
        due = next((name for name in shares if shares[name] > 0.5), "split")
        seen.add(due)
        assert scene.arcs("red", "blue") == (due,)
        in_order = [shares[name] for name in scene.arcs_by_share("red", "blue")]
        assert in_order == pytest.approx(sorted(in_order, reverse=True), abs=1e-6)
    assert len(seen) == 5


def test_the_close_calls_lie_along_the_corners_edge_and_not_the_centres():
    def could_be(starboard):
        blue = ship("blue", at(*RED.to_mat(250, starboard), **DOUBTS), OVAL)
        scene = sea(cornered("red", RED.but(**DOUBTS)), blue)
        return scene.arcs("red", "blue"), scene.enfilades("blue", "red")

    assert could_be(225.5) == (("starboard", "bow"), (None, "bow"))
    assert could_be(229) == could_be(250) == (("starboard",), (None,))


@pytest.mark.parametrize("reach_mm", [90, 400])
def test_noisy_poses_near_a_corners_edge_are_right_or_flagged(reach_mm):
    """Near by, a base lies across several edges at once."""
    chance, differed = Random(reach_mm), 0
    for _ in range(150):
        pair = random_pair(chance, reach_mm, **DOUBTS)
        blue = near_a_boundary(chance, pair, "red", "blue", "arc", 0.7, apart_mm=(reach_mm / 2, reach_mm))
        truth = Scene(pair.table, pair.poses | {"blue": blue})
        seen = as_seen(chance, truth)
        for way in (("red", "blue"), ("blue", "red")):
            due, given = truth.measure(*way), seen.measure(*way)
            differed += (due.arc, due.enfilade) != (given.arc, given.enfilade)
            assert not wrong_unflagged(due, given)
    assert differed > 15


@pytest.mark.parametrize("end_arc_deg", [30, 90, 150])
@pytest.mark.parametrize("base", BASES)
def test_every_drawing_shows_the_arcs_that_are_ruled(base, end_arc_deg):
    red = cornered("red", RED, base, end_arc_deg=end_arc_deg)
    scene = sea(red, ship("blue", at(*RED.to_mat(0, 300)), DOT, kind="escort"))
    arcs, near = arcs_as_polygons(*red), shapely.Point(RED.point).buffer(300)
    shaded = [shapely.Polygon(shape.points) for shape in scene.overlay("red") if shape.role == "broadside"]
    for drawn, side in zip(shaded, ("starboard", "port"), strict=True):
        assert drawn.symmetric_difference(arcs[side]).intersection(near).area < 10
    borders = shapely.union_all([arcs["bow"].boundary, arcs["stern"].boundary]).buffer(0.01)
    on_a_photo = report_shapes(make_report(scene.table, scene.poses))
    for shapes, count in (
        (scene.overlay("red"), 4),
        (on_a_photo, 4),
        (scene.deciding_lines("red", "blue"), 2),
    ):
        edges = {shape.points for shape in shapes if shape.role == "arc"}
        assert len(edges) == count
        assert all(borders.contains(shapely.LineString(edge)) for edge in edges)

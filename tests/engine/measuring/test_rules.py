"""M1 to M7 on cases that can be worked out on paper."""

import math

import pytest

from engine.base.units import PACE_MM
from engine.files.problems import checked
from engine.measuring import MeasuringRules, Scene, arc_of, outline_points
from engine.refusals.errors import BadInput
from engine.table import Footprint, Mat, Terrain
from tests.support.seas import BOX, CATAMARAN, OVAL, STADIUM, at, rock, sea, ship

NARROW = Footprint(shape="rectangle", length_mm=80, width_mm=20)
# Side by side and heading north: the hulls span y 450 to 550, and face each other at x 325 and 675.
RED, BLUE = ship("red", at(300, 500)), ship("blue", at(700, 500))


def measured(*things, **rules):
    return sea(*things, rules=MeasuringRules(**rules)).measure("red", "blue")


def abeam(gap_mm, base=BOX, heading=0.0):
    red = at(300, 500, heading)
    return ship("red", red, base), ship("blue", at(*red.to_mat(0, gap_mm + base.width_mm), heading), base)


@pytest.mark.parametrize("base", [BOX, OVAL, STADIUM])
@pytest.mark.parametrize("heading", [0, 33.3])
@pytest.mark.parametrize(
    ("paces", "nearer", "farther"), [(6, "short", "medium"), (12, "medium", "long"), (18, "long", "out")]
)
def test_m1_a_boundary_belongs_to_the_nearer_band(base, heading, paces, nearer, farther):
    assert measured(*abeam(paces * PACE_MM, base, heading)).band == nearer
    assert measured(*abeam(paces * PACE_MM + 0.02, base, heading)).band == farther
    assert measured(*abeam(paces * PACE_MM, base, heading), boundary_band="farther").band == farther


@pytest.mark.parametrize(
    ("base", "reach"),
    [
        (OVAL, math.hypot(50 * math.sin(0.5), 25 * math.cos(0.5))),
        (BOX, 50 * math.sin(0.5) + 25 * math.cos(0.5)),
        (STADIUM, 25 * math.sin(0.5) + 20),
        (CATAMARAN, 45 * math.sin(0.5) + 25 * math.cos(0.5)),
    ],
)
def test_m1_range_runs_between_outlines(base, reach):
    scene = sea(ship("red", at(300, 500, math.degrees(0.5)), base), rock("cliff", 600, 0, 700, 1000))
    assert scene.gap_mm("red", "cliff") == pytest.approx(300 - reach, abs=0.005)


def test_m1_range_may_run_between_hulls():
    ships = ship("red", at(300, 500), hull=NARROW), ship("blue", at(700, 500), hull=NARROW)
    assert measured(*ships).range_mm == pytest.approx(350)
    assert measured(*ships, range_between="hulls").range_paces == pytest.approx(380 / PACE_MM)


def test_m1_bands_out_of_order_are_refused():
    with pytest.raises(BadInput, match="Medium range must be"):
        checked(MeasuringRules, {"short_paces": 13}, "house rules")


def test_m1_a_base_inside_an_island_is_at_no_range():
    scene = sea(RED, rock("reef", 100, 300, 500, 700))
    assert scene.gap_mm("red", "reef") == scene.ruler("reef", "red").range_mm == 0
    assert scene.ruler("red", (300, 500)).range_mm == 0


@pytest.mark.parametrize(
    ("bearing", "arc"),
    [(0, "bow"), (44, "bow"), (46, "starboard"), (136, "stern"), (-46, "port"), (224, "stern")],
)
def test_m2_four_arcs_from_the_centre(bearing, arc):
    place = at(700, 500, 70 + bearing).to_mat(400)
    assert arc_of(bearing) == arc
    assert measured(ship("red", at(700, 500, 70)), ship("blue", at(*place, 10), OVAL)).arc == arc


def test_m2_the_end_arcs_are_a_setting_of_each_ship_or_of_all():
    blue = ship("blue", at(*at(300, 300, 40).to_mat(400)))
    assert measured(ship("red", at(300, 300)), blue).arc == "bow"
    assert measured(ship("red", at(300, 300), end_arc_deg=60), blue).arc == "starboard"
    assert measured(ship("red", at(300, 300)), blue, end_arc_deg=60).arc == "starboard"


def test_m3_area_decides_and_not_the_centre():
    pennant = Footprint(shape="polygon", outline_mm=((-10, -10), (80, -10), (80, 10), (-10, 10)))
    ships = ship("red", at(300, 300)), ship("blue", at(495, 500), pennant)
    assert measured(*ships).arc == "starboard"
    assert measured(*ships, arc_by="centre").arc == "bow"
    assert measured(*ships, arc_share=0.9).arc == "split"


def test_m3_an_even_share_is_split():
    ruling = measured(ship("red", at(300, 300)), ship("blue", at(500, 500, 17), OVAL))
    assert ruling.arc == "split"
    assert ruling.arcs_by_share[:2] == ("bow", "starboard")


def test_m3_a_long_base_close_alongside_is_split_three_ways():
    barge = Footprint(shape="rectangle", length_mm=240, width_mm=50)
    ruling = measured(RED, ship("blue", at(352, 505), barge))
    assert (ruling.arc, ruling.arcs_by_share) == ("split", ("starboard", "bow", "stern", "port"))


def test_m3_an_escort_has_no_arcs():
    ruling = measured(ship("red", at(300, 500), kind="escort"), BLUE)
    assert (ruling.arc, ruling.arcs_by_share) == (None, ())


@pytest.mark.parametrize(
    ("heading", "kind", "due"),
    [
        (270, "ship", "bow"),
        (90, "ship", "stern"),
        (0, "ship", None),
        (90, "escort", None),
        (45, "ship", None),
    ],
)
def test_m4_enfilade_is_the_firer_in_the_targets_end_arc(heading, kind, due):
    assert measured(RED, ship("blue", at(700, 500, heading), kind=kind)).enfilade == due


@pytest.mark.parametrize(
    ("kind", "side"),
    [("treasure", None), ("treasure", "red"), ("wind_gauge", None), ("wreck", None), ("buoy", None)],
)
def test_m4_what_cannot_fire_has_no_arcs_and_neither_rakes_nor_is_raked(kind, side):
    scene = sea(ship("token", at(700, 200), kind=kind, side=side), BLUE)
    there, back = scene.measure("token", "blue"), scene.measure("blue", "token")
    assert (there.arc, there.enfilade, back.arc, back.enfilade) == (None, None, "stern", None)
    drawn = (*scene.overlay("token"), *scene.deciding_lines("token", "blue"))
    assert not {"arc", "broadside"} & {shape.role for shape in drawn}


@pytest.mark.parametrize(("kind", "side"), [("escort", "red"), ("monster", None), ("galley", "red")])
def test_m4_whatever_fights_can_rake(kind, side):
    assert measured(ship("red", at(700, 200), kind=kind, side=side), BLUE).enfilade == "stern"


@pytest.mark.parametrize(
    ("rocks", "due"),
    [
        ([(480, 400, 520, 600)], "blocked"),
        ([(480, 450, 520, 550)], "blocked"),
        ([(480, 450.2, 520, 550)], "masked"),
        ([(498, 498, 502, 502)], "masked"),
        ([(480, 550, 520, 700)], "clear"),
        ([(480, 530, 520, 700)], "clear"),
        ([(480, 500, 520, 700)], "masked"),
        ([(480, 300, 520, 487.3), (480, 487.4, 520, 700)], "masked"),
        ([(480, 300, 520, 487.3), (480, 487.3, 520, 700)], "blocked"),
        ([(400, 300, 440, 510), (560, 490, 600, 700)], "masked"),
        ([(470, 300, 495, 520), (505, 480, 530, 700)], "blocked"),
        ([(725, 300, 800, 700), (200, 300, 275, 700)], "clear"),
        ([(724.7, 300, 800, 700), (200, 300, 275.3, 700)], "clear"),
        ([(675, 550, 725, 650), (675, 350, 725, 450)], "clear"),
        ([(600, 300, 800, 700)], "blocked"),
    ],
    ids=[
        "wall",
        "flush",
        "sliver",
        "post",
        "beside",
        "seen round",
        "half",
        "slit",
        "touching",
        "staggered",
        "chicane",
        "behind",
        "overlapping behind",
        "in line",
        "engulfed",
    ],
)
def test_m5_sight(rocks, due):
    assert measured(RED, BLUE, *(rock(f"rock {n}", *box) for n, box in enumerate(rocks))).sight == due


def test_m5_round_hulls_that_touch_leave_no_gap():
    ball = Footprint(shape="ellipse", length_mm=120, width_mm=120)
    pair = ship("a", at(500, 440, 11), ball), ship("b", at(500, 560, 77), ball)
    assert measured(RED, BLUE, *pair).sight == "blocked"


def test_m5_hulls_in_contact_are_never_blocked():
    ships = RED, ship("blue", at(350, 560))
    assert measured(*ships).sight == "clear"
    assert (
        measured(*ships, rock("rock", 275, 550, 325, 700), rock("other", 325, 400, 400, 510)).sight
        != "blocked"
    )


@pytest.mark.parametrize("overlap_mm", [-0.1, 0, 0.1, 1.5])
def test_m5_a_corner_that_seems_to_dig_into_a_cliff_behind_is_only_touching_it(overlap_mm):
    cliff = rock("cliff", 700 + 75 * math.sqrt(0.5) - overlap_mm, 300, 900, 700)
    assert measured(RED, ship("blue", at(700, 500, 45)), cliff).sight == "clear"


def test_m5_round_hulls_put_down_on_an_island_cannot_see_each_other():
    ships = ship("red", at(300, 500), OVAL), ship("blue", at(700, 500, 10), OVAL)
    assert measured(*ships, rock("island", 100, 300, 900, 700)).sight == "blocked"


def test_m5_a_bay_hides_a_ship_from_one_side_only():
    outline = ((640, 400), (800, 400), (800, 600), (640, 600), (640, 570), (760, 570), (760, 430), (640, 430))
    bay = Terrain(name="bay", outline_mm=outline)
    assert measured(RED, BLUE, bay).sight == "clear"
    assert measured(ship("red", at(1100, 500)), BLUE, bay).sight == "blocked"


def test_m5_hulls_mask_and_bases_do_not():
    small = Footprint(shape="rectangle", length_mm=20, width_mm=20)
    assert measured(RED, BLUE, ship("other", at(500, 545))).sight == "masked"
    assert measured(RED, BLUE, ship("other", at(500, 545), hull=small)).sight == "clear"


@pytest.mark.parametrize(
    ("kind", "rules", "due"),
    [
        ("monster", {}, "blocked"),
        ("wreck", {}, "blocked"),
        ("wreck", {"terrain_masks": False}, "clear"),
        ("treasure", {}, "clear"),
        ("treasure", {"treasure_masks": True}, "blocked"),
        ("wind_gauge", {}, "clear"),
    ],
)
def test_m5_what_masks(kind, rules, due):
    assert measured(RED, BLUE, ship("thing", at(500, 500), kind=kind), **rules).sight == due


def test_m5_clear_sight_may_be_taken_from_the_centre():
    things = RED, BLUE, rock("rock", 480, 515, 520, 700)
    assert measured(*things).sight == "clear"
    assert measured(*things, clear_from="centre").sight == "masked"


def test_m6_a_flier_is_no_obstacle_and_sees_over():
    between, wall = ship("dragon", at(500, 500), flies=True), rock("wall", 480, 400, 520, 600)
    flier = ship("red", at(300, 500), flies=True)
    assert measured(RED, BLUE, between).sight == measured(flier, BLUE, wall).sight == "clear"
    assert measured(RED, BLUE, between, fliers_mask=True).sight == "blocked"
    assert measured(flier, BLUE, wall, fliers_see_over=False).sight == "blocked"
    assert sea(flier, BLUE, wall).measure("blue", "red").sight == "blocked"


@pytest.mark.parametrize(("gap", "due"), [(-3, True), (0, True), (1.5, True), (1.52, False)])
def test_m7_contact(gap, due):
    scene = sea(*abeam(gap, OVAL, 20))
    assert scene.measure("red", "blue").contact is due
    assert scene.touching("red") == (("blue",) if due else ())
    assert measured(*abeam(gap), contact_mm=2).contact


def test_only_different_sides_oppose_and_a_wild_monster_opposes_all():
    others = [
        ship(name, at(100 + 100 * n, 100), kind=kind, side=side)
        for n, (name, kind, side) in enumerate(
            [
                ("friend", "escort", "red"),
                ("kraken", "monster", None),
                ("hulk", "ship", None),
                ("gold", "treasure", "blue"),
            ]
        )
    ]
    pairs = sea(RED, BLUE, *others).opposing_pairs()
    assert {target for firer, target in pairs if firer == "red"} == {"blue", "kraken"}
    assert {target for firer, target in pairs if firer == "kraken"} == {"red", "blue", "friend"}
    assert not {"hulk", "gold"} & {firer for firer, _ in pairs}


def test_a_piece_off_the_mat_masks_nothing_and_cannot_be_measured():
    full = sea(RED, BLUE, ship("other", at(500, 500)))
    scene = Scene(full.table, {name: full.poses[name] for name in ("red", "blue")})
    assert scene.measure("red", "blue").sight == "clear"
    with pytest.raises(BadInput, match="other is not on the mat"):
        scene.measure("red", "other")


def test_terrain_is_fixed_or_carries_a_marker():
    scene = sea(RED, rock("rock", 0, 0, 10, 10), ship("hulk", at(500, 500, 90), kind="wreck"))
    assert list(scene.terrain) == ["rock", "hulk"]
    assert scene.terrain["hulk"].bounds == pytest.approx((450, 475, 550, 525))


def test_the_ruler_and_the_border():
    scene = sea(RED, mat=Mat(width_mm=1000, height_mm=560, border_mm=15))
    assert scene.ruler((0, 0), (30, 40)).range_mm == 50
    assert scene.ruler((400, 480), "red").ends == ((400, 480), (325, 480))
    assert scene.border_gap_mm("red") == pytest.approx(-5)


def test_a_polygon_is_given_as_starboard_and_forward():
    wedge = Footprint(shape="polygon", outline_mm=((0, 60), (20, -10), (-5, -10)))
    assert outline_points(wedge) == wedge.outline_mm
    assert sea(ship("red", at(100, 100, 90), wedge)).base("red").bounds == pytest.approx((90, 80, 160, 105))


def test_the_overlay_has_two_broadsides_four_edges_and_three_bands():
    shapes = sea(RED).overlay("red")
    assert sorted(shape.role for shape in shapes) == ["arc"] * 4 + ["band"] * 3 + ["broadside"] * 2
    widths = [max(x for x, _ in shape.points) - 325 for shape in shapes if shape.role == "band"]
    assert widths == pytest.approx([152.4, 304.8, 457.2], abs=0.1)
    assert {shape.role for shape in sea(ship("red", at(9, 9), kind="escort")).overlay("red")} == {"band"}


def test_deciding_lines_show_the_range_and_what_is_in_the_way():
    shapes = sea(RED, BLUE, rock("wall", 480, 400, 520, 600)).deciding_lines("red", "blue")
    assert math.dist(*shapes[0].points) == pytest.approx(350)
    assert [(shape.role, shape.kind) for shape in shapes[1:]] == [("arc", "line")] * 2 + [
        ("blocked", "polygon"),
        ("blocked", "line"),
    ]


def test_m4_enfilade_may_have_an_angle_of_its_own():
    firer, target = ship("red", at(400, 100)), ship("blue", at(300, 400))
    assert measured(firer, target).enfilade == "stern"
    narrow = measured(firer, target, enfilade_arc_deg=20)
    assert (narrow.enfilade, narrow.arc) == (None, measured(firer, target).arc)

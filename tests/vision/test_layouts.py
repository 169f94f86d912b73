"""Layouts fit their bases, are hidden as geometry says, and are tracked."""

import itertools

import pytest
import shapely

from bench.layouts import BASES, rendered, table_under
from engine.measuring import outline_points
from engine.table import Footprint, Piece
from engine.table.pose import Pose
from tests.support.scenes import FULL_MAT, SMALL_MAT, small_rig
from vision.camera_models import MODULE_3, MODULE_3_WIDE
from vision.layout_advice import Hidden, Offer, offers, recommended
from vision.layouts import LAYOUTS, fitted, laid_out, layout_of
from vision.simulated import Rig
from vision.simulated.hiding import Cover, placements

SHIP = Piece(name="ship", base=BASES["100 mm ship"])
OFF_CENTRE = Footprint(shape="polygon", outline_mm=((10, -20), (60, 50), (10, 120), (-40, 50)))


@pytest.mark.parametrize("base", [*BASES.values(), OFF_CENTRE])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_markers_keep_a_border_clear_of_the_base_and_of_each_other(base, layout):
    markers, outline = fitted(layout, base, 13, 8), shapely.Polygon(outline_points(base, 0.02))
    assert bool(markers) == (layout != "corners" or base.extent_mm[0] >= 100)
    squares = [
        shapely.Point(m.starboard_mm, m.forward_mm).buffer(m.size_mm / 2, cap_style="square") for m in markers
    ]
    for one, other in itertools.combinations([outline, *squares], 2):
        assert one.distance(other) > markers[0].size_mm / 6 - 0.1
    if layout == "corners":
        assert all(outline.envelope.buffer(0.1).contains(square) for square in squares)
    elif layout != "tabs":
        assert all(square.bounds[3] < outline.bounds[1] for square in squares)
    assert layout_of(Piece(name="a", base=base, markers=markers)) == (layout if markers else None)


def test_sails_hide_a_wake_only_when_the_ship_heads_for_the_lens():
    groups = [[Pose(x_mm=700, y_mm=0, heading_deg=heading)] for heading in (270, 90, 0)]
    cover = Cover(SHIP, groups, (0, 0, 900))
    assert cover.hides_all(laid_out("wake", SHIP.base, 12)).tolist() == [True, False, False]
    assert not cover.hides_all(laid_out("tabs", SHIP.base, 12)).any()


def test_ships_in_a_melee_touch_without_overlapping():
    for group in placements(SHIP, FULL_MAT, 20, melee=True):
        own, *others = (
            shapely.Polygon([p.to_mat(y, x) for x, y in outline_points(SHIP.base)]) for p in group
        )
        assert all(0 < own.distance(other) < 1.5 for other in others)


def test_a_low_wide_lens_loses_a_wake_more_often_and_a_melee_more_still():
    usual, wide = (offers(SHIP, table_under(Rig.over(FULL_MAT, m)), m) for m in (MODULE_3, MODULE_3_WIDE))
    assert usual["wake"].hidden.alone < wide["wake"].hidden.alone < wide["wake"].hidden.melee
    assert usual["corners"] == usual["wake"]


@pytest.mark.parametrize(("wake", "best"), [(0.12, "wake"), (0.2, "tabs")])
def test_the_recommendation_follows_the_measurement(wake, best):
    shares = {"tabs": 0.1, "wake": wake, "long_wake": 0.3, "corners": 0.0}
    found = {one: Offer(one, (), Hidden(share, share), one != "corners") for one, share in shares.items()}
    assert recommended([found]) == best


@pytest.mark.parametrize("layout", LAYOUTS)
def test_what_geometry_shows_is_tracked(layout):
    rig, bases = small_rig(), [*BASES.values(), Footprint(shape="ellipse", length_mm=180, width_mm=100)]
    models = [Piece(name="a", base=base, markers=laid_out(layout, base, 15)) for base in bases]
    found = rendered(rig, table_under(rig, SMALL_MAT), [m for m in models if m.markers], melee=False, seed=1)
    errors = [error for hidden, error in found if not hidden]
    assert errors
    assert all(error is not None and error < 0.5 for error in errors)

from typing import get_args

import numpy as np
import pytest

from engine.display.shapes import Role, Shape
from engine.table import Mat, Table
from engine.table.references import standard_references
from engine.text import verbatim
from vision.annotate import on_mat, on_photo, region_round
from vision.camera_models import MODULE_3_WIDE
from vision.photos import decode_photo, encode_jpeg
from vision.simulated import Rig, Shadow, SimulatedTable
from vision.straighten import straighten
from vision.tracker import Tracker

MAT = Mat(width_mm=800, height_mm=500)
BLANK = np.full((500, 800), 100, np.uint8)
TRIANGLE = ((100, 100), (300, 100), (100, 400))


@pytest.fixture(scope="module")
def view():
    """An oblique photo, upside down, with a black square whose centre is at (200, 350)."""
    table = Table(mat=MAT, references=standard_references(MAT))
    rig = Rig.over(MAT, MODULE_3_WIDE.binned(2), tilt_deg=15, roll_deg=178)
    simulated = SimulatedTable(table, rig=rig)
    simulated.put("square", Shadow(((180, 330), (220, 330), (220, 370), (180, 370)), depth=1))
    photo = simulated.render()
    return photo, Tracker(table).observe(photo, 0).camera, rig


def changed(picture, before=BLANK):
    return (picture != before[..., None]).any(axis=2)


@pytest.mark.parametrize("px_per_mm", [0.5, 1, 3])
def test_straightening_puts_the_mat_north_up_at_the_scale_asked_for(view, px_per_mm):
    photo, camera, rig = view
    east, north = rig.to_mat(*np.indices(photo.shape, float)[::-1])
    spot = (255 * np.exp(-((east - 123.4) ** 2 + (north - 350.7) ** 2) / 200)).astype(np.uint8)
    flat = straighten(spot, camera, MAT, px_per_mm)
    assert flat.shape == (500 * px_per_mm, 800 * px_per_mm)
    down, across = ((np.average(axis, weights=flat) + 0.5) / px_per_mm for axis in np.indices(flat.shape))
    assert (across, 500 - down) == pytest.approx((123.4, 350.7), abs=0.15)


def test_a_line_on_a_photo_follows_the_lens(view):
    photo, camera, rig = view
    drawn = on_photo(photo, camera, [Shape(kind="line", role="range", points=((20, 480), (780, 480)))])
    columns, rows = rig.project([(x, 480) for x in range(30, 780, 50)]).round().astype(int).T
    assert (drawn[rows, columns] == (255, 240, 90)).all()
    assert changed(drawn, photo).mean() < 0.01


@pytest.mark.parametrize("role", get_args(Role))
def test_every_role_shows_where_it_lies_and_nowhere_else(role):
    drawn = changed(on_mat(BLANK, MAT, [Shape(kind="polygon", role=role, points=TRIANGLE)]))
    assert drawn[398, 110:290].any()
    drawn[90:410, 90:310] = False
    assert not drawn.any()


def test_a_hole_is_left_clear_and_a_blocked_line_is_dashed():
    hole = ((120, 120), (180, 120), (120, 200))
    drawn = changed(on_mat(BLANK, MAT, [Shape(kind="polygon", role="reach", points=TRIANGLE, holes=(hole,))]))
    assert drawn[250, 130]
    assert not drawn[360, 135]
    line = Shape(kind="line", role="blocked", points=((100, 250), (700, 250)))
    assert 0.3 < (on_mat(BLANK, MAT, [line])[249, 100:700, 0] > 150).mean() < 0.8


def test_accents_are_drawn():
    def labelled(name):
        return on_mat(
            BLANK, MAT, [Shape(kind="mark", role="spot", points=((400, 250),), label=verbatim(name))]
        )

    assert len({labelled(name).tobytes() for name in ("Sirene", "Sirène", "Siréne", "Sir?ne")}) == 4


def test_shapes_with_no_length_or_far_off_the_mat_do_no_harm(view):
    photo, camera, _ = view
    shapes = [
        Shape(kind="line", role="blocked", points=((5, 5), (5, 5)), label=verbatim("x" * 500)),
        Shape(
            kind="polygon",
            role="zone",
            points=((-9e4, -9e4), (-8e4, -9e4), (-9e4, -8e4)),
            label=verbatim("far"),
        ),
        Shape(kind="line", role="band", points=((-1e5, 0), (1e5, 300)), side="teal"),
        Shape(kind="line", role="path", points=()),
    ]
    assert changed(on_photo(photo, camera, shapes), photo).any()
    west, south, east, north = region_round(shapes, MAT)
    assert (east - west, north - south) == (800, 430)


def test_evidence_is_a_small_close_up_that_shows_nothing_beyond_the_mat(view):
    photo, camera, rig = view
    east, north = rig.to_mat(*np.indices(photo.shape, float)[::-1])
    room = np.where((abs(east - 400) > 405) | (abs(north - 250) > 255), 255, photo).astype(np.uint8)
    shot = Shape(kind="line", role="sight", points=((200, 350), (-300, 350)))
    region = region_round([shot], MAT)
    jpeg = encode_jpeg(on_mat(straighten(room, camera, region, 2), region, [shot]), 78)
    picture = decode_photo(jpeg, "evidence", colour=True)
    assert len(jpeg) < 60_000
    assert picture.shape == (520, 660, 3)
    assert picture[:, :4].min(axis=2).max() < 235
    assert picture[259, 200].tolist() == pytest.approx((90, 235, 170), abs=45)
    assert picture[240, 420].max() < 30


@pytest.mark.parametrize(
    "text", ["12 paces", "12 paces · no line of sight · no enfilade · starboard arc · in contact"]
)
def test_a_close_ups_label_can_be_read_on_a_phone_and_stays_whole(text):
    blank = np.full((600, 1024), 100, np.uint8)
    line = Shape(kind="line", role="range", points=((100, 150), (400, 150)))
    bare, labelled = (on_mat(blank, (0, 0, 512, 300), [s]) for s in (line, line.but(label=verbatim(text))))
    rows, columns = np.nonzero((bare != labelled).any(axis=2))
    assert 0 < columns.min() < columns.max() < 1023
    assert np.ptp(rows) * 360 / 1024 >= (14 if len(text) < 20 else 10)

import math
from dataclasses import replace

import cv2
import numpy as np
import pytest

from engine.files.json_files import read_json, write_json
from engine.refusals.errors import BadInput
from training.dice import clutter
from vision.dice import LEAST_DIE_PX, Lens, TaughtDice, read_dice, teach_dice
from vision.simulated.dice import BLACK, RED, SURFACES, WHITE, Die, background, paint_dice
from vision.simulated.sample import sample_photo

SCALE = 2.2
DIE_PX = 16 * SCALE
FACES = [1, 2, 3, 4, 5, 6]


def row(y_mm=25, **kind):
    return [Die(32 * face - 8, y_mm, face, turn_deg=53 * face + y_mm, **kind) for face in FACES]


def filmed(dice, surface="felt", scale=SCALE, **view):
    bare = background(surface, (round(210 * scale), round(90 * scale)), scale)
    picture = cv2.GaussianBlur(paint_dice(bare, dice, scale, **view), (0, 0), 0.6)
    return (picture + np.random.default_rng(0).normal(0, 2, picture.shape)).clip(0, 255).astype(np.uint8)


def paired(seen, dice, scale=SCALE):
    """What was seen of each die, given that no more was seen."""
    assert len(seen) == len(dice)
    found = []
    for die in dice:
        place = (die.x_mm * scale, die.y_mm * scale)
        [one] = [one for one in seen if math.dist((one.x_px, one.y_px), place) < 0.3 * die.size_mm * scale]
        found.append(one)
    return found


def faces(seen, dice, scale=SCALE):
    return [one.doubt or one.face for one in paired(seen, dice, scale)]


@pytest.mark.parametrize("surface", SURFACES)
def test_every_face_is_read_on_every_surface_far_off_the_lens_axis(surface):
    dice = row() + row(62, body=RED, pip=WHITE, size_mm=12)
    seen = read_dice(filmed(dice, surface, lens_mm=(-350, 400, 1640)), DIE_PX)
    assert faces(seen, dice) == FACES * 2
    assert [one.side_px for one in paired(seen, dice)] == pytest.approx(
        [DIE_PX] * 6 + [12 * SCALE] * 6, rel=0.15
    )
    assert [one.y_px for one in seen] == sorted(one.y_px for one in seen)


@pytest.mark.parametrize("die_px", [LEAST_DIE_PX, 35, 60, 140])
def test_dice_of_an_unknown_size_are_found_once_each(die_px):
    assert faces(read_dice(filmed(row(), "wood", die_px / 16)), row(), die_px / 16) == FACES


def test_dice_too_small_to_read_are_never_sure():
    assert not any(die.sure for die in read_dice(filmed(row(), scale=0.55), 9))


def test_a_grey_picture_is_read_and_names_no_colour():
    seen = read_dice(cv2.cvtColor(filmed(row()), cv2.COLOR_BGR2GRAY), DIE_PX)
    assert faces(seen, row()) == FACES
    assert {die.colour for die in seen} == {None}


@pytest.mark.parametrize("lamp", [(1, 1, 1), (0.5, 0.78, 1), (0.3, 0.42, 0.55), (1, 0.9, 0.8)])
def test_red_white_and_black_are_told_apart_under_any_lamp(lamp):
    dice = row(15) + row(45, body=RED, pip=WHITE) + row(75, body=BLACK, pip=WHITE)
    seen = paired(read_dice((filmed(dice) * lamp).astype(np.uint8), DIE_PX), dice)
    assert [die.colour for die in seen] == ["white"] * 6 + ["red"] * 6 + ["black"] * 6


def test_touching_dice_are_told_apart():
    dice = [Die(80 + 16 * (face % 3), 35 + 16 * (face % 2), face) for face in FACES]
    assert faces(read_dice(filmed(dice), DIE_PX), dice) == FACES


def test_a_stack_or_a_large_single_pip_is_never_given_a_wrong_face():
    dice = row(stacked=True) + row(65, body=RED, pip=WHITE, make=4)
    for seen, face in zip(faces(read_dice(filmed(dice), DIE_PX), dice), FACES * 2, strict=True):
        assert seen in (face, "stacked", "unclear")


@pytest.mark.parametrize("lens_mm", [(105, 45, 1200), (-450, 400, 1640), (500, 500, 1640)])
@pytest.mark.parametrize("lie", ["cocked", "stacked"])
def test_a_die_that_lies_badly_is_asked_about_and_its_neighbours_are_not(lie, lens_mm):
    dice = row(**{lie: True}) + row(65)
    seen = read_dice(filmed(dice, lens_mm=lens_mm), DIE_PX, lens=Lens(*np.multiply(lens_mm, SCALE)))
    read = faces(seen, dice)
    assert (set(read[:6]) <= {"cocked", "stacked"}, read[6:]) == (True, FACES)
    assert read.count(lie) >= 5  # Far aslant, the one can look like the other.


def test_a_cocked_die_is_asked_about_with_no_word_of_the_camera():
    dice = row(cocked=True) + row(65)
    assert faces(read_dice(filmed(dice), DIE_PX), dice) == ["cocked"] * 6 + FACES


@pytest.mark.parametrize("x_mm", [-2, 0, 2, 4])
def test_a_die_cut_off_by_the_edge_is_never_sure(x_mm):
    dice = [Die(x_mm, 25, 6), Die(x_mm, 60, 4)]
    assert not any(die.sure for die in read_dice(filmed(dice), DIE_PX))


@pytest.mark.parametrize("thing", clutter.THINGS, ids=lambda thing: thing.__name__)
def test_other_things_are_no_dice(thing):
    rng, picture = np.random.default_rng(3), filmed([Die(105, 78, 5)], "sea")
    for x in range(60, 420, 110):
        clutter.lay(picture, thing, x, 65, DIE_PX, rng)
    assert [(die.face, die.sure) for die in read_dice(picture, DIE_PX)] == [(5, True)]


def test_the_simulated_tables_ships_and_markers_are_no_dice():
    photo = sample_photo()
    assert read_dice(photo, 50) == read_dice(photo) == ()


def test_a_crowd_of_dice_of_an_unknown_size_loses_none():
    dice = [Die(14 + 26 * (n % 12), 14 + 26 * (n // 12), 1 + n % 6, 37 * n) for n in range(96)]
    picture = paint_dice(background("felt", (700, 470), SCALE), dice, SCALE)
    assert faces(read_dice(picture), dice) == FACES * 16


@pytest.mark.parametrize("shape", [(1, 1, 3), (3, 900), (200, 200, 3), (0, 0, 3)])
@pytest.mark.parametrize("die_px", [None, 1, DIE_PX, 5000])
def test_a_blank_picture_of_any_shape_holds_no_dice(shape, die_px):
    assert read_dice(np.full(shape, 90, np.uint8), die_px) == ()


def shown(face, **kind):
    return filmed([Die(60, 40, face, turn_deg=17 * face, **kind)])[:, :260]


NUMERALS = {"style": "numerals", "body": RED, "pip": WHITE}


@pytest.fixture(scope="module")
def numerals():
    return teach_dice({face: shown(face, **NUMERALS) for face in FACES}, DIE_PX)


def test_untaught_numerals_and_badges_are_asked_about():
    dice = row(**NUMERALS) + row(62, style="badge")
    assert faces(read_dice(filmed(dice), DIE_PX), dice) == ["unclear"] * 6 + [1, 2, 3, 4, 5, "unclear"]


def test_two_taught_kinds_are_read_at_any_angle_beside_plain_dice(numerals):
    badge = teach_dice({6: shown(6, style="badge")})
    dice = row(15, **NUMERALS) + row(45, style="badge") + row(75, body=BLACK, pip=WHITE)
    picture = (filmed(dice, "wood", lens_mm=(400, -200, 1640), seed=2) * (0.6, 0.8, 1)).astype(np.uint8)
    assert faces(read_dice(picture, DIE_PX, [numerals, badge]), dice) == FACES * 3


def test_another_badge_is_not_taken_for_a_taught_face(numerals):
    dice = [replace(die, face=6, make=5 * die.face + die.face % 2 + 1) for die in row(style="badge")]
    taught = [numerals, teach_dice({6: shown(6, style="badge")})]
    assert faces(read_dice(filmed(dice), DIE_PX, taught), dice) == ["unclear"] * 6


def test_kinds_that_give_one_mark_two_values_are_asked_about():
    taught = [teach_dice({face: shown(6, style="badge")}) for face in (1, 6)]
    assert [die.doubt for die in read_dice(shown(6, style="badge"), DIE_PX, taught)] == ["unclear"]


def test_taught_dice_are_stored_and_a_damaged_file_is_refused(numerals, tmp_path):
    write_json(file := tmp_path / "dice.json", numerals)
    assert read_json(file, TaughtDice) == numerals
    file.write_text(file.read_text().replace(numerals.looks[0].pixels, numerals.looks[0].pixels[:-4]))
    with pytest.raises(BadInput):
        read_json(file, TaughtDice)


@pytest.mark.parametrize(
    ("pictures", "cause"),
    [
        (dict, "at least one face"),
        (lambda: {7: shown(6)}, "from 1 to 6"),
        (lambda: {6: filmed([])}, "No die lies flat"),
        (lambda: {6: shown(6, cocked=True)}, "No die lies flat"),
        (lambda: {2: filmed(row(**NUMERALS))}, "do not look alike"),
        (lambda: {2: shown(2, **NUMERALS), 3: filmed([Die(99, 30, 2, 200, **NUMERALS)])}, "same as the 2"),
        (lambda: {6: shown(4)}, "shows 4 pips"),
    ],
)
def test_a_mistake_in_teaching_is_named(pictures, cause):
    with pytest.raises(BadInput, match=cause):
        teach_dice(pictures(), DIE_PX)

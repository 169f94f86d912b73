import cv2
import numpy as np
import pytest

from vision.simulated.dice import SURFACES, Die, background, paint_dice

BLUE = np.full((200, 200, 3), (255, 0, 0), np.uint8)


def pips_of(picture):
    _, _, blobs, centres = cv2.connectedComponentsWithStats((picture.max(axis=2) < 80).astype(np.uint8))
    return centres[1:][blobs[1:, cv2.CC_STAT_AREA] > 60] + 0.5


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_has_its_pips_its_place_and_its_size(face):
    picture = paint_dice(BLUE, [Die(18, 22, face, turn_deg=25)], 5, lens_mm=(18, 22, 1000))
    assert len(pips_of(picture)) == face
    assert pips_of(picture).mean(axis=0) == pytest.approx((90, 110), abs=0.5)
    assert np.count_nonzero(picture[..., 2] > 8) == pytest.approx(80**2, rel=0.05)


def test_the_top_leans_away_from_the_lens():
    picture = paint_dice(BLUE, [Die(20, 20, 1)], 5, lens_mm=(-180, 20, 1000))
    assert max(pips_of(picture).tolist()) == pytest.approx((100 + 0.2 * 40, 100), abs=0.5)


@pytest.mark.parametrize(("x_mm", "shows"), [(-90, False), (-2, True), (42, True), (90, False)])
def test_a_die_may_lie_partly_or_wholly_outside_the_picture(x_mm, shows):
    assert (paint_dice(BLUE, [Die(x_mm, x_mm, 3)], 5) != BLUE).any() == shows


@pytest.mark.parametrize("surface", SURFACES)
def test_the_same_seed_gives_the_same_picture(surface):
    dice = [Die(20, 20, 4, cocked=True), Die(50, 20, 6, style="badge", stacked=True)]
    one, same, other = (paint_dice(background(surface, (150, 90), 2, n), dice, 2, seed=n) for n in (1, 1, 2))
    assert np.array_equal(one, same)
    assert not np.array_equal(one, other)

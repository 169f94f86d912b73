"""Finding and aligning markers in pictures drawn here, whose geometry is exact."""

import cv2
import numpy as np
import pytest

from engine.refusals.errors import BadInput
from vision.dictionaries import marker_cells, patterns
from vision.markers.mark import CORNERS, transform
from vision.markers.search import Search

OURS = "DICT_4X4_100"
TILE, FINE, CELL = 72, 4, 16


def drawn(cells, side_px, blur_px=0.8, noise=2.0, spread=0, change=lambda light: light):
    """A row of markers at odd angles and places, and the true corners of each."""
    rng, tiles, corners = np.random.default_rng(0), [], []
    for n, pattern in enumerate(cells):
        paper = np.kron(np.pad(pattern, 1, constant_values=1), np.ones((CELL, CELL))).astype("f4")
        paper = cv2.erode(paper, np.ones((2 * spread + 1,) * 2)) * 0.66 + 0.04
        middle, black = (len(paper) - 1) / 2, len(pattern) * CELL
        warp = cv2.getRotationMatrix2D((middle, middle), rng.uniform(0, 360), side_px * FINE / black)
        warp[:, 2] += TILE * FINE / 2 - middle + rng.uniform(-FINE, FINE, 2)
        tiles.append(cv2.warpAffine(paper, warp, (TILE * FINE,) * 2, borderValue=0.07))
        fine = transform(np.vstack([warp, (0, 0, 1)]), middle + CORNERS * black)
        corners.append((fine + 0.5) / FINE - 0.5 + (n * TILE, 0))
    light = cv2.resize(np.hstack(tiles), None, fx=1 / FINE, fy=1 / FINE, interpolation=cv2.INTER_AREA)
    grey = 255 * cv2.GaussianBlur(change(light), (0, 0), blur_px).clip(0, 1) ** (1 / 2.2)
    return (grey + rng.normal(0, noise, grey.shape)).clip(0, 255).astype(np.uint8), np.array(corners)


def found(grey):
    search = Search(grey, OURS)
    search.sweep(0)
    search.sweep_closely(0)
    return sorted(search.marks, key=lambda mark: mark.centre[0])


def test_every_id_is_read_the_right_way_up():
    grey, corners = drawn(patterns(OURS), side_px=20)
    marks = found(grey)
    assert [mark.id for mark in marks] == list(range(100))
    assert np.abs([mark.corners for mark in marks] - corners).max() < 0.3


@pytest.mark.parametrize(
    ("within_px", "spoiling"),
    [
        (0.03, {}),
        (0.08, {"blur_px": 2.4}),
        (0.05, {"spread": 1}),
        (0.12, {"noise": 6, "change": lambda light: light * 0.15}),
        (0.08, {"change": lambda light: light + 0.55}),
        (0.05, {"change": lambda light: light * np.linspace(0.2, 1.3, TILE, dtype="f4")[:, None]}),
    ],
    ids=["plain", "soft", "spread ink", "dim", "glare", "shaded"],
)
def test_centres_are_found_to_a_fraction_of_a_pixel_and_the_error_is_admitted(within_px, spoiling):
    grey, corners = drawn(patterns(OURS)[:16], side_px=34, **spoiling)
    marks = found(grey)
    assert [mark.id for mark in marks] == list(range(16))
    wrong = np.array([mark.corners.mean(axis=0) for mark in marks]) - corners.mean(axis=1)
    claimed = [mark.covariance[0, 0] ** 0.5 * mark.side_px for mark in marks]
    assert wrong.std() < min(within_px, 2.5 * np.mean(claimed))


@pytest.mark.parametrize("dictionary", ["DICT_5X5_100", "DICT_6X6_250", "DICT_APRILTAG_25h9"])
@pytest.mark.parametrize(("side_px", "blur_px"), [(14, 0.5), (28, 2.1), (36, 2.7)])
def test_another_dictionarys_markers_are_not_read_as_ours(dictionary, side_px, blur_px):
    assert found(drawn(patterns(dictionary)[:35], side_px, blur_px)[0]) == []


def striped(light):
    """A mast's shadow over each marker of a row."""
    rows, columns = np.indices(light.shape)
    angle = columns // TILE * 0.9
    across = (columns % TILE - TILE / 2) * np.cos(angle) + (rows - TILE / 2) * np.sin(angle)
    return np.where(np.abs(across - 6 * np.sin(2.3 * angle)) < 2.5, 0.3 * light, light)


def test_a_shadow_passes_no_marker_off_as_another():
    grey, corners = drawn(patterns(OURS)[:24], side_px=34, change=striped)
    assert [mark.id for mark in found(grey)] == list(range(24))
    unlike = (patterns(OURS)[:24, None] != patterns(OURS)).sum(axis=(2, 3))
    search = Search(grey, OURS)
    nearest = [
        search.guess(int(np.argsort(bits)[1]), quad) for bits, quad in zip(unlike, corners, strict=True)
    ]
    assert search.try_at(nearest) == [None] * 24
    assert found(drawn(patterns("DICT_5X5_100")[:24], side_px=30, change=striped)[0]) == []


def test_the_pip_of_a_black_die_is_no_marker():
    grey = np.full((80, 400), 50, np.uint8)
    for n, radius in enumerate((3, 4, 5, 6, 8)):
        cv2.circle(grey, (40 + 80 * n, 40), radius, 220, -1, cv2.LINE_AA)
    assert found(cv2.GaussianBlur(grey, (0, 0), 0.9)) == []


def test_a_marker_with_a_broken_outline_is_found_where_it_is_expected():
    grey, [corners] = drawn(patterns(OURS)[[7]], side_px=36)
    beside = transform(
        cv2.getPerspectiveTransform(CORNERS.astype("f4"), corners.astype("f4")), np.array([[0.7, 0]])
    )
    cv2.circle(grey, beside[0].round().astype(int).tolist(), 9, 55, -1)
    search = Search(grey, OURS)
    search.sweep(0)
    assert search.marks == []
    other, mark = search.try_at([search.guess(marker_id, corners + 1.5) for marker_id in (8, 7)])
    assert other is None
    assert np.abs(mark.corners - corners).max() < 0.3


def test_an_unknown_dictionary_or_id_is_named():
    with pytest.raises(BadInput, match="Did you mean DICT_4X4_100"):
        patterns("dict_4x4_100")
    with pytest.raises(BadInput, match="no marker 50: its ids run from 0 to 49"):
        marker_cells("DICT_4X4_50", 50)

import cv2
import numpy as np
import pytest

from vision.camera import Camera, stance_of

SIZE = (4608, 2592)
WIDE = [-0.3, 0.01, -0.005, 0.15, -0.06, -0.03, 0.001, -0.002]
PIXELS = np.random.default_rng(0).uniform(0, SIZE, (200, 2))


def camera(lens=WIDE, angles=(3.0, 0.1, -0.2)):
    return Camera(SIZE, np.array([*lens, 700, 500, 7, *angles]))


@pytest.mark.parametrize("height_mm", [0, 95])
def test_project_undoes_to_mat(height_mm):
    points = np.column_stack([camera().to_mat(PIXELS, height_mm), np.full(len(PIXELS), height_mm)])
    assert np.abs(camera().project(points) - PIXELS).max() < 0.01


def test_without_distortion_it_is_opencvs_pinhole():
    turn, position = np.array([2.9, 0.4, -0.2]), np.array([600.0, 300, 1500])
    rotation = cv2.Rodrigues(turn)[0]
    ours = Camera(SIZE, np.array([0.2, *[0] * 7, *stance_of(rotation.T, position)]))
    focal = np.exp(0.2) * np.hypot(*SIZE) / 2
    matrix = np.array([[focal, 0, 2303.5], [0, focal, 1295.5], [0, 0, 1]])
    points = np.random.default_rng(0).uniform(0, (1500, 1000, 100), (20, 3))
    theirs = cv2.projectPoints(points, turn, -rotation @ position, matrix, None)[0]
    assert ours.project(points) == pytest.approx(theirs.reshape(-1, 2), abs=1e-6)
    assert ours.position_mm == pytest.approx(position)


def test_points_outside_the_picture_are_not_folded_back_into_it():
    far = 9000 * np.array([(np.cos(a), np.sin(a)) for a in np.linspace(0, 6.3, 50)])
    pixels = camera().project(far)
    assert np.isfinite(pixels).all()
    assert ((pixels < 0) | (pixels > SIZE)).any(axis=1).all()


def test_scale_and_the_slope_of_height_match_the_geometry():
    overhead = camera([0] * 8, (0, 0, 0))
    assert overhead.px_per_mm([(100, 100)]) == pytest.approx(np.hypot(*SIZE) / 2 / np.exp(7))
    step = np.random.default_rng(0).normal(0, 1e-5, 14)
    rise = np.log(Camera(SIZE, camera().parameters + step).position_mm[2] / camera().position_mm[2])
    assert camera().log_height_slopes @ step == pytest.approx(rise, rel=1e-3)

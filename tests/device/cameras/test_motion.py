import numpy as np

from device.cameras.motion import REFRESH_S, SETTLING_FRAMES, MotionGate, thumbnail_of


def mat(left_px, noise):
    """A marker at 2.3 pixels a millimetre, as a Module 3 sees it."""
    picture = np.full((300, 4608), 200.0)
    picture[100:142, left_px : left_px + 42] = 30
    return np.clip(picture + noise.normal(0, 6, picture.shape), 0, 255).astype(np.uint8)


def test_noise_is_not_motion_but_a_nudge_of_a_millimetre_is():
    gate, noise = MotionGate(), np.random.default_rng(0)

    def repeated(left_px, now_s=0.0, fresh=False):
        picture = mat(left_px, noise)
        return gate.frame(thumbnail_of(picture), lambda: picture, now_s, fresh).repeated

    assert [repeated(1000) for _ in range(8)] == [False] * (1 + SETTLING_FRAMES) + [True] * 3
    assert [repeated(1000, REFRESH_S), repeated(1000, REFRESH_S)] == [False, True]
    assert [repeated(1002, REFRESH_S) for _ in range(6)] == [False] * (1 + SETTLING_FRAMES) + [True]
    assert not repeated(1002, REFRESH_S, fresh=True)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.cameras.exposure import ExposureHold, flicker_period_us, in_whole_periods

GAINS = (1.0, 16.0)
METADATA = {"ExposureTime": 30_000, "AnalogueGain": 2.0}


@given(st.integers(10_000, 66_000), st.floats(1, 15), st.sampled_from([50, 60]))
def test_a_held_exposure_is_whole_periods_of_the_same_light(time_us, gain, mains_hz):
    period_us = flicker_period_us(mains_hz)
    held_us, held_gain = in_whole_periods(time_us, gain, period_us, GAINS)
    assert held_us / period_us == pytest.approx(round(held_us / period_us), abs=1e-3)
    assert held_us * held_gain == pytest.approx(time_us * gain, rel=0.03)


def test_a_short_exposure_is_stretched_to_a_period_unless_that_would_burn_it_out():
    assert in_whole_periods(5000, 4.0, 10_000, GAINS) == (10_000, 2.0)
    assert in_whole_periods(2000, 1.0, 10_000, GAINS) == (2000, 1.0)


def test_a_passing_sleeve_is_not_dusk():
    hold = ExposureHold(50, GAINS)
    assert sum(bool(hold.observe(METADATA, 120, tenth / 10)) for tenth in range(20)) == 1
    assert not any(hold.observe(METADATA, 60, tenth / 10) for tenth in range(20, 50))
    assert not hold.observe(METADATA, 120, 5.0)
    assert not hold.observe(METADATA, 60, 8.0)
    assert hold.observe(METADATA, 60, 9.5)["ExposureTime"] == 0


def test_metering_that_never_settles_is_held_in_the_end():
    hold = ExposureHold(50, GAINS)
    hunting = [METADATA | {"AnalogueGain": 2.0 + frame % 2} for frame in range(40)]
    assert [bool(hold.observe(metadata, 120, 0)) for metadata in hunting] == [False] * 39 + [True]

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.ring import patterns
from device.ring.patterns import PALETTE, pattern_for
from engine.display.signals import Bearing, Count, Doubt, Level, Shot, Verdict, Wind
from engine.text import verbatim

TEXT = verbatim("")
DEGREES, NUMBERS = st.floats(-720, 720), st.integers(-200, 2000)
SIGNALS = st.one_of(
    st.builds(Wind, from_deg=DEGREES, strength=st.none() | NUMBERS),
    st.builds(Bearing, deg=DEGREES, wide=st.booleans()),
    st.builds(Count, number=NUMBERS, of=st.none() | NUMBERS),
    st.builds(Level, fraction=st.floats(-1, 2)),
    st.builds(Shot, dice=NUMBERS, band=st.integers(0, 3)),
)


def without_colour(pattern):
    return tuple((re.sub(r"\w", "#", step.lights), step.seconds) for step in pattern.steps)


@pytest.mark.parametrize("leds", [8, 24])
def test_nothing_is_told_by_colour_alone(leds):
    signals = [
        *(Wind(from_deg=deg, strength=strength) for deg in (0, 90) for strength in range(10)),
        *(Bearing(deg=deg, wide=wide) for deg in range(0, 360, 45) for wide in (True, False)),
        *(Count(number=number) for number in range(-3, 30)),
        *(Shot(dice=dice, band=band) for dice in range(1, 9) for band in (1, 2, 3)),
        *(Level(fraction=eighths / 8) for eighths in range(9)),
        *(Shot(dice=dice, band=1, needs=needs) for dice in range(1, 9) for needs in range(2, 7)),
        *(Verdict(status=status) for status in ("legal", "conditional", "illegal", "close")),
        Verdict(status="conditional", needs=4),
        Doubt(),
    ]
    every = [
        *(pattern_for(signal, leds) for signal in signals),
        *(patterns.phase(number, TEXT, leds) for number in range(1, 8)),
        *(cue(TEXT, leds) for cue in (patterns.refused, patterns.fault, patterns.busy)),
        *(cue(leds) for cue in (patterns.taken, patterns.safe_to_unplug, patterns.north_light)),
        patterns.countdown(3, leds),
    ]
    assert len({without_colour(pattern) for pattern in every}) == len(every)


@pytest.mark.parametrize("leds", [8, 9, 12, 24])
def test_a_verdict_differs_from_every_warning_by_more_than_its_pace(leds):
    verdicts = [Verdict(status=status) for status in ("legal", "conditional", "illegal", "close")]
    every = [
        *(pattern_for(signal, leds) for signal in (*verdicts, Doubt())),
        *(cue(TEXT, leds) for cue in (patterns.refused, patterns.fault, patterns.busy)),
    ]
    shapes = [[lights for lights, _ in without_colour(pattern)] for pattern in every]
    assert len({tuple(lights[:4]) for lights in shapes}) == len(every)


@given(SIGNALS, st.integers(8, 60))
def test_any_signal_fits_any_ring(signal, leds):
    steps = pattern_for(signal, leds).steps
    assert steps
    assert all(
        len(step.lights) == leds and set(step.lights) <= set(PALETTE) and step.seconds > 0 for step in steps
    )


@pytest.mark.parametrize(
    ("signal", "lights"),
    [
        (Count(number=3, of=3), ["y.y.y..."]),
        (Count(number=3, of=6), ["yyy....."]),
        (Count(number=-2), [".....y.y"]),
        (Count(number=10), ["yyyyyyyy", "........", "yy......"]),
        (Bearing(deg=270, wide=True), [".....www"]),
        (Shot(dice=5, band=1, needs=2), ["rrrrr...", "........", *["w.w.....", "........"] * 3, "........"]),
        (Shot(dice=2, band=2), ["r.r.....", "........"] * 3),
    ],
)
def test_how_they_look(signal, lights):
    assert [step.lights for step in pattern_for(signal, 8).steps] == lights

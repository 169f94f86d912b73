from unittest.mock import Mock

import pytest

from device.ring import Lit, Ring, StandInLights, patterns
from device.ring.lights import DARK
from device.settings import RingSettings
from engine.display.signals import Wind
from tests.support.waiting import eventually

WIND = patterns.pattern_for(Wind(from_deg=0, strength=2), 24)
TAKEN = patterns.taken(24)


def test_a_cue_plays_once_and_the_rest_for_ever():
    lit = Lit(serial=1, leds=24, cue=(TAKEN,), rest=(WIND,))
    lap_s = sum(step.seconds for step in WIND.steps)
    assert lit.step_at(0.05) == (TAKEN.steps[0], pytest.approx(0.15))
    assert lit.step_at(0.31)[0] == lit.step_at(0.31 + 100 * lap_s)[0] == WIND.steps[0]


def test_it_animates_without_telling_the_page_of_each_step_and_goes_dark_on_exit():
    lights, changed, seen = StandInLights(), Mock(), set()
    with Ring(lights, RingSettings(), on_change=changed) as ring:
        ring.show([WIND], [TAKEN])
        ring.show([WIND])
        eventually(lambda: seen.add(lights.colours) or len(seen) > 6)
        assert (changed.call_count, ring.lit.serial, ring.lit.cue, ring.lit.rest) == (1, 1, (), (WIND,))
    assert lights.colours == (DARK,) * 24


def test_a_new_rest_lets_a_cue_finish():
    ring, countdown = Ring(StandInLights(), RingSettings()), patterns.countdown(30, 24)
    ring.show([], [countdown])
    ring.show([WIND])
    assert (ring.lit.cue, ring.lit.rest) == ((countdown,), (WIND,))


def test_failing_lights_are_a_fault_until_they_work_again():
    lights = Mock(**{"show.side_effect": OSError("SPI transfer error")})
    with Ring(lights, RingSettings()) as ring:
        ring.show([WIND])
        assert eventually(lambda: ring.fault).args == {"cause": "SPI transfer error"}
        lights.show.side_effect = None
        eventually(lambda: ring.fault is None)

"""What goes down the wire is decoded as each kind of LED would decode it."""

import warnings
from contextlib import closing
from unittest.mock import Mock

import pytest
from gpiozero import Device, SPISoftwareFallback
from gpiozero.pins.mock import MockFactory, MockSPIDevice

from device.pins import mock_pins
from device.ring.last_light import show_safe_sign
from device.ring.lights import DARK, aligned, for_the_wire, open_lights
from device.ring.patterns import pattern_for
from device.settings import RingSettings
from engine.display.signals import Wind
from engine.refusals.errors import DeviceFault
from engine.table.pose import turn_deg

WHITE = (255, 255, 255)


def decode_apa102(sent, leds):
    assert sent[:4] == bytes(4)
    frames = [sent[start : start + 4] for start in range(4, 4 + 4 * leds, 4)]
    assert all(frame[0] == 0xFF for frame in frames)
    end = sent[4 + 4 * leds :]
    assert not any(end)
    assert len(end) >= 4 + leds / 16
    return [(red, green, blue) for _, blue, green, red in frames]


def decode_ws2812(sent, leds, rate_hz=6_400_000):
    """By the length of each pulse, with the data sheet's limits."""
    assert len(sent) <= 4096, "spidev's buffer"
    line, bit_us = f"{int.from_bytes(sent):0{8 * len(sent)}b}", 1e6 / rate_hz
    assert line.index("1") * bit_us >= 280
    assert (len(line) - line.rindex("1")) * bit_us >= 280
    pulses_us = [len(pulse) * bit_us for pulse in line.replace("0", " ").split()]
    assert all(0.22 <= us <= 0.38 or 0.58 <= us <= 1.0 for us in set(pulses_us))
    parts = int("".join("01"[us > 0.5] for us in pulses_us), 2).to_bytes(3 * leds)
    assert len(pulses_us) == 24 * leds
    return list(zip(parts[1::3], parts[0::3], parts[2::3], strict=True))


DECODERS = {"apa102": decode_apa102, "ws2812": decode_ws2812}


def colours_sent(kind, pins, leds):
    spi = pins.spi.return_value
    (sent,) = spi.write.call_args.args
    return decode_ws2812(sent, leds, spi.rate) if kind == "ws2812" else decode_apa102(sent, leds)


def bearing_of_led(led, settings):
    return (led - settings.north_led) * (360 if settings.clockwise else -360) / settings.led_count


@pytest.mark.parametrize("kind", DECODERS)
@pytest.mark.parametrize(("leds", "north_led", "clockwise"), [(24, 0, True), (36, 7, False), (12, 11, True)])
def test_all_36_wind_marks_light_the_right_leds(kind, leds, north_led, clockwise):
    settings = RingSettings(kind=kind, leds=leds, north_led=north_led, clockwise=clockwise, brightness=1)
    pins = Mock()
    lights = open_lights(settings, pins)
    for from_deg in range(0, 360, 10):
        strength = 1 + from_deg // 10 % 6
        gaps = []
        for step in pattern_for(Wind(from_deg=from_deg, strength=strength), leds).steps:
            lights.show(for_the_wire(step.colours, settings))
            colours = colours_sent(kind, pins, leds)
            (head,) = [led for led, (red, green, blue) in enumerate(colours) if red == green == blue > 0]
            assert abs(turn_deg(bearing_of_led(head, settings), from_deg + 180)) <= 180 / leds + 1e-6
            runners = [led for led, (red, _, blue) in enumerate(colours) if blue > red]
            gaps.append(max((min((led - head) % leds, (head - led) % leds) for led in runners), default=0))
        assert gaps[: leds // 2 + 1] == list(range(leds // 2, -1, -1)), "the arrow runs downwind"
        assert sum(red > blue for red, _, blue in colours) == strength


@pytest.mark.parametrize("kind", DECODERS)
def test_a_frame_crosses_gpiozeros_own_spi_pins(kind, monkeypatch):
    colours = [(led, 255 - led, 16 * led) for led in range(8)]
    with MockFactory() as pins, MockSPIDevice(11, 10, 9, 8, pin_factory=pins) as listener:
        monkeypatch.setattr(Device, "pin_factory", pins)  # Mock SPI ignores the factory that made it.
        with closing(open_lights(RingSettings(kind=kind, leds=8), pins)) as lights:
            lights.show(colours)
        sent = listener.rx_word().to_bytes(len(listener.rx_buf) // 8)
    assert DECODERS[kind](sent, 8) == colours


def test_eight_plain_leds_point_the_wind_dimly():
    settings = RingSettings(kind="plain", north_led=2, brightness=0.4)
    with mock_pins() as pins, closing(open_lights(settings, pins)) as lights:
        for from_deg in range(0, 360, 10):
            lights.show(for_the_wire(pattern_for(Wind(from_deg=from_deg), 8).steps[-1].colours, settings))
            duties = [pins.pin(number).state for number in settings.pins]
            assert sorted(duties) == [0] * 7 + [0.4]
            assert abs(turn_deg(bearing_of_led(duties.index(0.4), settings), from_deg + 180)) <= 22.5


@pytest.mark.parametrize("kind", DECODERS)
def test_spi_that_is_switched_off_is_not_imitated(kind):
    def bit_banged(**_):
        warnings.warn(SPISoftwareFallback("no /dev/spidev0.0"), stacklevel=1)
        return Mock()

    with pytest.raises(DeviceFault, match="dtparam=spi=on"):
        open_lights(RingSettings(kind=kind), Mock(spi=bit_banged))


def test_the_current_is_capped_but_one_light_is_only_dimmed():
    settings = RingSettings(brightness=0.8)
    milliamps = 24 + sum(map(sum, for_the_wire([WHITE] * 24, settings))) / 255 * 20
    assert 280 < milliamps <= 300
    assert for_the_wire([WHITE] + [DARK] * 23, settings)[0] == (204, 204, 204)


@pytest.mark.parametrize("really_clockwise", [True, False])
@pytest.mark.parametrize("saved", [RingSettings(), RingSettings(north_led=17, clockwise=False)])
def test_one_answer_aligns_the_ring_however_it_was_mounted(saved, really_clockwise):
    for really_north in range(24):
        truth = RingSettings(north_led=really_north, clockwise=really_clockwise)
        seen_at_deg = bearing_of_led(saved.north_led, truth) % 360 + 4
        assert aligned(saved, seen_at_deg, saved.clockwise == really_clockwise) == truth


def test_the_safe_sign_is_left_lit():
    pins = Mock()
    show_safe_sign(RingSettings(), pins, sleep=lambda _: None)
    lit = [led for led, colour in enumerate(colours_sent("apa102", pins, 24)) if colour != DARK]
    assert lit == [0, 6, 12, 18]

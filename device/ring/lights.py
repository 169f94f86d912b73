"""APA102, WS2812 and plain LEDs behind one interface."""

import warnings
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from gpiozero import Factory, LEDBoard, SPIFixedRate, SPISoftwareFallback

from device.settings import RingSettings
from engine.refusals.errors import DeviceFault
from engine.text import say

Colour = tuple[int, int, int]
DARK: Colour = (0, 0, 0)

_CHANNEL_MILLIAMPS = 20.0
_IDLE_MILLIAMPS = 1.0
_APA102_HZ = 1_000_000
_WS2812_HZ = 6_400_000
_WS2812_BITS = [bytes(0xF0 if byte << bit & 0x80 else 0xC0 for bit in range(8)) for byte in range(256)]
_WS2812_LATCH = bytes(240)  # 300 µs low


class Lights(Protocol):
    def show(self, colours: Sequence[Colour]) -> None:
        """Red, green and blue for each LED, in their order on the wire."""

    def close(self) -> None:
        """Let go of the pins. An SPI ring keeps what it was last sent."""


class StandInLights:
    """For the demo, and for a box with no ring."""

    def __init__(self) -> None:
        self.colours: tuple[Colour, ...] = ()

    def show(self, colours: Sequence[Colour]) -> None:
        self.colours = tuple(colours)

    def close(self) -> None:
        return None


class _SpiLights:
    def __init__(self, pins: Factory, rate_hz: int) -> None:
        # When SPI is off, gpiozero only warns and toggles the pins itself. That is too slow for a WS2812,
        # and it does so through its default factory, which may hold the wrong chip on a Pi 5.
        with warnings.catch_warnings():
            warnings.simplefilter("error", SPISoftwareFallback)
            try:
                self._spi = pins.spi(port=0, device=0)
            except SPISoftwareFallback as error:
                raise DeviceFault(say("box-no-spi")) from error
        with suppress(SPIFixedRate):
            self._spi.rate = rate_hz

    def close(self) -> None:
        self._spi.close()


class Apa102(_SpiLights):
    """And the SK9822, which needs the longer end frame."""

    def __init__(self, pins: Factory) -> None:
        super().__init__(pins, _APA102_HZ)

    def show(self, colours: Sequence[Colour]) -> None:
        leds = b"".join(bytes((0xFF, blue, green, red)) for red, green, blue in colours)
        self._spi.write(bytes(4) + leds + bytes(4 + (len(colours) + 15) // 16))


class Ws2812(_SpiLights):
    """One SPI byte makes each bit's pulse, so a frame must go in a single transfer."""

    def __init__(self, pins: Factory) -> None:
        super().__init__(pins, _WS2812_HZ)

    def show(self, colours: Sequence[Colour]) -> None:
        leds = b"".join(_WS2812_BITS[part] for red, green, blue in colours for part in (green, red, blue))
        # The leading zeros keep a line that idles high from turning the first LED green.
        self._spi.write(_WS2812_LATCH + leds + _WS2812_LATCH)


class PlainLeds:
    def __init__(self, pins: Factory, numbers: Sequence[int]) -> None:
        self._board = LEDBoard(*numbers, pwm=True, pin_factory=pins)

    def show(self, colours: Sequence[Colour]) -> None:
        self._board.value = tuple(max(colour) / 255 for colour in colours)

    def close(self) -> None:
        self._board.close()


def open_lights(settings: RingSettings, pins: Factory) -> Lights:
    match settings.kind:
        case "apa102":
            return Apa102(pins)
        case "ws2812":
            return Ws2812(pins)
        case "plain":
            return PlainLeds(pins, settings.pins)
        case "none":
            return StandInLights()


def for_the_wire(colours: Sequence[Colour], settings: RingSettings) -> list[Colour]:
    """Colours given clockwise from north: put in the wire's order, dimmed, and held under the current cap."""
    count, way = len(colours), 1 if settings.clockwise else -1
    ordered = [colours[(led - settings.north_led) * way % count] for led in range(count)]
    scale = settings.brightness
    wanted_milliamps = sum(map(sum, colours)) / 255 * _CHANNEL_MILLIAMPS
    if wanted_milliamps and settings.kind != "plain":  # Their resistors cap plain LEDs.
        spare_milliamps = max(0.0, settings.max_milliamps - count * _IDLE_MILLIAMPS)
        scale = min(scale, spare_milliamps / wanted_milliamps)
    return [(int(red * scale), int(green * scale), int(blue * scale)) for red, green, blue in ordered]


def aligned(settings: RingSettings, points_deg: float, runs_clockwise: bool = True) -> RingSettings:
    """The settings, given where the north light really points and which way its tail really runs."""
    count, clockwise = settings.led_count, settings.clockwise == runs_clockwise
    off_by = round(points_deg / 360 * count) * (1 if clockwise else -1)
    return settings.but(north_led=(settings.north_led - off_by) % count, clockwise=clockwise)

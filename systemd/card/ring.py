"""The ring during an install, when the libraries that `device/ring` needs are not there yet."""

import fcntl
import struct
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from .system import run

Colour = tuple[int, int, int]
Sign = Callable[[int, int], list[Colour]]
"""Takes the tick and the number of LEDs. Each part of a colour is 0 or 1."""

_DARK, _RED, _GREEN, _BLUE = (0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)
_TICK_S = 0.25
_SET_SPI_RATE = 0x40046B04  # SPI_IOC_WR_MAX_SPEED_HZ
_RATES_HZ = {"apa102": 1_000_000, "ws2812": 6_400_000}
PLAIN_PINS = (5, 6, 13, 16, 19, 20, 21, 26)


def waiting(tick: int, leds: int) -> list[Colour]:
    return [_BLUE if led == tick % 8 * leds // 8 else _DARK for led in range(leds)]


def failed(tick: int, leds: int) -> list[Colour]:
    return [_RED if tick // 4 % 2 == 0 else _DARK] * leds


def progress(share: float) -> Sign:
    """An arc whose tip blinks, since a ring keeps its picture even when the program has died."""
    return lambda tick, leds: [_GREEN if led < int(share * leds) + tick % 2 else _DARK for led in range(leds)]


def frame(kind: str, colours: list[Colour]) -> bytes:
    if kind == "apa102":
        leds = b"".join(bytes((0xFF, blue, green, red)) for red, green, blue in colours)
        return bytes(4) + leds + bytes(4 + (len(colours) + 15) // 16)
    parts = (part for red, green, blue in colours for part in (green, red, blue))
    return (
        bytes(240)
        + bytes(0xF0 if part << bit & 0x80 else 0xC0 for part in parts for bit in range(8))
        + bytes(240)
    )


class Ring:
    """It holds the pins only from `show` until `let_go`. A ring that does not work stops nothing."""

    def __init__(self, root: Path, kind: str, leds: int, pins: tuple[int, ...] = PLAIN_PINS) -> None:
        self._port, self._kind, self._pins = root / "dev/spidev0.0", kind, pins
        self._leds = len(pins) if kind == "plain" else leds
        self._sign: Sign = waiting
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None

    def show(self, sign: Sign) -> None:
        self._sign = sign
        if self._thread is None and self._kind in (*_RATES_HZ, "plain"):
            if self._kind != "plain" and not self._port.exists():
                run("dtparam", "spi=on")  # config.txt is read only as the Pi starts.
            self._stop.clear()
            self._thread = threading.Thread(target=self._play, daemon=True)
            self._thread.start()

    def let_go(self) -> None:
        if self._thread:
            self._stop.set()
            self._thread.join()
            self._thread = None

    def _play(self) -> None:
        for tick in count():
            self._send(self._sign(tick, self._leds))
            if self._stop.wait(_TICK_S):
                break
        self._send([_DARK] * self._leds)

    def _send(self, colours: list[Colour]) -> None:
        if self._kind == "plain":
            for level, is_lit in (("dh", True), ("dl", False)):
                if pins := [str(p) for p, c in zip(self._pins, colours, strict=True) if any(c) == is_lit]:
                    run("pinctrl", "set", ",".join(pins), "op", level)
            return
        dim = min(60, 1900 // self._leds)  # 150 mA at most
        with suppress(OSError), self._port.open("r+b", buffering=0) as port:
            if self._port.is_char_device():
                fcntl.ioctl(port, _SET_SPI_RATE, struct.pack("I", _RATES_HZ[self._kind]))
            port.write(
                frame(self._kind, [(red * dim, green * dim, blue * dim) for red, green, blue in colours])
            )

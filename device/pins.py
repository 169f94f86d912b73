"""Finds the pin header on a Pi 4 or 5, or makes a mock of it."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from gpiozero import Factory
from gpiozero.pins.mock import MockFactory, MockPWMPin

from engine.refusals.errors import DeviceFault
from engine.text import say

HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
_PI_4 = "c03114"


def board_model(root: Path = Path("/")) -> str | None:
    """Such as "Raspberry Pi 5 Model B Rev 1.0"; None on any other machine."""
    with suppress(OSError):
        model = (root / "proc/device-tree/model").read_text(errors="replace").rstrip("\0\n")
        if model.startswith("Raspberry Pi"):
            return model
    return None


def mock_pins() -> Factory:
    return MockFactory(revision=_PI_4, pin_class=MockPWMPin)


@cache
def header_places() -> dict[int, int]:
    """Where each GPIO is on the 40-pin header, which is the same on every Pi."""
    with mock_pins() as pins:
        header = pins.board_info.headers["J8"].pins.values()
    places = {int(pin.name.removeprefix("GPIO")): pin.number for pin in header if pin.name.startswith("GPIO")}
    return dict(sorted(places.items()))


def header_pins(root: Path = Path("/")) -> Factory:
    """Always lgpio: gpiozero's other factories fail on a Pi 5, and it would fall back on them in silence."""
    number, _ = header_chip(root)
    from gpiozero.pins.lgpio import LGPIOFactory

    return LGPIOFactory(chip=number)


def header_chip(root: Path = Path("/")) -> tuple[int, str]:
    """The chip's number and label. The number has changed between kernels; the label has not."""
    lgpio = _import_lgpio()
    for number in sorted(int(node.name.removeprefix("gpiochip")) for node in root.glob("dev/gpiochip[0-9]*")):
        with suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            try:
                label = lgpio.gpio_get_chip_info(handle)[3]
            finally:
                lgpio.gpiochip_close(handle)
            if label in HEADER_LABELS:
                return number, label
    raise DeviceFault(say("box-no-chip"))


def _import_lgpio() -> Any:
    try:
        import lgpio
    except Exception as error:  # It makes a pipe in the working directory as it loads.
        raise DeviceFault(say("box-no-lgpio", cause=str(error))) from error
    return lgpio

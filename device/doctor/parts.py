"""Checks of what is plugged in: the camera, the pins and the SPI port."""

import os
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

from device.doctor.finding import Finding
from device.doctor.machine import Machine
from device.pins import header_chip
from device.settings import CameraSettings, RingSettings
from engine.text import say

if TYPE_CHECKING:
    from device.cameras import FrameSource

_FRAMES = 12
_DARK, _BURNT_OUT = 30, 235


def camera(source: str, settings: CameraSettings) -> Iterator[Finding]:
    # Imported here, so that a broken OpenCV is a finding and not the end of the doctor.
    from device.cameras import ReopeningCamera, open_camera

    with ReopeningCamera(lambda: open_camera(source, settings)) as opened:
        yield from pictures(opened)


def pictures(opened: "FrameSource", frames: int = _FRAMES) -> Iterator[Finding]:
    yield Finding("good", opened.describe())
    started_s = time.monotonic()
    for _ in range(frames):
        frame = opened.capture(fresh=True)
    rate = round(frames / (time.monotonic() - started_s), 1)
    brightness = round(float(frame.grey[::8, ::8].mean()))
    if _DARK <= brightness <= _BURNT_OUT:
        yield Finding("good", say("doctor-pictures", rate=rate, brightness=brightness))
    else:
        yield Finding("warning", say("doctor-dark") if brightness < _DARK else say("doctor-burnt-out"))


def pins(machine: Machine) -> Iterator[Finding]:
    number, label = header_chip(machine.root)
    yield Finding("good", say("doctor-chip", number=number, label=label))


def spi(machine: Machine, ring: RingSettings) -> Iterator[Finding]:
    if ring.kind in ("plain", "none"):
        yield Finding("skipped", say("doctor-spi-unused"))
        return
    if not os.access(machine.root / "dev/spidev0.0", os.R_OK | os.W_OK):
        yield Finding("fault", say("box-no-spi"))
        return
    yield Finding("good", say("doctor-spi", kind=ring.kind.upper(), leds=ring.leds))
    lines = [line.strip() for line in machine.read("boot/firmware/config.txt").splitlines()]
    if ring.kind == "ws2812" and "Pi 4" in (machine.model or "") and "core_freq_min=500" not in lines:
        yield Finding("warning", say("doctor-core-clock"))

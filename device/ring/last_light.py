"""`python -m device.ring.last_light SETTINGS`: lights the sign that it is safe to unplug.

systemd runs it as the very last step of powering off, when the card is read-only. An SPI ring then holds
the sign for as long as it has power; plain LEDs show it until the Pi halts.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path

from gpiozero import Factory

from device.pins import header_pins
from device.ring.lights import for_the_wire, open_lights
from device.ring.patterns import safe_to_unplug
from device.settings import RingSettings, SettingsFile


def show_safe_sign(
    settings: RingSettings, pins: Factory, sleep: Callable[[float], None] = time.sleep
) -> None:
    lights = open_lights(settings, pins)
    (step,) = safe_to_unplug(settings.led_count).steps
    lights.show(for_the_wire(step.colours, settings))
    sleep(step.seconds)
    lights.close()


if __name__ == "__main__":
    show_safe_sign(SettingsFile(Path(sys.argv[1])).current.ring, header_pins())

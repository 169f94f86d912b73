"""For the installer: saves those of DATA RING LEDS MAINS that are not blank, and prints the kind of ring."""

import sys
from pathlib import Path

from device.settings import SETTINGS_FILE_NAME, SettingsFile
from engine.refusals.errors import WeathergageError

data, kind, leds, mains_hz = sys.argv[1:]
ring = ({"kind": kind} if kind else {}) | ({"leds": int(leds)} if leds else {})
camera = {"mains_hz": int(mains_hz)} if mains_hz else {}
try:
    settings = SettingsFile(Path(data, SETTINGS_FILE_NAME))
    if ring or camera:
        settings.update(ring=ring, camera=camera)
except WeathergageError as error:
    sys.exit(f"install: {error}")
print(settings.current.ring.kind)

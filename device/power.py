"""Asks for the box to be switched off.

The service has no privilege and cannot gain any. It makes a file that `weathergage-poweroff.path` watches.
"""

import os
from pathlib import Path

from engine.refusals.errors import DeviceFault
from engine.text import say

REQUEST_FILE_VARIABLE = "WEATHERGAGE_POWEROFF_FILE"


def request_power_off() -> None:
    try:
        Path(os.environ[REQUEST_FILE_VARIABLE]).touch()
    except (KeyError, OSError) as error:
        raise DeviceFault(say("box-cannot-shut-down")) from error

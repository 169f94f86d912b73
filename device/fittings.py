"""Opens the buttons and the ring, with a stand-in for whichever is missing."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

from gpiozero import Factory
from gpiozero.pins.mock import MockFactory

from device.buttons.pad import ButtonName, ButtonPad
from device.pins import board_model, header_pins, mock_pins
from device.ring import Lights, StandInLights, open_lights
from device.settings import BoxSettings
from engine.refusals.errors import DeviceFault
from engine.text import Message, say


@dataclass(frozen=True)
class Fittings:
    pad: ButtonPad
    lights: Lights
    faults: tuple[Message, ...]


def open_fittings(
    settings: BoxSettings,
    pins: Factory | None,
    on_edge: Callable[[ButtonName, bool], None],
    opened: ExitStack,
) -> Fittings:
    """With no `pins`, the header's on a Pi and mock ones elsewhere. `opened` closes all but the lights."""
    faults = []

    def note(error: Exception, otherwise: str) -> None:
        faults.append(error.message if isinstance(error, DeviceFault) else say(otherwise, cause=str(error)))

    # lgpio and gpiozero have no common root for their errors, and none of them may stop the game.
    if pins is None:
        try:
            pins = opened.enter_context(header_pins() if board_model() else mock_pins())
        except Exception as error:
            note(error, "box-buttons-failed")
            pins = opened.enter_context(mock_pins())
    try:
        pad = ButtonPad(settings.buttons, pins, on_edge)
    except Exception as error:
        note(error, "box-buttons-failed")
        pad = ButtonPad(settings.buttons, opened.enter_context(mock_pins()), on_edge)
    opened.callback(pad.close)
    lights: Lights = StandInLights()
    if not isinstance(pins, MockFactory):
        try:
            lights = open_lights(settings.ring, pins)
        except Exception as error:
            note(error, "box-ring-failed")
    return Fittings(pad, lights, tuple(faults))

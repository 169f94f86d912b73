"""Which pin each button is wired to, and trying the wires."""

from flask import Blueprint, Response

from device.buttons.pad import BUTTONS
from device.pins import header_places
from device.settings import FIRST_PIN, Pin
from engine.files.fields import FileValue
from engine.files.problems import Invalid
from engine.refusals.errors import BadInput
from engine.text import say
from web.box import answer, body, box

routes = Blueprint("buttons", __name__, url_prefix="/buttons")


class _Pins(FileValue):
    next: Pin
    undo: Pin
    select: Pin
    measure: Pin


@routes.get("")
def buttons() -> Response:
    station = box().station
    settings = station.settings.current
    listed = [
        {"name": name, "label": say("button-name", button=name), "pin": getattr(settings.buttons, name)}
        for name in BUTTONS
    ]
    pins = [
        {"gpio": gpio, "place": place, "is_rings": gpio in settings.ring.pins_held}
        for gpio, place in header_places().items()
        if gpio >= FIRST_PIN
    ]
    return answer({"buttons": listed, "pins": pins, "faults": station.panel.state.faults})


@routes.put("")
def wire() -> Response:
    station, asked = box().station, body(_Pins)
    try:
        station.settings.update(buttons=asked.model_dump())
    except Invalid as clash:  # The cause alone: whoever asked has seen no file.
        raise BadInput(clash.fault.cause) from None
    station.panel.refit()
    return buttons()


@routes.post("/trial")
def trial() -> Response:
    return answer({"pressed": sorted(box().station.panel.try_buttons())})


@routes.delete("/trial")
def end_trial() -> Response:
    box().station.panel.end_trial()
    return answer({})

"""Checking the box against a ruler."""

from flask import Blueprint, Response

from device.station.ruler_check import RulerCheck, check_ruler, ruler_markers
from engine.files.fields import FileValue, Size
from engine.refusals.errors import BadInput
from engine.text import Length, Message, say
from web.box import answer, box, json_body
from web.setup.context import club_table, context, hand
from web.setup.forms import form_of
from web.setup.labels import SHARED_TOPIC
from web.setup.refusals import filled_in

routes = Blueprint("ruler", __name__, url_prefix="/ruler")

_GROSS_SHARE = 0.2
"""An error this large is a slip of units or of markers, not of the camera."""


class RulerReading(FileValue):
    ruler_mm: Size


@routes.get("")
def ruler() -> Response:
    """The box's own figure is held back until the ruler has been read, so that it cannot lead the eye."""
    check = context().notes.current.ruler
    try:
        markers, problem = list(ruler_markers(context().scanner.spare_markers())), None
    except BadInput as refusal:
        markers, problem = [], refusal.message
    return answer(
        {
            "form": form_of(RulerReading, SHARED_TOPIC),
            "markers": markers,
            "problem": problem,
            "check": check and {"agrees": check.agrees, "lines": [verdict_on(check), *_explained(check)]},
        }
    )


@routes.post("")
def check() -> Response:
    station, ruler_mm = box().station, filled_in(RulerReading, json_body()).ruler_mm
    table = club_table()
    station.capture_loop.look_now()
    context().notes.update(ruler=check_ruler(station, table, context().scanner.spare_markers(), ruler_mm))
    return ruler()


@routes.post("/simulate")
def simulate() -> Response:
    return answer({"ruler_mm": hand().lay_ruler()})


def verdict_on(check: RulerCheck) -> Message:
    error = Length(mm=max(check.error_mm, 0.1), unit="mm")
    return say("setup-ruler-agrees" if check.agrees else "setup-ruler-disagrees", error=error)


def _explained(check: RulerCheck) -> list[Message]:
    ruler, measured, within = (
        Length(mm=mm, unit="mm") for mm in (check.ruler_mm, check.measured_mm, max(check.uncertainty_mm, 0.1))
    )
    lines = [say("setup-ruler-figures", ruler=ruler, measured=measured, within=within)]
    if check.error_mm > _GROSS_SHARE * check.measured_mm:
        lines.append(say("setup-ruler-mend-reading"))
    elif not check.agrees:
        lines.append(say("setup-ruler-mend-sheet" if box().station.calibration else "setup-ruler-mend-mat"))
    return lines

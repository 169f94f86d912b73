"""Starting, watching and ending a survey."""

import math

from flask import Blueprint, Response

from device.station.capture_loop import FrameResult
from device.station.surveying import LiveSurvey
from engine.refusals.errors import BadInput, DeviceFault
from engine.table import Table
from engine.text import Length, Message, say
from vision.calibration import Calibration
from web.box import answer, box
from web.setup.context import club_table, context

routes = Blueprint("survey", __name__, url_prefix="/survey")

_OUTDATED = ("camera-references-relaid", "camera-other-lens", "camera-other-resolution", "camera-zoomed")


@routes.get("")
def survey() -> Response:
    station, live = box().station, context().survey
    is_running, kept = bool(live and live.is_running), None
    if calibration := station.calibration:
        is_sound, text = standing_survey(calibration, club_table(), station.capture_loop.latest)
        scaled = say("survey-print-scaled", percent=round(100 * calibration.print_scale, 1))
        kept = {"sound": is_sound, "text": text, "scaled": None if calibration.print_scale == 1 else scaled}
    return answer(
        {
            "running": is_running,
            "progress": live.progress if live and is_running else None,
            "failure": live and live.failure,
            "kept": kept,
        }
    )


@routes.post("/start")
def start() -> Response:
    station, shared = box().station, context()
    with shared.writing:
        table, look = club_table(), station.capture_loop.latest
        if look.frame is None:
            raise DeviceFault(look.fault or say("setup-no-picture"))
        if not (shared.survey and shared.survey.is_running):
            shared.survey = LiveSurvey(station, table, shared.hand)
            shared.notes.update(ruler=None)
    return survey()


@routes.post("/keep")
def keep() -> Response:
    """End early, with the positions seen so far."""
    live = context().survey
    if live is None or not live.progress.positions:
        raise BadInput(say("survey-nothing-yet"))
    live.keep()
    return survey()


@routes.post("/stop")
def stop() -> Response:
    live, context().survey = context().survey, None
    if live:
        live.stop()
    return survey()


@routes.delete("")
def forget() -> Response:
    stop()
    box().station.forget_calibration()
    context().notes.update(ruler=None)
    return survey()


def standing_survey(calibration: Calibration, table: Table, look: FrameResult) -> tuple[bool, Message]:
    """Whether the saved survey still holds, and how good it is or why it does not."""
    for remark in (look.fault, *look.advice):
        if remark and remark.id in _OUTDATED:
            return False, remark
    if not calibration.describes(table):
        return False, say("camera-references-relaid")
    return True, say(
        "survey-quality", within=Length(mm=math.ceil(10 * calibration.quality_mm) / 10, unit="mm")
    )

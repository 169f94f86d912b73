"""Aiming the camera: its whole picture, which one it is, and its focus."""

from typing import Literal

import cv2
import numpy as np
from flask import Blueprint, Response

from device.cameras.usb import webcam_numbers
from engine.base.value import Value
from engine.files.json_files import write_json
from engine.refusals.errors import BadInput, DeviceFault
from engine.text import Message, say, verbatim
from vision.photos import encode_jpeg
from web.box import answer, body, box
from web.setup.context import context

routes = Blueprint("camera", __name__, url_prefix="/camera")

_PREVIEW_PX = 900


class _Change(Value):
    source: str | None = None
    mains_hz: Literal[50, 60] | None = None


@routes.get("")
def camera() -> Response:
    station = box().station
    settings, lens = station.settings.current.camera, station.capture_loop.camera
    try:
        description = lens.describe()
        is_locked = settings.focus is not None and lens.takes(settings.focus)
    except DeviceFault:
        description, is_locked = None, False
    return answer(
        {
            "description": description,
            "source": settings.source,
            "sources": [{"value": value, "label": label} for value, label in _sources().items()],
            "mains_hz": settings.mains_hz,
            "focus_locked": is_locked,
            "has_learnt": bool(settings.focus or station.calibration or context().notes.current.ruler),
        }
    )


@routes.get("/preview.jpg")
def preview() -> Response:
    """Unlike the players' picture, this shows what lies beyond the mat."""
    look = box().station.capture_loop.latest
    if look.frame is None:
        raise DeviceFault(look.fault or say("setup-no-picture"))
    scale = min(1.0, _PREVIEW_PX / max(look.frame.grey.shape))
    small = cv2.resize(look.frame.grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return Response(encode_jpeg(np.asarray(small, np.uint8), 65), mimetype="image/jpeg")


@routes.patch("")
def change() -> Response:
    station, asked = box().station, body(_Change)
    # A source can also be a path, which a phone must not be able to name.
    if asked.source is not None and asked.source not in _sources():
        raise BadInput(say("setup-camera-unknown", source=asked.source[:60]))
    before = station.settings.current.camera
    if asked.source not in (None, before.source):
        _forget_camera()
    if station.settings.update(camera=asked.model_dump(exclude_none=True)).camera != before:
        station.capture_loop.camera.close()
    return camera()


def forget_focus() -> None:
    """For another camera. The ruler check goes with it."""
    settings = box().station.settings
    if settings.current.camera.focus:
        settings.update(camera={"focus": None})
    context().notes.reopen("camera", "ruler", ruler=None)


def _forget_camera() -> None:
    """What was learnt through one lens says nothing about another. The survey is kept as NAME.bak."""
    station, shared = box().station, context()
    with shared.writing:
        if shared.survey:
            shared.survey.stop()
            shared.survey = None
        if station.calibration:
            path = station.folder.calibration
            write_json(path.with_name(f"{path.name}.bak"), station.calibration)
            station.forget_calibration()
        shared.notes.reopen("survey")
        forget_focus()


@routes.post("/focus")
def focus() -> Response:
    station = box().station
    locked = station.capture_loop.camera.refocus()
    if locked is None:
        return answer({"text": say("setup-focus-by-hand")})
    station.settings.update(camera={"focus": locked.model_dump()})
    context().notes.reopen("ruler", ruler=None)  # focusing changes the picture's scale
    return answer({"text": say("setup-focus-resurvey" if station.calibration else "setup-focus-locked")})


def _sources() -> dict[str, Message]:
    """None when the command line has chosen the camera."""
    station = box().station
    if station.source_is_fixed:
        return {}
    sources = {"auto": say("setup-source-auto"), "pi": say("setup-source-pi"), "usb": say("setup-source-usb")}
    sources |= {f"usb:{n}": say("setup-source-webcam", number=str(n)) for n in webcam_numbers()}
    current = station.settings.current.camera.source
    return sources if current in sources else {**sources, current: verbatim(current)}

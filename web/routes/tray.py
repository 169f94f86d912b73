"""Pictures of the tray and its dice. Answers about them are commands."""

from flask import Blueprint, Response, abort, request

from device.tray.roll_pictures import close_up_of, jpeg_of, picture_of
from web.box import box

routes = Blueprint("tray", __name__, url_prefix="/api/tray")


@routes.get("/picture.jpg")
def picture() -> Response:
    return _jpeg(jpeg_of((box().station.tray.latest or abort(404)).picture))


@routes.get("/dice/<int(max=999999999999):number>.jpg")
def die(number: int) -> Response:
    """Close up, or with `whole` ringed where it lies."""
    shown = box().station.dice.shown
    found = next((one for one in (*shown.dice, *shown.lying) if one.id == number), None) or abort(404)
    return _jpeg(picture_of([found]) if "whole" in request.args else close_up_of(found))


@routes.get("/rolls/<int(max=999999999999):revision>.jpg")
def roll(revision: int) -> Response:
    return _jpeg((box().station.evidence.tray.bare(revision) or abort(404))[1])


def _jpeg(content: bytes) -> Response:
    return Response(content, mimetype="image/jpeg")

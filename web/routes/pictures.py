"""What the camera sees, and what it saw. Nothing beyond the mat is shown here."""

from flask import Blueprint, Response, abort, request

from device.station.evidence import close_up
from engine.core.log import log_of
from engine.refusals.errors import DeviceFault
from engine.text import say
from vision.annotate import on_mat
from vision.camera import Camera
from vision.photos import Picture, encode_jpeg
from vision.straighten import straighten
from web.box import box, viewer, wording

routes = Blueprint("pictures", __name__, url_prefix="/api")

_LONGEST_PX = 1400
_FOR_A_DAY = "private, max-age=86400"


@routes.get("/picture.jpg")
def straightened() -> Response:
    mat = box().station.referee.moment.match.board.table.mat
    picture = straighten(*_latest(), mat, _LONGEST_PX / max(mat.width_mm, mat.height_mm))
    return Response(encode_jpeg(picture, 72), mimetype="image/jpeg")


@routes.get("/pair.jpg")
def pair() -> Response:
    """Two pieces as they stand now, with the lines that a ruling on them would rest on."""
    moment = box().station.referee.moment
    shapes = moment.ruler(viewer(), request.args["from"], request.args["to"]).shapes
    if not shapes:  # the rules forbid measuring now
        abort(404)
    bare, region = close_up(*_latest(), shapes, moment.match.board.table.mat)
    word = wording().in_units(moment.match.unit)
    return Response(encode_jpeg(on_mat(bare, region, shapes, word), 78), mimetype="image/jpeg")


@routes.get("/evidence/<int(max=999999999999):revision>.jpg")
def evidence(revision: int) -> Response:
    station = box().station
    entry = station.referee.journal.entry(revision) or abort(404)
    [told] = log_of(station.referee.history_of(entry.game_id).game, [entry])
    moment = station.referee.moment
    is_open = moment.saved and moment.saved.id == entry.game_id
    word = wording().in_units(moment.match.unit if is_open else None)
    return Response(
        station.evidence.picture(revision, told.rulings, word) or abort(404), mimetype="image/jpeg"
    )


@routes.get("/cards/<name>.jpg")
def card(name: str) -> Response:
    picture = box().station.card_pictures.read(name)
    if picture is None:
        abort(404)
    return Response(encode_jpeg(picture), mimetype="image/jpeg", headers={"Cache-Control": _FOR_A_DAY})


def _latest() -> tuple[Picture, Camera]:
    look = box().station.capture_loop.latest
    camera = look.reading.camera if look.reading else None
    if look.frame is None or camera is None:
        raise DeviceFault(look.fault or say("http-no-picture"))
    return look.frame.grey, camera

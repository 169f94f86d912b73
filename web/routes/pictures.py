"""What the camera sees, and what it saw. Nothing beyond the mat is shown here."""

from flask import Blueprint, Response, abort

from engine.core.log import log_of
from engine.refusals.errors import DeviceFault
from engine.text import say
from vision.photos import encode_jpeg
from vision.straighten import straighten
from web.box import box, wording

routes = Blueprint("pictures", __name__, url_prefix="/api")

_LONGEST_PX = 1400


@routes.get("/picture.jpg")
def straightened() -> Response:
    station = box().station
    look, mat = station.capture_loop.latest, station.referee.moment.match.board.table.mat
    camera = look.reading.camera if look.reading else None
    if look.frame is None or camera is None:
        raise DeviceFault(look.fault or say("http-no-picture"))
    picture = straighten(look.frame.grey, camera, mat, _LONGEST_PX / max(mat.width_mm, mat.height_mm))
    return Response(encode_jpeg(picture, 72), mimetype="image/jpeg")


@routes.get("/evidence/<int(max=999999999999):revision>.jpg")
def evidence(revision: int) -> Response:
    station = box().station
    entry = station.referee.journal.entry(revision) or abort(404)
    [told] = log_of(station.referee.history_of(entry.game_id).game, [entry])
    return Response(
        station.evidence.picture(revision, told.rulings, wording()) or abort(404), mimetype="image/jpeg"
    )

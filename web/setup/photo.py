"""Rulings from a photo taken with the phone, for a table that has no camera yet."""

from collections.abc import Callable

from flask import Blueprint, Response, abort, request

from engine.files.fields import FileValue
from engine.files.library import safe_file_name
from engine.measuring import MeasuringRules
from engine.refusals import limits
from engine.refusals.errors import BadInput, NotAllowed
from engine.table import CameraMount, Span, Table
from engine.text import say
from vision.advice import raised_pieces
from vision.photos import Picture, decode_photo, encode_jpeg
from web.box import answer, box, upload, viewer, wording
from web.guard import TooOften
from web.setup.context import club_table, context, hand
from web.setup.forms import form_of
from web.setup.games import coming_game
from web.setup.labels import SHARED_TOPIC
from web.setup.refusals import FieldRefused, filled_in
from web.setup.snapshot import Snapshot
from web.state import chart

routes = Blueprint("photo", __name__, url_prefix="/photo")


class Shot(FileValue):
    phone_mm: Span | None = None


@routes.get("")
def photo() -> Response:
    """The last photo, which is kept until the box stops."""
    snapshot, measured = context().photo, None
    if snapshot:
        table, poses = snapshot.situation.table, snapshot.situation.poses
        unseen = tuple(piece.name for piece in table.pieces if piece.markers and piece.name not in poses)
        measured = {
            "plan": chart(table),
            "poses": poses,
            "warnings": [*snapshot.warnings, *([say("report-unseen", names=unseen)] if unseen else [])],
        }
    needs_height = bool(raised_pieces(_subject()[0]))
    return answer(
        {
            "form": form_of(Shot, SHARED_TOPIC),
            "needs_height": needs_height,
            "most_bytes": limits.UPLOAD_BYTES,
            "photo": measured,
        }
    )


@routes.post("")
def measure() -> Response:
    source = safe_file_name(request.args.get("name", ""), "photo")
    return _measured(lambda: decode_photo(upload(), source), source, request.args.get("phone_mm"))


@routes.post("/simulate")
def simulate() -> Response:
    hand().clear()
    simulation = box().simulation
    assert simulation is not None
    return _measured(simulation.table.render, "photo", round(simulation.table.rig.height_mm))


@routes.get("/inspect")
def inspect() -> Response:
    snapshot = _snapshot()
    return answer(snapshot.inspect(_piece(snapshot) or abort(400)))


@routes.get("/mat.jpg")
def bare() -> Response:
    return Response(encode_jpeg(_snapshot().picture, 72), mimetype="image/jpeg")


@routes.get("/drawn.jpg")
def drawn() -> Response:
    snapshot = _snapshot()
    return Response(snapshot.drawn(_piece(snapshot), wording()), mimetype="image/jpeg")


def _measured(take: Callable[[], Picture], source: str, phone_mm: object) -> Response:
    """One at a time, since a large photo takes much of a Pi's memory."""
    moment = box().station.referee.moment
    if ban := moment.match.game.measuring_ban(moment.match.state, viewer()):
        raise NotAllowed(ban.verdict)
    height_mm = filled_in(Shot, {"phone_mm": phone_mm}).phone_mm
    table, rules = _subject()
    if not any(piece.markers for piece in table.pieces):
        raise BadInput(say("setup-photo-no-pieces"))
    if height_mm is None and (raised := raised_pieces(table)):
        raise FieldRefused(say("setup-photo-needs-height", name=raised[0]), ("phone_mm",))
    table = table.but(camera=CameraMount(height_mm=height_mm) if height_mm else None)
    if not box().slow_work.acquire(blocking=False):
        raise TooOften(say("setup-photo-busy"))
    try:
        context().photo = Snapshot.of(take(), source, table, rules)
    finally:
        box().slow_work.release()
    return photo()


def _subject() -> tuple[Table, MeasuringRules]:
    """The open game's pieces, else the chosen game's, else the table file's own."""
    station, club = box().station, club_table()
    if station.referee.moment.saved:
        return station.capture_loop.watched_table(), station.referee.moment.situation.rules
    coming = coming_game()
    return (coming.table, coming.rules) if coming else (club, MeasuringRules())


def _snapshot() -> Snapshot:
    return context().photo or abort(404)


def _piece(snapshot: Snapshot) -> str | None:
    name = request.args.get("piece")
    if name is not None and name not in snapshot.situation.poses:
        raise BadInput(say("table-not-in-play", piece=name[:60]))
    return name

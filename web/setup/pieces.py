"""The chosen game's pieces, and the cards that they are bound to."""

from flask import Blueprint, Response, request

from device.station.binding import new_markers, reach_mm, shown_markers, with_bound
from engine.files.fields import FileValue, Millimetres
from engine.files.problems import checked
from engine.refusals.errors import BadInput, Stale
from engine.table import TERRAIN_KINDS, Marker, Piece, Table
from engine.text import Message, say
from vision.advice import raised_pieces
from vision.camera_models import CAMERA_MODELS
from vision.printing.advice import advise
from web.box import answer, body, box
from web.setup.context import change_club_table, club_table, context, hand, sound
from web.setup.games import required_game
from web.setup.mat import camera_model_key
from web.state import chart

routes = Blueprint("pieces", __name__, url_prefix="/pieces")


class _Named(FileValue):
    name: str


class _Shown(_Named):
    x_mm: Millimetres
    y_mm: Millimetres


class _Binding(_Shown):
    ids: tuple[int, ...]
    """Those that the phone showed, in case another card has been laid since."""


@routes.get("")
def pieces() -> Response:
    coming, club = required_game(), club_table()
    outlines = chart(coming.table)["pieces"]
    listed = [
        {
            "name": piece.name,
            **outlines[piece.name],
            "markers": piece.markers,
            "bound": _is_binding(club.piece(piece.name)),
        }
        for piece in coming.table.pieces
    ]
    on_sizes = advise(coming.table, CAMERA_MODELS[camera_model_key()]).messages
    advice = [message for message in on_sizes if message.id == "print-advice-small-markers"]
    if (raised := raised_pieces(coming.table)) and not (club.camera or box().station.calibration):
        advice.append(say("setup-height-needed", name=raised[0]))
    return answer(
        {
            "title": coming.game.title,
            "pieces": listed,
            "has_wind_marks": bool(coming.wind_marks),
            "advice": advice,
        }
    )


@routes.get("/card")
def card() -> Response:
    """What binding a piece to the card round a point would do. Nothing is saved."""
    shown = checked(_Shown, {key: request.args.get(key) for key in _Shown.model_fields}, "request")
    table = required_game().table
    piece = _piece(table, shown.name)
    markers: tuple[Marker, ...] = ()
    in_view, notes, problem = [], [], None
    try:
        in_view = context().scanner.markers()
        markers = shown_markers(piece, in_view, (shown.x_mm, shown.y_mm))
        notes = _notes_on(table, piece.but(markers=markers))
    except BadInput as refusal:
        problem = refusal.message
    return answer(
        {
            "reach_mm": reach_mm(piece),
            "in_view": in_view,
            "markers": markers,
            "notes": notes,
            "problem": problem,
        }
    )


@routes.post("/bind")
def bind() -> Response:
    asked = body(_Binding)
    piece = _piece(required_game().table, asked.name)
    in_view = context().scanner.markers()
    markers = shown_markers(piece, in_view, (asked.x_mm, asked.y_mm))
    if {marker.id for marker in markers} != set(asked.ids):
        raise Stale(say("setup-card-changed"))
    _bind(piece.but(markers=markers))
    return pieces()


@routes.post("/new-card")
def new_card() -> Response:
    with context().writing:
        _bind(_with_new_card(body(_Named).name))
    return pieces()


@routes.post("/unbind")
def unbind() -> Response:
    name = body(_Named).name

    def without(table: Table) -> Table:
        return table.but(pieces=tuple(p for p in table.pieces if p.name != name or not _is_binding(p)))

    change_club_table(without)
    return pieces()


@routes.post("/simulate")
def simulate() -> Response:
    helper = hand()
    return answer({"at": helper.lay_card(_with_new_card(body(_Named).name).markers)})


def _piece(table: Table, name: str) -> Piece:
    if piece := table.piece(name):
        return piece
    raise BadInput(say("table-no-such-piece", piece=name[:60]))


def _with_new_card(name: str) -> Piece:
    table, watched = required_game().table, box().station.capture_loop.watched_table()
    piece = _piece(table, name)
    return piece.but(markers=new_markers(piece, table, club_table(), watched))


def _is_binding(piece: Piece | None) -> bool:
    """Whether an entry of the club's table only lends its model to a game's piece."""
    return piece is not None and piece.side is None and piece.kind not in TERRAIN_KINDS


def _bind(piece: Piece) -> None:
    """With no side, so that one bound ship is never taken for the club's whole fleet."""
    station = box().station
    change_club_table(lambda table: with_bound(table, piece.but(side=None)))
    if not station.referee.moment.result:
        station.referee.change_table(lambda t: sound(with_bound(t, piece)) if t.piece(piece.name) else t)
        station.settle()


def _notes_on(table: Table, piece: Piece) -> list[Message]:
    ids = tuple(marker.id for marker in piece.markers)

    def shares(markers: tuple[Marker, ...]) -> bool:
        return any(marker.id in ids for marker in markers)

    notes = [say("setup-card-seen", count=len(ids), ids=tuple(map(str, ids)))]
    owners = {one.name for one in (*table.pieces, *club_table().pieces) if shares(one.markers)} - {piece.name}
    if owners:
        notes.append(say("setup-card-taken", names=tuple(sorted(owners))))
    if len(ids) == 1 and not _piece(table, piece.name).markers:
        notes.append(say("setup-card-single"))
    return notes

"""The chosen game's pieces, and the cards that they are bound to."""

from flask import Blueprint, Response, request

from device.station.binding import (
    has_outgrown,
    is_binding,
    reach_mm,
    shown_markers,
    with_card,
    with_entry,
    with_lending,
)
from engine.files.fields import FileValue, Millimetres
from engine.files.problems import checked
from engine.refusals.errors import BadInput, Stale
from engine.table import Marker, Piece, Table
from engine.text import Message, say
from vision.advice import raised_pieces
from vision.layouts import laid_out
from vision.printing.advice import advise
from web.box import answer, body, box
from web.setup.bindings import rebinding, save_and_release
from web.setup.contents import ids_of
from web.setup.context import change_club_table, club_table, context, hand
from web.setup.games import required_game
from web.setup.layouts import goes_with_all, takes_layout
from web.setup.mat import chosen_camera
from web.setup.old_cards import numbered, remember
from web.state import chart

routes = Blueprint("pieces", __name__, url_prefix="/pieces")

_FIRST_CARD_MARKER_MM = 18.0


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
            "takes_layout": takes_layout(piece),
            "bound": lender.lends if (lender := club.piece(piece.name)) and is_binding(lender) else None,
        }
        for piece in coming.table.pieces
    ]
    on_sizes = advise(coming.table, chosen_camera()).messages
    advice = [message for message in on_sizes if message.id == "print-advice-small-markers"]
    if (raised := raised_pieces(coming.table)) and not (club.camera or box().station.calibration):
        advice.append(say("setup-height-needed", name=raised[0]))
    outgrown = (p for p in coming.table.pieces if (lender := club.piece(p.name)) and has_outgrown(p, lender))
    advice += [say("setup-card-outgrown", name=piece.name) for piece in outgrown]
    return answer(
        {
            "title": coming.opening.title or coming.game.title,
            "pieces": listed,
            "has_layouts": any(map(goes_with_all, coming.table.pieces)),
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
    _bind(piece, markers, is_printed=True)
    return pieces()


@routes.post("/new-card")
def new_card() -> Response:
    with context().writing:
        piece = _piece(required_game().table, body(_Named).name)
        _bind(piece, _new_card(piece), is_printed=False)
    return pieces()


@routes.post("/unbind")
def unbind() -> Response:
    """It needs no chosen game, since the editors ask for it too."""
    name = body(_Named).name
    with context().writing:
        club, notes = club_table(), context().notes
        save_and_release(with_entry(club, name, None))
        if (entry := club.piece(name)) and is_binding(entry):
            remember([entry])
            notes.update(before_layout={k: v for k, v in notes.current.before_layout.items() if k != name})
    return answer({})


@routes.post("/own-base")
def own_base() -> Response:
    """Have a piece of the table file lend only its markers, so that a fleet's base and hull count."""
    name = body(_Named).name
    change_club_table(lambda club: with_lending(club, _piece(club, name).name, "markers"))
    return answer({})


@routes.post("/simulate")
def simulate() -> Response:
    helper, piece = hand(), _piece(required_game().table, body(_Named).name)
    return answer({"at": helper.show_card(piece.but(markers=_new_card(piece)))})


def _piece(table: Table, name: str) -> Piece:
    if piece := table.piece(name):
        return piece
    raise BadInput(say("table-no-such-piece", piece=name[:60]))


def _new_card(piece: Piece) -> tuple[Marker, ...]:
    coming, watched = required_game(), box().station.capture_loop.watched_table()
    places = piece.markers or laid_out("tabs", piece.base, _FIRST_CARD_MARKER_MM)
    return numbered(places, coming.table, club_table(), watched, avoid=ids_of([coming.game]))


def _bind(piece: Piece, markers: tuple[Marker, ...], *, is_printed: bool) -> None:
    with context().writing, rebinding([piece]):
        remember([piece])
        change_club_table(lambda club: with_card(club, piece, markers, is_printed=is_printed))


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

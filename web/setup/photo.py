"""Rulings from a photo taken with the phone, for a table that has no camera yet.

Any player may ask, so nothing here writes a file or changes a game. Each phone has a photo of its own.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from flask import Blueprint, Response, abort, request

from engine.core.registry import AnyGame
from engine.files.fields import FileValue, Name
from engine.files.library import safe_file_name
from engine.measuring import MeasuringRules
from engine.refusals import limits
from engine.refusals.errors import BadInput, NotAllowed
from engine.table import CameraMount, Outline, Table, Terrain
from engine.text import Message, say
from vision.advice import raised_pieces
from vision.photos import Picture, decode_photo
from web.box import answer, body, box, phone, require_owner, upload, viewer, wording
from web.guard import TooOften
from web.setup.context import club_table, context, hand, sound
from web.setup.forms import form_of
from web.setup.games import coming_game
from web.setup.labels import SHARED_TOPIC
from web.setup.mat import LensHeight
from web.setup.refusals import FieldRefused, filled_in
from web.setup.snapshot import Snapshot
from web.setup.terrain import TerrainChange
from web.state import chart

routes = Blueprint("photo", __name__, url_prefix="/photo")


class Shot(FileValue):
    phone_mm: LensHeight | None = None


class PhotoTracing(FileValue):
    name: Name
    kind: Literal["island", "wreck"] = "island"
    outline_mm: Outline


@routes.get("")
def photo() -> Response:
    """This phone's last photo, which is kept until the box stops."""
    snapshot, ban, measured = context().photos.get(phone().id), _ban(), None
    if snapshot and not ban:
        measured = {
            "plan": chart(snapshot.table),
            "poses": snapshot.situation.poses,
            "warnings": snapshot.warnings,
            "left_out": list(snapshot.left_out()),
        }
    needs_height = bool(raised_pieces(_subject()[0]))
    return answer(
        {
            "form": form_of(Shot, SHARED_TOPIC),
            "terrain_form": form_of(PhotoTracing, SHARED_TOPIC),
            "ban": ban,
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
    require_owner()
    hand().clear()
    simulation = box().simulation
    assert simulation is not None
    return _measured(simulation.table.render, "photo", round(simulation.table.rig.height_mm))


@routes.post("/terrain")
def trace() -> Response:
    asked = body(TerrainChange)
    return _retraced(asked.replaces, Terrain(**dict(filled_in(PhotoTracing, asked.tracing))))


@routes.delete("/terrain")
def untrace() -> Response:
    return _retraced(request.args.get("name"))


@routes.get("/inspect")
def inspect() -> Response:
    snapshot = _snapshot()
    return answer(snapshot.inspect(_piece(snapshot) or abort(400)), snapshot.unit)


@routes.get("/mat.jpg")
def bare() -> Response:
    return Response(_snapshot().jpeg, mimetype="image/jpeg")


@routes.get("/drawn.jpg")
def drawn() -> Response:
    snapshot = _snapshot()
    with box().slow_work:
        return Response(snapshot.drawn(_piece(snapshot), wording()), mimetype="image/jpeg")


def _measured(take: Callable[[], Picture], source: str, phone_mm: object) -> Response:
    """One at a time, since a large photo takes much of a Pi's memory."""
    if ban := _ban():
        raise NotAllowed(ban)
    height_mm = filled_in(Shot, {"phone_mm": phone_mm}).phone_mm
    table, game, state = _subject()
    rules = game.measuring_rules(state) if game else MeasuringRules()
    if not any(piece.markers for piece in table.pieces):
        raise BadInput(say("setup-photo-no-pieces"))
    if height_mm is None and (raised := raised_pieces(table)):
        raise FieldRefused(say("setup-photo-needs-height", name=raised[0]), ("phone_mm",))
    table = table.but(camera=CameraMount(height_mm=height_mm) if height_mm else None)
    if not box().slow_work.acquire(blocking=False):
        raise TooOften(say("setup-photo-busy"))
    try:
        snapshot = Snapshot.of(take(), source, table, rules, has_arcs=game is None or "arc" in game.measured)
    finally:
        box().slow_work.release()
    if game:
        snapshot = replace(
            snapshot, by_own_rules=partial(game.inspect_photo, state), unit=game.unit_in(state)
        )
    with context().writing:
        photos = {key: kept for key, kept in context().photos.items() if box().access.phone(key)}
        earlier = photos.get(phone().id)
        context().photos = {**photos, phone().id: snapshot.traced_like(earlier) if earlier else snapshot}
    return photo()


def _retraced(without: str | None, *added: Terrain) -> Response:
    with context().writing:
        snapshot = _snapshot()
        terrain = (*(one for one in snapshot.table.terrain if one.name != without), *added)
        named = {one.name.casefold() for one in snapshot.table.pieces}
        for one in terrain:
            if one.name.casefold() in named:
                raise FieldRefused(say("tablefile-name-twice", name=one.name), ("name",))
            named.add(one.name.casefold())
        sound(snapshot.table.but(terrain=terrain))
        context().photos[phone().id] = snapshot.with_terrain(terrain)
    return photo()


def _ban() -> Message | None:
    match = box().station.referee.moment.match
    ban = match.game.measuring_ban(match.state, viewer())
    return ban.verdict if ban else None


def _subject() -> tuple[Table, AnyGame | None, Any]:
    """The open game's pieces and state, else the chosen game's, else the table file's own pieces."""
    station, club = box().station, club_table()
    if (moment := station.referee.moment).saved:
        return station.capture_loop.watched_table(), moment.match.game, moment.match.state
    coming = coming_game()
    return (coming.table, coming.game, coming.state) if coming else (club, None, None)


def _snapshot() -> Snapshot:
    """A photo taken a moment before a ban is no way round it."""
    if ban := _ban():
        raise NotAllowed(ban)
    if snapshot := context().photos.get(phone().id):
        return snapshot
    raise BadInput(say("setup-photo-first"))


def _piece(snapshot: Snapshot) -> str | None:
    name = request.args.get("piece")
    if name is not None and name not in snapshot.situation.poses:
        raise BadInput(say("table-not-in-play", piece=name[:60]))
    return name

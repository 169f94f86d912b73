"""Islands and wrecks, traced on the straightened picture. One that carries a marker can be moved later."""

from typing import Literal

import shapely
from flask import Blueprint, Response, request

from device.station.binding import with_bound
from engine.base.value import Value
from engine.files.fields import FileValue, Name
from engine.refusals.errors import BadInput, Stale
from engine.table import TERRAIN_KINDS, Footprint, Marker, Outline, Piece, Table, Terrain
from engine.table.pose import Pose
from engine.text import say
from web.box import answer, body, box
from web.setup.bindings import change_open_game
from web.setup.context import change_club_table, club_table, context, hand
from web.setup.forms import form_of
from web.setup.labels import SHARED_TOPIC
from web.setup.refusals import filled_in

routes = Blueprint("terrain", __name__, url_prefix="/terrain")

_MARKER_BEYOND_MM = 40.0
"""A marker is best on a tab beside its island, where it lies flat."""


class Tracing(FileValue):
    name: Name
    kind: Literal["island", "wreck"] = "island"
    carries_marker: bool = False
    outline_mm: Outline


class TerrainChange(Value):
    tracing: dict[str, object]
    replaces: str | None = None


class _IntoGame(Value):
    keeps: tuple[str, ...] = ()
    removes: tuple[str, ...] = ()
    """Between them, these name all the game's terrain that the table file lacks."""


@routes.get("")
def terrain() -> Response:
    table, station = club_table(), box().station
    moment, reading = station.referee.moment, station.capture_loop.latest.reading
    sightings = reading.sightings if reading else {}
    playing = moment.match.board.table if _game_takes_terrain() else None
    borne = [piece for piece in table.pieces if piece.kind in TERRAIN_KINDS]
    return answer(
        {
            "form": form_of(Tracing, SHARED_TOPIC),
            "fixed": table.terrain,
            "borne": [
                {"name": piece.name, "ids": [marker.id for marker in piece.markers]} for piece in borne
            ],
            "poses": {p.name: sightings[p.name].pose for p in borne if p.name in sightings},
            "game_lacks": _lacked_by(playing, table) if playing else [],
            "only_in_game": _only_in(playing, table) if playing else [],
        }
    )


@routes.post("")
def trace() -> Response:
    asked = body(TerrainChange)
    tracing = filled_in(Tracing, asked.tracing)

    def traced(table: Table) -> Table:
        table = _without(table, asked.replaces)
        named: tuple[Terrain | Piece, ...] = (*table.terrain, *table.pieces)
        if any(one.name.casefold() == tracing.name.casefold() for one in named):
            raise BadInput(say("tablefile-name-twice", name=tracing.name))
        if tracing.carries_marker:
            return with_bound(table, _on_its_marker(tracing))
        fixed = Terrain(name=tracing.name, kind=tracing.kind, outline_mm=tracing.outline_mm)
        return table.but(terrain=(*table.terrain, fixed))

    change_club_table(traced)
    return terrain()


@routes.delete("")
def remove() -> Response:
    change_club_table(lambda table: _without(table, request.args.get("name")))
    return terrain()


@routes.post("/into-game")
def into_game() -> Response:
    """Give the open game the table's terrain, as one step that can be undone. None is lost unasked."""
    asked, club = body(_IntoGame), club_table()

    def with_terrain(playing: Table) -> Table:
        others = _only_in(playing, club)
        if unasked := tuple(name for name in others if name not in (*asked.keeps, *asked.removes)):
            raise Stale(say("setup-terrain-would-remove", names=unasked))
        staying = set(others) & set(asked.keeps)
        kept = (one for one in playing.terrain if one.name in staying)
        pieces = [p for p in playing.pieces if p.kind not in TERRAIN_KINDS or p.name in staying]
        pieces += [piece for piece in club.pieces if piece.kind in TERRAIN_KINDS]
        return playing.but(terrain=(*kept, *club.terrain), pieces=tuple(pieces))

    if _game_takes_terrain():
        change_open_game(with_terrain)
    return terrain()


@routes.post("/simulate")
def simulate() -> Response:
    return answer({"at": hand().lay_spare()})


def _game_takes_terrain() -> bool:
    moment = box().station.referee.moment
    return moment.saved is not None and not moment.result and moment.match.game.has_terrain


def _terrain_of(table: Table) -> list[Terrain | Piece]:
    return [*table.terrain, *(piece for piece in table.pieces if piece.kind in TERRAIN_KINDS)]


def _lacked_by(playing: Table, club: Table) -> list[str]:
    has = _terrain_of(playing)
    return [one.name for one in _terrain_of(club) if one not in has]


def _only_in(playing: Table, club: Table) -> list[str]:
    traced = {one.name.casefold() for one in _terrain_of(club)}
    return [one.name for one in _terrain_of(playing) if one.name.casefold() not in traced]


def _without(table: Table, name: str | None) -> Table:
    return table.but(
        terrain=tuple(one for one in table.terrain if one.name != name),
        pieces=tuple(one for one in table.pieces if one.name != name or one.kind not in TERRAIN_KINDS),
    )


def _on_its_marker(tracing: Tracing) -> Piece:
    """The outline in the frame of the one marker that lies on it or beside it."""
    box().station.capture_loop.look_now()
    land, in_view = shapely.Polygon(tracing.outline_mm), context().scanner.spare_markers()
    near = [s for s in in_view if land.distance(shapely.Point(s.x_mm, s.y_mm)) <= _MARKER_BEYOND_MM]
    if len(near) != 1:
        raise BadInput(say("setup-terrain-marker", count=len(near)))
    [seen] = near
    pose = Pose(x_mm=land.centroid.x, y_mm=land.centroid.y, heading_deg=seen.heading_deg)

    def offset(point: tuple[float, float]) -> tuple[float, float]:
        forward, starboard = pose.offset_to(point)
        return round(starboard, 1), round(forward, 1)

    starboard, forward = offset((seen.x_mm, seen.y_mm))
    marker = Marker(
        id=seen.id, size_mm=max(round(seen.size_mm), 1), forward_mm=forward, starboard_mm=starboard
    )
    base = Footprint.model_construct(shape="polygon", outline_mm=tuple(map(offset, tracing.outline_mm)))
    return Piece.model_construct(name=tracing.name, kind=tracing.kind, base=base, markers=(marker,))

"""Where the tray is, how large the club's dice are, and teaching those that have no pips."""

from random import Random
from typing import Annotated

from flask import Blueprint, Response, request
from pydantic import Field

from device.demo import dice_hand
from device.tray.fitting import usual_lid
from engine.base.value import Value
from engine.core.registry import every_game
from engine.core.throws import Face
from engine.files.fields import FileValue, Millimetres, Size
from engine.table import DiceTray, Table
from web.box import answer, body, box, json_body, require_simulation, viewer
from web.setup.contents import ids_of
from web.setup.context import change_club_table, club_table, context
from web.setup.forms import form_of
from web.setup.labels import SHARED_TOPIC
from web.setup.refusals import filled_in
from web.tray_state import tray_state

routes = Blueprint("tray", __name__, url_prefix="/tray")


class TrayFitting(FileValue):
    """With no centre it is a lid."""

    width_mm: Annotated[Size, Field(ge=40, le=600)] = 220
    height_mm: Annotated[Size, Field(ge=40, le=600)] = 150
    die_mm: Annotated[Size, Field(ge=5, le=40)] = 16
    x_mm: Millimetres | None = None
    y_mm: Millimetres | None = None


class _Shown(Value):
    face: Face


@routes.get("")
def tray() -> Response:
    station, now = box().station, club_table().tray
    fitting = TrayFitting(**now.model_dump(exclude={"marker"})) if now else TrayFitting()
    taught = station.taught_dice.by_name
    return answer(
        {
            "form": form_of(TrayFitting, SHARED_TOPIC),
            "value": fitting.model_dump(exclude_none=True),
            "tray": tray_state(station, viewer()),
            "lesson": context().dice_lesson.faces,
            "taught": [
                {"name": name, "faces": sorted({look.face for look in kind.looks})}
                for name, kind in taught.items()
            ],
        }
    )


@routes.put("")
def fit() -> Response:
    asked = filled_in(TrayFitting, json_body())

    def fitted(table: Table) -> Table:
        if asked.x_mm is not None or asked.y_mm is not None:
            return table.but(tray=filled_in(DiceTray, asked.model_dump()))
        tables = (table, box().station.referee.moment.match.board.table)
        sizes = (asked.width_mm, asked.height_mm, asked.die_mm)
        return table.but(tray=usual_lid(*sizes, *tables, avoid=ids_of(every_game())))

    change_club_table(fitted)
    return tray()


@routes.delete("")
def remove() -> Response:
    change_club_table(lambda table: table.but(tray=None))
    return end_lesson()


@routes.post("/lesson")
def begin_lesson() -> Response:
    with context().writing:
        context().dice_lesson.begin()
    return tray()


@routes.post("/lesson/face")
def show_face() -> Response:
    with context().writing:
        context().dice_lesson.show(body(_Shown).face)
    return tray()


@routes.post("/lesson/keep")
def keep_lesson() -> Response:
    with context().writing:
        context().dice_lesson.keep()
    return tray()


@routes.delete("/lesson")
def end_lesson() -> Response:
    with context().writing:
        context().dice_lesson.end()
    return tray()


@routes.delete("/taught")
def forget() -> Response:
    with context().writing:
        box().station.taught_dice.forget(request.args.get("name", ""))
    return tray()


@routes.post("/lesson/simulate")
def simulate() -> Response:
    dice_hand.show_numerals(box().station, require_simulation(), body(_Shown).face, Random())
    return tray()

"""The first step: the mat's size, and which camera hangs how high over it."""

from typing import TYPE_CHECKING, Literal

from flask import Blueprint, Response

from engine.core.no_game import BARE_TABLE
from engine.files.fields import FileValue
from engine.table import CameraMount, Mat, Reference, Span, Table
from engine.table.references import standard_references
from vision.camera_models import CAMERA_MODELS
from vision.printing.advice import advise
from web.box import answer, box, json_body
from web.setup.camera import forget_focus
from web.setup.context import context, save_club_table, sound
from web.setup.forms import form_of
from web.setup.labels import SHARED_TOPIC
from web.setup.refusals import filled_in

routes = Blueprint("mat", __name__, url_prefix="/mat")

if TYPE_CHECKING:
    CameraKey = str
else:
    CameraKey = Literal[tuple(CAMERA_MODELS)]

_LARGEST_REFERENCE_MM = 100


class Stand(FileValue):
    width_mm: Span
    depth_mm: Span
    camera_model: CameraKey
    camera_mm: Span | None = None


@routes.get("")
def stand() -> Response:
    table = box().station.table or BARE_TABLE
    value = Stand(
        width_mm=table.mat.width_mm,
        depth_mm=table.mat.height_mm,
        camera_model=camera_model_key(),
        camera_mm=table.camera.height_mm if table.camera else None,
    )
    return answer({"form": form_of(Stand, SHARED_TOPIC), "value": value})


@routes.post("/advice")
def advice() -> Response:
    """For figures that are still being typed. Nothing is saved."""
    asked = filled_in(Stand, json_body())
    return answer({"advice": advise(_table_on(asked), CAMERA_MODELS[asked.camera_model]).messages})


@routes.put("")
def save() -> Response:
    asked = filled_in(Stand, json_body())
    with context().writing:
        if (table := _table_on(asked)) != box().station.table:
            save_club_table(table)
        if asked.camera_model != camera_model_key():
            forget_focus()
        context().notes.update(camera_model=asked.camera_model)
    return answer({})


def camera_model_key() -> str:
    noted = context().notes.current.camera_model
    return noted if noted in CAMERA_MODELS else next(iter(CAMERA_MODELS))


def _table_on(stand: Stand) -> Table:
    old = box().station.table or BARE_TABLE
    mat = old.mat.but(width_mm=stand.width_mm, height_mm=stand.depth_mm)
    table = old.but(mat=mat, camera=CameraMount(height_mm=stand.camera_mm) if stand.camera_mm else None)
    return sound(table.but(references=_references(old, table, stand)))


def _references(old: Table, table: Table, stand: Stand) -> tuple[Reference, ...]:
    """Those already printed keep their size, and those placed by their owner stay while they fit."""
    if not old.references:
        usual = standard_references(table.mat)
        advised = min(advise(table, CAMERA_MODELS[stand.camera_model]).marker_mm, _LARGEST_REFERENCE_MM)
        return standard_references(table.mat, advised) if advised > usual[0].size_mm >= 48 else usual
    size_mm = old.references[0].size_mm
    is_standard = old.references == standard_references(old.mat, size_mm)
    if table.mat == old.mat or (not is_standard and all(_is_on(table.mat, r) for r in old.references)):
        return old.references
    has_room = 10 * size_mm <= min(table.mat.width_mm, table.mat.height_mm)
    return standard_references(table.mat, size_mm if has_room else None)


def _is_on(mat: Mat, reference: Reference) -> bool:
    return reference.x_mm <= mat.width_mm and reference.y_mm <= mat.height_mm

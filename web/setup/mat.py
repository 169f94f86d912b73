"""The first step: the mat's size, and which camera hangs how high over it."""

from typing import TYPE_CHECKING, Annotated, Literal

from flask import Blueprint, Response
from pydantic import AfterValidator, Field

from engine.base.units import PACE_MM
from engine.core.no_game import BARE_TABLE
from engine.files.fields import FileValue, Millimetres, Problem
from engine.table import CameraMount, Mat, Reference, Span, Table
from engine.table.references import standard_references
from engine.text import Length, Message, say
from vision.camera_models import CAMERA_MODELS, CameraModel
from vision.printing.advice import advise
from web.box import answer, box, json_body
from web.setup.camera import forget_focus
from web.setup.context import club_table, context, save_club_table, sound
from web.setup.forms import form_of
from web.setup.labels import SHARED_TOPIC
from web.setup.refusals import filled_in

routes = Blueprint("mat", __name__, url_prefix="/mat")

if TYPE_CHECKING:
    CameraKey = str
else:
    CameraKey = Literal[tuple(CAMERA_MODELS)]

_LARGEST_REFERENCE_MM = 100
_SMALLEST_MAT_MM, _LOWEST_LENS_MM = 200, 250
"""Under a sheet of A4, and over any real mat's depth or lens's height in centimetres or inches."""


def _in_millimetres(floor_mm: float) -> AfterValidator:
    def check(length: float) -> float:
        if length <= floor_mm:
            figures = {"typed": length, "cm": 10 * length, "inches": round(PACE_MM * length)}
            raise Problem(say("setup-not-millimetres", **{key: f"{n:g}" for key, n in figures.items()}))
        return length

    return AfterValidator(check)


MatSide = Annotated[Span, _in_millimetres(_SMALLEST_MAT_MM)]
LensHeight = Annotated[Span, _in_millimetres(_LOWEST_LENS_MM)]


class Stand(FileValue):
    width_mm: MatSide
    depth_mm: MatSide
    border_mm: Millimetres = Field(default=0.0, ge=0)
    camera_model: CameraKey
    camera_mm: LensHeight | None = None


@routes.get("")
def stand() -> Response:
    table = box().station.table or BARE_TABLE
    value = Stand.model_construct(  # unchecked, so that a wrong size can be seen and put right
        width_mm=table.mat.width_mm,
        depth_mm=table.mat.height_mm,
        border_mm=table.mat.border_mm,
        camera_model=_camera_model_key(),
        camera_mm=table.camera.height_mm if table.camera else None,
    )
    return answer({"form": form_of(Stand, SHARED_TOPIC), "value": value})


@routes.post("/advice")
def advice() -> Response:
    """For figures that are still being typed. Nothing is saved."""
    asked = filled_in(Stand, json_body())
    table = _table_on(asked)
    messages = advise(table, CAMERA_MODELS[asked.camera_model]).messages
    return answer({"advice": messages, "redo": _to_redo(table)})


@routes.put("")
def save() -> Response:
    asked = filled_in(Stand, json_body())
    with context().writing:
        if (table := _table_on(asked)) != box().station.table:
            if _to_redo(table):
                notes = context().notes
                stale = ("references", "print") if _is_resized(table) else ("references",)
                notes.update(passed=tuple(step for step in notes.current.passed if step not in stale))
            save_club_table(table)
        if asked.camera_model != _camera_model_key():
            forget_focus()
        context().notes.update(camera_model=asked.camera_model)
    return answer({})


def chosen_camera() -> CameraModel:
    return CAMERA_MODELS[_camera_model_key()]


def _camera_model_key() -> str:
    noted = context().notes.current.camera_model
    return noted if noted in CAMERA_MODELS else next(iter(CAMERA_MODELS))


def _table_on(stand: Stand) -> Table:
    old = box().station.table or BARE_TABLE
    border_mm = stand.border_mm if "border_mm" in stand.model_fields_set else old.mat.border_mm
    mat = filled_in(Mat, {"width_mm": stand.width_mm, "height_mm": stand.depth_mm, "border_mm": border_mm})
    table = old.but(mat=mat, camera=CameraMount(height_mm=stand.camera_mm) if stand.camera_mm else None)
    return sound(table.but(references=_references(old, table, stand)))


def _references(old: Table, table: Table, stand: Stand) -> tuple[Reference, ...]:
    """Those placed by their owner stay while they fit. The others keep their size while it suits the mat."""
    mat, usual_mm = table.mat, standard_references(table.mat)[0].size_mm
    advised_mm = min(advise(table, CAMERA_MODELS[stand.camera_model]).marker_mm, _LARGEST_REFERENCE_MM)
    best_mm = advised_mm if advised_mm > usual_mm >= 48 else usual_mm
    if old.references:
        size_mm = old.references[0].size_mm
        is_standard = old.references == standard_references(old.mat, size_mm)
        is_same_mat = mat.but(border_mm=0) == old.mat.but(border_mm=0)
        if not is_standard and (is_same_mat or all(_is_on(mat, one) for one in old.references)):
            return old.references
        has_room = is_same_mat or 10 * size_mm <= min(mat.width_mm, mat.height_mm)
        # A size that came of a slip in the mat's figures stays only if it happens to be about right.
        was_slip = not 0.5 < (mat.width_mm * mat.height_mm) / (old.mat.width_mm * old.mat.height_mm) < 2
        suits = 0.75 <= size_mm / best_mm <= 1.5 if was_slip else 2 * size_mm >= usual_mm
        if has_room and suits:
            return standard_references(mat, size_mm)
    return standard_references(mat, best_mm)


def _to_redo(table: Table) -> Message | None:
    """What a change of mat asks of the references that may already lie on it."""
    old = box().station.table
    if old is None or not old.references or old.references == table.references:
        return None
    if _is_resized(table):
        return say("setup-references-resized", size=Length(mm=table.references[0].size_mm, unit="mm"))
    return say("setup-references-moved")


def _is_resized(table: Table) -> bool:
    return club_table().references[0].size_mm != table.references[0].size_mm


def _is_on(mat: Mat, reference: Reference) -> bool:
    return reference.x_mm <= mat.width_mm and reference.y_mm <= mat.height_mm

"""The editors' spreadsheets. Reading one saves nothing: the result goes back to the editor."""

import base64
import io
from typing import Any

from flask import Blueprint, Response, request, send_file

from engine.base.value import Value
from engine.files.documents import read_document
from engine.files.json_files import parse_json
from engine.files.library import safe_file_name
from engine.files.problems import checked
from engine.files.sheets.parts import Layout, Part, layouts_of, name_of, part_of
from engine.files.sheets.reading import Target, read_sheet
from engine.files.sheets.writing import XLSX, write_sheet
from engine.files.spelling import excerpt
from engine.refusals import limits
from engine.refusals.errors import BadInput
from engine.text import say
from web.box import answer, wording
from web.setup.file_stores import FileStore, store_of
from web.setup.files import free_ids
from web.setup.forms import form_of

routes = Blueprint("sheets", __name__)

_REQUEST_BYTES = 2 * (limits.SHEET_BYTES + limits.DOCUMENT_BYTES)


class _Sent(Value):
    value: dict[str, Any]
    """As the editor has it now."""
    content: str
    """In Base64."""
    source: str
    removes_others: bool = False


@routes.get("/file/sheets")
def listing() -> Response:
    """The parts of the saved file that can be a sheet: the whole of it, or each of its fleets."""
    store = _store()
    try:
        value = _saved(store).model_dump(mode="json", by_alias=True)
    except BadInput:
        value = form_of(store.model, store.topic).fresh
    layouts = layouts_of(_form(store, value), value)
    return answer(
        {"sheets": [{"at": one.at, "name": name_of(one.held_in(value), one.holder)} for one in layouts]}
    )


@routes.post("/file/sheet")
def read() -> Response:
    request.max_content_length = _REQUEST_BYTES
    store, sent = (
        _store(),
        checked(_Sent, parse_json(request.get_data(), "request", _REQUEST_BYTES), "request"),
    )
    try:
        content = base64.b64decode(sent.content, validate=True)
    except ValueError:
        raise BadInput(say("sheet-not-readable", source=excerpt(sent.source))) from None
    form = _form(store, sent.value)
    layout, language = _layout(form, sent.value), wording().language
    target = Target(store.model, form, layout, sent.value, free_ids(store), sent.removes_others, language)
    taken = read_sheet(content, excerpt(sent.source), target)
    value = taken.document.model_dump(mode="json", by_alias=True)
    return answer({"value": value, "notes": taken.notes, "warnings": taken.warnings})


@routes.get("/file.xlsx")
def download() -> Response:
    store = _store()
    document = _saved(store)
    value = document.model_dump(mode="json", by_alias=True)
    layout = _layout(_form(store, value), value)
    content = io.BytesIO(write_sheet(document, layout, wording()))
    name = name_of(layout.held_in(value), layout.holder) if layout.at else request.args["name"]
    return send_file(content, XLSX, as_attachment=True, download_name=f"{safe_file_name(name)}.xlsx")


def _store() -> FileStore:
    return store_of(request.args.get("game"), request.args.get("kind", ""))


def _saved(store: FileStore) -> Any:
    name = request.args.get("name", "")
    if (path := store.path(name)) is None:
        raise BadInput(say("file-missing", source=excerpt(name)))
    return read_document(path, store.model)


def _form(store: FileStore, value: dict[str, Any]) -> Part:
    return part_of(form_of(store.model, store.topic), value)


def _layout(form: Part, value: dict[str, Any]) -> Layout:
    """`part` in the query counts the fleets of a rule set."""
    layouts = dict(enumerate(layouts_of(form, value)))
    if layout := layouts.get(request.args.get("part", 0, int)):
        return layout
    raise BadInput(say("sheet-not-for-this-file"))

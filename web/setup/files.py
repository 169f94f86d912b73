"""The editors' routes. A file is named by `game`, `kind` and `name`; with no game it is the table file."""

import hashlib
import io
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, request, send_file

from engine.core.deck_files import deck_kinds
from engine.core.no_game import BARE_TABLE
from engine.core.registry import find_game, library_of
from engine.files.documents import parse_document, read_document
from engine.files.fields import Document
from engine.files.library import safe_file_name
from engine.files.reading import decode_text, read_bytes
from engine.files.spelling import clean_name, excerpt
from engine.refusals import limits
from engine.refusals.errors import BadInput, Stale
from engine.text import Words, say, verbatim
from web.box import answer, box, json_body
from web.setup.contents import pieces_in
from web.setup.context import context
from web.setup.decks import lesson_names
from web.setup.file_stores import FileStore, GameStore, store_of
from web.setup.forms import form_of
from web.setup.labels import Labels
from web.setup.old_cards import fresh_ids
from web.setup.refusals import filled_in

routes = Blueprint("files", __name__)


@routes.get("/games/<name>/files")
def listing(name: str) -> Response:
    game = find_game(name)
    library, labels = library_of(game, box().station.folder.path), Labels(game.topic)
    kinds = [
        {
            "kind": kind,
            "label": labels.of_kind(kind),
            "holds_games": kind == game.variants,
            "files": [_listed(GameStore(game, kind), file) for file in library.names(kind)],
            "lessons": lesson_names(game.name, kind) if kind in deck_kinds(game.documents) else None,
        }
        for kind in game.documents
    ]
    return answer({"kinds": kinds})


@routes.get("/file")
def read() -> Response:
    """With no name, a new file. A broken one comes as its fault, so that it can still be replaced."""
    store, name = _asked()
    form, path = form_of(store.model, store.topic), store.path(name)
    if name and path is None:
        raise BadInput(say("file-missing", source=excerpt(name)))
    about: dict[str, Any] = {
        "form": form,
        "version": _version(path),
        "free_ids": free_ids(store),
        "remarks": [],
    }
    if isinstance(store, GameStore) and store.holds_games:
        about["text"] = _text(path)
    try:
        document = read_document(path, store.model) if path else None
    except BadInput as refusal:
        return answer({**about, "value": None, "fault": refusal.message})
    if document is None:
        return answer({**about, "value": form.fresh, "fault": None})
    value, remarks = document.model_dump(mode="json", by_alias=True), list(store.remarks(name, document))
    return answer({**about, "value": value, "fault": None, "remarks": remarks})


@routes.put("/file")
def write() -> Response:
    """Each `was` in the query is a piece's former name, and the `now` that goes with it is its new one."""
    store, name = _asked()
    return _saved(store, name, filled_in(store.model, json_body(), store.topic))


@routes.delete("/file")
def delete() -> Response:
    store, name = _asked()
    with context().writing:
        store.delete(name)
    return answer({})


@routes.get("/file.toml")
def download() -> Response:
    store, name = _asked()
    if (path := store.path(name)) is None:
        raise BadInput(say("file-missing", source=excerpt(name)))
    content = io.BytesIO(read_bytes(path, limits.DOCUMENT_BYTES))
    file_name = f"{safe_file_name(name, 'table')}.toml"
    return send_file(content, "application/toml", as_attachment=True, download_name=file_name)


@routes.put("/file.toml")
def upload() -> Response:
    store, name = _asked()
    request.max_content_length = limits.DOCUMENT_BYTES
    source = f"{safe_file_name(name, 'table')}.toml"
    content = request.get_data()
    return _saved(store, name, parse_document(content, store.model, source), decode_text(content, source))


def _asked() -> tuple[FileStore, str]:
    return store_of(request.args.get("game"), request.args.get("kind", "")), request.args.get("name", "")


def _saved(store: FileStore, name: str, document: Document, text: str | None = None) -> Response:
    """`version` is the one that the editor began from, or empty for a new file. With none, it overwrites."""
    expected = request.args.get("version")
    with context().writing:
        if expected not in (None, _version(store.path(name))):
            raise Stale(say("setup-file-changed") if expected else say("setup-file-exists"))
        name = store.save(name, document, text)
        notes = store.renamed(name, renames) if (renames := _renames(store, document)) else []
        return answer({"name": name, "version": _version(store.path(name)), "notes": notes})


def _renames(store: FileStore, document: Document) -> dict[str, str]:
    names = pieces_in(document, store.topic)
    pairs = zip(request.args.getlist("was"), map(clean_name, request.args.getlist("now")), strict=False)
    return {was: now for was, now in pairs if now in names and now != was}


def free_ids(store: FileStore) -> list[int]:
    station, used = box().station, store.used_ids()
    tables = (station.table or BARE_TABLE, station.referee.moment.match.board.table)
    return [number for number in fresh_ids(*tables) if number not in used]


def _text(path: Path | None) -> str | None:
    try:
        return decode_text(read_bytes(path, limits.DOCUMENT_BYTES), path.name) if path else None
    except BadInput:
        return None


def _version(path: Path | None) -> str:
    try:
        content = read_bytes(path, limits.DOCUMENT_BYTES) if path else None
    except BadInput:
        return "unreadable"
    return "" if content is None else hashlib.blake2b(content, digest_size=8).hexdigest()


def _listed(store: GameStore, name: str) -> dict[str, Any]:
    listed: dict[str, Any] = {
        "name": name,
        "title": name,
        "own": not store.library.is_shipped(store.kind, name),
        "fault": None,
    }
    try:
        document = store.library.read(store.kind, name, store.model)
    except BadInput as refusal:
        return {**listed, "fault": refusal.message}
    if store.holds_games:
        about, fleets = getattr(document, "about", None), getattr(document, "fleets", ())
        listed |= {"about": about and verbatim(about), "fleets": [fleet.name for fleet in fleets]}
    title = getattr(document, "title", None) or getattr(document, "name", None)
    if isinstance(title, Words | str):
        return {**listed, "title": verbatim(title)}
    samples = [one for one in store.library.names(store.kind) if store.library.is_shipped(store.kind, one)]
    return {**listed, "title": say("setup-sample")} if samples == [name] else listed

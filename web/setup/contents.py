"""The pieces and marker ids in any game's files, found by the roles that their fields are given."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.core.registry import AnyGame, library_of
from engine.files.fields import FileValue
from engine.refusals.errors import BadInput
from web.box import box
from web.setup.forms import Node, form_of

Ids = dict[str, set[int]]
"""Each piece's marker ids, by its name."""


@dataclass(frozen=True)
class GameFile:
    name: str
    path: Path
    pieces: Ids


def files_of(game: AnyGame) -> Iterator[GameFile]:
    """Those that describe pieces. A broken one is reported where it is listed or chosen."""
    library = library_of(game, box().station.folder.path)
    for kind, model in game.documents.items():
        for name in library.names(kind) if _names_pieces(form_of(model, game.topic)) else ():
            with suppress(BadInput):
                pieces = pieces_in(library.read(kind, name, model), game.topic)
                yield GameFile(name, library.path(kind, name), pieces)


def ids_of(games: Iterable[AnyGame]) -> set[int]:
    """Every id that a piece of these games may bring to the table, whichever files are chosen."""
    ids: set[int] = set()
    for game in games:
        ids.update(game.token_ids, *(own for file in files_of(game) for own in file.pieces.values()))
    return ids


def pieces_in(document: FileValue, topic: str) -> Ids:
    parts = _parts(form_of(type(document), topic), document.model_dump(mode="json", by_alias=True))
    return {
        value[field.key]: {number for inner, number in _parts(node, value) if inner.role == "marker_id"}
        for node, value in parts
        for field in node.fields
        if field.node.role == "piece_name"
    }


def follow_renames(node: Node, data: Any, renames: Mapping[str, str]) -> None:
    """Make each reference to a piece, in a form's data, use the piece's new name."""
    now = {was.casefold(): name for was, name in renames.items()}
    for group, value in _parts(node, data):
        for key in (field.key for field in group.fields if field.node.role == "piece_reference"):
            if isinstance(was := value.get(key), str):
                value[key] = now.get(was.casefold(), was)


def _names_pieces(node: Node) -> bool:
    inner = (*(field.node for field in node.fields), *(option.node for option in node.options), node.item)
    return node.role == "piece_name" or any(_names_pieces(one) for one in inner if one)


def _parts(node: Node, value: Any) -> Iterator[tuple[Node, Any]]:
    if value is None or (node.fields and not isinstance(value, dict)):
        return
    if node.kind == "union":
        node = next((o.node for o in node.options if o.node and o.value == value.get(node.tag)), node)
    yield node, value
    for field in node.fields:
        yield from _parts(field.node, value.get(field.key))
    if node.item and isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _parts(node.item, item)

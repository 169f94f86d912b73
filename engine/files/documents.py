"""TOML files to checked values, and back."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import tomli_w
from pydantic import BaseModel

from engine.files.atomic import write_atomically
from engine.files.fields import Document
from engine.files.problems import checked, refuse_newer
from engine.files.reading import check_size, decode_text, read_bytes
from engine.files.toml_text import ParsedToml, parse_toml
from engine.refusals import limits
from engine.refusals.errors import BadInput
from engine.text import say

D = TypeVar("D", bound=Document)


def read_document(path: Path, model: type[D]) -> D:
    return parse_document(read_bytes(path, limits.DOCUMENT_BYTES), model, path.name)


def read_unchecked(path: Path) -> dict[str, Any]:
    return _parsed(read_bytes(path, limits.DOCUMENT_BYTES), path.name).data


def parse_document(content: bytes, model: type[D], source: str) -> D:
    toml = _parsed(content, source)
    if not toml.data and any(field.is_required() for field in model.model_fields.values()):
        raise BadInput(say("file-empty", source=source))
    return checked(model, toml.data, source, toml.line_of)


def document_text(document: Document) -> str:
    """One that would be too large to read back is written as tightly as a person could have."""
    text = tomli_w.dumps(_without_nulls(document, document.model_dump(mode="json", by_alias=True)))
    if len(text.encode()) <= limits.DOCUMENT_BYTES:
        return text
    data = _without_nulls(document, document.model_dump(mode="json", by_alias=True, exclude_unset=True))
    return "".join(f"{pair}\n" for pair in _tight_pairs({**data, "format": document.format}))


def _tight_pairs(table: dict[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        yield f"{key if re.fullmatch('[A-Za-z_]+', key) else _tight(key)}={_tight(value)}"


def _tight(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ",".join(_tight_pairs(value)) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(_tight, value)) + "]"
    return json.dumps(value, ensure_ascii=False).removesuffix(".0")


def terse_text(document: Document) -> str:
    """With only the keys that say something, for a file that people go on to edit as text."""
    dumped = document.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return tomli_w.dumps({"format": document.format} | _without_nulls(document, dumped))


def write_document(path: Path, document: Document, text: str | None = None) -> None:
    """Replace a file, unless it is from a newer release or the new one could not be read back."""
    content = (text or document_text(document)).encode()
    parse_document(content, type(document), path.name)
    try:
        old = read_unchecked(path) if path.is_file() else {}
    except (BadInput, OSError):
        old = {}  # saving over a broken file is how it gets mended
    refuse_newer(type(document), old, path.name)
    write_atomically(path, content)


def _parsed(content: bytes, source: str) -> ParsedToml:
    check_size(content, limits.DOCUMENT_BYTES, source)
    return parse_toml(decode_text(content, source), source)


def _without_nulls(value: Any, dumped: Any) -> Any:
    """TOML has no null: None is left out where it is the default, and is "" elsewhere."""
    if isinstance(value, BaseModel) and isinstance(dumped, dict):
        kept = dict(dumped)
        for name, field in type(value).model_fields.items():
            key = field.serialization_alias or name
            if key in kept and kept[key] is None and field.default is None:
                del kept[key]
            elif key in kept:
                kept[key] = _without_nulls(getattr(value, name), kept[key])
        return kept
    if isinstance(value, dict) and isinstance(dumped, dict):
        return dict(zip(dumped, map(_without_nulls, value.values(), dumped.values()), strict=True))
    if isinstance(value, list | tuple) and isinstance(dumped, list):
        return list(map(_without_nulls, value, dumped))
    return "" if dumped is None else dumped


def keep_if_edited(path: Path, as_read: Document | None) -> None:
    """Before a file is rewritten, keep as NAME.bak one that a person wrote: its comments would be lost."""
    if path.is_file():
        content = read_bytes(path, limits.DOCUMENT_BYTES)
        if as_read is None or not _is_as_saved(content, as_read):
            write_atomically(path.with_name(f"{path.name}.bak"), content)


def _is_as_saved(content: bytes, as_read: Document) -> bool:
    """By this release or an earlier one, which wrote fewer keys."""
    try:
        is_plain = content == tomli_w.dumps(_parsed(content, "").data).encode()
        return is_plain and parse_document(content, type(as_read), "").model_dump() == as_read.model_dump()
    except BadInput:
        return False

"""TOML files to checked values, and back."""

import tomllib
from pathlib import Path
from typing import TypeVar

import tomli_w

from engine import limits
from engine.files.atomic import write_atomically
from engine.files.fields import Document
from engine.files.problems import checked
from engine.files.reading import decode_text, read_bytes

D = TypeVar("D", bound=Document)


def read_document(path: Path, model: type[D]) -> D:
    return parse_document(read_bytes(path, limits.DOCUMENT_BYTES), model, path.name)


def parse_document(content: bytes, model: type[D], source: str) -> D:
    return checked(model, tomllib.loads(decode_text(content, source)), source)


def document_text(document: Document) -> str:
    data = document.model_dump(mode="json", by_alias=True, exclude_none=True)
    return tomli_w.dumps(data)


def write_document(path: Path, document: Document) -> None:
    write_atomically(path, document_text(document).encode())

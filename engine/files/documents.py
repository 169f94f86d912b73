"""TOML files to checked values, and back."""

import tomllib
from pathlib import Path
from typing import TypeVar

import tomli_w

from engine.files.fields import Document

D = TypeVar("D", bound=Document)


def read_document(path: Path, model: type[D]) -> D:
    return parse_document(path.read_bytes(), model, path.name)


def parse_document(content: bytes, model: type[D], source: str) -> D:
    return model.model_validate(tomllib.loads(content.decode()))


def document_text(document: Document) -> str:
    data = document.model_dump(mode="json", by_alias=True, exclude_none=True)
    return tomli_w.dumps(data)

"""JSON that the box keeps or is sent, within the limits on size and nesting."""

import math
import re
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter
from pydantic_core import from_json, to_json

from engine.files.atomic import write_atomically
from engine.files.problems import checked, refuse_newer
from engine.files.reading import check_size, decode_text, located, read_bytes
from engine.files.spelling import excerpt
from engine.refusals import limits
from engine.refusals.errors import BadInput, TooLarge
from engine.text import say

T = TypeVar("T")


def parse_json(content: bytes, source: str, limit: int = limits.JSON_BYTES) -> Any:
    """Plain data in which every number is finite and all text is valid Unicode."""
    check_size(content, limit, source)
    text = decode_text(content, source)
    if not text.strip():
        raise BadInput(say("file-empty", source=source))
    if sum(map(text.count, ",[{")) > limits.JSON_VALUES:
        raise TooLarge(located(source, None, say("file-too-many-values", most=limits.JSON_VALUES)))
    try:
        data = from_json(text)
    except ValueError as error:
        raise malformed(str(error), text, source) from None
    _check_values([data], source, source, 0)
    return data


def read_json(path: Path, model: type[T] | TypeAdapter[T]) -> T:
    return checked(model, parse_json(read_bytes(path, limits.JSON_BYTES), path.name), path.name)


def write_json(path: Path, value: BaseModel | dict[str, Any] | list[Any], *, private: bool = False) -> None:
    """Replace a file, unless it is from a newer release."""
    try:
        old = parse_json(read_bytes(path, limits.JSON_BYTES), path.name) if path.is_file() else None
    except (BadInput, OSError):
        old = None  # saving over a broken file is how it gets mended
    refuse_newer(type(value), old, path.name)
    write_atomically(path, to_json(value, indent=1) + b"\n", private=private)


def _check_values(values: dict[str, Any] | list[Any], key: str, source: str, depth: int) -> None:
    if depth > limits.NESTING:
        raise _too_deep(source)
    for name, value in values.items() if isinstance(values, dict) else ((key, item) for item in values):
        if isinstance(value, dict | list):
            _check_values(value, name, source, depth + 1)
        elif isinstance(value, float) and not math.isfinite(value):
            cause = say("file-not-finite", key=excerpt(name), value=str(value))
            raise BadInput(located(source, None, cause))


def _too_deep(source: str) -> TooLarge:
    return TooLarge(located(source, None, say("file-too-deep", most=limits.NESTING)))


def malformed(reason: str, text: str, source: str) -> BadInput:
    if reason.startswith("recursion limit"):
        return _too_deep(source)
    cause = say("file-json-cut-short") if reason.startswith("EOF") else say("file-not-json")
    line = re.search(r"line (\d+)", reason)
    return BadInput(located(source, int(line[1]) if line and "\n" in text.strip() else None, cause))

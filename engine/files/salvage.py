"""For the box's own settings, where one bad entry must not cost the owner all the others."""

import copy
import hashlib
import logging
from pathlib import Path
from typing import Any, TypeVar

from engine.base.value import Value
from engine.files.atomic import storage_error, write_atomically
from engine.files.fields import KeyPath
from engine.files.json_files import parse_json, read_json, write_json
from engine.files.problems import NewerFormat, checked
from engine.files.reading import read_bytes
from engine.refusals import limits
from engine.refusals.errors import BadInput

V = TypeVar("V", bound=Value)

_MOST_FAULTS = 200
_log = logging.getLogger(__name__)


def salvaged(model: type[V], data: Any, source: str, depth: int | None = None) -> V | None:
    """The value without its faulty entries, if that leaves one. Data from a newer release is refused.

    An entry that is `depth` keys down is kept or dropped whole.
    """
    data = copy.deepcopy(data)
    for _ in range(_MOST_FAULTS):
        places: list[KeyPath] = []
        try:
            return checked(model, data, source, line_of=places.append)
        except NewerFormat:
            raise
        except BadInput as fault:
            _log.warning("Passed over: %s", fault)
            if not _drop(data, places[-1][:depth]):
                break
    return None


def salvage_json(path: Path, model: type[V], depth: int | None = None) -> V | None:
    """As much of a file as can be read. Save it with `rewrite_json`."""
    if not path.exists():
        return None
    try:
        data = parse_json(read_bytes(path, limits.JSON_BYTES), path.name)
    except BadInput as fault:
        _log.error("Passed over: %s", fault)
        return None
    return salvaged(model, data, path.name, depth)


def rewrite_json(path: Path, value: Value, *, private: bool = False) -> None:
    """Replace a file, after keeping a copy if any of it cannot be read."""
    try:
        if path.exists():
            read_json(path, type(value))
    except NewerFormat:
        raise
    except BadInput:
        keep_damaged(path)
    write_json(path, value, private=private)


def keep_damaged(path: Path) -> None:
    """Keep a file as NAME.damaged-…, named for its content so that no such copy replaces another."""

    def beside(mark: bytes) -> Path:
        return path.with_name(f"{path.name}.damaged-{hashlib.sha256(mark).hexdigest()[:8]}")

    try:
        content = read_bytes(path, limits.JSON_BYTES)
    except BadInput:  # what cannot be copied can still be moved
        try:
            path.rename(beside(repr(path.stat()).encode()))
        except OSError as error:
            raise storage_error(path, error) from error
    else:
        write_atomically(beside(content), content, private=True)


def _drop(data: Any, place: KeyPath) -> bool:
    """Remove the entry at a place. Where it is the entry that is missing, remove the one that lacks it."""
    if not place:
        return False
    try:
        if not _drop(data[place[0]], place[1:]):
            del data[place[0]]
    except (LookupError, TypeError):
        return False
    return True

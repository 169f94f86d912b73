"""Reads poses from JSON Lines, one layout of the table a line."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import Field

from engine.files.fields import FileValue, Millimetres, Number
from engine.files.json_files import parse_json
from engine.files.problems import checked
from engine.files.reading import decode_text, read_bytes
from engine.files.spelling import excerpt, nearest, same_word
from engine.refusals import limits
from engine.refusals.errors import BadInput
from engine.table import Table
from engine.table.pose import Pose
from engine.text import ENGLISH, say


class _GivenPose(FileValue):
    seen: bool = True
    x_mm: Millimetres
    y_mm: Millimetres
    heading_deg: Number
    uncertainty_mm: Millimetres = Field(default=0.0, ge=0)
    uncertainty_deg: Number = Field(default=0.0, ge=0, le=180)
    own_mm: Millimetres | None = Field(default=None, ge=0)
    own_deg: Number | None = Field(default=None, ge=0, le=180)
    strain: Number = Field(default=0.0, ge=0, le=1)


def read_pose_lines(path: Path, table: Table) -> Iterator[dict[str, Pose]]:
    """Each layout in turn, so that those before a bad line are not lost. Blank lines are skipped."""
    text = decode_text(read_bytes(path, limits.JSON_BYTES), path.name)
    if not text.strip():
        raise BadInput(say("file-empty", source=path.name))
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            source = ENGLISH(say("poses-line", source=path.name, line=str(number)))
            yield _layout(parse_json(line.encode(), source), table, source)


def _layout(line: Any, table: Table, source: str) -> dict[str, Pose]:
    pieces = line.get("pieces") if isinstance(line, dict) else None
    if not isinstance(pieces, dict):
        raise BadInput(say("file-in", source=source, cause=say("poses-no-pieces")))
    poses = {}
    for written, given in pieces.items():
        name = piece_named(written, table, source)
        if name in poses:
            raise BadInput(say("file-in", source=source, cause=say("poses-twice", name=name)))
        if not (isinstance(given, dict) and given.get("seen") is False):
            pose = checked(_GivenPose, given, f"{source}, {name}")
            poses[name] = Pose(**pose.model_dump(exclude={"seen"}))
    return poses


def piece_named(written: str, table: Table, source: str) -> str:
    """The table's own spelling of a piece's name."""
    names = [piece.name for piece in table.pieces]
    if name := same_word(written, names):
        return name
    cause = say("poses-unknown-piece", name=excerpt(written))
    if meant := nearest(written, names):
        cause = say("poses-unknown-piece-near", name=excerpt(written), nearest=meant)
    raise BadInput(say("file-in", source=source, cause=cause))

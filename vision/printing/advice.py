"""How high to hang a camera over a mat, and how large its markers must then be."""

import math
from dataclasses import dataclass

from engine.table import Table
from engine.text import Length, Message, say
from vision.camera_models import CameraModel
from vision.dictionaries import patterns
from vision.printing.tints import Tint

_LEAST_PX_PER_CELL = 3.5
_ADVISED_PX_PER_CELL = 6.0  # leaves room for dim light and soft focus
_TINTED_PX_PER_CELL, _FAINT_PX_PER_CELL = 5.0, 4.0  # from `bench.tints`
_HIGHEST_STAND_MM = 1800
_MOST_NAMED = 8


@dataclass(frozen=True)
class Advice:
    height_mm: int
    """Of the lens above the mat: the lowest that keeps the whole mat in view."""
    px_per_mm: float
    """At that height, or at the table's own if that is higher. The marker sizes follow from it."""
    marker_mm: int
    least_marker_mm: int
    messages: tuple[Message, ...]
    least_tinted_mm: int
    on_tint: tuple[Message, ...]
    """Those of the messages that come of the tint."""


def advise(table: Table, camera: CameraModel, tint: Tint | None = None) -> Advice:
    tallest = max((marker.height_mm for piece in table.pieces for marker in piece.markers), default=0.0)
    lowest = 10 * math.ceil((camera.height_for(table.mat) + tallest) / 10)
    stated = table.camera.height_mm if table.camera else lowest
    px_per_mm = camera.focal_px / max(lowest, stated)
    cells = patterns(table.dictionary).shape[1]
    advised, least = (math.ceil(px * cells / px_per_mm) for px in (_ADVISED_PX_PER_CELL, _LEAST_PX_PER_CELL))

    messages = [
        say("print-advice-height", camera=camera.name, height=_cm(lowest)),
        say("print-advice-markers", advised=_mm(advised), least=_mm(least), height=_cm(max(lowest, stated))),
    ]
    if stated < lowest:
        messages.append(say("print-advice-too-low", stated=_cm(stated)))
    if lowest > _HIGHEST_STAND_MM:
        messages.append(say("print-advice-too-high"))
    if any(reference.size_mm < advised for reference in table.references):
        messages.append(say("print-advice-small-references", advised=_mm(advised)))
    if names := _with_markers_of(table, 0, least):
        messages.append(say("print-advice-small-markers", names=names))
    tinted_px = _FAINT_PX_PER_CELL if tint and tint.is_faint else _TINTED_PX_PER_CELL
    least_tinted, on_tint = math.ceil(tinted_px * cells / px_per_mm), []
    if tint:
        on_tint.append(say("tint-advice-size", least=_mm(least_tinted)))
        if names := _with_markers_of(table, least, least_tinted):
            on_tint.append(say("tint-advice-small", names=names))
        if tint.is_faint:
            on_tint.append(say("tint-advice-faint"))
        if tint.is_lighter:
            on_tint.append(say("tint-advice-lighter"))
    return Advice(lowest, px_per_mm, advised, least, (*messages, *on_tint), least_tinted, tuple(on_tint))


def _with_markers_of(table: Table, from_mm: float, under_mm: float) -> tuple[str, ...]:
    names = [one.name for one in table.pieces if any(from_mm <= m.size_mm < under_mm for m in one.markers)]
    return tuple(names) if len(names) <= _MOST_NAMED else (*names[:_MOST_NAMED], "…")


def _mm(length: float) -> Length:
    return Length(mm=length, unit="mm")


def _cm(length: float) -> Length:
    return Length(mm=length, unit="cm")

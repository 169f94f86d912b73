"""What is wrong with the picture, and how to mend it."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from engine.table import Table
from engine.text import Length, Message, say
from vision.arrays import Grey
from vision.camera import Camera
from vision.dictionaries import patterns
from vision.fitting.explanations import LEAST_REFERENCES
from vision.fitting.registration import Registration
from vision.markers.alignment import LINEAR_LIGHT
from vision.markers.mark import Mark
from vision.markers.search import Search

LEAST_CELL_PX = 3.0
"""Markers with smaller cells than this begin to be missed."""

DIM_WHITE = float(LINEAR_LIGHT[115])
_DIM_PICTURE = 45
_GRAINY = 0.09  # noise, as a share of the markers' contrast
_PLAIN_INK = 0.12  # ink that is brighter than this beside its paper may be a tint
_FAINT_LEVELS, _GRAINY_TINT = 30, 0.2  # about where tinted markers begin to be missed
_USUAL_WHITE = float(LINEAR_LIGHT[230])
_SOFT_CELLS, _SOFT_PX = 0.28, 1.5
_GLARE = 0.4  # ink that is this bright beside white paper is reflecting a lamp
_BURNT_OUT = 250
_LOOSE_HEIGHT, _WRONG_HEIGHT = 0.02, 0.03


def is_mirrored(grey: Grey, table: Table) -> bool:
    """Whether the references can be read only in a mirror."""
    search = Search(np.ascontiguousarray(grey[:, ::-1]), table.dictionary)
    search.sweep(search.usual_level)
    ids = {reference.id for reference in table.references}
    return len(ids & {mark.id for mark in search.marks}) >= LEAST_REFERENCES


def on_light(marks: Sequence[Mark], thumbnail: Grey, noise: float, table: Table) -> list[Message]:
    """A tinted marker's paper is dark in any light, so only its contrast is judged."""
    if not marks:
        return [say("camera-too-dark")] if np.percentile(thumbnail[::4, ::4], 99) < _DIM_PICTURE else []
    is_dark, plain = False, _on_white_paper(marks, table)
    if plain:
        white, contrast = white_and_contrast(plain)
        is_dark = white < DIM_WHITE or noise > _GRAINY * contrast
    if tinted := [mark for mark in marks if mark not in plain]:
        white, contrast = white_and_contrast(tinted)
        # Glare takes contrast away too, but leaves the paper bright.
        is_dark |= white < DIM_WHITE and contrast < max(_FAINT_LEVELS, noise / _GRAINY_TINT)
    return [say("camera-too-dark")] if is_dark else []


def _on_white_paper(marks: Sequence[Mark], table: Table) -> list[Mark]:
    references = {reference.id for reference in table.references}
    return [mark for mark in marks if mark.id in references or mark.black < _PLAIN_INK * mark.white]


def white_and_contrast(marks: Sequence[Mark]) -> tuple[float, int]:
    """The usual paper in linear light, and how many grey levels it is above the ink."""
    white, black = np.median([(mark.white, mark.black) for mark in marks], axis=0)
    return float(white), int(np.diff(np.searchsorted(LINEAR_LIGHT, [black, white]))[0])


def on_focus(marks: Sequence[Mark], table: Table) -> list[Message]:
    """Blur matters beside the cells of the smallest marker in play."""
    if not marks:
        return []
    smallest = min(mark.side_px for mark in marks)
    blur_px = float(np.median([mark.lens_blur_px for mark in marks if mark.side_px < 1.5 * smallest]))
    cell_px = smallest / patterns(table.dictionary).shape[-1]
    sizes = [marker.size_mm for piece in table.pieces for marker in piece.markers]
    if sizes and {mark.id for mark in marks} <= {reference.id for reference in table.references}:
        cell_px *= min(sizes) / table.references[0].size_mm  # it may be too soft to show any piece
    return [say("camera-soft-focus")] if blur_px > max(_SOFT_PX, _SOFT_CELLS * cell_px) else []


def on_glare(marks: Sequence[Mark], thumbnail: Grey, mat: np.ndarray | None, table: Table) -> list[Message]:
    """Either a marker's ink shines, or a patch of the mat is burnt out that is too wide to be a sail."""
    burnt = cv2.erode((thumbnail >= _BURNT_OUT).view(np.uint8), np.ones((3, 3), np.uint8))
    if mat is not None:
        on_mat = cv2.fillConvexPoly(np.zeros_like(burnt), cv2.convexHull(mat.astype(np.int32)), [1])
        burnt = cv2.bitwise_and(burnt, on_mat)
    plain = _on_white_paper(marks, table)
    white = float(np.median([mark.white for mark in plain])) if plain else _USUAL_WHITE
    shining = any(mark.black > _GLARE * max(mark.white, 0 if mark in plain else white) for mark in marks)
    return [say("camera-glare")] if shining or burnt.mean() > 0.002 else []


def least_marker_mm(camera: Camera, table: Table, points_mm: np.ndarray) -> float:
    scale = max(float(np.median(camera.px_per_mm(points_mm))), 1e-3)
    return float(LEAST_CELL_PX * patterns(table.dictionary).shape[-1] / scale)


def on_marker_size(camera: Camera, table: Table, points_mm: np.ndarray) -> list[Message]:
    sizes = [marker.size_mm for piece in table.pieces for marker in piece.markers]
    needed_mm = least_marker_mm(camera, table, points_mm)
    if not sizes or min(sizes) >= needed_mm:
        return []
    size, needed = Length(mm=min(sizes), unit="mm"), Length(mm=math.ceil(needed_mm), unit="mm")
    return [say("camera-markers-too-small", size=size, needed=needed)]


def on_height(registration: Registration, table: Table) -> list[Message]:
    camera, stated = registration.camera, table.camera
    if stated and abs(math.log(camera.position_mm[2] / stated.height_mm)) > _WRONG_HEIGHT:
        return [say("camera-height-disagrees", height=Length(mm=stated.height_mm, unit="cm"))]
    loose = camera.log_height_slopes @ registration.covariance @ camera.log_height_slopes > _LOOSE_HEIGHT**2
    return [say("camera-height-unknown")] if loose and raised_pieces(table) else []


def raised_pieces(table: Table) -> tuple[str, ...]:
    """The pieces with a marker so high that the camera's own height matters."""
    return tuple(piece.name for piece in table.pieces if any(marker.height_mm for marker in piece.markers))

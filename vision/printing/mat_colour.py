"""The colour of the mat in a picture, as a printer would have to be asked for it."""

from typing import NamedTuple

import numpy as np
import shapely

from engine.refusals.errors import BadInput
from engine.table import Table
from engine.text import Message, say
from vision.arrays import Floats, Grey
from vision.camera import Camera
from vision.photos import Picture
from vision.printing.tints import WHITE_PAPER, Rgb, levels_to_print
from vision.reading import Reading
from vision.srgb import LUMA, levels_of, light_of

_SAMPLES_ACROSS = 60
_LEAST_SAMPLES = 100
_INSET = 0.05  # of each side, to keep off a hem
_ALIKE_LEVELS = 30.0
_BURNT_OUT = 250
_PATTERN = 0.33 * np.stack(np.meshgrid(*[np.linspace(-1, 1, 15)] * 2), axis=-1).reshape(-1, 2)
"""Points within a marker's black border, in sides. It may lie a little out and still hold them all."""


class MatColour(NamedTuple):
    colour: Rgb
    doubts: tuple[Message, ...]


def mat_colour(grey: Grey, colour: Picture, reading: Reading, table: Table) -> MatColour:
    """`reading` is of `grey`, and `colour` shows the same field at any size."""
    if reading.camera is None:
        raise BadInput(reading.fault or say("tint-no-mat"))
    cloth = _sampled(colour, grey, reading.camera, _open_water(table))
    if len(cloth) < _LEAST_SAMPLES:
        raise BadInput(say("tint-no-mat"))
    whites = _whites(grey, colour, reading.camera, table, reading.references)
    light, doubts = light_of(cloth), []
    if whites:
        white = np.median(whites, axis=0)
        light *= WHITE_PAPER / np.maximum(white, 1e-3)
        if levels_of(LUMA @ white) > _BURNT_OUT:
            doubts.append(say("tint-burnt-out"))
    else:
        doubts.append(say("tint-no-white"))
    asked = levels_to_print(light_of(_commonest(levels_of(light))))
    red, green, blue = map(round, asked.tolist())
    return MatColour((red, green, blue), tuple(doubts))


def _open_water(table: Table) -> Floats:
    shares = np.linspace(_INSET, 1 - _INSET, _SAMPLES_ACROSS)
    east, north = np.meshgrid(shares * table.mat.width_mm, shares * table.mat.height_mm)
    free = np.ones(east.shape, bool)
    for terrain in table.terrain:
        free &= ~shapely.contains_xy(shapely.Polygon(terrain.outline_mm), east, north)
    return np.column_stack((east[free], north[free]))


def _sampled(picture: Picture, frame: Grey, camera: Camera, points_mm: Floats) -> Floats:
    """The picture's levels at those of the points that are in view."""
    shares = (camera.project(points_mm) + 0.5) / frame.shape[::-1]
    shares = shares[((shares >= 0) & (shares < 1)).all(axis=1)]
    columns, rows = (shares * picture.shape[1::-1]).astype(int).T
    return np.asarray(picture[rows, columns], float)


def _commonest(colours: Floats) -> Floats:
    """The middle of the largest cluster, so that ships, islands and foam count for nothing."""
    tried = colours[:: max(1, len(colours) // 200)]
    alike = np.linalg.norm(tried[:, None] - colours, axis=-1) < _ALIKE_LEVELS
    middle: Floats = tried[alike.sum(axis=1).argmax()]
    for _ in range(5):
        middle = np.median(colours[np.linalg.norm(colours - middle, axis=1) < _ALIKE_LEVELS], axis=0)
    return middle


def _whites(grey: Grey, colour: Picture, camera: Camera, table: Table, seen: tuple[int, ...]) -> list[Floats]:
    """The light from each reference's paper. A small picture blurs in the ink, so gives only its hue."""
    whites = []
    for reference in (one for one in table.references if one.id in seen):
        points = _PATTERN * reference.size_mm + (reference.x_mm, reference.y_mm)
        levels, hues = (_sampled(one, grey, camera, points) for one in (grey, colour))
        if len(levels) == len(hues) == len(points):
            hue = light_of(hues.mean(axis=0))
            whites.append(hue * light_of(np.percentile(levels, 90)) / max(LUMA @ hue, 1e-3))
    return whites

"""The marks on a die's six faces, and the shape that its maker gave it."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
import reportlab
from PIL import Image, ImageDraw, ImageFont

from vision.arrays import Grey

Style = Literal["pips", "numerals", "badge"]
"""A `badge` die has pips, and an emblem for its six."""

FACE_PX = 96
_FONTS = Path(reportlab.__file__).parent / "fonts"
_TYPEFACES = ("VeraBd.ttf", "Vera.ttf", "VeraBI.ttf")
_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


@dataclass(frozen=True)
class Mould:
    """Lengths are in half-sides."""

    bevel: float = 0.16
    ball: float = 1.52
    """The radius of the ball that takes the corners off."""
    pip: float = 0.18
    ace: float = 0.18
    spread: float = 0.48
    gloss: float = 0.5


@lru_cache(maxsize=64)
def mould_of(make: int) -> Mould:
    if make == 0:
        return Mould()
    rng = np.random.default_rng(make)
    ball = rng.uniform(1.33, 1.7)
    spread = rng.uniform(0.41, 0.47 + 0.3 * (ball - 1.33))
    pip = spread * rng.uniform(0.29, 0.46)
    ace = pip * (rng.uniform(1.2, 1.9) if rng.random() < 0.2 else 1)
    return Mould(rng.uniform(0.06, 0.3), ball, pip, ace, spread, rng.uniform(0.1, 1))


@lru_cache(maxsize=64)
def inked_faces(style: Style, make: int) -> Grey:
    """Six squares, from the one to the six, bright where there is ink."""
    if style == "numerals":
        return np.stack([_lettered(str(face), make) for face in _PIPS])
    faces = [_pipped(face, mould_of(make)) for face in _PIPS]
    return np.stack([*faces[:5], _badge(make)] if style == "badge" else faces)


def _pipped(face: int, mould: Mould) -> Grey:
    ink = np.zeros((FACE_PX, FACE_PX), np.uint8)
    half = 8 * FACE_PX  # in sixteenths of a pixel, whose middle is 8 from its edge
    for across, down in _PIPS[face]:
        centre = [round(half * (1 + way * mould.spread)) - 8 for way in (across, down)]
        radius = round(half * (mould.ace if face == 1 else mould.pip))
        cv2.circle(ink, centre, radius, (255,), -1, cv2.LINE_AA, 4)
    return ink


def _lettered(text: str, make: int) -> Grey:
    font = _font(_TYPEFACES[make % len(_TYPEFACES)], 72 - 4 * (make % 5))
    ink = Image.new("L", (FACE_PX, FACE_PX))
    ImageDraw.Draw(ink).text((FACE_PX / 2,) * 2, text, 255, font, "mm", stroke_width=make % 2)
    return np.asarray(ink)


@lru_cache(maxsize=32)
def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONTS / name, size)


def _badge(make: int) -> Grey:
    """An anchor, or for other makes a star, a skull, a monogram or a crest."""
    rng = np.random.default_rng(make)
    ink = np.zeros((FACE_PX, FACE_PX), np.uint8)
    if make == 0:
        cv2.circle(ink, (48, 21), 6, (255,), 4)
        cv2.line(ink, (48, 27), (48, 78), (255,), 6)
        cv2.line(ink, (35, 37), (61, 37), (255,), 5)
        cv2.ellipse(ink, (48, 54), (26, 24), 0, 5, 175, (255,), 6)
    elif make % 5 == 1:
        points = int(rng.integers(3, 9))
        angles = np.arange(2 * points) * np.pi / points
        radii = np.tile([rng.uniform(30, 40), rng.uniform(8, 17)], points)
        star = 48 + radii[:, None] * np.column_stack([np.sin(angles), np.cos(angles)])
        cv2.fillPoly(ink, [star.astype(np.int32)], (255,))
    elif make % 5 == 2:
        cv2.ellipse(ink, (48, 41), (int(rng.integers(20, 28)), 23), 0, 0, 360, (255,), -1)
        cv2.rectangle(ink, (35, 56), (61, int(rng.integers(70, 79))), (255,), -1)
        for side in (-1, 1):
            cv2.circle(ink, (48 + 10 * side, 44), 7, (0,), -1)
            cv2.line(ink, (48 + 5 * side, 66), (48 + 5 * side, 80), (0,), 2)
    elif make % 5 == 3:
        return _lettered(chr(rng.integers(ord("A"), ord("Z") + 1)), make)
    else:
        for _ in range(rng.integers(2, 4)):
            stroke = rng.integers(18, 78, (3, 2)).astype(np.int32)
            cv2.polylines(ink, [stroke], False, (255,), int(rng.integers(3, 9)))
        if rng.random() < 0.3:
            cv2.circle(ink, (48, 48), 35, (255,), 3)
        return np.maximum(ink, ink[:, ::-1])
    return ink

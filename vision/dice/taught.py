"""Faces that have been shown to the box, and how well a die matches them."""

import base64
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from pydantic import Field

from engine.base.value import Value
from vision.arrays import Bgr, Floats
from vision.dice.patches import Place, cut

MOST_LOOKS = 24
_SIDE_PX = 24
_LOOK_PX = 30
_DISC_PX = 20
_SHIFT_PX = 3
_SCALES = (0.88, 0.94, 1.0, 1.06, 1.13)
_TURNS, _TURNS_TRIED = 48, 4
_ALIKE = 0.8


class Look(Value):
    face: int = Field(ge=1, le=6)
    pixels: str = Field(pattern=r"^[A-Za-z0-9+/]*$", min_length=4 * _LOOK_PX**2, max_length=4 * _LOOK_PX**2)
    """The top face and a little around it: 30 rows of 30 pixels of blue, green and red, in base 64."""


class TaughtDice(Value):
    """One kind of dice. Keep it with `engine.files.json_files.write_json`, and open it with `read_json`."""

    format: Literal[1] = 1
    looks: tuple[Look, ...] = Field(min_length=1, max_length=MOST_LOOKS)

    @property
    def faces(self) -> frozenset[int]:
        return frozenset(look.face for look in self.looks)


@dataclass(frozen=True)
class Match:
    face: int
    kind: TaughtDice
    likeness: float
    rival: float
    """The best likeness to a face of any other value."""

    @property
    def alike(self) -> bool:
        return self.likeness >= _ALIKE

    @property
    def clear(self) -> bool:
        return self.alike and 1 - self.rival >= 1.5 * (1 - self.likeness) + 0.02


def look_at(picture: Bgr, top: Place, face: int) -> Look:
    pixels = cut(picture, top, _LOOK_PX / _SIDE_PX, _LOOK_PX)
    return Look(face=face, pixels=base64.b64encode(pixels.tobytes()).decode())


def prepare(taught: Sequence[TaughtDice]) -> None:
    """Slow the first time for each kind, so it is done on an empty tray, before anyone waits for a roll."""
    for kind in taught:
        _turned(kind)


def best_match(picture: Bgr, top: Place, taught: Sequence[TaughtDice]) -> Match:
    """Correlates the top face with every look, at each turn and a few shifts and scales."""
    size = _DISC_PX + 2 * _SHIFT_PX
    patches = _marks([cut(picture, top, scale * size / _SIDE_PX, size) for scale in _SCALES])
    shifted = sliding_window_view(patches, (_DISC_PX, _DISC_PX), axis=(1, 2))
    rough, fine = _compared(shifted[1::2, 1::2, 1::2]), _compared(shifted)
    scores = []
    for kind in taught:
        turned = _turned(kind)
        # A few shifts are enough to find each look's likeliest turns, and only those get every shift.
        roughly = (turned.reshape(-1, turned.shape[2]) @ rough.T).max(axis=1).reshape(-1, _TURNS)
        likeliest = turned[np.arange(len(turned))[:, None], roughly.argsort()[:, -_TURNS_TRIED:]]
        closely = (likeliest.reshape(-1, turned.shape[2]) @ fine.T).reshape(len(turned), -1).max(axis=1)
        scores += [(float(score), look, kind) for score, look in zip(closely, kind.looks, strict=True)]
    likeness, best, kind = max(scores, key=lambda score: score[0])
    rival = max((score for score, look, _ in scores if look.face != best.face), default=0.0)
    return Match(best.face, kind, likeness, rival)


def _marks(patches: Sequence[Bgr]) -> Floats:
    """One face's pixels along the line from body to ink, which the lamp and the die's hue hardly change."""
    smooth = np.array([cv2.GaussianBlur(patch.astype(np.float32), (0, 0), 0.6) for patch in patches])
    rim = (smooth.shape[1] - _DISC_PX) // 2
    face = smooth[len(smooth) // 2, rim:-rim, rim:-rim].reshape(-1, 3)[_disc()[0]]
    spread = face - face.mean(axis=0)
    ink = np.linalg.eigh(spread.T @ spread)[1][:, -1]
    return np.asarray(smooth @ ink * math.copysign(1, ink.sum()), np.float32)


@lru_cache(maxsize=16)
def _turned(kind: TaughtDice) -> Floats:
    """Looks by turns by pixels."""
    return np.stack([_turns_of(look) for look in kind.looks])


def _turns_of(look: Look) -> Floats:
    pixels = np.frombuffer(base64.b64decode(look.pixels), np.uint8).reshape(_LOOK_PX, _LOOK_PX, 3)
    marks, middle = _marks([pixels])[0], (_LOOK_PX - 1) / 2
    turns = [cv2.getRotationMatrix2D((middle, middle), 360 * n / _TURNS, 1) for n in range(_TURNS)]
    turned = np.stack([cv2.warpAffine(marks, turn, marks.shape, flags=cv2.INTER_CUBIC) for turn in turns])
    rim = (_LOOK_PX - _DISC_PX) // 2
    return _compared(np.asarray(turned[:, rim:-rim, rim:-rim], np.float32))


def _compared(squares: Floats) -> Floats:
    """Each square's disc as a unit vector, less any even slope of light."""
    inside, slopes = _disc()
    discs = squares.reshape(-1, _DISC_PX**2)[:, inside]
    discs = discs - discs @ slopes @ slopes.T
    return np.asarray(discs / (np.linalg.norm(discs, axis=1, keepdims=True) + 1e-3), np.float32)


@cache
def _disc() -> tuple[np.ndarray, Floats]:
    down, across = np.indices((_DISC_PX, _DISC_PX)).reshape(2, -1) - (_DISC_PX - 1) / 2
    inside = np.hypot(across, down) <= _DISC_PX / 2
    slopes = np.linalg.qr(np.column_stack([np.ones_like(down), across, down])[inside])[0]
    return inside, slopes.astype(np.float32)

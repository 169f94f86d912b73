"""Places where a die may lie. The reader has the last word on each."""

import math

import cv2
import numpy as np

from vision.arrays import Bgr
from vision.dice.network import CELL_PX, FINDER, FINDER_DIE_PX, levelled
from vision.dice.patches import Place

_LEAST_ODDS = math.log(0.12)
_MOST_PLACES = 150
_LONGEST_PX = 1100
_SHORTEST_PX = 14
_STEP = 1.7


def likely_places(picture: Bgr, die_px: float | None) -> list[Place]:
    """The likeliest first. With no size given, every size is tried, and a die may be found twice."""
    if not picture.size:
        return []
    scales = [min(FINDER_DIE_PX / die_px, 2.0)] if die_px else _scales(picture)
    return [place for _, place in sorted(one for scale in scales for one in _at_scale(picture, scale))[::-1]]


def _scales(picture: Bgr) -> list[float]:
    """For dice from the least that can be read, or a hundredth of a large photo, to the photo's own size."""
    scales = [min(0.75, _LONGEST_PX / max(picture.shape[:2]))]
    while scales[-1] / _STEP * min(picture.shape[:2]) >= _SHORTEST_PX:
        scales.append(scales[-1] / _STEP)
    return scales


def _at_scale(picture: Bgr, scale: float) -> list[tuple[float, Place]]:
    height, width = picture.shape[:2]
    size = (round(width * scale), round(height * scale))
    if min(size) < 2 * CELL_PX:
        return []
    while min(picture.shape[1] / size[0], picture.shape[0] / size[1]) >= 2:  # halving is far quicker
        half = (picture.shape[1] // 2, picture.shape[0] // 2)
        picture = np.asarray(cv2.resize(picture, half, interpolation=cv2.INTER_LINEAR), np.uint8)
    small = np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)
    cells = FINDER(levelled(small[None]))[0]
    odds = np.ascontiguousarray(cells[..., 0])
    peaks = (odds >= cv2.dilate(odds, np.ones((3, 3), np.uint8))) & (odds > _LEAST_ODDS)
    found = []
    for row, column in np.argwhere(peaks).tolist():
        score, across, down, log_side = cells[row, column].tolist()
        x, y = (column + 0.5 + across) * CELL_PX, (row + 0.5 + down) * CELL_PX
        side = FINDER_DIE_PX * math.exp(log_side) / scale
        found.append((score, Place(x * width / size[0], y * height / size[1], side)))
    return sorted(found)[-_MOST_PLACES:]

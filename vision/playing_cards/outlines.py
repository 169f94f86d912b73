"""Finds things of a card's shape, knowing nothing of what is printed on them."""

import math
from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.playing_cards.views import PX_PER_MM, Place, View

_SHORT_SIDE_MM = (32.0, 95.0)
_LENGTH_TO_WIDTH = (1.2, 1.85)
_STRAIGHT = 0.72
_SLEEVE_MM = 5.0


def find_outlines(view: View) -> list[Place]:
    """Each card several times over, and the panels printed on it too."""
    small = np.asarray(cv2.pyrDown(view.picture), np.uint8)
    least, most = ((side * PX_PER_MM / 2) ** 2 for side in _SHORT_SIDE_MM)
    contours = (
        contour
        for mask in _masks(small)
        for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
        if least < (area := cv2.contourArea(contour)) < min(2 * most, 0.9 * mask.size)
        and area > 0.7 * math.prod(cv2.minAreaRect(contour)[1])
    )
    return [place for contour in contours if (place := _rectangle(contour))]


def _rectangle(contour: np.ndarray) -> Place | None:
    """Fitted to the straight parts, since ornaments and flecks of foam stick out."""
    points = 2 * (contour[:, 0, 0] + 1j * contour[:, 0, 1])
    steps = np.roll(points, 12) - points
    turn = float(np.angle((steps**4).sum())) / 4
    points = points * np.exp(-1j * turn)
    sides = [np.percentile(way, (9, 91)) for way in (points.real, points.imag)]
    gaps = np.abs(np.hstack((points.real[:, None] - sides[0], points.imag[:, None] - sides[1]))).min(axis=1)
    width, height = (float(np.ptp(pair)) + 1 for pair in sides)
    centre = complex(sides[0].mean(), sides[1].mean()) * np.exp(1j * turn)
    if width > height:
        width, height, turn = height, width, turn - math.copysign(math.pi / 2, turn)
    is_a_card = (
        (gaps < 2.5).mean() > _STRAIGHT
        and _SHORT_SIDE_MM[0] <= width / PX_PER_MM <= _SHORT_SIDE_MM[1]
        and _LENGTH_TO_WIDTH[0] <= height / width <= _LENGTH_TO_WIDTH[1]
    )
    return Place.at((round(height), round(width)), centre.real, centre.imag, turn) if is_a_card else None


def of_shape(outlines: Sequence[Place], shape: tuple[int, int]) -> list[Place]:
    """One for each card of that shape, sleeved or not."""

    def misfit(outline: Place) -> int:
        return max(abs(outline.shape[0] - shape[0]), abs(outline.shape[1] - shape[1]))

    kept: list[Place] = []
    for outline in sorted(outlines, key=misfit):
        is_new = all(math.dist(outline.centre, other.centre) > shape[1] / 2 for other in kept)
        if is_new and misfit(outline) <= _SLEEVE_MM * PX_PER_MM:
            kept.append(Place(shape, outline.weights))
    return kept


def usual_shape(outlines: Sequence[Place]) -> tuple[int, int] | None:
    """The shape that covers the most, so neither a panel on each card nor one box beside them."""
    shapes = sorted({outline.shape for outline in outlines})
    if not shapes:
        return None
    best = max(shapes, key=lambda shape: len(of_shape(outlines, shape)) * math.prod(shape))
    alike = [
        one.shape for one in outlines if np.abs(np.subtract(one.shape, best)).max() <= _SLEEVE_MM * PX_PER_MM
    ]
    height, width = np.median(alike, axis=0).round().astype(int).tolist()
    return height, width


def _masks(picture: NDArray[np.uint8]) -> Iterator[NDArray[np.uint8]]:
    """A card's edge may differ from a painted mat in brightness, in colour, or only by being an edge."""
    red, green, blue = (picture[..., channel].astype(np.int16) for channel in range(3))
    for plane, step in (
        ((red + 2 * green + blue) // 4, 14),
        (red - blue, 16),
        (green - (red + blue) // 2, 16),
    ):
        for level in range(int(plane.min()) + step, int(plane.max()), step):
            yield (plane > level).view(np.uint8)
    for strength in (30, 80):
        edges = cv2.Canny(picture, strength, 2 * strength)
        yield np.asarray(cv2.morphologyEx(edges, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8)), np.uint8)

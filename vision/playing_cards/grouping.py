"""Cuts the cards out of a picture of several, and sorts them into groups of identical ones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vision.photos import Picture
from vision.playing_cards.outlines import find_outlines, of_shape, usual_shape
from vision.playing_cards.reading import SAME, CardReader, shared_area
from vision.playing_cards.views import PX_PER_MM, Face, Place, View

_GRAZED = 0.02
"""The share of a card that another may overlap."""
_COPIES = 1.2 * SAME
"""The most misfit within a group, under a fine camera. With no glare, one changed digit makes more."""
_REACH_PX = 400
"""How far from the cards whose edges show the others are looked for."""


@dataclass(frozen=True)
class CutCard:
    picture: Picture
    """The same way up as the others."""
    group: str
    """The key of the face that it is identical to. For a new one, `new-` and its own place in the batch."""
    at_mm: tuple[float, float]
    """Its middle, right of and down from the picture's corner."""


@dataclass(frozen=True)
class Batch:
    cards: tuple[CutCard, ...] = ()
    covered: int = 0
    """How many were left out for lying partly under others."""


def sort_batch(picture: Picture, px_per_mm: float, known: Sequence[Face]) -> Batch:
    view = View(picture, px_per_mm)
    outlines = find_outlines(view)
    shape = known[0].shape if known else usual_shape(outlines)
    if shape is None or not outlines:
        return Batch()
    shaped = of_shape(outlines, shape)
    view, (left, top) = _around(view, shaped or outlines)
    shaped = [place.shifted(-left, -top) for place in shaped]
    # A dark border on a dark mat has no outline, but it has the frame of a card that does.
    models = known or [Face("", _upright(view, place).portrait(view)) for place in shaped[:3]]
    located = CardReader(models).locate(view, shaped)
    places = [place for place, above in located if all(shared_area(place, one) < _GRAZED for one in above)]
    # One that has a whole outline of its own lies under no other.
    places += [one for one in shaped if all(shared_area(one, other) < 2 * _GRAZED for other in places)]
    covered = sum(all(shared_area(one, other) < 0.8 for other in places) for one, _ in located)
    faces, cards = list(known), list[CutCard]()
    for place in sorted(places, key=lambda place: (round(place.centre[1] / shape[0]), place.centre[0])):
        closest = CardReader(faces).closest(view, place)
        face, fitted, misfit = closest or (None, _upright(view, place), math.inf)
        portrait = fitted.rigid().portrait(view)
        if face is None or misfit > (_COPIES if view.zoom > 0.9 else SAME):
            faces.append(face := Face(f"new-{len(cards)}", portrait))
        x, y = fitted.centre
        cards.append(CutCard(portrait, face.key, ((x + left) / PX_PER_MM, (y + top) / PX_PER_MM)))
    return Batch(tuple(cards), covered)


def _around(view: View, places: Sequence[Place]) -> tuple[View, tuple[float, float]]:
    centres = np.array([place.centre for place in places])
    left, top = ((centres.min(axis=0) - _REACH_PX).clip(0) * view.zoom).astype(int)
    right, foot = ((centres.max(axis=0) + _REACH_PX) * view.zoom).astype(int)
    part = View(view.original[top:foot, left:right], view.px_per_mm)
    return part, (left / view.zoom, top / view.zoom)


def _upright(view: View, place: Place) -> Place:
    """Most cards have art above and pale paper with text below. Any other stays as it was laid."""
    upper, lower = (float(np.median(half)) for half in np.array_split(place.cut(view.grey, 3), 2))
    return place.reversed() if upper > 1.12 * lower else place

"""Says which taught cards lie in a picture, or that it cannot tell."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from vision.playing_cards.aligning import CornerIndex, aligned
from vision.playing_cards.comparing import Comparison, compare
from vision.playing_cards.outlines import find_outlines, of_shape
from vision.playing_cards.views import Face, Mask, Place, Plane, View, within_rim

SAME = 1.0
"""The most misfit between two pictures of one card."""
_KINDRED = 0.42
"""The least likeness of a card that has a taught card's frame."""
_RIVALS, _RIVAL_GAP = 12, 0.1
_TWINS = 0.9
_LEAST_SEEN, _STRANGE = 0.55, 0.12
_SLEEVE_PX = 9
_STEP = 3


@dataclass(frozen=True)
class SeenCard:
    place: Place
    likeliest: tuple[str, ...] = ()
    """The keys of the faces that it is like. With none, it has only a card's outline."""
    is_sure: bool = False
    """It is the first of them."""
    is_covered: bool = False
    """Another card lies on it."""
    is_strange: bool = False
    """It shares a frame with taught cards, at most."""


@dataclass(frozen=True)
class _Candidate:
    place: Place
    face: Face
    likeness: float


class CardReader:
    def __init__(self, faces: Sequence[Face]) -> None:
        self._faces = {shape: [f for f in faces if f.shape == shape] for shape in {f.shape for f in faces}}
        self._thumbnails = {
            shape: np.array([face.coarse[::_STEP, ::_STEP].ravel() for face in alike])
            for shape, alike in self._faces.items()
        }
        self._telling: dict[Face, list[Plane]] = {}

    @cached_property
    def _index(self) -> CornerIndex:
        return CornerIndex([face for alike in self._faces.values() for face in alike])

    def read(self, view: View) -> list[SeenCard]:
        """The lowest first, where they overlap."""
        outlines = find_outlines(view) if self._faces else []
        shaped = [place for shape in self._faces for place in of_shape(outlines, shape)]
        cards = [self.identify(view, place, above) for place, above in self.locate(view, shaped)]
        for place in shaped:
            # A strange card can hide part of a taught one, but the taught one's own outline is no other card.
            if all(shared_area(place, card.place) < 0.85 or card.is_covered for card in cards):
                cards += (
                    [SeenCard(place, is_strange=True)]
                    if all(place.gap_px(c.place) > 15 for c in cards)
                    else []
                )
        return cards

    def locate(self, view: View, hints: Sequence[Place] = ()) -> list[tuple[Place, list[Place]]]:
        """Every card that has a taught card's looks, with the cards that lie on it."""
        candidates: list[_Candidate] = []
        for place in (*(self._index.places_in(view) if self._faces else ()), *hints):
            if all(place.gap_px(other.place) > 6 for other in candidates):
                candidates += self._fitted(view, place)
        kept: list[_Candidate] = []
        for one in sorted(candidates, key=lambda candidate: -candidate.likeness):
            visible = _visible(view, one.place, [other.place for other in kept])
            if visible.mean() > 0.1 and _likeness(view, one, visible) > _KINDRED:
                kept.append(one)
        layers = [
            (one.place, [o.place for o in kept if o is not one and _lies_on(view, o, one)]) for one in kept
        ]
        return sorted(layers, key=lambda layer: -len(layer[1]))

    def identify(self, view: View, place: Place, above: Sequence[Place] = ()) -> SeenCard:
        ranked = self._ranked(view, place, above)
        near = (one.face.key for one in ranked if one.likeness > ranked[0].likeness - 1.5 * _RIVAL_GAP)
        likeliest = tuple(dict.fromkeys(near))
        rivals = [one for one in ranked if one.likeness > ranked[0].likeness - _RIVAL_GAP]
        tried = sorted(self._tried(view, rivals[:_RIVALS], above), key=lambda pair: pair[1].worst)
        best, comparison = tried[0]
        others = [other for rival, other in tried if rival.face is not best.face]
        is_sure = (
            comparison.worst < SAME
            and not comparison.is_washed_out
            and comparison.share_seen > _LEAST_SEEN
            and all(other.worst > max(SAME, 1.5 * comparison.worst) for other in others)
            and all((telling * comparison.clarity).max() > SAME for telling in self._told(best.face))
        )
        if comparison.worst < 3 * SAME:
            likeliest = tuple(dict.fromkeys((*(one.face.key for one, _ in tried), *likeliest)))
        return SeenCard(best.place, likeliest, is_sure, bool(above), comparison.share_unlike > _STRANGE)

    def closest(self, view: View, place: Place) -> tuple[Face, Place, float] | None:
        """The face with the least misfit, if it has a taught card's looks at all."""
        ranked = self._ranked(view, place, ()) if place.shape in self._faces else []
        rivals = [
            one for one in ranked[:_RIVALS] if one.likeness > max(ranked[0].likeness - _RIVAL_GAP, _KINDRED)
        ]
        tried = [(one.face, one.place, comparison.worst) for one, comparison in self._tried(view, rivals, ())]
        return min(tried, key=lambda one: one[2], default=None)

    def _tried(
        self, view: View, rivals: Sequence[_Candidate], above: Sequence[Place]
    ) -> Iterator[tuple[_Candidate, Comparison]]:
        for rival in rivals:
            place = aligned(rival.face, view, rival.place, _visible(view, rival.place, above))
            yield replace(rival, place=place), compare(rival.face, view, place, _visible(view, place, above))

    def _fitted(self, view: View, place: Place) -> list[_Candidate]:
        best = self._ranked(view, place, ())[0]
        if best.likeness < _KINDRED / 2:
            return []
        best = replace(best, place=aligned(best.face, view, best.place))
        return [replace(best, likeness=_likeness(view, best, within_rim(place.shape)))]

    def _ranked(self, view: View, place: Place, above: Sequence[Place]) -> list[_Candidate]:
        faces, thumbnails, ranked = self._faces[place.shape], self._thumbnails[place.shape], []
        for way in (place, place.reversed()):
            visible = _visible(view, way, above)[::_STEP, ::_STEP].ravel()
            scores = _correlations(thumbnails[:, visible], way.cut(view.coarse, _STEP).ravel()[visible])
            ranked += [
                _Candidate(way, face, score) for face, score in zip(faces, scores.tolist(), strict=True)
            ]
        return sorted(ranked, key=lambda one: -one.likeness)

    def _told(self, face: Face) -> list[Plane]:
        """Where it differs from each of its near twins. A card is not named unless those spots are clear."""
        if face not in self._telling:
            place = Place.at(face.shape, (face.shape[1] - 1) / 2, (face.shape[0] - 1) / 2, 0)
            twins = [one for one in self._ranked(face, place, ()) if one.likeness > _TWINS]
            self._telling[face] = [_difference(face, twin) for twin in twins if twin.face is not face]
        return self._telling[face]


def _difference(face: Face, twin: _Candidate) -> Plane:
    """In light, where it is more than light and lens can explain."""
    found = compare(face, twin.face, aligned(face, twin.face, twin.place), within_rim(face.shape))
    return np.asarray((found.misfit > 0.8 * SAME) * found.misfit / (found.clarity + 1e-6), np.float32)


def _correlations(rows: Plane, seen: Plane) -> Plane:
    return np.asarray(rows @ seen / np.sqrt((rows * rows).sum(axis=-1) * (seen @ seen) + 1), np.float32)


def _likeness(view: View, card: _Candidate, where: Mask) -> float:
    return float(_correlations(card.face.fine[where], card.place.cut(view.fine)[where]))


def _visible(view: View, place: Place, above: Sequence[Place]) -> Mask:
    """The pixels of a card that are in the picture and under no other."""
    clear = np.zeros(view.shape, np.uint8)
    clear[_SLEEVE_PX:-_SLEEVE_PX, _SLEEVE_PX:-_SLEEVE_PX] = 1  # What is beyond the picture blurs into it.
    for other in above:
        cv2.fillConvexPoly(clear, other.corners(_SLEEVE_PX).round().astype(np.int32), (0,))
    return (place.cut(clear, how=cv2.INTER_NEAREST) > 0) & within_rim(place.shape)


def shared_area(first: Place, second: Place) -> float:
    """The share of the first that the second overlaps."""
    area = cv2.intersectConvexConvex(first.corners(), second.corners())[0]
    return float(area / cv2.contourArea(first.corners()))


def _lies_on(view: View, upper: _Candidate, lower: _Candidate) -> bool:
    """The one on top looks more like itself where they overlap."""
    if not cv2.intersectConvexConvex(upper.place.corners(_SLEEVE_PX / 2), lower.place.corners())[0]:
        return False

    def there(card: _Candidate, other: _Candidate) -> float:
        return _likeness(
            view, card, within_rim(card.place.shape) & ~_visible(view, card.place, [other.place])
        )

    return there(upper, lower) > there(lower, upper)

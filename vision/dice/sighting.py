"""Looks at each likely place from several angles, and pools what the reader says."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vision.arrays import Bgr, Floats
from vision.dice import network as net
from vision.dice.finder import likely_places
from vision.dice.patches import Place, cut

_VIEWS = tuple((math.radians(137.5 * number), (1, -1)[number % 2]) for number in range(7))
"""A turn and a mirror. The golden angle spreads any run of them evenly."""
_FIRST, _QUICK, _REST = _VIEWS[:1], _VIEWS[1:3], _VIEWS[3:]
_BEYOND_DOUBT = 0.95
_MOST_NO_DIE = 0.15
"""Even an unreadable die is plainly a die, so a doubt on that score means something else."""
_BATCH = 4
"""Few enough to stay in the processor's cache."""


@dataclass(frozen=True)
class Sighting:
    views: Floats
    """A row of the reader's answers for each view, as chances and in the picture's pixels."""

    @property
    def shows(self) -> Floats:
        return np.asarray(self.views[:, net.SHOWS].mean(axis=0), np.float32)

    @property
    def lies(self) -> Floats:
        return np.asarray(self.views[:, net.LIES].mean(axis=0), np.float32)

    @property
    def place(self) -> Place:
        return self._at(net.CENTRE)

    @property
    def top(self) -> Place:
        return self._at(net.TOP)

    def _at(self, point: slice) -> Place:
        mean = self.views.mean(axis=0)
        x, y = mean[point].tolist()
        return Place(x, y, math.exp(mean[net.LOG_SIDE]))


def sight_dice(picture: Bgr, die_px: float | None, *, judges_lie: bool = True) -> list[Sighting]:
    """Without `judges_lie`, a die gets no more views for the sake of how it lies."""
    glimpses = _looked_at(picture, likely_places(picture, die_px), _FIRST)
    places = [one.place for one in _distinct([one for one in glimpses if one.shows[net.NO_DIE] < 0.9])]
    sightings = []
    for place, one in zip(places, _looked_at(picture, places, _QUICK), strict=True):
        if not _is_settled(one, judges_lie):
            one = Sighting(np.vstack([one.views, _looked_at(picture, [place], _REST)[0].views]))
        if one.shows[net.NO_DIE] < _MOST_NO_DIE:
            sightings.append(one)
    return _of_one_size(_distinct(sightings, parts=True), die_px)


def _is_settled(one: Sighting, judges_lie: bool) -> bool:
    """Whether more views could not change the verdict. The face of a die that lies badly does not matter."""
    shows, flat = one.shows, one.lies[net.FLAT]
    lies_badly = flat < 0.2 and shows[net.NO_DIE] < 0.1
    is_plain = shows.max() > _BEYOND_DOUBT and flat > (_BEYOND_DOUBT if judges_lie else 0.5)
    return bool(lies_badly or shows[net.NO_DIE] > 0.9 or is_plain)


def _looked_at(picture: Bgr, places: Sequence[Place], views: Sequence[tuple[float, int]]) -> list[Sighting]:
    if not places:
        return []
    patches = [
        cut(picture, place, net.PATCH_SIDES, net.PATCH_PX, turn)[:, ::mirror]
        for place in places
        for turn, mirror in views
    ]
    batch = net.standardised(np.stack(patches))
    answers = np.concatenate([net.READER(batch[at : at + _BATCH]) for at in range(0, len(batch), _BATCH)])
    answers = answers.reshape(len(places), len(views), -1)
    for choice in (net.SHOWS, net.LIES):
        odds = np.exp(answers[..., choice] - answers[..., choice].max(axis=-1, keepdims=True))
        answers[..., choice] = odds / odds.sum(axis=-1, keepdims=True)
    (turns, mirrors), (xs, ys, sides) = np.array(views).T, np.array(places).T[..., None]
    for point in (net.CENTRE, net.TOP):
        offsets = (answers[..., point.start] * mirrors + 1j * answers[..., point.start + 1]) * sides
        points = xs + 1j * ys + offsets * np.exp(1j * turns)
        answers[..., point] = np.stack([points.real, points.imag], axis=-1)
    answers[..., net.LOG_SIDE] += np.log(sides)
    return [Sighting(rows) for rows in answers]


def _distinct(sightings: list[Sighting], *, parts: bool = False) -> list[Sighting]:
    """One for each die. With `parts`, a pip or a side that was taken for a small die is dropped too."""
    kept: list[tuple[Place, Sighting]] = []
    for one in sorted(sightings, key=lambda one: float(one.shows[net.NO_DIE])):
        place = one.place
        if not any(
            math.dist(place[:2], other[:2]) < 0.55 * max(place.side, other.side)
            and (parts or 1 / 1.5 < place.side / other.side < 1.5)
            for other, _ in kept
        ):
            kept.append((place, one))
    return [one for _, one in kept]


def _of_one_size(sightings: list[Sighting], die_px: float | None) -> list[Sighting]:
    """Gaming dice run from 10 to 22 mm, so anything far from the others' size is something else."""
    plain = [one.place.side for one in sightings if one.shows[1 : net.UNCOUNTED].max() > 0.9]
    usual = die_px or (float(np.median(plain)) if plain else None)
    return [one for one in sightings if usual is None or 1 / 2.2 < one.place.side / usual < 2.2]

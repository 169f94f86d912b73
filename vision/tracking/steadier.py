"""Takes a quiver of the camera out of each frame's markers, so that nothing seems to move."""

import math
from dataclasses import replace

import numpy as np

from vision.arrays import Floats
from vision.markers.mark import Mark, transform
from vision.tracking.sway import Sway, find_sway

_FARTHEST = 0.4  # of the smallest marker's side
_LEAST_SLIDE_PX = 0.25
_QUIET_FRAMES = 3
_AVERAGED_AFTER = (4, 16, 64)  # frames


class Steadier:
    """Call `begin` with each frame's first markers, then `steadied` as often as need be, then `finish`."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._middle, self._height = np.divide(size, 2), size[1]
        self._last: set[Mark] = set()
        self._calm: dict[Mark, list[Floats]] = {}
        """Each marker as it looks with the camera at rest, and how it has looked since."""
        self._unproven: int | None = 1
        """The number of frames so far, if the camera has never been seen at rest."""
        self.shaken = False
        self.averaged = False
        """Whether the markers' places at rest have been worked out anew in this frame."""
        self._quiet = 0
        self._sway: Sway | None = None
        self._steadied: dict[Mark, Mark] = {}

    def begin(self, marks: list[Mark]) -> None:
        was_shaken, self.shaken, self.averaged = self._sway is not None, False, False
        self._quiet = self._quiet + 1 if 3 * sum(mark not in self._last for mark in marks) < len(marks) else 0
        if was_shaken and 0 < self._quiet < _QUIET_FRAMES:
            return  # two frames may catch the same point of the sway
        self._sway, self._steadied = None, {}
        if self._quiet:
            self._unproven = None
            return
        pairs = self._paired(marks)
        slid = 4 * sum(calm.shift_px(mark) > _LEAST_SLIDE_PX for calm, mark in pairs) >= len(pairs)
        if not pairs or not (slid or was_shaken):
            return
        ends = np.array([_ends(calm) for calm, _ in pairs])
        ways = [mark.homography @ np.linalg.inv(calm.homography) for calm, mark in pairs]
        moves = np.array([*map(transform, ways, ends)]) - ends
        variances = np.array([_variances_px(calm) + _variances_px(mark) for calm, mark in pairs])
        if found := find_sway((ends - self._middle) / self._height, moves, variances, expected=was_shaken):
            (self._sway, kept), self.shaken = found, slid
            self._steadied = {pairs[n][1]: pairs[n][0] for n in kept}
            if self._unproven:
                self._average(self._unproven + 1)

    def steadied(self, marks: list[Mark]) -> list[Mark]:
        if self._sway is None:
            return marks
        self._steadied |= {m: self._carried_back(m, self._sway) for m in marks if m not in self._steadied}
        return [self._steadied[mark] for mark in marks]

    def finish(self, marks: list[Mark]) -> None:
        self._last = set(marks)
        self._calm = {calm: self._calm.get(calm) or [calm.homography] for calm in self.steadied(marks)}

    def _paired(self, marks: list[Mark]) -> list[tuple[Mark, Mark]]:
        reach_px = _FARTHEST * min((mark.side_px for mark in marks), default=0)
        return [(c, m) for m in marks for c in self._calm if c.id == m.id and c.shift_px(m) < reach_px]

    def _average(self, frames: int) -> None:
        """If the first frame was shaken too, the best place at rest is the mean of them all."""
        self._unproven = frames if frames < _AVERAGED_AFTER[-1] else None
        self.averaged = frames in _AVERAGED_AFTER
        for mark, calm in self._steadied.items():
            (looks := self._calm[calm]).append(mark.homography)
            if self.averaged:
                doubt = np.var(looks, axis=0, ddof=1)[:2] / len(looks) / mark.side_px**2
                mean = _doubted(
                    mark, np.mean(looks, axis=0), doubt[:, 2].sum(), np.var(_turns(looks)) / len(looks)
                )
                self._steadied[mark], self._calm[mean] = mean, looks

    def _carried_back(self, mark: Mark, sway: Sway) -> Mark:
        """A marker that has moved, where it would be with the camera at rest."""
        slide, variances = sway.at((_ends(mark) - self._middle) / self._height)
        back, slope = np.eye(3), slide[2:] / mark.side_px
        back[:2, 1:] -= np.column_stack([slope, slide[:2] - mark.centre[1] * slope])
        shift, change = variances.reshape(2, 2).sum(axis=1) / mark.side_px**2
        return _doubted(mark, back @ mark.homography, shift, change / 4)


def _ends(mark: Mark) -> Floats:
    return np.add(mark.centre, [[0, -mark.side_px / 2], [0, mark.side_px / 2]])


def _variances_px(mark: Mark) -> Floats:
    right, down, turn, growth, stretch, shear = np.diag(mark.covariance)[:6]
    return np.multiply([(right + down) / 2] * 2 + [turn + shear, growth + stretch], mark.side_px**2)


def _turns(homographies: list[Floats]) -> Floats:
    return np.unwrap([math.atan2(h[1, 0] - h[0, 1], h[0, 0] + h[1, 1]) for h in homographies])


def _doubted(mark: Mark, homography: Floats, shift: float, skew: float) -> Mark:
    added = np.diag([shift, shift, skew, skew, skew, skew, 0, 0])
    return replace(mark, homography=homography, covariance=mark.covariance + added)

"""How far each row of one picture has slid, when the camera quivered as it was read.

The sensor is read from top to bottom, so a quiver moves markers on one row alike, and skews each by as much
as the slide changes across it. That is fitted as a Gaussian process, and must beat two rivals: a camera that
has simply been knocked, and markers that have each been moved.

Each marker is given by its `ends`: two points, one above the other, from the picture's middle in shares of
its height. Its slide is four numbers in pixels: the two's mean x and y, and how much further the lower slid.
"""

from typing import NamedTuple

import numpy as np

from vision.arrays import Floats
from vision.markers.mark import motions

_WAVES = (0.06, 0.12, 0.25)  # over what share of the picture's height the slide changes
_LEAST_PX = np.array([0.12, 0.12, 0.02, 0.02])
_KNOCK_PX = 20.0
_ODDS, _ASTRAY = 12.0, 25.0  # in units of chi-squared
_MEAN_AND_CHANGE = np.array([[0.5, 0.5], [-1.0, 1.0]])


class Sway(NamedTuple):
    ends: Floats
    wave: float
    reach: Floats
    """The covariance of a row's slide."""
    inverse: Floats
    weights: Floats
    implausibility: float

    def at(self, ends: Floats) -> tuple[Floats, Floats]:
        """One marker's slide, and the variance of each part of it."""
        across = _covariance(ends[None], self.ends, self.wave, self.reach)
        whole = _covariance(ends[None], ends[None], self.wave, self.reach)
        return across @ self.weights, np.abs(np.diag(whole - across @ self.inverse @ across.T))

    def surprises(self) -> Floats:
        """Chi-squared of each marker against what the others predict."""
        return np.asarray((self.weights**2 / np.diag(self.inverse)).reshape(-1, 4).sum(axis=1))


def find_sway(
    ends: Floats, moves: Floats, variances: Floats, *, expected: bool
) -> tuple[Sway, np.ndarray] | None:
    """The sway that explains how the ends have moved, and the markers that it explains; or None."""
    kept, slides, noise = np.arange(len(ends)), _MEAN_AND_CHANGE @ moves, variances + _LEAST_PX**2
    while len(kept) >= max(5, 0.7 * len(ends)):
        knock = _fit(ends[kept], slides[kept], noise[kept], 1.0, np.zeros((2, 2)))
        left = (knock.weights.reshape(-1, 4) * noise[kept])[:, :2]
        reach = left.T @ left / len(left)
        sways = (_fit(ends[kept], slides[kept], noise[kept], wave, 3 * reach) for wave in _WAVES)
        best = min(sways, key=lambda sway: sway.implausibility)
        if (surprises := best.surprises()).max() > _ASTRAY:
            kept = kept[surprises < max(_ASTRAY, 0.7 * surprises.max())]
            continue
        if expected:
            return best, kept
        apart = _fit(ends[kept], slides[kept], noise[kept] + [*np.diag(reach), 0, 0], 1.0, 0 * reach)
        rival = min(knock.implausibility, apart.implausibility)
        return (best, kept) if best.implausibility + _ODDS < rival else None
    return None


def _fit(ends: Floats, slides: Floats, noise: Floats, wave: float, reach: Floats) -> Sway:
    covariance = _covariance(ends, ends, wave, reach) + np.diag(noise.ravel())
    inverse = np.linalg.inv(covariance)
    weights = inverse @ slides.ravel()
    implausibility = float(weights @ slides.ravel() + np.linalg.slogdet(covariance)[1])
    return Sway(ends, wave, reach, inverse, weights, implausibility)


def _covariance(first: Floats, second: Floats, wave: float, reach: Floats) -> Floats:
    before, after = (np.kron(np.eye(len(ends)), _MEAN_AND_CHANGE) for ends in (first, second))
    rows = np.exp(-0.5 * ((first[..., 1].reshape(-1, 1) - second[..., 1].ravel()) / wave) ** 2)
    return np.asarray(np.kron(before @ rows @ after.T, reach) + _knocks(first) @ _knocks(second).T)


def _knocks(ends: Floats) -> Floats:
    """How each slide follows each way in which a camera can move as a whole."""
    moves = motions(ends.reshape(-1, 2))[..., [0, 1, 2, 3, 6, 7]].reshape(len(ends), 2, -1)
    return np.asarray(_KNOCK_PX * _MEAN_AND_CHANGE @ moves).reshape(-1, 6)

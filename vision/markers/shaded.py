"""Fits a marker that lies partly in shadow, or whose white margin was cut close.

The shadow of a mast or of a sail's edge is straight over so small a thing. So the light is taken to vary in
any way along one direction, and along a second where shadows cross. Such a shadow must also darken the margin
at both ends, which is why it cannot pass one id off as another.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from vision.arrays import Floats, Grey
from vision.markers.alignment import PER_CELL, SUSPECT_BLUR_CELLS, TERMS, Fits, Guess
from vision.markers.drawing import grid_for
from vision.markers.mark import Mark

_DIRECTIONS = np.linspace(0, np.pi, 36, endpoint=False)
_KNOTS = 31
_DEEPEST = 0.06
_CLOSE_CUT_CELLS = 0.35
_EVENNESS = 0.004  # the cost of a step in the log of the light, which keeps it level where nothing shows it
_CONVINCING, _NO_SHADOW = 0.05, 0.16  # misfits
_LOOSER = 1.4

_CUT = slice(TERMS, TERMS + 4)
_STEPS = np.diff(np.eye(_KNOTS, dtype="f4"), axis=0)


class ShadedFits(Fits):
    """Each shadow adds its direction, and the log of its light at each knot along that."""

    def __init__(self, grey: Grey, patterns: Grey, guesses: Sequence[Guess], shadows: int) -> None:
        super().__init__(grey, patterns, guesses, extra_terms=4 + shadows * (_KNOTS + 1))
        self._shadows = shadows
        self._directions = np.zeros((len(guesses), shadows))
        self._profiles = np.zeros((len(guesses), shadows, _KNOTS), "f4")
        self.lit_terms = slice(self.lit_terms.start, _CUT.stop)
        self.misfits = np.ones(len(guesses))
        """The least that each fit left unexplained, whether or not it came to anything."""

    def run(self) -> list[Mark | None]:
        return [mark and self._vouched(mark, n) for n, mark in enumerate(super().run())]

    def _vouched(self, mark: Mark, n: int) -> Mark | None:
        """So free a model must fit closely to be believed on its own, and errs more than its misfit shows."""
        sharp = mark.blur * self.grid.cells < SUSPECT_BLUR_CELLS
        if self.expected[n] or (sharp and mark.misfit < _CONVINCING):
            return replace(mark, covariance=_LOOSER**2 * mark.covariance)
        return None

    def _step(self, step: int) -> Floats:
        moved_px = super()._step(step)
        misfits = [self._unexplained(one) for one in self._left(slice(len(moved_px)))]
        self.misfits[self.active] = np.minimum(misfits, self.misfits[self.active])
        return np.where(np.less(misfits, _NO_SHADOW * (1 if step > 1 else 2 - step / 2)), moved_px, np.inf)

    def _draw(self) -> Floats:
        slopes, grid = super()._draw(), self.grid
        outside = (np.abs(grid.along) - 0.5 - _CLOSE_CUT_CELLS / grid.cells).astype("f4")
        cut = 0.5 + 0.5 * np.tanh(0.85 * outside / self.blurs[self.active, :, None].astype("f4"))
        ends = cut[:, :, None] * np.array([grid.along < 0, grid.along > 0])
        sides = slopes.reshape(len(slopes), -1, grid.count, grid.count)[:, _CUT]
        sides[:, :2] = ends[:, 0, :, None, :] * (1 - cut[:, 1, None, :, None] / 2)
        sides[:, 2:] = ends[:, 1, :, :, None] * (1 - cut[:, 0, None, None, :] / 2)
        return slopes

    def _relight(self, step: int, model: Floats, slopes: Floats) -> Floats:
        seen, active = self.seen.reshape(model.shape), self.active
        model = np.maximum(model, 0.02 * model.max(axis=1, keepdims=True))
        shades = np.ones((self._shadows, *model.shape), "f4")
        for n in range(self._shadows):
            if step < 2:  # while the marker is still out of place, so is the best direction
                found = _strongest_shadow(self.grid.cells, seen / shades.prod(axis=0), model)
                self._directions[active, n], self._profiles[active, n] = found
            along, across = _coordinates(self.grid.points, self._directions[active, n])
            hats, profiles = _hats(along), self._profiles[active, n]
            shades[n] = np.exp(profiles[:, None] @ hats)[:, 0]
            start, relative = _CUT.stop + n * (_KNOTS + 1), model / self.contrast
            np.multiply(hats, relative[:, None], out=slopes[:, start : start + _KNOTS])
            rise = (np.gradient(profiles, axis=1)[:, None] @ hats)[:, 0]
            slopes[:, start + _KNOTS] = relative * rise * across
        shade: Floats = np.maximum(shades.prod(axis=0), _DEEPEST)
        return shade

    def _restrain(self, pulls: Floats) -> None:
        for n in range(self._shadows):
            knots = slice(start := _CUT.stop + n * (_KNOTS + 1), start + _KNOTS)
            profiles = self._profiles[self.active, n]
            stiffness = _EVENNESS / (np.abs(np.diff(profiles))[:, None] + 0.02)
            bending = (_STEPS.T * stiffness) @ _STEPS
            self.normal[:, knots, knots] += bending
            pulls[:, knots] -= bending @ profiles[..., None]

    def _move(self, change: Floats) -> None:
        changes = change[:, _CUT.stop :].reshape(len(change), self._shadows, _KNOTS + 1)
        self._profiles[self.active] += changes[..., :-1].clip(-0.7, 0.5)
        self._directions[self.active] += changes[..., -1].clip(-0.06, 0.06)


def _coordinates(points: Floats, directions: Floats) -> tuple[Floats, Floats]:
    """Each sample's place along each direction and across it, in knots from the marker's middle."""
    u, v = points * np.float32((_KNOTS - 1) / (2 * np.hypot(*points).max()))
    cos, sin = np.cos(directions).astype("f4")[:, None], np.sin(directions).astype("f4")[:, None]
    return cos * u + sin * v, cos * v - sin * u


def _hats(along: Floats) -> Floats:
    """Each knot's share of each sample: directions by knots by samples."""
    apart = along[:, None] - np.arange(-(_KNOTS // 2), _KNOTS // 2 + 1, dtype="f4")[:, None]
    hats: Floats = np.maximum(1 - np.abs(apart, out=apart), 0, out=apart)
    return hats


@cache
def _all_hats(cells: int) -> Floats:
    along, _ = _coordinates(grid_for(cells, PER_CELL).points, _DIRECTIONS)
    return np.ascontiguousarray(_hats(along).reshape(-1, along.shape[1]).T)


def _strongest_shadow(cells: int, seen: Floats, model: Floats) -> tuple[Floats, Floats]:
    """For each marker, the direction along which the light varies most, and its log at each knot."""
    scale = model.max(axis=1, keepdims=True)
    weights = (model / scale) ** 4  # the middles of the white cells, which a small shift does not change
    logs = np.log(np.maximum(seen / model, _DEEPEST))
    mean = (weights * logs).sum(axis=1, keepdims=True) / weights.sum(axis=1, keepdims=True)
    sums, totals = (np.array([weights * (logs - mean), weights]) @ _all_hats(cells)).reshape(
        2, len(seen), len(_DIRECTIONS), _KNOTS
    )
    profiles = sums / (totals + 0.1)
    best = (profiles * sums).sum(axis=2).argmax(axis=1)
    return _DIRECTIONS[best], profiles[np.arange(len(seen)), best] + mean

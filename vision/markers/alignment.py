"""Fits a marker's whole pattern to the picture.

Corners alone are pulled inwards by blur and outwards by ink. Here every edge counts: a model of the
blurred pattern under uneven light is fitted, in linear light, by robust Gauss-Newton steps. Markers are
fitted several at a time, because one is too little work to be worth a call to NumPy.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from vision.arrays import Floats, Grey
from vision.markers.drawing import grid_for, with_margin
from vision.markers.mark import CORNERS, Mark, as_homographies, side_of, transform
from vision.srgb import light_of

LINEAR_LIGHT = light_of(np.arange(256)).astype("f4")

PER_CELL = 5
_MOST_STEPS = 8
_SETTLED_PX = 0.04
_BLURS_CELLS = (0.08, 0.8)
SUSPECT_BLUR_CELLS = 0.38
_MOST_GRAIN = 0.2
_LEAST_CONTRAST = 0.003
_FLOOR = (
    np.diag([1, 1, 7, 7, 7, 7, 50, 50]) * 0.008**2
)  # pixels that compression leaves, however clean the fit

_MOTIONS, _BLURS, _LIGHT = slice(0, 8), slice(8, 10), slice(10, 21)
_BLACK, _CONTRAST, _TONE = 10, 11, 12
_VEIL, _SHADING, _BEYOND = slice(13, 15), slice(15, 17), slice(17, 21)
TERMS = _LIGHT.stop
_RIDGE = 0.01  # a sharp marker says nothing of what lies beyond its margin


class Guess(NamedTuple):
    id: int
    homography: Floats
    blur: float
    expected: bool = True
    """Whether there is a reason to find this id here, besides the look of the shape."""


def _linear_patch(grey: Grey, homography: Floats, step_px: float) -> tuple[Floats, Floats, float]:
    """A marker's surroundings in linear light, smoothed to be sampled; the way back; the variance added."""
    around = transform(homography, CORNERS * 1.5)
    left, top = np.maximum(around.min(axis=0), 0).astype(int)
    right, bottom = around.max(axis=0).astype(int) + 2
    patch = cv2.LUT(grey[top:bottom, left:right], LINEAR_LIGHT)
    scale = 1
    while step_px > 3 * scale:
        patch, scale = cv2.pyrDown(patch), 2 * scale
    added = (scale**2 - 1) / 2
    if step_px > 1.1 * scale:
        patch = cv2.GaussianBlur(patch, (0, 0), 0.45 * step_px / scale)
        added += (0.45 * step_px) ** 2
    return np.asarray(patch, "f4"), np.array([[scale, 0, left], [0, scale, top], [0, 0, 1.0]]), added


class Fits:
    """Every array has one row for each marker, or for each that is still `active`."""

    def __init__(self, grey: Grey, patterns: Grey, guesses: Sequence[Guess], extra_terms: int = 0) -> None:
        self.grid = grid = grid_for(patterns.shape[-1], PER_CELL)
        self.ids = [guess.id for guess in guesses]
        self.expected = np.array([guess.expected for guess in guesses])
        self.patterns = with_margin(patterns[self.ids])
        self.sides_px = np.array([side_of(transform(guess.homography, CORNERS)) for guess in guesses])
        steps_px = self.sides_px / (grid.cells * grid.per_cell)
        cut = [
            _linear_patch(grey, guess.homography, step) for guess, step in zip(guesses, steps_px, strict=True)
        ]
        self.patches, ways, self.smoothing = zip(*cut, strict=True)
        self.to_picture = np.array(ways)
        self.homographies = np.linalg.solve(
            self.to_picture, np.array([guess.homography for guess in guesses])
        )
        self.blurs = np.array([[guess.blur] * 2 for guess in guesses])
        self.light = np.zeros((len(guesses), TERMS + extra_terms), "f4")
        self.lit_terms = _LIGHT
        self.active = np.arange(len(guesses))
        self._slopes, self._weighted = np.empty((2, *self.light.shape, grid.count**2), "f4")
        self._slopes[:, _BLACK], self._slopes[:, _VEIL] = 1, grid.points

    def run(self) -> list[Mark | None]:
        marks: list[Mark | None] = [None] * len(self.ids)
        for step in range(_MOST_STEPS):
            moved_px = self._step(step)
            enough_px = _SETTLED_PX * max(1, step - 2)  # a half-covered marker never quite settles
            settled = (moved_px < enough_px) & (step > 1)
            if settled.any():
                for n, mark in self._finish(np.flatnonzero(settled)):
                    marks[n] = mark
            self.active = self.active[~settled & np.isfinite(moved_px)]
            if not len(self.active):
                break
        return marks

    def _step(self, step: int) -> Floats:
        """Improve each fit, and say how far it moved: infinitely far when it is hopeless."""
        active, grid, first = self.active, self.grid, step == 0
        self.seen = np.array([grid.sample(self.patches[n], self.homographies[n]) for n in active])
        seen, slopes = self.seen.reshape(len(active), -1), self._draw()
        if first:
            pattern = slopes[:, _CONTRAST] - slopes[:, _CONTRAST].mean(axis=1, keepdims=True)
            self.light[:, _CONTRAST] = (pattern * seen).sum(axis=1) / (pattern * pattern).sum(axis=1)
            self.light[:, _BLACK] = (seen - self.light[:, _CONTRAST, None] * slopes[:, _CONTRAST]).mean(
                axis=1
            )
        light = self.light[active]
        self.contrast = contrast = np.maximum(light[:, _CONTRAST, None], _LEAST_CONTRAST)
        model = (light[:, None, self.lit_terms] @ slopes[:, self.lit_terms])[:, 0]
        self.shade = self._relight(step, model, slopes)
        self.misfit = misfit = (seen / self.shade - model) / contrast
        weights = self._weights(misfit * np.sqrt(self.shade), slopes[:, _CONTRAST], first=first) * self.shade
        weighted = np.multiply(slopes, weights[:, None], out=self._weighted[: len(active)])
        self.normal = weighted @ slopes.transpose(0, 2, 1) + _RIDGE * np.eye(slopes.shape[1])
        self._restrain(pulls := weighted @ misfit[..., None])
        self.change = change = np.linalg.solve(self.normal, pulls)[..., 0]

        self._move(change)
        self.light[active] += contrast * change
        blurs = self.blurs[active] * np.exp(change[:, _BLURS].clip(-0.6, 0.4))
        self.blurs[active] = blurs.clip(*np.divide(_BLURS_CELLS, grid.cells))
        moved = np.abs(change[:, :6] * [1, 1, 0.5, 0.5, 0.5, 0.5]).max(axis=1)
        hopeless = ~(moved < 1.5 / grid.cells) | (self.light[active, _CONTRAST] <= _LEAST_CONTRAST)
        hopeless |= (light[:, _CONTRAST] <= _LEAST_CONTRAST) | (self.grain > _MOST_GRAIN * max(1, 3 - step))
        change[hopeless] = 0
        undo = np.linalg.inv(as_homographies(change[:, _MOTIONS]))
        self.homographies[active] = self.homographies[active] @ undo
        return np.where(hopeless, np.inf, moved * self.sides_px[active])

    def _relight(self, step: int, model: Floats, slopes: Floats) -> Floats:
        """The share of the light that reaches each sample. A richer model also fills in its own slopes."""
        return np.ones((len(model), 1), "f4")

    def _restrain(self, pulls: Floats) -> None:
        """Add what is known beforehand of a richer model's terms to these and to `normal`."""

    def _move(self, change: Floats) -> None:
        """Take a step in a richer model's terms."""

    def _draw(self) -> Floats:
        """The model's slope by each motion, each blur and each term of the lighting."""
        grid, count = self.grid, len(self.active)
        slopes = self._slopes[:count]
        profiles = grid.profiles(self.blurs[self.active])
        across, down = profiles[:, :, 0].swapaxes(-1, -2), profiles[:, :, 1]
        self.across, self.down = profiles[0, :, 0], profiles[0, :, 1]
        rows = down @ self.patterns[self.active]
        value, by_u, by_blur_u = (rows[0] @ across).reshape(3, count, -1)
        by_v, by_blur_v = (rows[1:] @ across[0]).reshape(2, count, -1)
        np.multiply(by_u[:, None], grid.right, out=slopes[:, _MOTIONS])
        slopes[:, _MOTIONS] += by_v[:, None] * grid.down
        slopes[:, _BLURS.start], slopes[:, _BLURS.start + 1] = by_blur_u, by_blur_v
        slopes[:, _CONTRAST] = value
        slopes[:, _TONE] = value * (1 - value)  # spread ink, clipped whites and an unknown tone curve
        np.multiply(value[:, None], grid.points, out=slopes[:, _SHADING])
        beyond = slopes.reshape(count, -1, grid.count, grid.count)[
            :, _BEYOND
        ]  # the mat, blurred into the margin
        beyond[:, :2] = self.across.transpose(0, 2, 1)[:, [0, -1], None, :]
        beyond[:, 2:] = self.down.transpose(0, 2, 1)[:, [0, -1], :, None]
        return slopes

    def _weights(self, misfit: Floats, value: Floats, *, first: bool) -> Floats:
        """Whatever covers part of a marker also spoils the pixels beside it, so misfit is judged by area."""
        squares = (misfit * misfit).reshape(self.seen.shape)
        local = np.array([cv2.blur(one, (PER_CELL, PER_CELL)) for one in squares]).reshape(misfit.shape)
        some = local[:, ::11]
        typical = np.sort(some, axis=1)[:, some.shape[1] // 2, None]
        self.grain = np.sqrt(np.abs(typical[:, 0]))
        # Tolerant at first, when the edges are merely out of place.
        excess = local / np.maximum(4 * typical, 0.1 if first else 0.0015)
        noise = 1 + 3 * value  # in linear light, white is noisier than black
        weights: Floats = 1 / ((1 + excess * excess) * noise)
        return weights

    def _left(self, rows: np.ndarray | slice) -> Floats:
        """The misfit that the latest step will leave."""
        left: Floats = self.misfit[rows] - (self.change[rows, None].astype("f4") @ self._slopes[rows])[:, 0]
        return left

    def _unexplained(self, misfit: Floats) -> float:
        """The size of one marker's misfit, less what is only grain."""
        whole = misfit.reshape(self.grid.count, -1)
        smooth = cv2.blur(whole, (3, 3))
        grain = whole - smooth
        return math.sqrt(max(float(np.vdot(smooth, smooth) - 0.4 * np.vdot(grain, grain)), 0) / whole.size)

    def _finish(self, rows: np.ndarray) -> Iterator[tuple[int, Mark]]:
        misfit = self._left(rows)
        true = self._read_true(rows, misfit) & self._have_margins(rows)
        true &= [self._explains_its_blur(row, one) for row, one in zip(rows, misfit, strict=True)]
        if not true.any():
            return
        rows, misfit = rows[true], misfit[true]
        for row, left, covariance in zip(rows, misfit, self._covariances(rows, misfit), strict=True):
            n = int(self.active[row])
            homography = self.to_picture[n] @ self.homographies[n]
            black, contrast = self.light[n, _BLACK:_TONE].tolist()
            covariance = covariance + _FLOOR / self.sides_px[n] ** 2
            blur = float(self.blurs[n].sum() / 2)
            lit = float(np.sort(self.shade[row])[-1 - self.shade.shape[1] // 5])
            yield (
                n,
                Mark(
                    self.ids[n],
                    homography / homography[2, 2],
                    covariance,
                    blur,
                    lens_blur_px=max((blur * self.sides_px[n]) ** 2 - self.smoothing[n], 0.0) ** 0.5,
                    black=lit * black,
                    white=lit * (black + contrast),
                    misfit=self._unexplained(left),
                ),
            )

    def _read_true(self, rows: np.ndarray, misfit: Floats) -> np.ndarray:
        """Whether every cell, freed from its neighbours' blur, is nearer its own shade than the other."""
        across, down = self.across[rows, :, 2:-2], self.down[rows, :, 2:-2]
        excess = down.transpose(0, 2, 1) @ misfit.reshape(-1, self.grid.count, self.grid.count) @ across
        excess /= (down**2).sum(axis=1)[:, :, None] * (across**2).sum(axis=1)[:, None]
        wrong = excess * (1 - 2 * self.patterns[self.active[rows], 2:-2, 2:-2]) > 0.42
        # A rail or a sail may clip the border; larger codes have bits to spare.
        bits_wrong = wrong[:, 1:-1, 1:-1].sum(axis=(1, 2))
        return np.asarray((bits_wrong <= (self.grid.cells - 6) // 2) & (wrong.sum(axis=(1, 2)) <= 2))

    def _explains_its_blur(self, row: int, misfit: Floats) -> bool:
        """Another dictionary's marker can pass for a very blurred one of ours, but never fits it closely."""
        n = self.active[row]
        if self.expected[n] or self.blurs[n].max() * self.grid.cells < SUSPECT_BLUR_CELLS:
            return True
        bits = (slice(3 * PER_CELL // 2, -(3 * PER_CELL // 2)),) * 2
        whole = misfit.reshape(self.grid.count, -1)
        smooth = cv2.blur(whole, (3, 3))[bits]
        allowed = 0.022 * (self.grid.cells - 5) ** 1.5  # more bits make a chance likeness rarer
        return bool(np.sqrt(np.mean(smooth**2)) < allowed + 0.6 * (whole[bits] - smooth).std())

    def _have_margins(self, rows: np.ndarray) -> np.ndarray:
        """Whether white lies along every side, or along three of a marker that is expected.

        Otherwise a die's pip, or part of another marker, fits some patterns.
        """
        seen = self.seen[rows]
        seen = (seen.reshape(len(rows), -1) / self.shade[rows]).reshape(seen.shape)
        across, down = seen[:, PER_CELL:-PER_CELL].mean(axis=1), seen[..., PER_CELL:-PER_CELL].mean(axis=2)
        inwards = np.stack([across, across[:, ::-1], down, down[:, ::-1]], axis=1)
        steps = np.sort(inwards[..., :2].max(axis=2) - inwards[..., PER_CELL])
        steps /= self.light[self.active[rows], _CONTRAST, None]
        return np.asarray((steps[:, 1] > 0.2) & ((steps[:, 0] > 0.08) | self.expected[self.active[rows]]))

    def _covariances(self, rows: np.ndarray, misfit: Floats) -> Floats:
        """From how the cells disagree, so that misfit shared by neighbouring pixels is not averaged away."""
        pulls = np.linalg.inv(self.normal[rows])[:, _MOTIONS].astype("f4") @ self._weighted[rows]
        pulls *= misfit[:, None]
        gather = np.repeat(np.eye(self.grid.cells + 1, dtype="f4"), PER_CELL, axis=0)
        by_cell = gather.T @ (pulls.reshape(-1, self.grid.count) @ gather).reshape(-1, *gather.shape)
        by_cell = by_cell.reshape(len(rows), _MOTIONS.stop, -1).astype(float)
        return np.asarray(1.5 * by_cell @ by_cell.transpose(0, 2, 1))

"""Fits a marker's whole pattern to the picture.

Corners alone are pulled inwards by blur and outwards by ink. Here every edge counts: a model of the
blurred pattern under uneven light is fitted, in linear light, by robust Gauss-Newton steps.
"""

import math
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from vision.arrays import Floats, Grey
from vision.markers.mark import CORNERS, Mark, as_homography, motions, side_of, transform

_LEVELS = np.arange(256) / 255
LINEAR_LIGHT = np.where(_LEVELS < 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4).astype("f4")

_MOST_STEPS = 12
_SETTLED_PX = 0.03
_MOST_BLUR_CELLS = 0.8
_MOST_GRAIN = 0.2
_LEAST_CONTRAST = 0.003
_FLOOR_PX = 0.008  # what compression and the sensor's own pattern leave, however clean the fit
_MOTIONS, _BLURS, _LIGHT = slice(0, 8), slice(8, 10), slice(10, None)


@dataclass(frozen=True)
class _Grid:
    """Sample points over a marker and half a cell of its margin."""

    cells: int
    per_cell: int
    along: Floats
    to_marker: Floats
    points: Floats
    right: Floats
    down: Floats

    @property
    def count(self) -> int:
        return len(self.along)


@cache
def _grid(cells: int, per_cell: int) -> _Grid:
    count, step = (cells + 1) * per_cell, 1 / (cells * per_cell)
    along = (np.arange(count) - (count - 1) / 2) * step
    points = np.stack(np.meshgrid(along, along), axis=-1).reshape(-1, 2)
    right, down = np.ascontiguousarray(motions(points).transpose(1, 2, 0), "f4")
    to_marker = np.array([[step, 0, along[0]], [0, step, along[0]], [0, 0, 1]])
    return _Grid(cells, per_cell, along, to_marker, points.T.astype("f4"), right, down)


def cell_profiles(along: Floats, cells: int, blur: float) -> Floats:
    """Each blurred cell's share of each place, then its slopes by place and by log blur.

    The cells are those of the marker, with the white margin and whatever lies beyond it on both sides.
    """
    edges = (np.arange(-1, cells + 2) - cells / 2) / cells
    z = (along[:, None] - edges) / blur
    tanh = np.tanh(z * (0.7979 + 0.0357 * z * z))  # the normal distribution, to three decimals
    density = (1 - tanh * tanh) * (0.399 + 0.0535 * z * z)
    steps = np.zeros((3, len(along), cells + 5), "f4")
    steps[0, :, 0] = 1
    steps[:, :, 1:-1] = (1 + tanh) / 2, density / blur, -density * z
    return steps[..., :-1] - steps[..., 1:]


def with_margin(cells: Grey) -> Floats:
    """A pattern, or a stack of them, on white that reaches as far as `cell_profiles` does."""
    padded = np.ones((*cells.shape[:-2], cells.shape[-1] + 4, cells.shape[-1] + 4), "f4")
    padded[..., 2:-2, 2:-2] = cells
    return padded


def align(grey: Grey, marker_id: int, cells: Grey, guess: Floats, blur: float) -> Mark | None:
    """The marker near a guessed homography, or None if the picture does not show that very pattern."""
    corners = transform(guess, CORNERS)
    side_px = side_of(corners)
    if not (side_px > 1.5 * len(cells) and _inside(corners, grey)):
        return None
    grid = _grid(len(cells), min(max(round(side_px / len(cells)), 4), 6))
    patch, to_patch = _linear_patch(
        grey, transform(guess, CORNERS * 1.6), side_px / grid.cells / grid.per_cell
    )
    fit = _Fit(grid, with_margin(cells), to_patch @ guess, blur)
    for _ in range(_MOST_STEPS):
        moved = fit.step(patch)
        if moved * side_px < _SETTLED_PX or moved > 1:
            break
    if moved * side_px > 4 * _SETTLED_PX or fit.grain > _MOST_GRAIN or not fit.reads_true():
        return None
    if not fit.has_margin():
        return None
    homography = np.linalg.inv(to_patch) @ fit.homography
    covariance = fit.covariance() + np.diag([1, 1, 7, 7, 7, 7, 50, 50]) * (_FLOOR_PX / side_px) ** 2
    black, contrast = map(float, fit.light[:2])
    blur = float(fit.blurs.mean())
    return Mark(
        marker_id, homography / homography[2, 2], covariance, blur, black, black + contrast, fit.grain
    )


def _inside(corners: Floats, grey: Grey) -> bool:
    return bool(corners.min() >= 0 and (corners.max(axis=0) < grey.shape[::-1]).all())


def _linear_patch(grey: Grey, around: Floats, step_px: float) -> tuple[Floats, Floats]:
    """The neighbourhood in linear light, smooth enough to sample at this step, and the way into it."""
    left, top = np.maximum(around.min(axis=0), 0).astype(int)
    right, bottom = around.max(axis=0).astype(int) + 2
    patch: Floats = np.asarray(cv2.LUT(grey[top:bottom, left:right], LINEAR_LIGHT), "f4")
    to_patch = np.array([[1.0, 0, -left], [0, 1, -top], [0, 0, 1]])
    while step_px > 3:
        patch, step_px = np.asarray(cv2.pyrDown(patch), "f4"), step_px / 2
        to_patch[:2] /= 2
    if step_px > 1.2:
        patch = np.asarray(cv2.GaussianBlur(patch, (0, 0), 0.5 * step_px), "f4")
    return patch, to_patch


class _Fit:
    def __init__(self, grid: _Grid, pattern: Floats, homography: Floats, blur: float) -> None:
        self.grid, self.pattern, self.homography = grid, pattern, homography
        self.blurs = np.array([blur, blur])
        self.light: Floats = np.zeros(0)
        self.grain = math.inf
        self.slopes = np.empty((_LIGHT.start + 11, grid.count**2), "f4")
        self.slopes[_LIGHT.start] = 1
        self.slopes[_LIGHT.start + 3 : _LIGHT.start + 5] = grid.points

    def step(self, patch: Floats) -> float:
        """Improve the fit, and say how far it moved in sides: more than 1 when it is hopeless."""
        grid, flags = self.grid, cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        size, warp = (grid.count, grid.count), self.homography @ grid.to_marker
        seen = cv2.warpPerspective(patch, warp, size, flags=flags, borderMode=cv2.BORDER_REPLICATE).ravel()
        self._draw()
        lighting, first = self.slopes[_LIGHT], not len(self.light)
        if first:
            self.light = np.zeros(len(lighting), "f4")
            self.light[:2] = np.linalg.solve(lighting[:2] @ lighting[:2].T, lighting[:2] @ seen)
        contrast = self.light[1]
        if contrast < _LEAST_CONTRAST:
            return math.inf
        self.seen = seen
        misfit = (seen - self.light @ lighting) / contrast
        middle = len(misfit) // 2
        self.grain = 1.48 * float(np.partition(np.abs(misfit), middle)[middle])
        # Tolerant at first, when the edges are merely out of place; then strict about what covers them.
        scale = max(3.0 * self.grain, 0.5 if first else 0.08)
        self.weighted = self.slopes / (1 + (misfit / scale) ** 2)
        self.normal = (self.weighted @ self.slopes.T).astype(float) + 0.02 * np.eye(len(self.slopes))
        change = np.linalg.solve(self.normal, self.weighted @ misfit)
        self.misfit = misfit - change.astype("f4") @ self.slopes
        self.light = (self.light + contrast * change[_LIGHT]).astype("f4")
        sharpest, softest = 0.4 / grid.per_cell / grid.cells, _MOST_BLUR_CELLS / grid.cells
        self.blurs = (self.blurs * np.exp(change[_BLURS].clip(-0.4, 0.4))).clip(sharpest, softest)
        moved = float(np.abs(change[:6] * [1, 1, 0.5, 0.5, 0.5, 0.5]).max())
        if moved > 1.5 / grid.cells:
            return math.inf
        self.homography = self.homography @ np.linalg.inv(as_homography(change[_MOTIONS]))
        return max(moved, 0.01) if first else moved

    def _draw(self) -> None:
        """The model's slope by each motion, each blur and each term of the lighting."""
        grid, slopes = self.grid, self.slopes
        across, down = (cell_profiles(grid.along, grid.cells, blur) for blur in self.blurs)
        self.across, self.down = across[0], down[0]
        rows = down @ self.pattern
        value, by_u, by_blur_u = (rows[0] @ across.transpose(0, 2, 1)).reshape(3, -1)
        by_v, by_blur_v = (rows[1:] @ across[0].T).reshape(2, -1)
        slopes[_MOTIONS] = by_u * grid.right + by_v * grid.down
        slopes[_BLURS] = by_blur_u, by_blur_v
        lighting = slopes[_LIGHT]
        lighting[1] = value
        lighting[2] = value * (1 - value)  # spread ink, clipped whites and an unknown tone curve
        lighting[5:7] = value * grid.points
        beyond = lighting[7:].reshape(4, grid.count, grid.count)  # the mat, blurred into each margin
        beyond[:2] = across[0].T[[0, -1], None, :]
        beyond[2:] = down[0].T[[0, -1], :, None]

    def reads_true(self) -> bool:
        """Whether every cell, freed from its neighbours' blur, is nearer its own shade than the other."""
        across, down = self.across[:, 2:-2], self.down[:, 2:-2]
        misfit = self.misfit.reshape(self.grid.count, -1)
        excess = (down.T @ misfit @ across) / np.outer((down**2).sum(axis=0), (across**2).sum(axis=0))
        wrong = excess * (1 - 2 * self.pattern[2:-2, 2:-2]) > 0.42
        # A rail or a sail may clip the border; larger codes have bits to spare.
        return bool(wrong[1:-1, 1:-1].sum() <= (self.grid.cells - 6) // 2 and wrong.sum() <= 2)

    def has_margin(self) -> bool:
        """Whether white surrounds the border. A die's pip, blurred enough, fits some patterns otherwise."""
        seen, per_cell = self.seen.reshape(self.grid.count, -1), self.grid.per_cell
        sides = np.stack([seen, seen[::-1], seen.T, seen.T[::-1]])[:, :, per_cell:-per_cell]
        steps = (sides[:, 0] - sides[:, per_cell]).mean(axis=1)
        return bool(np.sort(steps)[1] > 0.2 * self.light[1])

    def covariance(self) -> Floats:
        """From how the cells disagree, so that misfit shared by neighbouring pixels is not averaged away."""
        blocks, per_cell = self.grid.cells + 1, self.grid.per_cell
        pulls = np.linalg.inv(self.normal)[_MOTIONS].astype("f4") @ self.weighted * self.misfit
        by_cell = pulls.reshape(8, blocks, per_cell, blocks, per_cell).sum(axis=2).sum(axis=3).reshape(8, -1)
        return 2.0 * (by_cell @ by_cell.T).astype(float)

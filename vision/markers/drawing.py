"""What a marker looks like through a lens: its cells, blurred, on a grid of samples."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from vision.arrays import Floats, Grey
from vision.markers.mark import motions


@dataclass(frozen=True)
class Grid:
    """Sample points over a marker and half a cell of its margin."""

    cells: int
    per_cell: int
    along: Floats
    """The places of the rows, and of the columns, in the marker's own frame."""
    points: Floats
    right: Floats
    down: Floats
    """How far each of the eight motions takes each point."""
    to_marker: Floats

    @property
    def count(self) -> int:
        return len(self.along)

    def sample(self, picture: Floats | Grey, homography: Floats) -> np.ndarray:
        return cv2.warpPerspective(
            picture,
            homography @ self.to_marker,
            (self.count, self.count),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )

    def profiles(self, blurs: Floats) -> Floats:
        """Each cell's share of each row, and its slopes by place and log blur: 3 by blurs by rows by cells.

        The cells are the marker's, with the white margin and whatever lies beyond it on both sides.
        """
        edges = ((np.arange(-1, self.cells + 2) - self.cells / 2) / self.cells).astype("f4")
        blurs = blurs.astype("f4")[..., None, None]
        z = np.clip((self.along[:, None] - edges) / blurs, -4, 4)
        tanh = np.tanh(z * (0.7979 + 0.0357 * z * z))  # the normal distribution, to three decimals
        density = (1 - tanh * tanh) * (0.399 + 0.0535 * z * z)
        steps = np.zeros((3, *z.shape[:-1], self.cells + 5), "f4")
        steps[0, ..., 0] = 1
        steps[..., 1:-1] = (1 + tanh) / 2, density / blurs, -density * z
        return steps[..., :-1] - steps[..., 1:]


@cache
def grid_for(cells: int, per_cell: int) -> Grid:
    count, step = (cells + 1) * per_cell, 1 / (cells * per_cell)
    along = (np.arange(count) - (count - 1) / 2) * step
    points = np.stack(np.meshgrid(along, along), axis=-1).reshape(-1, 2)
    right, down = np.ascontiguousarray(motions(points).transpose(1, 2, 0), "f4")
    to_marker = np.array([[step, 0, along[0]], [0, step, along[0]], [0, 0, 1]])
    return Grid(
        cells, per_cell, along.astype("f4"), np.ascontiguousarray(points.T, "f4"), right, down, to_marker
    )


def with_margin(patterns: Grey) -> Floats:
    """A stack of patterns, on white that reaches as far as `Grid.profiles` does."""
    padded = np.ones((len(patterns), patterns.shape[-1] + 4, patterns.shape[-1] + 4), "f4")
    padded[:, 2:-2, 2:-2] = patterns
    return padded

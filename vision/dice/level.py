"""Whether a die lies flat, judged with the camera's place known.

Alone, a die that is cocked looks just like a flat one seen from elsewhere. Only the wrong side shows.
"""

import cmath
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vision.arrays import Bgr, Floats
from vision.dice import network as net
from vision.dice.patches import Place, cut


class Lens(NamedTuple):
    """The point of the picture that is straight under the camera, and its height, all in pixels."""

    x: float
    y: float
    height: float

    def lean_at(self, place: Place) -> complex:
        """How far a flat die's top appears from its foot there, in sides, across and down."""
        return complex(place.x - self.x, place.y - self.y) / self.height


def facing(picture: Bgr, place: Place, lean: complex) -> Bgr:
    """A patch, turned so that a flat die leans to the right."""
    return cut(picture, place, net.LEVEL_SIDES, net.LEVEL_PX, cmath.phase(lean))


def with_leans(patches: Bgr, leans: Sequence[complex]) -> Floats:
    """The network's input, whose fourth channel says how far that is."""
    planes = np.broadcast_to(4 * np.abs(leans)[:, None, None, None] - 1, (*patches.shape[:3], 1))
    return np.concatenate([net.standardised(patches), planes], axis=-1, dtype=np.float32)


def lie_of(picture: Bgr, place: Place, lens: Lens) -> Floats:
    """The chances that it is flat, cocked and stacked."""
    lean = lens.lean_at(place)
    patch = facing(picture, place, lean)
    odds = net.LEVEL(with_leans(np.stack([patch, patch[::-1]]), [lean] * 2)).mean(axis=(0, 1, 2))
    chances = np.exp(odds - odds.max())
    return np.asarray(chances / chances.sum(), np.float32)

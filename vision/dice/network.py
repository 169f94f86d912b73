"""The small networks, run on NumPy. `training/dice` makes their weights."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from vision.arrays import Bgr, Floats

WEIGHTS = Path(__file__).parent / "weights"


class Layer(NamedTuple):
    channels: int
    kernel: int = 3
    stride: int = 1
    padding: int = 1


@dataclass(frozen=True)
class Network:
    """Convolutions, each but the last followed by a rectifier."""

    name: str
    layers: tuple[Layer, ...]
    inputs: int = 3

    def __call__(self, batch: Floats) -> Floats:
        """Both ends are pictures by rows by columns by channels."""
        for number, (layer, (kernel, bias)) in enumerate(zip(self.layers, _weights(self), strict=True)):
            if number:
                np.maximum(batch, 0, out=batch)
            windows = _windows(batch, layer)
            batch = (windows.reshape(-1, len(kernel)) @ kernel).reshape(*windows.shape[:3], -1)
            batch += bias
        return batch


FINDER = Network(
    "finder",
    (Layer(16, 4, 2), Layer(32, 3, 2), Layer(32), Layer(32), Layer(32), Layer(32), Layer(4, 1, 1, 0)),
)
"""For each cell: the log odds of a die's centre, its offset across and down in cells, and its log size."""
CELL_PX = 4
FINDER_DIE_PX = 15.0
"""The side that the finder sees best. It was trained from two thirds of this to half as much again."""

READER = Network(
    "reader",
    (
        *(Layer(32, 4, 2), Layer(32), Layer(48, 3, 2), Layer(48), Layer(64, 3, 2), Layer(64)),
        *(Layer(96, 5, 1, 0), Layer(16, 1, 1, 0)),
    ),
)
"""For a patch: what it shows, how that lies, its centre and that of its top in sides, and its log size."""
PATCH_PX, PATCH_SIDES = 40, 1.7
SHOWS, LIES, CENTRE, TOP, LOG_SIDE = slice(0, 8), slice(8, 11), slice(11, 13), slice(13, 15), 15
NO_DIE, UNCOUNTED = 0, 7
"""Between these two stand the counts of pips. A numeral, a badge and a half-hidden face are uncounted."""
FLAT, COCKED, STACKED = range(3)

LEVEL = Network(
    "level",
    (
        *(Layer(24, 4, 2), Layer(32, 3, 2), Layer(32), Layer(48, 3, 2), Layer(48)),
        *(Layer(64, 5, 1, 0), Layer(3, 1, 1, 0)),
    ),
    inputs=4,
)
"""For a patch and the way that a flat die would lean in it: how the die lies."""
LEVEL_PX, LEVEL_SIDES = 40, 2.0

_LOG_LEVELS = (1.5 * np.log(np.arange(256) + 20)).astype(np.float32)


def levelled(batch: Bgr) -> Floats:
    """The finder's input, in which a brighter lamp changes nothing."""
    levels = _LOG_LEVELS[batch]
    return np.asarray(levels - levels.mean(axis=(1, 2, 3), keepdims=True), np.float32)


def standardised(batch: Bgr) -> Floats:
    """The reader's input."""
    levels = batch.astype(np.float32)
    levels -= levels.mean(axis=(1, 2, 3), keepdims=True)
    return np.asarray(levels / (np.sqrt((levels**2).mean(axis=(1, 2, 3), keepdims=True)) + 6), np.float32)


def _windows(batch: Floats, layer: Layer) -> Floats:
    """What each output sees. For small patches, `pad` and `sliding_window_view` cost more than the sums."""
    (count, *size, channels), (_, kernel, stride, rim) = batch.shape, layer
    padded = np.zeros((count, size[0] + 2 * rim, size[1] + 2 * rim, channels), np.float32)
    padded[:, rim : rim + size[0], rim : rim + size[1]] = batch
    picture, row, column, value = padded.strides
    shape = (count, *((side + 2 * rim - kernel) // stride + 1 for side in size), kernel, kernel * channels)
    return np.ndarray(shape, np.float32, padded, 0, (picture, stride * row, stride * column, row, value))


@cache
def _weights(network: Network) -> list[tuple[Floats, Floats]]:
    with np.load(WEIGHTS / f"{network.name}.npz") as file:
        return [
            (file[f"kernel{number}"].astype(np.float32), file[f"bias{number}"].astype(np.float32))
            for number in range(len(network.layers))
        ]

"""Makes a sentence's sound a stretch at a time, so that its start can be heard while the rest is made."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from device.voice.audio import FLOOR, MARGIN, PEAK

Samples = NDArray[np.float32]

FIRST_FRAMES = 32
_OVERLAP_FRAMES = 12
"""How far the decoder looks to either side. With this much, the stretches join exactly."""
_FADE = 256  # samples


def decoded(frames: Samples, decode: Callable[[Samples], Samples]) -> Iterator[Samples]:
    """Each stretch is twice the last, which gives the time to make it."""
    start, count, total = 0, FIRST_FRAMES, frames.shape[-1]
    while start < total:
        end = total if start + count + FIRST_FRAMES > total else start + count
        first = max(start - _OVERLAP_FRAMES, 0)
        shown = frames[..., first : end + _OVERLAP_FRAMES]
        sound = decode(shown).reshape(shown.shape[-1], -1)
        yield sound[start - first : end - first].ravel()
        start, count = end, 2 * count


def levelled(stretches: Iterable[Samples], usual_peak: float) -> Iterator[bytes]:
    """As `tidied` would leave them, but for the loudness: a stretch above the usual turns it down."""
    gain, held, has_begun = PEAK / usual_peak, np.zeros(0), False
    for stretch in stretches:
        before, gain = gain, min(gain, PEAK / max(float(np.abs(stretch).max()), usual_peak))
        fading = np.interp(np.arange(len(stretch)), (0, _FADE), (before, gain))
        held = np.append(held, np.clip(stretch * fading, -PEAK, PEAK))
        if len(heard := np.flatnonzero(np.abs(held) > FLOOR * PEAK)):
            start, end = 0 if has_begun else max(heard[0] - MARGIN, 0), heard[-1] + MARGIN
            yield held[start:end].astype("<i2").tobytes()
            held, has_begun = held[end:], True

"""Says whether a marker is where it is guessed to be, with the plainest model that fits it."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.arrays import Floats, Grey
from vision.markers.alignment import LINEAR_LIGHT, Fits, Guess
from vision.markers.drawing import grid_for, with_margin
from vision.markers.mark import CORNERS, Mark, side_of, transform
from vision.markers.shaded import ShadedFits

_AT_ONCE = 24
_MOST_SHADOWS = 2
_CLEAN = 0.03  # a misfit that leaves nothing for a shadow to explain
_SHADOWY = 0.13  # and one too large for another shadow to explain
_BETTER = 0.7
_LEAST_LIKENESS = 0.6
_PALE, _MOST_PALE = 0.16, 0.06  # ink this much too bright is covered; and the share of it that may be


def identify(grey: Grey, patterns: Grey, guesses: Sequence[Guess]) -> list[Mark | None]:
    """The marker near each guess, or None where the picture does not show that very pattern."""
    marks: list[Mark | None] = [None] * len(guesses)
    usable = [n for n, guess in enumerate(guesses) if _is_inside(guess, grey, patterns.shape[-1])]
    for start in range(0, len(usable), _AT_ONCE):
        chosen = usable[start : start + _AT_ONCE]
        for n, mark in zip(chosen, _best_fits(grey, patterns, [guesses[n] for n in chosen]), strict=True):
            marks[n] = mark
    return marks


def _best_fits(grey: Grey, patterns: Grey, guesses: Sequence[Guess]) -> list[Mark | None]:
    marks = Fits(grey, patterns, guesses).run()
    doubtful = [
        n
        for n, (guess, mark) in enumerate(zip(guesses, marks, strict=True))
        if (_may_be_shaded(grey, patterns, mark) if mark else _is_alike(grey, patterns, guess))
    ]
    for shadows in range(1, _MOST_SHADOWS + 1):
        if not doubtful:
            break
        fits = ShadedFits(grey, patterns, [guesses[n] for n in doubtful], shadows)
        for n, mark in zip(doubtful, fits.run(), strict=True):
            if mark and ((plainer := marks[n]) is None or mark.misfit < _BETTER * plainer.misfit):
                marks[n] = mark
        doubtful = [n for n, left in zip(doubtful, fits.misfits, strict=True) if _CLEAN < left < _SHADOWY]
    return marks


def _is_inside(guess: Guess, grey: Grey, cells: int) -> bool:
    corners = transform(guess.homography, CORNERS)
    return bool(((corners >= 0) & (corners < grey.shape[::-1])).all()) and side_of(corners) > 1.5 * cells


def _is_alike(grey: Grey, patterns: Grey, guess: Guess) -> bool:
    """By a correlation of the logarithms, in which a shadow counts for less than ink."""
    seen, drawn = _seen_and_drawn(grey, patterns, guess)
    return bool(
        cv2.matchTemplate(np.log(seen + np.float32(8)), drawn, cv2.TM_CCOEFF_NORMED) > _LEAST_LIKENESS
    )


def _may_be_shaded(grey: Grey, patterns: Grey, mark: Mark) -> bool:
    """A shadow never makes ink paler. A hand or a hull does, and the plain fit has already looked past it."""
    if mark.misfit < _CLEAN:
        return False
    seen, drawn = _seen_and_drawn(grey, patterns, Guess(mark.id, mark.homography, mark.blur))
    light = LINEAR_LIGHT[seen] - mark.black
    too_pale = light / np.percentile(light, 97) - drawn > _PALE
    return bool(too_pale.sum(where=drawn < 0.2) <= _MOST_PALE * np.sum(drawn < 0.2))


def _seen_and_drawn(grey: Grey, patterns: Grey, guess: Guess) -> tuple[Grey, Floats]:
    grid = grid_for(patterns.shape[-1], 2)
    rows = grid.profiles(np.array(guess.blur))[0, 1:-1]
    return grid.sample(grey, guess.homography)[1:-1, 1:-1], rows @ with_margin(patterns[[guess.id]])[
        0
    ] @ rows.T

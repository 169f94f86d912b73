"""Tells, from coarse pictures of the tray and its surroundings, when it has changed and come to rest."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.arrays import Floats, Grey

CELL_MM = 2.5
MARGIN_MM = 30.0
REST_S = 0.35
PATIENCE_S = 3.0
"""What reaches in over the rim and lies still for this long may be no hand, so the tray is read."""

_MARGIN = round(MARGIN_MM / CELL_MM)
_INSIDE = np.s_[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
_LEAST_CHANGE = 8
_LEAST_EDGE = 0.09  # in log brightness
_LEAST_HAND_CELLS = 400 / CELL_MM**2
_PART_OF_THE_TABLE_S = 60.0
_LOGARITHM = np.log(np.arange(256, dtype=np.float32) + 8)


@dataclass(frozen=True)
class Rest:
    stirred_s: float
    """When the change began."""
    covered: bool


class RestFinder:
    def __init__(self) -> None:
        self._still: Grey | None = None
        self._still_s = 0.0
        self._stirred_s: float | None = None
        self._told: Grey | None = None
        self._clear: Floats | None = None
        """The edges in the last picture that had no hand in it."""
        self._covered: tuple[Floats, float] | None = None

    @property
    def is_stirred(self) -> bool:
        return self._stirred_s is not None

    def stir(self, now_s: float, *, moved: bool = False) -> None:
        """The tray cannot be seen, or has been moved, so that its surroundings are new."""
        self._still = None
        self._stirred_s = now_s if self._stirred_s is None else self._stirred_s
        if moved:
            self._clear = self._covered = self._told = None

    def see(self, cells: Grey, now_s: float) -> Rest | None:
        """A `Rest` once for each change. A hand that passes and leaves all as it was is none."""
        inside = np.asarray(cv2.blur(cells[_INSIDE], (2, 2)), np.uint8)
        if self._still is None or _differs(inside, self._still):
            self.stir(now_s)
            self._still, self._still_s = inside, now_s
        if self._stirred_s is None or now_s - self._still_s < REST_S:
            return None
        edges = _edges(cells)
        covered = self._clear is not None and _reaches_in(edges, self._clear)
        is_known = covered and self._covered and not _reaches_in(edges, self._covered[0])
        if covered and not is_known and now_s - self._still_s < PATIENCE_S:
            return None
        since_s = self._covered[1] if is_known and self._covered else now_s
        if covered and now_s - since_s < _PART_OF_THE_TABLE_S:
            self._covered = edges, since_s
        else:
            self._clear, self._covered, covered = edges, None, False
        rest, self._stirred_s = Rest(self._stirred_s, covered), None
        if self._told is not None and not _differs(inside, self._told):
            return None
        self._told = inside
        return rest


def _differs(now: Grey, before: Grey) -> bool:
    """Beyond noise, and beyond a change of light over the whole tray."""
    gain = (cv2.mean(now)[0] + 1) / (cv2.mean(before)[0] + 1)
    change = cv2.absdiff(now, cv2.convertScaleAbs(before, alpha=gain))
    # Noise differs from one cell to the next but one, as a shadow does not.
    noise = min(cv2.norm(change[2:], change[:-2], cv2.NORM_L1) / change.size, 2.5)
    return not 0.7 < gain < 1.4 or cv2.norm(change, cv2.NORM_INF) > _LEAST_CHANGE + 7 * noise


def _edges(cells: Grey) -> Floats:
    """They leave out the light's strength, and the soft shadow of whoever leans over."""
    shades = _LOGARITHM[np.asarray(cv2.blur(cells, (2, 2)), np.uint8)]
    return np.asarray(shades - cv2.blur(shades, (5, 5)))


def _reaches_in(edges: Floats, usual: Floats) -> bool:
    """A hand comes on an arm, so its outline runs from beyond the margin to well inside the tray."""
    new = (np.abs(edges - usual) > _LEAST_EDGE) & (np.abs(edges) > _LEAST_EDGE / 2)
    labels = cv2.connectedComponents(cv2.dilate(new.view(np.uint8), np.ones((3, 3), np.uint8)))[1]
    outermost = np.concatenate((labels[0], labels[-1], labels[:, 0], labels[:, -1]))
    return bool(np.isin(labels[_INSIDE], outermost[outermost > 0]).sum() >= _LEAST_HAND_CELLS)

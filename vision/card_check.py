"""Whether each printed card will do under this lamp and camera, and if not, whose fault that is."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import numpy as np

from engine.refusals.errors import BadInput
from engine.table import Marker, Piece, Table
from engine.text import say
from vision import paper_advice
from vision.advice import DIM_WHITE, least_marker_mm, white_and_contrast
from vision.arrays import Floats, Grey
from vision.calibration import Calibration
from vision.fitting.cards import measure_cards
from vision.fitting.clues import Clue
from vision.fitting.landing import LOG_SIZE
from vision.fitting.registration import reference_sizes
from vision.markers.alignment import LINEAR_LIGHT
from vision.markers.quads import noise_of
from vision.reading import Reading
from vision.tracker import Tracker
from vision.tracking.finder import mat_outline

Verdict = Literal[
    "dim", "blurred", "glare", "small", "scaled", "faint", "curled", "partial", "unseen", "good"
]
TO_PRINT_AGAIN: tuple[Verdict, ...] = ("scaled", "faint", "curled", "partial")
"""The faults of the print. A new one would not mend the others."""

_LEAST_LEVELS, _LEAST_NOISES = 25.0, 10.0  # between ink and paper, in grey levels and in the picture's noise
_WASHED = 0.4  # ink that is this bright beside its paper
_SHINING = 1.2  # paper that is this much brighter than the references'
_VEILED = 0.12  # light added to the mat's darkest parts, as a share of the references' white
_ASIDE = 0.08  # a marker that is this far from its size was not made so by curling
_RING = np.array([(math.sin(turn), math.cos(turn)) for turn in np.linspace(0, math.tau, 24, endpoint=False)])


class Finding(NamedTuple):
    verdict: Verdict
    measure: float = 0.0
    """The scale of a misprint, or the least size in millimetres for a marker that is too small."""


def check_cards(table: Table, calibration: Calibration | None, frames: Iterable[Grey]) -> dict[str, Finding]:
    """What most frames say of each piece that has markers. Raises BadInput if one does not show the mat."""
    tracker, pieces = Tracker(table, calibration), [piece for piece in table.pieces if piece.markers]
    found: dict[str, list[Finding]] = {piece.name: [] for piece in pieces}
    for number, grey in enumerate(frames):
        tracker.look_afresh()
        picture = _Picture(table, grey, tracker.observe(grey, number), tracker.clues)
        for piece in pieces:
            found[piece.name].append(picture.judge(piece))
    return {name: _usual(findings) for name, findings in found.items()}


def _usual(findings: Sequence[Finding]) -> Finding:
    [(verdict, _)] = Counter(one.verdict for one in findings).most_common(1)
    return Finding(verdict, statistics.median(one.measure for one in findings if one.verdict == verdict))


class _Picture:
    """One frame. The references are the yardstick: what they suffer too is no fault of a card."""

    def __init__(self, table: Table, grey: Grey, reading: Reading, clues: Sequence[Clue]) -> None:
        if reading.camera is None:
            raise BadInput(reading.fault or say("setup-no-picture"))
        self._grey, self._camera = grey, reading.camera
        self._clues = {clue.marker: clue for clue in sorted(clues, key=lambda clue: clue.plausible)}
        self._least_levels = max(_LEAST_LEVELS, _LEAST_NOISES * noise_of(grey))
        self._is_soft = any(message.id == "camera-soft-focus" for message in reading.advice)
        self._least_mm = least_marker_mm(reading.camera, table, mat_outline(table.mat, 0))
        self._scales: dict[str, float] = {}
        if clues:
            registration = clues[0].registration
            believed = [(one, [c for c in self._clues_of(one) if c.plausible]) for one in table.pieces]
            cards = measure_cards(registration, believed, reference_sizes(table))
            self._scales = paper_advice.misprinted(cards, believed)
            self._white = statistics.median(mark.white for mark in registration.used)
            shares = np.linspace(0.1, 0.9, 5)
            spread = [(x * table.mat.width_mm, y * table.mat.height_mm) for x in shares for y in shares]
            self._floor = statistics.median(self._darkest_round(np.array(at), 20) for at in spread)

    def judge(self, piece: Piece) -> Finding:
        if min(marker.size_mm for marker in piece.markers) < self._least_mm:
            return Finding("small", math.ceil(self._least_mm))
        if not (clues := self._clues_of(piece)):
            return Finding("unseen")
        if piece.name in self._scales:
            return Finding("scaled", math.exp(self._scales[piece.name]))
        sizes = [clue.landed[LOG_SIZE] - math.log(clue.marker.size_mm) for clue in clues]
        if not any(clue.plausible for clue in clues) and min(map(abs, sizes)) > _ASIDE:
            return Finding("scaled", math.exp(statistics.median(sizes)))
        return Finding(self._on_reading(piece, clues))

    def _on_reading(self, piece: Piece, clues: Sequence[Clue]) -> Verdict:
        unread = [marker for marker in piece.markers if marker not in self._clues]
        faint = [clue for clue in clues if white_and_contrast([clue.mark])[1] < self._least_levels]
        washed = [clue for clue in clues if clue.mark.black > _WASHED * clue.mark.white]
        if any(clue.mark.white > _SHINING * self._white for clue in (*faint, *washed)):
            return "glare"
        if any(self._is_veiled(one, clues[0]) for one in (*unread, *(c.marker for c in (*faint, *washed)))):
            return "glare"
        if (unread or faint) and self._white < DIM_WHITE:
            return "dim"
        if (unread or faint) and self._is_soft:
            return "blurred"
        if faint:
            return "faint"
        if any(paper_advice.leans(clue) or not clue.plausible for clue in clues):
            return "curled"
        return "partial" if unread else "good"

    def _clues_of(self, piece: Piece) -> list[Clue]:
        return [self._clues[marker] for marker in piece.markers if marker in self._clues]

    def _is_veiled(self, marker: Marker, beside: Clue) -> bool:
        """A lamp's reflection lightens the mat round a marker too, which pale ink does not."""
        at = np.array(beside.pose.to_mat(marker.forward_mm, marker.starboard_mm))
        return self._darkest_round(at, 1.3 * marker.size_mm) - self._floor > _VEILED * self._white

    def _darkest_round(self, at: Floats, radius_mm: float) -> float:
        pixels = self._camera.project(at + radius_mm * _RING).round().astype(int)
        columns, rows = pixels.clip(0, np.array(self._grey.shape[::-1]) - 1).T
        return float(np.percentile(LINEAR_LIGHT[self._grey[rows, columns]], 20))

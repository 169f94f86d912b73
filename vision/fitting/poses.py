"""A piece's pose from its markers, and how far it can be trusted."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.base.units import Point
from engine.table import Marker, Mat
from engine.table.pose import Pose
from vision.arrays import Floats
from vision.fitting.landing import (
    HEADING,
    LOG_SIZE,
    PLACE,
    STRETCH,
    deviations,
    land_with_slopes,
    probes_of,
    wrapped,
)
from vision.fitting.registration import Registration
from vision.markers.mark import Mark

BOUND_1D, BOUND_2D = 2.0, 2.45
"""Standard deviations to a 95% bound, on a line and in the plane."""

_MOST_WRONG_SIZE = 0.12
_MOST_SKEW = 0.08
_LEAST_DEVIATIONS = np.array([0.04, 0.04, math.radians(0.02)])  # of a marker's x, y and heading
_LEAST_OWN_MM = 0.1  # a smaller move than this goes unnoticed
_MAST_DEVIATION = 0.005  # of its stated height
_LONGEST_RANGE_MM = 600.0


@dataclass(frozen=True, eq=False)
class Clue:
    """A marker in the picture, taken to be one of a piece's."""

    mark: Mark
    marker: Marker
    landed: Floats
    by_camera: Floats
    deviation: Floats

    @cached_property
    def plausible(self) -> bool:
        """Whether it is square and of the right size. Another game's marker with this id seldom is."""
        wrong_size = abs(self.landed[LOG_SIZE] - math.log(self.marker.size_mm))
        return wrong_size < _MOST_WRONG_SIZE and math.hypot(*self.landed[STRETCH:]) < _MOST_SKEW

    @cached_property
    def centre(self) -> Point:
        """Of the piece, on this marker's word alone."""
        x, y = self.landed[PLACE] - self.arm(self.landed[HEADING])
        return float(x), float(y)

    @property
    def pose(self) -> Pose:
        return Pose(x_mm=self.centre[0], y_mm=self.centre[1], heading_deg=math.degrees(self.landed[HEADING]))

    def arm(self, heading: float) -> Floats:
        """From the piece's centre to this marker."""
        sin, cos = math.sin(heading), math.cos(heading)
        forward, starboard = self.marker.forward_mm, self.marker.starboard_mm
        return np.array([forward * sin + starboard * cos, forward * cos - starboard * sin])

    def agrees_with(self, other: "Clue") -> bool:
        """Whether the two can be on one card, allowing for markers stuck on by hand."""
        turn = wrapped(other.landed[HEADING] - self.landed[HEADING])
        heading = self.landed[HEADING] + turn / 2
        due, seen = other.arm(heading) - self.arm(heading), other.landed[PLACE] - self.landed[PLACE]
        span, rise = math.hypot(*due), abs(other.marker.height_mm - self.marker.height_mm)
        allowed = 2 + 0.03 * span + 0.05 * rise
        stretched = abs(math.hypot(*seen) - span)
        return abs(turn) < math.radians(10) and stretched < allowed and math.dist(due, seen) < 3 * allowed


def clues_from(registration: Registration, pairs: Sequence[tuple[Mark, Marker]]) -> list[Clue]:
    if not pairs:
        return []
    marks, markers = zip(*pairs, strict=True)
    heights = [marker.height_mm for marker in markers]
    landed, by_camera = land_with_slopes(registration.camera, probes_of(marks), heights)
    deviation = deviations(marks, [marker.size_mm for marker in markers])
    return list(map(Clue, marks, markers, landed, by_camera, deviation))


class Surveyor:
    """Works out poses under one registration."""

    def __init__(self, registration: Registration, mat: Mat) -> None:
        self.registration = registration
        self._camera, self._covariance = registration.camera, registration.covariance
        grid = np.meshgrid(
            np.linspace(0.04, 0.96, 9) * mat.width_mm, np.linspace(0.04, 0.96, 7) * mat.height_mm
        )
        self._grid = np.stack(grid, axis=-1).reshape(-1, 2)
        self._grid_slopes = self._camera.slopes(self._camera.project(self._grid))
        self._strains = self._grid_strains()

    def pose(self, clues: Sequence[Clue]) -> Pose:
        (x, y, heading), gain, own = _fit(clues)
        by_camera = gain @ np.concatenate([clue.by_camera[:3] for clue in clues])
        shared = by_camera @ self._covariance @ by_camera.T
        total = own + shared
        if any(clue.marker.height_mm for clue in clues):
            # What the camera does to a raised marker it does not do to a flat neighbour.
            parallax = by_camera[PLACE] - self._camera.slopes(self._camera.project([x, y]))[0]
            mast = self._mast_covariance(clues, gain)
            total += mast
            own[PLACE, PLACE] += mast[PLACE, PLACE] + parallax @ self._covariance @ parallax.T
        nearest = np.argsort(np.hypot(*(self._grid - [x, y]).T))[:4]
        own_mm, own_deg = _bounds(own)
        whole_mm, whole_deg = _bounds(total)
        return Pose(
            x_mm=round(x, 3),
            y_mm=round(y, 3),
            heading_deg=round(math.degrees(heading), 3) % 360,
            uncertainty_mm=max(whole_mm, own_mm),
            uncertainty_deg=whole_deg,
            own_mm=own_mm,
            own_deg=own_deg,
            strain=round(float(self._strains[nearest].max()), 6),
        )

    def worst_range_error_mm(self) -> float:
        """A 95% bound on the camera's part in the error of a range, where that is greatest."""
        lines = self._grid[:, None] - self._grid
        lengths = np.linalg.norm(lines, axis=-1)
        first, second = np.nonzero((lengths > 0) & (lengths <= max(_LONGEST_RANGE_MM, lengths[0, 1])))
        along = lines[first, second] / lengths[first, second, None]
        slopes = np.einsum("ni,nij->nj", along, self._grid_slopes[first] - self._grid_slopes[second])
        return BOUND_1D * math.sqrt(np.sum(slopes @ self._covariance * slopes, axis=1).max())

    def _grid_strains(self) -> Floats:
        """For each point of the grid, how much the camera can stretch or turn a line from it."""
        values, vectors = np.linalg.eigh(self._covariance)
        moves = self._grid_slopes @ (vectors * np.sqrt(np.abs(values)))
        moves = moves[:, 0] + 1j * moves[:, 1]
        places = self._grid @ np.array([1, 1j])
        lines = places - places[:, None]
        np.fill_diagonal(lines, np.inf)
        # The real part of each is a stretch, and the imaginary part a turn.
        changes = (moves - moves[:, None]) * (1 / lines)[..., None]
        neighbours = np.argsort(np.abs(lines))[:, :4, None]
        turn = np.take_along_axis(changes.imag, neighbours, axis=1).mean(axis=1, keepdims=True)
        turns = changes.imag - turn  # the piece turns with its neighbourhood, so that much cancels
        variances = np.maximum((changes.real**2).sum(axis=-1), (turns**2).sum(axis=-1))
        np.fill_diagonal(variances, 0)
        strains: Floats = BOUND_1D * np.sqrt(variances.max(axis=1))
        return strains

    def _mast_covariance(self, clues: Sequence[Clue], gain: Floats) -> Floats:
        """A flag that is not quite at its stated height seems to slide away from under the lens."""
        lens, slides = self._camera.position_mm, np.zeros((len(clues), 3))
        for slide, clue in zip(slides, clues, strict=True):
            height = clue.marker.height_mm
            slide[PLACE] = (clue.landed[PLACE] - lens[:2]) / (lens[2] - height) * height * _MAST_DEVIATION
        moved = gain @ slides.ravel()
        return np.outer(moved, moved)


def _fit(clues: Sequence[Clue]) -> tuple[list[float], Floats, Floats]:
    """The x, y and heading; how they follow each marker's; and their covariance from the markers alone."""
    seen = np.array([clue.landed[:3] for clue in clues])
    weights = 1 / (np.array([clue.deviation[:3] for clue in clues]) ** 2 + _LEAST_DEVIATIONS**2).ravel()
    pose = np.array([*clues[0].centre, clues[0].landed[HEADING]])
    design = np.tile(np.eye(3), (len(clues), 1, 1))
    for _ in range(3 if len(clues) > 1 else 1):
        arms = np.array([clue.arm(pose[HEADING]) for clue in clues])
        design[:, PLACE, HEADING] = arms[:, ::-1] * [1, -1]
        misfit = seen - pose
        misfit[:, PLACE] -= arms
        misfit[:, HEADING] = wrapped(misfit[:, HEADING])
        weighted = design.reshape(-1, 3).T * weights
        covariance = np.linalg.inv(weighted @ design.reshape(-1, 3))
        gain = covariance @ weighted
        pose += gain @ misfit.ravel()
    # Markers that disagree more than their noise explains were misprinted, or one is partly covered.
    excess = float(weights @ misfit.ravel() ** 2) / max(3 * len(clues) - 3, 1)
    return pose.tolist(), gain, covariance * max(1.0, excess)


def _greatest_variance(covariance: Floats) -> Floats:
    """In any direction, given one or many 2 by 2 covariances."""
    xx, xy, yy = covariance[..., 0, 0], covariance[..., 0, 1], covariance[..., 1, 1]
    greatest: Floats = (xx + yy) / 2 + np.hypot((xx - yy) / 2, xy)
    return greatest


def _bounds(covariance: Floats) -> tuple[float, float]:
    distance = math.hypot(BOUND_2D * math.sqrt(_greatest_variance(covariance)), _LEAST_OWN_MM)
    return round(distance, 3), round(BOUND_1D * math.degrees(math.sqrt(covariance[HEADING, HEADING])), 3)

"""What one marker says of its piece."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.base.units import Point
from engine.table import Marker
from engine.table.pose import Pose
from vision.arrays import Floats
from vision.fitting.landing import (
    HEADING,
    LOG_SIZE,
    PLACE,
    SHEAR,
    STRETCH,
    deviations,
    land_with_slopes,
    probes_of,
    wrapped,
)
from vision.fitting.levelling import Lean, lean_of
from vision.fitting.registration import Registration
from vision.markers.mark import Mark

_MOST_WRONG_SIZE = 0.12
_MOST_SKEW = 0.08
_LEAST_DEVIATIONS = np.array([0.04, 0.04, math.radians(0.02), 0.001])  # of x, y, heading and log size
_WARY = 1.5  # blur and cover skew a marker by more than its misfit shows
# In sides, for each radian of lean:
_RISE, _RISE_SPREAD = 0.5, 0.2  # a tab's middle is off the mat; less so if it bends than if it is creased
_SWING = 0.15  # a flag does not tip exactly about its middle


@dataclass(frozen=True, eq=False)
class Clue:
    """A marker in the picture, taken to be one of a piece's."""

    mark: Mark
    marker: Marker
    landed: Floats
    by_camera: Floats
    deviation: Floats
    registration: Registration

    @cached_property
    def plausible(self) -> bool:
        """Whether it is square and of the right size. Another game's marker with this id seldom is."""
        wrong_size = abs(self.landed[LOG_SIZE] - math.log(self.marker.size_mm))
        return wrong_size < _MOST_WRONG_SIZE and math.hypot(*self.landed[STRETCH:]) < _MOST_SKEW

    @property
    def on_tab(self) -> bool:
        """Whether it is on the card, and away from the base's middle."""
        return self.marker.on_card and bool(self.marker.forward_mm or self.marker.starboard_mm)

    @cached_property
    def drop_mm(self) -> float:
        """From the lens."""
        return float(self.registration.camera.position_mm[2]) - self.marker.height_mm

    @cached_property
    def ray(self) -> Floats:
        """How far it seems to slide for each millimetre that it is higher than stated."""
        return np.asarray((self.landed[PLACE] - self.registration.camera.position_mm[:2]) / self.drop_mm)

    @cached_property
    def lean(self) -> Lean:
        skews = self.by_camera[STRETCH:]
        variance = np.mean(
            (_WARY * self.deviation[STRETCH:]) ** 2 + np.sum(skews @ self.registration.covariance * skews, 1)
        )
        ray = complex(*self.ray) * cmath.exp(1j * self.landed[HEADING])
        return lean_of(complex(self.landed[STRETCH], self.landed[SHEAR]), math.sqrt(variance), ray)

    @cached_property
    def level(self) -> Floats:
        """Its x, y, heading, and log size against that stated, if it were pressed flat."""
        lean, size_mm = self.lean, self.marker.size_mm
        rise_mm = _RISE * size_mm * lean.radians * self.on_tab
        growth = lean.effect.real + rise_mm / self.drop_mm + math.log(size_mm)
        return np.asarray(self.landed[:STRETCH] - [*(rise_mm * self.ray), -lean.effect.imag, growth])

    @cached_property
    def covariance(self) -> Floats:
        """Of `level`, from the marker alone."""
        lean, size_mm = self.lean, self.marker.size_mm
        variances = self.deviation[:STRETCH] ** 2 + _LEAST_DEVIATIONS**2
        variances[HEADING:] += lean.effect_variance
        covariance = np.diag(variances)
        if self.on_tab:
            rise = (_RISE_SPREAD * lean.radians) ** 2 + _RISE**2 * lean.variance
            covariance[PLACE, PLACE] += size_mm**2 * rise * np.outer(self.ray, self.ray)
        elif not self.marker.on_card:
            covariance[PLACE, PLACE] += (_SWING * size_mm * lean.radians) ** 2 * np.eye(2)
        return covariance

    @cached_property
    def centre(self) -> Point:
        """Of the piece, on this marker's word alone."""
        x, y = self.level[PLACE] - self.arm(self.level[HEADING])
        return float(x), float(y)

    @property
    def pose(self) -> Pose:
        return Pose(x_mm=self.centre[0], y_mm=self.centre[1], heading_deg=math.degrees(self.level[HEADING]))

    def arm(self, heading: float) -> Floats:
        """From the piece's centre to this marker."""
        sin, cos = math.sin(heading), math.cos(heading)
        forward, starboard = self.marker.forward_mm, self.marker.starboard_mm
        return np.array([forward * sin + starboard * cos, forward * cos - starboard * sin])

    def agrees_with(self, other: "Clue") -> bool:
        """Whether the two can be on one piece: stuck on by hand, or on a card printed to their own scale."""
        turn = wrapped(other.level[HEADING] - self.level[HEADING])
        heading = self.level[HEADING] + turn / 2
        stated, seen = other.arm(heading) - self.arm(heading), other.level[PLACE] - self.level[PLACE]
        allowed = 2 + 0.03 * math.hypot(*stated) + 0.05 * abs(other.marker.height_mm - self.marker.height_mm)
        scale = math.exp((self.level[LOG_SIZE] + other.level[LOG_SIZE]) / 2)
        return abs(turn) < math.radians(10) and any(
            abs(math.hypot(*seen) - math.hypot(*due)) < allowed and math.dist(due, seen) < 3 * allowed
            for due in (stated, scale * stated)
        )


def clues_from(registration: Registration, pairs: Sequence[tuple[Mark, Marker]]) -> list[Clue]:
    if not pairs:
        return []
    marks, markers = zip(*pairs, strict=True)
    heights = [marker.height_mm for marker in markers]
    landed, by_camera = land_with_slopes(registration.camera, probes_of(marks), heights)
    deviation = deviations(marks, [marker.size_mm for marker in markers])
    return [
        Clue(*row, registration) for row in zip(marks, markers, landed, by_camera, deviation, strict=True)
    ]

"""What is known of the lens and the references before a picture is looked at."""

import math
from dataclasses import dataclass, replace

import numpy as np

from engine.table import Table
from vision.arrays import Floats
from vision.camera import LENS, LOG_FOCAL

_ANY_LENS = np.array([math.log(1.3), 0, 0, 0, 0, 0, 0, 0])
_ANY_LENS_SPREAD = np.array([0.5, 0.012, 0.012, 0.15, 0.1, 0.04, 0.001, 0.001])
LENS_DRIFT = np.array([2e-3, 3e-4, 3e-4, 1e-4, 1e-4, 1e-4, 1e-5, 1e-5])
"""How far a lens moves when it is focused again, or warms up."""
_ANY_ZOOM = 0.04
_ZOOM_POWERS = np.array([0, 0, 0, -2, -4, -6, -1, -1])
_ZOOM_BENDS = np.array([0.01, 0.01, 0.03, 0.01, 0.01, 0, 0])


@dataclass(frozen=True, eq=False)
class Belief:
    """A normal distribution over the `LENS` parameters followed by each reference's x and y."""

    ids: tuple[int, ...]
    mean: Floats
    covariance: Floats
    tape_mm: float | None = None
    """The lens's height as someone measured it."""
    any_lens: bool = False
    """Whether the lens is only a guess at an ordinary one, to be loosened if the picture shows otherwise."""
    slack_mm: float = 0.01
    """How far each reference may have crept since: a standard deviation."""

    @classmethod
    def stated(cls, table: Table) -> "Belief":
        """Any ordinary lens, and references anywhere within their tolerance."""
        places = [value for reference in table.references for value in (reference.x_mm, reference.y_mm)]
        spread = [*_ANY_LENS_SPREAD, *[table.reference_tolerance_mm / math.sqrt(3)] * len(places)]
        return cls(
            tuple(reference.id for reference in table.references),
            np.array([*_ANY_LENS, *places]),
            np.diag(np.square(spread)),
            table.camera.height_mm if table.camera else None,
            any_lens=True,
        )

    def columns(self, reference_id: int) -> slice:
        start = LENS.stop + 2 * self.ids.index(reference_id)
        return slice(start, start + 2)

    def place(self, reference_id: int) -> Floats:
        return self.mean[self.columns(reference_id)]

    def doubting(self, reference_id: int, deviation_mm: float) -> "Belief":
        """The same, but for one reference that may have been knocked."""
        covariance, columns = self.covariance.copy(), self.columns(reference_id)
        covariance[columns, columns] += deviation_mm**2 * np.eye(2)
        return replace(self, covariance=covariance)

    def with_places_scattered(self, factor: float) -> "Belief":
        covariance, places = self.covariance.copy(), slice(LENS.stop, None)
        covariance[places, places] *= factor**2
        return replace(self, covariance=covariance)

    def zoomed(self, log_zoom: float) -> "Belief":
        """The same lens with its picture enlarged by about this much, which also bends it a little anew."""
        factors = np.ones(len(self.mean))
        factors[LENS] = np.exp(log_zoom * _ZOOM_POWERS)
        mean, covariance = self.mean * factors, self.covariance * np.outer(factors, factors)
        mean[LOG_FOCAL] += log_zoom
        covariance[LENS, LENS] += np.diag(np.square([_ANY_ZOOM, *(log_zoom * _ZOOM_BENDS)]))
        return replace(self, mean=mean, covariance=covariance)

    def with_lens_of(self, other: "Belief") -> "Belief":
        """These references, which must owe nothing to this lens, seen through another."""
        mean, covariance = self.mean.copy(), self.covariance.copy()
        mean[LENS], covariance[LENS, LENS] = other.mean[LENS], other.covariance[LENS, LENS]
        return replace(self, mean=mean, covariance=covariance, tape_mm=other.tape_mm, any_lens=False)


def tape_deviation_mm(height_mm: float) -> float:
    """A tape sags, and nobody knows quite where in the lens to measure to."""
    return math.hypot(3.0, 0.0025 * height_mm)

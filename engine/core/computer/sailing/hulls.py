"""Pieces as simple shapes, at many poses at once."""

import cmath
import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from engine.measuring import Arcs, Scene
from engine.measuring.outlines import COARSE_MM, Form, form_of
from engine.movement.waters import Floats, Places, spot, to_places
from engine.table.pose import Pose

_ORIGIN = Pose(x_mm=0, y_mm=0, heading_deg=0)


class Poses(NamedTuple):
    """North is real and east imaginary. Arrays of any shapes that broadcast together."""

    at: Places
    facing: Places
    """Of length 1."""

    @classmethod
    def of(cls, *poses: Pose) -> "Poses":
        facing = [cmath.rect(1, math.radians(pose.heading_deg)) for pose in poses]
        return cls(np.array([spot(pose) for pose in poses], dtype=complex), np.array(facing, dtype=complex))

    def take(self, rows: Any) -> "Poses":
        return Poses(self.at[rows], self.facing[rows])

    @property
    def column(self) -> "Poses":
        """To set each of these against each of some others."""
        return Poses(self.at[..., None], self.facing[..., None])

    def then(self, steps: "Poses") -> "Poses":
        """Where steps that were measured from the origin lead from here."""
        return Poses(self.at + self.facing * steps.at, self.facing * steps.facing)

    def pose(self, row: int) -> Pose:
        at, heading = complex(self.at[row]), math.degrees(cmath.phase(self.facing[row]))
        return Pose(x_mm=round(at.imag, 6), y_mm=round(at.real, 6), heading_deg=round(heading, 6) % 360)


class Hull(NamedTuple):
    """An ellipse for ranges and sight. For sea room, all within `girth_mm` of a spine, which holds it."""

    half_length_mm: float
    half_beam_mm: float
    spine_mm: float
    """From the centre, each way."""
    girth_mm: float

    def reach_mm(self, way: Places) -> Floats:
        """How far it extends along a direction of length 1 in its own frame."""
        return np.sqrt((self.half_length_mm * way.real) ** 2 + (self.half_beam_mm * way.imag) ** 2)


class Vessel(NamedTuple):
    """A piece with all that these estimates need of it."""

    base: Hull
    arcs: Arcs
    """About the origin."""

    @classmethod
    def of(cls, scene: Scene, name: str, end_arc_deg: float | None = None) -> "Vessel":
        piece = scene.piece(name)
        return cls(hull_of(form_of(piece.base, COARSE_MM)), Arcs.of(piece, _ORIGIN, scene.rules, end_arc_deg))


@lru_cache(maxsize=256)
def hull_of(form: Form) -> Hull:
    points = to_places(form.points)
    length, beam = float(np.abs(points.real).max()), float(np.abs(points.imag).max())
    spine = max(length - beam, 0.0)
    return Hull(length, beam, spine, float(np.abs(points - points.real.clip(-spine, spine)).max()))

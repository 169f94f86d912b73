"""The result of a survey, as it is stored."""

import math
from dataclasses import replace
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from engine.base.value import Value
from engine.files.fields import Problem
from engine.refusals import limits
from engine.table import Table
from engine.text import say
from vision.camera import LENS, LOG_FOCAL
from vision.fitting.belief import LENS_DRIFT, Belief, tape_deviation_mm

_Pixels = Annotated[int, Field(ge=1, le=100_000)]
_Millimetres = Annotated[float, Field(ge=-limits.LENGTH_MM, le=limits.LENGTH_MM)]
_Height = Annotated[float, Field(ge=1, le=limits.LENGTH_MM)]
_Term = Annotated[float, Field(ge=-5, le=5)]
_Offset = Annotated[float, Field(ge=-0.5, le=0.5)]
_Covariance = Annotated[float, Field(ge=-1e9, le=1e9)]

_PLACE_DRIFT_MM = 0.002


class Lens(Value):
    """Lengths are in half-diagonals of the picture. The terms take a pixel to its undistorted place."""

    focal_length: float = Field(ge=0.02, le=100)
    centre: tuple[_Offset, _Offset]
    radial: tuple[_Term, _Term, _Term]
    tangential: tuple[_Offset, _Offset]


class SurveyedReference(Value):
    id: int = Field(ge=0)
    stated_mm: tuple[_Millimetres, _Millimetres]
    found_mm: tuple[_Millimetres, _Millimetres]


class Calibration(Value):
    """Keep it with `engine.files.json_files.write_json`, and open it with `read_json`."""

    format: Literal[1] = 1
    size: tuple[_Pixels, _Pixels]
    lens: Lens
    references: tuple[SurveyedReference, ...]
    height_mm: _Height
    """Of the lens above the mat, as the survey found it."""
    tape_mm: _Height | None = None
    """The same, as the table file gave it."""
    quality_mm: float = Field(ge=0)
    """A 95% bound on what the survey leaves wrong in a range, anywhere on the mat."""
    print_scale: float = Field(default=1.0, gt=0)
    covariance: tuple[tuple[_Covariance, ...], ...]
    """Of the log focal length, the lens's other seven numbers, then each reference's x and y."""

    @model_validator(mode="after")
    def _check_covariance(self) -> Self:
        count = LENS.stop + 2 * len(self.references)
        if len({reference.id for reference in self.references}) < len(self.references):
            raise Problem(say("survey-file-damaged"), "references")
        if [len(row) for row in self.covariance] != [count] * count:
            raise Problem(say("survey-file-damaged"), "covariance")
        matrix = np.array(self.covariance)
        spread = np.sqrt(np.abs(np.diag(matrix))) + 1e-30
        correlation = matrix / np.outer(spread, spread)
        if not np.allclose(correlation, correlation.T) or np.linalg.eigvalsh(correlation)[0] < -1e-9:
            raise Problem(say("survey-file-damaged"), "covariance")
        return self

    def scales_to(self, size: tuple[int, int]) -> bool:
        """Whether pictures of this size have the surveyed shape, to within a pixel."""
        return abs(size[0] * self.size[1] - size[1] * self.size[0]) <= max(*size, *self.size)

    def describes(self, table: Table) -> bool:
        """Whether the table file still puts the references where it did at the survey."""
        stated = {reference.id: (reference.x_mm, reference.y_mm) for reference in table.references}
        return stated == {reference.id: reference.stated_mm for reference in self.references}

    def belief(self, table: Table) -> Belief:
        lens = [math.log(self.lens.focal_length), *self.lens.centre, *self.lens.radial, *self.lens.tangential]
        places = [value for reference in self.references for value in reference.found_mm]
        covariance = np.array(self.covariance)
        drift = np.square([*LENS_DRIFT, *[_PLACE_DRIFT_MM] * len(places)]) + 1e-8 * np.diag(covariance)
        ids = tuple(reference.id for reference in self.references)
        belief = Belief(ids, np.array([*lens, *places]), covariance + np.diag(drift))
        tape_mm = table.camera.height_mm if table.camera else None
        if tape_mm is None:
            return belief
        # A height that the survey has already used would count twice, or outlive a move of the camera.
        loose = math.sqrt(covariance[LOG_FOCAL, LOG_FOCAL]) > 2 * tape_deviation_mm(tape_mm) / tape_mm
        return replace(belief, tape_mm=tape_mm) if loose or tape_mm != self.tape_mm else belief


def lens_of(belief: Belief) -> Lens:
    log_focal, x, y, k1, k2, k3, p1, p2 = belief.mean[LENS].tolist()
    return Lens(focal_length=math.exp(log_focal), centre=(x, y), radial=(k1, k2, k3), tangential=(p1, p2))

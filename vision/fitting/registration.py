"""Fits the camera to the references in one picture, believing no more than they bear out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.errors import BadInput
from engine.table import Table
from engine.text import Length, Message, say
from vision.arrays import Floats
from vision.calibration import Calibration
from vision.camera import Camera
from vision.fitting.adjustment import Adjustment, View, adjust
from vision.fitting.belief import Belief
from vision.fitting.first_guess import guess_camera, roughly_in_place
from vision.fitting.landing import LOG_SIZE, PLACE, land, probes_of
from vision.markers.mark import Mark

LEAST_REFERENCES = 4
KNOCKED_MM = 1.0
"""A reference that has moved less than this has only crept."""

_SURPRISING = 20.0  # chi-squared that chance reaches once in 20,000 times
_SURVEYED_SLACKS_MM = (0.04, 0.25)  # a board, and a cloth that has been leant on
_PINNED_SLACK_MM = 0.12
_HOPELESS = 0.02  # of the mat's diagonal


@dataclass(frozen=True, eq=False)
class Registration:
    camera: Camera
    covariance: Floats
    """Of the camera's parameters."""
    belief: Belief
    used: tuple[Mark, ...]
    advice: tuple[Message, ...] = ()


def register(
    table: Table, calibration: Calibration | None, marks: Sequence[Mark], size: tuple[int, int]
) -> Registration:
    """The camera that these reference markers show. Raises BadInput when they show none."""
    if calibration and not calibration.scales_to(size):
        raise _other_resolution(calibration, size)
    fitter = _Fitter(table, marks, size)
    scaled = calibration if calibration and size != calibration.size else None
    for belief, advice, surveyed in _beliefs(table, calibration):
        found = fitter.consistent(belief)
        # A smaller picture may be a crop, so only the surveyed references can vouch for scaling.
        if found and (not scaled or (surveyed and _same_height(found.camera, scaled))):
            return replace(found, advice=(*advice, *found.advice))
    if scaled:
        raise _other_resolution(scaled, size)
    return fitter.loosened()


def follow(table: Table, earlier: Registration, marks: Sequence[Mark]) -> Registration | None:
    """The same lens and references from a new viewpoint, so that nothing on the mat seems to move."""
    pinned = replace(
        earlier.belief,
        covariance=1e-10 * np.eye(len(earlier.belief.mean)),
        tape_mm=None,
        slack_mm=_PINNED_SLACK_MM,
    )
    found = _Fitter(table, marks, earlier.camera.size).consistent(pinned)
    return found and replace(earlier, camera=found.camera, used=found.used)


def check_references(table: Table) -> None:
    if len(table.references) < LEAST_REFERENCES:
        raise BadInput(
            say("camera-table-lacks-references", count=len(table.references), least=LEAST_REFERENCES)
        )


def too_few(table: Table, seen: set[int]) -> Message:
    missing = tuple(str(reference.id) for reference in table.references if reference.id not in seen)
    return say("camera-too-few-references", seen=len(seen), least=LEAST_REFERENCES, missing=missing)


def _beliefs(table: Table, calibration: Calibration | None) -> Iterator[tuple[Belief, list[Message], bool]]:
    """From the most that could be known to the least, each with its advice and whether it is surveyed."""
    stated = Belief.stated(table)
    if calibration is None:
        yield stated, [], False
        return
    surveyed = calibration.belief(table)
    if calibration.describes(table):
        for slack_mm in _SURVEYED_SLACKS_MM:
            yield replace(surveyed, slack_mm=slack_mm), [], True
    yield stated.with_lens_of(surveyed), [say("camera-references-relaid")], False
    yield stated, [say("camera-other-lens")], False


def _same_height(camera: Camera, calibration: Calibration) -> bool:
    return abs(math.log(camera.position_mm[2] / calibration.height_mm)) < 0.02


def _other_resolution(calibration: Calibration, size: tuple[int, int]) -> BadInput:
    now, then = (f"{width} × {height}" for width, height in (size, calibration.size))
    return BadInput(say("camera-other-resolution", now=now, then=then))


def choose_references(table: Table, marks: Sequence[Mark], size: tuple[int, int]) -> list[Mark]:
    """One marker for each reference that is roughly in place. Raises BadInput if they fix no camera."""
    stated, sizes_mm = Belief.stated(table), reference_sizes(table)
    marks = [mark for mark in marks if mark.id in sizes_mm]
    seen = {mark.id for mark in marks}
    if len(seen) < LEAST_REFERENCES:
        raise BadInput(too_few(table, seen))
    marks = _one_of_each(roughly_in_place(marks, stated, sizes_mm), stated, sizes_mm, size)
    if len(marks) < LEAST_REFERENCES or 2 * len(marks) <= len(seen):
        raise BadInput(say("camera-references-muddled"))
    places = np.array([stated.place(mark.id) for mark in marks])
    length, breadth = np.linalg.svd(places - places.mean(axis=0), compute_uv=False)
    if breadth <= 0.05 * length:
        raise BadInput(say("camera-references-in-line"))
    return marks


def reference_sizes(table: Table) -> dict[int, float]:
    return {reference.id: reference.size_mm for reference in table.references}


def _one_of_each(
    marks: list[Mark], stated: Belief, sizes_mm: dict[int, float], size: tuple[int, int]
) -> list[Mark]:
    """Of two markers with a reference's id, the one more like it in place and size."""
    ids = sorted({mark.id for mark in marks})
    if len(ids) == len(marks):
        return sorted(marks, key=lambda mark: mark.id)
    guess = guess_camera(marks, stated, sizes_mm, size)
    if guess is None:
        return []

    def unlikeness(mark: Mark) -> float:
        [landed] = land(Camera(size, guess), probes_of([mark]))
        apart = math.dist(landed[PLACE], stated.place(mark.id))
        return apart + 3 * abs(math.exp(landed[LOG_SIZE]) - sizes_mm[mark.id])

    return [min((mark for mark in marks if mark.id == wanted), key=unlikeness) for wanted in ids]


class _Fitter:
    def __init__(self, table: Table, marks: Sequence[Mark], size: tuple[int, int]) -> None:
        self._table, self._size, self._sizes_mm = table, size, reference_sizes(table)
        self._marks = choose_references(table, marks, size)

    def consistent(self, belief: Belief) -> Registration | None:
        """The fit, if it bears the belief out once a knocked reference or a wrong height is set aside."""
        marks, advice = self._marks, []
        spare = min(len(marks) - LEAST_REFERENCES, len(marks) // 4)
        while (fit := self._adjust(belief, marks)) is not None:
            surprise, worst = max((surprise, worst) for worst, surprise in fit.surprises.items())
            if belief.tape_mm and fit.tape_surprise > max(surprise, _SURPRISING * 0.8):
                advice.append(say("camera-height-disagrees", height=Length(mm=belief.tape_mm, unit="cm")))
                belief = replace(belief, tape_mm=None)
            elif surprise > _SURPRISING and len(self._marks) - len(marks) < spare:
                marks = [mark for mark in marks if mark.id != worst]
            else:
                dropped = [mark for mark in self._marks if mark not in marks]
                least_mm = min(KNOCKED_MM, 4 * self._table.reference_tolerance_mm)
                if surprise > _SURPRISING or fit.misfit > _most_misfit(marks):
                    return None
                if any(_distance_mm(fit, mark) < least_mm for mark in dropped):
                    return None
                return Registration(fit.cameras[0], fit.covariance, fit.belief, tuple(marks), tuple(advice))
        return None

    def loosened(self) -> Registration:
        """The fit under the least tolerance that the references do keep to."""
        table = self._table
        tolerance_mm = table.reference_tolerance_mm
        while (tolerance_mm := 2 * tolerance_mm) < _HOPELESS * math.hypot(*table.mat.centre) * 2:
            if self.consistent(Belief.stated(table.but(reference_tolerance_mm=tolerance_mm))):
                # The first tolerance that is not refuted is, as a rule, still too small.
                found = self.consistent(Belief.stated(table.but(reference_tolerance_mm=1.5 * tolerance_mm)))
                if found:
                    advice = say("camera-references-astray", by=Length(mm=1.5 * tolerance_mm, unit="mm"))
                    return replace(found, advice=(advice, *found.advice))
        raise BadInput(say("camera-references-muddled"))

    def _adjust(self, belief: Belief, marks: Sequence[Mark]) -> Adjustment | None:
        guess = guess_camera(marks, belief, self._sizes_mm, self._size)
        if guess is None:
            return None
        return adjust(belief, [View(Camera(self._size, guess), marks)], self._sizes_mm)


def _most_misfit(marks: Sequence[Mark]) -> float:
    freedom = 2 * len(marks) - 6
    return freedom + 4 * math.sqrt(2 * freedom) + 6


def _distance_mm(fit: Adjustment, mark: Mark) -> float:
    return math.dist(land(fit.cameras[0], probes_of([mark]))[0, PLACE], fit.belief.place(mark.id))

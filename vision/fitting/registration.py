"""Fits the camera to the references in one picture, believing no more than they bear out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.refusals.errors import BadInput
from engine.table import Table
from engine.text import Message, say
from vision.arrays import Floats
from vision.calibration import Calibration
from vision.camera import Camera
from vision.fitting.belief import Belief
from vision.fitting.explanations import LEAST_REFERENCES, Explanation, Verdict, best_explanation
from vision.fitting.first_guess import guess_camera, roughly_in_place
from vision.fitting.landing import LOG_SIZE, PLACE, land, probes_of
from vision.fitting.zoom import allowing_for_zoom
from vision.markers.mark import Mark

KNOCKED_MM = 1.0
"""A reference that has moved less than this has only crept."""

_SURVEYED_SLACK_MM, _CREPT_SLACK_MM = 0.04, 0.25  # a board, and a cloth that has been leant on
_PINNED_SLACK_MM = 0.12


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
    chosen = choose_references(table, marks, size)
    best = best_explanation(_explanations(table, calibration), chosen, reference_sizes(table), size)
    if calibration and size != calibration.size and not (best and _vouches_for(best, calibration)):
        raise _other_resolution(calibration, size)
    if best is None:
        raise BadInput(say("camera-references-muddled"))
    if calibration and size == calibration.size and calibration.describes(table):
        best = allowing_for_zoom(best, table, calibration, chosen, reference_sizes(table))
    # A knocked reference belongs where it was, not where it now lies.
    belief, explanation = best.fit.belief, best.explanation
    mean = belief.mean.copy()
    for knocked in explanation.knocked:
        mean[belief.columns(knocked)] = explanation.belief.place(knocked)
    used = tuple(mark for mark in chosen if mark.id not in explanation.knocked)
    return Registration(
        best.fit.cameras[0], best.fit.covariance, replace(belief, mean=mean), used, explanation.advice
    )


def follow(table: Table, earlier: Registration, marks: Sequence[Mark]) -> Registration | None:
    """The same lens and references from a new viewpoint, so that nothing on the mat seems to move."""
    pinned = replace(
        earlier.belief,
        covariance=1e-10 * np.eye(len(earlier.belief.mean)),
        tape_mm=None,
        slack_mm=_PINNED_SLACK_MM,
    )
    size = earlier.camera.size
    chosen = choose_references(table, marks, size)
    best = best_explanation([Explanation(pinned)], chosen, reference_sizes(table), size)
    if best is None or best.refuted:
        return None
    used = tuple(mark for mark in chosen if mark.id not in best.explanation.knocked)
    return replace(earlier, camera=best.fit.cameras[0], used=used)


def check_references(table: Table) -> None:
    if len(table.references) < LEAST_REFERENCES:
        raise BadInput(
            say("camera-table-lacks-references", count=len(table.references), least=LEAST_REFERENCES)
        )


def too_few(table: Table, seen: set[int]) -> Message:
    missing = tuple(str(reference.id) for reference in table.references if reference.id not in seen)
    return say("camera-too-few-references", seen=len(seen), least=LEAST_REFERENCES, missing=missing)


def _explanations(table: Table, calibration: Calibration | None) -> Iterator[Explanation]:
    """From the most that could be known to the least."""
    stated, tolerance_mm = Belief.stated(table), table.reference_tolerance_mm
    if calibration is None:
        yield Explanation(stated, tolerance_mm=tolerance_mm)
        return
    surveyed = calibration.belief(table)
    if calibration.describes(table):
        yield Explanation(replace(surveyed, slack_mm=_SURVEYED_SLACK_MM))
        yield Explanation(replace(surveyed, slack_mm=_CREPT_SLACK_MM), penalty=6)
    relaid, other_lens = say("camera-references-relaid"), say("camera-other-lens")
    yield Explanation(stated.with_lens_of(surveyed), penalty=6, tolerance_mm=tolerance_mm, remark=relaid)
    yield Explanation(stated, penalty=12, tolerance_mm=tolerance_mm, remark=other_lens)


def _vouches_for(verdict: Verdict, calibration: Calibration) -> bool:
    """A picture of another size may be a crop, so the whole survey must hold in it, height and all."""
    rise = math.log(verdict.fit.cameras[0].position_mm[2] / calibration.height_mm)
    return verdict.explanation.tolerance_mm is None and not verdict.refuted and abs(rise) < 0.02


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

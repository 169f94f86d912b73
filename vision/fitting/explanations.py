"""When the references do not fit, finds the likeliest reason.

A flexible lens can absorb a knocked reference, and dropping two references can hide that all were laid
carelessly. So no reason is tried in a fixed order. Each is fitted, and they are compared by their Bayesian
evidence, with a penalty for being unusual.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.text import Length, Message, say
from vision.camera import Camera
from vision.fitting.adjustment import Adjustment, View, adjust
from vision.fitting.belief import Belief
from vision.fitting.first_guess import guess_camera
from vision.markers.mark import Mark

LEAST_REFERENCES = 4

# All in units of chi-squared: a penalty of 9 is odds of about 100 to 1 against.
_SUSPICIOUS, _REFUTING, _ODD = 12.0, 20.0, 4.0
_KNOCK_PENALTY, _TAPE_PENALTY, _SCATTER_PENALTY = 9.0, 6.0, 2.0
_KNOCK_MM = 25.0
_SCATTER = 2.5
_MOST_TOLERANCE_MM = 30.0
_SUSPECTS = 4


@dataclass(frozen=True, eq=False)
class Explanation:
    belief: Belief
    penalty: float = 0.0
    tolerance_mm: float | None = None
    """Of references that are taken to lie near their stated places; None for surveyed ones."""
    remark: Message | None = None
    knocked: frozenset[int] = frozenset()
    scattered: bool = False

    @property
    def advice(self) -> tuple[Message, ...]:
        advice = [self.remark] if self.remark else []
        if self.scattered and self.tolerance_mm:
            advice.append(say("camera-references-astray", by=Length(mm=self.tolerance_mm, unit="mm")))
        return tuple(advice)


@dataclass(frozen=True, eq=False)
class Verdict:
    explanation: Explanation
    fit: Adjustment

    @property
    def score(self) -> float:
        return self.fit.implausibility + self.explanation.penalty

    @property
    def suspicious(self) -> bool:
        return self._strain(_SUSPICIOUS) > 1 or max(self.fit.tape_surprise / 2, self.fit.oddness) > _ODD

    @property
    def refuted(self) -> bool:
        return self._strain(_REFUTING) > 1

    @property
    def tenable(self) -> bool:
        return math.isfinite(self.score) and self._strain(_REFUTING) < 3

    def _strain(self, most_surprise: float) -> float:
        surprises = [
            s for reference, s in self.fit.surprises.items() if reference not in self.explanation.knocked
        ]
        freedom = 2 * len(self.fit.surprises) - 6
        most_misfit = freedom + 2 * math.sqrt(2 * freedom) + most_surprise / 2
        return max(max(surprises) / most_surprise, self.fit.misfit / most_misfit)


def best_explanation(
    explanations: Iterable[Explanation],
    marks: Sequence[Mark],
    sizes_mm: dict[int, float],
    size: tuple[int, int],
) -> Verdict | None:
    """The first explanation if nothing is amiss with it; otherwise the best of them all, each amended."""

    def judge(candidates: Iterable[Explanation]) -> Iterator[Verdict]:
        for explanation in candidates:
            guess = guess_camera(marks, explanation.belief, sizes_mm, size)
            if guess is None:
                continue
            try:
                with np.errstate(all="ignore"):
                    fit = adjust(explanation.belief, [View(Camera(size, guess), marks)], sizes_mm)
            except (ArithmeticError, ValueError):  # a belief so wrong that the fit falls apart
                continue
            yield Verdict(explanation, fit)

    verdicts: list[Verdict] = []
    for verdict in judge(explanations):
        if not verdicts and verdict.tenable and not verdict.suspicious:
            return verdict
        verdicts.append(verdict)
    amended = []
    for verdict in verdicts:
        while verdict.suspicious:
            better = min(judge(_amendments(verdict)), key=lambda one: one.score, default=verdict)
            if not better.score < verdict.score:
                break
            verdict = better
        if verdict.tenable:
            amended.append(verdict)
    return min(amended, key=lambda one: one.score, default=None)


def _amendments(verdict: Verdict) -> Iterator[Explanation]:
    was, surprises = verdict.explanation, verdict.fit.surprises
    if len(was.knocked) < min(len(surprises) - LEAST_REFERENCES, max(1, len(surprises) // 4)):
        for suspect in sorted(surprises.keys() - was.knocked, key=surprises.__getitem__)[-_SUSPECTS:]:
            belief, penalty = was.belief.doubting(suspect, _KNOCK_MM), was.penalty + _KNOCK_PENALTY
            yield replace(was, belief=belief, penalty=penalty, knocked=was.knocked | {suspect})
    if was.belief.tape_mm:
        belief, penalty = replace(was.belief, tape_mm=None), was.penalty + _TAPE_PENALTY
        yield replace(was, belief=belief, penalty=penalty)
    for steps in (1, 2, 3):
        if was.tolerance_mm and (tolerance_mm := was.tolerance_mm * _SCATTER**steps) < _MOST_TOLERANCE_MM:
            belief = was.belief.with_places_scattered(_SCATTER**steps)
            penalty = was.penalty + _SCATTER_PENALTY * (steps + 2 * (not was.scattered))
            yield replace(was, belief=belief, penalty=penalty, tolerance_mm=tolerance_mm, scattered=True)

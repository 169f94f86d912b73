"""The scale at which the cards were printed, and how far above the references they lie.

Either makes a card look larger than stated, so one picture cannot tell them apart. But a card that is 3% out
was misprinted, and one that is 0.2% large may well stand on something. Each reason is weighed by how well it
fits, and what stays in doubt goes into the uncertainty. All scales here are logarithms.
"""

import itertools
import math
import statistics
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.table import Piece
from vision.arrays import Floats
from vision.fitting.clues import Clue
from vision.fitting.landing import LOG_SIZE, PLACE, land, probes_of
from vision.fitting.registration import Registration

_LARGEST_CARD_MM = 216.0  # a larger piece has labels, placed by hand
_INK = (0.004, 0.012)  # the least and the most doubt in markers' sizes, from spread ink or bright light
_OWN_INK = 0.002


class Estimate(NamedTuple):
    mean: float
    deviation: float


class _Reason(NamedTuple):
    share: float
    scale_deviation: float
    lift_mm: Estimate


_FLAT = Estimate(0.0, 0.3)
_FOR_ALL = (
    _Reason(0.66, 0.0006, _FLAT),
    _Reason(0.12, 0.0006, Estimate(1.5, 1.5)),  # on thick card, or with the references beside the mat
    _Reason(0.02, 0.0006, Estimate(11.0, 7.0)),  # on a board, with the references on the table beside it
    _Reason(0.13, 0.003, _FLAT),  # a poor printer
    _Reason(0.07, 0.04, Estimate(0.3, 0.7)),  # fitted to the page
)
_FOR_ONE = (
    _Reason(0.96, 0.0003, Estimate(0.0, 0.2)),
    _Reason(0.02, 0.0003, Estimate(0.0, 2.0)),
    _Reason(0.02, 0.04, Estimate(0.0, 0.5)),
)


class Measure(NamedTuple):
    """How large one card looks."""

    size: Estimate
    """By its markers."""
    span: Estimate | None
    """By the distance between two of them, which ink does not change."""
    by_camera: Floats


class Cards(NamedTuple):
    """What a table's cards have in common."""

    seen: Estimate = Estimate(0.0, math.inf)
    scale: Estimate = Estimate(0.0, 0.001)
    """How large they look, for either reason."""
    lift_mm: Estimate = _FLAT
    ink: Estimate = Estimate(0.0, _INK[0])
    """What the markers' sizes have besides."""

    def is_news_after(self, earlier: "Cards") -> bool:
        changed = abs(self.seen.mean - earlier.seen.mean) > 2 * self.seen.deviation + 0.0003
        return changed or self.seen.deviation < 0.5 * earlier.seen.deviation

    def own(self, piece: Piece, clues: Sequence[Clue]) -> tuple[Estimate, Estimate]:
        """How much larger than the others one card looks, and how much higher it lies."""
        if (measure := _measure(piece, clues)) is None:
            return Estimate(0.0, 0.0), _FOR_ONE[0].lift_mm
        seen = measure.span or Estimate(measure.size.mean - self.ink.mean, measure.size.deviation)
        common = self.scale.mean if measure.span or math.isinf(self.seen.deviation) else self.seen.mean
        camera = float(measure.by_camera @ clues[0].registration.covariance @ measure.by_camera)
        scale, lift_mm = _explain(seen._replace(mean=seen.mean - common), camera, clues[0].drop_mm, _FOR_ONE)
        # A span that the markers' sizes do not bear out was made by hand, and either end may be wrong.
        astray = abs(seen.mean - measure.size.mean + self.ink.mean) > 4 * measure.size.deviation
        scale = _only_allowed_for(scale) if astray else scale
        return scale, lift_mm if measure.span and not astray else _only_allowed_for(lift_mm)


def is_on_card(piece: Piece, clue: Clue) -> bool:
    """Whether a marker's place on its piece comes from the printer."""
    return clue.on_tab and max(piece.base.extent_mm) <= _LARGEST_CARD_MM


def measure_cards(
    registration: Registration, pieces: Iterable[tuple[Piece, Sequence[Clue]]], sizes_mm: dict[int, float]
) -> Cards:
    measures = [measure for piece, clues in pieces if (measure := _measure(piece, clues))]
    if not measures:
        return Cards()
    if spanned := [(measure.size.mean, measure.span) for measure in measures if measure.span]:
        seen = _pooled([span for _, span in spanned])
        ink = Estimate(statistics.median(size - span.mean for size, span in spanned), _OWN_INK)
    else:
        ink, size = _ink_of(registration, sizes_mm), _pooled([measure.size for measure in measures])
        seen = Estimate(size.mean, math.hypot(size.deviation, ink.deviation))
    by_camera = np.mean([measure.by_camera for measure in measures], axis=0)
    camera = float(by_camera @ registration.covariance @ by_camera)
    scale, lift_mm = _explain(seen, camera, float(registration.camera.position_mm[2]), _FOR_ALL)
    return Cards(seen, scale, lift_mm if spanned else _only_allowed_for(lift_mm), ink)


def _only_allowed_for(estimate: Estimate) -> Estimate:
    """For what is suspected on evidence too weak to move a piece by."""
    return Estimate(0.0, math.hypot(*estimate))


def _ink_of(registration: Registration, sizes_mm: dict[int, float]) -> Estimate:
    """References that measure true vouch for the other markers. If they do not, it may be ink or scale."""
    landed = land(registration.camera, probes_of(registration.used))
    wrong = np.median(landed[:, LOG_SIZE] - np.log([sizes_mm[mark.id] for mark in registration.used]))
    return Estimate(0.0, float(np.clip(2.5 * abs(wrong), *_INK)))


def _measure(piece: Piece, clues: Sequence[Clue]) -> Measure | None:
    return _measure_card(tuple(clue for clue in clues if is_on_card(piece, clue)))


@lru_cache(maxsize=256)
def _measure_card(flat: tuple[Clue, ...]) -> Measure | None:
    pairs = list(itertools.combinations(flat, 2))
    if not flat or not all(one.marker != other.marker and one.agrees_with(other) for one, other in pairs):
        return None
    size = _mean([Estimate(c.level[LOG_SIZE], math.sqrt(c.covariance[LOG_SIZE, LOG_SIZE])) for c in flat])
    size = size._replace(deviation=math.hypot(size.deviation, _OWN_INK))
    by_camera = np.mean([clue.by_camera[LOG_SIZE] for clue in flat], axis=0)
    if not pairs:
        return Measure(size, None, by_camera)
    one, other = max(pairs, key=lambda pair: math.dist(pair[0].arm(0), pair[1].arm(0)))
    stated_mm, line = math.dist(one.arm(0), other.arm(0)), other.level[PLACE] - one.level[PLACE]
    if stated_mm < one.marker.size_mm:
        return Measure(size, None, by_camera)
    variance = line @ (one.covariance + other.covariance)[PLACE, PLACE] @ line / stated_mm**4
    return Measure(size, Estimate(math.log(math.hypot(*line) / stated_mm), math.sqrt(variance)), by_camera)


def _mean(estimates: Sequence[Estimate]) -> Estimate:
    weights = [estimate.deviation**-2 for estimate in estimates]
    total = sum(weight * estimate.mean for weight, estimate in zip(weights, estimates, strict=True))
    return Estimate(float(total / sum(weights)), sum(weights) ** -0.5)


def _pooled(estimates: Sequence[Estimate]) -> Estimate:
    """The mean of those that agree with the middle one. The others were printed on another day."""
    middle = sorted(estimates)[len(estimates) // 2]
    alike = [one for one in estimates if abs(one.mean - middle.mean) < 0.002 + 3 * one.deviation]
    return _mean([Estimate(one.mean, math.hypot(one.deviation, 0.0004)) for one in alike])


def _explain(
    seen: Estimate, camera_variance: float, drop_mm: float, reasons: Sequence[_Reason]
) -> tuple[Estimate, Estimate]:
    """How large a card truly looks, and how high it lies."""
    shares, scales, lifts, lift_spreads = np.array([(*reason[:2], *reason.lift_mm) for reason in reasons]).T
    spread = scales**2 + camera_variance + (lift_spreads / drop_mm) ** 2
    surprise, scatter = seen.mean - lifts / drop_mm, spread + seen.deviation**2
    evidence = np.log(shares) - (np.log(scatter) + surprise**2 / scatter) / 2
    weights = np.exp(evidence - evidence.max())
    weights /= weights.sum()

    def mixed(prior: Floats, variance: Floats, covariance: Floats) -> Estimate:
        means = prior + covariance * surprise / scatter
        mean = float(weights @ means)
        return Estimate(mean, math.sqrt(weights @ (variance - covariance**2 / scatter + (means - mean) ** 2)))

    return mixed(lifts / drop_mm, spread, spread), mixed(lifts, lift_spreads**2, lift_spreads**2 / drop_mm)

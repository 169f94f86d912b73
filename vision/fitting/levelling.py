"""Undoes the lean of a marker: a flag askew, or a tab that has curled.

Seen along a slanting ray, a leaning square lands on the table skewed, and also turned and resized by just as
much. The skew can be measured, so it gives the lean, and the lean gives the rest. Vectors are complex numbers
in the marker's own frame: right, and up.
"""

import cmath
import math
from typing import NamedTuple

_PRINTED_SKEW = 0.001  # no printer is quite square
_LEANS = ((0.01, 0.8), (0.04, 0.14), (0.12, 0.06))  # standard deviations in radians, and how common each is


class Lean(NamedTuple):
    radians: float
    variance: float
    effect: complex
    """What it adds to the marker's log size, and to its anticlockwise turn."""
    effect_variance: float
    """Of each of those."""


def lean_of(skew: complex, deviation: float, ray: complex) -> Lean:
    """`ray` is how far the line of sight runs sideways for each unit that it drops."""
    noise = deviation**2 + _PRINTED_SKEW**2
    # Two leans give the same skew: near the lens's axis the picture cannot choose between them.
    root = cmath.sqrt(ray * ray - 4 * skew)
    near, far = sorted((ray - root, ray + root), key=abs)
    starts = [(0j, *_LEANS[0]), (near, *_LEANS[1]), (near, *_LEANS[2]), (far, *_LEANS[2])]
    rivals = [_near(start, spread, share, skew, noise, ray) for start, spread, share in starts]
    likeliest = max(log_weight for log_weight, _ in rivals)
    weights = [math.exp(log_weight - likeliest) for log_weight, _ in rivals]
    shares = [(weight / sum(weights), lean) for weight, (_, lean) in zip(weights, rivals, strict=True)]
    radians = sum(share * lean.radians for share, lean in shares)
    effect = sum((share * lean.effect for share, lean in shares), 0j)
    return Lean(
        radians,
        sum(share * (lean.variance + (lean.radians - radians) ** 2) for share, lean in shares),
        effect,
        sum(share * (lean.effect_variance + abs(lean.effect - effect) ** 2) for share, lean in shares),
    )


def _near(
    start: complex, spread: float, share: float, skew: complex, noise: float, ray: complex
) -> tuple[float, Lean]:
    """The log of the evidence for a lean near this one, and the best such lean."""
    gain = _gain(start, ray)
    slope = (ray * gain / abs(gain) - start) / (2 * gain)
    due = (ray * gain / abs(gain) - start / 2) * start / (2 * gain)
    seen, scatter = skew - due + slope * start, abs(slope * spread) ** 2 + noise
    lean, variance = spread**2 * slope.conjugate() * seen / scatter, spread**2 * noise / scatter
    # Which way a leaning marker heads is itself a little vague.
    effect_variance = (abs(ray) ** 2 + abs(lean) ** 2) * variance / 4 + (abs(lean) ** 2 / 10) ** 2
    log_weight = math.log(share / scatter) - abs(seen) ** 2 / (2 * scatter)
    return log_weight, Lean(abs(lean), variance, cmath.log(_gain(lean, ray)), effect_variance)


def _gain(lean: complex, ray: complex) -> complex:
    """How a lean scales and turns a marker. The ray is given in the turned frame."""
    rough = 1 + (ray - lean / 2) * lean.conjugate() / 2
    return 1 + (ray * rough / abs(rough) - lean / 2) * lean.conjugate() / 2

"""Picks from each family a path that ends where it should, if it can."""

import cmath
import math
from collections.abc import Callable

import numpy as np

from engine.movement.bounds import Contacts
from engine.movement.routes import Passage, Routes
from engine.movement.waters import Floats

_LEVER_MM = 60.0
"""Weighs a radian against a millimetre."""
_CLEARANCE_MM = 0.8


def misses(passage: Passage, paths: Routes) -> Floats:
    """How far beyond all slack each of these single paths is from arriving legally."""
    ends = (paths.shortest * np.exp(1j * paths.left)).sum(axis=1)
    total = paths.shortest.sum(axis=1)
    astray = np.maximum(np.abs(ends - passage.way) - passage.slack_mm, 0)
    askew = np.maximum(np.abs(paths.left[:, -1] - paths.goal) - passage.end_slack, 0)
    turns = np.abs(np.diff(paths.left, axis=1, prepend=passage.heading))
    keeps_the_rules = ((turns <= paths.swing + 1e-7) & (paths.shortest >= paths.run - 1e-7)).all(axis=1)
    missed: Floats = (
        astray + askew * _LEVER_MM + np.abs(total - total.clip(passage.least_mm, passage.most_mm))
    )
    return np.where(keeps_the_rules, missed, np.inf)


def taut(passage: Passage, routes: Routes) -> Routes:
    """Turn hard towards one bearing, hold it, and turn hard to the last heading.

    In open water nearly every shortest path has this form, which leaves only the bearing to find.
    """
    first = passage.heading + math.remainder(cmath.phase(passage.way) - passage.heading, math.tau)
    circles = np.rint((routes.goal - passage.heading - passage.turn) / math.tau)
    best = first + np.where(circles * (first - passage.heading) < 0, circles * math.tau, 0)
    rows = np.arange(routes.size)
    for width in (2.0, 0.25, 0.03):
        bearings = best[:, None] + np.linspace(-width, width, 17)
        headings, lengths, costs = _holding(passage, routes, bearings)
        picked = (rows, costs.argmin(axis=1))
        best = bearings[picked]
    return _single(routes, headings[picked], lengths[picked])


def _holding(passage: Passage, routes: Routes, bearings: Floats) -> tuple[Floats, Floats, Floats]:
    headings = np.clip(bearings[..., None], routes.left[:, None], routes.right[:, None])
    units, due = np.exp(1j * headings), routes.shortest[:, None]
    rest = (passage.way - (due * units).sum(axis=2))[..., None]
    aim = rest - passage.slack_mm * np.exp(1j * bearings)[..., None]
    # What is left to go is shared between one leg and the next, or else given to one alone.
    after = np.roll(units, -1, axis=2)
    live = (routes.longest > routes.shortest)[:, None]
    apart = (units.conj() * after).imag
    shared = live & np.roll(live, -1, axis=2) & (np.abs(apart) > 1e-6)
    apart = np.where(shared, apart, 1)
    this, following = (aim.conj() * after).imag / apart, (units.conj() * aim).imag / apart
    shared &= (this >= 0) & (following >= 0)
    local = units.conj() * rest
    alone = local.real - np.sqrt(np.maximum(passage.slack_mm**2 - local.imag**2, 0))
    this, following = np.where(shared, this, np.maximum(alone, 0)) * live, following * shared
    this = live * np.maximum(this, passage.least_mm - due.sum(axis=2, keepdims=True) - following)
    missed = np.maximum(np.abs(rest - this * units - following * after) - passage.slack_mm, 0)
    costs = this + following + 20 * missed + 1e9 * ~live
    chosen = np.arange(units.shape[2]) == costs.argmin(axis=2)[..., None]
    return headings, due + this * chosen + np.roll(following * chosen, 1, axis=2), costs.min(axis=2)


def middling(routes: Routes, most_mm: Floats) -> Routes:
    """A path from the middle of each family."""
    span = routes.longest - routes.shortest
    spare = np.maximum(most_mm - routes.shortest.sum(axis=1), 0)
    lengths = routes.shortest + span * np.minimum(spare / (span.sum(axis=1) + 1e-9), 0.5)[:, None]
    return _single(routes, (routes.left + routes.right) / 2, lengths)


def relaxed(
    passage: Passage,
    paths: Routes,
    most_mm: Floats,
    steps: int,
    meets: Callable[[Routes], Contacts] | None = None,
) -> Routes:
    """Damped Gauss-Newton steps, within the rules, towards the end and out of whatever each leg `meets`."""
    legs = paths.run.shape[1]
    turns = np.diff(paths.left, axis=1, prepend=passage.heading)
    low = np.hstack([-paths.swing * _LEVER_MM, paths.run])
    high = np.hstack([paths.swing * _LEVER_MM, np.where(paths.live, np.inf, paths.run)])
    state = np.clip(np.hstack([turns * _LEVER_MM, paths.shortest]), low, high)
    aims = 4 + legs * bool(meets)
    slopes, errors = np.zeros((paths.size, aims, 2 * legs)), np.zeros((paths.size, aims, 1))
    damping, earlier = np.diag([1e-3] * 4 + [3e-3] * (aims - 4)), np.tri(legs)
    for _ in range(steps):
        headings, lengths = passage.heading + state[:, :legs].cumsum(axis=1) / _LEVER_MM, state[:, legs:]
        units = np.exp(1j * headings)
        to_end = (lengths * units)[:, ::-1].cumsum(axis=1)[:, ::-1]
        astray = passage.way - to_end[:, 0]
        astray *= np.maximum(1 - 0.9 * passage.slack_mm / (np.abs(astray) + 1e-12), 0)
        askew = _beyond(paths.goal - headings[:, -1], -passage.end_slack, passage.end_slack)
        over = _beyond(lengths.sum(axis=1), passage.least_mm, most_mm)
        moves = np.hstack([1j * to_end / _LEVER_MM, units])
        slopes[:, 0], slopes[:, 1] = moves.real, moves.imag
        slopes[:, 2, :legs] = np.maximum(slopes[:, 2, :legs], (askew != 0)[:, None])
        slopes[:, 3, legs:] = np.maximum(slopes[:, 3, legs:], (over != 0)[:, None])
        errors[:, :4, 0] = np.array([astray.real, astray.imag, askew * _LEVER_MM, -over]).T
        if meets:
            depth, away, place = meets(_single(paths, headings, lengths))
            away = (away * paths.live).conj()[..., None]
            levers = place[..., None] - (to_end[:, :1] - to_end)[:, None]
            slopes[:, 4:, :legs] = (away * levers).imag * (earlier / -_LEVER_MM)
            pushes = (away * units[:, None]).real
            slopes[:, 4:, legs:] = pushes * (earlier - np.eye(legs) * (pushes > 0))
            errors[:, 4:, 0] = np.maximum(depth + _CLEARANCE_MM, 0)
        # Whatever a step would push past its limit is held there, and the others make up for it.
        free = low < high
        for _ in range(2):
            usable = slopes * free[:, None]
            across = usable.transpose(0, 2, 1)
            step = (across @ np.linalg.solve(usable @ across + damping, errors))[..., 0]
            free &= ~(((state <= low) & (step < 0)) | ((state >= high) & (step > 0)))
        step *= np.minimum(1, _LEVER_MM / (np.abs(step).max(axis=1, keepdims=True) + 1e-12))
        state = np.clip(state + step, low, high)
    return _single(paths, passage.heading + state[:, :legs].cumsum(axis=1) / _LEVER_MM, state[:, legs:])


def _beyond(values: Floats, least: float, most: float | Floats) -> Floats:
    return values - np.minimum(np.maximum(values, least), most)


def _single(routes: Routes, headings: Floats, lengths: Floats) -> Routes:
    return routes._replace(left=headings, right=headings, shortest=lengths, longest=lengths)

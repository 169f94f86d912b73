"""Branch and bound: look for a legal path, and cut up what is left until it is ruled out."""

import cmath
import math
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.movement import fitting
from engine.movement.bounds import Bounds
from engine.movement.routes import Passage, Routes, every_route
from engine.movement.waters import Floats, Path, Waters

_STEPS_TO_SHORTEN = 2
_LEGS_A_STEP = (300, 900)
"""In the families that one step takes up: while a path is likely, and then while a proof is."""
_HOPEFUL_STEPS = 2
_CUTS_A_STEP = 4
_FITS = 16
_EXACT_CHECKS = 3
_NEAR_ENOUGH_MM = 0.05
_WORTH_SAVING_MM = 2.5
_GRAZE_MM = 0.5  # a path that seems to cut no deeper is worth an exact check
_ROOM_MM = 1.5
_SAVINGS = np.array([0, 0.05, 0.12, 0.25, 0.4, 0.6])


class Outcome(NamedTuple):
    path: Path | None
    certain: bool
    """With no path: there is none."""
    steps: int = 0


def search(passage: Passage, waters: Waters, steps: int) -> Outcome:
    """A path found within these steps is given a few more, to be shortened."""
    if (path := _straight(passage)) and waters.is_open(path):
        return Outcome(path, True)
    if abs(passage.way) > passage.most_mm + passage.slack_mm:
        return Outcome(None, True)
    routes, complete = every_route(passage)
    hunt = _Hunt(passage, waters)
    routes = hunt.bounds.arriving(routes, passage.most_mm).tightened(passage.least_mm, passage.most_mm)
    if routes.size:
        hunt.consider(fitting.taut(passage, routes))
    taken = 0
    while routes.size and not hunt.best and taken < steps:
        is_hopeful = taken < _HOPEFUL_STEPS
        routes = hunt.step(routes, _LEGS_A_STEP[not is_hopeful], fit=is_hopeful or taken % 2 == 0)
        taken += 1
    for _ in range(min(_STEPS_TO_SHORTEN, steps) if hunt.best else 0):
        routes = hunt.step(routes, _LEGS_A_STEP[0], fit=True) if routes.size else routes
    return Outcome(hunt.best, complete and not routes.size, taken)


def _straight(passage: Passage) -> Path | None:
    """No path is shorter than a straight one."""
    distance = abs(passage.way)
    bearing = math.remainder(cmath.phase(passage.way) - passage.heading, math.tau)
    left = max(-passage.start_slack, passage.turn - passage.end_slack)
    right = min(passage.start_slack, passage.turn + passage.end_slack)
    drift = min(max(bearing, left), right)
    aside, ahead = distance * math.sin(bearing - drift), distance * math.cos(bearing - drift)
    if left > right or abs(aside) > passage.slack_mm:
        return None
    give = math.sqrt(passage.slack_mm**2 - aside**2)
    length = max(ahead - give, passage.least_mm)
    if length > min(ahead + give, passage.most_mm):
        return None
    return Path(passage.start, [passage.heading + drift], [length])


class _Hunt:
    def __init__(self, passage: Passage, waters: Waters) -> None:
        self.passage, self.waters = passage, waters
        self.bounds = Bounds(passage, waters)
        self.best: Path | None = None
        self._best_row: Routes | None = None

    def step(self, routes: Routes, legs: int, *, fit: bool) -> Routes:
        """Cut up the most hopeful families, drop the parts that are ruled out, and try paths from others."""
        order, most = routes.rank.argsort(kind="stable"), legs // max(routes.run.shape[1], 6)
        routes, rest = routes.take(order[:most]), routes.take(order[most:])
        for _ in range(_CUTS_A_STEP):
            routes = self._possible(routes.halved(0.3 if self.bounds.open_water else 0.5))
            if not 0 < routes.size <= 0.6 * most:
                break
        if fit and routes.size:
            tried = np.linspace(0, routes.size - 1, min(routes.size, _FITS)).round().astype(int)
            routes.rank[tried] = self.consider(self._fitted(routes.take(tried)))[: len(tried)]
        return rest.plus(routes)

    def consider(self, paths: Routes) -> Floats:
        """Keep the shortest of these that is legal, and say how far from legal each is."""
        missed, lengths = fitting.misses(self.passage, paths), paths.shortest.sum(axis=1)
        depths = self.bounds.contacts(paths, _ROOM_MM).depth.max(axis=1)
        hopeful = np.flatnonzero((missed <= _NEAR_ENOUGH_MM) & (depths <= _GRAZE_MM))
        by_length, by_room = hopeful[lengths[hopeful].argsort()], hopeful[depths[hopeful].argsort()]
        any(self._accept(paths, row) for row in dict.fromkeys([*by_length[:_EXACT_CHECKS], *by_room[:2]]))
        return np.asarray(missed + np.maximum(depths, 0), float)

    def _fitted(self, routes: Routes) -> Routes:
        """A path from each family, and then some shorter forms of the best so far."""
        passage = self.passage
        # Some paths are fitted to less than the limit, or the best would creep down in small steps.
        floor = np.maximum(routes.run.sum(axis=1), max(abs(passage.way) - passage.slack_mm, passage.least_mm))
        spare = np.maximum(passage.most_mm - floor, 0)
        thrift = np.resize([0, 0.3, 0.1, 0.6, 0.9] if self.best else [0, 0, 0.6], routes.size)
        most = passage.most_mm - thrift * spare
        paths = fitting.middling(routes, most)
        if self._best_row:
            paths = paths.plus(self._best_row.take(np.zeros(len(_SAVINGS), int)))
            most = np.append(most, passage.most_mm - _SAVINGS * spare.max())
        if self.bounds.open_water:
            return fitting.relaxed(passage, paths, most, 8)
        paths = fitting.relaxed(passage, paths, most, 2)
        return fitting.relaxed(passage, paths, most, 5, partial(self.bounds.contacts, room_mm=_ROOM_MM))

    def _accept(self, paths: Routes, row: int) -> bool:
        live = paths.live[row]
        path = Path(self.passage.start, paths.left[row, live].tolist(), paths.shortest[row, live].tolist())
        if not self.waters.is_open(path):
            return False
        self.best, self._best_row = path, paths.take(np.array([row]))
        self.passage = replace(self.passage, most_mm=path.length_mm - _WORTH_SAVING_MM)
        return True

    def _possible(self, routes: Routes) -> Routes:
        least, most = self.passage.least_mm, self.passage.most_mm
        routes = self.bounds.arriving(routes.tightened(least, most), most)
        return routes if self.best else routes.take(~self.bounds.blocked(routes, most))

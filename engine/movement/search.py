"""Branch and bound: look for a legal path, and cut up what is left until it is ruled out."""

import cmath
import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.movement import fitting
from engine.movement.bounds import Bounds
from engine.movement.routes import Passage, Routes, every_route
from engine.movement.waters import Floats, Path, Waters

STEPS = 40
"""The budget. It is not a time, so that every machine gives the same verdict."""
_STEPS_TO_SHORTEN = 3
_BATCH = 48
_EXACT_CHECKS = 6
_NEAR_ENOUGH_MM = 0.05
_WORTH_SAVING_MM = 2.5


class Outcome(NamedTuple):
    path: Path | None
    certain: bool
    """With no path: there is none."""


def search(passage: Passage, waters: Waters, steps: int = STEPS) -> Outcome:
    if (path := _straight(passage)) and waters.is_open(path):
        return Outcome(path, True)
    if abs(passage.way) > passage.most_mm + passage.slack_mm:
        return Outcome(None, True)
    routes, complete = every_route(passage)
    hunt = _Hunt(passage, waters)
    routes = routes.take(hunt.bounds.may_arrive(routes, passage.most_mm))
    if routes.size:
        hunt.consider(fitting.taut(passage, routes))
    ranks = routes.shortest.sum(axis=1) / 100
    found_at = None
    for step in range(steps):
        if hunt.best and found_at is None:
            found_at = step
        if not routes.size or (found_at is not None and step - found_at >= _STEPS_TO_SHORTEN):
            break
        order = ranks.argsort(kind="stable")
        batch, batch_ranks = hunt.step(routes.take(order[:_BATCH]))
        routes = routes.take(order[_BATCH:]).plus(batch)
        ranks = np.concatenate([ranks[order[_BATCH:]], batch_ranks])
    return Outcome(hunt.best, complete and not routes.size)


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

    def step(self, routes: Routes) -> tuple[Routes, Floats]:
        """Smaller families in place of these, each ranked by how near to legal a path of it came."""
        for _ in range(3):
            routes = self._possible(routes.halved(0.3 if self.bounds.open_water else 1.0))
            if not routes.size:
                return routes, np.zeros(0)
            if routes.size > _BATCH / 2:
                break
        passage = self.passage
        # Some paths are fitted to less than the limit, or the best would creep down in small steps.
        floor = np.maximum(routes.run.sum(axis=1), max(abs(passage.way) - passage.slack_mm, passage.least_mm))
        thrift = np.resize([0, 0.3, 0, 0.6, 0.9] if self.best else [0, 0, 0.6], routes.size)
        most = passage.most_mm - thrift * np.maximum(passage.most_mm - floor, 0)
        return routes, self.consider(fitting.relaxed(passage, routes, most))

    def consider(self, paths: Routes) -> Floats:
        """Keep the shortest of these that is legal, and say how far from legal each is."""
        missed, lengths = fitting.misses(self.passage, paths), paths.shortest.sum(axis=1)
        arrive = missed <= _NEAR_ENOUGH_MM
        first = np.where(arrive, lengths, np.inf).argmin()
        if arrive[first] and self._accept(paths, int(first)):
            return missed
        depths = self.bounds.depths(paths, self.passage.most_mm + _NEAR_ENOUGH_MM)
        hopeful = np.flatnonzero(arrive & (depths <= 0))
        by_length, by_room = hopeful[lengths[hopeful].argsort()], hopeful[depths[hopeful].argsort()]
        any(self._accept(paths, row) for row in dict.fromkeys([*by_length[:_EXACT_CHECKS], *by_room[:2]]))
        return missed + np.maximum(depths + self.waters.margin_mm, 0)

    def _accept(self, paths: Routes, row: int) -> bool:
        live = paths.swing[row] > 0
        path = Path(self.passage.start, paths.left[row, live].tolist(), paths.shortest[row, live].tolist())
        if not self.waters.is_open(path):
            return False
        self.best = path
        self.passage = replace(self.passage, most_mm=path.length_mm - _WORTH_SAVING_MM)
        return True

    def _possible(self, routes: Routes) -> Routes:
        least, most = self.passage.least_mm, self.passage.most_mm
        routes = routes.tightened(least, most)
        routes = routes.take(self.bounds.may_arrive(routes, most))
        return routes.take(self.bounds.depths(routes, most) <= 0) if routes.size and not self.best else routes

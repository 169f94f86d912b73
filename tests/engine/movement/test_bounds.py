"""What makes `illegal` a proof: no bound may drop a path that keeps the rules."""

import math
from random import Random

import numpy as np
import pytest

from engine.movement import fitting
from engine.movement.bounds import Bounds
from engine.movement.routes import Passage, Routes
from engine.movement.waters import Path, Waters, spot
from tests.support.seas import random_allowance, random_legs, random_sea

FAMILIES = 60


def passage_along(path, allowance, astray=0j):
    heading = path.headings[0]
    return Passage(
        start=path.start,
        end=path.corners[-1] + astray,
        heading=heading,
        turn=math.remainder(path.headings[-1] - heading, math.tau),
        slack_mm=abs(astray) + 0.01,
        start_slack=0.01,
        end_slack=0.01,
        least_mm=allowance.least_mm,
        most_mm=allowance.most_mm,
        run_mm=allowance.run_mm,
        largest_turn=math.radians(allowance.turn_deg),
        free_turns=allowance.free_turns,
    )


def families_around(path, rng, widest=1.0):
    """From a hair's breadth to more than a circle, with the path often on the very edge."""
    shape = (4, FAMILIES, len(path.lengths))
    left, right, less, more = (
        widest * np.geomspace(1e-4, 1, FAMILIES)[:, None] * rng.choice((0, 0.3, 1), shape)
    )
    return Routes(
        run=np.zeros(shape[1:]),
        swing=np.full(shape[1:], math.pi / 4),
        goal=np.full(FAMILIES, path.headings[-1]),
        left=path.headings - 4 * left,
        right=path.headings + 4 * right,
        shortest=np.maximum(path.lengths - 200 * less, 0),
        longest=path.lengths + 200 * more,
        rank=np.zeros(FAMILIES),
    )


@pytest.fixture(scope="module")
def sailed():
    """Paths that keep the rules, some of them through obstacles."""
    chance, found = Random(3), []
    for scene in (random_sea(chance, 24, 12) for _ in range(3)):
        for name, start in scene.poses.items():
            allowance = random_allowance(chance)
            runs, turns = zip(*random_legs(chance, allowance), strict=True)
            headings = np.radians(start.heading_deg + np.cumsum([0, *turns[:-1]]))
            found.append(
                (Path(spot(start), headings, runs), allowance, Waters.around(scene, name, allowance))
            )
    return found


def grazing(path, waters):
    """The same waters, with the largest base that still keeps clear."""
    for margin_mm in np.arange(0.25, 12, 0.25):
        if (tight := Waters(waters.base, waters.start, waters.obstacles, margin_mm, 1.0)).is_open(path):
            return tight
    return None


def test_no_family_that_holds_a_legal_path_loses_it(sailed):
    rng, grazes = np.random.default_rng(1), 0
    for path, allowance, waters in sailed:
        if not (waters := grazing(path, waters)):
            continue
        grazes += waters.margin_mm > 0.25
        bounds = Bounds(passage_along(path, allowance, 3 * np.exp(7j * rng.random())), waters)
        kept = bounds.arriving(families_around(path, rng), allowance.most_mm)
        assert kept.size == FAMILIES
        assert ((kept.left <= path.headings + 1e-9) & (path.headings <= kept.right + 1e-9)).all()
        assert not bounds.blocked(kept, allowance.most_mm).any()
    assert grazes >= 5


def test_a_path_that_cuts_three_millimetres_too_deep_is_proved_blocked(sailed):
    rng, proved = np.random.default_rng(2), []
    for path, allowance, waters in sailed:
        if (tight := grazing(path, waters)) and tight.margin_mm > 3.5:
            wider = Waters(waters.base, waters.start, waters.obstacles, tight.margin_mm - 3.25, 1.0)
            bounds = Bounds(passage_along(path, allowance), wider)
            proved.append(bounds.blocked(families_around(path, rng, 0), allowance.most_mm).all())
    assert len(proved) >= 3
    assert all(proved)


def test_a_fitted_path_that_turns_too_hard_does_not_arrive(sailed):
    path = Path(0j, np.array([0.0, 1.0]), (100.0, 50.0))
    passage = passage_along(path, sailed[0][1].but(least_mm=0, most_mm=200))
    paths = families_around(path, np.random.default_rng(0), 0)
    assert fitting.misses(passage, paths).min() > 1
    assert fitting.misses(passage, paths._replace(swing=paths.swing + 0.3)).max() == 0

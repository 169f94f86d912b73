"""How long moves take to judge, and how many are left undecided, among 24 pieces and 12 islands."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np

from engine.measuring import Scene
from engine.movement import Allowance, judge_move, propose_move, reachable_area
from engine.table.pose import Pose
from tests.support.seas import at, keeps_clear, random_allowance, random_legs, random_sea, sail

MOVES = 1000
KINDS = ("legal, one turn at most", "legal, any turns", "through an obstacle", "ends anywhere")


def moves(kind: str) -> Iterator[tuple[Scene, str, Pose, Allowance]]:
    chance = Random(kind)
    while True:
        scene = random_sea(chance, 24, 12, uncertainty_mm=0.5, uncertainty_deg=0.15)
        for name, start in scene.poses.items():
            allowance = random_allowance(chance)
            poses = sail(start, *random_legs(chance, allowance, 1 if kind == KINDS[0] else 99))
            if kind == KINDS[3]:
                place = start.to_mat(chance.uniform(-30, allowance.most_mm), chance.gauss(0, 60))
                yield scene, name, at(*place, chance.gauss(start.heading_deg, 50)), allowance
            elif keeps_clear(scene, name, poses) != (kind == KINDS[2]):
                yield scene, name, poses[-1], allowance


def summary(seconds: list[float]) -> str:
    median, most, worst = 1000 * np.percentile(seconds, [50, 95, 100])
    return f"median {median:5.1f} ms, 95% {most:5.1f} ms, worst {worst:4.0f} ms"


def main() -> None:
    for kind in KINDS:
        seconds, statuses = [], Counter[str]()
        for move in islice(moves(kind), MOVES):
            start = time.process_time()
            statuses[judge_move(*move).status] += 1
            seconds.append(time.process_time() - start)
        print(f"{kind:24} {summary(seconds)}  {dict(statuses)}")
    for work in (reachable_area, propose_move):
        seconds = []
        for scene, name, _, allowance in islice(moves(KINDS[3]), MOVES // 10):
            start = time.process_time()
            work(scene, name, allowance)
            seconds.append(time.process_time() - start)
        print(f"{work.__name__:24} {summary(seconds)}")


if __name__ == "__main__":
    main()

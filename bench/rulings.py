"""One ship's rulings on every enemy, beside OpenCV's stock detector on a 12-megapixel frame."""

import math
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random

import cv2

from engine.measuring import MeasuringRules, Scene
from engine.table import Footprint, Mat
from tests.support.seas import FOOTPRINTS, MAT, OVAL, random_sea, with_markers
from vision.simulated import Rig, SimulatedTable

DOUBTS = {"uncertainty_mm": 0.5, "uncertainty_deg": 0.15}
SHARE_DUE = 0.2


def cost_ms(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def forget() -> None:
    for name, module in sys.modules.items():
        if name.startswith("engine.measuring."):
            for value in vars(module).values():
                getattr(value, "cache_clear", lambda: None)()


def rule(fleet: Scene, firer: str) -> None:
    scene = Scene(fleet.table, fleet.poses, fleet.rules)
    for target in scene.pieces:
        if scene.opposes(firer, target):
            scene.measure(firer, target)


def cold_costs_ms(fleets: list[Scene], firers: int) -> list[float]:
    """For each firer, the best of three runs with every cache empty."""

    def cold(fleet: Scene, firer: str) -> float:
        forget()
        return cost_ms(partial(rule, fleet, firer))

    return [min(cold(fleet, name) for _ in range(3)) for fleet in fleets for name in [*fleet.pieces][:firers]]


def fleets_of(times: int, footprints: tuple[Footprint, ...], count: int) -> list[Scene]:
    """The mat grows with the fleet, which would not otherwise fit on it."""
    mat = Mat(width_mm=MAT.width_mm * math.sqrt(times), height_mm=MAT.height_mm * math.sqrt(times))
    return [random_sea(Random(n), 24 * times, 12 * times, mat, footprints, **DOUBTS) for n in range(count)]


def main() -> None:
    cv2.setNumThreads(1)
    ovals = fleets_of(1, (OVAL,), 3)
    frame = SimulatedTable(with_markers(ovals[0].table), ovals[0].poses, rig=Rig.over(MAT)).render()
    detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_100))
    stock = min(cost_ms(lambda: detector.detectMarkers(frame)) for _ in range(5))
    print(f"stock detector, {frame.size / 1e6:.0f} megapixels: {stock:.0f} ms")

    mixed = fleets_of(1, FOOTPRINTS, 3)
    cornered = [Scene(fleet.table, fleet.poses, MeasuringRules(arcs_from="corners")) for fleet in mixed]
    kinds = {"oval": ovals, "mixed": mixed, "mixed, corner-arc": cornered}
    usual = {bases: cold_costs_ms(fleets, 24) for bases, fleets in kinds.items()}
    for bases, costs in usual.items():
        median, worst = statistics.median(costs), max(costs)
        print(
            f"24 {bases} pieces, 12 islands: median {median:.1f} ms ({median / stock:.2f} of stock), "
            f"worst {worst:.1f} ms ({worst / stock:.2f}); a median of {SHARE_DUE} is due"
        )
    tenfold = statistics.median(cold_costs_ms(fleets_of(10, (OVAL,), 1), 8))
    growth = tenfold / statistics.median(usual["oval"])
    print(f"240 oval pieces, 120 islands: median {tenfold:.0f} ms, {growth:.1f} times as much")
    rule(ovals[0], "ship 0")
    print(f"asked again in a new scene: {cost_ms(partial(rule, ovals[0], 'ship 0')):.1f} ms")
    sys.exit(max(map(statistics.median, usual.values())) > SHARE_DUE * stock)


if __name__ == "__main__":
    main()

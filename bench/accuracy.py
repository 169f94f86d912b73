"""Errors against the truth, and against the uncertainty claimed, over varied simulated rigs and lights.

python -m bench.accuracy [RIGS]
"""

import sys
from dataclasses import replace

import cv2
import numpy as np

from tests.support.scenes import FULL_MAT, errors, fleet_table, range_errors, scattered, surveyed
from vision.camera_models import CAMERA_MODELS
from vision.simulated import Conditions, Glare, Rig, SimulatedTable
from vision.tracker import Tracker

CASES = {
    "plain": {},
    "masts": {"mast_mm": 95},
    "oblique": {"tilt_deg": 30},
    "dim": {"conditions": Conditions(exposure=0.15, noise=6)},
    "glare": {"conditions": Conditions(glare=Glare((600, 600), 220, 0.7))},
    "soft": {"conditions": Conditions(blur_px=2.2)},
    "by tape": {"tolerance_mm": 2.0},
    "surveyed": {"tolerance_mm": 2.0, "survey": True},
}


def trial(seed, mast_mm=0, tilt_deg=4, conditions=None, tolerance_mm=0.1, survey=False):
    """One frame from a camera of its own: a lens unlike the others, hung askew, its height taken by tape."""
    rng = np.random.default_rng(seed)
    model = list(CAMERA_MODELS.values())[seed % len(CAMERA_MODELS)]
    model = replace(model, k1=model.k1 + rng.normal(0, 0.01), k2=model.k2 * rng.uniform(0.7, 1.2))
    rig = Rig.over(
        FULL_MAT, model, tilt_deg=tilt_deg * rng.uniform(0.3, 1), roll_deg=rng.normal(180 * (seed % 2), 0.7)
    )
    rig = replace(rig, decentre_px=tuple(rng.normal(0, 0.004 * model.size[0], 2)))
    taped = replace(rig, height_mm=rig.height_mm + rng.uniform(-5, 5))
    size_mm = 18 if model.size[0] > 3000 else 26
    table = fleet_table(
        taped,
        FULL_MAT,
        ships=12,
        escorts=4,
        mast_mm=mast_mm,
        size_mm=size_mm,
        reference_tolerance_mm=tolerance_mm,
    )
    scene = SimulatedTable(table, rig=rig, conditions=conditions, seed=seed)
    scene.scatter_references(tolerance_mm)
    calibration = surveyed(scene).calibration() if survey else None
    scene.arrange(scattered(table, seed))
    reading = Tracker(table, calibration).observe(scene.render(), 0)
    return errors(reading, scene.poses), range_errors(reading, scene.poses), len(scene.poses)


def main(rigs=10):
    cv2.setNumThreads(1)
    print("case      found    worst mm  worst deg  worst range  median claim  within: place  heading  range")
    for name, settings in CASES.items():
        poses, ranges, counts = zip(*(trial(seed, **settings) for seed in range(rigs)), strict=True)
        mm, deg, claim_mm, claim_deg = np.array(
            [(mm, deg, pose.uncertainty_mm, pose.uncertainty_deg) for one in poses for pose, mm, deg in one]
        ).T
        wrong, claim = np.concatenate(ranges).T
        print(
            f"{name:9} {len(mm):4}/{sum(counts):<4} {mm.max():8.2f} {deg.max():10.2f} {wrong.max():12.2f}"
            f" {np.median(claim_mm):13.2f} {np.mean(mm <= claim_mm):14.0%} {np.mean(deg <= claim_deg):8.0%}"
            f" {np.mean(wrong <= claim):6.0%}",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

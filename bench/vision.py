"""The tracker beside stock OpenCV, OpenCV set for small markers and locus-tag, on the same frames.

python -m bench.vision

The others only detect markers. To compare errors, their corners are carried on to the mat through the
camera that the tracker fitted, which costs them no time and spares them a homography's errors.
"""

import math
import re
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np

from engine.table.pose import Pose
from tests.support.scenes import FULL_MAT, fleet_table, scattered
from vision.simulated import Arm, Conditions, Rig, SimulatedTable
from vision.tracker import Tracker

FRAMES_A_SECOND = 5
DIM = Conditions(exposure=0.15, noise=6)


def game(scene, moves):
    """Ten frames a move: a hand reaches in, leaves a piece somewhere else, and withdraws."""
    for move in range(moves):
        name, was = list(scene.poses.items())[move % len(scene.poses)]
        x, y = was.to_mat(12 if move // len(scene.poses) % 2 else -12)
        for frame in range(10):
            if frame in (2, 3, 4):
                scene.put("arm", Arm(hand=(x, y - 40 * (4 - frame)), shoulder=(x + 100, -400)))
            if frame == 5:
                scene.take("arm")
                scene.move(name, Pose(x_mm=x, y_mm=y, heading_deg=(was.heading_deg + 7) % 360))
            yield scene.render()


def simulated(conditions=None):
    rig = Rig.over(FULL_MAT)
    table = fleet_table(rig, FULL_MAT, ships=12, escorts=4)
    return SimulatedTable(table, scattered(table, 0), rig=rig, conditions=conditions)


def memory_mb(field):
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def opencv(small):
    settings = cv2.aruco.DetectorParameters()
    if small:
        settings.minMarkerPerimeterRate, settings.minMarkerDistanceRate = 0.012, 0.03
    detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_100), settings)

    def detect(grey):
        corners, ids, _ = detector.detectMarkers(grey)
        return (
            {}
            if ids is None
            else dict(zip(ids.ravel().tolist(), np.reshape(corners, (-1, 4, 2)), strict=True))
        )

    return detect


def locus_tag():
    import locus

    detector = locus.Detector(families=[locus.TagFamily.ArUco4x4_100], threads=1)

    def detect(grey):
        found = detector.detect(grey)
        return dict(
            zip(found.ids.tolist(), found.corners - 0.5, strict=True)
        )  # its pixels' centres are at halves

    return detect


RIVALS = {"stock OpenCV": lambda: opencv(small=False), "OpenCV, small": lambda: opencv(small=True)}
if find_spec("locus"):
    RIVALS["locus-tag"] = locus_tag


def place(piece, corners, camera):
    """A piece's centre from the corners of one or both of its markers."""
    seen = [
        (marker.forward_mm, camera.to_mat(corners[marker.id], marker.height_mm))
        for marker in piece.markers
        if marker.id in corners
    ]
    if not seen:
        return None
    ahead = (
        seen[1][1].mean(axis=0) - seen[0][1].mean(axis=0) if len(seen) > 1 else [1, 1, -1, -1] @ seen[0][1]
    )
    return np.mean(
        [points.mean(axis=0) - forward * ahead / math.hypot(*ahead) for forward, points in seen], 0
    )


def run(method, table, files, cameras, first_frames):
    """In a process of its own: the time and the places for each frame, and the most memory held."""
    cv2.setNumThreads(1)
    detect, tracker = RIVALS[method]() if method in RIVALS else None, Tracker(table)
    times, places = [], []
    for n, file in enumerate([files[0], *files]):  # the first is to warm up
        grey = np.load(file)
        tracker = Tracker(table) if first_frames or n == 1 else tracker
        start = time.process_time()
        result = detect(grey) if detect else tracker.observe(grey, n / FRAMES_A_SECOND)
        times.append(time.process_time() - start)
        if detect:
            places.append({piece.name: place(piece, result, cameras[n - 1]) for piece in table.pieces})
        else:
            places.append({name: s.pose.point for name, s in result.sightings.items() if s.seen})
    return times[1:], places[1:], memory_mb("VmHWM")


def compare(title, table, frames, *, first_frames=False):
    """`frames` gives each picture and the true poses in it."""
    with tempfile.TemporaryDirectory() as folder:
        files, truths, cameras, tracker = [], [], [], Tracker(table)
        for n, (grey, truth) in enumerate(frames):
            np.save(file := Path(folder, f"{n}.npy"), grey)
            files, truths = [*files, file], [*truths, truth]
            cameras.append(tracker.observe(grey, n).camera)
        print(f"\n{title}: {len(files)} frames, {sum(map(len, truths))} pieces")
        print("method          found  median mm  worst mm  ms a frame  of stock's time  peak MB")
        stock = None
        for method in (*RIVALS, "Weathergage"):
            with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
                times, places, peak = pool.submit(run, method, table, files, cameras, first_frames).result()
            wrong = [
                math.dist(point, truth[name].point)
                for found, truth in zip(places, truths, strict=True)
                for name, point in found.items()
                if point is not None
            ] or [math.nan]
            mean = statistics.mean(times)
            stock = stock or mean
            print(
                f"{method:14} {np.isfinite(wrong).sum():6} {statistics.median(wrong):10.2f} {max(wrong):9.2f}"
                f" {1000 * mean:11.1f} {mean / stock:16.3f} {peak:8.0f}",
                flush=True,
            )


def layouts(scene, count, missing=0):
    for seed in range(count):
        scene.arrange(dict(list(scattered(scene.table, seed).items())[missing:]))
        yield scene.render(), scene.poses


def main():
    cv2.setNumThreads(1)
    for light, conditions in (("good light", None), ("dim and noisy", DIM)):
        scene = simulated(conditions)
        compare(f"A game, {light}", scene.table, ((grey, scene.poses) for grey in game(scene, moves=6)))
        compare(f"First frames, {light}", scene.table, layouts(scene, 10), first_frames=True)
    scene = simulated()
    compare("First frames, a piece missing", scene.table, layouts(scene, 10, missing=1), first_frames=True)


if __name__ == "__main__":
    main()

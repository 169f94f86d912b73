"""The tracker's memory over a long game of 12-megapixel frames, with a jolt every 1,000.

python -m bench.vision_memory [FRAMES]

The simulated table runs in another process, as a camera's buffers would be counted apart.
"""

import sys
from multiprocessing import get_context

import cv2
import numpy as np

from bench.vision import FRAMES_A_SECOND, game, memory_mb, simulated
from vision.tracker import Tracker


def film(shared, pipe, frames):
    cv2.setNumThreads(1)
    scene = simulated()
    for n, grey in enumerate(game(scene, moves=frames // 10)):
        pipe.recv()
        np.frombuffer(shared, np.uint8)[:] = grey.ravel()
        pipe.send(None)
        if n % 1000 == 999:
            scene.jolt(*((4, 0.3) if n % 2000 == 999 else (-4, -0.3)))


def main(frames=10_000):
    cv2.setNumThreads(1)
    scene, context = simulated(), get_context("spawn")
    width, height = scene.rig.size
    shared, (ours, theirs) = context.RawArray("B", width * height), context.Pipe()
    camera = context.Process(target=film, args=(shared, theirs, frames), daemon=True)
    camera.start()
    tracker, grey = Tracker(scene.table), np.frombuffer(shared, np.uint8).reshape(height, width)
    for n in range(1, frames // 10 * 10 + 1):
        ours.send(None)
        ours.recv()
        reading = tracker.observe(grey, n / FRAMES_A_SECOND)
        if n % 1000 == 0:
            still = sum(sighting.status == "still" for sighting in reading.sightings.values())
            print(f"{n:6} frames: {memory_mb('VmRSS'):.1f} MB, {still} pieces still", flush=True)
    camera.join()
    print(f"peak {memory_mb('VmHWM'):.1f} MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

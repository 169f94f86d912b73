"""Reading a photo beside OpenCV's `imread`, and a simulated frame beside its stock detector.

python -m bench.pictures
"""

import itertools
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2

from engine.files.documents import read_document
from engine.table import Table
from vision.photos import read_photo
from vision.simulated import SimulatedTable
from vision.simulated.sample import POSES, TABLE_FILE, sample_photo


def milliseconds(work: Callable[[], object]) -> float:
    """The median processor time of 15 runs."""
    times = []
    for _ in range(15):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times)


def main() -> None:
    cv2.setNumThreads(1)
    photo = sample_photo()
    with tempfile.TemporaryDirectory() as folder:
        for path in (Path(folder, "photo.pgm"), Path(folder, "photo.jpg")):
            cv2.imwrite(str(path), photo)
            ours = milliseconds(partial(read_photo, path))
            theirs = milliseconds(partial(cv2.imread, str(path), cv2.IMREAD_GRAYSCALE))
            print(f"12-megapixel {path.suffix}: {ours:.1f} ms, {ours / theirs:.2f} of imread's time")

    table = SimulatedTable(read_document(TABLE_FILE, Table), POSES)
    detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_100))
    stock = milliseconds(partial(detector.detectMarkers, table.render()))
    headings = itertools.count(1, 7)

    def turn_a_ship() -> None:
        table.move("Petrel", POSES["Petrel"].but(heading_deg=next(headings)))
        table.render()

    def jolt() -> None:
        table.jolt(shift_mm=1, turn_deg=0.05)
        table.render()

    width, height = table.rig.size
    for name, work in (("still", table.render), ("after a move", turn_a_ship), ("after a jolt", jolt)):
        ours = milliseconds(work)
        print(f"{width} x {height} frame, {name}: {ours:.1f} ms, {ours / stock:.2f} of a stock detection")


if __name__ == "__main__":
    main()

"""What the benchmarks of the box's captains share."""

import statistics
from collections.abc import Sequence

import cv2
import numpy as np

from bench.pictures import milliseconds
from engine.files.documents import read_document
from engine.table import Table
from vision.simulated import SimulatedTable
from vision.simulated.sample import POSES, TABLE_FILE

MOST_FRAMES = 5


class StockFrames:
    """The time that stock OpenCV takes over one frame, sampled between games as the measure of a decision."""

    def __init__(self) -> None:
        cv2.setNumThreads(1)
        self._frame = SimulatedTable(read_document(TABLE_FILE, Table), POSES).render()
        self._detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_100))
        self._ms: list[float] = []

    def sample(self) -> None:
        self._ms.append(milliseconds(lambda: self._detector.detectMarkers(self._frame)))

    def at(self, percentile: float, seconds: Sequence[float]) -> float:
        return float(1000 * np.percentile(seconds, percentile) / statistics.median(self._ms))

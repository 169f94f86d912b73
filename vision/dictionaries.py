"""OpenCV's predefined marker dictionaries, by name."""

from difflib import get_close_matches
from functools import cache

import cv2
import numpy as np

from engine.refusals.errors import BadInput
from engine.text import say
from vision.arrays import Grey


@cache
def patterns(dictionary: str) -> Grey:
    """Every marker's cells, black border included: ids by rows by columns, 1 for white, top row first."""
    names = [name for name in dir(cv2.aruco) if name.startswith("DICT_")]
    if dictionary not in names:
        [nearest] = get_close_matches(dictionary.upper(), names, n=1, cutoff=0)
        raise BadInput(say("camera-unknown-dictionary", name=dictionary, nearest=nearest))
    codes = cv2.aruco.getPredefinedDictionary(getattr(cv2.aruco, dictionary))
    side = codes.markerSize + 2
    cells = np.array([codes.generateImageMarker(n, side) > 0 for n in range(len(codes.bytesList))], np.uint8)
    cells.flags.writeable = False
    return cells


def marker_cells(dictionary: str, marker_id: int) -> Grey:
    """One marker's cells. Print it with a white margin at least one cell wide."""
    known = patterns(dictionary)
    if not 0 <= marker_id < len(known):
        raise BadInput(say("camera-unknown-id", id=str(marker_id), name=dictionary, last=str(len(known) - 1)))
    cells: Grey = known[marker_id]
    return cells

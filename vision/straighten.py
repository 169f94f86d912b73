"""The mat as if seen from straight above, north up."""

import math

import cv2
import numpy as np

from engine.table import Mat
from vision.camera import Camera
from vision.photos import Picture

Region = tuple[float, float, float, float]
"""West, south, east and north, in millimetres."""

_STEP_PX = 8


def whole(mat: Mat) -> Region:
    return (0.0, 0.0, mat.width_mm, mat.height_mm)


def straighten(picture: Picture, camera: Camera, mat: Mat | Region, px_per_mm: float) -> Picture:
    """The picture's top-left corner is the north-west corner of the mat, or of a region of it.

    What the camera cannot see is black. Anything tall still leans away from the camera.
    """
    west, south, east, north = whole(mat) if isinstance(mat, Mat) else mat
    width, height = (max(round(side * px_per_mm), 1) for side in (east - west, north - south))

    # The lens bends lines gently, so a coarse grid is projected and the rest interpolated.
    across, down = (
        (np.arange(-1, math.ceil(side / _STEP_PX) + 1) + 0.5) * _STEP_PX / px_per_mm
        for side in (width, height)
    )
    nodes = np.stack(np.meshgrid(west + across, north - down), axis=-1)
    pixels = camera.project(nodes.reshape(-1, 2)).reshape(nodes.shape)

    # Sampling a much finer photo would turn its markers to speckle.
    fineness = float(camera.px_per_mm([((west + east) / 2, (south + north) / 2)])[0]) / px_per_mm
    while fineness > 1.5 and min(picture.shape[:2]) > 1:
        picture = np.asarray(cv2.pyrDown(picture), np.uint8)
        pixels, fineness = pixels / 2, fineness / 2

    sources = cv2.resize(pixels.astype(np.float32), None, fx=_STEP_PX, fy=_STEP_PX)
    sources = sources[_STEP_PX : _STEP_PX + height, _STEP_PX : _STEP_PX + width]
    return np.asarray(cv2.remap(picture, sources[..., 0], sources[..., 1], cv2.INTER_LINEAR), np.uint8)

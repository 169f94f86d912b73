"""The mat as if seen from straight above, north up."""

import math

import cv2
import numpy as np

from engine.table import Mat
from engine.table.pose import Pose
from vision.arrays import Floats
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
    centre = Pose(x_mm=(west + east) / 2, y_mm=(south + north) / 2, heading_deg=0.0)
    sources = source_pixels(camera, centre, (east - west, north - south), px_per_mm)

    # Sampling a much finer photo would turn its markers to speckle.
    fineness = float(camera.px_per_mm([centre.point])[0]) / px_per_mm
    while fineness > 1.5 and min(picture.shape[:2]) > 1:
        picture = np.asarray(cv2.pyrDown(picture), np.uint8)
        sources, fineness = sources / 2, fineness / 2
    return np.asarray(cv2.remap(picture, sources[..., 0], sources[..., 1], cv2.INTER_LINEAR), np.uint8)


def source_pixels(camera: Camera, centre: Pose, size_mm: tuple[float, float], px_per_mm: float) -> Floats:
    """For each pixel of a straightened rectangle whose top faces the heading, the frame's x and y."""
    width, height = (max(round(side * px_per_mm), 1) for side in size_mm)

    # The lens bends lines gently, so a coarse grid is projected and the rest interpolated.
    right, down = np.meshgrid(
        *(
            (np.arange(-1, math.ceil(side / _STEP_PX) + 1) + 0.5) * _STEP_PX / px_per_mm - side_mm / 2
            for side, side_mm in zip((width, height), size_mm, strict=True)
        )
    )
    nodes: Floats = np.stack(centre.to_mat(-down, right), axis=-1)  # type: ignore[arg-type]
    pixels = camera.project(nodes.reshape(-1, 2)).reshape(nodes.shape)
    sources = cv2.resize(pixels.astype(np.float32), None, fx=_STEP_PX, fy=_STEP_PX)
    return np.asarray(sources[_STEP_PX : _STEP_PX + height, _STEP_PX : _STEP_PX + width], np.float32)

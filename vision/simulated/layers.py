"""What a scene is made of (printed markers, solids and flat pictures), and how each looks from a rig."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from engine.base.units import Point
from engine.table.pose import Pose
from vision.arrays import Floats
from vision.dictionaries import marker_cells
from vision.photos import Picture
from vision.simulated.conditions import Light
from vision.simulated.rig import Rig
from vision.srgb import LUMA, light_of

PAPER, INK = 0.82, 0.04
"""Reflectances."""

_REFLECTANCES = (0.92 * light_of(np.arange(256))).astype(np.float32)
_SUBPIXEL_BITS = 4
_SIDE_SHADE = 0.6


@dataclass(frozen=True)
class Sprite:
    """A layer as the camera sees it. `light` is already multiplied by the share of each pixel covered."""

    left: int
    top: int
    light: Light
    uncovered: Light
    colour: Light | None = None
    """`light` in blue, green and red, for a layer that is not neutral."""

    @property
    def right(self) -> int:
        return self.left + int(self.light.shape[1])

    @property
    def bottom(self) -> int:
        return self.top + int(self.light.shape[0])


@dataclass(frozen=True)
class PrintedMarker:
    """A marker with white paper round it."""

    dictionary: str
    id: int
    centre: Point
    heading_deg: float
    size_mm: float
    top_mm: float = 0.0
    lean: Point = (0.0, 0.0)
    """In radians: how the paper rises towards its right, and towards its foot."""
    curl_mm: float = 0.0
    """The paper bends up by this much towards its top, or if negative towards its foot."""
    stretch: float = 1.0
    """Its length, as a share of its width."""
    margin_cells: float = 1.0
    """One at most."""
    shades: tuple[float, float] = (PAPER, INK)
    """The reflectances of its paper and its ink."""

    def sprite(self, rig: Rig) -> Sprite | None:
        """Each pixel's ray is traced to the paper, and its square is shared exactly between the cells."""
        paper, ink = self.shades
        cells = np.pad(np.where(marker_cells(self.dictionary, self.id), paper, ink), 1, constant_values=paper)
        cell_mm = self.size_mm / (len(cells) - 2)
        half_mm = len(cells) * cell_mm / 2
        sin, cos = np.sin(np.radians(self.heading_deg)), np.cos(np.radians(self.heading_deg))
        axes = np.array([(cos, -sin), (-sin, -cos)])
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (half_mm, half_mm * self.stretch)
        heights = self._height_mm(corners[:, 0], corners[:, 1], half_mm)
        outline = [rig.project(corners @ axes + self.centre, z) for z in (heights.min(), heights.max())]
        if (box := _box(np.vstack(outline), rig)) is None:
            return None
        left, top, width, height = box
        columns, rows = np.arange(width, dtype=float) + left, np.arange(height, dtype=float)[:, None] + top
        lean, level = np.array(self.lean), np.asarray(self.top_mm)
        unfold = (np.eye(2) + np.outer(lean, lean) / 2) @ axes  # from above, leaning paper looks shorter
        for _ in range(4 if np.ptp(heights) else 1):
            east, north = rig.to_mat(columns, rows, level)
            right, down = (a * (east - self.centre[0]) + b * (north - self.centre[1]) for a, b in unfold)
            level = self._height_mm(right, down, half_mm)
        right, down = right / cell_mm, down / (cell_mm * self.stretch)
        column, rightwards = _nearest_edge(right, len(cells))
        row, downwards = _nearest_edge(down, len(cells))

        def blended(values: Floats) -> Light:
            padded = np.pad(values, 1).astype(np.float32)
            upper, lower = (padded[at, column] for at in (row, row + 1))
            upper += rightwards * (padded[row, column + 1] - upper)
            lower += rightwards * (padded[row + 1, column + 1] - lower)
            blend: Light = upper + downwards * (lower - upper)
            return blend

        light, covered = blended(cells), blended(np.ones_like(cells))
        if self.margin_cells < 1:
            width_cells = len(cells) - 2 + 2 * self.margin_cells
            sides = [_nearest_edge(way / width_cells, 1) for way in (right, down)]
            across, along = (np.where(edge, 1 - past, past) for edge, past in sides)
            light, covered = (light - paper * (covered - across * along)).clip(0), across * along
        return Sprite(left, top, light, 1 - covered)

    def _height_mm(self, right: Floats, down: Floats, half_mm: float) -> Floats:
        outwards = (0.5 - np.sign(self.curl_mm) * down / (2 * half_mm)).clip(0, 1.2)
        return np.asarray(
            self.top_mm + self.lean[0] * right + self.lean[1] * down + abs(self.curl_mm) * outwards**2
        )


@dataclass(frozen=True)
class Solid:
    """An outline with upright sides, which hides what lies beneath and behind it."""

    outline: tuple[Point, ...]
    reflectance: float
    top_mm: float = 0.0
    bottom_mm: float = 0.0
    opacity: float = 1.0
    soft_px: float = 0.0
    """The blur of its edge."""

    def sprite(self, rig: Rig) -> Sprite | None:
        upper, lower = rig.project(self.outline, self.top_mm), rig.project(self.outline, self.bottom_mm)
        reach = 3 * self.soft_px
        box = _box(np.vstack((upper - reach, upper + reach, lower)), rig)
        if box is None:
            return None
        left, top, width, height = box
        roof, floor = (((ring - (left, top)) * 2**_SUBPIXEL_BITS).astype(np.int32) for ring in (upper, lower))
        lid = np.zeros((height, width), np.uint8)
        cv2.fillPoly(lid, [roof], (255,), cv2.LINE_AA, _SUBPIXEL_BITS)
        body = lid.copy()
        if self.top_mm > self.bottom_mm:
            for wall in np.stack((roof, np.roll(roof, 1, 0), np.roll(floor, 1, 0), floor), axis=1):
                cv2.fillConvexPoly(body, wall, (255,), cv2.LINE_8, _SUBPIXEL_BITS)
        covered, roofed = (mask * np.float32(self.opacity / 255) for mask in (body, lid))
        if self.soft_px:
            for mask in (covered, roofed):
                cv2.GaussianBlur(mask, (0, 0), self.soft_px, dst=mask)
        light = self.reflectance * (_SIDE_SHADE * covered + (1 - _SIDE_SHADE) * roofed)
        return Sprite(left, top, light.astype(np.float32), (1 - covered).astype(np.float32))


@dataclass(frozen=True, eq=False)
class Decal:
    """A flat picture in blue, green and red, and perhaps opacity. It is also a prop."""

    picture: Picture
    pose: Pose
    """Of its centre, and the way that its top faces."""
    width_mm: float
    top_mm: float = 0.0

    def layers(self) -> "list[Layer]":
        return [self]

    def sprite(self, rig: Rig) -> Sprite | None:
        rows, columns = self.picture.shape[:2]
        across, up = self.width_mm / 2, self.width_mm / 2 * rows / columns
        corners = [self.pose.to_mat(a * up, b * across) for a in (-1, 1) for b in (-1, 1)]
        outline = rig.project(corners, self.top_mm)
        if (box := _box(outline, rig)) is None:
            return None
        left, top, width, height = box
        paint = np.ones((rows, columns, 4), np.float32)
        paint[..., :3] = _REFLECTANCES[self.picture[..., :3]]
        if self.picture.shape[2] == 4:
            paint *= self.picture[..., 3:] / np.float32(255)
        if (scale := float(np.linalg.norm(outline[1] - outline[0])) / columns) < 0.8:
            paint = np.asarray(cv2.resize(paint, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA))
        pixels = np.arange(width, dtype="f4") + left, np.arange(height, dtype="f4")[:, None] + top
        east, north = rig.to_mat(*pixels, self.top_mm)
        forward, right = self.pose.offset_to((east, north))  # type: ignore[arg-type]
        x = np.asarray((right / across + 1) * paint.shape[1] / 2 - 0.5, np.float32)
        y = np.asarray((1 - forward / up) * paint.shape[0] / 2 - 0.5, np.float32)
        seen = np.asarray(cv2.remap(paint, x, y, cv2.INTER_LINEAR), np.float32)
        colour = seen[..., :3]
        return Sprite(left, top, colour @ LUMA[::-1].astype(np.float32), 1 - seen[..., 3], colour)


Layer = PrintedMarker | Solid | Decal


def _box(pixels: Floats, rig: Rig) -> tuple[int, int, int, int] | None:
    """The left, top, width and height of the part of the picture round some pixels."""
    start = np.maximum(np.floor(pixels.min(axis=0)) - 2, 0)
    extent = np.minimum(np.ceil(pixels.max(axis=0)) + 3, rig.size) - start
    return None if extent.min() < 2 else (int(start[0]), int(start[1]), int(extent[0]), int(extent[1]))


def _nearest_edge(from_centre: Floats, cells: int) -> tuple[NDArray[np.intp], Light]:
    """For each pixel, the nearest edge between cells and the share of the pixel that lies past it."""
    position = from_centre + cells / 2
    edge = position.round().clip(0, cells)
    # Seen along a slanting edge, a square pixel is a trapezium: one box slid over another.
    wide, narrow = sorted((abs(np.diff(position, axis=axis).mean()) for axis in (0, 1)), reverse=True)
    narrow = max(narrow, wide * 1e-3)
    inside = np.maximum((wide + narrow) / 2 - np.abs(position - edge), 0)
    beyond = (inside**2 - np.maximum(inside - narrow, 0) ** 2) / (2 * wide * narrow)
    return edge.astype(np.intp), np.where(position > edge, 1 - beyond, beyond).astype(np.float32)

"""Where the simulated camera hangs, and how it projects.

This shares no code with `vision.camera`, so that a mistake there cannot cancel out here.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from engine.table import Mat, Table
from vision.arrays import Floats
from vision.camera_models import MODULE_3, CameraModel
from vision.dictionaries import patterns

_NEWTON_STEPS = 5
_GOOD_PX_PER_CELL = 4.0
_PX_PER_MM_RANGE = (0.8, 4.0)
_MODEST_PIXELS = 12e6


@dataclass(frozen=True)
class Rig:
    """Pixel centres are whole numbers. With no angles the camera looks straight down, north up."""

    model: CameraModel
    x_mm: float
    y_mm: float
    height_mm: float
    tilt_north_deg: float = 0.0
    tilt_east_deg: float = 0.0
    roll_deg: float = 0.0
    """Turns the top of the picture clockwise from north."""
    decentre_px: tuple[float, float] = (0.0, 0.0)
    """How far the lens's axis is from the middle of the sensor."""
    mirrored: bool = False

    @classmethod
    def over(
        cls,
        mat: Mat,
        model: CameraModel = MODULE_3,
        *,
        height_mm: float | None = None,
        tilt_deg: float = 2.5,
        roll_deg: float = 0.8,
    ) -> Self:
        """Hung as a person would: aimed at the mat's centre from one side, and not quite square."""
        height = height_mm or model.height_for(mat) * (1.02 + abs(tilt_deg) / 120)
        north, east = 0.8 * tilt_deg, -0.6 * tilt_deg
        is_across = (mat.height_mm > mat.width_mm) != (model.size[1] > model.size[0])
        return cls(
            model,
            mat.centre[0] - height * math.tan(math.radians(east)) / math.cos(math.radians(north)),
            mat.centre[1] - height * math.tan(math.radians(north)),
            height,
            tilt_north_deg=north,
            tilt_east_deg=east,
            roll_deg=roll_deg + (90.0 if is_across else 0.0),
            decentre_px=(0.0015 * model.size[0], -0.001 * model.size[0]),
        )

    @property
    def size(self) -> tuple[int, int]:
        return self.model.size

    def jolted(self, shift_mm: float = 6.0, turn_deg: float = 0.4) -> Self:
        """After someone has walked into the stand."""
        return replace(
            self,
            x_mm=self.x_mm + 0.8 * shift_mm,
            y_mm=self.y_mm - 0.6 * shift_mm,
            tilt_north_deg=self.tilt_north_deg - turn_deg / 2,
            roll_deg=self.roll_deg + turn_deg,
        )

    def zoomed(self, factor: float) -> Self:
        """After a zoom, or the slight one that comes with focusing again."""
        return replace(self, model=replace(self.model, focal_px=factor * self.model.focal_px))

    def project(self, points_mm: ArrayLike, height_mm: float = 0.0) -> Floats:
        """The pixels (N by 2) that show points of the mat (N by 2) raised to a height."""
        points = np.asarray(points_mm, float).reshape(-1, 2)
        offsets = np.column_stack(
            (points - (self.x_mm, self.y_mm), np.full(len(points), height_mm - self.height_mm))
        )
        seen = offsets @ self._axes.T
        ideal = seen[:, :2] / np.maximum(seen[:, 2:], 1.0)
        # Outside the field the polynomial would fold points back into the picture.
        squared = np.minimum((ideal**2).sum(axis=1, keepdims=True), self._widest_squared)
        pixels: Floats = ideal * self._stretch(squared) * self._focal + self._centre
        return pixels

    def to_mat(self, columns: Floats, rows: Floats, height_mm: Floats | float = 0.0) -> tuple[Floats, Floats]:
        """East and north of where pixels' rays meet a level plane. The arguments are broadcast."""
        right = (columns - self._centre[0]) / self._focal[0]
        down = (rows - self._centre[1]) / self._focal[1]
        factor = self._undistortion(right**2 + down**2)
        right, down = right * factor, down * factor
        east, north, up = (right * axis[0] + down * axis[1] + axis[2] for axis in self._axes.T)
        reach = (height_mm - self.height_mm) / np.minimum(up, -1e-3)
        return self.x_mm + reach * east, self.y_mm + reach * north

    def _stretch(self, squared: Floats) -> Floats:
        return 1 + squared * (self.model.k1 + squared * self.model.k2)

    def _undistortion(self, distorted_squared: Floats) -> Floats:
        factor = np.ones_like(distorted_squared)
        for _ in range(_NEWTON_STEPS):
            squared = distorted_squared * factor * factor
            slope = 1 + squared * (3 * self.model.k1 + 5 * self.model.k2 * squared)
            factor -= (factor * self._stretch(squared) - 1) / slope
        return factor

    @cached_property
    def _widest_squared(self) -> float:
        corner = np.array([(0.55 * math.hypot(*self.size) / self.model.focal_px) ** 2])
        return float((corner * self._undistortion(corner) ** 2)[0])

    @cached_property
    def _focal(self) -> Floats:
        return np.array((-self.model.focal_px if self.mirrored else self.model.focal_px, self.model.focal_px))

    @cached_property
    def _centre(self) -> Floats:
        centre: Floats = (np.array(self.size, float) - 1) / 2 + self.decentre_px * np.sign(self._focal)
        return centre

    @cached_property
    def _axes(self) -> Floats:
        """The picture's right, its down and the lens's forward, as rows in the mat's frame."""
        north, east, roll = np.radians((self.tilt_north_deg, self.tilt_east_deg, self.roll_deg))
        forward = np.array((np.sin(east), np.cos(east) * np.sin(north), -np.cos(east) * np.cos(north)))
        down = np.array((0.0, -np.cos(north), -np.sin(north)))
        right = np.cross(down, forward)
        cos, sin = np.cos(roll), np.sin(roll)
        return np.array((cos * right + sin * down, cos * down - sin * right, forward))


def modest_rig(table: Table) -> Rig:
    """A camera with no more pixels than this table's smallest marker needs, at the table's stated height."""
    mat = table.mat
    markers = [marker for piece in table.pieces for marker in piece.markers]
    height = table.camera.height_mm if table.camera else 1.15 * max(mat.width_mm, mat.height_mm)
    tallest = min(max((marker.height_mm for marker in markers), default=0.0), height / 2)
    view = np.array((mat.width_mm, mat.height_mm)) * 1.03 * height / (height - tallest)
    view += 0.03 * view.max()

    sizes = [marker.size_mm for marker in markers] + [reference.size_mm for reference in table.references]
    wanted = _GOOD_PX_PER_CELL * patterns(table.dictionary).shape[1] / min(sizes, default=math.inf)
    px_per_mm = min(float(np.clip(wanted, *_PX_PER_MM_RANGE)), math.sqrt(_MODEST_PIXELS / view.prod()))
    width, depth = (16 * math.ceil(side * px_per_mm / 16) for side in view)
    focal = px_per_mm * height
    # The same mild distortion at the picture's corner, however wide the lens.
    corner_squared = (math.hypot(width, depth) / 2 / focal) ** 2
    model = CameraModel("Simulated camera", (width, depth), focal, k1=-0.012 / corner_squared)
    return Rig.over(mat, model, height_mm=height)

"""The simulated tray, and the things that lie in it."""

import math
from collections.abc import Iterable
from dataclasses import replace
from random import Random
from threading import Lock

import numpy as np

from engine.base.units import Point
from engine.table import Table
from engine.table.pose import Pose
from vision.photos import Picture
from vision.simulated.dice import Die, paint_dice
from vision.simulated.layers import Decal, Layer, PrintedMarker, Solid
from vision.simulated.rig import Rig

_FELT = (62, 96, 44)
_PX_PER_MM = 2.5
_TRIES = 200
_WALL_MM, _WALL_HEIGHT_MM, _WALL_REFLECTANCE = 3.0, 18.0, 0.3
_FLOOR_MM, _THICKNESS_MM = 0.2, 0.01


class SimulatedTray:
    """Places in it are millimetres right of and down from its top-left corner. For any thread.

    A lid starts at the middle of the mat. Set `pose` to carry it, and what is in it, elsewhere.
    """

    def __init__(self, table: Table) -> None:
        assert table.tray is not None
        self.tray, self._dictionary = table.tray, table.dictionary
        x_mm, y_mm = table.mat.centre if self.tray.marker else (self.tray.x_mm, self.tray.y_mm)
        self.pose = Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=0.0)
        size = (round(self.tray.width_mm * _PX_PER_MM), round(self.tray.height_mm * _PX_PER_MM))
        self._floor = np.full((size[1], size[0], 3), _FELT, np.uint8)
        self._dice: tuple[Die, ...] = ()
        self._things: dict[str, tuple[Picture, float, Point, float]] = {}
        self._painted: tuple[tuple[Pose, Rig], list[Layer]] | None = None
        self._lock = Lock()

    @property
    def things(self) -> list[str]:
        with self._lock:
            return list(self._things)

    @property
    def dice(self) -> tuple[Die, ...]:
        return self._dice

    @dice.setter
    def dice(self, dice: Iterable[Die]) -> None:
        with self._lock:
            self._dice, self._painted = tuple(dice), None

    def throw(self, dice: Iterable[Die], luck: Random, beside: Iterable[Die] = ()) -> None:
        """Each keeps its face and make, and lands clear of the others. Only those `beside` stay lying."""
        lying, side = list(beside), self.tray.die_mm
        for die in dice:
            for _ in range(_TRIES):
                x, y = (luck.uniform(side, most - side) for most in (self.tray.width_mm, self.tray.height_mm))
                if all(math.dist((x, y), (other.x_mm, other.y_mm)) > 1.45 * side for other in lying):
                    break
            lying.append(replace(die, x_mm=x, y_mm=y, turn_deg=luck.uniform(0, 360), size_mm=side))
        self.dice = lying

    def lay(self, name: str, picture: Picture, width_mm: float, at: Point, turn_deg: float = 0.0) -> None:
        """Put a flat picture, as for a `Decal`, on top of the rest. It replaces any of that name."""
        with self._lock:
            self._things.pop(name, None)
            self._things[name], self._painted = (picture, width_mm, at, turn_deg), None

    def take(self, *names: str) -> None:
        """Take these pictures out, or else all of them."""
        with self._lock:
            kept = {name: thing for name, thing in self._things.items() if names and name not in names}
            self._things, self._painted = kept, None

    def to_mat(self, at: Point) -> Point:
        return self.pose.to_mat(self.tray.height_mm / 2 - at[1], at[0] - self.tray.width_mm / 2)

    def layers(self, rig: Rig) -> list[Layer]:
        with self._lock:
            if self._painted is None or self._painted[0] != (self.pose, rig):
                self._painted = (self.pose, rig), [*self._lid(rig), *self._decals()]
            return self._painted[1]

    def _decals(self) -> list[Layer]:
        decals: list[Layer] = []
        for picture, width_mm, at, turn_deg in self._things.values():
            x_mm, y_mm = self.to_mat(at)
            pose = Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=self.pose.heading_deg + turn_deg)
            decals.append(Decal(picture, pose, width_mm, _FLOOR_MM + _THICKNESS_MM * (len(decals) + 1)))
        return decals

    def _lid(self, rig: Rig) -> list[Layer]:
        tray, marker, wall = self.tray, self.tray.marker, _WALL_MM
        forward, starboard = self.pose.offset_to((rig.x_mm, rig.y_mm))
        lens_mm = (tray.width_mm / 2 + starboard, tray.height_mm / 2 - forward, rig.height_mm)
        painted = paint_dice(self._floor, self._dice, _PX_PER_MM, lens_mm=lens_mm)
        floor = Decal(painted, self.pose, tray.width_mm, _FLOOR_MM)
        if marker is None:
            return [floor]
        right, foot = tray.width_mm, tray.height_mm
        walls = [
            Solid(
                tuple(map(self.to_mat, ((a, b), (c, b), (c, d), (a, d)))), _WALL_REFLECTANCE, _WALL_HEIGHT_MM
            )
            for a, b, c, d in (
                (-wall, -wall, right + wall, 0),
                (-wall, foot, right + wall, foot + wall),
                (-wall, 0, 0, foot),
                (right, 0, right + wall, foot),
            )
        ]
        centre = self.pose.to_mat(marker.forward_mm, marker.starboard_mm)
        printed = PrintedMarker(
            self._dictionary, marker.id, centre, self.pose.heading_deg, marker.size_mm, marker.height_mm
        )
        return [printed, floor, *walls]

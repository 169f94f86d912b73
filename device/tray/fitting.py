"""A tray as set-up makes it, and whether the camera is fine enough for its dice."""

import math
from collections.abc import Collection

from device.tray.watcher import TrayWatcher
from engine.display.shapes import Shape
from engine.table import DiceTray, Marker, Table
from engine.text import Length, Message, say
from vision.dice import LEAST_DIE_PX
from vision.printing.spares import free_ids

_MARKER_MM = 30.0
_CLEAR_OF_WALL_MM = 25.0
"""A wall hides the table beside it from a camera that looks at it aslant."""


def usual_lid(
    width_mm: float, height_mm: float, die_mm: float, *tables: Table, avoid: Collection[int] = ()
) -> DiceTray:
    """Its marker is on a tab beyond the top wall, where no die can land on it."""
    had = tables[0].tray.marker if tables[0].tray else None
    marker_id = had.id if had else free_ids(1, *tables, avoid=avoid)[0]
    forward_mm = height_mm / 2 + _CLEAR_OF_WALL_MM + _MARKER_MM / 2
    marker = Marker(id=marker_id, size_mm=_MARKER_MM, forward_mm=forward_mm)
    return DiceTray(width_mm=width_mm, height_mm=height_mm, marker=marker, die_mm=die_mm)


def outline_of(watcher: TrayWatcher) -> Shape | None:
    picture, pose = watcher.latest, watcher.pose
    if picture is None or pose is None or watcher.status == "lost":
        return None
    up, right = picture.tray.height_mm / 2, picture.tray.width_mm / 2
    corners = (pose.to_mat(a * up, b * right) for a, b in ((1, 1), (1, -1), (-1, -1), (-1, 1)))
    return Shape(kind="polygon", role="zone", points=tuple(corners), label=say("tray-name"))


def reads_dice(watcher: TrayWatcher) -> bool:
    picture = watcher.latest if watcher.status != "lost" else None
    return bool(picture and picture.die_px >= LEAST_DIE_PX)


def trouble_with(watcher: TrayWatcher) -> Message | None:
    picture = watcher.latest
    if watcher.status in ("lost", "cut-off"):
        return say("tray-lost") if watcher.status == "lost" else say("tray-cut-off")
    if picture and picture.die_px < LEAST_DIE_PX:
        least = Length(mm=math.ceil(LEAST_DIE_PX / picture.px_per_mm), unit="mm")
        return say("tray-too-coarse", size=Length(mm=picture.tray.die_mm, unit="mm"), least=least)
    return None

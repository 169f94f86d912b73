"""Keeps the simulated lid out of the pieces' way. The simulated camera sees little but the mat."""

import math
from collections.abc import Mapping

import numpy as np
import shapely

from engine.table import Table
from engine.table.pose import Pose

_ENOUGH_MM, _AMPLE_MM = 40.0, 130.0
_EDGE_MM = 10.0


def place_for_lid(table: Table, poses: Mapping[str, Pose], lies_at: Pose) -> Pose:
    """Where it lies, unless something is near it. Then the roomy place that is farthest from the middle."""
    tray, mat = table.tray, table.mat
    marker = tray.marker if tray else None
    if tray is None or marker is None:
        return lies_at
    west, east = min(-tray.width_mm / 2, marker.starboard_mm - marker.size_mm), tray.width_mm / 2
    south, north = -tray.height_mm / 2, max(tray.height_mm / 2, marker.forward_mm + marker.size_mm)
    taken = [
        *(shapely.Polygon(terrain.outline_mm) for terrain in table.terrain),
        *(
            shapely.Point(poses[piece.name].point).buffer(max(piece.base.extent_mm) / 2 + 30, quad_segs=3)
            for piece in table.pieces
            if piece.name in poses
        ),
    ]
    references = shapely.MultiPoint([(one.x_mm, one.y_mm) for one in table.references] or [mat.centre])
    reach_mm = max((one.size_mm for one in table.references), default=0.0)
    across = np.linspace(_EDGE_MM - west, mat.width_mm - east - _EDGE_MM, 17)
    up = np.linspace(_EDGE_MM - south, mat.height_mm - north - _EDGE_MM, 11)
    x, y = np.array([lies_at.point, *((a, b) for a in across for b in up)]).T
    boxes = shapely.box(x + west, y + south, x + east, y + north)
    room = shapely.distance(boxes, shapely.GeometryCollection(taken)) if taken else np.full(len(x), math.inf)
    room[shapely.distance(boxes, references) < reach_mm] = -1
    if room[0] >= _ENOUGH_MM:
        return lies_at
    best = np.lexsort((np.hypot(x - mat.centre[0], y - mat.centre[1]), np.minimum(room, _AMPLE_MM)))[-1]
    return Pose(x_mm=float(x[best]), y_mm=float(y[best]), heading_deg=0.0)

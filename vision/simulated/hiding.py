"""Which markers the models hide from a lens, by geometry alone: far cheaper than rendering."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from engine.measuring import outline_points
from engine.table import Marker, Mat, Piece
from engine.table.pose import Pose
from vision.arrays import Floats
from vision.markers.mark import CORNERS
from vision.simulated.models import body

Lens = tuple[float, float, float]
"""East, north and height."""

_GAP_MM = 1.0
_PARTINGS_DEG = np.arange(-88.0, 89.0, 2.0)
_MUST_SHOW = 0.9  # of a marker's side, about its middle: the tracker forgives a grazed edge


def placements(piece: Piece, mat: Mat, count: int, *, melee: bool, seed: int = 0) -> list[list[Pose]]:
    """The piece anywhere on the mat. In a melee two more like it follow, touching it 120° or more apart."""
    rng = np.random.default_rng(seed)
    size = np.array((mat.width_mm, mat.height_mm))
    margin = np.minimum(max(piece.base.extent_mm), size / 4)
    outline = np.array(outline_points(piece.base, 0.3))
    groups = []
    for _ in range(count):
        x, y = rng.uniform(margin, size - margin).tolist()
        heading, bearing, askew, *headings = rng.uniform(0, 360, 5).tolist()
        group = [Pose(x_mm=x, y_mm=y, heading_deg=heading)]
        if melee:
            ways = (bearing, bearing + 120 + askew / 3)
            group += [_touching(outline, group[0], *pair) for pair in zip(ways, headings, strict=True)]
        groups.append(group)
    return groups


class Cover:
    """The parts of the table that a lens cannot see, round the first piece of each group."""

    def __init__(self, piece: Piece, groups: Sequence[Sequence[Pose]], lens: Lens) -> None:
        self._poses = np.array([[(*pose.point, pose.heading_deg) for pose in group] for group in groups])
        foot, shadows = np.array(lens[:2]), []
        for solid in body(piece.but(markers=()), tall_sails=True):
            outline = _placed(np.array(solid.outline), self._poses) - foot
            ends = [foot + outline * lens[2] / max(lens[2] - z, 1) for z in (solid.bottom_mm, solid.top_mm)]
            shadows.append(
                np.asarray(shapely.convex_hull(shapely.linestrings(np.concatenate(ends, axis=-2))))
            )
        self._shadows = np.concatenate(shadows, axis=1)

    def hides_all(self, markers: Sequence[Marker]) -> NDArray[np.bool_]:
        """For each group, whether none of these markers shows."""
        hidden = np.ones(len(self._poses), bool)
        for marker in markers:
            square = _MUST_SHOW * marker.size_mm * CORNERS + (marker.starboard_mm, marker.forward_mm)
            squares = shapely.polygons(_placed(square, self._poses[:, :1]))
            hidden &= np.asarray(shapely.intersects(squares, self._shadows)).any(axis=1)
        return hidden


def _placed(outline: Floats, poses: Floats) -> Floats:
    """An outline of (starboard, forward) at each pose of (east, north, heading)."""
    turned = (outline @ (1, 1j)) * np.exp(-1j * np.radians(poses[..., 2:]))
    return np.stack((turned.real + poses[..., :1], turned.imag + poses[..., 1:2]), axis=-1)


def _touching(outline: Floats, first: Pose, bearing_deg: float, heading_deg: float) -> Pose:
    """As near along a bearing as it can come while some line still parts the two bases."""
    own, other = _placed(outline, np.array([(0, 0, first.heading_deg), (0, 0, heading_deg)]))
    turns = np.radians(bearing_deg + _PARTINGS_DEG)
    normals = np.array((np.sin(turns), np.cos(turns)))
    apart = ((own @ normals).max(axis=0) - (other @ normals).min(axis=0)) / np.cos(np.radians(_PARTINGS_DEG))
    x, y = first.but(heading_deg=bearing_deg).to_mat(float(apart.min()) + _GAP_MM, 0.0)
    return Pose(x_mm=x, y_mm=y, heading_deg=heading_deg)

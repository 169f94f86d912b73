"""Tells a piece that is covered from one that has left bare mat behind.

The mat under a piece may never have been seen. But whatever covers a piece must reach it from outside,
so its spot is bare when the ring around it is as it was, and the inside now looks like that ring.
In doubt the answer is "covered", which asks nothing of the players.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from engine.table import Piece
from engine.table.pose import Pose
from vision.arrays import Floats
from vision.camera import Camera
from vision.tracking.changes import Thumbnail
from vision.tracking.track import Track

_SAMPLES = 48
_TOO_DARK = 50  # in less light than this, noise makes a dull hull look like the mat
_CLEARANCE_MM, _RING_MM = 14.0, 30.0


@dataclass(frozen=True, eq=False)
class Appearance:
    """The table at one moment."""

    thumbnail: Thumbnail
    camera: Camera
    poses: dict[str, Pose]
    """Of the pieces that it shows."""

    def sample(self, points: Floats) -> Floats:
        """Log brightness at a grid of points of the mat, whatever the exposure."""
        pixels = self.thumbnail.from_frame(self.camera.project(points.reshape(-1, 2)))
        where = pixels.reshape(points.shape).astype("f4")
        grey = self.thumbnail.grey
        seen = cv2.remap(
            grey, where[..., 0], where[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
        )
        return np.log((seen + 8.0) / (np.median(grey[::6, ::6]) + 8.0))


class Memory:
    """A few earlier looks at the table, by which a lost piece's spot is judged."""

    def __init__(self) -> None:
        self._opening: Appearance | None = None
        self._arrivals: dict[str, Appearance] = {}
        """When each piece came to rest."""
        self._calm: dict[str, Appearance] = {}
        """When each was last seen with nothing stirring."""

    def judge(self, tracks: Sequence[Track], now: Appearance, *, changed: bool) -> None:
        """Mark as gone each hidden piece whose spot is bare. It stays so until it is seen again."""
        self._opening = self._opening or now
        for looks in (self._arrivals, self._calm):
            for name in looks.keys() - {track.piece.name for track in tracks}:
                del looks[name]
        for track in tracks:
            name, sighting = track.piece.name, track.sighting
            if sighting is None:
                continue
            if sighting.status == "still":
                if name not in self._arrivals or self._arrivals[name].poses[name] is not sighting.pose:
                    self._arrivals[name] = now
                if not changed:
                    self._calm[name] = now
            elif sighting.status == "hidden" and changed:
                earlier = {self._opening, self._arrivals.get(name), self._calm.get(name)} - {now}
                spot = Spot(track.piece, sighting.pose)
                if spot.is_bare(now, filter(None, earlier), (other.piece for other in tracks)):
                    track.sighting = sighting.but(status="gone")


def reach_mm(piece: Piece) -> tuple[float, float]:
    """How far the base and the markers' margins extend along the piece, and across it."""
    length, width = piece.base.extent_mm
    along = [abs(marker.forward_mm) + 0.7 * marker.size_mm for marker in piece.markers]
    across = [abs(marker.starboard_mm) + 0.7 * marker.size_mm for marker in piece.markers]
    return max([length / 2, *along]), max([width / 2, *across])


class Spot:
    def __init__(self, piece: Piece, pose: Pose) -> None:
        self._piece, self._pose = piece, pose
        along, across = (
            np.linspace(-1, 1, _SAMPLES) * (reach + _CLEARANCE_MM + _RING_MM) for reach in reach_mm(piece)
        )
        ahead, abeam = (np.subtract(pose.to_mat(*unit), pose.point) for unit in np.eye(2))
        self._points = pose.point + along[:, None, None] * ahead + across[:, None] * abeam
        self._radius_mm = math.hypot(along[-1], across[-1])
        self._inside = self._under(piece, pose, 0)
        self._ring = ~self._under(piece, pose, _CLEARANCE_MM)

    def is_bare(self, now: Appearance, earlier: Iterable[Appearance], pieces: Iterable[Piece]) -> bool:
        earlier = list(earlier)
        ring = self._ring.copy()
        for other in pieces:
            if other is self._piece:
                continue
            if (
                other.name in now.poses
                and (self._under(other, now.poses[other.name], 2) & self._inside).any()
            ):
                return False
            for look in (now, *earlier):
                if other.name in look.poses:
                    ring &= ~self._under(other, look.poses[other.name], _CLEARANCE_MM)
        if ring.sum() < 0.3 * self._ring.sum():
            return False
        seen = _smooth(now.sample(self._points))
        before = [(look, np.abs(seen - _smooth(look.sample(self._points))) < 0.13) for look in earlier]
        occupied = [same for look, same in before if self._shows_piece(look)]
        if any(same[self._inside].mean() > 0.97 for look, same in before if self._shows_mat(look)):
            return True
        if occupied:
            undisturbed = np.any([same for _, same in before], axis=0)[ring].mean() > 0.93
            emptied = all(same[self._inside].mean() < 0.8 for same in occupied)
            return bool(undisturbed and emptied) and self._resembles(seen, ring, lenience=1.5)
        return self._resembles(seen, ring, lenience=1.0) and _is_usual_mat(now, seen[ring])

    def _shows_piece(self, look: Appearance) -> bool:
        pose = look.poses.get(self._piece.name)
        return pose is not None and pose.is_near(self._pose, 5, 5)

    def _shows_mat(self, look: Appearance) -> bool:
        pose = look.poses.get(self._piece.name)
        return pose is not None and not (self._under(self._piece, pose, _CLEARANCE_MM) & self._inside).any()

    def _resembles(self, seen: Floats, ring: np.ndarray, lenience: float) -> bool:
        """Whether the inside has the shades of the ring, and about as much detail."""
        low, high = np.percentile(seen[ring], [3, 97])
        margin = lenience * (0.05 + 0.28 * (high - low))
        alike = (seen > low - margin) & (seen < high + margin)
        # A sleeve has less detail than the mat, and a hull more.
        detail = np.hypot(*np.gradient(seen)) + 0.005
        inner, outer = (np.percentile(detail[part], 85) for part in (self._inside, ring))
        return bool(alike[self._inside].mean() > 0.95 and abs(np.log(inner / outer)) < 0.45 * lenience)

    def _under(self, piece: Piece, pose: Pose, margin_mm: float) -> np.ndarray:
        if (
            math.dist(pose.point, self._pose.point)
            > self._radius_mm + math.hypot(*reach_mm(piece)) + 2 * margin_mm
        ):
            return np.zeros((_SAMPLES, _SAMPLES), bool)
        offsets = np.array([np.subtract(pose.to_mat(*unit), pose.point) for unit in np.eye(2)])
        apart = np.abs((self._points - pose.point) @ offsets.T)
        return np.asarray((apart < np.add(reach_mm(piece), margin_mm)).all(axis=-1))


def _smooth(samples: Floats) -> Floats:
    return np.asarray(cv2.GaussianBlur(samples, (0, 0), 0.8), float)


def _is_usual_mat(look: Appearance, ring: Floats) -> bool:
    """With no earlier look to go by: whether the ring has the picture's usual shades, in good light."""
    grey = look.thumbnail.grey[::6, ::6] + 8.0
    low, high = np.log(np.percentile(grey, [2, 98]) / np.median(grey))
    return bool(np.median(grey) > _TOO_DARK and ((ring > low - 0.05) & (ring < high + 0.05)).mean() > 0.9)

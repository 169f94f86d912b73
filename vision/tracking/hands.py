"""Tells whether the hand that moved a piece is still at it.

A hand comes on an arm. So it shows as a patch that is not usually there, which touches the piece and
goes on farther than any model could. An arm elsewhere does not touch, and one that has long lain still
is usual.
"""

import math
from collections import deque
from collections.abc import Sequence

import cv2
import numpy as np

from engine.table import Piece
from engine.table.pose import Pose, Sighting
from vision.arrays import Floats
from vision.tracking.spots import Appearance, reach_mm
from vision.tracking.track import Track

PATIENCE_S = 10.0
"""Whatever lies against a piece for this long is taken to be part of the table."""

_LOOKS, _LOOK_EVERY_S = 9, 3.0
_CELL_MM, _CELLS = 8.0, 81
_OFFSETS_MM = (np.arange(_CELLS) - _CELLS // 2) * _CELL_MM
_REMEASURED = (1.0, 0.5)  # millimetres and degrees that need no hand
_TOUCH_MM = 25.0
_LEAN_MM = 90.0  # how far beyond its base a model's sails and shadow can show
_LEAST_ARM_MM2 = 4000.0
_LEAST_CHANGE = 0.13  # in log brightness
_BRUSH = np.ones((3, 3), np.uint8)


class Hands:
    def __init__(self) -> None:
        self._opening: Appearance | None = None
        self._looks: deque[Appearance] = deque(maxlen=_LOOKS)
        self._looked_s = -math.inf
        self._left: dict[str, Sighting] = {}
        """Each piece as it last came to rest or was lifted."""
        self._since_s: dict[str, float] = {}
        """For those that a hand has yet to leave."""

    def holding(self, tracks: Sequence[Track], now: Appearance, now_s: float) -> dict[str, Sighting]:
        """The sightings, marked so, of the pieces just set down or lifted that a hand has not left."""
        self._opening = self._opening or now
        held, sightings = {}, [(track.piece, track.sighting) for track in tracks if track.sighting]
        for piece, sighting in sightings:
            if sighting.status not in ("still", "gone"):
                continue
            name, left = piece.name, self._left.setdefault(piece.name, sighting)
            if left.status != sighting.status or not left.pose.is_near(sighting.pose, *_REMEASURED):
                self._left[name], self._since_s[name] = sighting, now_s
            waited_s = now_s - self._since_s.get(name, -math.inf)
            if 0 <= waited_s < PATIENCE_S and self._has_arm(piece, sighting, sightings, now):
                held[name] = sighting.but(in_hand=True)
            else:
                self._since_s.pop(name, None)
        if not held and not 0 <= now_s - self._looked_s < _LOOK_EVERY_S:
            self._looks.append(now)
            self._looked_s = now_s
        return held

    def _has_arm(
        self, piece: Piece, sighting: Sighting, sightings: list[tuple[Piece, Sighting]], now: Appearance
    ) -> bool:
        around = _Surroundings(now, sighting.pose)
        unusual = np.mean([around.differs(look) for look in self._looks], axis=0) > 0.5
        unusual &= around.differs(self._opening or now)
        patches = cv2.morphologyEx(unusual.view(np.uint8), cv2.MORPH_CLOSE, _BRUSH)
        patches = cv2.morphologyEx(patches, cv2.MORPH_OPEN, _BRUSH)
        arm = patches > 0
        if sighting.seen:  # whoever has lifted a piece may be carrying it anywhere near
            labels = cv2.connectedComponents(patches)[1]
            arm &= np.isin(labels, labels[around.within(sighting.pose, max(reach_mm(piece)) + _TOUCH_MM)])
        for other, seen in sightings:
            poses = {seen.pose, *(look.poses.get(other.name, seen.pose) for look in self._looks)}
            is_new = 2 * sum(other.name in look.poses for look in self._looks) < len(self._looks)
            has_moved = is_new or any(not seen.pose.is_near(pose, 3, 3) for pose in poses)
            for pose in poses if other is piece or has_moved else ():
                arm &= ~around.within(pose, other.base.extent_mm[0] / 2 + _LEAN_MM)
        return bool(arm.sum() * _CELL_MM**2 >= _LEAST_ARM_MM2)


class _Surroundings:
    """A coarse grid about one place, with the mat's own axes."""

    def __init__(self, now: Appearance, centre: Pose) -> None:
        self._centre, self._now = centre, now
        self._to_thumbnail = self._placing(now)
        self._seen = self._sample(now)

    def differs(self, look: Appearance) -> np.ndarray:
        change = self._seen - self._sample(look)
        return np.asarray(np.abs(change - np.median(change[::4, ::4])) > _LEAST_CHANGE)

    def within(self, pose: Pose, radius_mm: float) -> np.ndarray:
        east, north = np.subtract(pose.point, self._centre.point)
        return np.asarray((_OFFSETS_MM - east) ** 2 + (_OFFSETS_MM[:, None] - north) ** 2 <= radius_mm**2)

    def _placing(self, look: Appearance) -> Floats:
        points = np.add(self._centre.point, [(0, 0), (_CELL_MM, 0), (0, _CELL_MM)])
        middle, east, north = look.thumbnail.from_frame(look.camera.project(points))
        axes = np.array([east - middle, north - middle])
        return np.array([*axes, middle - axes.sum(axis=0) * (_CELLS // 2)]).T

    def _sample(self, look: Appearance) -> Floats:
        placing = self._to_thumbnail if look.camera is self._now.camera else self._placing(look)
        seen = cv2.warpAffine(
            look.thumbnail.grey,
            placing,
            (_CELLS, _CELLS),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return np.asarray(np.log(cv2.blur(seen, (2, 2)) + 8.0), float)

"""Knows a piece whose markers are covered by its own look, for as long as it stays where it was."""

import math
from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np

from engine.measuring import outline_points
from engine.table import Piece
from engine.table.pose import Pose
from vision.arrays import Floats, Grey
from vision.camera import Camera
from vision.markers.mark import CORNERS, side_of, transform
from vision.markers.search import Region
from vision.tracking.track import Track

_MOST_SAMPLES = 100
_FINEST_MM, _RIM_MM = 0.7, 2.0
_LEAST_AREA, _LEAST_DETAIL = 0.65, 0.55  # the shares that must be as they were
_STILL_MM, _STILL_RADIANS = 0.25, math.radians(0.3)
_TWIN_SIZE = 0.2  # a piece of quite another size may share the spot, as a boat does with its tile


class Looks:
    def __init__(self) -> None:
        self._looks: dict[Track, Look] = {}
        self._stale = False

    def judge(
        self,
        tracks: Sequence[Track],
        grey: Grey,
        camera: Camera,
        noise: float,
        now_s: float,
        *,
        changed: bool,
    ) -> None:
        """Remember each piece whose markers show, and recognise the others."""
        refresh, self._stale = self._stale and not changed, changed
        self._looks = {track: self._looks[track] for track in tracks if track in self._looks}
        for track in tracks:
            look, sighting = self._looks.get(track), track.sighting
            if not track.clues:
                if look and _has_left(track, look.pose, tracks):
                    del self._looks[track]
                elif look and look.holds(grey, camera, noise):
                    track.recognise(look.pose, now_s)
            elif sighting and (look is None or look.pose is not sighting.pose):
                self._looks[track] = Look(track.piece, sighting.pose, grey, camera)
            elif look and refresh:
                look.renew(grey, camera)


def _has_left(track: Track, pose: Pose, tracks: Sequence[Track]) -> bool:
    """Whether its spot has been bare, or markers say that the model there is a twin."""
    if track.sighting and track.sighting.status == "gone":
        return True
    extent_mm = track.piece.base.extent_mm
    return any(
        math.dist(other.sighting.pose.point, pose.point) < min(extent_mm) / 4
        and np.allclose(other.piece.base.extent_mm, extent_mm, rtol=_TWIN_SIZE)
        for other in tracks
        if other.clues and other.sighting
    )


class Look:
    """The picture within one piece's outline."""

    def __init__(self, piece: Piece, pose: Pose, grey: Grey, camera: Camera) -> None:
        self.pose, self._piece, self._extent_mm = pose, piece, (piece.hull or piece.base).extent_mm
        self._camera, self._corners_px = camera, self._project(camera)
        self.renew(grey, camera)

    def renew(self, grey: Grey, camera: Camera) -> None:
        """Take the picture again, since a hand may have gone or the light changed."""
        patch, self._corners = self._cut(grey, camera)
        self._patch = patch.copy()
        self._was: tuple[Floats, Floats] | None = None

    def holds(self, grey: Grey, camera: Camera, noise: float) -> bool:
        """Whether most of its detail is just where it was. A shove spoils the detail; a nudge shifts it."""
        patch, corners = self._cut(grey, camera)
        step_mm, inside, places = _plan(self._piece)
        if not (patch.size and self._patch.size and inside.any()):
            return False
        if self._was is None:
            was = self._sampled(self._patch, self._corners)
            self._was = was, _slopes(was, places)
        (was, was_slopes), seen = self._was, self._sampled(patch, corners)
        seen *= np.median((was[inside] + 1) / (seen[inside] + 1)).clip(0.6, 1.6)
        misfit, slopes = seen - was, _slopes(seen, places)
        detail = was_slopes[0] ** 2 + was_slopes[1] ** 2
        allowed = 0.8 * noise**2 + (0.02 * was) ** 2 + (1.5 * _STILL_MM / step_mm) ** 2 * detail
        same = inside & (cv2.blur(misfit**2, (5, 5)) < cv2.blur(allowed.astype("f4"), (5, 5)))
        if same.sum() < _LEAST_AREA * inside.sum():
            return False
        # Taken across the two pictures, so that grain does not count as detail.
        kept = was_slopes[:, same].astype(float) @ slopes[:, same].T
        whole = was_slopes[:, inside].astype(float) @ was_slopes[:, inside].T + np.eye(3)
        if np.linalg.eigvals(np.linalg.solve(whole, kept + kept.T) / 2).real.min() < _LEAST_DETAIL:
            return False
        abeam, ahead, turn = np.linalg.solve(kept, was_slopes[:, same] @ misfit[same])
        return bool(step_mm * math.hypot(abeam, ahead) < _STILL_MM and abs(turn) < _STILL_RADIANS)

    def _project(self, camera: Camera) -> Floats:
        offsets = CORNERS * _room_mm(self._extent_mm)
        return camera.project([self.pose.to_mat(ahead, abeam) for abeam, ahead in offsets])

    def _cut(self, grey: Grey, camera: Camera) -> tuple[Grey, Floats]:
        if camera is not self._camera:
            self._camera, self._corners_px = camera, self._project(camera)
        corners = self._corners_px
        region = Region.around(corners, 2, grey)
        return region.of(grey), corners - region[:2]

    def _sampled(self, patch: Grey, corners: Floats) -> Floats:
        """Seen from above, with starboard to the right and the bow downwards."""
        step_mm, inside, _ = _plan(self._piece)
        size = inside.shape[::-1]
        frame = CORNERS * _room_mm(self._extent_mm) / step_mm + (np.array(size) - 1) / 2
        warp = cv2.getPerspectiveTransform(frame.astype("f4"), corners.astype("f4"))
        step_px = side_of(transform(np.asarray(warp), CORNERS))
        smooth = cv2.GaussianBlur(patch.astype("f4"), (0, 0), max(1.0, 0.6 * step_px))
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return np.asarray(
            cv2.warpPerspective(smooth, warp, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
        )


def _room_mm(extent_mm: tuple[float, float]) -> Floats:
    return np.add(extent_mm[::-1], 4 * _RIM_MM)


@lru_cache(maxsize=64)
def _plan(piece: Piece) -> tuple[float, np.ndarray, Floats]:
    """The distance between samples, those that show the piece or its rim, and each one's place in samples."""
    outline = piece.hull or piece.base
    step_mm = max(_FINEST_MM, max(outline.extent_mm) / _MOST_SAMPLES)
    size = np.ceil(_room_mm(outline.extent_mm) / step_mm).astype(int)
    edge = [np.rint(np.divide(outline_points(outline, 0.3), step_mm) + (size - 1) / 2).astype(np.int32)]
    inside = cv2.fillPoly(np.zeros(size[::-1], np.uint8), edge, [1])
    cv2.polylines(inside, edge, True, [1], max(3, round(2 * _RIM_MM / step_mm)))
    places = np.indices(size[::-1].tolist())[::-1] - (size[:, None, None] - 1) / 2
    for marker in piece.markers:
        apart_mm = np.abs(step_mm * places.T - (marker.starboard_mm, marker.forward_mm)).max(axis=-1).T
        inside[(apart_mm < 0.7 * marker.size_mm + _RIM_MM) & marker.on_card] = 0
    return step_mm, inside > 0, places.astype("f4")


def _slopes(picture: Floats, places: Floats) -> Floats:
    """How each sample changes with a step abeam, a step ahead, and a turn."""
    ahead, abeam = np.gradient(picture)
    return np.array([abeam, ahead, ahead * places[0] - abeam * places[1]])

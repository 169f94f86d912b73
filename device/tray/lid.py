"""Finds a lid by its marker, anywhere in the picture. The tracker looks only on the mat."""

import math

from engine.table import Marker
from engine.table.pose import Pose, bearing_deg
from vision.arrays import Grey
from vision.camera import Camera
from vision.markers.alignment import Guess
from vision.markers.mark import Mark
from vision.markers.quads import noise_of
from vision.markers.search import Region, Search
from vision.tracking.changes import Changes, Thumbnail
from vision.tracking.watch import Watch

_SEARCH_EVERY_S = 0.5
_NEAR_SIDES = 4
_SIZES = (0.8, 1.25)
_UNMOVED = (0.8, 0.5)  # millimetres and degrees


class LidFinder:
    def __init__(self, marker: Marker, dictionary: str) -> None:
        self._marker, self._dictionary = marker, dictionary
        self._known: tuple[Mark, Watch] | None = None
        self._changes: Changes | None = None
        self._searched_s = -math.inf
        self._camera: Camera | None = None
        self._pose: Pose | None = None

    def find(self, grey: Grey, camera: Camera, now_s: float) -> Pose | None:
        """The floor's centre, as the same object until the lid is moved. None while its marker is hidden."""
        if self._camera and self._camera.size != camera.size:
            self._known = self._changes = None
        if self._known and self._known[1].holds(grey):
            mark = self._known[0]
            if camera is self._camera:
                return self._pose
        elif found := self._search(grey, camera, now_s):
            mark, self._known = found, (found, Watch(grey, found, noise_of(grey)))
        else:
            return None
        pose, self._camera = self._pose_of(mark, camera), camera
        if self._pose is None or not pose.is_near(self._pose, *_UNMOVED):
            self._pose = pose
        return self._pose

    def _search(self, grey: Grey, camera: Camera, now_s: float) -> Mark | None:
        """Where it was; then nearby; then wherever the picture has changed since it was last searched."""
        search = Search(grey, self._dictionary)
        last = self._known[0] if self._known else None
        if last:
            search.try_at([Guess(last.id, last.homography, last.blur)])
        if not search.marks and not 0 <= now_s - self._searched_s < _SEARCH_EVERY_S:
            self._searched_s = now_s
            middle = camera.to_mat([(camera.size[0] / 2, camera.size[1] / 2)])
            side_px = self._marker.size_mm * float(camera.px_per_mm(middle)[0])
            level = search.level_for(0.8 * side_px)
            if last:
                search.sweep(level, Region.around(last.corners, _NEAR_SIDES * side_px, grey))
            if not self._ours(search, camera):
                for region in self._changed(grey, 2 * side_px):
                    search.sweep(level, region)
        return self._ours(search, camera)

    def _changed(self, grey: Grey, margin_px: float) -> list[Region]:
        thumbnail = Thumbnail(grey)
        if self._changes:
            return self._changes.take(thumbnail, margin_px)
        self._changes = Changes(thumbnail)
        return [Region(0, 0, grey.shape[1], grey.shape[0])]

    def _ours(self, search: Search, camera: Camera) -> Mark | None:
        for mark in (mark for mark in search.marks if mark.id == self._marker.id):
            corners = camera.to_mat(mark.corners, self._marker.height_mm)
            if _SIZES[0] < math.dist(corners[0], corners[2]) / 2**0.5 / self._marker.size_mm < _SIZES[1]:
                return mark
        return None

    def _pose_of(self, mark: Mark, camera: Camera) -> Pose:
        corners = camera.to_mat(mark.corners, self._marker.height_mm)
        foot, top, (x_mm, y_mm) = (part.mean(axis=0).tolist() for part in (corners[2:], corners[:2], corners))
        marker = Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=bearing_deg(foot, top))
        x_mm, y_mm = marker.to_mat(-self._marker.forward_mm, -self._marker.starboard_mm)
        return marker.but(x_mm=x_mm, y_mm=y_mm)

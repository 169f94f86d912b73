"""Finds each frame's markers with as little searching as it can."""

import math
from collections.abc import Iterable, Mapping, Set
from functools import lru_cache

import numpy as np

from engine.table import Marker, Mat, Reference, Table
from engine.table.pose import Pose
from vision.arrays import Floats, Grey
from vision.camera import Camera
from vision.markers.alignment import Guess
from vision.markers.mark import CORNERS, Mark
from vision.markers.quads import noise_of
from vision.markers.search import Region, Search
from vision.tracking.anchor import Anchor
from vision.tracking.changes import Changes, Thumbnail
from vision.tracking.steadier import Steadier
from vision.tracking.watch import Watch

FULL_SEARCH_EVERY_S = 5.0
"""While a piece or the mat is missing. A marker that comes into view is found at once, as a change."""
RAREST_FULL_SEARCH_S = 120.0
"""The wait doubles up to this while the same pieces stay missing: a sunk ship does so all evening."""

_IDLE_SEARCH_EVERY_S = 0.5  # with every marker in sight, a change can only bring a stray
_LONGEST_STIR_S = 2.0
_BEYOND_MAT = 0.06


class MarkerFinder:
    """Call `glance`, then any of the closer looks, then `finish`."""

    def __init__(self, table: Table, anchor: Anchor, first: Thumbnail, size: tuple[int, int]) -> None:
        self.table, self._anchor = table, anchor
        self.steadier = Steadier(size)
        self._changes = Changes(first)
        self._watches: dict[Mark, Watch] = {}
        self._dormant: dict[Mark, Watch] = {}
        """Of markers that have gone out of sight, and may come back where they were."""
        self._full_s = self._changes_s = -math.inf
        self._stirring_s = math.inf
        self._missing: Set[str | int] = frozenset()
        self._wait_s = FULL_SEARCH_EVERY_S
        self._scaled_for: tuple[Camera, Table] | None = None
        self._side_px = (0.0, 0.0, 0.0)
        """The smallest marker's, the largest on a piece, and the largest of all."""
        self._search: Search | None = None
        self._searched: list[Region] = []
        self.searched_all = False
        self.noise = 0.0

    @property
    def search(self) -> Search:
        assert self._search is not None
        return self._search

    @property
    def marks(self) -> list[Mark]:
        """Those found so far in this frame, as a camera at rest would show them."""
        return self.steadier.steadied(self.search.marks)

    def glance(
        self, grey: Grey, thumbnail: Thumbnail, now_s: float, *, afresh: bool, all_found: bool
    ) -> None:
        """Confirm each marker in place, look where the picture has changed, and anchor the camera."""
        if afresh:
            self._watches, self._dormant = {}, {}
        held = [mark for mark, watch in (self._watches | self._dormant).items() if watch.holds(grey)]
        lost = [mark for mark in self._watches if mark not in held]
        search = self._search = Search(grey, self.table.dictionary, held)
        level, reach_px = self._scale()
        found = search.try_at([Guess(mark.id, mark.homography, mark.blur) for mark in lost])
        self._searched = [
            Region.around(mark.corners, mark.side_px, grey)
            for mark, again in zip(lost, found, strict=True)
            if not again
        ]
        if lost or afresh or not all_found or not 0 <= now_s - self._changes_s < _IDLE_SEARCH_EVERY_S:
            self._changes_s = now_s
            self._searched = [*self._changes.take(thumbnail, reach_px), *self._searched]
        self.searched_all = False
        if afresh:
            self._note_full_search(now_s)
        if self._anchor.latest is None and afresh:
            self._find_mat()
        for region in self._searched:
            search.sweep(self._scale()[0], region if self._anchor.fault else self._on_mat(region))
        self.steadier.begin(search.marks)
        self._anchor.update(self.marks, afresh=self.steadier.averaged)
        if not (self.steadier.shaken and self._anchor.lifted):
            self._anchor.hold_by_mat(grey)
        if self._anchor.fault:
            if self._may_search_all(now_s):
                self._note_full_search(now_s)
                search.sweep_closely(0)
                self._anchor.update(self.marks)
        elif self._scale()[0] < level:
            for region in self._searched:
                search.sweep(self._scale()[0], self._on_mat(region))

    def _find_mat(self) -> None:
        """References are large, so a coarse look finds them, and the fine one can keep to the mat."""
        self.search.sweep(self.search.usual_level + 1)
        if {reference.id for reference in self.table.references} <= {mark.id for mark in self.search.marks}:
            self._anchor.update(self.search.marks)

    def _may_search_all(self, now_s: float, wait_s: float = FULL_SEARCH_EVERY_S) -> bool:
        return self.searched_all or not 0 <= now_s - self._full_s < wait_s

    def look_harder(self, now_s: float, missing: Set[str | int]) -> None:
        """For missing pieces and references: search what is new closely, and now and then everywhere."""
        if not missing <= self._missing:
            self._wait_s = FULL_SEARCH_EVERY_S
        new, is_due = self._searched, self._may_search_all(now_s, self._wait_s)
        # A piece under a hand is found where the picture changes, so the rest can wait for a lull.
        self._stirring_s = min(self._stirring_s, now_s) if new and missing else math.inf
        may_wait = 0 <= now_s - self._stirring_s < _LONGEST_STIR_S and not self.searched_all
        if not (is_due and may_wait):
            was_missing, self._missing = self._missing, missing
            if missing and is_due:
                self._note_full_search(now_s)
                if missing <= was_missing:
                    self._wait_s = min(2 * self._wait_s, RAREST_FULL_SEARCH_S)
        if not missing:
            return
        for region in self._searched:
            self.search.sweep(self._scale()[0], self._on_mat(region), look="faint")
        for region in new:
            self.search.sweep(self._scale()[0], self._on_mat(region), look="broken")

    def probe(self, expected: Iterable[tuple[Marker, Pose]]) -> None:
        """Try markers where their pieces say they must be, if the picture there is new."""
        if not self._searched or self._anchor.registration is None:
            return
        camera, search = self._anchor.registration.camera, self.search
        search.try_at(
            [
                search.guess(marker.id, corners)
                for marker, corners in (
                    (marker, _corners_px(camera, marker, pose)) for marker, pose in expected
                )
                if any(region.holds(Region.around(corners, 0, search.grey)) for region in self._searched)
            ]
        )

    def finish(self) -> None:
        """Start watching the markers that are new, and let go of the frame."""
        grey, marks = self.search.grey, self.search.marks
        self.steadier.finish(marks)
        known, seen = self._dormant | self._watches, {mark.id for mark in marks}
        if not self.noise or any(mark not in known for mark in marks):
            self.noise = noise_of(grey)
        self._watches = {mark: known.get(mark) or Watch(grey, mark, self.noise) for mark in marks}
        self._dormant = {mark: watch for mark, watch in known.items() if mark.id not in seen}
        self._search = None

    @property
    def looked(self) -> bool:
        """Whether any part of this frame was new enough to search."""
        return bool(self._searched)

    def _note_full_search(self, now_s: float) -> None:
        self.searched_all, self._full_s, self._searched = True, now_s, [self.search.whole]

    def _scale(self) -> tuple[int, float]:
        """The pyramid level at which the smallest marker is readable, and the reach of any sought."""
        if self._anchor.latest is None:
            return self.search.usual_level, max(self.search.grey.shape) / 20
        camera = self._anchor.latest.camera
        if (
            self._scaled_for is None
            or self._scaled_for[0] is not camera
            or self._scaled_for[1] is not self.table
        ):
            scales, sizes = (
                camera.px_per_mm(mat_outline(self.table.mat, -0.04)),
                sizes_by_id(self.table).values(),
            )
            carried = max(
                (m.size_mm for piece in self.table.pieces for m in piece.markers), default=max(sizes)
            )
            least, most = float(scales.min()), float(scales.max())
            self._side_px = least * min(sizes), most * carried, most * max(sizes)
            self._scaled_for = camera, self.table
        # Never coarser than usual, or a stray smaller than the table's own markers would be missed.
        level = min(self.search.level_for(self._side_px[0]), self.search.usual_level)
        all_references = len(self._anchor.references) == len(self.table.references)
        return level, min(1.5 * self._side_px[1 if all_references else 2], max(camera.size) / 8)

    def _on_mat(self, region: Region) -> Region:
        if self._anchor.latest is None:
            return region
        outline = _mat_px(self._anchor.latest.camera, self.table.mat, self.table.references)
        return Region.around(np.clip(outline, region[:2], np.array(region[2:]) - 1), 0, self.search.grey)


@lru_cache(maxsize=2)
def _mat_px(camera: Camera, mat: Mat, references: tuple[Reference, ...]) -> Floats:
    """Points round the mat, and round each reference, since those may lie off it."""
    squares = [(one.x_mm, one.y_mm) + 2 * one.size_mm * CORNERS for one in references]
    return camera.project(np.vstack([mat_outline(mat, _BEYOND_MAT), *squares]))


def sizes_by_id(table: Table) -> Mapping[int, float]:
    markers = {marker.id: marker.size_mm for piece in table.pieces for marker in piece.markers}
    return markers | {reference.id: reference.size_mm for reference in table.references}


def mat_outline(mat: Mat, beyond: float) -> Floats:
    """Nine points: the mat's middle, corners and sides, pushed out by a share of its size."""
    shares = (-beyond, 0.5, 1 + beyond)
    return np.array([(x * mat.width_mm, y * mat.height_mm) for x in shares for y in shares])


def _corners_px(camera: Camera, marker: Marker, pose: Pose) -> Floats:
    corners = [
        (*pose.to_mat(marker.forward_mm - down, marker.starboard_mm + right), marker.height_mm)
        for right, down in CORNERS * marker.size_mm
    ]
    return camera.project(corners)

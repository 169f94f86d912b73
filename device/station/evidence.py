"""Keeps the picture behind each shot, collision and boarding, and each roll in the tray."""

import logging
import math
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from device.station.capture_loop import FrameResult
from engine.core.log import rulings_of
from engine.core.moment import Moment
from engine.core.ruling import Ruling
from engine.display.shapes import Shape
from engine.files.atomic import write_atomically
from engine.refusals import limits
from engine.refusals.errors import WeathergageError
from engine.table import Mat
from engine.text import Wording
from vision.annotate import on_mat, region_round
from vision.camera import Camera
from vision.photos import Picture, encode_jpeg, jpeg_size, read_photo
from vision.straighten import Region, straighten

NO_REGION: Region = (0, 0, 0, 0)
"""For a picture of the tray."""
_LONGEST_PX = 1024
_FARTHEST_LINE = 50
"""In widths of a picture. Lines far outside it would be slow to draw, and no ruling has them."""
_NAME = re.compile("_".join([r"(\d{1,15})"] * 5) + r"\.jpg")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Kept:
    path: Path
    region: Region
    size: int


class KeptPictures:
    """Each is `REVISION_WEST_SOUTH_EAST_NORTH.jpg`. Past the limits the oldest go first."""

    def __init__(self, folder: Path, most_pictures: int, most_bytes: int) -> None:
        self._folder, self._most_pictures, self._most_bytes = folder, most_pictures, most_bytes
        self._lock = threading.Lock()
        self._kept: dict[int, _Kept] = {}
        for path in folder.glob("*.jpg"):
            if named := named_in(path.name):
                self._kept[named[0]] = _Kept(path, named[1], path.stat().st_size)

    def __contains__(self, revision: int) -> bool:
        return revision in self._kept

    def add(self, revision: int, region: Region, jpeg: bytes) -> bool:
        """Whether it could be written."""
        path = self._folder / file_name(revision, region)
        try:
            write_atomically(path, jpeg)
        except WeathergageError as error:
            _log.warning("No picture kept: %s", error)
            return False
        with self._lock:
            self._kept[revision] = _Kept(path, region, len(jpeg))
            while len(self._kept) > self._most_pictures or self._bytes() > self._most_bytes:
                self._discard(min(self._kept))
        return True

    def bare(self, revision: int) -> tuple[Region, bytes] | None:
        """The picture as it is kept, and the part of the mat that it shows."""
        kept = self._kept.get(revision)
        try:
            return (kept.region, kept.path.read_bytes()) if kept else None
        except OSError as error:
            _log.warning("A kept picture cannot be read: %s", error)
            return None

    def forget(self, revisions: Sequence[int]) -> None:
        with self._lock:
            for revision in self._kept.keys() & revisions:
                self._discard(revision)

    def _bytes(self) -> int:
        return sum(kept.size for kept in self._kept.values())

    def _discard(self, revision: int) -> None:
        try:
            self._kept.pop(revision).path.unlink(missing_ok=True)
        except OSError as error:
            _log.warning("An old picture could not be deleted: %s", error)


class Evidence(KeptPictures):
    """Pictures of the mat are kept bare, and drawn on for each reader."""

    def __init__(
        self,
        folder: Path,
        most_pictures: int = limits.EVIDENCE_PICTURES,
        most_bytes: int = limits.EVIDENCE_BYTES,
    ) -> None:
        super().__init__(folder, most_pictures, most_bytes)
        self.tray = KeptPictures(folder / "tray", most_pictures, most_bytes // 4)
        """Apart, since one step can have both, and an evening's rolls must not push out its rulings."""

    def keep(self, moment: Moment, look: FrameResult) -> None:
        """Keep the part of the mat that the moment's latest step was ruled on, if it asks for that."""
        rulings = [ruling for ruling in rulings_of(moment.events) if ruling.keep_picture]
        camera = look.reading.camera if look.reading else None
        if not rulings or look.frame is None or camera is None:
            return
        picture, region = close_up(look.frame.grey, camera, _shapes(rulings), moment.match.board.table.mat)
        self.add(moment.revision, region, encode_jpeg(picture, 80))

    def picture(self, revision: int, rulings: Sequence[Ruling], wording: Wording) -> bytes | None:
        """A JPEG with the deciding lines of an entry's rulings drawn on."""
        kept = self._kept.get(revision)
        if kept is None:
            return None
        try:
            bare = read_photo(kept.path)
        except WeathergageError as error:
            _log.warning("A kept picture cannot be read: %s", error)
            return None
        shapes = _shapes([ruling for ruling in rulings if ruling.keep_picture])
        return encode_jpeg(on_mat(bare, kept.region, shapes, wording), 78)

    def forget(self, revisions: Sequence[int]) -> None:
        super().forget(revisions)
        self.tray.forget(revisions)


def file_name(number: int, region: Region) -> str:
    return "_".join(f"{part:.0f}" for part in (number, *region)) + ".jpg"


def named_in(name: str) -> tuple[int, Region] | None:
    if parts := _NAME.fullmatch(name):
        number, west, south, east, north = map(int, parts.groups())
        return number, (west, south, east, north)
    return None


def is_of_kept_size(jpeg: bytes) -> bool:
    size = jpeg_size(jpeg)
    return size is not None and max(size) <= _LONGEST_PX + 1


def is_drawable(jpeg: bytes, region: Region, rulings: Sequence[Ruling]) -> bool:
    """Whether a stranger's picture is one that the box might have kept for these rulings."""
    west, south, east, north = region
    pictured = [ruling for ruling in rulings if ruling.keep_picture]
    reach_mm = _FARTHEST_LINE * min(east - west, north - south)
    if not pictured or not is_of_kept_size(jpeg) or reach_mm <= 0:
        return False
    points = (point for shape in _shapes(pictured) for point in shape.points)
    return max(region) <= limits.LENGTH_MM and all(math.dist(p, (west, south)) <= reach_mm for p in points)


def close_up(frame: Picture, camera: Camera, shapes: Sequence[Shape], mat: Mat) -> tuple[Picture, Region]:
    """The straightened mat round some shapes, in whole millimetres, with nothing drawn on it."""
    west, south, east, north = map(round, region_round(shapes, mat))
    region = (west, south, east, north)
    return straighten(frame, camera, region, _LONGEST_PX / max(east - west, north - south)), region


def _shapes(rulings: Sequence[Ruling]) -> list[Shape]:
    return [shape for ruling in rulings for shape in ruling.shapes]

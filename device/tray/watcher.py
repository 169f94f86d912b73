"""Watches the tray on a thread of its own, and tells its readers each time that it comes to rest changed."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from device.cameras import Frame
from device.tray.lid import LidFinder
from device.tray.patches import Patch
from device.tray.rest import CELL_MM, MARGIN_MM, RestFinder
from engine.table import DiceTray, Table
from engine.table.pose import Pose
from vision.camera import Camera
from vision.dice import Lens
from vision.photos import Picture

Status = Literal["none", "lost", "cut-off", "seen"]
"""No tray is set up; it is not in the picture; part of it is not; or all is well."""

_LOST_AFTER_S = 4.0
_LOOK_ANYWAY_S = 5.0
_IDLE_S = 1.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class TrayPicture:
    """The tray's floor at rest, from straight above."""

    picture: Picture
    """In blue, green and red."""
    px_per_mm: float
    tray: DiceTray
    taken_s: float
    stirred_s: float
    """When the change that it shows began."""
    first: bool = False
    """The tray has not been seen before, so nobody can say how long its contents have lain there."""
    moved: bool = False
    """The lid has been moved since the last picture."""
    covered: bool = False
    """Something reaches in over the rim and has stayed there, so it may hide things."""
    heading_deg: float = 0.0
    """The way that the picture's top faces on the mat."""
    lens: Lens | None = None

    @property
    def die_px(self) -> float:
        return self.tray.die_mm * self.px_per_mm


class TrayWatcher:
    """`on_change` is called when the status, or the tray's place, changes."""

    def __init__(
        self, table: Callable[[], Table | None], on_change: Callable[[], None] = lambda: None
    ) -> None:
        self.readers: list[Callable[[TrayPicture], None]] = []
        """Each is called on the tray's thread, with no lock held, so it may submit a command."""
        self.followers: list[Callable[[float], None]] = []
        """Each is called after every frame with its time, to notice what the game now asks."""
        self.latest: TrayPicture | None = None
        self.status: Status = "none"
        self.pose: Pose | None = None
        """Where the tray last lay at rest."""
        self._table, self._on_change = table, on_change
        self._offered: tuple[Frame | None, Camera | None] | None = None
        self._arrival = threading.Event()
        self._watched: _Watched | None = None

    def offer(self, frame: Frame | None, camera: Camera | None) -> None:
        """From the capture thread, with no frame if the camera has failed. One that must wait is dropped."""
        table = self._table()
        if self._watched or (table and table.tray):
            self._offered = frame, camera
            self._arrival.set()

    def wake(self) -> None:
        self._arrival.set()

    def run(self, stopping: threading.Event, beat: Callable[[], None]) -> None:
        while not stopping.is_set():
            beat()
            self._arrival.wait(_IDLE_S)
            self._arrival.clear()
            offered, self._offered = self._offered, None
            try:
                if offered:
                    self.see(*offered)
            except Exception:  # Dice can still be typed.
                _log.exception("The tray could not be read")

    def see(self, frame: Frame | None, camera: Camera | None) -> None:
        table, before = self._table(), (self.status, self.pose)
        tray, watched = table.tray if table else None, self._watched
        if table is None or tray is None:
            self._watched, self.latest, self.status, self.pose = None, None, "none", None
        elif frame is None:
            self.status = "lost"
            if watched:
                watched.lose_sight()
        else:
            if watched is None or (watched.tray is not tray and watched.tray != tray):
                watched = self._watched = _Watched(tray, table.dictionary, frame.taken_s)
                self.latest = self.pose = None
            picture = watched.see(frame, camera)
            self.status = watched.status(frame.taken_s)
            for follower in self.followers:
                follower(frame.taken_s)
            if picture:
                self.latest, self.pose = picture, watched.pose
                for reader in self.readers:
                    reader(picture)
        if before[0] != self.status or before[1] is not self.pose:
            self._on_change()


def _floor_and_dice(camera: Camera, pose: Pose, tray: DiceTray) -> Patch:
    """Seen aslant, the top of a die that rests against the far wall appears beyond the floor."""
    x_mm, y_mm, lens_mm = camera.position_mm.tolist()
    lean = -tray.die_mm / (lens_mm - tray.die_mm)
    forward, starboard = (lean * part for part in pose.offset_to((x_mm, y_mm)))
    x_mm, y_mm = pose.to_mat(forward / 2, starboard / 2)
    size_mm = (tray.width_mm + abs(starboard), tray.height_mm + abs(forward))
    return Patch(camera, pose.but(x_mm=x_mm, y_mm=y_mm), size_mm)


class _Watched:
    def __init__(self, tray: DiceTray, dictionary: str, now_s: float) -> None:
        self.tray = tray
        self.pose = None if tray.marker else Pose(x_mm=tray.x_mm, y_mm=tray.y_mm, heading_deg=0.0)
        self._lid = LidFinder(tray.marker, dictionary) if tray.marker else None
        self._rest = RestFinder()
        self._camera: Camera | None = None
        self._coarse: Patch | None = None
        self._fine: Patch | None = None
        self._seen_s = self._looked_s = now_s - _LOST_AFTER_S
        self._was_repeat = False
        self._first, self._moved, self._is_whole = True, False, True

    def status(self, now_s: float) -> Status:
        if now_s - self._seen_s >= _LOST_AFTER_S:
            return "lost"
        return "seen" if self._is_whole else "cut-off"

    def lose_sight(self) -> None:
        """What is found afterwards may have been there since now, and have been typed meanwhile."""
        self._rest.stir(self._seen_s)

    def see(self, frame: Frame, camera: Camera | None) -> TrayPicture | None:
        now_s, tray = frame.taken_s, self.tray
        # One new frame among repeats is the camera's routine refresh. A change brings several.
        is_routine = frame.repeated or (self._was_repeat and now_s - self._looked_s < _LOOK_ANYWAY_S)
        self._was_repeat = frame.repeated
        if is_routine and camera is self._camera and not self._rest.is_stirred:
            self._seen_s = now_s
            return None
        self._looked_s = now_s
        pose = self._lid.find(frame.grey, camera, now_s) if self._lid and camera else self.pose
        if camera is None or pose is None:
            self._rest.stir(now_s)
            return None
        if pose is not self.pose:
            self._moved = True
            self._rest.stir(now_s, moved=True)
        if self._coarse is None or pose is not self.pose or camera is not self._camera:
            around = (tray.width_mm + 2 * MARGIN_MM, tray.height_mm + 2 * MARGIN_MM)
            self._coarse, self._fine = Patch(camera, pose, around, 1 / CELL_MM), None
        self.pose, self._camera, self._seen_s = pose, camera, now_s
        rest = self._rest.see(self._coarse.grey(frame), now_s)
        if rest is None:
            return None
        fine = self._fine = self._fine or _floor_and_dice(camera, pose, tray)
        first, moved = self._first, self._moved and not self._first
        self._first, self._moved, self._is_whole = False, False, fine.is_in_view
        return TrayPicture(
            fine.colour(frame),
            fine.px_per_mm,
            tray,
            now_s,
            rest.stirred_s,
            first,
            moved,
            rest.covered,
            pose.heading_deg,
            fine.lens,
        )

"""The capture loop: frames go through the tracker, and its sightings go to the referee."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass

from device.cameras import Frame, FrameSource
from device.station.recent_pictures import HeldPicture, RecentPictures
from engine.core.muster import mustered
from engine.core.referee import Referee
from engine.refusals.errors import DeviceFault, WeathergageError
from engine.table import Table
from engine.table.pose import Sighting
from engine.text import Message, say
from vision.calibration import Calibration
from vision.camera import Camera
from vision.tracker import Hold, Reading, Tracker

_FRAMES_TO_SETTLE = 2
_PAUSE_AFTER_ERROR_S = 1.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class FrameResult:
    """The latest picture and what was made of it. With a fault, either may be missing."""

    frame: Frame | None = None
    reading: Reading | None = None
    fault: Message | None = None

    @property
    def advice(self) -> tuple[Message, ...]:
        return self.reading.advice if self.reading else ()


class CaptureLoop:
    """`on_change` is called when the fault or the advice changes."""

    def __init__(self, camera: FrameSource, referee: Referee, on_change: Callable[[], None]) -> None:
        self.camera = camera
        self.latest = FrameResult()
        self.recent = RecentPictures()
        self.on_frame: Callable[[Frame, Camera | None], None] = lambda *_: None
        """Told of every frame, repeats too, on the capture thread. It must only pass the frame on."""
        self._referee, self._on_change = referee, on_change
        self._club: Table | None = None
        self._calibration: Calibration | None = None
        self._tracker: Tracker | None = None
        self._tracked_on: tuple[Table, Calibration | None] | None = None
        self._hold: Hold | None = None
        self._following: tuple[int | None, Table] | None = None
        self._lock = threading.RLock()

    def set_up(self, club: Table | None, calibration: Calibration | None) -> None:
        with self._lock:
            self._club, self._calibration = club, calibration
            self._following = None
            self.recent.keep_only(self.watched_table(), calibration)

    def held(self) -> AbstractContextManager[object]:
        """While this is entered, no other thread's frame reaches the referee."""
        return self._lock

    def watched_table(self) -> Table:
        """The club's mat and references, with the open game's pieces and terrain."""
        game = self._referee.moment.match.board.table
        return mustered(self._club, game.pieces, ()).but(terrain=game.terrain) if self._club else game

    def run(self, stopping: threading.Event, beat: Callable[[], None]) -> None:
        while not stopping.is_set():
            beat()
            try:
                self._take(self.camera.capture())
            except DeviceFault as fault:
                self._report(FrameResult(fault=fault.message))
            except Exception:  # One bad frame must not blind the box for the evening.
                _log.exception("A frame could not be read")
                self._report(FrameResult(fault=say("station-frame-failed")))
                with self._lock:
                    self._tracker = self._following = None
                stopping.wait(_PAUSE_AFTER_ERROR_S)

    def look_now(self, *, everywhere: bool = False) -> None:
        """Return once the referee has been told of new pictures, or raise DeviceFault."""
        with self._lock:
            if everywhere and self._tracker:
                self._tracker.look_afresh()
            for _ in range(_FRAMES_TO_SETTLE):
                self._take(self.camera.capture(fresh=True))

    def _take(self, frame: Frame) -> None:
        with self._lock:
            last = self.latest
            if last.frame and frame.taken_s < last.frame.taken_s:
                return
            try:
                tracker, is_new = self._tracker_for_game()
                if frame.repeated and last.reading and not is_new:
                    self._report(last)
                else:
                    reading = tracker.observe(frame.grey, frame.taken_s)
                    self._hold = reading.hold
                    self._report(FrameResult(frame, reading, reading.fault))
            except WeathergageError as refusal:
                self._report(FrameResult(frame, fault=refusal.message))
            if (look := self.latest) is not last:
                warnings = (look.fault, *look.advice) if look.fault else look.advice
                sightings = look.reading.sightings if look.reading else {}
                self.recent.note(HeldPicture(frame.grey, frame.taken_s, sightings, warnings))
            self.on_frame(frame, look.reading.camera if look.reading else None)

    def _tracker_for_game(self) -> tuple[Tracker, bool]:
        moment = self._referee.moment
        game = (moment.saved.id if moment.saved else None, moment.match.board.table)
        if (
            self._tracker
            and self._following
            and game[0] == self._following[0]
            and game[1] is self._following[1]
        ):
            return self._tracker, False
        table = self.watched_table()
        self.recent.keep_only(table, self._calibration)
        # Kept whenever it can be: a new tracker knows neither lifted references nor covered pieces.
        if (ground := (_bare(table), self._calibration)) != self._tracked_on:
            self._tracked_on, self._tracker, self._hold = ground, None, None
        if self._tracker is None:
            self._tracker = Tracker(table.but(terrain=()), self._calibration, self._hold)
        else:
            self._tracker.set_pieces(table.pieces)
        self._tracker.expect(moment.match.board.poses)
        self._following = game
        return self._tracker, True

    def _report(self, look: FrameResult) -> None:
        with self._lock:
            before, self.latest = self.latest, look
            self._referee.see(
                look.reading.sightings if look.reading else _lost(self._referee.moment.sightings)
            )
        if (before.fault, before.advice) != (look.fault, look.advice):
            self._on_change()


def _bare(table: Table) -> Table:
    """What a tracker is built for. With no club table, each game brings its own."""
    return table.but(pieces=(), terrain=(), tray=None)


def _lost(sightings: Mapping[str, Sighting]) -> dict[str, Sighting]:
    """With no picture, nothing may be passed off as seen."""
    now_s = time.monotonic()
    lost = {name: s.but(status="hidden", lost_at_s=now_s) if s.seen else s for name, s in sightings.items()}
    return {name: sighting.but(in_hand=False) for name, sighting in lost.items()}

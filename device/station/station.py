"""Assembles the box and runs its loops."""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol, Self, TypeVar, runtime_checkable

from gpiozero import Factory

from device.cameras import FrameSource, ReopeningCamera, open_camera
from device.decks.pictures import CardPictures
from device.panel import FrontPanel
from device.settings import SettingsFile
from device.station.capture_loop import CaptureLoop
from device.station.copies import Copies
from device.station.evidence import NO_REGION, Evidence
from device.station.folder import DataFolder
from device.station.opening import open_journal, readable_part
from device.station.opponent import Opponent
from device.station.recovery import Recovery
from device.station.reserve import Reserve
from device.tray.cards import TrayCards
from device.tray.dice import DiceReader
from device.tray.fitting import reads_dice
from device.tray.lying import Die
from device.tray.roll_pictures import picture_of
from device.tray.taught_dice import TaughtKinds
from device.tray.watcher import TrayWatcher
from device.voice.speaker import Speaker
from device.voice.synthesiser import Synthesiser
from device.watchdog import Watchdog
from engine.core.calls import Caller
from engine.core.journal import Journal
from engine.core.match import Match
from engine.core.misfits import misfits
from engine.core.moment import Moment
from engine.core.no_game import BARE_TABLE
from engine.core.referee import Referee
from engine.files.atomic import delete_durably
from engine.files.documents import keep_if_edited, read_document, write_document
from engine.files.json_files import read_json, write_json
from engine.refusals.errors import BadInput, StorageError, WeathergageError
from engine.table import Table
from engine.table.pose import Pose
from engine.text import Message, say
from vision.calibration import Calibration

T = TypeVar("T")

_IDLE_S = 1.0
_START_S, _LARGE_BYTES = 120, 20_000_000
"""A start is allowed so long for each so many bytes of journal."""
_log = logging.getLogger(__name__)


@runtime_checkable
class FollowsTheGame(Protocol):
    """A camera over a table whose pieces move by themselves."""

    def follow(self, moment: Moment, table: Table) -> bool: ...

    def move(self, poses: Mapping[str, Pose]) -> None: ...


class Station:
    """A context manager. Open a game on `referee`, if one is wanted, and then `start` the loops.

    `camera` is a source for `open_camera`, a camera, or None for the one in the settings. `pins` are
    mock pins for a box with no buttons. An `unattended` box has no terminal to complain on, so it starts
    without a file that it cannot read, and says so on the page. Only one that is `aloud` uses a speaker.
    """

    def __init__(
        self,
        folder: DataFolder,
        camera: FrameSource | str | None = None,
        *,
        pins: Factory | None = None,
        watchdog: Watchdog | None = None,
        unattended: bool = False,
        aloud: bool = False,
    ) -> None:
        self.folder = folder
        self.watchdog = watchdog or Watchdog({})
        self.recovery = Recovery()
        self.source_is_fixed = camera is not None
        self.table_for_game: Callable[[Match[Any]], Table | None] = lambda _: None
        """For a simulated table: another club table to lay for a game, if it needs one."""
        self._camera, self._pins, self.unattended = camera, pins, unattended
        self._aloud = aloud
        self.reserve = Reserve(folder.path)
        self._stopping = threading.Event()

    def __enter__(self) -> Self:
        folder = self.folder
        with ExitStack() as opened:
            opened.enter_context(folder)
            journal = opened.enter_context(self._opened_journal())
            self._copies = Copies(journal, folder.path)
            self.settings = self._read(folder.settings, SettingsFile) or SettingsFile(
                folder.settings, salvage=True
            )
            self.table = self._read(folder.table, lambda path: read_document(path, Table))
            """The club's own table, once it has been set up."""
            self.calibration = self._read(folder.calibration, lambda path: read_json(path, Calibration))
            self.referee = Referee(journal, self.table or BARE_TABLE)
            self.caller = Caller(self.referee.refresh)
            self.synthesiser = opened.enter_context(closing(Synthesiser()))
            self.speaker = Speaker(self.referee, self.caller, self.settings, self.synthesiser)
            self.recovery.offer_copies(self.referee, folder.set_aside)
            self.recovery.reopen(self.referee)
            self.evidence = Evidence(folder.evidence)
            self.capture_loop = CaptureLoop(
                opened.enter_context(self._opened_camera()), self.referee, self._on_look
            )
            self.capture_loop.set_up(self.table, self.calibration)
            self.tray = TrayWatcher(lambda: self.table, self._on_tray)
            self.capture_loop.on_frame = self.tray.offer
            self.taught_dice = TaughtKinds(folder.dice)
            self.dice = DiceReader(self.referee, self.taught_dice.all, self._keep_roll)
            self.tray.readers.append(self.dice.read)
            self.tray.followers.append(self.dice.follow)
            self.card_pictures = CardPictures(folder.card_pictures)
            is_simulated = isinstance(self.capture_loop.camera, FollowsTheGame)
            self.tray_cards = TrayCards(
                self.referee,
                self.caller,
                self.card_pictures,
                lambda: self.dice.landings,
                simulated=is_simulated,
            )
            self.tray.readers.append(self.tray_cards.see)
            self.tray.followers.append(self.tray_cards.follow)
            self.opponent = Opponent(self.referee, self.caller, self.move_models if is_simulated else None)
            self.panel = FrontPanel(
                self.referee,
                self.settings,
                pins=self._pins,
                caller=self.caller,
                look_afresh=lambda: self.capture_loop.look_now(everywhere=True),
                on_change=self.referee.refresh,
                watchdog=self.watchdog,
            )
            self._opened = opened.pop_all()
        return self

    def start(self) -> None:
        self.settle()
        self._opened.callback(self._copies.complete)
        self._opened.callback(self._keep_moves)
        self._opened.enter_context(self.panel)
        if self._aloud:
            self._opened.enter_context(self.speaker)
        self.announce_troubles()
        self._spawn("capture", self.capture_loop.run)
        self._spawn("tray", self.tray.run)
        self._spawn("clerk", self._follow_entries)
        self._spawn("opponent", self.opponent.run)
        self._opened.callback(self.referee.refresh)
        self._opened.callback(self.tray.wake)
        self._opened.callback(self._stopping.set)

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def settle(self) -> None:
        """On a simulated table, return once its pieces follow the game and the camera has seen them.

        It never fails, since the command that led here is on disk and must be answered as such.
        """
        if isinstance(camera := self.capture_loop.camera, FollowsTheGame):
            with _logged("The simulated table cannot follow the game"), self.capture_loop.held():
                if table := self.table_for_game(self.referee.moment.match):
                    self.use_table(table)
                if camera.follow(self.referee.moment, self.capture_loop.watched_table()):
                    self.capture_loop.look_now()

    def move_models(self, poses: Mapping[str, Pose]) -> None:
        """On a simulated table. Returns once the camera has looked."""
        self.settle()
        if isinstance(camera := self.capture_loop.camera, FollowsTheGame):
            with self.capture_loop.held():
                camera.move(poses)
                self.capture_loop.look_now()

    def show_faults(self) -> None:
        troubles = (trouble.lines[0] for trouble in self.recovery.troubles)
        self.panel.fault = self.capture_loop.latest.fault or next(troubles, None)
        self.referee.refresh()

    def announce_troubles(self) -> None:
        """On the ring until they are dealt with, and once aloud."""
        self.show_faults()
        if troubles := self.recovery.troubles:
            said = [trouble.aloud for trouble in troubles if trouble.aloud]
            self.caller.remark(self.referee.moment, *said, say("station-see-the-page"))

    def misfits(self, match: Match[Any]) -> tuple[Message, ...]:
        """What players should know before they play a game on this table."""
        return misfits(match.board, self.table_for_game(match) or self.table)

    def save_table(self, table: Table) -> None:
        """Adopt a new club table. A file written by hand is first kept beside it, comments and all."""
        path = self.folder.table
        keep_if_edited(path, self.table)
        write_document(path, table)
        self.use_table(table)
        self.settle()

    def use_table(self, table: Table) -> None:
        """Adopt a club table until the box stops."""
        self.table = table
        self.referee.lay(table)
        self.capture_loop.set_up(table, self.calibration)

    def save_calibration(self, calibration: Calibration) -> None:
        write_json(self.folder.calibration, calibration)
        self.calibration = calibration
        self.capture_loop.set_up(self.table, calibration)

    def forget_calibration(self) -> None:
        if self.folder.calibration.exists():
            delete_durably(self.folder.calibration)
        self.calibration = None
        self.capture_loop.set_up(self.table, None)

    def _opened_journal(self) -> Journal:
        folder = self.folder
        with suppress(OSError):  # Or years of games could be mended and cut short, start after start.
            size = max((file.stat().st_size for file in folder.path.glob("*.sqlite")), default=0)
            if size > _LARGE_BYTES:
                self.watchdog.ask_for_time(_START_S * size / _LARGE_BYTES)
        try:
            journal = open_journal(folder.journal, folder.set_aside, self.reserve.drawn_on)
        except WeathergageError as refusal:
            if not self.unattended:
                raise
            journal = readable_part(folder.journal) if isinstance(refusal, StorageError) else Journal()
            journal.refusal = refusal.message
            self.recovery.cannot_keep("changes" if journal.games() else "games", refusal.message)
            return journal
        if not os.access(folder.path, os.W_OK):
            self.recovery.cannot_keep("disk", say("station-disk-read-only"))
        elif self.reserve.is_disk_full:
            self.recovery.cannot_keep("disk", say("station-disk-full"))
        elif self.unattended:
            self.reserve.keep()
        return journal

    def _read(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        try:
            return reader(path) if path.exists() else None
        except BadInput as refusal:
            if not self.unattended:
                raise
            self.recovery.passed_over(path, refusal, in_part=path == self.folder.settings)
            return None

    def _opened_camera(self) -> FrameSource:
        source = self._camera
        if source is not None and not isinstance(source, str):
            return source

        def opener() -> FrameSource:
            settings = self.settings.current.camera
            return open_camera(
                source or settings.source, settings, lambda: bool(self.table and self.table.tray)
            )

        return ReopeningCamera(opener)

    def _keep_moves(self) -> None:
        with _logged("The unfinished moves were not kept"):
            self.referee.stop()

    def _on_tray(self) -> None:
        self.referee.see_tray(reads_dice=reads_dice(self.tray))

    def _keep_roll(self, revision: int, dice: Sequence[Die]) -> None:
        with _logged("No picture of the dice was kept"):
            self.evidence.tray.add(revision, NO_REGION, picture_of(dice))

    def _on_look(self) -> None:
        if self.capture_loop.latest.frame is None:
            self.tray.offer(None, None)
        self.show_faults()

    def _spawn(self, name: str, loop: Callable[[threading.Event, Callable[[], None]], None]) -> None:
        arguments = (self._stopping, self.watchdog.watch(name))
        thread = threading.Thread(target=loop, args=arguments, name=name, daemon=True)
        thread.start()
        self._opened.callback(thread.join, 5.0)

    def _follow_entries(self, stopping: threading.Event, beat: Callable[[], None]) -> None:
        """The work that an entry calls for but must not hold up the writer."""
        seen = self.referee.moment
        self._copies.beat = beat
        while not stopping.is_set():
            beat()
            self.referee.wait(seen.version, _IDLE_S)
            look = self.capture_loop.latest
            for moment in self.referee.since(seen):
                is_step = moment.revision != seen.revision and moment.change and moment.change != seen.change
                seen = moment
                if is_step:
                    with _logged("No picture was kept"):
                        self.evidence.keep(moment, look)
                    self.settle()
            with _logged("The spare copy was not made"):
                self._copies.follow(time.monotonic())


@contextmanager
def _logged(failure: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        _log.exception(failure)

"""Assembles the box and runs its loops."""

import logging
import threading
from collections.abc import Callable
from contextlib import ExitStack
from typing import Self

from gpiozero import Factory

from device.cameras import Camera, ReopeningCamera, open_camera
from device.panel import FrontPanel
from device.settings import SettingsFile
from device.station.evidence import Evidence
from device.station.folder import DataFolder
from device.station.lookout import Lookout
from device.station.simulation import Simulation
from device.watchdog import Watchdog
from engine.core.journal import Journal
from engine.core.no_game import BARE_TABLE
from engine.core.referee import Referee
from engine.files.atomic import write_atomically
from engine.files.documents import document_text, read_document, write_document
from engine.files.json_files import read_json, write_json
from engine.table import Table
from vision.calibration import Calibration

_IDLE_S = 0.5
_log = logging.getLogger(__name__)


class Station:
    """A context manager. Open a game on `referee`, if one is wanted, and then `start` the loops.

    `camera` is a source for `open_camera`, a camera, or None for the one in the settings. `pins` are
    mock pins for a box with no buttons.
    """

    def __init__(
        self,
        folder: DataFolder,
        camera: Camera | str | None = None,
        *,
        pins: Factory | None = None,
        watchdog: Watchdog | None = None,
    ) -> None:
        self.folder = folder
        self.simulation = camera if isinstance(camera, Simulation) else None
        self.watchdog = watchdog or Watchdog({})
        self._camera, self._pins = camera, pins
        self._stopping = threading.Event()

    def __enter__(self) -> Self:
        folder = self.folder
        with ExitStack() as opened:
            opened.enter_context(folder)
            self.settings = SettingsFile(folder.settings)
            self.table = read_document(folder.table, Table) if folder.table.exists() else None
            """The club's own table, once it has been set up."""
            self.calibration = (
                read_json(folder.calibration, Calibration) if folder.calibration.exists() else None
            )
            self.referee = Referee(opened.enter_context(Journal(folder.journal)), self.table or BARE_TABLE)
            self.referee.reopen()
            self.evidence = Evidence(folder.evidence)
            self.lookout = Lookout(opened.enter_context(self._opened_camera()), self.referee, self._on_look)
            self.lookout.set_up(self.table, self.calibration)
            self.panel = FrontPanel(
                self.referee,
                self.settings,
                pins=self._pins,
                look_afresh=lambda: self.lookout.look_now(everywhere=True),
                on_change=self.referee.refresh,
                watchdog=self.watchdog,
            )
            self._opened = opened.pop_all()
        return self

    def start(self) -> None:
        self.settle()
        self._opened.enter_context(self.panel)
        self._spawn("capture", self.lookout.run)
        self._spawn("clerk", self._follow_entries)
        self._opened.callback(self._stopping.set)

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def settle(self) -> None:
        """On a simulated table, return once its pieces follow the game and the camera has seen them."""
        if self.simulation:
            with self.lookout.held():
                if self.simulation.follow(self.referee.moment, self.lookout.watched_table()):
                    self.lookout.look_now()

    def save_table(self, table: Table) -> None:
        """Adopt a new club table. A file written by hand is first kept beside it, comments and all."""
        path = self.folder.table
        if self.table and path.exists() and (old := path.read_bytes()) != document_text(self.table).encode():
            write_atomically(path.with_name(f"{path.name}.bak"), old)
        write_document(path, table)
        self.use_table(table)
        self.settle()

    def use_table(self, table: Table) -> None:
        """Adopt a club table until the box stops."""
        self.table = table
        self.referee.lay(table)
        self.lookout.set_up(table, self.calibration)

    def save_calibration(self, calibration: Calibration) -> None:
        write_json(self.folder.calibration, calibration)
        self.calibration = calibration
        self.lookout.set_up(self.table, calibration)

    def _opened_camera(self) -> Camera:
        source = self._camera
        if source is not None and not isinstance(source, str):
            return source

        def opener() -> Camera:
            settings = self.settings.current.camera
            return open_camera(source or settings.source, settings)

        return ReopeningCamera(opener)

    def _on_look(self) -> None:
        self.panel.fault = self.lookout.latest.fault
        self.referee.refresh()

    def _spawn(self, name: str, loop: Callable[[threading.Event, Callable[[], None]], None]) -> None:
        arguments = (self._stopping, self.watchdog.watch(name))
        thread = threading.Thread(target=loop, args=arguments, name=name, daemon=True)
        thread.start()
        self._opened.callback(thread.join, 5.0)

    def _follow_entries(self, stopping: threading.Event, beat: Callable[[], None]) -> None:
        """The work that an entry calls for but must not hold up the writer."""
        seen = self.referee.moment
        while not stopping.is_set():
            beat()
            self.referee.wait(seen.version, _IDLE_S)
            look = self.lookout.latest
            for moment in self.referee.since(seen):
                is_step = moment.revision != seen.revision and moment.change and moment.change != seen.change
                seen = moment
                try:
                    if is_step:
                        self.evidence.keep(moment, look)
                        self.settle()
                except Exception:
                    _log.exception("The work after entry %d failed", moment.revision)

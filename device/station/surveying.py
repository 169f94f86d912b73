"""A survey from the live camera, on a thread of its own so that neither frames nor commands wait for it."""

import logging
import threading
import time
from typing import Protocol

from device.station.station import Station
from engine.refusals.errors import WeathergageError
from engine.table import Table
from engine.text import Message, say
from vision.survey import Progress, Survey

_POLL_S = 0.05
_log = logging.getLogger(__name__)


class SheetHand(Protocol):
    """Moves the sheet where no person can."""

    def slide_sheet(self, progress: Progress) -> None: ...

    def clear(self) -> None: ...


class LiveSurvey:
    """Starts at once, and saves the calibration when the sheet has been everywhere that it is wanted.

    It gives up after `patience_s` with no new position, since it keeps a processor core busy.
    """

    def __init__(
        self, station: Station, table: Table, hand: SheetHand | None = None, patience_s: float = 300.0
    ) -> None:
        self.failure: Message | None = None
        """Why it ended with nothing saved."""
        self.saved = False
        self._station, self._table, self._hand, self._patience_s = station, table, hand, patience_s
        self._survey = Survey(table, station.calibration)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="survey", daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    @property
    def progress(self) -> Progress:
        return self._survey.progress

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def keep(self) -> None:
        """Stop, and save what there is. Raises BadInput if the sheet has not been seen."""
        self.stop()
        if not self.saved:
            self._save()

    def _run(self) -> None:
        try:
            self._watch()
        except WeathergageError as refusal:
            self.failure = refusal.message
        except Exception:
            _log.exception("The survey failed")
            self.failure = say("setup-survey-failed")
        finally:
            if self._hand:
                self._hand.clear()

    def _watch(self) -> None:
        used, positions, since_s = None, 0, time.monotonic()
        while not self._stopping.wait(_POLL_S):
            if self.progress.positions != positions:
                positions, since_s = self.progress.positions, time.monotonic()
            if time.monotonic() - since_s > self._patience_s:
                raise WeathergageError(say("setup-survey-gave-up"))
            if self._hand:
                self._hand.slide_sheet(self.progress)
            frame = self._station.capture_loop.latest.frame
            if frame is not None and frame is not used:
                used = frame
                if self._survey.add(frame.grey, live=True).done:
                    return self._save()
        return None

    def _save(self) -> None:
        now = self._station.table
        if now is None or (now.mat, now.references) != (self._table.mat, self._table.references):
            raise WeathergageError(say("setup-survey-table-changed"))
        self._station.save_calibration(self._survey.calibration())
        self.saved, self.failure = True, None

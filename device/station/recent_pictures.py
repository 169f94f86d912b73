"""The few pictures that a recording is made of. They are only held, and never copied or written."""

import threading
from dataclasses import dataclass

from engine.refusals import limits
from engine.table import Table
from engine.table.pose import Sighting
from engine.text import Message
from vision.arrays import Grey
from vision.calibration import Calibration

_MOST_BEFORE, _MOST_FROM_TAP = 4, 3
_APART_S = 3.0
"""Changes closer than this share a place, or one sweep of an arm would push out all that went before."""
_OLDEST_S = 300.0


@dataclass(frozen=True, eq=False)
class HeldPicture:
    grey: Grey
    taken_s: float
    sightings: dict[str, Sighting]
    warnings: tuple[Message, ...]


class RecentPictures:
    """A mistake is noticed some time after it is made, so this keeps changes and not the last frames."""

    def __init__(self) -> None:
        self._changes: list[HeldPicture] = []
        self._latest: HeldPicture | None = None
        self._place_begun_s = 0.0
        self._read_for: tuple[Table, Calibration | None] | None = None
        self._arrival = threading.Condition()

    def keep_only(self, table: Table, calibration: Calibration | None) -> None:
        """Pictures that were read for another table or survey would not replay with this one."""
        with self._arrival:
            if (table, calibration) != self._read_for:
                self._changes, self._latest, self._read_for = [], None, (table, calibration)
                self._arrival.notify_all()

    def note(self, look: HeldPicture) -> None:
        with self._arrival:
            self._latest = look
            self._changes = [old for old in self._changes if look.taken_s - old.taken_s < _OLDEST_S]
            if self._is_change(look):
                if self._changes and look.taken_s - self._place_begun_s < _APART_S:
                    self._changes.pop()
                else:
                    self._place_begun_s = look.taken_s
                self._changes = [*self._changes, look][-_MOST_BEFORE:]
                while sum(old.grey.nbytes for old in self._changes) > limits.RECENT_BYTES:
                    del self._changes[0]
            self._arrival.notify_all()

    def so_far(self) -> list[HeldPicture]:
        """Oldest first, ending with the latest picture."""
        with self._arrival:
            latest = [self._latest] if self._latest else []
            return [*(look for look in self._changes if look is not self._latest), *latest]

    def after(self, look: HeldPicture, patience_s: float) -> list[HeldPicture]:
        """Wait for the next pictures, which show noise, flicker and quiver. A dead camera gives none."""
        looks = [look]
        with self._arrival:
            read_for = self._read_for
            while len(looks) < min(_MOST_FROM_TAP, limits.RECENT_BYTES // look.grey.nbytes):
                self._arrival.wait_for(lambda: self._latest is not looks[-1], patience_s)
                if self._latest is None or self._latest is looks[-1] or read_for is not self._read_for:
                    break
                looks.append(self._latest)
        return looks[1:]

    def _is_change(self, look: HeldPicture) -> bool:
        if any(sighting.status == "moving" for sighting in look.sightings.values()):
            return False
        last = self._changes[-1] if self._changes else None
        return last is None or (last.sightings, last.warnings) != (look.sightings, look.warnings)

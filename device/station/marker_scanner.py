"""Finds every marker on the mat, whoever's it is.

The capture loop keeps quiet about the markers of its own pieces, and may pass over small ones of no piece.
"""

import threading

from device.cameras import Frame
from device.station.station import Station
from engine.refusals.errors import BadInput
from engine.table import DICTIONARY_SIZES, Footprint, Marker, Piece, Table
from engine.text import say
from vision.calibration import Calibration
from vision.fitting.registration import Registration
from vision.reading import Stray
from vision.tracker import Tracker

SPECK = Footprint(shape="ellipse", length_mm=1, width_mm=1)

_SMALLEST_MM = 10.0


class MarkerScanner:
    """Works in the thread that asks, once for each frame."""

    def __init__(self, station: Station) -> None:
        self._station = station
        self._lock = threading.Lock()
        self._made_for: tuple[Table, Calibration | None, Registration | None] | None = None
        self._seen_in: Frame | None = None
        self._found: list[Stray] = []

    def markers(self) -> list[Stray]:
        """All but the table's own, in order of id. Raises BadInput when the camera cannot see the mat."""
        station = self._station
        look, table = station.capture_loop.latest, station.table
        if table is None or look.frame is None or look.reading is None or look.reading.camera is None:
            raise BadInput(look.fault or say("setup-no-picture"))
        with self._lock:
            hold = look.reading.hold
            made_for = (table, station.calibration, hold.registration if hold else None)
            if self._made_for != made_for:
                self._tracker = Tracker(table.but(pieces=(_bait(table),)), station.calibration, hold)
                self._made_for, self._seen_in = made_for, None
            if look.frame is not self._seen_in:
                self._found, self._seen_in = self._search(table, look.frame), look.frame
            return self._found

    def spare_markers(self) -> list[Stray]:
        """Those of no piece that is being followed."""
        used = {
            marker.id
            for piece in self._station.capture_loop.watched_table().pieces
            for marker in piece.markers
        }
        return [stray for stray in self.markers() if stray.id not in used]

    def _search(self, table: Table, frame: Frame) -> list[Stray]:
        reading = self._tracker.observe(frame.grey, frame.taken_s)
        [bait] = _bait(table).markers
        caught = [
            Stray(id=bait.id, size_mm=bait.size_mm, x_mm=p.x_mm, y_mm=p.y_mm, heading_deg=p.heading_deg)
            for p in (sighting.pose for sighting in reading.sightings.values() if sighting.seen)
        ]
        found = (stray for stray in (*reading.strays, *caught) if stray.id not in table.reserved_ids)
        return sorted(found, key=lambda stray: stray.id)


def _bait(table: Table) -> Piece:
    """A piece with a very small marker, which makes a tracker search finely."""
    unused = set(range(DICTIONARY_SIZES[table.dictionary])) - table.reserved_ids
    return Piece(name="bait", base=SPECK, markers=(Marker(id=max(unused, default=0), size_mm=_SMALLEST_MM),))

"""Holds the box to a ruler: two spare markers, measured just as two ships would be."""

import math
from collections.abc import Sequence

from device.station.marker_scanner import SPECK
from device.station.station import Station
from engine.base.value import Value
from engine.measuring import Scene
from engine.refusals.errors import BadInput
from engine.table import Marker, Piece, Table
from engine.text import Length, say
from vision.arrays import Grey
from vision.calibration import Calibration
from vision.reading import Stray
from vision.tracker import Hold, Tracker

LEAST_APART_MM = 150.0
READING_MM = 1.0
"""What a person may be out by in reading a ruler twice."""


class RulerCheck(Value):
    ruler_mm: float
    measured_mm: float
    uncertainty_mm: float

    @property
    def error_mm(self) -> float:
        return abs(self.measured_mm - self.ruler_mm)

    @property
    def agrees(self) -> bool:
        return self.error_mm <= self.uncertainty_mm + READING_MM


def ruler_markers(spares: Sequence[Stray]) -> tuple[Stray, Stray]:
    """The two spare markers with the lowest ids, which are those printed for the purpose."""
    strays = sorted(spares, key=lambda stray: stray.id)
    if len(strays) < 2:
        raise BadInput(say("setup-ruler-lay", count=len(strays)))
    first, second = strays[:2]
    if first.id == second.id:
        raise BadInput(say("setup-marker-twice", id=str(first.id)))
    if math.dist((first.x_mm, first.y_mm), (second.x_mm, second.y_mm)) < LEAST_APART_MM:
        least = Length(mm=LEAST_APART_MM, unit="cm")
        raise BadInput(say("setup-ruler-too-near", first=str(first.id), second=str(second.id), least=least))
    return first, second


def check_ruler(station: Station, table: Table, spares: Sequence[Stray], ruler_mm: float) -> RulerCheck:
    markers = [Marker(id=stray.id, size_mm=stray.size_mm) for stray in ruler_markers(spares)]
    look = station.capture_loop.latest
    if look.frame is None:
        raise BadInput(look.fault or say("setup-no-picture"))
    hold = look.reading.hold if look.reading else None
    return measure_ruler(look.frame.grey, table, station.calibration, markers, ruler_mm, hold=hold)


def measure_ruler(
    grey: Grey,
    table: Table,
    calibration: Calibration | None,
    markers: Sequence[Marker],
    ruler_mm: float,
    *,
    hold: Hold | None = None,
) -> RulerCheck:
    """A tracker of its own takes the markers for pieces, because a stray carries no uncertainty."""
    pieces = tuple(Piece(name=str(marker.id), base=SPECK, markers=(marker,)) for marker in markers)
    table = table.but(pieces=pieces, terrain=())
    reading = Tracker(table, calibration, hold).observe(grey, 0.0)
    poses = {name: sighting.pose for name, sighting in reading.sightings.items() if sighting.seen}
    if len(poses) < 2:
        raise BadInput(reading.fault or say("setup-ruler-lay", count=len(poses)))
    return RulerCheck(
        ruler_mm=ruler_mm,
        measured_mm=round(math.dist(*(pose.point for pose in poses.values())), 2),
        uncertainty_mm=round(Scene(table, poses).uncertainty_mm(*poses), 2),
    )

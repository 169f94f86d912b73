"""Times the real vision code on this machine, over a rendered table."""

import statistics
import time
from collections.abc import Iterator

from device.doctor.finding import Finding
from engine.table import Footprint, Marker, Mat, Piece, Table
from engine.table.pose import Pose
from engine.table.references import standard_references
from engine.text import say
from vision.camera_models import MODULE_3, CameraModel
from vision.simulated import Rig, SimulatedTable
from vision.tracker import Tracker

_SHIPS = 12
_FRAMES = 5
_SLOW_FRAME_MS = 500


def vision(model: CameraModel = MODULE_3) -> Iterator[Finding]:
    mat = Mat(width_mm=1524, height_mm=1067)
    table = Table(mat=mat, references=standard_references(mat), pieces=tuple(map(_ship, range(_SHIPS))))
    poses = {
        piece.name: Pose(x_mm=280 + 320 * (n % 4), y_mm=260 + 270 * (n // 4), heading_deg=37 * n % 360)
        for n, piece in enumerate(table.pieces)
    }
    simulated, tracker = SimulatedTable(table, poses, rig=Rig.over(mat, model)), Tracker(table)
    times_ms = []
    for frame in range(_FRAMES + 1):
        name = table.pieces[frame].name
        simulated.move(name, poses[name].but(x_mm=poses[name].x_mm + 40))
        picture, started_s = simulated.render(), time.perf_counter()
        reading = tracker.observe(picture, float(frame))
        times_ms.append(round(1000 * (time.perf_counter() - started_s)))

    found = sum(sighting.seen for sighting in reading.sightings.values())
    first, later = times_ms[0], round(statistics.median(times_ms[1:]))
    size = "{} × {}".format(*model.size)
    if found < _SHIPS:
        yield Finding("fault", say("doctor-vision-blind", found=found, ships=_SHIPS))
    yield Finding("good", say("doctor-vision", size=size, ships=_SHIPS, first=first, later=later))
    if later > _SLOW_FRAME_MS:
        yield Finding("warning", say("doctor-vision-slow"))


def _ship(number: int) -> Piece:
    ends = ((10 + 2 * number, -62), (11 + 2 * number, 62))
    return Piece(
        name=f"Ship {number + 1}",
        base=Footprint(shape="ellipse", length_mm=100, width_mm=50),
        markers=tuple(Marker(id=marker, size_mm=18, forward_mm=forward) for marker, forward in ends),
    )

"""From photos to reports, for the command line and for an upload alike."""

from engine.refusals.errors import BadInput
from engine.report import Report, make_report
from engine.table import Table
from engine.text import say
from vision.arrays import Grey
from vision.calibration import Calibration
from vision.camera import Camera
from vision.tracker import Tracker

_SECONDS_APART = 1.0
_LEAST_SIDE_PX = 64


class PhotoReporter:
    """Measures photos from one camera, in the order in which they were taken."""

    def __init__(self, table: Table, calibration: Calibration | None = None) -> None:
        self._table = table
        self._tracker = Tracker(table, calibration)
        self._now_s = 0.0

    def measure(self, photo: Grey, source: str, *, rulings: bool = True) -> tuple[Report, Camera]:
        """The report, and the camera with which to draw it on the photo. `source` names the photo."""
        if min(photo.shape) < _LEAST_SIDE_PX:
            raise BadInput(say("photo-too-small", source=source, height=photo.shape[0], width=photo.shape[1]))
        self._now_s += _SECONDS_APART
        try:
            reading = self._tracker.observe(photo, self._now_s)
        except BadInput as refusal:
            raise BadInput(say("file-in", source=source, cause=refusal.message)) from None
        if reading.camera is None:
            assert reading.fault is not None
            raise BadInput(say("file-in", source=source, cause=reading.fault))
        poses = {name: sighting.pose for name, sighting in reading.sightings.items() if sighting.seen}
        warnings = list(reading.advice)
        on_tray = self._table.reserved_ids - {reference.id for reference in self._table.references}
        if ids := tuple(map(str, sorted({stray.id for stray in reading.strays} - on_tray))):
            warnings.append(say("report-strays", ids=ids, count=len(ids)))
        return make_report(self._table, poses, warnings, rulings=rulings), reading.camera

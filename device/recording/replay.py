"""A box that stands over a recording, in a data folder of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from device.pins import mock_pins
from device.recording.contents import Recording
from device.recording.file import picture_name
from device.station import DataFolder, Station
from engine.files.documents import write_document
from engine.files.json_files import write_json


@contextmanager
def replaying(recording: Recording) -> Iterator[Station]:
    """The station has yet to be entered. Its pins are mock ones, since the settings are another box's."""
    with TemporaryDirectory(prefix="weathergage-replay-") as scratch:
        folder, pictures = DataFolder(Path(scratch)), Path(scratch, "recording")
        write_document(folder.table, recording.table)
        write_document(folder.settings, recording.settings)
        if recording.calibration:
            write_json(folder.calibration, recording.calibration)
        pictures.mkdir()
        for number, png in enumerate(recording.pngs, 1):
            (pictures / picture_name(number)).write_bytes(png)
        yield Station(folder, str(pictures), pins=mock_pins())

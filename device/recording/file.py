"""A recording as a zip file. No name in a stranger's file is ever used as a path."""

import io
import zipfile
from pathlib import Path
from typing import BinaryIO

from pydantic_core import to_json

from device.recording.contents import Readings, Recording
from device.settings import SETTINGS_FILE_NAME, BoxSettings
from engine.files.documents import document_text, parse_document
from engine.files.json_files import parse_json
from engine.files.problems import checked
from engine.files.reading import read_bytes
from engine.files.zips import ZIP_FAULTS, count_listed, read_member
from engine.refusals import limits
from engine.refusals.errors import BadInput, TooLarge
from engine.table import Table
from engine.text import say
from vision.calibration import Calibration

_READINGS, _TABLE, _SURVEY = "recording.json", "table.toml", "calibration.json"
_MOST_LISTED = 8 * limits.RECORDING_PICTURES
"""Zipping again on a computer adds hidden files."""


def picture_name(number: int) -> str:
    return f"picture-{number}.png"


def is_recording(source: str) -> bool:
    """Whether it is meant for one. No video or photo is a zip file."""
    path = Path(source)
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return path.suffix.lower() == ".zip" or file.read(4) == b"PK\x03\x04"
    except (OSError, ValueError):
        return False


def write_recording(recording: Recording, file: BinaryIO) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_READINGS, to_json(recording.readings, indent=1))
        archive.writestr(_TABLE, document_text(recording.table))
        archive.writestr(SETTINGS_FILE_NAME, document_text(recording.settings))
        if recording.calibration:
            archive.writestr(_SURVEY, to_json(recording.calibration, indent=1))
        for number, png in enumerate(recording.pngs, 1):
            archive.writestr(picture_name(number), png, zipfile.ZIP_STORED)


def read_recording(path: Path) -> Recording:
    content = read_bytes(path, limits.RECORDING_BYTES)
    foreign = BadInput(say("recording-foreign", source=path.name))
    if not content.startswith(b"PK") or count_listed(content) > _MOST_LISTED:
        raise foreign
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except ZIP_FAULTS:
        raise BadInput(say("recording-cut-short", source=path.name)) from None
    if _READINGS not in archive.namelist():
        raise foreign
    return _Parts(archive, path.name).recording()


class _Parts:
    def __init__(self, archive: zipfile.ZipFile, source: str) -> None:
        self._archive, self._source = archive, source
        self._room = limits.RECORDING_BYTES

    def recording(self) -> Recording:
        # The readings come first, since a newer file's other faults are only symptoms.
        readings = checked(Readings, parse_json(*self._part(_READINGS)), self._source)
        table, table_source = self._part(_TABLE)
        settings, settings_source = self._part(SETTINGS_FILE_NAME)
        calibration = None
        if _SURVEY in self._archive.namelist():
            survey, source = self._part(_SURVEY)
            calibration = checked(Calibration, parse_json(survey, source), source)
        names = [picture_name(number) for number, _ in enumerate(readings.pictures, 1)]
        return Recording(
            parse_document(table, Table, table_source),
            calibration,
            parse_document(settings, BoxSettings, settings_source),
            readings,
            [self._part(name, limits.RECORDING_BYTES)[0] for name in names],
        )

    def _part(self, name: str, limit: int = limits.JSON_BYTES) -> tuple[bytes, str]:
        """Its content, and what to call it in a refusal."""
        source = f"{self._source}/{name}"
        try:
            member = self._archive.getinfo(name)
            if member.file_size > limit:
                raise TooLarge(say("file-too-large", source=source, kilobytes=limit // 1000))
            self._room -= member.file_size
            if self._room < 0:
                most = limits.RECORDING_BYTES // 1000
                raise TooLarge(say("file-too-large", source=self._source, kilobytes=most))
            return read_member(self._archive, member, member.file_size), source
        except ZIP_FAULTS:
            raise BadInput(say("recording-damaged", source=self._source, part=name)) from None

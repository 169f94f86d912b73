"""Runs every check that applies to this machine, and writes the report."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import chdir
from dataclasses import dataclass, field
from pathlib import Path

from device.doctor import parts, walk
from device.doctor.finding import Check, Finding, findings_of
from device.doctor.machine import Machine, disk
from device.doctor.sound import sound
from device.pins import header_pins
from device.ring import open_lights
from device.settings import BoxSettings, SettingsFile
from engine.files.documents import document_text
from engine.text import ENGLISH, say


@dataclass
class Examination:
    data: Path
    settings_file: Path
    camera: str | None = None
    """In place of the one in the settings."""
    person: walk.Person | None = None
    """With nobody at the box, the buttons and LEDs are not tried."""
    timed: bool = True
    machine: Machine = field(default_factory=Machine)
    settings: BoxSettings = field(default_factory=BoxSettings, init=False)

    def findings(self) -> Iterator[Finding]:
        return findings_of(self._checks())

    def report(self, findings: Sequence[Finding]) -> str:
        """In English, for a bug report. It leaves out the service's log, which holds the link that joins."""
        lines = [finding.line(ENGLISH) for finding in findings]
        return "\n".join([ENGLISH(say("doctor-report-title")), "", *lines, "", document_text(self.settings)])

    def _checks(self) -> Iterator[Check]:
        yield from self._checks_of_machine()
        yield from self._checks_of_parts()

    def _checks_of_machine(self) -> Iterator[Check]:
        machine = self.machine
        yield from (machine.versions, self._read_settings, lambda: disk(self.data))
        if machine.model:
            yield from (machine.groups, machine.power, machine.camera_memory, machine.service)
            yield lambda: parts.spi(machine, self.settings.ring)
        else:
            yield lambda: [Finding("skipped", say("box-no-pins"))]

    def _checks_of_parts(self) -> Iterator[Check]:
        machine = self.machine
        if machine.unit_is_active("weathergage.service"):
            yield lambda: [Finding("skipped", say("doctor-service-running"))]
        else:
            yield lambda: parts.camera(self.camera or self.settings.camera.source, self.settings.camera)
            if machine.model:
                yield self._try_pins
        yield lambda: sound(self.settings.sound, machine.root, self.person)
        if self.timed:
            yield _time_vision

    def _read_settings(self) -> Iterator[Finding]:
        folder = self.settings_file.parent
        if os.access(folder, os.F_OK) and not os.access(folder, os.X_OK):
            yield Finding("warning", say("doctor-settings-private", folder=str(folder)))
            return
        self.settings = SettingsFile(self.settings_file).current
        saved = "saved" if self.settings_file.exists() else "defaults"
        yield Finding("good", say("doctor-settings", file=str(self.settings_file), state=saved))

    def _try_pins(self) -> Iterator[Finding]:
        # lgpio leaves a pipe in the folder that it is loaded from.
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            found = list(parts.pins(self.machine))
        yield from found
        if self.person is None:
            yield Finding("skipped", say("doctor-no-walk"))
            return
        ring = self.settings.ring
        with header_pins(self.machine.root) as pins:
            yield from walk.buttons(self.settings.buttons, pins, self.person)
            if ring.kind != "none":
                yield from walk.leds(ring, open_lights(ring, pins), self.person)


def _time_vision() -> Iterator[Finding]:
    from device.doctor.timing import vision  # Late, so that a broken OpenCV is a finding.

    return vision()

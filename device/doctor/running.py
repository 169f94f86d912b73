"""The doctor inside a running box, which asks the parts that hold the camera, the pins and the speaker."""

from collections.abc import Iterator

from device.doctor import parts
from device.doctor.examination import Examination
from device.doctor.finding import Check, Finding
from device.doctor.machine import Machine
from device.station import Station
from engine.text import say

_FRAMES = 4
"""Few, since play has no pictures meanwhile."""


class RunningExamination(Examination):
    def __init__(self, station: Station, machine: Machine | None = None) -> None:
        super().__init__(station.folder.path, station.folder.settings, machine=machine or Machine())
        self.settings, self._station = station.settings.current, station

    def _checks_of_parts(self) -> Iterator[Check]:
        yield from (self._troubles, self._camera, self._fittings, self._sound)

    def _troubles(self) -> Iterator[Finding]:
        return (Finding("fault", trouble.lines[0]) for trouble in self._station.recovery.troubles)

    def _camera(self) -> Iterator[Finding]:
        loop = self._station.capture_loop
        with loop.held():
            found = list(parts.pictures(loop.camera, _FRAMES))
        yield from found
        if self._station.table:
            look = loop.latest
            yield from (Finding("warning", text) for text in (look.fault, *look.advice) if text)

    def _fittings(self) -> Iterator[Finding]:
        faults = self._station.panel.state.faults
        yield from (Finding("fault", fault) for fault in faults)
        if self.machine.model and not faults:
            yield Finding("good", say("doctor-fittings"))

    def _sound(self) -> Iterator[Finding]:
        speaker = self._station.speaker
        speaker.review()
        state = speaker.state
        if state.fault:
            yield Finding("warning" if self.settings.sound.on else "skipped", state.fault)
        else:
            yield Finding("good", say("doctor-speaks", output=state.output or ""))
        if state.lapse:
            yield Finding("warning", state.lapse)

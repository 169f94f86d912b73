"""What the set-up routes share between requests."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from flask import current_app

from device.demo.set_up_hand import SimulatedHand
from device.station.marker_scanner import MarkerScanner
from device.station.surveying import LiveSurvey
from device.tray.lesson import DiceLesson
from engine.core.stored.reading import is_stored_and_sound
from engine.refusals.errors import BadInput, NotAllowed
from engine.table import Table
from engine.text import say
from web.box import Box, box
from web.setup.notes import NotesFile
from web.setup.refusals import filled_in
from web.setup.snapshot import Snapshot


@dataclass
class SetupContext:
    notes: NotesFile
    scanner: MarkerScanner
    hand: SimulatedHand | None
    dice_lesson: DiceLesson
    survey: LiveSurvey | None = None
    photos: dict[str, Snapshot] = field(default_factory=dict)
    """Each phone's last, by the phone's id."""
    writing: threading.RLock = field(default_factory=threading.RLock)
    """Held from reading a file to saving it, so that two phones cannot undo each other's change."""


def install_context(extensions: dict[str, Any]) -> None:
    served: Box = extensions["weathergage"]
    station = served.station
    hand = SimulatedHand(station, served.simulation) if served.simulation else None
    notes, panel = NotesFile(station.folder.guide), station.panel
    panel.on_aligned = lambda: notes.update(ring_aligned=True, aligned_ring=panel.ring.settings.fitted)
    lesson = DiceLesson(station.tray, station.dice, station.taught_dice)
    extensions["weathergage.setup"] = SetupContext(notes, MarkerScanner(station), hand, lesson)


def context() -> SetupContext:
    found: SetupContext = current_app.extensions["weathergage.setup"]
    return found


def hand() -> SimulatedHand:
    if found := context().hand:
        return found
    raise NotAllowed(say("http-not-simulated"))


def club_table() -> Table:
    if table := box().station.table:
        return table
    raise BadInput(say("setup-mat-first"))


def sound(table: Table) -> Table:
    """A table that was put together unchecked, or the refusal that its file would get."""
    if is_stored_and_sound(table):  # a saved game's need not keep to today's limits
        return table
    return filled_in(Table, table.model_dump(mode="json", by_alias=True))


def change_club_table(change: Callable[[Table], Table]) -> None:
    with context().writing:
        save_club_table(sound(change(club_table())))


def save_club_table(table: Table) -> None:
    station = box().station
    with context().writing:
        old = station.table
        station.save_table(table)
        if old is None or (old.mat, old.references, old.camera) != (
            table.mat,
            table.references,
            table.camera,
        ):
            context().notes.update(ruler=None)
            if box().simulation:  # its camera is made to fit the mat, so it now has another lens
                station.forget_calibration()

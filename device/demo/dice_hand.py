"""The demo's hand at the tray. Its dice reach the game only through the camera."""

import time
from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from device.demo.simulation import Simulation
from device.station import Station
from device.tray.dice import rolls_due
from device.tray.fitting import usual_lid
from device.tray.watcher import TrayPicture
from engine.core.prompts import NamedDie
from engine.refusals.errors import DeviceFault
from engine.text import say
from vision.simulated import SimulatedTray
from vision.simulated.dice import RED, WHITE, Die

DIE_MM = 22.0
"""Large, because the simulated camera has no more pixels than the markers need."""
_BLUE = (190, 80, 30)
_OWNED, _TRIAL = 8, 4
_PATIENCE_S = 6.0


def lay_tray(station: Station, avoid: Collection[int] = ()) -> None:
    """Until the box stops, if no tray has been set up."""
    if station.table and not station.table.tray:
        table = station.capture_loop.watched_table()
        station.use_table(station.table.but(tray=usual_lid(220, 150, DIE_MM, table, avoid=avoid)))
        station.settle()


def ready_tray(station: Station, simulation: Simulation) -> SimulatedTray:
    """The tray, emptied, once the camera has seen it so."""
    lay_tray(station)
    tray, seen = simulation.table.tray, station.tray.latest
    if tray is None:
        raise DeviceFault(say("tray-lost"))
    stale = seen if tray.dice or tray.things else None
    tray.dice = ()
    tray.take()
    _await_picture(station, stale)
    return tray


def _await_picture(station: Station, stale: TrayPicture | None) -> None:
    deadline_s = time.monotonic() + _PATIENCE_S
    while station.tray.latest in (None, stale) and time.monotonic() < deadline_s:
        time.sleep(0.05)


def show_numerals(station: Station, simulation: Simulation, face: int, luck: Random) -> None:
    """Lay dice with numerals, all showing one face, and return once the camera has seen them."""
    tray = ready_tray(station, simulation)
    empty = station.tray.latest
    tray.throw([Die(0, 0, face, style="numerals")] * 2, luck)
    _await_picture(station, empty)


def roll_dice(station: Station, simulation: Simulation, luck: Random) -> None:
    """As many as are still wanted, or a handful when none is."""
    tray = ready_tray(station, simulation)
    shown = station.dice.shown
    due = shown.due or next(iter(rolls_due(station.referee.moment)), None)
    places = due.form.places if due else (None,) * _TRIAL
    if due and shown.revision is None and not shown.is_offer:
        places = places[sum(not die.doubt for die in shown.dice) :] or places
    dice = [dressed(Die(0, 0, luck.randint(1, 6)), place, places) for place in places[:_OWNED]]
    tray.throw(dice, luck)


def dressed(die: Die, place: NamedDie | None, places: Sequence[NamedDie | None]) -> Die:
    """In the colour that its place calls for. Those that go with a white die are red."""
    colour = place.colour if place else "red" if any(places) else None
    body = {"red": RED, "blue": _BLUE}.get(colour or "")
    return replace(die, body=body, pip=WHITE) if body else die

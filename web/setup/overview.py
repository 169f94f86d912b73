"""How far set-up has got. It is read from the box itself, so a reload or a second phone sees the same."""

from typing import Literal

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue

from device.station import Station
from device.tray.fitting import trouble_with
from engine.base.value import Value
from engine.core.registry import every_game
from engine.table import TERRAIN_KINDS, Table
from engine.text import Length, Message, say, verbatim
from web.box import answer, body, box
from web.setup.context import context
from web.setup.notes import STEPS, Notes, Step
from web.setup.ruler import verdict_on
from web.setup.survey import standing_survey
from web.state import chart

routes = Blueprint("overview", __name__)

State = Literal["done", "to_do", "skipped", "trouble"]
Finding = tuple[State, Message | None]


class _Passed(Value):
    step: Step


@routes.get("/guide")
def guide() -> Response:
    station, notes = box().station, context().notes.current
    look, table, moment = station.capture_loop.latest, station.table, station.referee.moment
    steps = []
    for step in STEPS:
        state, text = _finding(step, station, notes) if table else ("to_do", None)
        state = "skipped" if state == "to_do" and step in notes.passed else state
        steps.append({"id": step, "state": state, "text": text})
    return answer(
        {
            "steps": steps,
            "simulated": box().simulation is not None,
            "has_wifi": box().network is not None,
            "open_game": (moment.saved.title or moment.match.game.title) if moment.saved else None,
            "plan": table and chart(table),
            "has_picture": look.frame is not None,
            "sees_mat": bool(table and look.reading and look.reading.camera),
            "references_seen": look.reading.references if look.reading else (),
            "fault": look.fault if table or look.frame is None else None,
            "advice": look.advice,
            "tray_trouble": trouble_with(station.tray),
        }
    )


@routes.post("/guide/passed")
def passed() -> ResponseReturnValue:
    notes, step = context().notes, body(_Passed).step
    notes.update(passed=tuple(one for one in STEPS if one == step or one in notes.current.passed))
    return {}


def _finding(step: Step, station: Station, notes: Notes) -> Finding:
    table, look = station.table, station.capture_loop.latest
    assert table is not None
    match step:
        case "mat":
            width, depth = (Length(mm=side, unit="cm") for side in (table.mat.width_mm, table.mat.height_mm))
            return "done", say("setup-mat-is", width=width, depth=depth)
        case "camera" if look.frame is None:
            return "trouble", say("setup-no-picture")
        case "references":
            return _references(station, table, notes)
        case "survey" if station.calibration:
            is_sound, text = standing_survey(station.calibration, table, look)
            return "done" if is_sound else "trouble", text
        case "ruler" if notes.ruler:
            return "done" if notes.ruler.agrees else "trouble", verdict_on(notes.ruler)
        case "terrain" if count := len(table.terrain) + sum(p.kind in TERRAIN_KINDS for p in table.pieces):
            return "done", say("setup-terrain-count", count=count)
        case "game" if titles := [game.title for game in every_game() if game.name == notes.game]:
            return "done", titles[0]
        case "ring" if notes.is_aligned(station.settings.current.ring):
            return "done", None
        case "sound" if step in notes.passed and (speaker := station.speaker.state).speaks:
            return "done", verbatim(speaker.output or "")
        case "camera" | "print" | "pieces" if step in notes.passed:
            return "done", None
    return "to_do", None


def _references(station: Station, table: Table, notes: Notes) -> Finding:
    reading = station.capture_loop.latest.reading
    seen, due = len(reading.references) if reading else 0, len(table.references)
    text = say("setup-references-seen", seen=seen, due=due)
    if reading and reading.camera and (seen == due or "references" in notes.passed):
        return "done", text
    return "trouble" if reading and "references" in notes.passed else "to_do", text

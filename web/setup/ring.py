"""Which ring is fitted, and which of its lights points north."""

from typing import Annotated

from flask import Blueprint, Response
from pydantic import Field

from device.settings import RingKind
from engine.base.value import Value
from engine.files.fields import FileValue, Whole
from web.box import answer, body, box, json_body
from web.setup.context import context
from web.setup.forms import form_of
from web.setup.labels import SHARED_TOPIC
from web.setup.refusals import filled_in

routes = Blueprint("ring", __name__, url_prefix="/ring")


class Fitting(FileValue):
    kind: RingKind
    leds: Whole = Field(ge=8, le=144)
    brightness_percent: Whole = Field(ge=1, le=100)


class _Seen(Value):
    points_deg: Annotated[float, Field(ge=0, le=360)]
    runs_clockwise: bool


@routes.get("")
def ring() -> Response:
    station = box().station
    saved, lit = station.settings.current.ring, station.panel.ring.settings
    value = Fitting(
        kind=saved.kind, leds=saved.leds, brightness_percent=max(1, round(100 * saved.brightness))
    )
    return answer(
        {
            "form": form_of(Fitting, SHARED_TOPIC),
            "value": value,
            "leds": lit.led_count,
            "aligned": context().notes.current.is_aligned(saved),
            "aligning": station.panel.state.aligning,
            "faults": station.panel.state.faults,
        }
    )


@routes.put("")
def fit() -> Response:
    asked = filled_in(Fitting, json_body())
    changes = {"kind": asked.kind, "leds": asked.leds, "brightness": asked.brightness_percent / 100}
    station = box().station
    before = station.settings.current.ring
    if station.settings.update(ring=changes).ring.fitted != before.fitted:
        station.panel.refit()
        context().notes.reopen("ring", ring_aligned=False)
    return ring()


@routes.post("/begin")
def begin() -> Response:
    box().station.panel.begin_alignment()
    return ring()


@routes.post("/align")
def align() -> Response:
    """Where the north light really points. Sent twice, it turns the ring only once."""
    panel, seen = box().station.panel, body(_Seen)
    if panel.state.aligning:
        panel.end_alignment(seen.points_deg, seen.runs_clockwise)
    return ring()


@routes.post("/cancel")
def cancel() -> Response:
    box().station.panel.leave_alignment()
    return ring()

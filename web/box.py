"""What the routes share: the box behind the app, and the phone and language of the present request."""

import threading
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from flask import Response, current_app, g, request
from pydantic_core import to_json

from device.demo.simulation import Simulation, simulation_of
from device.network.link import NetworkLink
from device.station import Station
from device.station.opponent import Audience
from engine.core.seats import Viewer
from engine.files.json_files import parse_json
from engine.files.problems import checked
from engine.refusals import limits
from engine.refusals.errors import NotAllowed
from engine.text import LANGUAGES, Language, Unit, Units, Wording, say
from web.access import Access, Phone
from web.admissions import Admissions
from web.password import Password
from web.state import States
from web.streams import Streams
from web.table_voice import TableVoice
from web.throttle import Throttle, Turnstile

T = TypeVar("T")

_JOIN_TRIES = 40
_UNITS: tuple[Units, ...] = ("paces", "cm")


@dataclass
class Box:
    station: Station
    access: Access
    on_network: bool = False
    """Whether other machines can reach it."""
    network: NetworkLink | None = field(default_factory=NetworkLink.from_environment)
    admissions: Admissions = field(default_factory=Admissions)
    password: Password = field(default_factory=Password.from_environment)
    states: States = field(default_factory=States)
    requests: Throttle = field(
        default_factory=lambda: Throttle(limits.REQUESTS_PER_SECOND, limits.REQUEST_BURST)
    )
    join_tries: Throttle = field(default_factory=lambda: Throttle(0.2, _JOIN_TRIES))
    streams: Streams = field(default_factory=Streams)
    slow_work: Turnstile = field(default_factory=lambda: Turnstile(limits.SLOW_JOBS))
    """Held for a report, an import or the like, so that they cannot add up to more memory than a Pi has."""
    hints: Turnstile = field(default_factory=lambda: Turnstile(limits.SLOW_JOBS))
    """Apart from those, so that a hint never waits for an import."""
    closing: threading.Event = field(default_factory=threading.Event)
    voice: TableVoice = field(init=False)

    def __post_init__(self) -> None:
        self.voice = TableVoice(self.station.speaker.give_way)
        self.station.opponent.audience = self._audience

    def _audience(self) -> Audience:
        if self.voice.holder or self.station.speaker.state.speaks:
            return "listening"
        return "reading" if self.streams.are_read else "nobody"

    @property
    def simulation(self) -> Simulation | None:
        return simulation_of(self.station)


def box() -> Box:
    found: Box = current_app.extensions["weathergage"]
    return found


def phone() -> Phone:
    """The sender of a request that has passed the guard."""
    sender: Phone = g.phone
    return sender


def viewer() -> Viewer:
    return viewer_of(phone())


def viewer_of(sender: Phone) -> Viewer:
    return replace(sender.standing.viewer, owner=sender.name if sender.standing.owner else None)


def require_owner() -> None:
    if not phone().standing.owner:
        raise NotAllowed(say("join-owners-only"))


def require_player() -> None:
    if not viewer().may_act:
        raise NotAllowed(say("referee-spectator"))


def require_simulation() -> Simulation:
    if simulation := box().simulation:
        return simulation
    raise NotAllowed(say("http-not-simulated"))


def wording() -> Wording:
    """From the query, else the phone's cookies, else its browser's languages."""
    asked = [request.args.get("lang"), request.cookies.get("lang")]
    asked += [tag.partition("-")[0].lower() for tag in request.accept_languages.values()]
    language: Language = next((known for tag in asked for known in LANGUAGES if known == tag), "en")
    asked = [request.args.get("units"), request.cookies.get("units")]
    units = next((known for name in asked for known in _UNITS if known == name), _UNITS[0])
    return Wording(language, units)


def answer(data: Any, units: Unit | None = None) -> Response:
    """JSON, with every message a sentence in the phone's language."""
    return Response(
        to_json(data, context=wording().in_units(units), by_alias=False), mimetype="application/json"
    )


def json_body() -> Any:
    return parse_json(request.get_data(), "request", limits.REQUEST_BYTES)


def body(model: type[T]) -> T:
    return checked(model, json_body(), "request")


def upload() -> bytes:
    """The raw body of a request that carries a file."""
    request.max_content_length = limits.UPLOAD_BYTES
    return request.get_data()

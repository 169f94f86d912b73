"""The game: its state, its log, measurements and commands."""

import math
from itertools import chain, islice

from flask import Blueprint, Response, abort, g, request
from flask.typing import ResponseReturnValue
from pydantic_core import to_json

from engine.base.units import Point
from engine.core.computer.hints import hint_for
from engine.core.computer.roles import GiveRoles, role_named
from engine.core.deck_files import pictures_in
from engine.core.disputes.review import caution_about
from engine.core.log import LogEntry
from engine.core.moment import Moment
from engine.files.problems import checked
from engine.refusals import limits
from engine.refusals.errors import BadInput, NotAllowed
from engine.text import say
from web.box import answer, box, json_body, phone, viewer, wording
from web.phone_state import phone_state
from web.state import chart, chart_version, pieces_of

routes = Blueprint("play", __name__, url_prefix="/api")

_LOG_PAGE = 200
_AS_IT_WAS = ("turn", "phase", "phases", "wind", "gauge", "shapes", "panels")


@routes.get("/state")
def state() -> Response:
    content = phone_state(box(), box().station.referee.moment, phone(), wording())
    return Response(content, mimetype="application/json")


@routes.get("/chart")
def chart_of_table() -> Response:
    return answer(chart(box().station.referee.moment.match.board.table))


@routes.post("/commands")
def command() -> ResponseReturnValue:
    station = box().station
    g.unit = station.referee.moment.match.unit  # for a refusal
    sent = json_body()
    _keep_others_seats(sent)
    revision = station.referee.submit(sent, viewer())
    station.settle()
    return {"revision": revision}


@routes.get("/log")
def log() -> Response:
    station = box().station
    word = wording().in_units(station.referee.moment.match.unit)
    entries = station.referee.each_logged(_whole("after") or 0, _whole("last"))

    def told(entry: LogEntry) -> bytes:
        data = entry.model_dump(mode="json", context=word)
        picture = f"/api/evidence/{entry.revision}.jpg" if entry.revision in station.evidence else None
        is_rolled = entry.revision in station.evidence.tray
        data["roll_picture"] = f"/api/tray/rolls/{entry.revision}.jpg" if is_rolled else None
        data["card_pictures"] = [pictures_in(line) for line in entry.lines]
        return to_json({**data, "text": " ".join(data["lines"]), "picture": picture})

    pages = iter(lambda: b",".join(map(told, islice(entries, _LOG_PAGE))), b"")
    start, second = b'{"entries":[' + next(pages, b""), next(pages, None)
    if second is None:
        return Response(start + b"]}", mimetype="application/json")
    # A long one is sent as it is worded, and so takes no more memory than a short one.
    rest = (b"," + page for page in chain([second], pages))
    return Response(chain([start], rest, [b"]}"]), mimetype="application/json")


@routes.get("/history/<int(max=999999999999):revision>")
def history(revision: int) -> ResponseReturnValue:
    """The chart as an entry of the open game left it."""
    referee = box().station.referee
    saved, entry = referee.moment.saved, referee.journal.entry(revision)
    if saved is None or entry is None or entry.game_id != saved.id:
        abort(404)
    then = Moment(referee.history_of(saved.id).match_at(entry.head), revision=revision)
    view, version = then.view(viewer()), chart_version(then.match.board.table)
    was = {key: getattr(view, key) for key in _AS_IT_WAS}
    return answer({"revision": revision, "chart_version": version, "pieces": pieces_of(then, view), **was})


@routes.get("/guides")
def guides() -> Response:
    moment = box().station.referee.moment
    return answer({"shapes": moment.guides}, moment.match.unit)


@routes.get("/hint")
def hint() -> Response:
    moment = box().station.referee.moment
    with box().hints:
        return answer(hint_for(moment, viewer(), _needed("prompt")), moment.match.unit)


@routes.get("/inspect")
def inspect() -> ResponseReturnValue:
    moment = box().station.referee.moment
    return answer(moment.inspect(viewer(), _needed("piece")), moment.match.unit)


@routes.get("/measure")
def measure() -> ResponseReturnValue:
    moment = box().station.referee.moment
    ends = (_piece_or_point(moment, _needed(end)) for end in ("from", "to"))
    return answer(moment.ruler(viewer(), *ends), moment.match.unit)


@routes.get("/overrule")
def overrule() -> ResponseReturnValue:
    """With `revision`, for a ruling in that entry of the log."""
    referee, pair = box().station.referee, (_needed("firer"), _needed("target"))
    moment, entry = referee.moment, referee.journal.entry(_whole("revision") or 0)
    forms = moment.overrulings(*pair) if viewer().may_act else ()
    caution = None
    if moment.saved and entry and entry.game_id == moment.saved.id:
        caution = caution_about(pair, referee.history_of(entry.game_id).match_at(entry.head), moment.match)
    return answer({"forms": forms, "caution": caution}, moment.match.unit)


def _keep_others_seats(sent: object) -> None:
    """A seated player cannot give the box a seat in which another phone sits."""
    me, match = phone(), box().station.referee.moment.match
    if (
        isinstance(sent, dict)
        and sent.get("type") == "computer"
        and me.standing.seat
        and not me.standing.owner
    ):
        asked = checked(GiveRoles, sent, "computer")
        seats = {role_named(match.game, match.state, one).name for one in asked.roles} - {me.standing.seat}
        others = (
            one for one in box().access.phones if one.standing.seat in seats - match.board.computer.keys()
        )
        if other := next(others, None):
            raise NotAllowed(say("computer-seat-is-taken", name=other.name))


def _needed(name: str) -> str:
    if not request.args.get(name):
        raise BadInput(say("http-needs", name=name))
    return request.args[name]


def _whole(name: str) -> int | None:
    text = request.args.get(name)
    if text is not None and not (text.isascii() and text.isdigit() and len(text) < 16):
        raise BadInput(say("http-not-whole", name=name))
    return None if text is None else int(text)


def _piece_or_point(moment: Moment, text: str) -> str | Point:
    if moment.match.board.table.piece(text):
        return text
    try:
        x_mm, y_mm = map(float, text.split(","))
    except ValueError:
        return text
    return (x_mm, y_mm) if math.hypot(x_mm, y_mm) <= limits.LENGTH_MM else text

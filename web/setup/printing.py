"""The PDFs, and the advice on how large to make what is in them."""

from typing import Annotated
from urllib.parse import urlsplit

from flask import Blueprint, Response, request
from pydantic import Field

from device.buttons.card import CARD_TITLE, card_tables
from engine.base.value import Value
from engine.core.registry import every_game
from engine.files.fields import FileValue
from engine.files.problems import checked
from engine.table import Table
from vision.printing.advice import advise
from vision.printing.document import make_pdf
from vision.printing.job import Chart, Paper, Part, PrintJob
from web.addresses import mdns_name, origin
from web.box import answer, body, box, wording
from web.setup.contents import ids_of
from web.setup.context import club_table, context
from web.setup.games import coming_game
from web.setup.mat import chosen_camera

routes = Blueprint("printing", __name__)

_RULER_MARKERS = 2
_MOST_SPARES = 40
_LEAST_SPARE_MM = 18
_OF_A_GAME = {"cards", "flags", "wind"}


class _Paper(Value):
    paper: Paper


class _Asked(FileValue):
    part: Annotated[tuple[Part, ...], Field(min_length=1)]
    piece: tuple[str, ...] = ()
    spares: int = Field(default=_RULER_MARKERS, ge=1, le=_MOST_SPARES)


@routes.get("/print")
def choices() -> Response:
    advice = advise(club_table(), chosen_camera())
    return answer({"paper": context().notes.current.paper, "advice": advice.messages, "address": _address()})


@routes.put("/print")
def choose_paper() -> Response:
    context().notes.update(paper=body(_Paper).paper)
    return answer({})


@routes.get("/print.pdf")
def pdf() -> Response:
    query = {key: request.args.getlist(key) for key in ("part", "piece")}
    asked = checked(_Asked, {**query, "spares": request.args.get("spares", _RULER_MARKERS)}, "request")
    # The first spares take ids that no game uses. Any more must keep clear of the game's pieces.
    coming = coming_game() if _OF_A_GAME & set(asked.part) or asked.spares > _RULER_MARKERS else None
    table = coming.table if coming else club_table()
    job = PrintJob(
        paper=context().notes.current.paper,
        parts=asked.part,
        pieces=asked.piece or None,
        spares=asked.spares,
        spare_mm=_spare_size_mm(table),
        reserved_ids=ids_of(every_game()) if "spares" in asked.part else (),
        wind_marks=coming.wind_marks if coming else {},
        buttons=Chart(CARD_TITLE, card_tables()),
        address=_address(),
        tint=context().notes.current.card_tint,
    )
    headers = {"Content-Disposition": f'attachment; filename="weathergage-{asked.part[0]}.pdf"'}
    with box().slow_work:
        content = make_pdf(table, job, wording())
    return Response(content, mimetype="application/pdf", headers=headers)


def _spare_size_mm(table: Table) -> int:
    return max(_LEAST_SPARE_MM, advise(table, chosen_camera()).marker_mm)


def _address() -> str:
    """By name, since a print outlives the address that the router lends."""
    return origin(mdns_name(), urlsplit(request.host_url).port or 80)

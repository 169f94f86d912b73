"""Choosing the colour of the cards: a preset, any colour, or the mat's own as the camera sees it."""

from flask import Blueprint, Response
from pydantic import Field

from engine.base.value import Value
from engine.refusals.errors import BadInput, WeathergageError
from engine.table import Table
from engine.text import Message, say
from vision.dictionaries import marker_cells
from vision.printing.advice import advise
from vision.printing.mat_colour import mat_colour
from vision.printing.tints import NO_TINT, PRESETS, code_of, mat_named
from web.box import answer, body, box
from web.setup.context import club_table, context
from web.setup.games import coming_game
from web.setup.mat import chosen_camera

routes = Blueprint("tinting", __name__, url_prefix="/tint")

_SHOWN_ID = 10
_TOO_SMALL = "tint-advice-small"


class _Choice(Value):
    tint: str = Field(max_length=40)


class _Strength(Value):
    is_faint: bool


@routes.get("")
def choices() -> Response:
    return _state()


@routes.put("")
def choose() -> Response:
    name = body(_Choice).tint
    mat = mat_named(name)
    return _keep(name if name in PRESETS else code_of(mat) if mat else NO_TINT)


@routes.put("/strength")
def choose_strength() -> Response:
    club_table()  # refuses before anything is kept
    context().notes.update(is_faint=body(_Strength).is_faint)
    return _state()


@routes.post("/camera")
def take_from_camera() -> Response:
    table, look = club_table(), box().station.capture_loop.latest
    if look.frame is None or look.reading is None:
        raise BadInput(look.fault or say("setup-no-picture"))
    if look.frame.colours is None:
        raise BadInput(say("tint-only-grey"))
    with box().slow_work:
        found = mat_colour(look.frame.grey, look.frame.colours.small(), look.reading, table)
    return _keep(code_of(found.colour), found.doubts)


def _keep(name: str, doubts: tuple[Message, ...] = ()) -> Response:
    club_table()  # refuses before anything is kept
    context().notes.update(tint=name)
    return _state(doubts)


def _with_coming_pieces() -> Table:
    """A game that cannot yet be opened must not keep anyone from choosing a colour."""
    try:
        coming = coming_game()
    except WeathergageError:
        coming = None
    return coming.table if coming else club_table()


def _state(doubts: tuple[Message, ...] = ()) -> Response:
    table, notes = _with_coming_pieces(), context().notes.current
    mat, tint = mat_named(notes.tint), notes.card_tint
    advice = advise(table, chosen_camera(), tint)
    presets = {NO_TINT: "#ffffff", **PRESETS}
    return answer(
        {
            "tint": notes.tint,
            "is_faint": notes.is_faint,
            "presets": [{"name": n, "label": say(f"tint-name-{n}"), "colour": c} for n, c in presets.items()],
            "mat": code_of(mat) if mat else None,
            "paper": code_of(tint.paper) if tint else "#ffffff",
            "ink": code_of(tint.ink) if tint else "#000000",
            "cells": marker_cells(table.dictionary, _SHOWN_ID).tolist(),
            "advice": [one for one in advice.on_tint if one.id != _TOO_SMALL],
            "too_small": [one for one in advice.on_tint if one.id == _TOO_SMALL],
            "doubts": doubts,
        }
    )

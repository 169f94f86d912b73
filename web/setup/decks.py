"""Teaching a deck to the camera. It is named by `game`, `kind` and `name`, as its file is."""

import random
from pathlib import Path
from typing import Literal

import numpy as np
from flask import Blueprint, Response, abort, request

from device.decks.lesson import Group
from device.decks.teaching import ShownBefore, Teaching, card_of, lessons_in
from device.demo.card_hand import laid_out
from device.tray.patches import Patch
from engine.base.value import Value
from engine.core.deck_files import PrintedCard, deck_kinds
from engine.core.registry import find_game, library_of
from engine.files.spelling import excerpt
from engine.refusals.errors import BadInput, Stale
from engine.text import Message, Words, say, verbatim
from vision.photos import encode_jpeg
from vision.straighten import whole
from web.box import answer, body, box, require_simulation
from web.setup.context import club_table, context
from web.setup.file_stores import GameStore
from web.setup.refusals import filled_in

routes = Blueprint("decks", __name__, url_prefix="/deck")

_DOZEN = 12


class _Batch(Value):
    again: bool = False
    """These are other copies of cards that were shown before."""
    simulated: bool = False


class _Change(Value):
    do: Literal["turn", "turn-all", "split", "merge", "remove", "remove-copy", "back", "tie", "take-back"]
    card: str = ""
    into: str = ""
    on: bool = True
    tie: int | None = None
    """A card's place in the deck's file."""


def lesson_names(game: str, kind: str) -> list[str]:
    """Of those with something that is not in the deck's file."""
    return [lesson.name for lesson in lessons_in(_folder(game, kind)) if not lesson.is_saved]


@routes.get("")
def read() -> Response:
    return _shown()


@routes.delete("")
def forget() -> Response:
    with context().writing:
        _teaching().forget()
    return _shown()


@routes.get("/picture.jpg")
def picture() -> Response:
    found = _teaching().picture(request.args.get("card", ""), request.args.get("turns", 0, type=int) % 4)
    return abort(404) if found is None else Response(encode_jpeg(found), mimetype="image/jpeg")


@routes.post("/batch")
def add_batch() -> Response:
    asked, teaching = body(_Batch), _teaching()
    with box().slow_work, context().writing:
        try:
            return _shown(notes=_simulate(teaching) if asked.simulated else _add(teaching, asked.again))
        except ShownBefore as doubt:
            return _shown(doubt=doubt.message)


@routes.post("/change")
def change() -> Response:
    asked, teaching = body(_Change), _teaching()
    with context().writing:
        lesson, card = teaching.read(), asked.card
        match asked.do:
            case "turn" | "turn-all":
                lesson = lesson.turning(card if asked.do == "turn" else None)
            case "split":
                lesson = lesson.splitting(card)
            case "merge":
                lesson = lesson.merging(card, asked.into)
            case "remove":
                lesson = lesson.without(*(copy.picture for copy in lesson.group_of(card).copies))
            case "remove-copy":
                lesson = lesson.without(card)
            case "back":
                lesson = lesson.changing(card, is_back=asked.on)
            case "tie":
                titles: dict[int | None, Words] = {n: c.title for n, c in enumerate(_typed()) if c.title}
                if asked.tie is not None and asked.tie not in titles:
                    raise Stale(say("setup-file-changed"))
                lesson = lesson.changing(card, tied_to=titles.get(asked.tie), saved_as=None)
            case "take-back":
                lesson = lesson.without_last_batch()
        teaching.write(lesson)
    return _shown()


@routes.post("/save")
def save() -> Response:
    store, teaching, pictures = _store(), _teaching(), box().station.card_pictures
    with context().writing:
        before = teaching.read()
        cards, lesson = teaching.as_deck(_typed(), pictures)
        if not cards:
            raise BadInput(say("teach-nothing-to-save"))
        path = store.path(lesson.name)
        rest = store.library.read(store.kind, lesson.name, store.model) if path else None
        others = rest.model_dump(mode="json", by_alias=True) if rest else {}
        store.save(lesson.name, filled_in(store.model, {**others, "card": cards}, store.topic))
        teaching.write(lesson)
        for back in set(pictures.backs()).intersection(before.saved).difference(lesson.saved):
            pictures.delete(back)
    return _shown(notes=[say("teach-saved", name=lesson.name)])


def _add(teaching: Teaching, again: bool) -> list[Message]:
    mat, capture_loop = club_table().mat, box().station.capture_loop
    capture_loop.look_now()
    look = capture_loop.latest
    if look.frame is None or look.reading is None or look.reading.camera is None:
        raise BadInput(look.fault or say("setup-no-picture"))
    patch = Patch.of_region(look.reading.camera, whole(mat))
    return teaching.add(
        np.ascontiguousarray(patch.colour(look.frame)[..., ::-1]), patch.px_per_mm, again=again
    )


def _simulate(teaching: Teaching) -> list[Message]:
    """With the next dozen of the sample deck."""
    store, simulation, station = _store(), require_simulation(), box().station
    decks = library_of(store.game).readable(store.kind, deck_kinds(store.game.documents)[store.kind])
    names = [card.picture or "" for deck in decks for card in deck.cards for _ in range(card.copies)]
    random.Random(0).shuffle(names)
    start = sum(len(group.copies) for group in teaching.read().groups)
    cards = (station.card_pictures.read(name) for name in names[start : start + _DOZEN] or names[:_DOZEN])
    laid = laid_out(simulation.table, [card for card in cards if card is not None], random.Random(start))
    with station.capture_loop.held(), laid:
        return _add(teaching, again=False)


def _shown(notes: list[Message] | None = None, doubt: Message | None = None) -> Response:
    lesson, typed = _teaching().read(), _typed()

    def shown(group: Group) -> dict[str, object]:
        at = None if group.is_back else card_of(group, typed)
        title = None if at is None else typed[at].title
        return {
            "copies": [copy.picture for copy in group.copies],
            "turns": group.turns,
            "is_back": group.is_back,
            "tie": at if title else None,
            "title": title and verbatim(title),
        }

    return answer(
        {
            "name": lesson.name,
            "groups": [shown(group) for group in lesson.groups],
            "typed": [
                {"tie": n, "title": verbatim(card.title)} for n, card in enumerate(typed) if card.title
            ],
            "has_file": bool(typed),
            "is_saved": lesson.is_saved,
            "notes": notes or [],
            "doubt": doubt,
        }
    )


def _store() -> GameStore:
    game, kind = find_game(request.args.get("game", "")), request.args.get("kind", "")
    if kind not in deck_kinds(game.documents):
        raise BadInput(say("setup-no-such-kind", kind=excerpt(kind)))
    return GameStore(game, kind)


def _folder(game: str, kind: str) -> Path:
    return box().station.folder.lessons / game / kind


def _teaching() -> Teaching:
    store = _store()
    return Teaching(_folder(store.game.name, store.kind), request.args.get("name", ""))


def _typed() -> tuple[PrintedCard, ...]:
    """The cards in the deck's file, if it has one."""
    store, name = _store(), request.args.get("name", "")
    model = deck_kinds(store.game.documents)[store.kind]
    return store.library.read(store.kind, name, model).cards if store.path(name) else ()

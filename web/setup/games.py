"""Choosing a game and its options, and starting it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

from flask import Blueprint, Response
from pydantic import StringConstraints

from engine.base.units import Point
from engine.base.value import Value
from engine.core.game import Opening
from engine.core.registry import DEFAULT_GAME, AnyGame, every_game, find_game, game_names, library_of
from engine.files.fields import FileValue
from engine.files.salvage import salvaged
from engine.refusals import limits
from engine.refusals.errors import BadInput
from engine.table import Table
from engine.text import say, verbatim
from web.box import answer, body, box, json_body
from web.setup.context import club_table, context
from web.setup.forms import form_of
from web.setup.refusals import filled_in

routes = Blueprint("games", __name__, url_prefix="/games")


@dataclass(frozen=True)
class Coming:
    """The chosen game as it would open on the club's table now."""

    game: AnyGame
    opening: Opening[Any]

    @property
    def table(self) -> Table:
        return self.opening.table

    @property
    def wind_marks(self) -> Mapping[int, Point]:
        return self.game.wind_marks(self.opening.terms, self.table)

    @property
    def state(self) -> Any:
        return self.game.first_state(self.opening.terms, self.table)


class _Start(Value):
    title: Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.NAME_LENGTH)] = ""


@routes.get("")
def games() -> Response:
    titles = {game.name: game.title for game in every_game()}
    listed = [{"name": name, "title": title} for name, title in titles.items()]
    chosen = context().notes.current.game
    own = [variant for game in every_game() for variant in _own_variants(game)]
    return answer({"games": listed, "own": own, "chosen": chosen if chosen in titles else DEFAULT_GAME})


def _own_variants(game: AnyGame) -> Iterator[dict[str, Any]]:
    """The club's own games, by their titles. A broken one is reported among the files."""
    library, kind = library_of(game, box().station.folder.path), game.variants or ""
    for name in library.names(kind) if kind else ():
        with suppress(BadInput):
            if not library.is_shipped(kind, name):
                title = getattr(library.read(kind, name, game.documents[kind]), "title", name)
                yield {"game": game.name, "name": name, "title": verbatim(title)}


@routes.get("/<name>/options")
def options(name: str) -> Response:
    game = find_game(name)
    try:
        value = _noted_options(game)
    except BadInput:  # noted by another release, or by hand
        noted = context().notes.current.options.get(name)
        value = salvaged(game.options_type, noted, "guide.json") or game.options_type()
    data = value.model_dump(mode="json", by_alias=True)
    return answer({"form": form_of(type(value), game.topic), "value": data})


@routes.put("/<name>/options")
def choose(name: str) -> Response:
    """Options are kept only if the game would open with them."""
    game, notes = find_game(name), context().notes
    chosen = filled_in(game.options_type, json_body(), game.topic)
    _opened(game, chosen)
    with context().writing:
        try:
            _noted_options(game)
        except BadInput:
            notes.keep_copy()
        data = chosen.model_dump(mode="json", by_alias=True)
        notes.update(game=name, options={**notes.current.options, name: data})
    return answer({})


@routes.post("/start")
def start() -> Response:
    station, title, coming = box().station, body(_Start).title, required_game()
    if survey := context().survey:
        survey.stop()
    if hand := context().hand:
        hand.clear()
    revision = station.referee.start(coming.game, coming.opening, title)
    station.settle()
    return answer({"revision": revision})


def coming_game() -> Coming | None:
    name = context().notes.current.game
    if name is None or name not in game_names():
        return None
    return as_last_chosen(find_game(name))


def as_last_chosen(game: AnyGame) -> Coming:
    return _opened(game, _noted_options(game))


def required_game() -> Coming:
    if coming := coming_game():
        return coming
    raise BadInput(say("setup-game-first"))


def _noted_options(game: AnyGame) -> FileValue:
    options: FileValue = filled_in(
        game.options_type, context().notes.current.options.get(game.name, {}), game.topic
    )
    return options


def _opened(game: AnyGame, options: FileValue) -> Coming:
    return Coming(game, game.open(club_table(), options, library_of(game, box().station.folder.path)))

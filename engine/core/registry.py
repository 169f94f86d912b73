"""Finds the games: every folder under `engine/games/` that holds a `game.py`."""

import difflib
import inspect
import logging
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from engine.core.game import Game, Opening
from engine.core.match import Match
from engine.files.fields import FileValue
from engine.files.library import Library
from engine.files.spelling import same_word
from engine.refusals.errors import BadInput, GameFault
from engine.table import Table
from engine.text import say

AnyGame = Game[Any, Any, Any]
DEFAULT_GAME = "dreadfleet"

_ENGINE = Path(__file__).parent.parent
_log = logging.getLogger(__name__)


@cache
def _packages() -> dict[str, str]:
    # A club's game that was made for the first release lies directly under `engine/`.
    found = (*_ENGINE.glob("*/game.py"), *_ENGINE.glob("games/*/game.py"))
    folders = (path.parent.relative_to(_ENGINE.parent) for path in found if path.parent.name != "core")
    return {folder.name.replace("_", "-"): ".".join(folder.parts) for folder in folders}


def game_names() -> tuple[str, ...]:
    """The default comes first."""
    return tuple(sorted(_packages(), key=lambda name: (name != DEFAULT_GAME, name)))


def find_game(name: str) -> AnyGame:
    if name not in game_names():
        raise _no_such_game(name, game_names())
    game: AnyGame = import_module(f"{_packages()[name]}.game").GAME
    if game.name != name:  # its saved games would be filed under a name that finds nothing
        raise GameFault(say("referee-misnamed", given=game.name, name=name))
    return game


class Picked(NamedTuple):
    """A game as players name it, and the options that the name stands for."""

    game: AnyGame
    name: str
    options: dict[str, str]

    def open(self, table: Table, options: FileValue | None, data_dir: Path | None) -> Opening[Any]:
        options = (options or self.game.options_type()).but(**self.options)
        return self.game.open(table, options, library_of(self.game, data_dir))

    def is_played_in(self, match: Match[Any]) -> bool:
        return match.game is self.game and (not self.options or self.game.name_in(match.state) == self.name)


def pick_game(name: str, data_dir: Path | None = None) -> Picked:
    """By its own name, or by that of one of its variants."""
    if name in game_names():
        return Picked(find_game(name), name, {})
    kinds = [(game, game.variants) for game in every_game() if game.variants]
    variants = {one: (game, kind) for game, kind in kinds for one in library_of(game, data_dir).names(kind)}
    if not (found := same_word(name, variants)):
        raise _no_such_game(name, (*game_names(), *variants))
    return Picked(variants[found][0], found, {variants[found][1]: found})


def _no_such_game(name: str, known: tuple[str, ...]) -> BadInput:
    nearest = difflib.get_close_matches(name[:60].lower(), known, n=1, cutoff=0)
    return BadInput(say("referee-no-such-game", name=name[:60], nearest=nearest[0], games=known))


def every_game() -> list[AnyGame]:
    """Those that load. A club's half-written game must not keep the others from being set up."""
    games = []
    for name in game_names():
        try:
            games.append(find_game(name))
        except Exception:
            _log.exception("The game %s cannot be loaded", name)
    return games


def folder_of(game: AnyGame) -> Path:
    return Path(inspect.getfile(type(game))).parent


def library_of(game: AnyGame, data_dir: Path | None = None) -> Library:
    """The game's own samples, and the players' files when there is a data folder."""
    return Library(folder_of(game) / "content", data_dir / "library" / game.name if data_dir else None)

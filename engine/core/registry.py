"""Finds the games: every folder under `engine/games/` that holds a `game.py`."""

import difflib
import inspect
import logging
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from engine.core.game import Game
from engine.files.library import Library
from engine.refusals.errors import BadInput, GameFault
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
        nearest = difflib.get_close_matches(name[:60].lower(), game_names(), n=1, cutoff=0)
        raise BadInput(say("referee-no-such-game", name=name[:60], nearest=nearest[0], games=game_names()))
    game: AnyGame = import_module(f"{_packages()[name]}.game").GAME
    if game.name != name:  # its saved games would be filed under a name that finds nothing
        raise GameFault(say("referee-misnamed", given=game.name, name=name))
    return game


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

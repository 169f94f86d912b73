"""The saved games."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from engine.core.registry import find_game, game_names
from web.box import box, require_owner, wording

routes = Blueprint("games", __name__, url_prefix="/api/games")


@routes.get("")
def list_games() -> ResponseReturnValue:
    referee, word, games = box().station.referee, wording(), []
    for saved in referee.journal.games():
        latest = referee.journal.latest(saved.id)
        game_title = word(find_game(saved.game).title) if saved.game in game_names() else saved.game
        games.append(
            {
                "id": saved.id,
                "game": saved.game,
                "game_title": game_title,
                "title": saved.title or game_title,
                "begun": saved.begun,
                "turn": latest.turn if latest else 0,
                "open": saved == referee.moment.saved,
            }
        )
    return {"games": games}


@routes.post("/<int(max=999999999999):game_id>/resume")
def resume(game_id: int) -> ResponseReturnValue:
    require_owner()
    revision = box().station.referee.resume(game_id)
    box().station.settle()
    return {"revision": revision}


@routes.post("/pause")
def pause() -> ResponseReturnValue:
    require_owner()
    referee = box().station.referee
    referee.pause()
    return {"revision": referee.moment.revision}

"""The saved games."""

from collections import Counter
from urllib.parse import quote

from flask import Blueprint, Response
from flask.typing import ResponseReturnValue

from device.station.picture_archive import export_plain, export_with_pictures, import_any
from engine.core.history import CannotReplay, History
from engine.core.journal import SavedGame
from engine.core.progress import Progress, progress_of
from engine.core.registry import every_game
from engine.files.library import safe_file_name
from engine.text import say
from web.battle_report import battle_report
from web.box import box, require_owner, upload, wording

routes = Blueprint("games", __name__, url_prefix="/api/games")


@routes.get("")
def list_games() -> ResponseReturnValue:
    referee, word, games = box().station.referee, wording(), []
    every = referee.journal.games()
    alike = Counter(map(_likeness, every))
    older = alike.copy()
    known = {game.name for game in every_game()}
    for saved in every:
        if saved.game in known:
            history = History(referee.journal, saved, referee.find_game(saved.game))
            game_title, progress = word(history.game.title), progress_of(referee.journal, history)
        else:
            latest = referee.journal.latest(saved.id)
            game_title, progress = saved.game, Progress(turn=latest.turn if latest else 0)
        games.append(
            {
                "id": saved.id,
                "game": saved.game,
                "game_title": game_title,
                "title": saved.title or game_title,
                "begun": saved.begun,
                **progress.model_dump(context=word),
                "copy": older[_likeness(saved)] if alike[_likeness(saved)] > 1 else None,
                "open": saved == referee.moment.saved,
            }
        )
        older[_likeness(saved)] -= 1
    return {"games": games}


def _likeness(saved: SavedGame) -> tuple[str, str, str]:
    """An import keeps its title and date, so games that share them are numbered."""
    return saved.game, saved.title, saved.begun


@routes.get("/<int(max=999999999999):game_id>/fit")
def fit(game_id: int) -> ResponseReturnValue:
    """What to tell the players before they resume it here."""
    station = box().station
    try:
        with box().slow_work:
            _, match = station.referee.history_of(game_id).present()
    except CannotReplay:  # Resuming says so, and offers the remedy.
        return {"warnings": []}
    return {"warnings": [*map(wording(), station.misfits(match))]}


@routes.post("/<int(max=999999999999):game_id>/resume")
def resume(game_id: int) -> ResponseReturnValue:
    require_owner()
    station = box().station
    try:
        revision = station.referee.resume(game_id)
    except CannotReplay as failure:
        station.recovery.cannot_replay(station.referee, failure)
        station.referee.refresh()
        raise
    station.settle()
    warnings = [*map(wording(), station.misfits(station.referee.moment.match))]
    return {"revision": revision} | ({"warnings": warnings} if warnings else {})


@routes.post("/pause")
def pause() -> ResponseReturnValue:
    require_owner()
    station = box().station
    with station.reserve.drawn_on():  # The open game must be put aside before it can be deleted.
        station.referee.pause()
    return {"revision": station.referee.moment.revision}


@routes.delete("/<int(max=999999999999):game_id>")
def delete(game_id: int) -> ResponseReturnValue:
    require_owner()
    station = box().station
    revisions = [entry.revision for entry in station.referee.journal.each_entry(game_id)]
    with station.reserve.drawn_on():
        station.referee.delete(game_id)
        station.evidence.forget(revisions)
    return {}


@routes.get("/<int(max=999999999999):game_id>/export")
def export(game_id: int) -> Response:
    referee = box().station.referee
    with box().slow_work:
        content = export_plain(referee, game_id)
    if content is None:
        return export_zip(game_id)
    return _download(content, "application/json", referee.saved_game(game_id), "json")


@routes.get("/<int(max=999999999999):game_id>/export.zip")
def export_zip(game_id: int) -> Response:
    station = box().station
    with box().slow_work:
        content = export_with_pictures(station.referee, station.evidence, game_id)
    return _download(content, "application/zip", station.referee.saved_game(game_id), "zip")


@routes.get("/<int(max=999999999999):game_id>/report")
def report(game_id: int) -> Response:
    station = box().station
    with box().slow_work:
        content = battle_report(station, game_id, wording()).encode()
    return _download(content, "text/html", station.referee.saved_game(game_id), "html")


@routes.post("/import")
def import_() -> ResponseReturnValue:
    require_owner()
    station = box().station
    with box().slow_work:
        imported = import_any(station.referee, station.evidence, upload(), wording()(say("story-upload")))
    return {"id": imported.saved.id, "pictures_left_out": imported.pictures_left_out}


def _download(content: bytes, mimetype: str, saved: SavedGame, suffix: str) -> Response:
    name = quote(f"{safe_file_name(saved.title, saved.game)}.{suffix}", safe="")
    disposition = f"attachment; filename=\"game-{saved.id}.{suffix}\"; filename*=UTF-8''{name}"
    return Response(content, mimetype=mimetype, headers={"Content-Disposition": disposition})

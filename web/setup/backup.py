"""Downloading a backup, and restoring one. That can take minutes, so the page asks how it is going."""

import logging
import threading
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from flask import Blueprint, Response, current_app, request
from pydantic import Field

from device.backup.contents import GUIDE
from device.backup.making import make_backup, why_no_backup
from device.backup.reading import Upload
from device.backup.restoring import Outcome, Part, Restoration
from device.station import Station
from engine.files.fields import FileValue, Whole
from engine.files.problems import checked
from engine.files.spelling import excerpt
from engine.refusals.errors import Stale, WeathergageError
from engine.text import Message, say
from web.box import answer, body, box, upload
from web.setup.context import SetupContext, context
from web.setup.notes import Notes

routes = Blueprint("backup", __name__, url_prefix="/backup")
_NEWS_S = 600
"""How long the page goes on saying what came of the last restoring."""
_log = logging.getLogger(__name__)


class _Offer(FileValue):
    name: str
    size: Whole = Field(ge=0)


class _Place(FileValue):
    at: Whole = Field(ge=0)


class _Restorer:
    """One upload at a time, and what came of the last."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.upload: Upload | None = None
        self.outcome: Outcome | None = None
        self.failure: Message | None = None
        self.is_busy = False
        self.ended_s = 0.0

    def replace_upload(self, upload: Upload | None) -> None:
        if self.upload:
            self.upload.file.close()
        self.upload = upload

    def begun_upload(self) -> Upload:
        if self.upload is None:
            raise Stale(say("backup-interrupted"))
        return self.upload

    def run(self, station: Station, shared: SetupContext, upload: Upload, outcome: Outcome) -> None:
        guide = Part(Notes, lambda notes: shared.notes.update(**dict(notes)), station.folder.guide)
        try:
            with upload.file:
                restoration = Restoration(station, upload.opened(), outcome)
                if shared.survey:
                    shared.survey.stop()
                restoration.run({GUIDE: guide}, shared.writing)
        except WeathergageError as refusal:
            self.failure = refusal.message
        except Exception:
            _log.exception("A backup was not restored")
            self.failure = say("http-bug")
        finally:
            self.ended_s = time.monotonic()
            self.is_busy = False


routes.record_once(lambda state: state.app.extensions.update({"weathergage.restorer": _Restorer()}))


def _restorer() -> _Restorer:
    found: _Restorer = current_app.extensions["weathergage.restorer"]
    return found


@routes.get("")
def state() -> Response:
    restorer, journal = _restorer(), box().station.referee.journal
    is_busy = restorer.is_busy
    outcome = restorer.outcome if is_busy or time.monotonic() < restorer.ended_s + _NEWS_S else None
    data: dict[str, Any] = {
        "games": len(journal.games()),
        "cannot": why_no_backup(journal),
        "cannot_restore": journal.refusal,
    }
    if outcome and is_busy:
        data["progress"] = {"done": outcome.games_done, "games": outcome.games}
    elif outcome and restorer.failure:
        data["failure"] = [
            restorer.failure,
            say("backup-in-part" if outcome.has_begun else "backup-unchanged"),
        ]
    elif outcome:
        data |= {"restored": list(_told(outcome)), "left_out": outcome.left_out}
    return answer(data)


def _told(outcome: Outcome) -> Iterator[Message]:
    yield say("backup-restored", count=outcome.added)
    if outcome.already_here:
        yield say("backup-already-here", count=outcome.already_here)
    if outcome.is_other_game_open:
        yield say("backup-other-game-open")
    if outcome.kept_in:
        yield say("backup-kept", folder=outcome.kept_in)


@routes.get("/download")
def download() -> Response:
    disposition = f'attachment; filename="weathergage-backup-{datetime.now(UTC):%Y-%m-%d}.zip"'
    parts = make_backup(box().station)
    return Response(parts, mimetype="application/zip", headers={"Content-Disposition": disposition})


@routes.post("/upload")
def begin_upload() -> Response:
    restorer, offer = _restorer(), body(_Offer)
    with restorer.lock:
        if restorer.is_busy:
            raise Stale(say("backup-busy"))
        restorer.replace_upload(None)
        restorer.outcome = restorer.failure = None
        restorer.upload = Upload(box().station.folder.path, offer.size, excerpt(offer.name))
    return state()


@routes.put("/upload")
def take_part() -> Response:
    restorer, place = _restorer(), checked(_Place, {"at": request.args.get("at")}, "request")
    with restorer.lock:
        restorer.begun_upload().take(place.at, upload())
    return answer({})


@routes.delete("/upload")
def drop_upload() -> Response:
    with _restorer().lock:
        _restorer().replace_upload(None)
    return answer({})


@routes.post("/restore")
def restore() -> Response:
    restorer = _restorer()
    with restorer.lock:
        taken, outcome = restorer.begun_upload(), Outcome()
        restorer.upload, restorer.is_busy, restorer.outcome = None, True, outcome
    arguments = (box().station, context(), taken, outcome)
    threading.Thread(target=restorer.run, args=arguments, name="restoring", daemon=True).start()
    return state()

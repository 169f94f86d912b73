"""The Flask app, made afresh for each box."""

from flask import Flask

from engine.refusals import limits
from web import setup
from web.box import Box
from web.compression import compress
from web.errors import install_error_handlers
from web.guard import install_guard
from web.routes import (
    events,
    games,
    joining,
    pages,
    pictures,
    play,
    recording,
    recovery,
    simulator,
    speech,
    tray,
    voice,
)
from web.visits import note_visit


def create_app(box: Box) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = limits.REQUEST_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["weathergage"] = box
    install_guard(app)
    app.before_request(note_visit)
    install_error_handlers(app)
    app.after_request(compress)
    subjects = (pages, play, events, pictures, games, joining, recording, recovery, simulator, speech, voice)
    for module in (*subjects, tray, setup):
        app.register_blueprint(module.routes)
    return app

"""Setting up from a phone: the guide's steps, the editors and the photo upload. Owners only."""

from flask import Blueprint

from web.box import require_owner
from web.setup import (
    camera,
    files,
    games,
    mat,
    overview,
    photo,
    pieces,
    printing,
    ring,
    ruler,
    survey,
    terrain,
)
from web.setup.context import install_context
from web.setup.refusals import FieldRefused, answer_with_field

routes = Blueprint("setup", __name__, url_prefix="/api/setup")
routes.before_request(require_owner)
routes.record_once(lambda state: install_context(state.app.extensions))
routes.register_error_handler(FieldRefused, answer_with_field)
for module in (overview, mat, camera, printing, survey, ruler, terrain, ring, games, pieces, files, photo):
    routes.register_blueprint(module.routes)

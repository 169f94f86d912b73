"""Setting up from a phone: the guide's steps, the editors and the photo upload."""

from flask import Blueprint, request

from web.box import phone, require_owner, require_player
from web.setup import (
    backup,
    buttons,
    camera,
    card_check,
    decks,
    doctor,
    files,
    games,
    layouts,
    mat,
    overview,
    photo,
    pieces,
    printing,
    ring,
    ruler,
    sheets,
    sound,
    survey,
    terrain,
    tinting,
    tray,
    trial,
    wifi,
)
from web.setup.context import install_context
from web.setup.refusals import FieldRefused, answer_with_field


def _require_standing() -> None:
    """All is for owners but the photo, which changes nothing."""
    if request.blueprint != "setup.photo":
        require_owner()
    elif not phone().standing.owner:
        require_player()


routes = Blueprint("setup", __name__, url_prefix="/api/setup")
routes.before_request(_require_standing)
routes.record_once(lambda state: install_context(state.app.extensions))
routes.register_error_handler(FieldRefused, answer_with_field)
for module in (
    overview,
    mat,
    camera,
    printing,
    tinting,
    survey,
    ruler,
    terrain,
    tray,
    ring,
    sound,
    games,
    pieces,
    layouts,
    card_check,
    files,
    trial,
    sheets,
    decks,
    photo,
    wifi,
    buttons,
    doctor,
    backup,
):
    routes.register_blueprint(module.routes)

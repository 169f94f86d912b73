"""Every refusal as a status and `{"error": sentence}`."""

import logging

from flask import Flask, Response, g, jsonify, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from engine.refusals.errors import AgainstRules, BadInput, NotAllowed, Stale, TooLarge, WeathergageError
from engine.text import Message, say
from web.box import wording
from web.guard import NotJoined, TooOften

_STATUSES = (
    (TooLarge, 413),
    (BadInput, 400),
    (NotJoined, 401),
    (NotAllowed, 403),
    (Stale, 409),
    (AgainstRules, 422),
    (TooOften, 429),
    (WeathergageError, 503),
)
_log = logging.getLogger(__name__)


def install_error_handlers(app: Flask) -> None:
    app.register_error_handler(WeathergageError, _refusal)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _bug)


def _refusal(error: WeathergageError) -> Response:
    status = next(status for kind, status in _STATUSES if isinstance(error, kind))
    if isinstance(error, AgainstRules) and error.rule:
        cited = say("http-by-rule", cause=error.message, rule=error.rule)
        return _answer(cited, status, rule=error.rule, cause=_worded(error.message))
    response = _answer(error.message, status)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _http_error(error: HTTPException) -> Response:
    status = error.code or 400
    if isinstance(error, RequestEntityTooLarge):
        return _answer(say("http-too-large", kilobytes=(request.max_content_length or 0) // 1000), status)
    return _answer(say("http-error", status=status), status)


def _bug(error: Exception) -> Response:
    _log.error("%s %r failed", request.method, request.path, exc_info=error)
    return _answer(say("http-bug"), 500)


def _worded(message: Message) -> str:
    return wording().in_units(g.get("unit"))(message)


def _answer(message: Message, status: int, **more: str) -> Response:
    response = jsonify(error=_worded(message), **more)
    response.status_code = status
    return response

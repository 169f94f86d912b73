"""Tries out a file that is still being typed. Nothing is saved."""

from typing import Any

from flask import Blueprint, Response, request

from engine.base.value import Value
from engine.core.registry import find_game
from engine.core.trial import Staging
from engine.files.documents import parse_document
from engine.files.library import safe_file_name
from engine.refusals.errors import BadInput
from engine.text import say
from web.box import answer, body
from web.setup.refusals import FieldRefused, filled_in
from web.state import chart

routes = Blueprint("trial", __name__)


class _Asked(Value):
    value: Any = None
    text: str | None = None
    """In place of a form's `value`."""
    staging: Staging = Staging()


@routes.post("/games/<name>/trial")
def trial(name: str) -> Response:
    """A fault is an answer like any other, since a file is at fault for much of the time that it is typed."""
    game, asked = find_game(name), body(_Asked)
    refusal = BadInput(say("setup-no-such-kind", kind="trial"))
    if not game.variants:
        raise refusal
    model = game.documents[game.variants]
    try:
        if asked.text is None:
            document = filled_in(model, asked.value, game.topic)
        else:
            source = f"{safe_file_name(request.args.get('name', ''))}.toml"
            document = parse_document(asked.text.encode(errors="replace"), model, source)
        tried = game.try_out(document, asked.staging)
    except BadInput as fault:
        field = fault.path if isinstance(fault, FieldRefused) else ()
        return answer(
            {"fault": {"text": fault.message, "field": field, "line": fault.message.args.get("line")}}
        )
    if tried is None:
        raise refusal
    shown = {key: value for key, value in tried if key != "table"}
    return answer({**shown, "plan": chart(tried.table), "fault": None}, tried.unit)

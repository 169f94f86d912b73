"""The pages, and the words that their scripts use."""

from flask import Blueprint, abort, g, redirect, render_template, request
from flask.typing import ResponseReturnValue

from engine.text import say
from engine.text.catalogue import templates_of
from engine.text.message import Argument
from web.box import wording
from web.routes.recovery import is_recovery_due

routes = Blueprint("pages", __name__)


@routes.app_context_processor
def _for_templates() -> dict[str, object]:
    word = wording()

    def t(message_id: str, **args: Argument) -> str:
        return word(say(message_id, **args))

    return {"language": word.language, "units": word.units, "t": t}


@routes.get("/")
def play() -> ResponseReturnValue:
    if is_recovery_due():
        return redirect("/recovery")
    return render_template("play.html") if g.phone else redirect("/join")


@routes.get("/setup")
def setup() -> ResponseReturnValue:
    return render_template("setup.html") if g.phone else redirect("/join")


@routes.get("/words")
def words() -> ResponseReturnValue:
    """One topic's messages, with `{name}` where each parameter goes."""
    return templates_of(request.args.get("topic", "page"), wording().language) or abort(404)

"""Choosing the one phone that speaks the calls."""

from typing import Literal

from flask import Blueprint
from flask.typing import ResponseReturnValue
from pydantic import Field

from engine.base.value import Value
from engine.refusals import limits
from web.box import body, box, phone, require_player
from web.table_voice import Voice

routes = Blueprint("voice", __name__, url_prefix="/api")


class _Claim(Value):
    page: str = Field(min_length=1, max_length=limits.NAME_LENGTH)
    wish: Literal["take", "keep", "release"]


@routes.post("/voice")
def voice() -> ResponseReturnValue:
    claim, voices = body(_Claim), box().voice
    asker = Voice(phone().id, claim.page, phone().name)
    silences = claim.wish == "take" if voices.holder else box().station.speaker.state.speaks
    if silences and claim.wish != "release":
        require_player()  # a spectator may lend a voice to a silent table, but not silence another
    {"take": voices.take, "keep": voices.keep, "release": voices.release}[claim.wish](asker)
    holder = voices.holder
    return {"speaks": holder is not None and (holder.phone, holder.page) == (asker.phone, asker.page)}

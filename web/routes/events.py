"""Server-sent events: the whole state on connecting and after each change."""

import time
from collections.abc import Callable, Iterator

from flask import Blueprint, Response, request

from engine.text import Wording
from web.access import Phone
from web.box import Box, box, phone, wording
from web.phone_state import phone_state

routes = Blueprint("events", __name__, url_prefix="/api")

BEAT_S = 10.0
LIFETIME_S = 60.0
"""A stream holds a thread, so it ends now and then, and only a phone that is awake opens another."""
_CHECK_S = 1.0


@routes.get("/events")
def events() -> Response:
    give_back = box().streams.take(phone())
    has_left = request.environ.get("waitress.client_disconnected", lambda: False)
    response = Response(_stream(box(), phone(), wording(), has_left), mimetype="text/event-stream")
    response.call_on_close(give_back)
    return response


def _stream(box: Box, opener: Phone, wording: Wording, has_left: Callable[[], bool]) -> Iterator[bytes]:
    referee = box.station.referee
    seen = referee.moment
    due, retry = [seen], b"retry: 1000\n"
    began_s = sent_s = time.monotonic()
    # The phone is looked up afresh each time, so that a changed or revoked seat takes effect at once.
    while (phone := box.access.as_now(opener)) and not box.closing.is_set() and not has_left():
        for seen in due:
            yield b"%bid: %d\ndata: %b\n\n" % (retry, seen.revision, phone_state(box, seen, phone, wording))
            retry, sent_s = b"", time.monotonic()
        if time.monotonic() - began_s > LIFETIME_S:
            return
        if time.monotonic() - sent_s > BEAT_S:
            yield b'event: beat\ndata: {"revision": %d}\n\n' % seen.revision
            sent_s = time.monotonic()
        referee.wait(seen.version, _CHECK_S)
        due = referee.since(seen)

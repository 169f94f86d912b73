"""What any request tells the box about its surroundings: that it can be reached, and the date."""

from contextlib import suppress

from flask import g, request

from engine.refusals import limits
from web.box import box
from web.guard import address

CLOCK_HEADER = "X-Clock-Ms"


def note_visit() -> None:
    link = box().network
    if link is None:
        return
    if address() not in ("127.0.0.1", "::1"):
        link.note_visit()
    # An upload may have been minutes on its way.
    if g.phone and g.phone.standing.owner and (request.content_length or 0) <= limits.REQUEST_BYTES:
        with suppress(ValueError):
            link.offer_date(g.phone.id, float(request.headers.get(CLOCK_HEADER, "")) / 1000)

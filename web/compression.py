"""Gzip for text, since a dozen phones share one small radio."""

import gzip

from flask import Response, request

_TEXT = ("text/css", "text/html", "text/javascript", "application/json", "image/svg+xml")
_WORTH_IT_BYTES = 600


def compress(response: Response) -> Response:
    if response.status_code != 200 or response.mimetype not in _TEXT:
        return response
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"] and (response.content_length or 0) >= _WORTH_IT_BYTES:
        file = response.response
        response.direct_passthrough = False
        response.set_data(gzip.compress(response.get_data(), compresslevel=5, mtime=0))
        response.content_encoding = "gzip"
        if close := getattr(file, "close", None):
            close()
    return response

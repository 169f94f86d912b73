"""Gzip for text, since a dozen phones share one small radio."""

import gzip
import zlib
from collections.abc import Iterable, Iterator

from flask import Response, request

_TEXT = ("text/css", "text/html", "text/javascript", "application/json", "image/svg+xml")
_WORTH_IT_BYTES = 600
_GZIP = 16 + zlib.MAX_WBITS


def compress(response: Response) -> Response:
    is_stream = response.mimetype in ("text/event-stream", "application/json") and response.is_streamed
    if is_stream and response.content_length is None and request.accept_encodings["gzip"]:
        response.response = _gzipped(response.iter_encoded())
        response.content_encoding = "gzip"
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


def _gzipped(events: Iterable[bytes]) -> Iterator[bytes]:
    """One gzip stream, flushed after each event so that none waits for the next."""
    stream = zlib.compressobj(level=1, wbits=_GZIP)
    for event in events:
        yield stream.compress(event) + stream.flush(zlib.Z_SYNC_FLUSH)
    yield stream.flush()

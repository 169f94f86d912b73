"""What waitress does with a request before the app sees it.

Left alone, it spools anyone's body to disk up to the size of an upload, and words its own refusals
as plain text.
"""

import json
from dataclasses import dataclass
from typing import Any

from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from werkzeug.http import parse_cookie

from engine.refusals import limits
from engine.text import ENGLISH, say
from web.access import Access
from web.guard import SEAT_COOKIE, offered_key


class _Overflowing(OverflowableBuffer):
    """Counts a whole body but keeps only its start. The app refuses it by its length, unread."""

    def __init__(self, overflow: int) -> None:
        super().__init__(overflow)
        self._length = 0

    def append(self, s: bytes) -> None:
        super().append(s[: max(0, limits.REQUEST_BYTES - self._length)])
        self._length += len(s)

    def __len__(self) -> int:
        return self._length


@dataclass(frozen=True)
class _Refusal:
    code: int
    reason: str

    def to_response(self, ident: object = None) -> tuple[str, list[tuple[str, str]], bytes]:
        too_large = say("http-too-large", kilobytes=limits.UPLOAD_BYTES // 1000)
        cause = too_large if self.code == 413 else say("http-error", status=self.code)
        body = json.dumps({"error": ENGLISH(cause)}).encode()
        return f"{self.code} {self.reason}", [("Content-Type", "application/json")], body


def channel_for(access: Access) -> type[HTTPChannel]:
    class Parser(HTTPRequestParser):
        error: Any

        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            receiver: Any = self.body_rcv
            if receiver is not None and not self._has_joined():
                receiver.buf = _Overflowing(self.adj.inbuf_overflow)

        def received(self, data: bytes) -> int:
            consumed = super().received(data)
            if self.error:
                self.error = _Refusal(self.error.code, self.error.reason)
            return consumed

        def _has_joined(self) -> bool:
            key = offered_key(self.headers.get("AUTHORIZATION", ""))
            if key is not None:
                return access.is_key(key)
            token = parse_cookie(self.headers.get("COOKIE")).get(SEAT_COOKIE, "")
            return access.phone_with(token) is not None

    class Channel(HTTPChannel):
        parser_class = Parser

    return Channel

"""Says how the install stands: in a note on the card, on the ring, and on a page for phones."""

import html
import threading
from collections.abc import Sequence
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .ring import Ring, Sign
from .system import write

_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Weathergage</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<body style="font: 1.1rem/1.5 system-ui; max-width: 30rem; margin: 2rem auto; padding: 0 1rem">
<h1>Weathergage</h1>{}<p>This page keeps itself up to date.</p>
<script>// A plain refresh would end on the browser's error page while the Pi restarts.
setInterval(() => fetch("/").then(() => location.reload(), () => {{}}), 5000)</script>"""


class Status:
    def __init__(self, note: Path, ring: Ring, faults: list[str], address: tuple[str, int]) -> None:
        self._note, self._ring, self._faults, self._address = note, ring, faults, address
        self._server: ThreadingHTTPServer | None = None
        self._page = b""

    def note(self, news: str, log: Sequence[str] = ()) -> None:
        text = "\n\n".join(
            [*self._paragraphs(news), *(["\n".join(["The last lines were:", *log])] if log else [])]
        )
        with suppress(OSError):  # A full or read-only partition must not stop the box.
            write(self._note, f"{text}\n".replace("\n", "\r\n").encode("utf-8-sig"))

    def show(self, sign: Sign, news: str, log: Sequence[str] = ()) -> None:
        """The ring and the port are held until `let_go`. Anybody can see the page, so it has no log."""
        print(news)
        self.note(news, log)
        self._ring.show(sign)
        self._page = _PAGE.format(
            "".join(f"<p>{html.escape(p)}</p>" for p in self._paragraphs(news))
        ).encode()
        if self._server is None:
            with suppress(OSError):
                self._server = self._serve()

    def let_go(self) -> None:
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
        self._ring.let_go()

    def _paragraphs(self, news: str) -> list[str]:
        return [news, *(f"Passed over in settings.txt: {fault}" for fault in self._faults)]

    def _serve(self) -> ThreadingHTTPServer:
        status = self

        class Page(BaseHTTPRequestHandler):
            timeout = 10

            def do_GET(self) -> None:
                self.send_response(503)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.send_header("Cache-Control", "no-store")
                self.end_headers()
                self.wfile.write(status._page)

            def log_message(self, *_: object) -> None:
                return None

        server = ThreadingHTTPServer(self._address, Page)
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        return server

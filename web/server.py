"""Serves the app from inside the one process that owns the camera and the game."""

import errno
import ipaddress
import logging
import os
import socket
import threading
from typing import Any, Self

from waitress import wasyncore
from waitress.server import BaseWSGIServer, create_server

from engine.refusals import limits
from engine.refusals.errors import BadInput
from engine.text import say
from web.addresses import network_addresses, origin
from web.app import create_app
from web.box import Box
from web.intake import channel_for

_THREADS_BESIDE_STREAMS = 12
_STALLED_S = 30


def listen(host: str, port: int) -> socket.socket:
    """Take the port, so that one in use is reported before anything else is opened."""
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family, backlog=128)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise BadInput(say("http-port-in-use", port=str(port))) from error
        cause = os.strerror(code) if code and code > 0 else str(error)
        raise BadInput(say("http-cannot-listen", host=host, port=str(port), cause=cause)) from error


class Server:
    """A context manager that serves on a thread of its own."""

    def __init__(self, box: Box, listener: socket.socket) -> None:
        self._box = box
        self.host, self.port = listener.getsockname()[:2]
        box.on_network = not ipaddress.ip_address(self.host).is_loopback
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # A sleeping phone sends no goodbye; without this its connection would be held for many minutes.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_S * 1000)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._channels: dict[int, Any] = {}
        self._server = create_server(
            create_app(box),
            map=self._channels,
            sockets=[listener],
            threads=limits.STREAMS + _THREADS_BESIDE_STREAMS,
            connection_limit=400,
            channel_timeout=2 * _STALLED_S,
            channel_request_lookahead=1,
            max_request_body_size=limits.UPLOAD_BYTES + 1,
            max_request_header_size=32_000,
            # Below the size at which waitress spills to a file, so that a stream never touches the card.
            outbuf_high_watermark=500_000,
            asyncore_use_poll=True,
            log_socket_errors=False,
            ident="weathergage",
        )
        assert isinstance(self._server, BaseWSGIServer), "there is one listener"
        self._server.channel_class = channel_for(box.access)
        self._thread = threading.Thread(target=self._serve, name="http", daemon=True)

    @property
    def origins(self) -> list[str]:
        """Where to point a browser, the best first. None while it waits for a network."""
        if self.host not in ("0.0.0.0", "::"):
            return [origin(self.host, self.port)]
        hosts = network_addresses()
        return [origin(host, self.port) for host in (*hosts, "127.0.0.1")] if hosts else []

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._box.closing.set()
        self._box.station.referee.refresh()
        self._thread.join()

    def _serve(self) -> None:
        beat = self._box.station.watchdog.watch("http")
        while not self._box.closing.is_set():
            beat()
            wasyncore.loop(timeout=0.25, use_poll=True, map=self._channels, count=1)
        self._server.task_dispatcher.shutdown(timeout=3)
        wasyncore.close_all(self._channels)

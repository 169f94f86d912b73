"""Keeps out all but joined phones: other people on the network, and other sites in a browser."""

import ipaddress
import os
import re
import socket
from urllib.parse import urlsplit

from flask import Flask, Response, g, request

from engine.refusals.errors import NotAllowed, WeathergageError
from engine.text import say
from web.access import KEY_HOLDER, Phone
from web.box import box

SEAT_COOKIE = "seat"
_READS = ("GET", "HEAD", "OPTIONS")
_FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data", "text/plain")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'self';"
        " frame-ancestors 'none'; object-src 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class NotJoined(WeathergageError):
    """No seat and no key."""


class TooOften(WeathergageError):
    """Past the limit on requests, or on tries at joining."""


def install_guard(app: Flask) -> None:
    app.before_request(_check)
    app.after_request(_harden)


def address() -> str:
    return request.remote_addr or ""


def count_join_try(cost: int = 1) -> None:
    """With no tries left even a right guess is refused, or the limit would slow nobody."""
    if not box().join_tries.allows(address(), cost):
        raise TooOften(say("join-too-many-tries"))


def offered_key(authorization: str) -> str | None:
    scheme, _, offered = authorization.partition(" ")
    return offered.strip() if scheme.lower() == "bearer" else None


def is_own_name(host: str) -> bool:
    """Only names that no stranger's DNS can point at the box, so that no other site can pose as it."""
    try:
        ipaddress.ip_address(host)
    except ValueError:
        own = re.escape(socket.gethostname().lower().partition(".")[0])
        listed = os.environ.get("WEATHERGAGE_HOSTS", "").lower().replace(",", " ").split()
        pattern = rf"localhost|[\w-]+\.local|{own}(\.(lan|home|home\.arpa|internal))?"
        return host in listed or re.fullmatch(pattern, host) is not None
    return True


def _check() -> None:
    if not box().requests.allows(address()):
        raise TooOften(say("http-too-often"))
    if not is_own_name(_host_name()):
        raise NotAllowed(say("http-foreign-host", host=request.headers.get("Host", "")[:100]))
    g.phone = _sender()
    if request.path.startswith("/api/") and g.phone is None:
        raise NotJoined(say("join-needed"))
    if request.method not in _READS and _may_be_forged():
        raise NotAllowed(say("http-cross-site"))


def _host_name() -> str:
    try:
        return (urlsplit(f"//{request.host}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def _sender() -> Phone | None:
    access = box().access
    offered = offered_key(request.headers.get("Authorization", ""))
    if offered is None:
        return access.phone_with(request.cookies.get(SEAT_COOKIE, ""))
    is_key = access.is_key(offered)
    count_join_try(cost=0 if is_key else 1)
    return KEY_HOLDER if is_key else None


def _may_be_forged() -> bool:
    origin = request.headers.get("Origin")
    if origin is not None:
        return origin.lower().partition("://")[2] != request.host.lower()
    if request.headers.get("Sec-Fetch-Site", "same-origin") not in ("same-origin", "none"):
        return True
    # An old browser names no origin, but another site can make it send only a form.
    return g.phone is not KEY_HOLDER and request.mimetype in _FORM_TYPES


def _harden(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response

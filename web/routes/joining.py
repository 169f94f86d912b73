"""Joining the table, and managing the phones that have."""

from typing import Annotated
from urllib.parse import urlsplit

import segno
from flask import Blueprint, Response, abort, g, jsonify, make_response, redirect, render_template, request
from flask.typing import ResponseReturnValue
from pydantic import StringConstraints

from engine.base.value import Value
from engine.refusals import limits
from engine.refusals.errors import BadInput, NotAllowed
from engine.text import say
from web.access import KEY_HOLDER, Phone, Role, Standing
from web.addresses import mdns_name, nearest_address, origin
from web.box import Box, body, box, phone, require_owner, wording
from web.guard import SEAT_COOKIE, TooOften, address, count_join_try

routes = Blueprint("joining", __name__)

_KNOCK_COOKIE = "knock"
_SEAT_COOKIE_S = 400 * 86_400
_Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.NAME_LENGTH)]


class _Knocking(Value):
    name: _Name = ""


class _Claim(_Knocking):
    password: Annotated[str, StringConstraints(max_length=256)]


class _Admission(Standing):
    id: str
    replacing: str | None = None
    """The id of the same player's old phone. The new one takes its name and standing, and it is out."""


class _Refusal(Value):
    id: str


class _Change(Value):
    name: _Name | None = None
    role: Role | None = None
    seat: Annotated[_Name, StringConstraints(min_length=1)] | None = None
    owner: bool | None = None


@routes.get("/join")
def join() -> ResponseReturnValue:
    admissions, access, code = box().admissions, box().access, request.args.get("code")
    if code is None:
        old_token = request.cookies.get(SEAT_COOKIE)
        refusal = old_token and wording()(access.why_out(old_token))
        return redirect("/") if g.phone else _join_page(refusal)
    standing = admissions.invited_as(code)
    count_join_try(cost=0 if standing else 1)
    if standing is None:
        refusal = wording()(say("join-bad-code"))
        return redirect("/") if _joined() else (_join_page(refusal), 403)
    token = access.admit(standing, replacing=_joined())
    if seated := access.phone_with(token):
        admissions.note_use(code, seated)
    return _seated(make_response(redirect("/")), token)


@routes.post("/join/password")
def claim() -> Response:
    """For the first phone, and for an owner whose phone is lost."""
    asked, password = body(_Claim), box().password
    if not password.is_set:
        raise NotAllowed(say("join-no-password"))
    if password.is_well_known(asked.password):
        raise NotAllowed(say("join-well-known-password"))
    if not password.may_try(address()):
        raise TooOften(say("join-too-many-tries"))
    if not password.opens_with(asked.password):
        raise NotAllowed(say("join-wrong-password"))
    old = _joined()
    standing = old.standing.but(owner=True) if old else Standing(owner=True)
    return _seated(jsonify(status="admitted"), box().access.admit(standing, asked.name, replacing=old))


@routes.post("/join/knock")
def knock() -> Response:
    count_join_try()
    made = box().admissions.knock(body(_Knocking).name, address())
    _ask_at_the_button(box())
    response = jsonify(status="waiting", first=box().admissions.waiting[:1] == [made])
    response.set_cookie(_KNOCK_COOKIE, made.secret, httponly=True, samesite="Strict", path="/join")
    return response


@routes.get("/join/knock")
def hear_back() -> Response:
    """Press the button only while `first` is true: until then a press would let someone else in."""
    admissions, access = box().admissions, box().access
    made = admissions.collect(request.cookies.get(_KNOCK_COOKIE, ""))
    if made is None:
        return jsonify(status="admitted" if g.phone else "expired")
    if made.refused:
        return jsonify(status="refused")
    if made.granted is None:
        if not box().station.panel.permission.asked:  # the knock ahead has run out
            _ask_at_the_button(box())
        return jsonify(status="waiting", first=admissions.waiting[:1] == [made])
    token = access.admit(made.granted, made.name, replacing=made.replacing or _joined())
    return _seated(jsonify(status="admitted"), token)


@routes.delete("/join/knock")
def give_up() -> Response:
    if box().admissions.collect(request.cookies.get(_KNOCK_COOKIE, ""), give_up=True):
        _ask_at_the_button(box())
    return jsonify(status="unasked")


@routes.post("/api/invitations")
def invite() -> ResponseReturnValue:
    require_owner()
    path = f"/join?code={box().admissions.invite(body(Standing).sound())}"
    here = urlsplit(request.host_url)
    host, port = here.hostname or "", here.port or 80
    # The owner came by name, but some phones cannot look one up.
    if (host in ("localhost", "127.0.0.1", "::1") or host.endswith(".local")) and box().on_network:
        host = nearest_address(address()) or host
    url, named_url = origin(host, port) + path, origin(mdns_name(), port) + path
    return {"url": url, "qr": _qr(url), "named_url": named_url, "named_qr": _qr(named_url)}


@routes.get("/api/phones")
def phones() -> ResponseReturnValue:
    listed = box().access.phones if phone().standing.owner else (phone(),)
    return {"phones": [one.shown for one in listed]}


@routes.post("/api/phones/admit")
def admit() -> ResponseReturnValue:
    require_owner()
    admission = body(_Admission)
    old = None if admission.replacing is None else _own_or_managed(admission.replacing)
    box().admissions.answer(admission.id, old.standing if old else admission.sound(), old)
    _ask_at_the_button(box())
    return {}


@routes.post("/api/phones/refuse")
def refuse() -> ResponseReturnValue:
    require_owner()
    box().admissions.answer(body(_Refusal).id, None)
    _ask_at_the_button(box())
    return {}


@routes.patch("/api/phones/<phone_id>")
def change(phone_id: str) -> ResponseReturnValue:
    changed, asked = _own_or_managed(phone_id), body(_Change)
    standing = changed.standing.but(**asked.model_dump(exclude={"name"}, exclude_none=True)).sound()
    changes: dict[str, object] = {"name": asked.name} if asked.name else {}
    if standing != changed.standing:
        require_owner()
        changes["standing"] = standing
    if asked.name and box().access.named(asked.name) not in (None, changed):
        raise BadInput(say("join-name-taken", name=asked.name))
    box().access.change(changed.id, by=phone(), **changes)
    is_imposed = changed.id != phone().id or not standing.owner
    if is_imposed and standing not in (changed.standing, changed.standing.but(owner=True)):
        # Otherwise reopening its link would give back what was taken away.
        box().admissions.withdraw_from(changed)
    box().station.referee.refresh()
    return {}


@routes.delete("/api/phones/<phone_id>")
def revoke(phone_id: str) -> ResponseReturnValue:
    revoked = _own_or_managed(phone_id)
    box().access.revoke(revoked.id, by=phone())
    response = jsonify({})
    if revoked.id == phone().id:
        response.delete_cookie(SEAT_COOKIE)  # it needs no telling why it is out
    else:
        # Otherwise the link that it joined by would let it straight back in.
        box().admissions.withdraw_invitations()
    box().station.referee.refresh()
    return response


def _join_page(refusal: str | None) -> str:
    is_owned = any(one.standing.owner for one in box().access.phones)
    password = ("offered" if is_owned else "asked") if box().password.is_set else "none"
    return render_template("join.html", refusal=refusal, password=password)


def _joined() -> Phone | None:
    joined: Phone | None = None if g.phone is KEY_HOLDER else g.phone
    return joined


def _own_or_managed(phone_id: str) -> Phone:
    if phone_id != phone().id:
        require_owner()
    found = box().access.phone(phone_id) or abort(404)
    if found is KEY_HOLDER:
        raise NotAllowed(say("join-key-is-no-phone"))
    return found


def _ask_at_the_button(box: Box) -> None:
    """Whoever can press the box's button is at the table, so a press makes an owner."""
    waiting, panel = box.admissions.waiting, box.station.panel
    first = waiting[0] if waiting else None
    if first is None:
        panel.permission.withdraw()
    else:
        # A phone that comes back under its old name, as after a change of address, gets its old seat.
        # It may only be a namesake, so the first phone stays.
        known = box.access.named(first.name)
        standing = known.standing.but(owner=True) if known else Standing(owner=True)

        def grant() -> None:
            box.admissions.answer(first.id, standing)
            _ask_at_the_button(box)

        panel.permission.ask(say("join-knocking"), grant, box.admissions.left_s(first))
    box.station.referee.refresh()


def _seated(response: Response, token: str) -> Response:
    response.set_cookie(SEAT_COOKIE, token, max_age=_SEAT_COOKIE_S, httponly=True, samesite="Lax")
    box().station.referee.refresh()
    return response


def _qr(url: str) -> str:
    uri: str = segno.make(url, error="m").svg_data_uri(scale=6, light="#fff")
    return uri

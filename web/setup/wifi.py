"""Choosing the box's Wi-Fi."""

from flask import Blueprint, Response, request

from device.network.exchange import TRIAL_S, Attempt, Join, Status
from device.network.link import NetworkLink
from engine.refusals.errors import BadInput
from engine.text import Message, say
from web.addresses import mdns_name, origin
from web.box import answer, box, json_body, phone

routes = Blueprint("wifi", __name__, url_prefix="/wifi")


@routes.get("")
def wifi() -> Response:
    is_busy, status = _link().is_busy, _link().status
    shown = status or Status()
    attempt = shown.attempt
    if attempt and attempt.stage == "joined" and attempt.name != shown.joined:
        attempt = None  # It worked once, but the box has left it since.
    return answer(
        {
            "can_join": shown.has_radio and not is_busy,
            "now": _whereabouts(status),
            "networks": shown.networks,
            "is_hotspot": shown.is_hotspot,
            "attempt": attempt and {"stage": attempt.stage, "text": _news(attempt)},
            "trial_minutes": TRIAL_S // 60,
        }
    )


@routes.post("/scan")
def scan() -> Response:
    _link().scan()
    return wifi()


@routes.post("")
def join() -> Response:
    """A phone's cookie is good for one address only, so it is given a link to come back by."""
    _link().join(_asked())
    port = int(request.environ["SERVER_PORT"])
    code = box().admissions.invite(phone().standing)
    return answer({"link": f"{origin(mdns_name(), port)}/join?code={code}"})


def _asked() -> Join:
    """The usual refusals quote what was wrong, which here may be the password."""
    try:
        return Join.model_validate(json_body())
    except ValueError:
        raise BadInput(say("wifi-bad-request")) from None


def _link() -> NetworkLink:
    if link := box().network:
        return link
    raise BadInput(say("wifi-not-a-box"))


def _whereabouts(status: Status | None) -> Message:
    if status is None or not status.has_radio:
        return say("wifi-no-radio" if status else "wifi-no-keeper")
    if status.is_hotspot:
        return say("wifi-is-hotspot")
    return say("wifi-is-on", name=status.joined) if status.joined else say("wifi-is-on-none")


def _news(attempt: Attempt) -> Message:
    return say(f"wifi-trial-{attempt.stage}", name=attempt.name, address=attempt.address)

"""What an owner sees first when the box could not open something."""

from typing import Any

from flask import Blueprint, g, redirect, render_template
from flask.typing import ResponseReturnValue

from engine.base.value import Value
from web.box import body, box, require_owner, wording

routes = Blueprint("recovery", __name__)


class _Chosen(Value):
    trouble: str
    remedy: str


def is_recovery_due() -> bool:
    return bool(g.phone and g.phone.standing.owner and box().station.recovery.troubles)


@routes.app_template_global()
def box_notices() -> list[str]:
    """What holds up everybody, for a phone that may be unable to join because of it."""
    troubles = (trouble for trouble in box().station.recovery.troubles if trouble.aloud)
    return [" ".join(map(wording(), trouble.lines)) for trouble in troubles]


@routes.get("/recovery")
def page() -> ResponseReturnValue:
    return render_template("recovery.html", troubles=_troubles()) if is_recovery_due() else redirect("/")


@routes.get("/api/recovery")
def troubles() -> ResponseReturnValue:
    require_owner()
    return {"troubles": _troubles()}


@routes.post("/api/recovery")
def remedy() -> ResponseReturnValue:
    require_owner()
    chosen, station = body(_Chosen), box().station
    station.recovery.remedy(chosen.trouble, chosen.remedy)
    station.settle()
    station.show_faults()
    return {"troubles": _troubles()}


def _troubles() -> list[dict[str, Any]]:
    word = wording()
    return [
        {
            "id": trouble.id,
            "lines": list(map(word, trouble.lines)),
            "remedies": [{"id": key, "label": word(one.label)} for key, one in trouble.remedies.items()],
        }
        for trouble in box().station.recovery.troubles
    ]

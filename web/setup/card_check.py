"""Checking the printed cards under the real lamp. It only advises: a game starts whatever it finds."""

from collections.abc import Iterator, Mapping
from statistics import median_low
from typing import get_args

from flask import Blueprint, Response

from engine.refusals.errors import BadInput
from engine.text import Length, Message, say
from vision.arrays import Grey
from vision.card_check import TO_PRINT_AGAIN, Finding, Verdict, check_cards
from vision.paper_advice import some_names
from web.box import answer, box
from web.setup.context import hand
from web.setup.games import required_game

routes = Blueprint("card_check", __name__, url_prefix="/card-check")

_FRAMES = 3


@routes.post("")
def check() -> Response:
    table = required_game().table
    with box().slow_work:
        found = check_cards(table, box().station.calibration, _frames())
    return answer(
        {
            "verdicts": {name: finding.verdict for name, finding in found.items()},
            "faults": list(_faults(found)),
            "print_again": [name for name, finding in found.items() if finding.verdict in TO_PRINT_AGAIN],
        }
    )


@routes.post("/simulate")
def simulate() -> Response:
    hand().lay_cards(required_game().table.pieces)
    return answer({})


def _frames() -> Iterator[Grey]:
    capture_loop = box().station.capture_loop
    for _ in range(_FRAMES):
        capture_loop.look_now()
        if (look := capture_loop.latest).frame is None:
            raise BadInput(look.fault or say("setup-no-picture"))
        yield look.frame.grey


def _faults(found: Mapping[str, Finding]) -> Iterator[Message]:
    """One message for each cause, however many cards it touches."""
    for verdict in get_args(Verdict):
        alike = {name: finding.measure for name, finding in found.items() if finding.verdict == verdict}
        if verdict == "good" or not alike:
            continue
        names, measure = some_names([*alike]), median_low(alike.values())
        if verdict == "scaled":
            yield say("setup-check-scaled", names=names, percent=round(200 * measure) / 2)
        elif verdict == "small":
            yield say("setup-check-small", names=names, needed=Length(mm=measure, unit="mm"))
        else:
            yield say(f"setup-check-{verdict}", names=names)

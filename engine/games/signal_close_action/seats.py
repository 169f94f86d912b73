"""The players. A side's first seat bears the side's name, and commands its flagship."""

from engine.core.seats import Seat
from engine.core.sides import Side, named
from engine.display.signals import Bearing
from engine.text import Message, say

_APART_DEG = 28.0


def seat_name(side: Side, number: int) -> str:
    return side if number == 1 else f"{side}-{number}"


def side_of(seat: str) -> Side:
    return "red" if seat.startswith("red") else "blue"


def label_of(seat: str) -> Message:
    side = named(side_of(seat))
    return side if _number(seat) == 1 else say("signal-seat", side=side, number=_number(seat))


def towards(seat: str) -> Bearing:
    """Red stands to the south and blue to the north, with further players to either hand in turn."""
    number = _number(seat)
    aside = _APART_DEG * (number // 2) * (1 if number % 2 else -1)
    return Bearing(deg=((180 if side_of(seat) == "red" else 0) + aside) % 360, wide=True)


def described(seat: str) -> Seat:
    return Seat(name=seat, label=label_of(seat), side=side_of(seat), bearing_deg=towards(seat).deg)


def _number(seat: str) -> int:
    number = seat.partition("-")[2]
    return int(number) if number.isdecimal() else 1

"""Small things that many sentences and forms share."""

from collections.abc import Iterable
from functools import reduce

from engine.core.prompts import PickInput, pick
from engine.display.signals import Wind
from engine.games.signal_close_action.state import Attitude, Orders
from engine.text import Length, Message, say, verbatim

COMPASS = ("n", "nne", "ne", "ene", "e", "ese", "se", "sse", "s", "ssw", "sw", "wsw", "w", "wnw", "nw", "nnw")
POINT_DEG = 360 / len(COMPASS)


def centimetres(mm: float) -> Length:
    return Length(mm=mm, unit="cm")


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "\N{MINUS SIGN}")


def attitude_text(attitude: Attitude) -> Message:
    return say("signal-attitude", attitude=attitude)


def compass_point(deg: float) -> Message:
    return say("signal-compass", point=COMPASS[round(deg / POINT_DEG) % len(COMPASS)])


def wind_text(wind: Wind) -> Message:
    point, deg = compass_point(wind.from_deg), wind.from_deg
    if wind.strength is None:
        return say("signal-log-wind", point=point, deg=deg)
    return say("signal-log-wind-strength", point=point, deg=deg, strength=wind.strength)


def orders_text(orders: Orders) -> Message:
    picked = (orders.helm, orders.guns, None if orders.hands == "none" else orders.hands)
    parts = [say("signal-order", order=order) for order in picked if order]
    parts += [say("signal-quoted", text=orders.text)] if orders.text else []
    first, *others = parts or [say("signal-order", order="none")]
    return reduce(lambda listed, part: say("signal-listed", first=listed, next=part), others, first)


def pick_ship(key: str, label: Message, names: Iterable[str]) -> PickInput:
    return pick(key, label, ((name, verbatim(name)) for name in names))

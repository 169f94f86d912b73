"""What the ring shows for each signal and cue, as pure functions of the number of LEDs.

Every pattern differs from the others in shape or rhythm, so that it reads on plain LEDs and to anyone.
"""

from collections.abc import Iterable
from typing import assert_never

from device.ring.lights import DARK, Colour
from engine.base.value import Value
from engine.display.signals import Bearing, Count, Doubt, Level, Shot, Signal, Verdict, Wind
from engine.text import Message, say

PALETTE: dict[str, Colour] = {
    ".": DARK,
    "w": (255, 255, 255),
    "b": (0, 110, 255),
    "g": (0, 255, 70),
    "y": (255, 170, 0),
    "r": (255, 0, 0),
    "v": (190, 0, 255),
}
_COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
_MOST_LAPS = 12


class Step(Value):
    lights: str
    """A key of PALETTE for each LED, clockwise from north."""
    seconds: float

    @property
    def colours(self) -> list[Colour]:
        return [PALETTE[light] for light in self.lights]


class Pattern(Value):
    text: Message
    """What it means, for those who cannot see it."""
    steps: tuple[Step, ...]


def led_at(deg: float, leds: int) -> int:
    return int(deg % 360 / 360 * leds + 0.5) % leds


def pattern_for(signal: Signal, leds: int) -> Pattern:
    match signal:
        case Wind():
            return _wind(signal, leds)
        case Bearing():
            return _bearing(signal, leds)
        case Count(number=number, of=most):
            return _pattern(say("ring-count", number=number), _count(number, most, leds, "y"))
        case Level():
            return _level(signal, leds)
        case Shot():
            return _shot(signal, leds)
        case Verdict():
            return _verdict(signal, leds)
        case Doubt():
            half = leds // 2
            rocking = [_step(leds, 0.35, v=range(half)), _step(leds, 0.35, v=range(half, leds))]
            return _pattern(say("ring-doubt"), rocking * 2)
        case _:
            assert_never(signal)


def taken(leds: int) -> Pattern:
    return _pattern(say("ring-taken"), _flash(leds, 0.2, 0.1, g=range(leds)))


def refused(why: Message, leds: int) -> Pattern:
    return _pattern(why, _flash(leds, 0.12, 0.22, r=range(0, leds, 2)) * 3)


def blink(leds: int) -> Pattern:
    """Goes before a new selection, which may lie on the same bearing as the last."""
    return _pattern(say("ring-next-choice"), [_step(leds, 0.12)])


def phase(number: int, label: Message, leds: int) -> Pattern:
    """Counts up, light by light, to the phase's place in the turn."""
    places = _places(min(number, leds), None, leds)
    steps = [_step(leds, 0.12, w=places[:lit]) for lit in range(1, len(places))]
    return _pattern(say("ring-phase", number=number, phase=label), [*steps, _step(leds, 0.7, w=places)])


def turn_of(seat: Message, deg: float, leds: int) -> Pattern:
    return _bearing(Bearing(deg=deg, wide=True), leds).but(text=say("ring-turn", seat=seat))


def fault(why: Message, leds: int) -> Pattern:
    """A cross that jumps between upright and slanting."""
    crosses = [_step(leds, 0.25, r=_cross(turned_deg, leds)) for turned_deg in (0, 45)]
    return _pattern(why, crosses * 3)


def busy(text: Message, leds: int) -> Pattern:
    """One light goes round."""
    return _pattern(text, [_step(leds, 0.08, w=[led_at(deg, leds)]) for deg in range(0, 360, 45)])


def countdown(seconds: float, leds: int) -> Pattern:
    steps = [_step(leds, seconds / leds, r=range(left)) for left in range(leds, 0, -1)]
    return _pattern(say("ring-keep-holding"), steps)


def safe_to_unplug(leds: int) -> Pattern:
    return _pattern(say("ring-safe"), [_step(leds, 2.0, g=_cross(0, leds))])


def north_light(leds: int) -> Pattern:
    """The LED taken for north, and a tail that grows clockwise from it."""
    steps = [_step(leds, 0.25, b=range(1, length), w=[0]) for length in range(2, leds // 4 + 2)]
    return _pattern(say("ring-align"), [_step(leds, 0.9, w=[0]), *steps])


def dark(leds: int) -> Pattern:
    return _pattern(say("ring-dark"), [_step(leds, 1.0)])


def _wind(wind: Wind, leds: int) -> Pattern:
    """Two lights run downwind round both sides to a steady head; then the strength, counted upwind."""
    head, half = led_at(wind.towards_deg, leds), leds // 2
    sweep = [_step(leds, 1.0 / half, b=[head - gap, head + gap], w=[head]) for gap in range(half, 0, -1)]
    steps = [*sweep, _step(leds, 0.4, w=[head])] * 2
    towards = _compass(wind.towards_deg)
    if wind.strength is None:
        return _pattern(say("ring-wind", towards=towards), steps)
    gap = 2 if 2 * wind.strength <= leds - 4 else 1
    if 0 <= wind.strength * gap <= leds - 3:
        first = head + half - (wind.strength - 1) * gap // 2
        steps.append(_step(leds, 1.8, y=range(first, first + wind.strength * gap, gap), w=[head]))
    else:
        steps += _count(wind.strength, None, leds, "y")
    return _pattern(say("ring-wind-strength", towards=towards, strength=wind.strength), steps)


def _bearing(bearing: Bearing, leds: int) -> Pattern:
    """A side is a steady quarter of the ring; a piece is one winking light."""
    at, text = led_at(bearing.deg, leds), say("ring-bearing", towards=_compass(bearing.deg))
    if bearing.wide:
        return _pattern(text, [_step(leds, 1.0, w=range(at - leds // 8, at + leds // 8 + 1))])
    return _pattern(text, _flash(leds, 0.35, 0.15, w=[at]) * 2)


def _level(level: Level, leds: int) -> Pattern:
    """An arc from north whose last light drips. Only nothing at all is dark."""
    fraction = min(max(level.fraction, 0.0), 1.0)
    lit = max(1, round(fraction * leds)) if fraction else 0
    steps = [_step(leds, 0.7, b=range(lit)), _step(leds, 0.3, b=range(lit - 1))]
    return _pattern(say("ring-level", percent=round(100 * fraction)), steps * 2)


def _shot(shot: Shot, leds: int) -> Pattern:
    """The dice, and then the number to hit; failing that, one flash for each range band."""
    dice = _count(shot.dice, None, leds, "r")
    if shot.needs is not None:
        steps = [*dice, _step(leds, 0.3), *_to_roll(shot.needs, leds)]
        return _pattern(
            say("ring-shot-low" if shot.low else "ring-shot-needs", dice=shot.dice, needs=shot.needs), steps
        )
    flashes = [_step(leds, 0.25), dice[-1].but(seconds=0.25)] * shot.band
    return _pattern(say("ring-shot", dice=shot.dice, band=shot.band), [*dice, *flashes, _step(leds, 0.6)])


def _verdict(verdict: Verdict, leds: int) -> Pattern:
    """A steady ring, a ring that drops to half, a flashing ring, or a needle that cannot settle."""
    whole, half = range(leds), range(leds // 2)
    swing = (led_at(deg, leds) for deg in (-90, -45, 0, 45, 90, 45, 0, -45))
    steps = {
        "legal": _flash(leds, 1.5, 0.4, g=whole),
        "conditional": [_step(leds, 0.3, y=whole), _step(leds, 0.7, y=half)] * 2 + [_step(leds, 0.4)],
        "illegal": _flash(leds, 0.2, 0.2, r=whole) * 4 + [_step(leds, 0.6)],
        "close": [_step(leds, 0.15, v=range(at - leds // 8, at + leds // 8 + 1)) for at in swing] * 2,
    }[verdict.status]
    if verdict.needs and verdict.needs > 1:  # No die shows less than one.
        return _pattern(say("ring-verdict-needs", needs=verdict.needs), steps + _to_roll(verdict.needs, leds))
    return _pattern(say("ring-verdict", status=verdict.status), steps)


def _to_roll(needs: int, leds: int) -> list[Step]:
    """It blinks, so that in one colour it is not taken for a number of dice."""
    *laps, count = _count(needs, None, leds, "w")
    return [*laps, *[count.but(seconds=0.6), _step(leds, 0.15)] * 3, _step(leds, 0.5)]


def _count(number: int, most: int | None, leds: int, colour: str) -> list[Step]:
    """Clockwise from north, or the other way below zero. A whole ring is lit first for each lap."""
    if number == 0:
        return _flash(leds, 0.15, 0.6, **{colour: [0, leds // 2]}) * 2
    laps, rest = divmod(abs(number) - 1, leds)
    places = _places(rest + 1, leds if laps else most, leds)
    lit = [-place - 1 for place in places] if number < 0 else places
    whole = _flash(leds, 0.6, 0.3, **{colour: range(leds)})
    return [*whole * min(laps, _MOST_LAPS), _step(leds, 1.5, **{colour: lit})]


def _places(number: int, most: int | None, leds: int) -> range:
    """Lights with a gap between them are easier to count."""
    gap = 2 if 2 * max(number, most or 0) < leds - 1 else 1
    return range(0, number * gap, gap)


def _cross(turned_deg: float, leds: int) -> list[int]:
    return [led_at(turned_deg + deg, leds) for deg in (0, 90, 180, 270)]


def _compass(deg: float) -> Message:
    return say("ring-compass", point=_COMPASS[led_at(deg, len(_COMPASS))])


def _flash(leds: int, on_s: float, off_s: float, **lit: Iterable[int]) -> list[Step]:
    return [_step(leds, on_s, **lit), _step(leds, off_s)]


def _step(leds: int, seconds: float, **lit: Iterable[int]) -> Step:
    """`lit` gives the LEDs of each colour; a later colour covers an earlier."""
    lights = ["."] * leds
    for colour, places in lit.items():
        for place in places:
            lights[place % leds] = colour
    return Step(lights="".join(lights), seconds=round(seconds, 3))


def _pattern(text: Message, steps: Iterable[Step]) -> Pattern:
    return Pattern(text=text, steps=tuple(steps))

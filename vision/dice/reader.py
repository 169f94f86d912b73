"""Decides each die's face, and whether the box may use it without asking."""

from collections.abc import Sequence

from vision.arrays import Bgr
from vision.dice import network as net
from vision.dice.colours import colour_of
from vision.dice.level import Lens, lie_of
from vision.dice.patches import Place, in_colour
from vision.dice.seen import Doubt, SeenDie
from vision.dice.sighting import Sighting, sight_dice
from vision.dice.taught import TaughtDice, best_match, prepare

LEAST_DIE_PX = 20
"""Below this side, too many dice are asked about (docs/figures.md)."""

SURELY_LEVEL = 0.98
"""The least chance of lying flat, when the camera's place is known."""

_SURE = 0.9
_SURELY_FLAT = 0.8
"""Lower, since a die seen aslant looks a little like a stack, and a stack's top face is still read right."""
_NEVER_SURE_PX = 12


def read_dice(
    picture: Bgr, die_px: float | None = None, taught: Sequence[TaughtDice] = (), lens: Lens | None = None
) -> tuple[SeenDie, ...]:
    """The dice in a picture, which may be grey, from the top down. `die_px` is their side, if known.

    With the `lens`, far fewer cocked and stacked dice pass for flat.
    """
    prepare(taught)
    colour, seen = in_colour(picture), []
    for die in sight_dice(colour, die_px, judges_lie=lens is None):
        face, is_clear = _face_of(colour, die, taught)
        doubt = _doubt_from(lens, colour, die) if lens else doubt_of_lie(colour, die)
        doubt = doubt or (None if is_clear else "unclear")
        seen.append(
            SeenDie(face, *die.place, doubt, colour_of(colour, die.top) if picture.ndim == 3 else None)
        )
    return tuple(sorted(seen, key=lambda die: (die.y_px, die.x_px)))


def doubt_of_lie(picture: Bgr, die: Sighting, *, strictly: bool = True) -> Doubt | None:
    """What speaks against a die, whatever it shows."""
    lies = die.lies
    if lies[net.FLAT] < 0.5:
        return "cocked" if lies[net.COCKED] > lies[net.STACKED] else "stacked"
    may_lie_badly = lies[net.COCKED] > 1 - _SURE or lies[net.FLAT] < _SURELY_FLAT
    if (strictly and may_lie_badly) or die.top.side < _NEVER_SURE_PX or _is_cut_off(picture, die.top):
        return "unclear"
    return None


def _doubt_from(lens: Lens, picture: Bgr, die: Sighting) -> Doubt | None:
    lies = lie_of(picture, die.place, lens)
    if lies[net.FLAT] < 0.5:
        return "cocked" if lies[net.COCKED] > lies[net.STACKED] else "stacked"
    return doubt_of_lie(picture, die, strictly=False) or (
        "unclear" if lies[net.FLAT] < SURELY_LEVEL else None
    )


def plain_pips(die: Sighting) -> int | None:
    """A count that needs no second opinion. A single pip does, since a round badge can pass for it."""
    shows = die.shows
    return next((pips for pips in range(2, 7) if shows[pips] >= _SURE), None)


def _is_cut_off(picture: Bgr, top: Place) -> bool:
    """Half a six is a three."""
    return bool(min(top.x, top.y, picture.shape[1] - top.x, picture.shape[0] - top.y) < 0.45 * top.side)


def _face_of(picture: Bgr, die: Sighting, taught: Sequence[TaughtDice]) -> tuple[int, bool]:
    shows = die.shows
    pips = 1 + int(shows[1 : net.UNCOUNTED].argmax())
    is_counted = bool(shows[pips] >= _SURE)
    if not taught or plain_pips(die):
        return pips, is_counted
    match = best_match(picture, die.top, taught)
    if not match.alike:
        return (match.face if shows[net.UNCOUNTED] > 0.5 else pips), is_counted
    if match.face == pips and is_counted:
        return pips, True
    # A round badge may be told from a plain one only if the one was taught as well.
    is_contested = match.face != pips and shows[pips] > 0.5 and pips not in match.kind.faces
    return match.face, match.clear and not is_contested and bool(shows[net.NO_DIE] < 1 - _SURE)

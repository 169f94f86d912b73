"""Finds dice as squares that stand out from the surface, and counts their pips."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.arrays import Bgr
from vision.dice.colours import colour_of
from vision.dice.patches import Place, cut, in_colour
from vision.dice.seen import SeenDie
from vision.dice.taught import TaughtDice, best_match

LEAST_DIE_PX = 20


@dataclass(frozen=True)
class Sighting:
    top: Place
    lies_flat: bool
    pips: int | None


def read_dice(
    picture: Bgr, die_px: float | None = None, taught: Sequence[TaughtDice] = ()
) -> tuple[SeenDie, ...]:
    """The dice in a picture, which may be grey, from the top down. `die_px` is their side, if known."""
    colour, seen = in_colour(picture), []
    for die in sight_dice(colour, die_px):
        match = best_match(colour, die.top, taught) if taught else None
        face = match.face if match and match.clear else die.pips
        name = colour_of(colour, die.top) if picture.ndim == 3 else None
        seen.append(SeenDie(face or 1, *die.top, None if face and die.lies_flat else "unclear", name))
    return tuple(sorted(seen, key=lambda die: (die.y_px, die.x_px)))


def sight_dice(picture: Bgr, die_px: float | None) -> list[Sighting]:
    surface = np.median(picture[::4, ::4].reshape(-1, 3), axis=0)
    apart = (np.abs(picture - surface).max(axis=2) > 75).astype(np.uint8)
    least, most = (0.7 * die_px, 1.6 * die_px) if die_px else (LEAST_DIE_PX, 100)
    found = []
    for outline in cv2.findContours(apart, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        (x, y), sides, turn = cv2.minAreaRect(outline)
        if least <= min(sides) and max(sides) <= most:
            top = Place(x + 0.5, y + 0.5, min(sides))
            face = cut(picture, top, 0.8, 40, np.radians(turn))
            ink = np.abs(face - np.median(face, axis=(0, 1))).max(axis=2)
            blobs = cv2.connectedComponentsWithStats((ink > 0.6 * ink.max()).astype(np.uint8))[2][1:]
            pips = [area for *_, wide, high, area in blobs if area > 20 and abs(wide - high) < 4]
            counted = len(pips) if 1 <= len(pips) <= 6 and max(pips) < 130 else None
            found.append(Sighting(top, max(sides) < 1.18 * min(sides), counted))
    return found

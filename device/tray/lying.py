"""Follows the tray's dice from picture to picture, to tell those just rolled from those left lying."""

import itertools
import math
from collections import deque
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from device.tray.watcher import TrayPicture
from engine.base.units import Point
from vision.arrays import Grey
from vision.dice import Colour, Doubt, SeenDie

_ALIKE, _THE_SAME = 0.8, 0.94
_FACE, _SLACK = 0.76, 0.15
_NUDGED, _PUSHED, _KNOCKED = 0.5, 1.5, 3.0
"""These and the two above are in sides of a die."""
_REMEMBERED = 16

_numbers = itertools.count(1)


@dataclass(eq=False)
class Die:
    """One landing of a die. It is the same for as long as it is not rolled again."""

    face: int
    doubt: Doubt | None
    colour: Colour | None
    at: Point
    """In the pixels of `seen_in`, the last picture that showed it."""
    seen_in: TrayPicture
    id: int = field(default_factory=lambda: next(_numbers))

    @property
    def side_px(self) -> float:
        return self.seen_in.die_px

    def sides_from(self, other: "Die") -> float:
        here, there = (np.divide(die.at, die.side_px).tolist() for die in (self, other))
        return math.dist(here, there)

    def seen_as(self, now: "Die") -> None:
        """A sure face stands, since a player may have given it."""
        if self.doubt and not now.doubt:
            self.face, self.doubt = now.face, None
        self.at, self.seen_in = now.at, now.seen_in

    def likeness_in(self, picture: TrayPicture) -> float:
        """How well another picture shows this very face in this very place."""
        face, around = _crop(self.seen_in, self, _FACE), _crop(picture, self, _FACE + 2 * _SLACK)
        return float(cv2.matchTemplate(around, face, cv2.TM_CCOEFF_NORMED).max())


@dataclass(frozen=True)
class Change:
    rolled: tuple[Die, ...] = ()
    shifted: tuple[Die, ...] = ()
    """They show the faces that they did, but elsewhere: either sorted by hand, or rolled the same again."""


class Lying:
    def __init__(self) -> None:
        self.dice: list[Die] = []
        self._gone: deque[Die] = deque(maxlen=_REMEMBERED)
        """They may only have been hidden, by a hand or a card."""
        self._last: TrayPicture | None = None

    def see(self, picture: TrayPicture, seen: Sequence[SeenDie], wanted: int = 0) -> Change:
        """`wanted` is how many more dice the game is waiting for."""
        last, self._last = self._last, picture
        appeared = [Die(one.face, one.doubt, one.colour, (one.x_px, one.y_px), picture) for one in seen]
        if picture.first or last is None:
            self.dice = appeared
            self._gone.clear()
            return Change()
        stayed = self._still_there(appeared, picture, wanted)
        vanished = [die for die in self.dice if die not in stayed]
        overlooked = [die for die in appeared if die.likeness_in(last) > _THE_SAME]
        appeared = [die for die in appeared if die not in overlooked]

        pairs, shifted = _merely_moved(appeared, vanished, picture.moved, wanted)
        for now, before in pairs:
            before.seen_as(now)
            appeared.remove(now)
            vanished.remove(before)
        moved = [before for _, before in pairs]
        if not picture.covered:
            self._gone.extend(vanished)
            vanished = []
        self.dice = [*stayed, *overlooked, *moved, *appeared, *vanished]
        return Change(tuple(appeared), tuple(moved) if shifted else ())

    def _still_there(self, appeared: list[Die], picture: TrayPicture, wanted: int) -> list[Die]:
        """By the pixels, since a die may land where another lay. Each is taken out of `appeared`."""
        missed: list[Die] = []
        found: dict[Die, Die] = {}
        for die in (*self.dice, *reversed(self._gone)):
            now = min(
                (one for one in appeared if one not in found.values()), key=die.sides_from, default=None
            )
            now = now if now and now.sides_from(die) < 2 * _SLACK else None
            is_lying = die in self.dice
            if now is None:  # The reader may have missed it this time.
                missed += [die] if is_lying and die.likeness_in(picture) > _THE_SAME else []
            elif die.likeness_in(picture) > (_ALIKE if is_lying and _may_match(die, now) else _THE_SAME):
                found[die] = now
        if not missed and len(found) < len(appeared) == wanted and self._are_lookalikes(found, picture):
            return []
        for die, now in found.items():
            appeared.remove(now)
            die.seen_as(now)
            if die in self._gone:
                self._gone.remove(die)
        return [*missed, *found]

    def _are_lookalikes(self, found: Collection[Die], picture: TrayPicture) -> bool:
        """Now and then one of a handful lands much as an old die lay, and the roll would be short by it."""
        lying = [die for die in found if die in self.dice]
        if any(die.likeness_in(picture) > _THE_SAME for die in lying):
            return False
        return not lying or len(lying) < len(self.dice)


def _merely_moved(
    appeared: list[Die], vanished: list[Die], lid_moved: bool, wanted: int
) -> tuple[list[tuple[Die, Die]], bool]:
    """The dice, as they are and as they were, that were not rolled; and whether that is in doubt.

    It is judged of the whole change. Taken one by one, some of any handful land near a like face.
    """
    pairs = _paired(appeared, vanished)
    farthest = max((now.sides_from(before) for now, before in pairs), default=0.0)
    if len(pairs) == len(appeared):
        if farthest < _NUDGED or (lid_moved and len(appeared) == len(vanished)):
            return pairs, False
        are_sure = not any(die.doubt for pair in pairs for die in pair)
        if are_sure and (farthest < _PUSHED or len(appeared) == len(vanished)):
            return pairs, True
    elif len(pairs) == len(vanished) == len(appeared) - wanted and farthest < _KNOCKED:
        return pairs, False  # by the dice that were thrown in
    return [], False


def _paired(appeared: Iterable[Die], vanished: Iterable[Die]) -> list[tuple[Die, Die]]:
    """Like faces first, and the nearest first."""
    possible = [pair for pair in itertools.product(appeared, vanished) if _may_match(*pair)]
    pairs: list[tuple[Die, Die]] = []
    for now, before in sorted(
        possible, key=lambda two: (two[0].face != two[1].face, two[0].sides_from(two[1]))
    ):
        if all(now is not one and before is not other for one, other in pairs):
            pairs.append((now, before))
    return pairs


def _may_match(one: Die, other: Die) -> bool:
    return bool(one.face == other.face or one.doubt or other.doubt)


def _crop(picture: TrayPicture, die: Die, sides: float) -> Grey:
    scale, size = picture.px_per_mm / die.seen_in.px_per_mm, round(sides * die.side_px)
    part = cv2.getRectSubPix(
        picture.picture, (size, size), (die.at[0] * scale - 0.5, die.at[1] * scale - 0.5)
    )
    return np.asarray(cv2.GaussianBlur(cv2.cvtColor(part, cv2.COLOR_BGR2GRAY), (3, 3), 0), np.uint8)

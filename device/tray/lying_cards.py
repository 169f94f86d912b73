"""Follows the cards in the tray from one picture to the next, so that each is drawn once."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from engine.core.prompts import CardDue
from vision.playing_cards.reading import SeenCard
from vision.playing_cards.views import Place, View

_UNMOVED_PX, _UNMOVED_IF_COVERED_PX = 4.0, 12.0
_EDGE_PX = 9.0
_FEWEST_PX = 80
_UNCHANGED_LEVELS = 14


@dataclass(eq=False)
class LyingCard:
    seen: SeenCard
    was: "LyingCard | None" = None
    """One just like it that left its place at the same time, so that this may be that one, moved."""
    meant: tuple[CardDue, ...] = ()
    """Where another shot had just been called: what it may have been laid for."""


class LyingCards:
    def __init__(self) -> None:
        self.cards: list[LyingCard] = []
        """The lowest first, with those that others hide."""
        self._before: View | None = None

    def see(self, view: View, seen: Sequence[SeenCard], *, partly_hidden: bool = False) -> list[LyingCard]:
        """Returns those that were not there before."""
        missing, arrivals = list(self.cards), list[SeenCard]()
        for card in reversed(seen):
            if known := next((one for one in reversed(missing) if _is_same(one.seen, card)), None):
                missing.remove(known)
                known.seen = (
                    card if card.is_sure or not (known.seen.is_sure or card.is_covered) else known.seen
                )
            else:
                arrivals.insert(0, card)
        shown = {one: self._is_still_there(one, view, seen) for one in missing}
        gone = [] if partly_hidden else [one for one in missing if shown[one] is False]
        new = []
        for card in arrivals:
            # What is wholly hidden may have been pushed, and not covered.
            alike = [one for one in missing if shown[one] is not True and _could_be(one.seen, card)]
            alike = [one for one in alike if one in gone or one.seen.place.gap_px(card.place) < 3 * _EDGE_PX]
            if alike and card.is_covered:
                alike[0].seen = card
                gone = [one for one in gone if one is not alike[0]]
            else:
                new.append(LyingCard(card, alike[0] if alike else None))
            missing = [one for one in missing if one not in alike[:1]]
        self.cards, self._before = [*(one for one in self.cards if one not in gone), *new], view
        return new

    def _is_still_there(self, card: LyingCard, view: View, seen: Sequence[SeenCard]) -> bool | None:
        """By the part of it that nothing covers, or covered before. None if there is no such part."""
        if self._before is None or self._before.shape != view.shape:
            return False
        place = card.seen.place
        bare = place.footprint(view.shape) > 0
        above: list[Place] = [one.seen.place for one in self.cards[self.cards.index(card) + 1 :]]
        for other in seen:
            bare &= other.place.footprint(view.shape, _EDGE_PX) == 0
        if bare.sum() < _FEWEST_PX:
            return None
        showed = bare.copy()
        for upper in above:
            showed &= upper.footprint(view.shape, _EDGE_PX) == 0
        if showed.sum() < _FEWEST_PX:  # what hid it has gone, and it has not come to light
            return None if bare.sum() < 0.5 * np.prod(place.shape) else False
        then, now = (cv2.blur(one.picture, (3, 3))[showed].astype(np.float32) for one in (self._before, view))
        gain = np.clip(np.median((then + 1) / (now + 1)), 0.75, 1.33)
        return bool(np.abs(then - gain * now).max(axis=1).mean() < _UNCHANGED_LEVELS)


def _could_be(known: SeenCard, card: SeenCard) -> bool:
    """One that is half hidden may be taken for any other."""
    if any(one.is_covered and not one.is_sure for one in (known, card)):
        return known.place.shape == card.place.shape
    if known.is_sure and card.is_sure:
        return known.likeliest[0] == card.likeliest[0]
    return not (known.likeliest and card.likeliest) or known.likeliest[0] in card.likeliest[:2]


def _is_same(known: SeenCard, card: SeenCard) -> bool:
    is_rough = known.is_covered or card.is_covered or not (known.likeliest and card.likeliest)
    reach = _UNMOVED_IF_COVERED_PX if is_rough else _UNMOVED_PX
    return known.place.gap_px(card.place) < reach and _could_be(known, card)

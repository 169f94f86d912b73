"""Keeps what is printed on a card from being read as dice, whether or not the card has been taught."""

from collections import deque
from collections.abc import Sequence

import cv2
import numpy as np

from device.tray.lying import Die
from device.tray.watcher import TrayPicture
from vision.dice import SeenDie
from vision.playing_cards.outlines import find_outlines
from vision.playing_cards.views import PX_PER_MM, Plane, View

_CHANGED_LEVELS, _CHANGED_SHARE = 20, 0.3
_UNCHANGED = 0.85
_REMEMBERED = 8


class CardPrint:
    """A die that lands on a card later changes the picture there, and so still counts."""

    def __init__(self) -> None:
        self._last: TrayPicture | None = None
        self._laid: deque[tuple[TrayPicture, list[Plane]]] = deque(maxlen=_REMEMBERED)
        """Pictures in which cards arrived, with their corners in millimetres."""

    def real(self, picture: TrayPicture, seen: Sequence[SeenDie]) -> list[SeenDie]:
        last, self._last = self._last, picture
        if seen and (corners := _arrivals(picture, last)):
            self._laid.append((picture, corners))
        return [one for one in seen if not self._is_printed(one, picture)]

    def _is_printed(self, seen: SeenDie, picture: TrayPicture) -> bool:
        die = Die(seen.face, seen.doubt, seen.colour, (seen.x_px, seen.y_px), picture)
        at_mm = (seen.x_px / picture.px_per_mm, seen.y_px / picture.px_per_mm)
        return any(
            any(cv2.pointPolygonTest(card, at_mm, False) >= 0 for card in cards)
            and die.likeness_in(then) > _UNCHANGED
            for then, cards in self._laid
        )


def _arrivals(picture: TrayPicture, last: TrayPicture | None) -> list[Plane]:
    view = View(picture.picture, picture.px_per_mm)
    outlines = find_outlines(view)
    if outlines and last:
        before = cv2.resize(last.picture, view.shape[::-1])
        changed = (cv2.absdiff(view.picture, before).max(axis=2) > _CHANGED_LEVELS).astype(np.uint8)
        outlines = [one for one in outlines if one.cut(changed, step=4).mean() > _CHANGED_SHARE]
    return [one.corners() / np.float32(PX_PER_MM) for one in outlines]

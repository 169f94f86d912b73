"""Teaching the box one kind of dice, by showing it a face at a time."""

import math
import time

from device.tray.dice import DiceReader
from device.tray.taught_dice import TaughtKinds
from device.tray.watcher import TrayWatcher
from engine.refusals.errors import BadInput
from engine.text import say
from vision.dice import TaughtDice, teach_dice
from vision.photos import Picture

_PATIENCE_S = 120.0
"""A lesson that is left open must not keep the tray from the game."""


class DiceLesson:
    """While one is under way, nothing in the tray counts as a roll."""

    def __init__(self, watcher: TrayWatcher, reader: DiceReader, kinds: TaughtKinds) -> None:
        self._watcher, self._reader, self._kinds = watcher, reader, kinds
        self._pictures: dict[int, Picture] | None = None
        self._learnt: TaughtDice | None = None

    @property
    def faces(self) -> list[int] | None:
        """Those shown so far. None between lessons."""
        return None if self._pictures is None else sorted(self._pictures)

    def begin(self) -> None:
        self._kinds.require_room()
        self._pictures, self._learnt = {}, None
        self._reader.resting_until_s = time.monotonic() + _PATIENCE_S

    def show(self, face: int) -> None:
        """Every die in the tray shows this face. A refusal leaves the lesson as it was."""
        seen = self._watcher.latest
        if seen is None:
            raise BadInput(say("tray-lost"))
        self._reader.resting_until_s = time.monotonic() + _PATIENCE_S
        pictures = {**(self._pictures or {}), face: seen.picture}
        self._learnt = teach_dice(pictures, seen.die_px)
        self._pictures = pictures

    def keep(self) -> None:
        if self._learnt is None:
            raise BadInput(say("tray-nothing-taught"))
        self._kinds.add(self._learnt)
        if seen := self._watcher.latest:
            self._reader.read(seen)
        self.end()

    def end(self) -> None:
        self._pictures = self._learnt = None
        self._reader.resting_until_s = -math.inf

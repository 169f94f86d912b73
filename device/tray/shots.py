"""Tells which shot a card is for, when the next has been called before the last one's cards are all down."""

from dataclasses import dataclass

from engine.core.prompts import CardDue

SOONEST_S = 8.0
"""Nobody rolls to hit, saves and draws in less."""


@dataclass
class _Shot:
    called_s: float
    is_rolled: bool = False
    has_cards: bool = False


class Shots:
    def __init__(self) -> None:
        self._shots: dict[str, _Shot] = {}
        self._rolls, self._now_s = 0, 0.0

    def follow(self, due: CardDue | None, rolls: int, now_s: float) -> None:
        """`rolls` counts the times that dice have landed in the tray."""
        has_landed, self._rolls, self._now_s = rolls != self._rolls, rolls, now_s
        if due and due.count is None:
            both = (one.occasion for one in (due, due.earlier) if one)
            self._shots = {name: self._shots.get(name) or _Shot(now_s) for name in both}
            self._shots[due.occasion].is_rolled |= has_landed

    def drawn_for(self, due: CardDue) -> None:
        if shot := self._shots.get(due.occasion):
            shot.has_cards = True

    def meant(self, due: CardDue) -> tuple[CardDue, ...]:
        """What a card that is laid now answers. Between two, only the players know."""
        if due.earlier is None:
            return (due,)
        new, old = self._shots[due.occasion], self._shots[due.earlier.occasion]
        if new.is_rolled or new.has_cards:
            return (due,)
        if old.is_rolled:  # These players roll in the tray, and have not yet done so for the new shot.
            return (due.earlier,)
        is_soon = self._now_s - new.called_s < SOONEST_S
        return (due,) if old.has_cards and not is_soon else (due.earlier, due)

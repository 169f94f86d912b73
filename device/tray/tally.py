"""The dice counted so far towards one roll, which may come in batches."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from device.tray.lying import Die
from engine.core.prompts import NamedDie

Place = NamedDie | None
"""A die's place in the roll. Most are like any other."""


@dataclass
class Tally:
    places: Sequence[Place]
    batches: list[list[Die]] = field(default_factory=list)
    named: dict[int, Die] = field(default_factory=dict)
    """The places that players have said are filled by these dice."""

    @property
    def dice(self) -> list[Die]:
        return [die for batch in self.batches for die in batch]

    @property
    def wanted(self) -> int:
        """Below zero when there are too many."""
        return len(self.places) - len(self.dice)

    @property
    def doubted(self) -> Die | None:
        return next((die for die in self.dice if die.doubt), None)

    def keep_to(self, lying: Collection[Die]) -> None:
        """A die that is picked up stays counted, unless it was in doubt or its batch was too large."""
        too_large = self.batches[-1] if self.wanted < 0 else []
        kept = (
            [die for die in batch if die in lying or not (die.doubt or batch is too_large)]
            for batch in self.batches
        )
        self.batches = [batch for batch in kept if batch]

    def add(self, batch: Sequence[Die]) -> None:
        if len(batch) == len(self.places):  # The whole roll, so whatever went before was a false start.
            self.batches = []
        if batch:
            self.batches.append(list(batch))

    def placed(self) -> tuple[list[Die | None], list[Die]]:
        """Each place's die so far, and then the dice that only players can tell apart."""
        filled: list[Die | None] = [self.named.get(number) for number in range(len(self.places))]
        filled = [die if die in self.dice else None for die in filled]
        for batch in self.batches:
            left = [die for die in batch if die not in filled]
            for number, place in enumerate(self.places):
                alike = [die for die in left if place and place.colour and die.colour == place.colour]
                if filled[number] is None and len({die.face for die in alike}) == 1:
                    filled[number] = alike[0]
                    left.remove(alike[0])
            empty = [number for number, die in enumerate(filled) if die is None]
            plain = [number for number in empty if self.places[number] is None]
            if len(left) > len(plain) and len({die.face for die in left}) > 1:
                return filled, left
            for number, die in zip(dict.fromkeys((*plain, *empty)), left, strict=False):
                filled[number] = die
        return filled, []

    def next_named(self) -> tuple[int, NamedDie] | None:
        """The first place with a name that is still empty."""
        filled, _ = self.placed()
        return next(((n, place) for n, place in enumerate(self.places) if place and not filled[n]), None)

    def faces(self) -> list[int] | None:
        """In the roll's own order, once nothing is left to ask."""
        filled, _ = self.placed()
        if self.wanted or self.doubted or not all(filled):
            return None
        return [die.face for die in filled if die]

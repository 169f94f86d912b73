"""The box's dice and shuffles."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Results depend only on the game's seed and on the moment that a roll names, so undo cannot fish.

    Name the moment in full, such as `("broadside", turn, ship)`. Within one command the same name
    rolls on; in a later command it rolls the same again.
    """

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._drawn: Counter[str] = Counter()

    def roll(self, count: int, *moment: str | int, sides: int = 6) -> tuple[int, ...]:
        return tuple(self._below(sides, moment) + 1 for _ in range(count))

    def pick(self, pile: Sequence[T], *moment: str | int) -> T:
        """Draw blind. A deck is drawn from as it goes, so no stored order can leak."""
        return pile[self._below(len(pile), moment)]

    def _below(self, bound: int, moment: tuple[str | int, ...]) -> int:
        name = "\x1f".join(map(str, (self._seed, *moment)))
        self._drawn[name] += 1
        digest = hashlib.blake2b(f"{name}\x1e{self._drawn[name]}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % bound

"""An amount in a data file: 3, "D3" or "2D6+1"."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, WithJsonSchema

from engine.files.fields import Problem, invariant
from engine.files.spelling import excerpt
from engine.refusals import limits
from engine.text import say

MOST_DICE, MOST_SIDES, MOST_FIXED = 20, limits.SIDES, 1000

_DICE = re.compile(r"(-?)(\d{0,4})d(\d{1,4})([+-]\d{1,6})?", re.ASCII)
_FIXED = re.compile(r"[+-]?\d{1,6}", re.ASCII)


@dataclass(frozen=True)
class Sum:
    """So many dice added up, or taken away when `sign` is -1, and then a fixed number."""

    dice: int = 0
    sides: int = 6
    plus: int = 0
    sign: int = 1

    @property
    def die(self) -> int:
        """The sides of the die that is really thrown. A D3 or a D2 is read from a D6."""
        return 6 if self.sides in (2, 3) else self.sides

    @property
    def least(self) -> int:
        return self.plus + self.dice * min(self.sign, self.sign * self.sides)

    @property
    def most(self) -> int:
        return self.plus + self.dice * max(self.sign, self.sign * self.sides)

    def total(self, faces: Sequence[int]) -> int:
        """`faces` are those of the `die`."""
        return self.plus + self.sign * sum(-(-face * self.sides // self.die) for face in faces)

    def odds(self) -> dict[int, Fraction]:
        ways = Counter({self.plus: 1})
        for _ in range(self.dice):
            before, ways = ways, Counter()
            for total, count in before.items():
                for face in range(1, self.sides + 1):
                    ways[total + self.sign * face] += count
        return {total: Fraction(ways[total], self.sides**self.dice) for total in sorted(ways)}

    def __str__(self) -> str:
        if not self.dice:
            return str(self.plus)
        dice = f"{'-' * (self.sign < 0)}{self.dice if self.dice > 1 else ''}D{self.sides}"
        return f"{dice}{self.plus:+}" if self.plus else dice


@lru_cache(maxsize=512)
def sum_of(amount: int | str) -> Sum:
    text = re.sub("[−–]", "-", "".join(str(amount).lower().split()))
    if _FIXED.fullmatch(text):
        found = Sum(plus=int(text))
    elif dice := _DICE.fullmatch(text.removeprefix("+")):
        found = Sum(int(dice[2] or 1), int(dice[3]), int(dice[4] or 0), -1 if dice[1] else 1)
    else:
        raise Problem(say("term-bad-amount", value=excerpt(str(amount))))
    if found.dice > MOST_DICE or not 2 <= found.sides <= MOST_SIDES or abs(found.plus) > MOST_FIXED:
        most = {"dice": MOST_DICE, "sides": MOST_SIDES, "fixed": MOST_FIXED}
        raise Problem(say("term-amount-too-large", value=excerpt(str(amount)), **most))
    return found


@invariant
def _tidy(amount: int | str) -> int | str:
    found = sum_of(amount)
    return str(found) if found.dice else found.plus


Amount = Annotated[int | str, AfterValidator(_tidy), WithJsonSchema({"type": "string", "role": "amount"})]
"""A whole number, or dice in their tidy spelling. Read it with `sum_of`. It may be negative."""

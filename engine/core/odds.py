"""Exact chances, as fractions."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import comb


def passing(needs: int) -> Fraction:
    return Fraction(min(max(7 - needs, 0), 6), 6)


def successes(dice: int, chance: Fraction) -> tuple[Fraction, ...]:
    """The chance of 0, 1, 2... successes."""
    return tuple(comb(dice, k) * chance**k * (1 - chance) ** (dice - k) for k in range(dice + 1))


@lru_cache(maxsize=256)
def unsaved_odds(dice: int, to_hit: int, to_save: int) -> tuple[Fraction, ...]:
    """The chance of 0, 1, 2... hits that are not saved."""
    return successes(dice, passing(to_hit) * (1 - passing(to_save)))


@lru_cache(maxsize=64)
def margin_odds(attack_dice: int, defence_dice: int, needs: int) -> tuple[tuple[int, Fraction], ...]:
    """Each margin by which the attacker can win (or lose, when negative) with its chance, best first."""
    margins: defaultdict[int, Fraction] = defaultdict(Fraction)
    defence = successes(defence_dice, passing(needs))
    for scored, chance in enumerate(successes(attack_dice, passing(needs))):
        for answered, other_chance in enumerate(defence):
            margins[scored - answered] += chance * other_chance
    return tuple(sorted(margins.items(), reverse=True))

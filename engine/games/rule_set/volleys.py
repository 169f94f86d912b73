"""The numbers of one shot, what its dice then do, and the odds."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.base.value import Value
from engine.core.amounts import sum_of
from engine.games.rule_set.documents.figures import edit_of
from engine.games.rule_set.documents.firing import FireRules, Natural

Odds = NDArray[np.float64]
"""The chance of 0, 1, 2 and so on."""
MOST_DICE = 40


class Volley(Value):
    """All that is settled before a die is rolled."""

    dice: int
    needs: int
    damage: int | str
    damage_changes: tuple[str, ...] = ()
    """For each hit's roll, when the damage is dice."""
    hits_per_damage: int = 1
    save_needs: int | None = None
    save_dice: int | None = None
    more_save_dice: tuple[str, ...] = ()
    """Changes to one die a hit, when there is no fixed number."""
    idle_naturals: tuple[int, ...] = ()
    """The places of the special faces whose conditions do not hold."""

    def saves_against(self, hits: int) -> int:
        if self.save_needs is None or not hits:
            return 0
        return (
            min(_changed(hits, self.more_save_dice), 4 * MOST_DICE)
            if self.save_dice is None
            else self.save_dice
        )

    def harm(self, rolled: int) -> int:
        return _changed(rolled, self.damage_changes)


def _changed(number: float, changes: Sequence[str]) -> int:
    for change in changes:
        number = edit_of(change).applied(number, float)
    return max(int(number), 0)


def save_die(fire: FireRules) -> tuple[int, bool]:
    """Its sides, and whether it is rolled low."""
    save = fire.save
    return (save and save.die) or fire.die, fire.low if save is None or save.low is None else save.low


def naturals_of(fire: FireRules, idle: Sequence[int]) -> dict[int, Natural]:
    """For each face, the first that applies."""
    return {one.face: one for n, one in reversed([*enumerate(fire.naturals)]) if n not in idle}


def hits_of(fire: FireRules, volley: Volley, face: int) -> int:
    natural = naturals_of(fire, volley.idle_naturals).get(face)
    is_hit = face <= volley.needs if fire.low else face >= volley.needs
    if natural is None:
        return is_hit
    return (natural.always == "hits" or (is_hit and not natural.always)) * (1 + natural.extra_hits)


@lru_cache(maxsize=256)
def damage_odds(fire: FireRules, volley: Volley, most: int) -> tuple[float, ...]:
    """The chance of each total. The last is that of `most` or more."""
    one_die = np.bincount([hits_of(fire, volley, face + 1) for face in range(fire.die)]) / fire.die
    sides, low = save_die(fire)
    passing = ((volley.save_needs or 0) if low else sides + 1 - (volley.save_needs or 0)) / sides
    hits = _sum_of(one_die, volley.dice)
    unsaved = np.zeros(len(hits))
    for count in np.flatnonzero(hits):
        saves = _sum_of(np.array([1 - passing, passing]), volley.saves_against(int(count)))
        np.add.at(unsaved, np.maximum(count - np.arange(len(saves)), 0), hits[count] * saves)
    each, totals, so_far = np.zeros(most + 1), np.zeros(most + 1), np.eye(1, most + 1)[0]
    for rolled, chance in sum_of(volley.damage).odds().items():
        each[min(volley.harm(rolled), most)] += float(chance)
    for first in range(0, len(unsaved), volley.hits_per_damage):
        totals += unsaved[first : first + volley.hits_per_damage].sum() * so_far
        longer = np.convolve(so_far, each)
        so_far = np.append(longer[:most], longer[most:].sum())
    return tuple(totals.tolist())


def _sum_of(one: Odds, count: int) -> Odds:
    total = np.ones(1)
    for _ in range(count):
        total = np.convolve(total, one)
    return total

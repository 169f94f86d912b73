"""Which of the shots that the referee offers to take."""

from typing import NamedTuple

import numpy as np

from engine.core.computer.sailing.hulls import Poses
from engine.core.computer.strength import Strength
from engine.games.rule_set.aiming import Aim, Gunner, together
from engine.games.rule_set.captain.bearings import Stations
from engine.games.rule_set.captain.guns import Guns
from engine.games.rule_set.captain.stakes import turns_left, worth_of
from engine.text import Message, say

_FOR_A_DOUBT = 0.5
_LIKELY_SINKING = 0.4
_TURNS_TO_FIND_BETTER = 2


class Shot(NamedTuple):
    """With no target, she holds her fire."""

    worth: float = 0.0
    target: str | None = None
    weapon: str | None = None
    why: Message | None = None


def best_shot(gunner: Gunner, strength: Strength) -> Shot:
    """Each gun goes to the target that it is worth most against."""
    shots = gunner.shots()
    aims = sorted((aim for some in shots.values() for aim in some), key=lambda aim: -_worth(aim))
    if not aims:
        return Shot()
    first = aims[0]
    if not _worth(first):
        return Shot(why=say("rules-aim-wasted"))
    if strength != "easy" and _worth(first) < _kept_by_waiting(gunner, first.target):
        return Shot(why=say("rules-aim-save"))
    for_each_gun = {aim.mount.guns: aim for aim in reversed(aims)}
    whole = together(shots[first.target])
    is_all = first in whole and all(for_each_gun[aim.mount.guns] is aim for aim in whole)
    why = None
    if first.odds[-1] >= _LIKELY_SINKING and first.state.rules.damaged_by()[-1] == _tracks(first)[-1]:
        why = say("rules-aim-finish", target=first.target)
    elif len(shots) > 1:
        why = say("rules-aim-target", target=first.target)
    return Shot(_worth(first), first.target, None if is_all else first.mount.key, why)


def _tracks(aim: Aim) -> list[str]:
    return aim.state.rules.damaged_by(aim.mount.weapon)


def _worth(aim: Aim) -> float:
    sure = _FOR_A_DOUBT if aim.readings.doubt else 1.0
    return round(sure * worth_of(aim.state, aim.mount, aim.target, aim.odds), 9)


def _kept_by_waiting(gunner: Gunner, target: str) -> float:
    """What a bonus for her first shot would add to a good one, from close by."""
    state, situation, firer = gunner.state, gunner.situation, gunner.firer
    if not state.book.fires_singly or state.ships[firer].shots or turns_left(state) < _TURNS_TO_FIND_BETTER:
        return 0.0
    fresh, later = (Guns(state, situation, {"shots fired": count}) for count in (0, 1))
    ways, theirs = np.exp(0.25j * np.pi * np.arange(8)), Poses.of(situation.poses[target])
    at, facing = np.meshgrid(theirs.at + theirs.facing * ways * fresh.reach_mm(firer) / 3, ways)
    around = Stations(Poses(at.ravel(), facing.ravel()), np.zeros(at.size), np.zeros(at.size))
    there = Stations(theirs, np.zeros(1), np.zeros(1))
    return float(
        (fresh.worth(firer, around, target, there) - later.worth(firer, around, target, there)).max()
    )

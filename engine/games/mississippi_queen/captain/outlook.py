"""What a place is worth where the plan ends: on a tile far ahead, or before one that is not yet laid."""

from functools import lru_cache

import numpy as np

from engine.games.mississippi_queen.captain.waters import BUNKER, Rounds, Waters
from engine.games.mississippi_queen.hexes import DIRECTIONS, Hex, offset, turns_between
from engine.games.mississippi_queen.river import LaidTile

_HEXES_A_ROUND = 3.0
_FAR_EDGE = 2.5
"""In hex widths from a tile's centre."""
_ROUNDS_AT_SPEED = (0.9, 0.35, 0.0, 0.0, 0.5, 1.2)
_ROUNDS_OFF_THE_FLOW = (0.0, 0.3, 1.5, 2.5)
_ROUNDS_A_LANE_OUT = 0.1
_COAL_WORTH = (2.0, 1.0, 0.7, 0.55, 0.45, 0.4)
"""In rounds, from the last point to the first: the last is what keeps a boat off the bank."""
_COAL_LACKED = np.array([sum(_COAL_WORTH[coal:]) for coal in BUNKER])
_STEPS_OVER_A_TILE = 5


def water_of(tile: LaidTile) -> list[Hex]:
    return sorted(tile.hexes.difference(tile.islands))


def by_rule_of_thumb(tile: LaidTile) -> Rounds:
    """For each hex of `water_of`: far along, in midstream, with the flow, at a fair speed and with coal."""
    owns = [tile.own(spot) for spot in water_of(tile)]
    place = [(_FAR_EDGE - offset(o)[0]) / _HEXES_A_ROUND + _ROUNDS_A_LANE_OUT * abs(o[1]) for o in owns]
    heading = [_ROUNDS_OFF_THE_FLOW[turns_between(way, tile.flow)] for way in DIRECTIONS]
    speeds, coals, headings, places = np.ix_(*map(np.array, (_ROUNDS_AT_SPEED, _COAL_LACKED, heading, place)))
    rounds: Rounds = (speeds + coals + headings + places).astype(np.float32)
    return rounds


@lru_cache(maxsize=16)
def over_what_may_come(tile: LaidTile, guesses: tuple[LaidTile, ...], top_speed: int) -> Rounds:
    """For each hex of `water_of` the newest tile: the mean over these guesses at the next."""
    outcomes = []
    for guess in guesses:
        waters = Waters((*water_of(tile), *water_of(guess)), top_speed)
        goals = waters.lost()
        goals[..., [waters.number[spot] for spot in water_of(guess)]] = by_rule_of_thumb(guess)
        rounds = waters.worked_back(goals, _STEPS_OVER_A_TILE)
        outcomes.append(rounds[..., [waters.number[spot] for spot in water_of(tile)]])
    mean: Rounds = sum(outcomes[1:], outcomes[0]) / np.float32(len(outcomes))
    return mean

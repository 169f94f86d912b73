"""The fewest rounds that a lone boat needs, from every hex, heading, speed and stock of coal at once.

Each step works one round further back from the goal, by the rules of speed, turns and coal (Q3 to Q6).
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from engine.games.mississippi_queen.hexes import DIRECTIONS, Hex, step
from engine.games.mississippi_queen.legal_moves import SPEEDS, speed_coal
from engine.games.mississippi_queen.state import FULL_BUNKER

Rounds = NDArray[np.float32]
"""By speed less one, coal, heading and a hex's number."""

LOST = 60.0
"""What a boat with no way on is charged. It is finite, so that a risk of it can be weighed."""
BUNKER = range(FULL_BUNKER + 1)
_TO_PORT, _TO_STARBOARD = ([(heading + turn) % 6 for heading in DIRECTIONS] for turn in (-1, 1))


class Waters:
    def __init__(self, hexes: Iterable[Hex], top_speed: int) -> None:
        self.number = {spot: n for n, spot in enumerate(sorted(hexes))}
        self._top_speed = top_speed
        # One more number stands for all land.
        land = len(self.number)
        ahead = [[self.number.get(step(spot, way), land) for spot in self.number] for way in DIRECTIONS]
        self._ahead = np.array([[n + way * (land + 1) for n in (*ahead[way], land)] for way in DIRECTIONS])

    def lost(self) -> Rounds:
        return np.full((len(SPEEDS), len(BUNKER), *self._ahead.shape), LOST, np.float32)

    def worked_back(self, goals: Rounds, steps: int) -> Rounds:
        """For a boat that has just ended a move. `goals` is what remains to do where a passage may end."""
        rounds = goals
        for _ in range(steps):
            before, rounds = rounds, np.minimum(goals, self.a_round_before(rounds))
            if np.array_equal(rounds, before):
                break
        return rounds

    def a_round_before(self, rounds: Rounds) -> Rounds:
        paying, free = _with_turns(rounds[: self._top_speed], rounds[: self._top_speed])
        for spent in range(self._top_speed):
            paying[spent:], free[spent:] = _with_turns(self._run(paying[spent:]), self._run(free[spent:]))
        earlier = self.lost()
        for before in SPEEDS:
            for speed in SPEEDS[: self._top_speed]:
                coal = speed_coal(before, speed)
                able = earlier[before - 1, coal:]
                np.minimum(able, free[speed - 1, : len(BUNKER) - coal] + 1, out=able)
        return earlier

    def _run(self, rounds: Rounds) -> Rounds:
        return rounds.reshape(*rounds.shape[:2], -1).take(self._ahead, axis=2)


def _with_turns(paying: Rounds, free: Rounds) -> tuple[Rounds, Rounds]:
    """Lets a boat turn first: one that must pay for it, and one that still has its free turn."""
    paying = paying.copy()
    for _ in range(2):
        np.minimum(paying[:, 1:], _turned(paying[:, :-1]), out=paying[:, 1:])
    return paying, np.minimum(free, _turned(paying))


def _turned(rounds: Rounds) -> Rounds:
    return np.minimum(rounds.take(_TO_PORT, axis=2), rounds.take(_TO_STARBOARD, axis=2))

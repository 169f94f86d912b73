"""Suggests a move: the one that Next plays when the camera has seen none.

It scores a berth by the rounds that a timid boat would need from there, slowing by one step a round
and then crawling. Picking the best move by that score never does worse than the timid boat, and leaves
room to stop.
"""

import heapq
import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from engine.games.mississippi_queen.documents import CELLS
from engine.games.mississippi_queen.hexes import DIRECTIONS, Hex, step, turns_between
from engine.games.mississippi_queen.legal_moves import Move, turn_coal
from engine.games.mississippi_queen.river import River
from engine.games.mississippi_queen.state import Boat, Race

_ROUNDS_PER_COAL = 5
_ROUNDS_PER_STOP_PASSED = 4
_STRANDED = 1000.0
_MID_TILE = frozenset(CELLS[name] for name in CELLS if name[1] == "3")
_CRAWLS = tuple(
    tuple(
        (before, going, 1 + _ROUNDS_PER_COAL * turn_coal(turns))
        for before in DIRECTIONS
        for going in DIRECTIONS
        if (turns := turns_between(before, going) + turns_between(going, after)) <= 2
    )
    for after in DIRECTIONS
)
"""For each heading, the moves at speed 1 that end on it: first heading, direction of travel and cost."""

_Costs = dict[tuple[Hex, int], float]


class _Passage:
    """The way to some jetties, or with none to the end of the river as it stands."""

    def __init__(self, river: River, jetties: tuple[Hex, ...], has_coal: bool) -> None:
        self._water = river.water
        self._has_coal = has_coal
        self._braking: dict[tuple[Hex, int, int], float] = {}
        self._crawling = self._spread(self._goals(river, jetties))

    def rounds(self, spot: Hex, heading: int, speed: int) -> float:
        if speed == 1:
            return self._crawling.get((spot, heading), _STRANDED)
        key = (spot, heading, speed)
        if key not in self._braking:
            onward = (self.rounds(*end, speed - 1) for end in self._free_moves(spot, heading, speed - 1))
            self._braking[key] = 1 + min(onward, default=2 * _STRANDED)
        return self._braking[key]

    def _goals(self, river: River, jetties: tuple[Hex, ...]) -> _Costs:
        if jetties:
            onward = _passage(river, (), self._has_coal)
            return {
                (jetty, heading): onward.rounds(jetty, heading, 1) + _ROUNDS_PER_STOP_PASSED * rank
                for rank, jetty in enumerate(jetties)
                for heading in DIRECTIONS
            }
        if river.landing:
            return {(spot, heading): 0.0 for spot in river.landing_hexes for heading in DIRECTIONS}
        tile = river.newest
        middle = (spot for spot in tile.hexes if spot in self._water and tile.own(spot) in _MID_TILE)
        return {(spot, tile.flow): float(abs(tile.own(spot)[1])) for spot in middle}

    def _spread(self, goals: _Costs) -> _Costs:
        """Dijkstra's search, backwards from the goals."""
        costs = dict(goals)
        queue = sorted((cost, berth) for berth, cost in goals.items())
        while queue:
            cost, (spot, after) = heapq.heappop(queue)
            if cost > costs[spot, after]:
                continue
            for before, going, rounds in _CRAWLS[after]:
                if (rounds == 1 or self._has_coal) and (origin := step(spot, going, -1)) in self._water:
                    earlier = (origin, before)
                    if cost + rounds < costs.get(earlier, math.inf):
                        costs[earlier] = cost + rounds
                        heapq.heappush(queue, (cost + rounds, earlier))
        return costs

    def _free_moves(self, spot: Hex, heading: int, speed: int) -> Iterator[tuple[Hex, int]]:
        for run in range(speed + 1):
            corner = step(spot, heading, run)
            if corner not in self._water:
                return
            for turned in ((heading - 1) % 6, (heading + 1) % 6):
                if all(step(corner, turned, n) in self._water for n in range(1, speed - run + 1)):
                    yield step(corner, turned, speed - run), turned
        yield corner, heading


@lru_cache(maxsize=32)
def _passage(river: River, jetties: tuple[Hex, ...], has_coal: bool) -> _Passage:
    return _Passage(river, jetties, has_coal)


def _jetties_to_make_for(race: Race, boat: Boat) -> tuple[Hex, ...]:
    """A boat turns back for a passenger only when the river has no more stops to bring."""
    if boat.passengers >= race.options.passengers_needed:
        return ()
    stops, here = race.stops_for(boat), race.river.water[boat.berth.hex]
    ahead = tuple(jetty for jetty, number in stops.items() if number >= here)
    return ahead if ahead or not race.river.landing else tuple(reversed(stops))


def next_jetty(race: Race, boat: Boat) -> Hex | None:
    return next(iter(_jetties_to_make_for(race, boat)), None)


def cannot_finish(race: Race, boat: Boat) -> bool:
    """Whether too few passengers are left for it."""
    within_reach = boat.passengers + len(race.stops_for(boat))
    return bool(race.river.landing) and within_reach < race.options.passengers_needed


def best_move(race: Race, boat: Boat, moves: Iterable[Move]) -> Move:
    jetties = _jetties_to_make_for(race, boat)
    with_coal, without = (_passage(race.river, jetties, has_coal) for has_coal in (boat.coal > 0, False))
    landing = race.landing_for(boat)

    def score(move: Move) -> tuple[float, Move]:
        if move.speed == 1 and move.berth.hex in landing:
            return (-math.inf, move)
        rounds = (with_coal if move.coal < boat.coal else without).rounds(*move.berth, move.speed)
        return (rounds + _ROUNDS_PER_COAL * move.coal, move)

    # Burning more is weighed only while it helps, or while every cheaper move would strand the boat.
    best = None
    for _, dearer in groupby(sorted(moves, key=attrgetter("coal")), key=attrgetter("coal")):
        rival = min(map(score, dearer))
        if best and best < rival and best[0] < _STRANDED:
            break
        best = min(best or rival, rival)
    assert best is not None
    return best[1]


def best_heading(race: Race, boat: Boat) -> int:
    """For a boat that has been pushed."""
    passage = _passage(race.river, _jetties_to_make_for(race, boat), boat.coal > 0)

    def score(heading: int) -> tuple[float, int]:
        rounds = passage.rounds(boat.berth.hex, heading, boat.speed)
        return (rounds, turns_between(heading, boat.berth.heading))

    return min(DIRECTIONS, key=score)

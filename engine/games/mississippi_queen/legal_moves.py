"""Every move that a boat can make (Q3 to Q7).

A move at speed N is a course of exactly N directions, and then a heading. Each direction spends one
point of movement: it takes the boat one hex or, when another boat has just been displaced, says where
that one goes. Pushes and chains of pushes therefore need no costs of their own.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple

from engine.games.mississippi_queen.hexes import DIRECTIONS, STEPS, Berth, Hex, distance, turns_between
from engine.games.mississippi_queen.options import HouseRules
from engine.games.mississippi_queen.river import River

SPEEDS = range(1, 7)
Bar = Literal["land", "push-aground", "push-into-wake", "push-into-boat", "halted"]
_TURNS = tuple(tuple(turns_between(first, second) for second in DIRECTIONS) for first in DIRECTIONS)


@cache
def speed_coal(before: int, after: int) -> int:
    return max(abs(after - before) - 1, 0)


@cache
def turn_coal(turns: int) -> int:
    return max(turns - 1, 0)


class Underway(NamedTuple):
    """A boat part of the way through its move."""

    heading: int
    wake: tuple[Hex, ...]
    """The hexes that it has been on this turn, ending with the present one."""
    others: tuple[Hex, ...]
    course: tuple[int, ...] = ()
    turns: int = 0
    chain: tuple[int, ...] = ()
    """Indices into `others` of the boats in the present push. The last has yet to be given a hex."""
    halted: bool = False


class Move(NamedTuple):
    """Sorts with the cheapest first, and then the plainest."""

    coal: int
    pushes: int
    speed_change: int
    turns: int
    speed: int
    course: tuple[int, ...]
    berth: Berth
    others: tuple[Hex, ...]
    wake: tuple[Hex, ...]


@dataclass(frozen=True)
class Position:
    """All that a boat's moves depend on."""

    river: River
    rules: HouseRules
    berth: Berth
    speed: int
    coal: int
    others: tuple[Hex, ...]
    ordered_speed: int | None = None
    course: tuple[int, ...] = ()
    """The speed and the steps that a player who steers step by step has already chosen."""


class Reach:
    """The moves from one position. Get one from `reach_of`, which keeps the latest searches."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._water = position.river.water
        self._uncharted = position.river.uncharted if position.rules.past_the_end == "halt" else frozenset()
        speeds = SPEEDS if position.ordered_speed is None else (position.ordered_speed,)
        spare = {speed: position.coal - speed_coal(position.speed, speed) for speed in speeds}
        self._turns_at = {speed: coal + 1 for speed, coal in spare.items() if coal >= 0}
        """For each speed that the boat can pay for, how many turns it can then make."""
        self.now = Underway(position.berth.heading, (position.berth.hex,), position.others)
        for direction in position.course:
            onward = self.advance(self.now, direction)
            assert isinstance(onward, Underway), "a step is checked before it is recorded"
            self.now = onward

    def advance(self, boat: Underway, direction: int) -> Underway | Bar:
        """Spend one point of movement, or say what forbids it."""
        heading, wake, others, course, turns, chain, halted = boat
        origin = others[chain[-1]] if chain else wake[-1]
        target = (origin[0] + STEPS[direction][0], origin[1] + STEPS[direction][1])
        course += (direction,)
        if chain:
            return self._push(boat, target, course)
        if halted and direction != heading:
            return "halted"
        turns += _TURNS[heading][direction]
        if target in self._water:
            met = (others.index(target),) if target in others else ()
            return Underway(direction, (*wake, target), others, course, turns, met)
        if target in self._uncharted:
            return Underway(direction, wake, others, course, turns, halted=True)
        return "land"

    def finish(self, boat: Underway, heading: int) -> Move:
        """The move that ends here, whether or not the boat can pay for it."""
        last_heading, wake, others, course, turns, _, _ = boat
        before, speed = self.position.speed, len(course)
        turns += _TURNS[last_heading][heading]
        coal = speed_coal(before, speed) + turn_coal(turns)
        pushes = 0 if others == self.position.others else speed + 1 - len(wake)
        return Move(
            coal, pushes, abs(speed - before), turns, speed, course, Berth(wake[-1], heading), others, wake
        )

    @cached_property
    def moves(self) -> Mapping[Berth, list[Move]]:
        """For each berth, cheapest first, the best move for each speed and each way of leaving the others."""
        best: dict[tuple[Hex, int, int, tuple[Hex, ...]], tuple[int, Underway]] = {}
        for boat in self._arrivals():
            speed = len(boat.course)
            most, spot = self._turns_at[speed], boat.wake[-1]
            for heading, last_turns in enumerate(_TURNS[boat.heading]):
                if (turns := boat.turns + last_turns) <= most:
                    key = (spot, heading, speed, boat.others)
                    if key not in best or turns < best[key][0]:
                        best[key] = (turns, boat)
        moves: dict[Berth, list[Move]] = {}
        for move in sorted(self.finish(boat, key[1]) for key, (_, boat) in best.items()):
            moves.setdefault(move.berth, []).append(move)
        return moves

    def can_finish(self, boat: Underway) -> bool:
        spent = len(boat.course)
        if not boat.chain and boat.turns <= self._turns_at.get(spent, -1):
            return True
        return any(map(self.can_finish, self._onward(boat, self._most_turns(spent + 1))))

    def open_steps(self) -> dict[int, Underway]:
        """The directions in which the next point can be spent and still leave a legal move."""
        onward = self._onward(self.now, self._most_turns(len(self.now.course) + 1))
        return {boat.course[-1]: boat for boat in onward if self.can_finish(boat)}

    def open_speeds(self) -> list[int]:
        """The speeds at which the boat has a move, whatever its player has said so far."""
        orders = (replace(self.position, ordered_speed=speed, course=()) for speed in SPEEDS)
        return [s for s, reach in zip(SPEEDS, map(Reach, orders), strict=True) if reach.can_finish(reach.now)]

    def _push(self, boat: Underway, target: Hex, course: tuple[int, ...]) -> Underway | Bar:
        others, chain = boat.others, boat.chain
        if target not in self._water:
            return "push-aground"
        if target in boat.wake:
            return "push-into-wake"
        pushed = chain[-1]
        if target not in others:
            chain = ()
        elif self.position.rules.chain_pushes and (met := others.index(target)) not in chain:
            chain += (met,)
        else:
            return "push-into-boat"
        others = (*others[:pushed], target, *others[pushed + 1 :])
        return Underway(boat.heading, boat.wake, others, course, boat.turns, chain)

    def _most_turns(self, spent: int) -> int:
        return max((turns for speed, turns in self._turns_at.items() if speed >= spent), default=-1)

    def _onward(self, boat: Underway, most_turns: int) -> Iterator[Underway]:
        spare = most_turns - boat.turns
        for direction, turns in enumerate(_TURNS[boat.heading]):
            if (0 if boat.chain else turns) <= spare:
                onward = self.advance(boat, direction)
                if not isinstance(onward, str):
                    yield onward

    def _arrivals(self) -> Iterator[Underway]:
        """Breadth first. Of boats that have the same future, only the one that has turned least goes on."""
        fastest = max(self._turns_at, default=0)
        front = [self.now]
        for spent in range(len(self.now.course), fastest + 1):
            if spent in self._turns_at:
                yield from (boat for boat in front if not boat.chain)
            most_turns, left = self._most_turns(spent + 1), fastest - spent - 1
            best: dict[object, Underway] = {}
            for boat in (onward for earlier in front for onward in self._onward(earlier, most_turns)):
                spot = boat.wake[-1]
                # The wake matters only while another push is possible.
                may_push = boat.chain or (left > 1 and any(distance(spot, o) < left for o in boat.others))
                wake = frozenset(boat.wake) if may_push else None
                key = (spot, boat.heading, boat.others, boat.chain, boat.halted, wake)
                if key not in best or boat.turns < best[key].turns:
                    best[key] = boat
            front = list(best.values())


@lru_cache(maxsize=4)
def reach_of(position: Position) -> Reach:
    return Reach(position)

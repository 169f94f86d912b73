"""One boat's plan over the next few tiles: which stops to call at, and what each place leaves it to do."""

from itertools import cycle
from typing import NamedTuple

import numpy as np

from engine.games.mississippi_queen.captain.outlook import by_rule_of_thumb, over_what_may_come, water_of
from engine.games.mississippi_queen.captain.waters import BUNKER, LOST, Rounds, Waters
from engine.games.mississippi_queen.documents import TURNS
from engine.games.mississippi_queen.hexes import Berth, Hex, distance
from engine.games.mississippi_queen.river import LaidTile
from engine.games.mississippi_queen.state import Boat, Race

_ROUNDS_FOR_A_CALL = 3.0
_ROUNDS_FOR_THE_LAST_CHANCE = 16.0
_ROUNDS_IF_FORESTALLED = 3.0
_COAL_AT_THE_FINISH = 0.1
"""Nothing in the result, but it gets a boat round a rival that is in the way."""
_MOST_STOPS = 3


class Budget(NamedTuple):
    tiles: int
    """How many it looks ahead."""
    steps: int
    """The most rounds that it works back from each stop, and from the end."""
    guesses: int
    """At the next tile, for each way that the die may send it."""
    top_speed: int
    minds_rivals: bool


class Passage:
    def __init__(self, race: Race, boat: Boat, budget: Budget) -> None:
        self._race, self._boat, self._budget = race, boat, budget
        river = race.river
        here = river.water[boat.berth.hex]
        self._last = min(here + budget.tiles, len(river.tiles) - 1)
        self._lacking = max(race.options.passengers_needed - boat.passengers, 0)
        stops = race.stops_for(boat) if self._lacking else {}
        ahead = [jetty for jetty, number in stops.items() if here <= number <= self._last]
        astern = [jetty for jetty, number in stops.items() if number < here]
        self._later = self._stops_to_come()
        short = max(self._lacking - len(ahead) - len(self._later), 0)
        self._jetties = [*astern[::-1][:short], *ahead][:_MOST_STOPS]
        first = max(min([here, *(stops[jetty] for jetty in self._jetties)]) - 1, 0)
        hexes = (spot for spot, number in river.water.items() if first <= number <= self._last)
        self._waters = Waters(hexes, budget.top_speed)
        self._steps = budget.steps * (2 if short else 1)
        self._ends = self._at_the_end()
        self._laden = self._waters.worked_back(self._ends, self._steps)
        self._calls: dict[Hex, Rounds] = {}
        self._rounds = self._laden
        if self._lacking:
            self._calls = {jetty: self._after_calling(jetty) for jetty in self._jetties}
            self._rounds = self._by_way_of(self._calls, self._lacking)

    def rounds(self, berth: Berth, speed: int, coal: int) -> float:
        """What is left to do after a move that ends so."""
        calls = speed == 1 and berth.hex in self._calls
        return self._read(self._calls[berth.hex] if calls else self._rounds, berth, speed, coal)

    def rounds_when_laden(self, berth: Berth, speed: int, coal: int) -> float:
        """For any boat that has no more calls to make."""
        return self._read(self._laden, berth, speed, coal)

    def next_stop(self, berth: Berth, speed: int, coal: int) -> Hex | None:
        """The jetty that the plan leads to from there, if the nearest one is worth the call."""
        passing = self.rounds_when_laden(berth, speed, coal) + self._for_going_without(self._lacking)
        if not self._jetties or self.rounds(berth, speed, coal) >= passing - 0.01:
            return None
        return min(self._jetties, key=lambda jetty: distance(jetty, berth.hex))

    def _read(self, rounds: Rounds, berth: Berth, speed: int, coal: int) -> float:
        number = self._waters.number.get(berth.hex)
        return LOST if number is None else float(rounds[speed - 1, coal, berth.heading, number])

    def _at_the_end(self) -> Rounds:
        river, ends, number = self._race.river, self._waters.lost(), self._waters.number
        tile = river.tiles[self._last]
        if tile != river.newest:
            ends[..., [number[spot] for spot in water_of(tile)]] = by_rule_of_thumb(tile)
        elif river.landing:
            for coal in BUNKER:
                burnt = _COAL_AT_THE_FINISH * (BUNKER[-1] - coal)
                ends[0, coal][:, [number[spot] for spot in river.landing_hexes]] = burnt
        else:
            outlook = over_what_may_come(tile, self._guesses(), self._budget.top_speed)
            ends[..., [number[spot] for spot in water_of(tile)]] = outlook
        return ends

    def _guesses(self) -> tuple[LaidTile, ...]:
        """Which tiles are left is no secret. Which comes next is, so they are taken by name."""
        race = self._race
        ways = race.river.open_ways(race.rules) or tuple(TURNS)
        layouts = [tile.hexes for tile in sorted(race.pile, key=lambda tile: tile.name)] or [{}]
        pairs = zip(ways * self._budget.guesses, cycle(layouts))
        return tuple(race.river.newest.followed(way).showing(layout) for way, layout in pairs)

    def _stops_to_come(self) -> list[int]:
        """The passengers that can be counted on at each stop beyond the plan."""
        race = self._race
        laid = [race.waiting[n] for n in race.stops_for(self._boat).values() if n > self._last]
        to_lay = 0 if race.river.landing else race.options.river_length + 1 - len(race.river.tiles)
        plain = sum(tile.stop == "none" for tile in race.pile)
        return laid + [1] * min(max(min(to_lay, len(race.pile)) - plain, 0), race.ashore)

    def _for_going_without(self, lacking: int) -> float:
        """What it costs to pass the plan's end with calls still to make: more, as the stops run out."""
        if lacking > len(self._later):
            return LOST
        race, boat = self._race, self._boat
        wanted = sum(max(race.options.passengers_needed - r.passengers, 0) for r in race.rivals(boat))
        spare = max(sum(self._later) - lacking - wanted / 2, 0)
        return lacking * (_ROUNDS_FOR_A_CALL + _ROUNDS_FOR_THE_LAST_CHANCE / (1 + spare) ** 2)

    def _after_calling(self, jetty: Hex) -> Rounds:
        if self._lacking == 1:
            return self._laden
        return self._by_way_of({other: self._laden for other in self._jetties if other != jetty}, 1)

    def _by_way_of(self, calls: dict[Hex, Rounds], lacking: int) -> Rounds:
        goals = np.minimum(self._laden + np.float32(self._for_going_without(lacking)), LOST)
        for jetty, onward in calls.items():
            number = self._waters.number[jetty]
            doubt = _ROUNDS_IF_FORESTALLED * self._is_forestalled(jetty)
            goals[0, ..., number] = np.minimum(goals[0, ..., number], onward[0, ..., number] + doubt)
        return self._waters.worked_back(goals, self._steps)

    def _is_forestalled(self, jetty: Hex) -> bool:
        """Whether rivals that are nearer will have taken everyone who waits there."""
        race, boat = self._race, self._boat
        water, away = race.river.water, distance(boat.berth.hex, jetty)
        nearer = sum(
            jetty in race.stops_for(rival)
            and water[rival.berth.hex] <= water[jetty]
            and distance(rival.berth.hex, jetty) < away
            for rival in race.rivals(boat)
        )
        return self._budget.minds_rivals and nearer >= race.waiting[water[jetty]]

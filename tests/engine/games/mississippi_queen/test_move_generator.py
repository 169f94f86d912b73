"""The move generator against a search that knows only the rules: turn, go ahead, push."""

import random

import pytest

from engine.games.mississippi_queen.hexes import Berth
from engine.games.mississippi_queen.legal_moves import Position, Reach, Underway
from engine.games.mississippi_queen.options import HouseRules
from tests.support.river_race import river_of

AROUND = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]


def beside(spot, direction):
    return (spot[0] + AROUND[direction][0], spot[1] + AROUND[direction][1])


def pushes(water, chains, others, pushed, visited, already=()):
    """Each way of clearing a hex, and the number of boats that it moves."""
    for direction in range(6):
        to = beside(others[pushed], direction)
        if to not in water or to in visited:
            continue
        after = (*others[:pushed], to, *others[pushed + 1 :])
        if to not in others:
            yield after, 1
        elif chains and others.index(to) not in already:
            for end, count in pushes(water, chains, after, others.index(to), visited, (*already, pushed)):
                yield end, count + 1


def brute_force(position):
    """The least coal for each (hex, heading, speed, where the others end), with nothing pruned or shared."""
    water, beyond, found = set(position.river.water), position.river.uncharted, {}
    chains = position.rules.chain_pushes

    def go(speed, left, spot, heading, turns, others, visited, swing):
        coal = max(0, abs(speed - position.speed) - 1) + max(0, turns - 1)
        if coal > position.coal:
            return
        if left == 0:
            key = (spot, heading, speed, others)
            found[key] = min(coal, found.get(key, coal))
        # On one hex, turning back or past the stern gains nothing.
        for turn in (-1, 1):
            if swing * turn >= 0 and abs(swing) < 3:
                go(speed, left, spot, (heading + turn) % 6, turns + 1, others, visited, swing + turn)
        ahead = beside(spot, heading)
        if left and ahead in others:
            for after, count in pushes(water, chains, others, others.index(ahead), [*visited, ahead]):
                if 1 + count <= left:
                    go(speed, left - 1 - count, ahead, heading, turns, after, [*visited, ahead], 0)
        elif left and ahead in water:
            go(speed, left - 1, ahead, heading, turns, others, [*visited, ahead], 0)
        elif left and ahead in beyond and position.rules.past_the_end == "halt":
            go(speed, 0, spot, heading, turns, others, visited, 0)

    spot, heading = position.berth
    for speed in range(1, 7):
        go(speed, speed, spot, heading, 0, position.others, [spot], 0)
    return found


def random_position(rng):
    river = river_of("S" + rng.choice("LSR"))
    river = river.but(
        tiles=tuple(t.but(islands=tuple(rng.sample(sorted(t.hexes), rng.randint(0, 5)))) for t in river.tiles)
    )
    here = rng.choice(sorted(river.water))
    crowd = sorted(river.water, key=lambda spot: abs(spot[0] - here[0]) + abs(spot[1] - here[1]))
    others = rng.sample(crowd[1 : rng.choice((7, 14, 40))], rng.randint(0, 4))
    rules = HouseRules(chain_pushes=rng.random() < 0.8, past_the_end=rng.choice(["aground", "halt"]))
    coal = rng.choice((0, 0, 1, 1, 2, 2, 3, 4, 5, 6))
    return Position(river, rules, Berth(here, rng.randrange(6)), rng.randint(1, 6), coal, tuple(others))


def generated(position):
    moves = (move for moves in Reach(position).moves.values() for move in moves)
    return {(*move.berth, move.speed, move.others): move.coal for move in moves}


@pytest.mark.parametrize("seed", range(60))
def test_the_generator_agrees_with_brute_force(seed):
    position = random_position(random.Random(seed))
    assert generated(position) == brute_force(position)


@pytest.mark.parametrize("seed", range(15))
def test_each_move_replays_step_by_step_and_the_cheapest_comes_first(seed):
    reach = Reach(random_position(random.Random(seed)))
    for berth, moves in reach.moves.items():
        assert moves[0].coal == min(move.coal for move in moves)
        boat = reach.now
        for direction in moves[-1].course:
            boat = reach.advance(boat, direction)
            assert isinstance(boat, Underway)
        assert reach.finish(boat, berth.heading) == moves[-1]
    assert set(reach.open_speeds()) == {move.speed for moves in reach.moves.values() for move in moves}

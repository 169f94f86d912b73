"""A move as a player would say it, and the reason for it."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from engine.core.computer.captain import Leg
from engine.games.mississippi_queen.hexes import Hex, turns_between
from engine.games.mississippi_queen.legal_moves import Move, Underway
from engine.games.mississippi_queen.rulings import pushes_of
from engine.games.mississippi_queen.state import Boat, Race, Steering
from engine.text import Message, say


def way_there(race: Race, boat: Boat, move: Move) -> Message:
    """Such as "speed 3: ahead 2, one turn to port, and ahead 1"."""
    legs: list[Message] = []
    for leg, alike in groupby(_points(race, boat, move)):
        count = len(list(alike))
        legs += [leg] * count if leg else [say("queen-leg-ahead", hexes=count)]
    return say("queen-course", speed=move.speed, legs=tuple(legs))


def track(race: Race, boat: Boat, move: Move, hex_mm: float) -> tuple[Leg, ...]:
    """For the chart, from hex to hex."""
    ways = (onward.heading for _, now, onward in _advances(race, boat, move) if onward.wake != now.wake)
    turns = ((after - before + 3) % 6 - 3 for before, after in pairwise((boat.berth.heading, *ways)))
    return tuple(leg for turned in turns for leg in (Leg(0, 60 * turned), Leg(hex_mm)))


def turn(before: int, after: int) -> Message:
    side = say("queen-leg-starboard") if (after - before) % 6 < 3 else say("queen-leg-port")
    return say("queen-leg-turn", turns=turns_between(before, after), side=side)


def _advances(race: Race, boat: Boat, move: Move) -> Iterator[tuple[int, Underway, Underway]]:
    reach = race.reach(boat, Steering())
    now = reach.now
    for direction in move.course:
        onward = reach.advance(now, direction)
        assert isinstance(onward, Underway)
        yield direction, now, onward
        now = onward


def _points(race: Race, boat: Boat, move: Move) -> Iterator[Message | None]:
    """Each turn and push, with None for each hex that the boat enters."""
    heading = boat.berth.heading
    for direction, now, onward in _advances(race, boat, move):
        if now.chain:
            yield say("queen-leg-push", boat=race.rivals(boat)[now.chain[-1]].name)
        elif direction != now.heading:
            yield turn(now.heading, direction)
        if len(onward.wake) > len(now.wake):
            yield None
        heading = onward.heading
    if move.berth.heading != heading:
        yield turn(heading, move.berth.heading)


def reason(race: Race, boat: Boat, move: Move, bound_for: Hex | None) -> Message:
    river, spot = race.river, move.berth.hex
    takes_one = move.speed == 1 and spot in race.stops_for(boat)
    landing = race.landing_for(boat.but(passengers=boat.passengers + takes_one))
    if move.speed == 1 and spot in landing:
        return say("queen-aim-finish")
    if takes_one:
        return say("queen-aim-passenger")
    if pushed := pushes_of(race, boat, move):
        return say("queen-aim-push", boats=tuple(rival.name for rival, _ in pushed))
    slows = move.speed < boat.speed
    if bound_for:
        tile = river.tiles[river.water[bound_for]].name
        return say("queen-aim-slow-for-stop", tile=tile) if slows else say("queen-aim-stop", tile=tile)
    if landing:
        return say("queen-aim-slow-for-landing") if slows else say("queen-aim-landing")
    if slows:
        return say("queen-aim-room")
    return say("queen-aim-burn") if move.coal else say("queen-aim-on")

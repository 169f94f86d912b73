"""The hex grid, in axial coordinates: +q is the start tile's flow, and +r lies 60° to starboard of it."""

import math
from collections.abc import Set
from typing import Annotated, NamedTuple

from pydantic import Field

from engine.base.units import Point

Hex = tuple[int, int]
Direction = Annotated[int, Field(ge=0, le=5)]
"""Sixths of a turn, clockwise from +q."""

DIRECTIONS = range(6)
STEPS: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_LANE = math.sqrt(3) / 2
_CORNERS = tuple(
    (math.cos(angle) / math.sqrt(3), math.sin(angle) / math.sqrt(3))
    for angle in (math.radians(30 + 60 * corner) for corner in DIRECTIONS)
)


class Berth(NamedTuple):
    """Where a boat lies, and which way its bow points."""

    hex: Hex
    heading: int


def step(start: Hex, direction: int, count: int = 1) -> Hex:
    q, r = STEPS[direction % 6]
    return (start[0] + q * count, start[1] + r * count)


def neighbours(centre: Hex) -> list[Hex]:
    return [(centre[0] + q, centre[1] + r) for q, r in STEPS]


def distance(first: Hex, second: Hex) -> int:
    q, r = first[0] - second[0], first[1] - second[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


def turns_between(first: int, second: int) -> int:
    return 3 - abs((first - second) % 6 - 3)


def placed(local: Hex, centre: Hex, flow: int) -> Hex:
    """A tile's own hex on the river's grid."""
    q, r = local
    for _ in range(flow % 6):
        q, r = -r, q + r
    return (centre[0] + q, centre[1] + r)


def localised(spot: Hex, centre: Hex, flow: int) -> Hex:
    """The inverse of `placed`."""
    return placed((spot[0] - centre[0], spot[1] - centre[1]), (0, 0), -flow)


def offset(spot: Hex) -> Point:
    """How far forward and to starboard of hex (0, 0) a centre lies, in hex widths."""
    return (spot[0] + spot[1] / 2, spot[1] * _LANE)


def corners(spot: Hex) -> tuple[Point, ...]:
    """A hex's outline, measured as `offset` is."""
    forward, starboard = offset(spot)
    return tuple((forward + along, starboard + across) for along, across in _CORNERS)


def border(patch: Set[Hex]) -> tuple[Point, ...]:
    """The outline of hexes that join without a hole."""
    edges = [
        (corners(spot)[side - 1], corners(spot)[side])
        for spot in sorted(patch)
        for side in DIRECTIONS
        if step(spot, side) not in patch
    ]
    ring = [edges[0][0]]
    while len(ring) < len(edges):
        ring.append(next(end for start, end in edges if math.dist(start, ring[-1]) < 1e-6))
    return tuple(ring)


def hex_at(forward: float, starboard: float) -> Hex:
    """The inverse of `offset`, to the nearest hex."""
    r = round(starboard / _LANE)
    guess = (round(forward - r / 2), r)
    return min((guess, *neighbours(guess)), key=lambda spot: math.dist(offset(spot), (forward, starboard)))

"""Where the river lies on the mat: hexes to millimetres, and the camera's poses back to hexes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.base.units import Point
from engine.core.situation import Situation
from engine.games.mississippi_queen.hexes import Berth, Hex, corners, hex_at, offset, placed
from engine.games.mississippi_queen.river import LaidTile, River
from engine.games.mississippi_queen.state import Boat, Race
from engine.table.pose import Pose, turn_deg

_ASKEW_DEG = 15.0
_DRIFT = 0.03
"""Loosely laid tiles stray from the ideal grid by this share of the distance between them."""
_CLEAR_OF_EDGE = 0.4
"""In hex widths from a centre. Further out, a boat may be meant for the next hex."""
_CLEAR_DEG = 22.0
_FAR = 500.0
"""In hex widths. Any point further from the river is on the bank all the same."""


@dataclass(frozen=True)
class Chart:
    river: River
    poses: tuple[Pose, ...]
    hex_mm: float
    _known: dict[Hex, tuple[int, Point]] = field(default_factory=dict, init=False, compare=False)

    def point(self, spot: Hex) -> Point:
        return self._located(spot)[1]

    def outline(self, spot: Hex) -> tuple[Point, ...]:
        number, _ = self._located(spot)
        return tuple(self.on_tile(number, corner) for corner in corners(self.river.tiles[number].own(spot)))

    def bearing(self, berth: Berth) -> float:
        number, _ = self._located(berth.hex)
        turned = berth.heading - self.river.tiles[number].flow
        return round(self.poses[number].heading_deg + 60 * turned, 1) % 360

    def pose(self, berth: Berth) -> Pose:
        x_mm, y_mm = self.point(berth.hex)
        return Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=self.bearing(berth))

    def snap(self, pose: Pose) -> Berth:
        """The nearest hex and heading, on the grid of the nearest tile."""
        number = min(range(len(self.poses)), key=lambda n: math.dist(self.poses[n].point, pose.point))
        tile, origin = self.river.tiles[number], self.poses[number]
        own = hex_at(*(min(max(mm / self.hex_mm, -_FAR), _FAR) for mm in origin.offset_to(pose.point)))
        heading = tile.flow + round(turn_deg(origin.heading_deg, pose.heading_deg) / 60)
        return Berth(placed(own, tile.centre, tile.flow), heading % 6)

    def is_clear(self, pose: Pose) -> bool:
        """Whether a model leaves no doubt about its hex and heading."""
        within_mm = _CLEAR_OF_EDGE * self.hex_mm - pose.uncertainty_mm
        return pose.is_near(self.pose(self.snap(pose)), within_mm, _CLEAR_DEG - pose.uncertainty_deg)

    def pose_for(self, tile: LaidTile) -> Pose:
        """Where a tile that follows the newest belongs."""
        return _carried(self.river.newest, self.poses[-1], tile, self.hex_mm)

    def fits(self, seen: Pose, expected: Pose, slack_mm: float = 0.0) -> bool:
        """Whether a tile lies where it should."""
        return seen.is_near(expected, self.hex_mm / 2 + slack_mm, _ASKEW_DEG)

    def through(self, known: Mapping[int, Pose]) -> "Chart":
        """The river with these tiles where they are seen, and every other joined to the nearest of them."""
        tiles = self.river.tiles
        nearest = [min(known, key=lambda other: abs(other - number)) for number in range(len(tiles))]
        poses = (
            _carried(tiles[n], known[n], tile, self.hex_mm) for n, tile in zip(nearest, tiles, strict=True)
        )
        return Chart(self.river, tuple(poses), self.hex_mm)

    def _located(self, spot: Hex) -> tuple[int, Point]:
        """The tile that a hex is on, or else the newest, and the hex's centre."""
        if spot not in self._known:
            tiles = self.river.tiles
            number = next((n for n in reversed(range(len(tiles))) if spot in tiles[n].hexes), len(tiles) - 1)
            self._known[spot] = (number, self.on_tile(number, offset(tiles[number].own(spot))))
        return self._known[spot]

    def on_tile(self, number: int, own: Point) -> Point:
        """A point of the mat, given in hex widths forward and to starboard of a tile's centre."""
        x_mm, y_mm = self.poses[number].to_mat(own[0] * self.hex_mm, own[1] * self.hex_mm)
        return (round(x_mm, 1), round(y_mm, 1))


def _carried(known: LaidTile, pose: Pose, tile: LaidTile, hex_mm: float) -> Pose:
    forward, starboard = offset(known.own(tile.centre))
    x_mm, y_mm = pose.to_mat(forward * hex_mm, starboard * hex_mm)
    heading_deg = pose.heading_deg + 60 * (tile.flow - known.flow)
    return Pose(x_mm=round(x_mm, 1), y_mm=round(y_mm, 1), heading_deg=round(heading_deg, 2) % 360)


def recorded_chart(race: Race) -> Chart:
    return Chart(race.river, race.tile_poses, race.options.hex_mm)


def seen_chart(race: Race, situation: Situation) -> Chart:
    """The river as the camera finds it, going by the tiles that the boats have yet to leave behind.

    Players slide the river to keep it on the table, and put tiles down anywhere. So the river has moved
    only when more tiles and boats agree on its new place than on its old, and never on one tile's word.
    """
    recorded, tiles = recorded_chart(race), race.river.tiles
    rearmost = min((race.river.water[boat.berth.hex] for boat in race.racing), default=0)
    seen = {n: pose for n in range(rearmost, len(tiles)) if (pose := situation.standing(tiles[n].name))}
    if not seen:
        return recorded
    boats = [(boat.berth.hex, pose) for boat in race.racing if (pose := situation.standing(boat.name))]

    def fitting(chart: Chart) -> dict[int, Pose]:
        span_mm = max(math.dist(a.point, b.point) for a in seen.values() for b in seen.values())
        return {n: pose for n, pose in seen.items() if chart.fits(pose, chart.poses[n], _DRIFT * span_mm)}

    def support(chart: Chart) -> int:
        return len(fitting(chart)) + sum(chart.snap(pose).hex == spot for spot, pose in boats)

    best = recorded
    if len(fitting(recorded)) < len(seen):
        moved = max((recorded.through({n: pose}) for n, pose in seen.items()), key=support)
        if race.round == 0 or support(moved) > max(support(recorded), 1):
            best = moved
    return recorded.through(own) if (own := fitting(best)) else best


def seen_berth(boat: Boat, chart: Chart, situation: Situation) -> Berth | None:
    """Where a model stands, unless that is unknown or it has not caught up with the game."""
    pose = situation.standing(boat.name)
    berth = chart.snap(pose) if pose else None
    return None if berth == boat.left_at and boat.name not in situation.board.told else berth

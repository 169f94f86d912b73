"""A race at one moment."""

from typing import Literal

from engine.base.value import Value
from engine.games.mississippi_queen.documents import Tile
from engine.games.mississippi_queen.hexes import Berth, Hex, distance, offset
from engine.games.mississippi_queen.legal_moves import SPEEDS, Position, Reach, reach_of
from engine.games.mississippi_queen.options import HouseRules, Options
from engine.games.mississippi_queen.river import River
from engine.table.pose import Pose

FULL_BUNKER = 6
MOST_ABOARD = 2


class Boat(Value):
    name: str
    seat: str
    berth: Berth
    speed: int = 1
    coal: int = FULL_BUNKER
    passengers: int = 0
    called_at: tuple[int, ...] = ()
    """The tiles whose stops have given it a passenger."""
    status: Literal["racing", "finished", "out"] = "racing"
    left_at: Berth | None = None
    """Where the camera still saw the model when the game last moved it. Seeing it there is no move."""


class Steering(Value):
    """What the player whose turn it is has said so far."""

    speed: int | None = None
    course: tuple[int, ...] = ()
    goal: Berth | None = None


class Race(Value):
    options: Options
    river: River
    tile_poses: tuple[Pose, ...]
    """Where each tile's central hex lay on the mat when last known."""
    waiting: tuple[int, ...] = (0,)
    """Passengers at each tile's stop."""
    ashore: int
    """Passengers who have yet to be put on a stop."""
    pile: tuple[Tile, ...]
    boats: tuple[Boat, ...]
    round: int = 0
    """0 until the boats are on their start spaces."""
    to_move: tuple[str, ...] = ()
    steering: Steering = Steering()
    to_face: tuple[str, ...] = ()
    """Pushed boats whose players have yet to pick a heading."""
    finishers: tuple[str, ...] = ()
    standings: tuple[str, ...] | None = None
    """Set when the race ends. Boats that went out have no place."""

    @property
    def rules(self) -> HouseRules:
        return self.options.house_rules

    @property
    def racing(self) -> tuple[Boat, ...]:
        return tuple(boat for boat in self.boats if boat.status == "racing")

    def boat(self, name: str) -> Boat:
        return next(boat for boat in self.boats if boat.name == name)

    def rivals(self, boat: Boat) -> tuple[Boat, ...]:
        return tuple(other for other in self.racing if other.name != boat.name)

    def within_push(self, boat: Boat) -> list[Boat]:
        """The rivals that a boat's fastest move could reach with movement to spare. A bound, so no search."""
        fastest = min(boat.speed + 1 + boat.coal, SPEEDS[-1])
        return [rival for rival in self.rivals(boat) if distance(boat.berth.hex, rival.berth.hex) < fastest]

    @property
    def due(self) -> Literal["tile", "landing"] | None:
        """What must be added to the river before anyone moves (Q1, Q8)."""
        river = self.river
        if river.landing or self.round == 0:
            return None
        if len(river.tiles) > self.options.river_length or not self.pile:
            return "landing"
        if len(river.tiles) == 1 or any(boat.berth.hex in river.newest.hexes for boat in self.racing):
            return "tile" if river.open_ways(self.rules) else "landing"
        return None

    @property
    def order(self) -> tuple[str, ...]:
        """The boats that have yet to move this round."""
        if self.rules.order == "each_move" and self.round > 1:
            return tuple(boat.name for boat in self.by_position() if boat.name in self.to_move)
        return self.to_move

    @property
    def mover(self) -> Boat | None:
        """The boat whose move is awaited now, if nothing else comes first."""
        if self.to_face or not self.to_move or self.standings is not None or self.due:
            return None
        return self.boat(self.order[0])

    def by_position(self) -> list[Boat]:
        """The leader first (Q2)."""

        def rank(boat: Boat) -> tuple[float, ...]:
            number = self.river.water[boat.berth.hex]
            own = self.river.tiles[number].own(boat.berth.hex)
            along = offset(own)[0] if self.rules.position == "ruler" else own[0] + max(own[1], 0)
            return (number, along, boat.speed, boat.coal, own[1])

        return sorted(self.racing, key=rank, reverse=True)

    def reach(self, boat: Boat, steering: Steering | None = None) -> Reach:
        """The boat's moves, from where its player has steered it so far."""
        steering = steering or self.steering
        others = tuple(other.berth.hex for other in self.rivals(boat))
        return reach_of(
            Position(
                self.river,
                self.rules,
                boat.berth,
                boat.speed,
                boat.coal,
                others,
                steering.speed,
                steering.course,
            )
        )

    def stops_for(self, boat: Boat) -> dict[Hex, int]:
        """The jetties at which a boat could take a passenger, with their tiles' numbers (Q10)."""
        if boat.passengers >= MOST_ABOARD:
            return {}
        stops = ((number, tile.jetty) for number, tile in enumerate(self.river.tiles))
        return {jetty: n for n, jetty in stops if jetty and self.waiting[n] and n not in boat.called_at}

    def landing_for(self, boat: Boat) -> tuple[Hex, ...]:
        """The hexes at which a boat could finish (Q11)."""
        return self.river.landing_hexes if boat.passengers >= self.options.passengers_needed else ()

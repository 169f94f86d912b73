"""What happens in a race. Each event tells itself and applies itself, and checks no rule."""

from typing import Any, Literal

from engine.core.events import Event, RuledEvent
from engine.core.ruling import Ruling
from engine.display.signals import Bearing, Count, Signal
from engine.games.mississippi_queen.commands import Dial
from engine.games.mississippi_queen.documents import Way
from engine.games.mississippi_queen.hexes import Berth, Hex
from engine.games.mississippi_queen.river import LaidTile
from engine.games.mississippi_queen.state import Race, Steering
from engine.table.pose import Pose
from engine.text import Message, say


class BoatEvent(Event):
    boat: str

    def changed(self, race: Race, **changes: Any) -> Race:
        """Any change to a boat may spoil a move that is half steered, so that starts again."""
        boats = tuple(boat.but(**changes) if boat.name == self.boat else boat for boat in race.boats)
        return race.but(boats=boats, steering=Steering())

    def without(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in names if name != self.boat)

    def withdrawn(self, race: Race, status: str) -> Race:
        race = self.changed(race, status=status)
        return race.but(to_move=self.without(race.to_move), to_face=self.without(race.to_face))


class RoundBegan(Event):
    type: Literal["round-began"] = "round-began"
    round: int
    order: tuple[str, ...]

    def apply(self, race: Race) -> Race:
        return race.but(round=self.round, to_move=self.order)

    def sets_turn(self) -> int:
        return self.round

    def tell(self) -> Message:
        return say("queen-log-round", round=self.round, order=self.order)


class RiverFound(Event):
    """The camera has found the tiles somewhere else on the mat."""

    type: Literal["river-found"] = "river-found"
    poses: tuple[Pose, ...]

    def apply(self, race: Race) -> Race:
        return race.but(tile_poses=self.poses)


class TileLaid(Event):
    type: Literal["tile-laid"] = "tile-laid"
    tile: LaidTile
    way: Way
    pose: Pose
    passengers: int

    def apply(self, race: Race) -> Race:
        return race.but(
            river=race.river.but(tiles=(*race.river.tiles, self.tile)),
            tile_poses=(*race.tile_poses, self.pose),
            waiting=(*race.waiting, self.passengers),
            ashore=race.ashore - self.passengers,
            pile=tuple(tile for tile in race.pile if tile.name != self.tile.name),
        )

    def tell(self) -> Message:
        laid = say("queen-tile-laid", tile=self.tile.name, way=self.way)
        return say("queen-log-tile", laid=laid, passengers=self.passengers)

    def shows(self) -> Signal:
        return Bearing(deg=self.pose.heading_deg)


class DieRolled(Event):
    """The box's direction die. Every roll but the last would have made a loop."""

    type: Literal["die-rolled"] = "die-rolled"
    rolls: tuple[Way, ...]

    def apply(self, race: Race) -> Race:
        return race

    def tell(self) -> Message:
        return say("queen-log-die", way=say("queen-way", way=self.rolls[-1]), rerolls=len(self.rolls) - 1)


class LandingLaid(Event):
    type: Literal["landing-laid"] = "landing-laid"
    way: Way
    bearing_deg: float
    early: bool

    def apply(self, race: Race) -> Race:
        return race.but(river=race.river.but(landing=self.way))

    def tell(self) -> Message:
        landing = say("queen-log-landing", way=self.way)
        return say("queen-log-landing-early", landing=landing) if self.early else landing

    def shows(self) -> Signal:
        return Bearing(deg=self.bearing_deg)


class Steered(Event):
    """Part of a move. Nothing is paid or moved until the whole of it is known."""

    type: Literal["steered"] = "steered"
    boat: str
    helm: Steering

    def apply(self, race: Race) -> Race:
        return race.but(steering=self.helm)

    def tell(self) -> Message:
        if self.helm.goal or self.helm.speed is None:
            return say("queen-log-aimed", boat=self.boat)
        return say("queen-log-steered", boat=self.boat, speed=self.helm.speed, spent=len(self.helm.course))


class Moved(BoatEvent, RuledEvent):
    type: Literal["moved"] = "moved"
    berth: Berth
    place: Message
    speed: int
    coal: int
    """Burnt."""
    left_at: Berth | None
    ruling: Ruling | None
    """None when the players allowed a move that the rules do not."""

    def apply(self, race: Race) -> Race:
        coal = race.boat(self.boat).coal - self.coal
        race = self.changed(race, berth=self.berth, speed=self.speed, coal=coal, left_at=self.left_at)
        return race.but(to_move=self.without(race.to_move))

    def tell(self) -> Message:
        if self.ruling is None:
            return say("queen-log-allowed", boat=self.boat, place=self.place)
        return say("queen-log-moved", boat=self.boat, place=self.place, speed=self.speed, coal=self.coal)


class Pushed(BoatEvent):
    type: Literal["pushed"] = "pushed"
    by: str
    hex: Hex
    place: Message
    left_at: Berth | None

    def apply(self, race: Race) -> Race:
        berth = Berth(self.hex, race.boat(self.boat).berth.heading)
        return self.changed(race, berth=berth, left_at=self.left_at).but(to_face=(*race.to_face, self.boat))

    def tell(self) -> Message:
        return say("queen-log-pushed", boat=self.boat, by=self.by, place=self.place)


class Faced(BoatEvent):
    type: Literal["faced"] = "faced"
    heading: int
    left_at: Berth | None

    def apply(self, race: Race) -> Race:
        berth = Berth(race.boat(self.boat).berth.hex, self.heading)
        return self.changed(race, berth=berth, left_at=self.left_at).but(to_face=self.without(race.to_face))

    def tell(self) -> Message:
        return say("queen-log-faced", boat=self.boat)


class PassengerTaken(BoatEvent):
    type: Literal["passenger-taken"] = "passenger-taken"
    tile_number: int
    tile: str
    aboard: int

    def apply(self, race: Race) -> Race:
        called_at = (*race.boat(self.boat).called_at, self.tile_number)
        waiting = tuple(count - (number == self.tile_number) for number, count in enumerate(race.waiting))
        return self.changed(race, passengers=self.aboard, called_at=called_at).but(waiting=waiting)

    def tell(self) -> Message:
        return say("queen-log-passenger", boat=self.boat, tile=self.tile, aboard=self.aboard)


class Finished(BoatEvent):
    type: Literal["finished"] = "finished"
    place: int

    def apply(self, race: Race) -> Race:
        return self.withdrawn(race, "finished").but(finishers=(*race.finishers, self.boat))

    def tell(self) -> Message:
        return say("queen-log-finished", boat=self.boat, place=self.place)

    def shows(self) -> Signal:
        return Count(number=self.place)


class WentOut(BoatEvent):
    type: Literal["went-out"] = "went-out"
    why: Literal["aground", "retired"]

    def apply(self, race: Race) -> Race:
        return self.withdrawn(race, "out")

    def tell(self) -> Message:
        return say("queen-log-out", boat=self.boat, why=self.why)


class DialSet(BoatEvent):
    type: Literal["dial-set"] = "dial-set"
    dial: Dial
    value: int

    def apply(self, race: Race) -> Race:
        race = self.changed(race, **{self.dial: self.value})
        # A passenger who is taken back frees the stop that she came from.
        boat = race.boat(self.boat)
        return self.changed(race, called_at=boat.called_at[: boat.passengers])

    def tell(self) -> Message:
        return say("queen-log-dial", boat=self.boat, dial=self.dial, value=self.value)


class WaitingSet(Event):
    type: Literal["waiting-set"] = "waiting-set"
    tile_number: int
    tile: str
    passengers: int

    def apply(self, race: Race) -> Race:
        waiting = list(race.waiting)
        waiting[self.tile_number] = self.passengers
        return race.but(waiting=tuple(waiting))

    def tell(self) -> Message:
        return say("queen-log-waiting", tile=self.tile, passengers=self.passengers)


class Relocated(BoatEvent):
    type: Literal["relocated"] = "relocated"
    berth: Berth
    place: Message
    left_at: Berth | None

    def apply(self, race: Race) -> Race:
        return self.changed(race, berth=self.berth, status="racing", left_at=self.left_at)

    def tell(self) -> Message:
        return say("queen-log-relocated", boat=self.boat, place=self.place)


class RaceEnded(Event):
    type: Literal["race-ended"] = "race-ended"
    standings: tuple[str, ...]
    at_limit: bool

    def apply(self, race: Race) -> Race:
        return race.but(standings=self.standings, to_move=(), to_face=())

    def result_text(self) -> Message:
        return outcome(self.standings)

    def tell(self) -> Message:
        if self.at_limit:
            return say("queen-log-limit", standings=self.standings)
        return outcome(self.standings)


def outcome(standings: tuple[str, ...]) -> Message:
    if not standings:
        return say("queen-result-none")
    return say("queen-result", winner=standings[0], count=len(standings) - 1, others=standings[1:])

"""What happens to ships."""

from typing import Literal

from engine.core.events import Event, RuledEvent
from engine.core.ruling import Ruling
from engine.games.signal_close_action.commands import Figure
from engine.games.signal_close_action.state import Aim, Battle, Fate, Pair, RuledAttitude, Shot
from engine.games.signal_close_action.words import attitude_text, centimetres
from engine.table.pose import Pose
from engine.text import Message, say

MeleeOutcome = Literal["repelled", "goes-on", "captured"]


class ShipEvent(Event):
    ship: str

    def without_aim(self, battle: Battle) -> Battle:
        return battle.with_turn(aims={s: aim for s, aim in battle.turn.aims.items() if aim.ship != self.ship})

    def apart(self, pairs: tuple[Pair, ...], other: str | None = None) -> tuple[Pair, ...]:
        """Without this ship's pairs, or only those with one other."""
        return tuple(pair for pair in pairs if self.ship not in pair or other not in (None, *pair))


class ShipRuling(ShipEvent, RuledEvent):
    ruling: Ruling


class Sailed(ShipEvent):
    type: Literal["sailed"] = "sailed"
    distance_mm: float
    turn_deg: int

    def apply(self, battle: Battle) -> Battle:
        return battle.with_doings(self.ship, moved=True)

    def tell(self) -> Message:
        way = "none" if self.turn_deg == 0 else "starboard" if self.turn_deg > 0 else "port"
        distance = centimetres(self.distance_mm)
        return say("signal-log-sailed", ship=self.ship, distance=distance, way=way, angle=abs(self.turn_deg))


class Collided(ShipRuling):
    type: Literal["collided"] = "collided"
    other: str

    def apply(self, battle: Battle) -> Battle:
        return battle.with_turn(collisions=(*battle.turn.collisions, (self.ship, self.other)))

    def tell(self) -> Message:
        return say("signal-log-collided", ship=self.ship, other=self.other)


class FoulSet(ShipEvent):
    """`states` is what each ship concerned may now do about moving."""

    type: Literal["foul-set"] = "foul-set"
    other: str
    fouled: bool
    states: dict[str, Literal["free", "to_try", "held"]]

    def apply(self, battle: Battle) -> Battle:
        for name, foul in self.states.items():
            battle = battle.with_doings(name, foul=foul)
        fouls = self.apart(battle.fouls, self.other) + (((self.ship, self.other),) if self.fouled else ())
        return battle.but(fouls=fouls).with_turn(collisions=self.apart(battle.turn.collisions, self.other))

    def tell(self) -> Message:
        if self.fouled:
            return say("signal-log-fouled", ship=self.ship, other=self.other)
        return say("signal-log-not-fouled", ship=self.ship, other=self.other)


class ClearingTried(ShipEvent):
    type: Literal["clearing-tried"] = "clearing-tried"
    clear: bool
    frees: tuple[str, ...] = ()

    def apply(self, battle: Battle) -> Battle:
        if not self.clear:
            return battle.with_doings(self.ship, foul="held")
        for name in (self.ship, *self.frees):
            battle = battle.with_doings(name, foul="free")
        return battle.but(fouls=self.apart(battle.fouls))

    def tell(self) -> Message:
        return (
            say("signal-log-clear", ship=self.ship) if self.clear else say("signal-log-held", ship=self.ship)
        )


class Aimed(ShipEvent):
    type: Literal["aimed"] = "aimed"
    target: str | None

    def apply(self, battle: Battle) -> Battle:
        aim = Aim(ship=self.ship, target=self.target)
        return battle.with_turn(aims={**battle.turn.aims, battle.ships[self.ship].seat: aim})

    def tell(self) -> Message | None:
        return None if self.target else say("signal-log-runs-out", ship=self.ship)


class CannotBear(ShipRuling):
    type: Literal["cannot-bear"] = "cannot-bear"
    target: str

    def apply(self, battle: Battle) -> Battle:
        return self.without_aim(battle)

    def tell(self) -> Message:
        return say("signal-log-cannot-bear", ship=self.ship, target=self.target)


class AimDropped(ShipEvent):
    type: Literal["aim-dropped"] = "aim-dropped"

    def apply(self, battle: Battle) -> Battle:
        return self.without_aim(battle)

    def tell(self) -> Message:
        return say("signal-log-aim-dropped", ship=self.ship)


class FireHeld(ShipEvent):
    type: Literal["fire-held"] = "fire-held"

    def apply(self, battle: Battle) -> Battle:
        return self.without_aim(battle).with_doings(self.ship, ceased_fire=True)

    def tell(self) -> Message:
        return say("signal-log-holds-fire", ship=self.ship)


class Fired(ShipRuling):
    type: Literal["fired"] = "fired"
    shot: Shot

    def apply(self, battle: Battle) -> Battle:
        fired = (*battle.doings(self.ship).fired, self.shot.arc)
        battle = self.without_aim(battle).with_doings(self.ship, fired=fired)
        battle = battle.with_doings(self.shot.target, under_fire=True)
        return battle.with_turn(shots={**battle.turn.shots, battle.ships[self.ship].seat: self.shot})

    def tell(self) -> Message:
        ship, target, shot = self.ship, self.shot.target, self.shot
        if shot.range_mm is None:
            return say("signal-log-fired-by-word", ship=ship, target=target)
        at = centimetres(shot.range_mm)
        return say("signal-log-fired", ship=ship, target=target, range=at, rake=shot.rake or "none")


class ResultEntered(ShipEvent):
    """`ship` is the target. With no figures, they are on paper."""

    type: Literal["result-entered"] = "result-entered"
    seat: str
    damage: tuple[int, int] | None
    """To the hull and to the rigging."""

    def apply(self, battle: Battle) -> Battle:
        ship, (hull, rigging) = battle.ships[self.ship], self.damage or (0, 0)
        battle = battle.with_ship(
            self.ship, hull_damage=ship.hull_damage + hull, rigging_damage=ship.rigging_damage + rigging
        )
        return battle.with_turn(shots={s: shot for s, shot in battle.turn.shots.items() if s != self.seat})

    def tell(self) -> Message:
        if self.damage is None:
            return say("signal-log-result-on-paper", ship=self.ship)
        if not any(self.damage):
            return say("signal-log-unharmed", ship=self.ship)
        return say("signal-log-damage", ship=self.ship, hull=self.damage[0], rigging=self.damage[1])


class Boarded(ShipRuling):
    type: Literal["boarded"] = "boarded"
    target: str
    score: int
    outcome: MeleeOutcome

    def apply(self, battle: Battle) -> Battle:
        melees = tuple(pair for pair in battle.melees if pair[0] != self.ship)
        melees += ((self.ship, self.target),) if self.outcome == "goes-on" else ()
        battle = battle.with_doings(self.ship, boarded=True).with_doings(self.target, under_fire=True)
        return battle.but(melees=melees)

    def tell(self) -> Message:
        return say(
            "signal-log-boarded", ship=self.ship, target=self.target, score=self.score, outcome=self.outcome
        )


class NotBoarded(ShipEvent):
    type: Literal["not-boarded"] = "not-boarded"
    target: str

    def apply(self, battle: Battle) -> Battle:
        melees = tuple(pair for pair in battle.melees if pair != (self.ship, self.target))
        spared = (*battle.doings(self.ship).spared, self.target)
        return battle.but(melees=melees).with_doings(self.ship, spared=spared)

    def tell(self) -> Message:
        return say("signal-log-not-boarded", ship=self.ship, target=self.target)


class MoraleFailed(ShipEvent):
    type: Literal["morale-failed"] = "morale-failed"
    fate: Fate

    def apply(self, battle: Battle) -> Battle:
        return battle.with_doings(self.ship, breaks=self.fate)

    def tell(self) -> Message:
        return say("signal-log-breaks", ship=self.ship)


class FateMet(ShipEvent):
    """`left_from` is set when she is off the mat."""

    type: Literal["fate-met"] = "fate-met"
    fate: Fate
    left_from: Pose | None = None

    def apply(self, battle: Battle) -> Battle:
        battle = battle.with_ship(self.ship, fate=self.fate, left_from=self.left_from)
        battle = battle.with_doings(self.ship, breaks=None)
        if self.fate == "fighting":
            return battle
        freed, turn = (self.ship, *battle.fouled_with(self.ship)), battle.turn
        battle = battle.but(fouls=self.apart(battle.fouls), melees=self.apart(battle.melees))
        for name in freed:
            if not battle.fouled_with(name):
                battle = battle.with_doings(name, foul="free")
        aims = {seat: aim for seat, aim in turn.aims.items() if self.ship not in (aim.ship, aim.target)}
        return battle.with_turn(aims=aims, collisions=self.apart(turn.collisions))

    def tell(self) -> Message:
        return say("signal-log-fate", ship=self.ship, fate=self.fate)


class TakenOff(ShipEvent):
    type: Literal["taken-off"] = "taken-off"
    left_from: Pose

    def apply(self, battle: Battle) -> Battle:
        return battle.with_ship(self.ship, left_from=self.left_from)

    def tell(self) -> Message:
        return say("signal-log-taken-off", ship=self.ship)


class FigureSet(ShipEvent):
    type: Literal["figure-set"] = "figure-set"
    figure: Figure
    value: int

    def apply(self, battle: Battle) -> Battle:
        return battle.with_ship(self.ship, **{self.figure: self.value})

    def tell(self) -> Message:
        return say("signal-log-figure", ship=self.ship, figure=self.figure, value=self.value)


class AttitudeRuled(ShipEvent):
    type: Literal["attitude-ruled"] = "attitude-ruled"
    word: RuledAttitude
    die: int | None = None

    def apply(self, battle: Battle) -> Battle:
        return battle.with_ship(self.ship, ruled=self.word)

    def tell(self) -> Message:
        attitude = attitude_text(self.word.attitude)
        if self.die is None:
            return say("signal-log-attitude", ship=self.ship, attitude=attitude)
        return say("signal-log-attitude-rolled", ship=self.ship, attitude=attitude, die=self.die)

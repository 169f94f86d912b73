"""What happens in a battle. Each event knows how it changes the state, and how it is told."""

from typing import Literal

from engine.core.events import Event, RuledEvent
from engine.core.ruling import Ruling
from engine.core.sides import Side, named, other
from engine.display.signals import Level, Signal
from engine.games.boarding_action.close_calls import told
from engine.games.boarding_action.decks import Deck
from engine.games.boarding_action.state import Battle, Ending, Fate, Question, Stage, Word
from engine.text import Message, say


class RolledOff(Event):
    """The dice are as they fell, without the bonus."""

    type: Literal["rolled-off"] = "rolled-off"
    red: int
    blue: int
    bonus: int = 0
    bonus_to: Side | None = None
    winner: Side | None

    def tell(self) -> Message:
        red, blue = (
            say("boarding-log-die", die=die, bonus=self.bonus if side == self.bonus_to else 0)
            for side, die in (("red", self.red), ("blue", self.blue))
        )
        return say("boarding-log-roll-off", red=red, blue=blue, winner=self.winner or "none")


class PhaseBegan(Event):
    type: Literal["phase-began"] = "phase-began"
    stage: Stage
    side: Side
    turn: int = 0
    by_hand: bool = False

    def apply(self, battle: Battle) -> Battle:
        return battle.but(
            stage=self.stage,
            actor=self.side,
            turn=self.turn,
            first_player=self.side if self.stage == "cannonade" else battle.first_player,
            words=tuple(word for word in battle.words if word.question.matter == "straddle"),
            acted=(),
            firer=None,
            shot=None,
            hull_hits=0,
            query=None,
            ending=None,
            conceded=None,
        )

    def sets_turn(self) -> int:
        return self.turn

    def tell(self) -> Message | None:
        side = named(self.side)
        if self.turn:
            phase = say("boarding-log-phase", turn=self.turn, side=side, phase=self.stage)
            return say("boarding-log-gone-to", phase=phase) if self.by_hand else phase
        return say("boarding-log-cannonade", side=side) if self.stage == "cannonade" else None


class Passed(Event):
    """A side has nothing left to deploy, move or fire, so the other goes on."""

    type: Literal["passed"] = "passed"
    to: Side

    def apply(self, battle: Battle) -> Battle:
        return battle.but(actor=self.to)


class DeckChosen(Event):
    type: Literal["deck-chosen"] = "deck-chosen"
    side: Side
    red_deck: Deck
    compass: str

    def apply(self, battle: Battle) -> Battle:
        return battle.but(red_deck=self.red_deck)

    def tell(self) -> Message:
        return say("boarding-log-deck", side=named(self.side), compass=self.compass)


class DeployingAll(Event):
    type: Literal["deploying-all"] = "deploying-all"

    def apply(self, battle: Battle) -> Battle:
        return battle.but(deploying_all=True)


class Deployed(RuledEvent):
    type: Literal["deployed"] = "deployed"
    unit: str
    side: Side
    how: Literal["seen", "unseen", "box"]
    is_last: bool
    """Of its side, scouts apart."""

    def apply(self, battle: Battle) -> Battle:
        return battle.but(
            deployed=(*battle.deployed, self.unit),
            finished_first=battle.finished_first or (self.side if self.is_last else None),
            actor=other(self.side),
            query=None,
        )

    def tell(self) -> Message | None:
        if self.how == "box":
            return None
        return say("boarding-log-deployed", side=named(self.side), unit=self.unit, how=self.how)


class VanguardMoved(Event):
    type: Literal["vanguard-moved"] = "vanguard-moved"
    side: Side
    units: tuple[str, ...]

    def apply(self, battle: Battle) -> Battle:
        return battle.but(acted=(*battle.acted, *self.units), query=None)

    def tell(self) -> Message:
        return say("boarding-log-vanguard", side=named(self.side))


class Queried(Event):
    type: Literal["queried"] = "queried"
    question: Question | None

    def apply(self, battle: Battle) -> Battle:
        return battle.but(query=self.question)

    def tell(self) -> Message | None:
        return say("boarding-log-queried", unit=self.question.unit) if self.question else None


class WordGiven(Event):
    type: Literal["word-given"] = "word-given"
    word: Word

    def apply(self, battle: Battle) -> Battle:
        others = (word for word in battle.words if word.question != self.word.question)
        return battle.but(words=(*others, self.word))

    def tell(self) -> Message:
        return told(self.word)


class PutBackWithin(RuledEvent):
    """A unit is taken to stand at the nearest place that a rule allows."""

    type: Literal["put-back-within"] = "put-back-within"
    question: Question

    def apply(self, battle: Battle) -> Battle:
        return battle.but(acted=(*battle.acted, self.question.unit), query=None)

    def tell(self) -> Message:
        return say("boarding-log-put-right", unit=self.question.unit, matter=self.question.matter)


class Noticed(RuledEvent):
    """The camera's finding on a unit, for the log."""

    type: Literal["noticed"] = "noticed"
    ruling: Ruling

    def tell(self) -> Message:
        return say("boarding-finding", title=self.ruling.title, verdict=self.ruling.verdict)


class Aimed(Event):
    type: Literal["aimed"] = "aimed"
    unit: str | None

    def apply(self, battle: Battle) -> Battle:
        return battle.but(firer=self.unit, query=None)

    def tell(self) -> Message | None:
        return say("boarding-log-aimed", unit=self.unit) if self.unit else None


class Fired(RuledEvent):
    type: Literal["fired"] = "fired"
    unit: str
    side: Side
    target: str | None
    threatens_hull: bool = False

    def apply(self, battle: Battle) -> Battle:
        return battle.but(
            acted=(*battle.acted, self.unit),
            actor=other(self.side),
            shot=self.unit if self.threatens_hull else None,
            firer=None,
            query=None,
        )

    def tell(self) -> Message:
        if self.target is None:
            return say("boarding-log-held", unit=self.unit)
        return say("boarding-log-fired", side=named(self.side), unit=self.unit, target=self.target)


class Struck(Event):
    type: Literal["struck"] = "struck"
    unit: str
    faces: tuple[int, ...]
    hits: int

    def apply(self, battle: Battle) -> Battle:
        return battle.but(hull_hits=self.hits, shot=self.unit if self.hits else None)

    def tell(self) -> Message:
        outcome = say("boarding-log-hull-hits", hits=self.hits)
        if not self.faces:
            return outcome
        return say("boarding-log-shot-dice", unit=self.unit, faces=self.faces, outcome=outcome)


class WoundsCounted(Event):
    type: Literal["wounds-counted"] = "wounds-counted"
    wounds: str
    faces: tuple[int, ...]

    def apply(self, battle: Battle) -> Battle:
        return battle.but(hull_hits=0, shot=None)

    def tell(self) -> Message | None:
        return say("boarding-log-wounds", wounds=self.wounds, faces=self.faces) if self.faces else None


class FlotationChanged(Event):
    type: Literal["flotation-changed"] = "flotation-changed"
    left: int
    full: int
    lost: int | None = None
    """None when the players set it."""

    def apply(self, battle: Battle) -> Battle:
        return battle.but(flotation=self.left, full_flotation=self.full)

    def tell(self) -> Message:
        if self.lost is None:
            return say("boarding-log-flotation-set", left=self.left)
        return say("boarding-log-flotation", lost=self.lost, left=self.left)

    def shows(self) -> Signal:
        return Level(fraction=self.left / self.full)


class FateMet(Event):
    type: Literal["fate-met"] = "fate-met"
    unit: str
    fate: Fate
    side: Side
    points: int
    """What the unit is worth to the enemy."""

    def apply(self, battle: Battle) -> Battle:
        return battle.but(fates={**battle.fates, self.unit: self.fate})

    def tell(self) -> Message:
        enemy = named(other(self.side))
        return say("boarding-log-fate", unit=self.unit, fate=self.fate, enemy=enemy, points=self.points)


class StandardChanged(Event):
    type: Literal["standard-changed"] = "standard-changed"
    unit: str
    side: Side
    captured: bool

    def apply(self, battle: Battle) -> Battle:
        others = tuple(name for name in battle.captured if name != self.unit)
        return battle.but(captured=(*others, self.unit) if self.captured else others)

    def tell(self) -> Message:
        if self.captured:
            return say("boarding-log-captured", unit=self.unit, enemy=named(other(self.side)))
        return say("boarding-log-retaken", unit=self.unit)


class ExtraPointsSet(Event):
    type: Literal["extra-points-set"] = "extra-points-set"
    side: Side
    points: int

    def apply(self, battle: Battle) -> Battle:
        return battle.but(extra_points={**battle.extra_points, self.side: self.points})

    def tell(self) -> Message:
        return say("boarding-log-extra", side=named(self.side), points=self.points)


class Ended(Event):
    type: Literal["ended"] = "ended"
    why: Ending
    conceded: Side | None = None
    outcome: Message

    def apply(self, battle: Battle) -> Battle:
        return battle.but(ending=self.why, conceded=self.conceded, query=None)

    def result_text(self) -> Message:
        return self.outcome

    def tell(self) -> Message:
        return say("boarding-log-ended", why=self.why, outcome=self.outcome)


class ResultRevised(Event):
    type: Literal["result-revised"] = "result-revised"
    outcome: Message
    overturned: bool

    def tell(self) -> Message:
        return say(
            "boarding-log-overturned" if self.overturned else "boarding-log-rescored", outcome=self.outcome
        )

"""What happens to one vessel, and how each fact changes the state. No rule is checked here."""

from typing import Literal

from engine.core.events import Event, RuledEvent
from engine.core.ruling import Ruling
from engine.games.dreadfleet.documents.effects import Stat
from engine.games.dreadfleet.options import token_name
from engine.games.dreadfleet.shots import shot_call
from engine.games.dreadfleet.state import Flag, State, Status
from engine.games.dreadfleet.values import stat_name, stats_of, value
from engine.text import Message, Words, in_turn, say, verbatim


class Entered(Event):
    type: Literal["entered"] = "entered"
    piece: str
    how: Literal["deployed", "launched", "appeared"]

    def apply(self, state: State) -> State:
        return state.with_vessel(self.piece, where="afloat", aboard=None, left_with={})

    def tell(self) -> Message | None:
        return None if self.how == "deployed" else say("dread-log-entered", piece=self.piece, how=self.how)


class Left(Event):
    """A piece leaves the mat, and all that held or harmed it falls away."""

    type: Literal["left"] = "left"
    piece: str
    where: Literal["sunk", "fled", "docked"]
    host: str | None = None

    def apply(self, state: State) -> State:
        if self.where != "docked":
            values = {stat: value(state, self.piece, stat) for stat in stats_of(state, self.piece)}
            if self.where == "sunk" and values["crew"]:
                values["hull"] = 0  # players may say so without counting it down
            state = state.with_vessel(self.piece, left_with=values)
        state = _discarding(state, self.piece, state.vessels[self.piece].statuses)
        state = state.but(locks=tuple(pair for pair in state.locks if self.piece not in pair))
        return state.with_vessel(
            self.piece, where=self.where, aboard=self.host, adjusted={}, anchored=False, aground=False
        )

    def tell(self) -> Message:
        return say("dread-log-left", piece=self.piece, where=self.where, host=self.host or "")


class Fired(RuledEvent):
    type: Literal["fired"] = "fired"
    piece: str
    target: str
    ruling: Ruling
    weapon: Words | None = None
    """If it is not the broadside."""

    def apply(self, state: State) -> State:
        has_fired = state.vessels[self.piece].has_fired or self.weapon is None
        return state.with_vessel(self.piece, has_fired=has_fired).but(last_target=self.target)

    def tell(self) -> Message:
        if self.weapon:
            about = {"piece": self.piece, "target": self.target}
            return say("dread-log-weapon", **about, weapon=self.weapon, verdict=self.ruling.verdict)
        return say("dread-log-fired", piece=self.piece, target=self.target, verdict=self.ruling.verdict)

    def call(self) -> Message:
        return shot_call(self.ruling.but(answer="yes"))


class AbilityUsed(Event):
    type: Literal["ability-used"] = "ability-used"
    piece: str
    number: int
    title: Words
    text: Words | None = None

    def apply(self, state: State) -> State:
        used = {**state.vessels[self.piece].abilities_used, self.number: state.turns_begun}
        return state.with_vessel(self.piece, abilities_used=used)

    def tell(self) -> Message:
        text = say("dread-log-ability", piece=self.piece, title=self.title)
        return in_turn(text, verbatim(self.text)) if self.text else text

    def call(self) -> Message:
        return say("dread-log-ability", piece=self.piece, title=self.title)


class AbilityRestored(Event):
    type: Literal["ability-restored"] = "ability-restored"
    piece: str
    number: int
    title: Words

    def apply(self, state: State) -> State:
        used = {n: turn for n, turn in state.vessels[self.piece].abilities_used.items() if n != self.number}
        return state.with_vessel(self.piece, abilities_used=used)

    def tell(self) -> Message:
        return say("dread-log-ability-restored", piece=self.piece, title=self.title)


class LotDrawn(Event):
    type: Literal["lot-drawn"] = "lot-drawn"
    title: Message
    piece: str

    def apply(self, state: State) -> State:
        return state.but(rolls={**state.rolls, "lot": state.rolls.get("lot", 0) + 1})

    def tell(self) -> Message:
        return say("dread-log-lot", title=self.title, piece=self.piece)


class FlagSet(RuledEvent):
    type: Literal["flag-set"] = "flag-set"
    piece: str
    flag: Flag
    on: bool

    def apply(self, state: State) -> State:
        return state.with_vessel(self.piece, **{self.flag: self.on})

    def tell(self) -> Message:
        return say("dread-log-flag", piece=self.piece, flag=f"{self.flag}-{'on' if self.on else 'off'}")


class LockSet(RuledEvent):
    type: Literal["lock-set"] = "lock-set"
    piece: str
    other: str
    on: bool

    def apply(self, state: State) -> State:
        others = tuple(pair for pair in state.locks if set(pair) != {self.piece, self.other})
        return state.but(locks=(*others, (self.piece, self.other)) if self.on else others)

    def tell(self) -> Message:
        return say("dread-log-locked" if self.on else "dread-log-parted", piece=self.piece, other=self.other)


class ValueSet(Event):
    type: Literal["value-set"] = "value-set"
    piece: str
    stat: Stat
    value: int
    adjustment: int | None
    """What makes the value so; none when the printed value itself is corrected."""

    def apply(self, state: State) -> State:
        condition = state.vessels[self.piece]
        if self.adjustment is None:
            return state.with_vessel(self.piece, printed={**condition.printed, self.stat: self.value})
        return state.with_vessel(self.piece, adjusted={**condition.adjusted, self.stat: self.adjustment})

    def tell(self) -> Message:
        text = "dread-log-printed" if self.adjustment is None else "dread-log-value"
        return say(text, piece=self.piece, stat=stat_name(self.stat), value=self.value)


class WoundsSet(Event):
    type: Literal["wounds-set"] = "wounds-set"
    piece: str
    wounds: int
    mortal: bool

    def apply(self, state: State) -> State:
        return state.with_vessel(self.piece, wounds=self.wounds)

    def tell(self) -> Message:
        if self.mortal:
            return say("dread-log-mortal", piece=self.piece)
        return say("dread-log-wounds", piece=self.piece, wounds=self.wounds)


class StatusAdded(Event):
    type: Literal["status-added"] = "status-added"
    piece: str | None
    status: Status

    def apply(self, state: State) -> State:
        state = state.with_statuses(self.piece, (*state.statuses_on(self.piece), self.status))
        return state.but(statuses_made=state.statuses_made + 1)

    def tell(self) -> Message:
        title = self.status.title
        if self.piece is None:
            return say("dread-log-in-play", title=title)
        if title.id == "dread-damage-kind":
            return say("dread-log-bare-card", piece=self.piece, kind=self.status.kind)
        return say("dread-log-status", piece=self.piece, title=title, kind=self.status.kind)

    def call(self) -> Message | None:
        is_damage = self.piece and self.status.kind not in ("status", "passing")
        return say("dread-call-damage", piece=self.piece or "", times=1) if is_damage else None


class StatusEnded(Event):
    type: Literal["status-ended"] = "status-ended"
    piece: str | None
    status: Status

    def apply(self, state: State) -> State:
        return _discarding(state, self.piece, (self.status,))

    def tell(self) -> Message:
        if self.piece is None:
            return say("dread-log-out-of-play", title=self.status.title)
        return say("dread-log-status-ended", piece=self.piece, title=self.status.title)


class TreasureMoved(Event):
    """To a carrier, or to the mat."""

    type: Literal["treasure-moved"] = "treasure-moved"
    token: str
    piece: str | None

    def apply(self, state: State) -> State:
        for name, condition in state.vessels.items():
            carried = tuple(token for token in condition.treasure if token != self.token)
            carried += (self.token,) if name == self.piece else ()
            if carried != condition.treasure:
                state = state.with_vessel(name, treasure=carried)
        return state

    def tell(self) -> Message:
        if self.piece is None:
            return say("dread-log-treasure-dropped", token=token_name(self.token))
        return say("dread-log-treasure", piece=self.piece, token=token_name(self.token))


def _discarding(state: State, piece: str | None, statuses: tuple[Status, ...]) -> State:
    ids = {status.id for status in statuses}
    cards = tuple(status.card for status in statuses if status.card is not None)
    state = state.with_statuses(piece, tuple(s for s in state.statuses_on(piece) if s.id not in ids))
    return state.with_deck("damage", state.decks["damage"].discarding(*cards))

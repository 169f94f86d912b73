"""What players ask for."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from engine.core.commands import Command
from engine.core.prompts import AnyInput, Form, form
from engine.core.sides import Side
from engine.core.throws import Face, Source
from engine.games.signal_close_action.documents import MOST_SHIPS
from engine.games.signal_close_action.options import MOST_DICE, MOST_TURNS
from engine.games.signal_close_action.state import Attitude, Fate, Guns, Hands, Helm
from engine.text import Message

LONGEST_ORDER = 200
MOST_DAMAGE = 9999
STRONGEST_WIND = 12

Figure = Literal["hull_damage", "rigging_damage", "crew"]
_Faces = Annotated[tuple[Face, ...], Field(max_length=12)]
_Damage = Annotated[int, Field(ge=0, le=MOST_DAMAGE)]


class Ready(Command):
    """The fleets are deployed."""

    type: Literal["ready"] = "ready"


class SealOrders(Command):
    """The rest of this seat's orders are on paper."""

    type: Literal["seal-orders"] = "seal-orders"


class RollAbility(Command):
    """A player's own faces or total; with neither, the box rolls for all."""

    type: Literal["roll-ability"] = "roll-ability"
    faces: _Faces = ()
    total: int | None = None


class BreakTie(Command):
    type: Literal["break-tie"] = "break-tie"
    faces: _Faces


class TryToClear(Command):
    type: Literal["try-to-clear"] = "try-to-clear"
    ship: str
    clear: bool


class Fire(Command):
    """With no target, asks for one. `by_word` takes the players' word that the guns bear."""

    type: Literal["fire"] = "fire"
    ship: str
    target: str | None = None
    by_word: bool = False


class StopAiming(Command):
    """Backs out of choosing a target. She may still fire."""

    type: Literal["stop-aiming"] = "stop-aiming"
    ship: str


class HoldFire(Command):
    """For the rest of the turn."""

    type: Literal["hold-fire"] = "hold-fire"
    ship: str


class EnterResult(Command):
    """Of the gunnery chart. No figures means that they are kept on paper."""

    type: Literal["enter-result"] = "enter-result"
    hull: _Damage | None = None
    rigging: _Damage | None = None
    sinks: bool = False


class EndManoeuvre(Command):
    type: Literal["end-manoeuvre"] = "end-manoeuvre"


class Board(Command):
    """With no score, the parties did not form or do not go."""

    type: Literal["board"] = "board"
    ship: str
    target: str
    score: int | None = Field(default=None, ge=0, le=99)


class FailMorale(Command):
    type: Literal["fail-morale"] = "fail-morale"
    ship: str
    fate: Literal["struck", "withdrawn", "sunk"] = "struck"


class EndTurn(Command):
    type: Literal["end-turn"] = "end-turn"


class GiveVerdict(Command):
    type: Literal["give-verdict"] = "give-verdict"
    winner: Side | None


class Correction(Command):
    any_time = True


class GiveOrders(Correction):
    type: Literal["give-orders"] = "give-orders"
    ship: str | None = None
    others: tuple[str, ...] = Field(default=(), max_length=MOST_SHIPS)
    """More ships, with the same orders."""
    helm: Helm | None = None
    guns: Guns | None = None
    hands: Hands | None = None
    text: str | None = Field(default=None, min_length=1, max_length=LONGEST_ORDER)


class WithdrawOrders(Correction):
    """Until all are in, a seat may start its orders afresh."""

    type: Literal["withdraw-orders"] = "withdraw-orders"
    seat: str


class SetFoul(Correction):
    type: Literal["set-foul"] = "set-foul"
    ship: str
    other: str
    fouled: bool = True


class SetFate(Correction):
    type: Literal["set-fate"] = "set-fate"
    ship: str
    fate: Fate


class TakeOff(Correction):
    """A prize leaves the mat."""

    type: Literal["take-off"] = "take-off"
    ship: str


class SetFigure(Correction):
    type: Literal["set-figure"] = "set-figure"
    ship: str
    figure: Figure
    value: int


class SetAdmiral(Correction):
    type: Literal["set-admiral"] = "set-admiral"
    side: Side
    rating: int


class SetRoll(Correction):
    """Corrects an ability roll, and with it the initiative if nobody has moved."""

    type: Literal["set-roll"] = "set-roll"
    seat: str
    total: int = Field(ge=1, le=6 * MOST_DICE)
    white: Face | None = None
    """I11. Left out, it stays as it was."""


class GiveInitiative(Correction):
    type: Literal["give-initiative"] = "give-initiative"
    to: str


class SetWind(Correction):
    """What is left out stays as it was."""

    type: Literal["set-wind"] = "set-wind"
    from_deg: float | None = Field(default=None, ge=0, le=360)
    strength: int | None = Field(default=None, ge=0, le=STRONGEST_WIND)


class RuleAttitude(Correction):
    """With no attitude, the box's die settles a close call."""

    type: Literal["rule-attitude"] = "rule-attitude"
    ship: str
    attitude: Attitude | None = None


class SetDice(Correction):
    type: Literal["set-dice"] = "set-dice"
    dice: Source


class SetLastTurn(Correction):
    type: Literal["set-last-turn"] = "set-last-turn"
    turn: int | None = Field(ge=1, le=MOST_TURNS)


def occasional(label: Message, kind: type[Command], *inputs: AnyInput, **given: JsonValue) -> Form:
    """As every form is here, unless its prompt has no choices."""
    return form(label, kind, *inputs, **given).but(occasional=True)

"""What players can ask for."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.commands import Command
from engine.core.sides import Side
from engine.core.throws import Face, Faces
from engine.games.boarding_action.decks import Deck
from engine.games.boarding_action.documents import MOST_SHOTS
from engine.games.boarding_action.options import MOST_TURNS
from engine.games.boarding_action.state import Fate, Question, TurnPhase

MOST_FLOTATION = 2000
MOST_EXTRA_POINTS = 99

OneDie = Annotated[tuple[Face, ...], Field(min_length=1, max_length=1)]


class Contest(Command):
    """The players' own dice for a roll-off."""

    type: Literal["contest"] = "contest"
    red: OneDie
    blue: OneDie


class ChooseDeck(Command):
    type: Literal["choose-deck"] = "choose-deck"
    deck: Deck


class Deploy(Command):
    """One unit where it stands; with no unit, all that are left of both armies."""

    type: Literal["deploy"] = "deploy"
    unit: str | None = None


class PutRight(Command):
    """Take the queried unit to stand at the nearest place that the rule allows."""

    type: Literal["put-right"] = "put-right"


class Aim(Command):
    type: Literal["aim"] = "aim"
    unit: str


class Fire(Command):
    """With no target, the chosen unit has none that it can see."""

    type: Literal["fire"] = "fire"
    target: str | None = None


class Strike(Command):
    """A shot's dice, or how many of them harm the hull. With neither, the box rolls."""

    type: Literal["strike"] = "strike"
    faces: Faces | None = None
    hits: int | None = Field(default=None, ge=0, le=MOST_SHOTS)


class RollWounds(Command):
    type: Literal["roll-wounds"] = "roll-wounds"
    faces: Faces


class EndPhase(Command):
    type: Literal["end-phase"] = "end-phase"


class Correction(Command):
    """The players' word, which either may give at any time."""

    any_time = True


class Settle(Correction):
    """With no answer, the box rolls for it."""

    type: Literal["settle"] = "settle"
    question: Question
    yes: bool | None = None


class LoseFlotation(Correction):
    """`of` is the flotation that the sender saw, so that a loss sent twice counts once."""

    type: Literal["lose-flotation"] = "lose-flotation"
    points: int = Field(ge=1, le=MOST_FLOTATION)
    of: int | None = None


class SetFlotation(Correction):
    type: Literal["set-flotation"] = "set-flotation"
    points: int = Field(ge=0, le=MOST_FLOTATION)


class SetFate(Correction):
    type: Literal["set-fate"] = "set-fate"
    unit: str
    fate: Fate


class SetStandard(Correction):
    type: Literal["set-standard"] = "set-standard"
    unit: str
    captured: bool = True


class SetExtraPoints(Correction):
    type: Literal["set-extra-points"] = "set-extra-points"
    side: Side
    points: int = Field(ge=-MOST_EXTRA_POINTS, le=MOST_EXTRA_POINTS)


class GoTo(Correction):
    type: Literal["go-to"] = "go-to"
    turn: int = Field(ge=1, le=MOST_TURNS)
    side: Side
    phase: TurnPhase


class EndBattle(Correction):
    """By agreement, or because a side concedes."""

    type: Literal["end-battle"] = "end-battle"
    conceding: Side | None = None

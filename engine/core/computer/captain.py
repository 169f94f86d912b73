"""What a game gives so that the box can play a side: one pure function from a question to a decision."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from engine.core.board import Board
from engine.core.commands import Command
from engine.core.computer.strength import Strength
from engine.core.events import Event
from engine.core.position import State
from engine.core.prompts import Prompt
from engine.core.seats import Seat
from engine.core.situation import Situation
from engine.table.pose import Pose, Sighting
from engine.text import Message, Unit

HAND = (5.0, 5.0)
"""Millimetres and degrees: a model that stands so near its place is near enough."""


class Leg(NamedTuple):
    """Straight ahead, and then a turn to starboard. Either may be nothing, and port is negative."""

    run_mm: float
    turn_deg: float = 0.0


@dataclass(frozen=True)
class Course:
    """Where a person is to stand one model."""

    piece: str
    pose: Pose
    legs: tuple[Leg, ...] = ()
    """The way there, which the core puts into words and draws."""
    words: Message | None = None
    """The way there, when legs cannot tell it."""
    touching: str | None = None
    """What the model must end against."""
    within: tuple[float, float] = HAND


@dataclass(frozen=True)
class Move:
    """Models to be moved before the prompt is answered, one after another."""

    courses: tuple[Course, ...]
    why: Message


@dataclass(frozen=True)
class Answer:
    """One of the prompt's choices, or one of its forms filled in."""

    command: Command
    why: Message | None = None
    """Left out where there was nothing to weigh."""


Decision = Move | Answer
Known = TypeVar("Known", covariant=True)


class Foresight(Protocol[Known]):
    """A `Match` as one seat knows it. It holds no seed: to look ahead, a captain makes one up."""

    @property
    def board(self) -> Board: ...

    @property
    def state(self) -> Known: ...

    def situation(self, sightings: Mapping[str, Sighting]) -> Situation: ...

    def after(
        self,
        command: Command | None,
        *,
        seed: str,
        seat: str | None = None,
        sightings: Mapping[str, Sighting] | None = None,
    ) -> tuple[tuple[Event, ...], Self]: ...


@dataclass(frozen=True)
class Question(Generic[State]):
    match: Foresight[State]
    situation: Situation
    """Every piece where the game has it, but for those of `made`, which are where they now stand."""
    prompt: Prompt
    """As it is asked in that situation."""
    role: str
    strength: Strength
    made: Move | None = None
    """The captain's own move, now that its models stand near enough. Only an `Answer` takes them."""

    @property
    def state(self) -> State:
        return self.match.state


class Role(NamedTuple):
    """Something that can be given to the box: a seat, or pieces that seats take turns to play."""

    name: str
    label: Message


class Captain(ABC, Generic[State]):
    """It keeps nothing between questions and reads no clock, so undo or a slow Pi changes nothing."""

    @abstractmethod
    def decide(self, question: Question[State]) -> Decision | None:
        """None leaves the prompt to people, as for dice that they roll or a card that they draw."""

    def roles(self, state: State, seats: tuple[Seat, ...]) -> tuple[Role, ...]:
        return tuple(Role(seat.name, seat.label) for seat in seats)

    def roles_for(self, state: State, prompt: Prompt) -> tuple[str, ...]:
        """Who may answer. The box does so for the first of these that it has been given."""
        return (prompt.seat,) if prompt.seat else ()

    def as_known_to(self, state: State, role: str) -> State:
        """Without the other seats' secrets."""
        return state

    def unit(self, state: State) -> Unit | None:
        """What its courses are called in, if not the game's own unit."""
        return None

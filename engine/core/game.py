"""What a game must give the referee. A game is immutable state and pure functions."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar

from engine.base.units import Point
from engine.base.value import Value
from engine.core.cards import DeckInPlay
from engine.core.close_calls import MEASURED, overrule_forms
from engine.core.commands import Command, Measured
from engine.core.computer.captain import Captain
from engine.core.disputes.grounds import Grounds
from engine.core.draft import Draft
from engine.core.events import Event
from engine.core.flow.step import Step
from engine.core.plain_rulings import inspect_plainly, plain_ruling
from engine.core.position import State as State
from engine.core.prompts import Choice, Form, Prompt
from engine.core.ruling import Ruling
from engine.core.seats import Seat, Viewer
from engine.core.situation import Situation
from engine.core.stored.upgrades import Upgrades
from engine.core.trial import Staging, Trial
from engine.core.view import Inspection, Result, View
from engine.display.shapes import Shape
from engine.files.fields import Document, FileValue
from engine.files.library import Library
from engine.measuring import MeasuringRules, Scene
from engine.table import Piece, Table
from engine.table.pose import Pose
from engine.text import Message, Unit

Options = TypeVar("Options", bound=FileValue)
Terms = TypeVar("Terms", bound=Value)


@dataclass(frozen=True)
class Opening(Generic[Terms]):
    """What goes into the first event: the table with the game's pieces on it, and all else that it needs."""

    table: Table
    terms: Terms
    poses: Mapping[str, Pose] = field(default_factory=dict)
    """Pieces that start on the mat."""
    title: str = ""
    """For the saved game, unless players give one."""


@dataclass(frozen=True)
class Demo(Generic[Options]):
    """A sample game: the box rolls, and there is a turn limit."""

    table: Table
    options: Options
    poses: Mapping[str, Pose] = field(default_factory=dict)
    """Pieces already standing on the simulated table, besides those that the opening places."""


class Game(ABC, Generic[Options, Terms, State]):
    """`engine/games/NAME/game.py` holds an instance called `GAME`."""

    name: str
    title: Message
    topic: ClassVar[str]
    """The first word of its message ids."""
    options_type: type[Options]
    """What players pick before a game. Every field has a default."""
    terms_type: type[Terms]
    state_type: type[State]
    commands: ClassVar[tuple[type[Command], ...]]
    events: ClassVar[tuple[type[Event], ...]]
    steps: ClassVar[tuple[type[Step], ...]] = ()
    """Those that its events and its state may hold."""
    upgrades: ClassVar[Upgrades] = Upgrades()
    """For its events, steps and terms as an earlier release stored them."""
    documents: ClassVar[Mapping[str, type[Document]]] = {}
    """Its kinds of data file. Samples ship in the game's `content/KIND/` folder."""
    variants: ClassVar[str | None] = None
    """A kind of data file of which each is a game to the players, and the option that picks one."""
    token_ids: ClassVar[range] = range(0)
    """Marker ids that it gives to pieces of its own, which the editors keep clear of."""
    has_terrain: ClassVar[bool] = True
    """Whether the table's islands and wrecks mean anything in it."""
    slack: ClassVar[tuple[float, float]] = (2.0, 0.8)
    """Millimetres and degrees within which a piece has not moved."""
    unit: ClassVar[Unit | None] = None
    """What its lengths are shown and typed in, if not the reader's own units."""
    measured: ClassVar[tuple[Measured, ...]] = MEASURED
    """What it measures between two pieces, and so what players are offered to overrule."""
    grounds: Grounds[State] = Grounds()
    """How a correction reaches the rulings that it declares."""
    captain: Captain[State] | None = None
    """How the box plays a side, if it can."""
    on_the_buttons: ClassVar[Message | None] = None
    """Its row of the printed button card: what the ring's signs mean at its own prompts."""

    @abstractmethod
    def open(self, table: Table, options: Options, library: Library) -> Opening[Terms]:
        """Read the chosen files, and add to the table the pieces and terrain that it lacks."""

    @abstractmethod
    def demo(self, library: Library) -> Demo[Options]: ...

    @abstractmethod
    def first_state(self, terms: Terms, table: Table) -> State: ...

    @abstractmethod
    def decide(self, draft: Draft[State], command: Command) -> None:
        """Emit the events that one of the game's commands leads to, or raise AgainstRules."""

    def carry_on(self, draft: Draft[State]) -> None:
        """Take the steps that need no player. Runs after the opening and after every command."""

    def fold(self, state: State, event: Event) -> State:
        """Apply a fact. No rule is checked here, so a later fix never rewrites an old game."""
        folded: State = event.apply(state)
        return folded

    @abstractmethod
    def seats(self, state: State, /) -> tuple[Seat, ...]: ...

    @abstractmethod
    def turn(self, state: State) -> int: ...

    @abstractmethod
    def result(self, state: State) -> Result | None: ...

    @abstractmethod
    def prompts(self, state: State, /, situation: Situation) -> tuple[Prompt, ...]:
        """The open questions, the next seat's first. They hold no secret."""

    def rolls_unseen(self, state: State) -> bool:
        """Whether the next go is offered while players may still be rolling for the last, unasked."""
        return False

    def calls(self, state: State, situation: Situation, events: Sequence[Event]) -> Iterable[Message | None]:
        """What is said aloud of the events that have just led to this state."""
        return (event.call() for event in events)

    @abstractmethod
    def view(self, state: State, /, situation: Situation, viewer: Viewer) -> View: ...

    def inspect(self, state: State, situation: Situation, viewer: Viewer, piece: str) -> Inspection:
        """Arcs, ranges and rulings for a piece on the mat."""
        return inspect_plainly(situation, piece)

    @abstractmethod
    def movable(self, state: State, /) -> frozenset[str]:
        """The pieces that a player may now move or put on the mat. Any other move is out of turn."""

    def is_setting_up(self, state: State) -> bool:
        """Whether play has yet to begin, so that terrain may still be moved freely."""
        return False

    def wind_marks(self, terms: Terms, table: Table) -> Mapping[int, Point]:
        """The numbered places round the mat that players need a printed guide to."""
        return {}

    def guides(self, state: State, situation: Situation) -> tuple[Shape, ...]:
        """Public shapes too slow for a view, such as a reachable area. Phones fetch them afterwards."""
        return ()

    def measuring_rules(self, state: State) -> MeasuringRules:
        return MeasuringRules()

    def pair_ruling(self, state: State, /, situation: Situation, first: str, second: str) -> Ruling:
        """What the ruler says between two pieces on the mat."""
        return plain_ruling(situation, situation.measure(first, second))

    def unit_in(self, state: State) -> Unit | None:
        """For a game whose `unit` is set by its terms."""
        return self.unit

    def name_in(self, state: State) -> str:
        """For a game with `variants`, the one that is being played."""
        return self.name

    def try_out(self, document: Document, staging: Staging) -> Trial | None:
        """For a game with `variants`, what its editor shows beside one of them."""
        return None

    def pieces_in(self, document: Document) -> Sequence[Piece]:
        """For a game with `variants`, the models that one of them describes."""
        return ()

    def suits_the_tray(self, state: State) -> bool:
        """Whether its shots are rolled on six-sided dice."""
        return True

    def inspect_photo(self, state: State, scene: Scene, piece: str) -> Inspection | None:
        """For a game whose arcs are its own, a piece's shots in a scene that is not the game's."""
        return None

    def overrulings(self, state: State, /, situation: Situation, firer: str, target: str) -> tuple[Form, ...]:
        """Every way for players to overrule what was measured between two pieces."""
        return overrule_forms(firer, target, self.measured)

    def measuring_ban(self, state: State, viewer: Viewer) -> Ruling | None:
        """Why this viewer may not measure freely now, if so."""
        return None

    def fates(self, state: State, situation: Situation, piece: str) -> tuple[Choice, ...]:
        """Any-time commands that explain why a piece's spot is bare, such as "sunk" or "docked"."""
        return ()

    def has_secrets(self, state: State) -> bool:
        """Whether the events so far hold something that a seat has yet to reveal. See `Event.masked`."""
        return False

    def takes_secrets(self, state: State, /) -> bool:
        """Whether seats are entering secrets. Until that ends, one that was undone is still kept."""
        return self.has_secrets(state)

    def ways_to_withdraw(self, state: State, viewer: Viewer) -> tuple[Choice, ...]:
        """Any-time commands by which a seat takes back its own secrets, and leaves the others' alone."""
        return ()

    def simulated_scenery(self, state: State) -> Mapping[str, Pose]:
        """Pieces that players would have laid on the demo's table, though the game never accepts them."""
        return {}

    def decks(self, state: State) -> Mapping[str, DeckInPlay]:
        """Those whose cards players may turn up for the camera, by their kind of file."""
        return {}

    def simulated_moves(self, state: State, /, situation: Situation) -> Mapping[str, Pose]:
        """Legal poses for pieces that are waiting to be moved: the demo's stand-in for a player's hand."""
        return {}

"""The smallest game that uses the whole core: secret signals, then a move and a roll for each side."""

from typing import Literal

from engine.base.value import Value
from engine.core.close_calls import close_call_prompt, first_doubt
from engine.core.commands import Command
from engine.core.events import Accepted, Event, Lifted
from engine.core.game import Demo, Game, Opening
from engine.core.plain_rulings import inspect_plainly, plain_ruling
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Ruling
from engine.core.seats import Seat
from engine.core.view import Card, Panel, Phase, Result, View
from engine.display.signals import Wind
from engine.files.fields import FileValue
from engine.refusals.errors import AgainstRules
from engine.table import Footprint, Marker, Mat, Piece, Table
from engine.table.pose import Pose
from engine.table.references import standard_references
from engine.text import verbatim

SHIPS = {"red": "Petrel", "blue": "Wraith"}
MAT = Mat(width_mm=800, height_mm=600)
TABLE = Table(
    mat=MAT,
    references=standard_references(MAT),
    pieces=tuple(
        Piece(
            name=name,
            side=side,
            base=Footprint(shape="rectangle", length_mm=100, width_mm=50),
            markers=(
                Marker(id=first, size_mm=20, forward_mm=-66),
                Marker(id=first + 1, size_mm=20, forward_mm=66),
            ),
        )
        for first, (side, name) in zip((10, 12), SHIPS.items(), strict=True)
    ),
)
POSES = {"Petrel": Pose(x_mm=250, y_mm=300, heading_deg=0), "Wraith": Pose(x_mm=550, y_mm=300, heading_deg=0)}


class Options(FileValue):
    turns: int = 3


class State(Value):
    turns: int
    turn: int = 1
    flags: dict[str, str] = {}
    to_move: tuple[str, ...] = ("red", "blue")
    rolls: tuple[int, ...] = ()


class Hoist(Command):
    type: Literal["hoist"] = "hoist"
    flag: str


class Sail(Command):
    type: Literal["sail"] = "sail"


class Sink(Command):
    any_time = True
    type: Literal["sink"] = "sink"
    piece: str


class Hoisted(Event):
    type: Literal["hoisted"] = "hoisted"
    seat: str
    flag: str

    def tell(self):
        return verbatim(f"{self.seat} hoists a flag.")

    def masked(self):
        return self.but(flag="")


class Sailed(Event):
    type: Literal["sailed"] = "sailed"
    roll: int
    ruling: Ruling | None
    turn: int | None = None
    is_last: bool = False

    def sets_turn(self):
        return self.turn

    def result_text(self):
        return verbatim("A draw.") if self.is_last else None

    def tell(self):
        return verbatim(f"A {self.roll} is rolled.")

    def ruled(self):
        return self.ruling


class Skirmish(Game[Options, Options, State]):
    name = "skirmish"
    title = verbatim("Skirmish")
    topic = "skirmish"
    options_type = terms_type = Options
    state_type = State
    commands = (Hoist, Sail, Sink)
    events = (Hoisted, Sailed)

    def open(self, table, options, library):
        return Opening(table, options, POSES)

    def demo(self, library):
        return Demo(TABLE, Options())

    def first_state(self, terms, table):
        return State(turns=terms.turns)

    def decide(self, draft, command):
        state, situation = draft.state, draft.situation
        if isinstance(command, Sink):
            return draft.emit(Lifted(piece=command.piece))
        if isinstance(command, Hoist) != (len(state.flags) < 2):
            raise AgainstRules(verbatim("Signals come first, and only once."), "K1")
        if isinstance(command, Hoist):
            return draft.emit(Hoisted(seat=draft.seat, flag=command.flag))
        ruling = None
        if len(situation.poses) == 2:
            ruling = plain_ruling(situation, situation.measure(*POSES)).but(keep_picture=True)
        draft.emit(*(Accepted(piece=name, pose=pose) for name, pose in situation.moves.items()))
        turn = state.turn + 1 if len(state.to_move) == 1 else None
        roll = draft.dice.roll(1, state.turn, draft.seat)[0]
        return draft.emit(Sailed(roll=roll, ruling=ruling, turn=turn, is_last=turn == state.turns + 1))

    def fold(self, state, event):
        if isinstance(event, Hoisted):
            return state.but(flags={**state.flags, event.seat: event.flag})
        state = state.but(to_move=state.to_move[1:], rolls=(*state.rolls[-9:], event.roll))
        return state if state.to_move else State(turns=state.turns, turn=state.turn + 1, rolls=state.rolls)

    def seats(self, state):
        bearings = {"red": 270, "blue": 90}
        return tuple(Seat(name=s, label=verbatim(s), side=s, bearing_deg=b) for s, b in bearings.items())

    def turn(self, state):
        return state.turn

    def result(self, state):
        return Result(winners=(), text=verbatim("A draw.")) if state.turn > state.turns else None

    def prompts(self, state, situation):
        if len(state.flags) < 2:
            flags = tuple(
                Choice(label=verbatim(flag), command=Hoist(flag=flag)) for flag in ("alfa", "bravo")
            )
            waiting = [seat for seat in SHIPS if seat not in state.flags]
            return tuple(
                Prompt(key=f"hoist {s}", seat=s, text=verbatim("Hoist."), choices=flags) for s in waiting
            )
        if len(situation.poses) == 2 and (
            field := first_doubt(measured := situation.measure(*POSES), ["band"])
        ):
            return (close_call_prompt("sail", state.to_move[0], measured, field),)
        sail = Choice(label=verbatim("Done"), command=Sail())
        return (Prompt(key="sail", seat=state.to_move[0], text=verbatim("Sail."), choices=(sail,)),)

    def view(self, state, situation, viewer):
        phases = tuple(Phase(id=phase, label=verbatim(phase)) for phase in ("signals", "sailing"))
        own_flag = (verbatim(state.flags[viewer.seat]),) if viewer.seat in state.flags else ()
        return View(
            turn=state.turn,
            phase=phases[len(state.flags) // 2].id,
            phases=phases,
            wind=Wind(from_deg=315, strength=2),
            cards={name: Card(title=verbatim(name)) for name in POSES},
            panels=(Panel(title=verbatim("Flag"), lines=own_flag),),
        )

    def inspect(self, state, situation, viewer, piece):
        return inspect_plainly(situation, piece)

    def movable(self, state):
        return frozenset(SHIPS[seat] for seat in state.to_move[:1] if len(state.flags) == 2)

    def fates(self, state, situation, piece):
        return (Choice(label=verbatim("Sunk"), command=Sink(piece=piece)),)

    def has_secrets(self, state):
        return len(state.flags) == 1


SKIRMISH = Skirmish()

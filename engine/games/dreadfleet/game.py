"""Dreadfleet, as the referee sees it."""

from collections.abc import Mapping

from engine.base.units import Point
from engine.core.commands import Command
from engine.core.events import Event
from engine.core.game import Demo, Game, Opening
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Ruling
from engine.core.seats import Seat, Viewer
from engine.core.sides import SIDES
from engine.core.situation import Situation
from engine.core.view import Inspection, Result, View
from engine.display.shapes import Shape
from engine.files.library import Library
from engine.games.dreadfleet import flow, opening, view
from engine.games.dreadfleet.commands import COMMANDS
from engine.games.dreadfleet.documents.cards import DamageDeck, FateDeck, Orders
from engine.games.dreadfleet.documents.fleets import Fleet, Monster
from engine.games.dreadfleet.documents.scenarios import Scenario
from engine.games.dreadfleet.events import GAME_EVENTS, Fact
from engine.games.dreadfleet.offers import seat_bearing
from engine.games.dreadfleet.options import Options, Terms, side_name
from engine.games.dreadfleet.ship_cards import fates_of
from engine.games.dreadfleet.ship_events import VESSEL_EVENTS
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.wind import mark_places
from engine.measuring import MeasuringRules
from engine.table import Mat, Table
from engine.table.pose import Pose
from engine.table.references import standard_references
from engine.text import say

_DEMO_MAT = Mat(width_mm=1524, height_mm=1067)


class Dreadfleet(Game[Options, Terms, State]):
    name = "dreadfleet"
    title = say("dread-title")
    topic = "dread"
    on_the_buttons = say("dread-on-the-buttons")
    options_type = Options
    terms_type = Terms
    state_type = State
    commands = COMMANDS
    events = (*GAME_EVENTS, *VESSEL_EVENTS)
    documents = {
        "fleet": Fleet,
        "monster": Monster,
        "fate": FateDeck,
        "damage": DamageDeck,
        "orders": Orders,
        "scenario": Scenario,
    }

    def open(self, table: Table, options: Options, library: Library) -> Opening[Terms]:
        return opening.open_game(table, options, library)

    def demo(self, library: Library) -> Demo[Options]:
        options = Options(mode="full", dice="box", cards="box", scenario="the-narrows", ready_deployed=True)
        return Demo(Table(mat=_DEMO_MAT, references=standard_references(_DEMO_MAT)), options)

    def first_state(self, terms: Terms, table: Table) -> State:
        return opening.first_state(terms)

    def decide(self, draft: Play, command: Command) -> None:
        flow.decide(draft, command)

    def carry_on(self, draft: Play) -> None:
        flow.carry_on(draft)

    def fold(self, state: State, event: Event) -> State:
        assert isinstance(event, Fact)
        return event.apply(state)

    def seats(self, state: State) -> tuple[Seat, ...]:
        return tuple(
            Seat(name=s, label=side_name(s), side=s, bearing_deg=seat_bearing(state, s)) for s in SIDES
        )

    def turn(self, state: State) -> int:
        return state.turn

    def result(self, state: State) -> Result | None:
        return state.result

    def prompts(self, state: State, situation: Situation) -> tuple[Prompt, ...]:
        return flow.prompts(state, situation)

    def view(self, state: State, situation: Situation, viewer: Viewer) -> View:
        return view.view_of(state, situation, viewer)

    def inspect(self, state: State, situation: Situation, viewer: Viewer, piece: str) -> Inspection:
        return view.inspect(state, situation, piece)

    def guides(self, state: State, situation: Situation) -> tuple[Shape, ...]:
        return view.reach_of_mover(state, situation)

    def movable(self, state: State) -> frozenset[str]:
        return flow.movable(state)

    def measuring_rules(self, state: State) -> MeasuringRules:
        return state.rules.measuring

    def measuring_ban(self, state: State, viewer: Viewer) -> Ruling | None:
        return view.measuring_ban(state)

    def wind_marks(self, terms: Terms, table: Table) -> Mapping[int, Point]:
        return mark_places(table.mat, terms.rules.wind_marks)

    def fates(self, state: State, situation: Situation, piece: str) -> tuple[Choice, ...]:
        return tuple(fates_of(state, piece))

    def simulated_moves(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        return state.agenda[0].proposals(state, situation) if state.agenda else {}


GAME = Dreadfleet()

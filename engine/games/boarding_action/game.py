"""The boarding action, as the referee sees it."""

from collections.abc import Iterable, Mapping, Sequence

from engine.base.units import PACE_MM
from engine.core.commands import Command
from engine.core.events import Event
from engine.core.game import Demo, Game
from engine.core.kinds import kinds_in
from engine.core.prompts import Choice
from engine.core.seats import Viewer
from engine.core.situation import Situation
from engine.core.view import Inspection, Result
from engine.files.library import Library
from engine.games.boarding_action import commands, deployment, events, flow
from engine.games.boarding_action.decks import Decks
from engine.games.boarding_action.documents import Army
from engine.games.boarding_action.events import FlotationChanged, Struck
from engine.games.boarding_action.flotation import full_flotation
from engine.games.boarding_action.grounds import CannonadeGrounds
from engine.games.boarding_action.offers import fate_choices
from engine.games.boarding_action.opening import opening
from engine.games.boarding_action.options import Options, Terms
from engine.games.boarding_action.prompts import open_prompts
from engine.games.boarding_action.ranges import distance_ruling
from engine.games.boarding_action.rulings import inspect_unit
from engine.games.boarding_action.state import Battle
from engine.games.boarding_action.suggested_moves import advances, place_in_line
from engine.games.boarding_action.victory import outcome
from engine.games.boarding_action.view import battle_view, seats_of
from engine.table import Table
from engine.table.pose import Pose
from engine.table.references import standard_table
from engine.text import Message, say


class BoardingAction(Game[Options, Terms, Battle]):
    name = "boarding-action"
    title = say("boarding-title")
    topic = "boarding"
    on_the_buttons = say("boarding-on-the-buttons")
    options_type = Options
    terms_type = Terms
    state_type = Battle
    commands = kinds_in(Command, commands)
    events = kinds_in(Event, events)
    documents = {"armies": Army}
    measured = ("contact",)
    grounds = CannonadeGrounds()

    open = staticmethod(opening)
    decide = staticmethod(flow.decide)
    carry_on = staticmethod(flow.carry_on)
    seats = staticmethod(seats_of)
    prompts = staticmethod(open_prompts)
    view = staticmethod(battle_view)
    pair_ruling = staticmethod(distance_ruling)
    movable = staticmethod(flow.movable)

    def demo(self, library: Library) -> Demo[Options]:
        table = standard_table(round(72 * PACE_MM, 1), round(48 * PACE_MM, 1), camera_mm=2000)
        return Demo(table, Options(dice="box", deployment="box", turns=3))

    def first_state(self, terms: Terms, table: Table) -> Battle:
        full = full_flotation(terms)
        return Battle(terms=terms, decks=Decks(mat=table.mat), full_flotation=full, flotation=full)

    def turn(self, state: Battle) -> int:
        return state.turn

    def is_setting_up(self, state: Battle) -> bool:
        return not state.has_begun

    def result(self, state: Battle) -> Result | None:
        return outcome(state) if state.ending else None

    def calls(self, state: Battle, situation: Situation, events: Sequence[Event]) -> Iterable[Message | None]:
        """The new flotation says that the hull is hit."""
        is_told = any(isinstance(event, FlotationChanged) for event in events)
        return (event.call() for event in events if not (is_told and isinstance(event, Struck)))

    def inspect(self, state: Battle, situation: Situation, viewer: Viewer, piece: str) -> Inspection:
        return inspect_unit(state, situation, piece)

    def fates(self, state: Battle, situation: Situation, piece: str) -> tuple[Choice, ...]:
        return tuple(
            choice for unit in state.units if unit.name == piece for choice in fate_choices(state, unit)
        )

    def simulated_moves(self, state: Battle, situation: Situation) -> Mapping[str, Pose]:
        if state.stage == "deployment":
            unit = deployment.due(state, state.actor)[0]
            pose = place_in_line(state, situation, unit)
            return {unit.name: pose} if pose else {}
        if state.stage == "vanguard":
            return advances(state, situation, deployment.vanguard(state, state.actor))
        fighters = [unit for unit in state.on_deck(state.actor) if not unit.weapon]
        return advances(state, situation, fighters) if state.stage == "movement" else {}


GAME = BoardingAction()

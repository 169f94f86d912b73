"""The boarding action, as the referee sees it."""

from collections.abc import Mapping

from engine.base.units import PACE_MM
from engine.core.commands import Command
from engine.core.draft import Draft
from engine.core.events import Event
from engine.core.game import Demo, Game, Opening
from engine.core.kinds import kinds_in
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Ruling
from engine.core.seats import Seat, Viewer
from engine.core.situation import Situation
from engine.core.view import Inspection, Result, View
from engine.files.library import Library
from engine.games.boarding_action import commands, deployment, events, flow
from engine.games.boarding_action.decks import Decks
from engine.games.boarding_action.documents import Army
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
from engine.table import CameraMount, Mat, Table
from engine.table.pose import Pose
from engine.table.references import standard_references
from engine.text import say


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

    def open(self, table: Table, options: Options, library: Library) -> Opening[Terms]:
        return opening(table, options, library)

    def demo(self, library: Library) -> Demo[Options]:
        mat = Mat(width_mm=round(72 * PACE_MM, 1), height_mm=round(48 * PACE_MM, 1))
        table = Table(mat=mat, camera=CameraMount(height_mm=2000), references=standard_references(mat))
        return Demo(table, Options(dice="box", deployment="box", turns=3))

    def first_state(self, terms: Terms, table: Table) -> Battle:
        full = full_flotation(terms)
        return Battle(terms=terms, decks=Decks(mat=table.mat), full_flotation=full, flotation=full)

    def decide(self, draft: Draft[Battle], command: Command) -> None:
        flow.decide(draft, command)

    def carry_on(self, draft: Draft[Battle]) -> None:
        flow.carry_on(draft)

    def seats(self, state: Battle) -> tuple[Seat, ...]:
        return seats_of(state)

    def turn(self, state: Battle) -> int:
        return state.turn

    def is_setting_up(self, state: Battle) -> bool:
        return not state.has_begun

    def result(self, state: Battle) -> Result | None:
        return outcome(state) if state.ending else None

    def prompts(self, state: Battle, situation: Situation) -> tuple[Prompt, ...]:
        return open_prompts(state, situation)

    def view(self, state: Battle, situation: Situation, viewer: Viewer) -> View:
        return battle_view(state, situation, viewer)

    def inspect(self, state: Battle, situation: Situation, viewer: Viewer, piece: str) -> Inspection:
        return inspect_unit(state, situation, piece)

    def pair_ruling(self, state: Battle, situation: Situation, first: str, second: str) -> Ruling:
        return distance_ruling(state, situation, first, second)

    def movable(self, state: Battle) -> frozenset[str]:
        return flow.movable(state)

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

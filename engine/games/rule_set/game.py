"""A rule set's game, as the referee sees it."""

from collections.abc import Mapping

from engine.core.commands import Command
from engine.core.events import Event
from engine.core.flow import events as flow_events
from engine.core.flow.game import FlowGame
from engine.core.flow.rolls import EnterRoll
from engine.core.flow.step import Step
from engine.core.game import Demo
from engine.core.kinds import kinds_in
from engine.core.prompts import Choice, Prompt
from engine.core.seats import Seat, Viewer
from engine.core.sides import Concede, Side, named
from engine.core.situation import Situation
from engine.core.trial import Staging, Trial
from engine.core.view import Inspection
from engine.files.fields import Document
from engine.files.library import Library
from engine.games.rule_set import commands, corrections, events, opening, steps
from engine.games.rule_set.calls import calls_of
from engine.games.rule_set.captain.commander import Commander
from engine.games.rule_set.captain.demo_hand import captains_move
from engine.games.rule_set.damage import follow_thresholds
from engine.games.rule_set.documents.rule_set import RuleSet
from engine.games.rule_set.grounds import RuleSetGrounds
from engine.games.rule_set.options import Options, Terms
from engine.games.rule_set.state import State
from engine.games.rule_set.steps.plotting import Plot, plot_prompts, withdrawals
from engine.games.rule_set.trial import inspect_in, trial_of
from engine.games.rule_set.view import fates_of, guides, inspect_ship, pair_ruling, view_of
from engine.measuring import Scene
from engine.table import Piece, Table
from engine.table.pose import Pose
from engine.table.references import standard_table
from engine.text import Unit, say

_BEARINGS: dict[Side, int] = {"red": 180, "blue": 0}


class RuleSetGame(FlowGame[Options, Terms, State]):
    name = "rule-set"
    title = say("rules-title")
    topic = "rules"
    on_the_buttons = say("rules-on-the-buttons")
    options_type = Options
    terms_type = Terms
    state_type = State
    commands = (EnterRoll, Concede, *kinds_in(Command, commands))
    events = kinds_in(Event, flow_events, events)
    steps = kinds_in(Step, steps)
    grounds = RuleSetGrounds()
    captain = Commander()
    documents = {"rules": RuleSet}
    variants = "rules"
    measured = ("sight",)

    open = staticmethod(opening.open_game)
    correct = staticmethod(corrections.correct)
    overrulings = staticmethod(corrections.overrulings)
    before_step = staticmethod(follow_thresholds)
    calls = staticmethod(calls_of)
    view = staticmethod(view_of)
    pair_ruling = staticmethod(pair_ruling)
    guides = staticmethod(guides)
    ways_to_withdraw = staticmethod(withdrawals)

    def demo(self, library: Library) -> Demo[Options]:
        return Demo(standard_table(1524, 1067), Options(dice="box", last_turn=8, ready_deployed=True))

    def first_state(self, terms: Terms, table: Table) -> State:
        return opening.first_state(terms)

    def name_in(self, state: State) -> str:
        return state.terms.options.rules

    def unit_in(self, state: State) -> Unit:
        return state.rules.unit

    def try_out(self, document: Document, staging: Staging) -> Trial:
        assert isinstance(document, RuleSet)
        return trial_of(document, staging)

    def pieces_in(self, document: Document) -> list[Piece]:
        assert isinstance(document, RuleSet)
        ships = (ship for fleet in document.fleets for ship in fleet.ships)
        return [ship.as_piece("red", document.class_of(ship)) for ship in ships]

    def suits_the_tray(self, state: State) -> bool:
        return state.rules.fire.die == 6

    def inspect_photo(self, state: State, scene: Scene, piece: str) -> Inspection:
        return inspect_in(state.rules, scene, piece)

    def seats(self, state: State) -> tuple[Seat, ...]:
        return tuple(Seat(name=s, label=named(s), side=s, bearing_deg=deg) for s, deg in _BEARINGS.items())

    def prompts(self, state: State, situation: Situation) -> tuple[Prompt, ...]:
        if state.agenda and isinstance(state.agenda[0], Plot):
            return plot_prompts(state, situation)
        return super().prompts(state, situation)

    def simulated_moves(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        return captains_move(state, situation) or super().simulated_moves(state, situation)

    def inspect(self, state: State, situation: Situation, viewer: Viewer, piece: str) -> Inspection:
        return inspect_ship(state, situation, piece)

    def fates(self, state: State, situation: Situation, piece: str) -> tuple[Choice, ...]:
        return fates_of(state, piece)

    def has_secrets(self, state: State) -> bool:
        return any(state.ships[name].plot for name in (state.ships if state.plotting else state.afloat()))

    def takes_secrets(self, state: State) -> bool:
        return bool(state.plotting)


GAME = RuleSetGame()

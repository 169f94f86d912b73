"""Dreadfleet, as the referee sees it."""

from collections.abc import Iterable, Mapping, Sequence

from engine.base.units import Point
from engine.core.commands import Command
from engine.core.events import Event
from engine.core.flow import events as flow_events
from engine.core.flow.game import FlowGame
from engine.core.flow.rolls import EnterRoll
from engine.core.flow.step import Step
from engine.core.game import Demo
from engine.core.kinds import kinds_in
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Ruling
from engine.core.seats import Seat, Viewer
from engine.core.sides import SIDES, Concede, named
from engine.core.situation import Situation
from engine.core.view import Inspection
from engine.files.library import Library
from engine.games.dreadfleet import commands, corrections, events, opening, ship_events, steps, view
from engine.games.dreadfleet.calls import is_implied, orders_of_the_box
from engine.games.dreadfleet.captain.answers import FleetCaptain
from engine.games.dreadfleet.documents.cards import DamageDeck, FateDeck, Orders
from engine.games.dreadfleet.documents.fleets import Fleet, Monster
from engine.games.dreadfleet.documents.scenarios import Scenario
from engine.games.dreadfleet.gauge import read_gauge, wind_calls
from engine.games.dreadfleet.grounds import DreadfleetGrounds
from engine.games.dreadfleet.losses import eliminate_the_wrecked
from engine.games.dreadfleet.offers import seat_bearing
from engine.games.dreadfleet.options import Options, Terms
from engine.games.dreadfleet.own_cards import decks_of, open_to_damage
from engine.games.dreadfleet.ship_cards import fates_of
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.action import ChoosePiece
from engine.games.dreadfleet.steps.effects import unfold
from engine.games.dreadfleet.steps.move import Move
from engine.games.dreadfleet.wind import mark_places
from engine.measuring import MeasuringRules
from engine.refusals.errors import AgainstRules
from engine.table import Table
from engine.table.references import standard_table
from engine.text import Message, say


class Dreadfleet(FlowGame[Options, Terms, State]):
    name = "dreadfleet"
    title = say("dread-title")
    topic = "dread"
    on_the_buttons = say("dread-on-the-buttons")
    options_type = Options
    terms_type = Terms
    state_type = State
    commands = (EnterRoll, Concede, *kinds_in(Command, commands))
    events = kinds_in(Event, flow_events, events, ship_events)
    steps = kinds_in(Step, steps)
    grounds = DreadfleetGrounds()
    captain = FleetCaptain()
    documents = {
        "fleet": Fleet,
        "monster": Monster,
        "fate": FateDeck,
        "damage": DamageDeck,
        "orders": Orders,
        "scenario": Scenario,
    }
    token_ids = opening.TOKEN_IDS

    open = staticmethod(opening.open_game)
    correct = staticmethod(corrections.correct)
    decks = staticmethod(decks_of)
    guides = staticmethod(view.reach_of_mover)
    view = staticmethod(view.view_of)

    def demo(self, library: Library) -> Demo[Options]:
        options = Options(mode="full", dice="box", cards="box", scenario="the-narrows", ready_deployed=True)
        return Demo(standard_table(1524, 1067), options)

    def first_state(self, terms: Terms, table: Table) -> State:
        return opening.first_state(terms)

    def decide(self, draft: Play, command: Command) -> None:
        if draft.state.result:
            raise AgainstRules(say("referee-game-over"), "T7")
        read_gauge(draft)
        super().decide(draft, command)

    def before_step(self, draft: Play) -> None:
        eliminate_the_wrecked(draft)
        unfold(draft)

    def carry_on(self, draft: Play) -> None:
        if draft.state.agenda:
            read_gauge(draft)
        super().carry_on(draft)

    def prompts(self, state: State, situation: Situation) -> tuple[Prompt, ...]:
        return tuple(open_to_damage(state, prompt) for prompt in super().prompts(state, situation))

    def seats(self, state: State) -> tuple[Seat, ...]:
        return tuple(Seat(name=s, label=named(s), side=s, bearing_deg=seat_bearing(state, s)) for s in SIDES)

    def rolls_unseen(self, state: State) -> bool:
        return state.mode == "light" and isinstance(state.agenda[0], ChoosePiece)

    def calls(self, state: State, situation: Situation, events: Sequence[Event]) -> Iterable[Message | None]:
        news = [event for event in events if not is_implied(state, event, events)]
        orders = orders_of_the_box(state, situation, events)
        return (*orders, *super().calls(state, situation, news), *wind_calls(state, situation, events))

    def inspect(self, state: State, situation: Situation, viewer: Viewer, piece: str) -> Inspection:
        return view.inspect(state, situation, piece)

    def movable(self, state: State) -> frozenset[str]:
        names = {state.terms.gauge, *super().movable(state)}
        # A ship may move before its order's dice are entered, but a shot under way is fired where it was.
        if state.activation and state.active.sailed_mm is None and state.is_afloat(state.active.piece):
            names.update(step.piece for step in state.agenda if isinstance(step, Move))
        return frozenset(names)

    def measuring_rules(self, state: State) -> MeasuringRules:
        return state.rules.measuring

    def measuring_ban(self, state: State, viewer: Viewer) -> Ruling | None:
        return view.measuring_ban(state)

    def wind_marks(self, terms: Terms, table: Table) -> Mapping[int, Point]:
        return mark_places(table.mat, terms.rules.wind_marks)

    def fates(self, state: State, situation: Situation, piece: str) -> tuple[Choice, ...]:
        return tuple(fates_of(state, piece))


GAME = Dreadfleet()

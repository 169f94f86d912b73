"""Signal Close Action, as the referee sees it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from engine.core.commands import Command
from engine.core.draft import Draft
from engine.core.events import Event
from engine.core.game import Demo, Game
from engine.core.kinds import kinds_in
from engine.core.prompts import Choice, Prompt
from engine.core.seats import Seat, Viewer
from engine.core.sides import Concede
from engine.core.situation import Situation
from engine.core.view import Inspection, Result
from engine.files.library import Library
from engine.games.signal_close_action import (
    ability,
    boarding,
    commands,
    corrections,
    events,
    flow,
    gunnery,
    losses,
    morale,
    moves,
    orders,
    rulings,
    ship_events,
    wind,
)
from engine.games.signal_close_action.documents import Fleet
from engine.games.signal_close_action.events import AbilityRolled
from engine.games.signal_close_action.grounds import SignalGrounds
from engine.games.signal_close_action.opening import new_battle, open_battle
from engine.games.signal_close_action.options import Options
from engine.games.signal_close_action.seats import described
from engine.games.signal_close_action.state import Battle, Terms
from engine.games.signal_close_action.suggested_moves import plausible_moves
from engine.games.signal_close_action.view import battle_view
from engine.measuring import MeasuringRules
from engine.refusals.errors import AgainstRules
from engine.table import Table
from engine.table.references import standard_table
from engine.text import Message, say

_DECIDERS: dict[type[Command], Callable[[Draft[Battle], Any], None]] = {
    commands.Ready: flow.deploy,
    commands.GiveOrders: orders.give_orders,
    commands.SealOrders: orders.seal_orders,
    commands.WithdrawOrders: orders.withdraw_orders,
    commands.RollAbility: ability.roll_ability,
    commands.BreakTie: ability.break_tie,
    commands.TryToClear: moves.try_to_clear,
    commands.SetFoul: moves.set_foul,
    commands.EndManoeuvre: moves.end_manoeuvre,
    commands.Fire: gunnery.fire,
    commands.StopAiming: gunnery.stop_aiming,
    commands.HoldFire: gunnery.hold_fire,
    commands.EnterResult: gunnery.enter_result,
    commands.Board: boarding.board,
    commands.FailMorale: morale.fail_morale,
    commands.EndTurn: morale.end_turn,
    commands.GiveVerdict: morale.give_verdict,
    Concede: morale.concede,
    commands.SetFate: losses.set_fate,
    commands.TakeOff: losses.take_off,
    commands.SetWind: wind.set_wind,
    commands.RuleAttitude: wind.rule_attitude,
    commands.SetFigure: corrections.set_figure,
    commands.SetAdmiral: corrections.set_admiral,
    commands.SetRoll: corrections.set_roll,
    commands.GiveInitiative: corrections.give_initiative,
    commands.SetDice: corrections.set_dice,
    commands.SetLastTurn: corrections.set_last_turn,
}


class SignalCloseAction(Game[Options, Terms, Battle]):
    name = "signal-close-action"
    title = say("signal-title")
    topic = "signal"
    on_the_buttons = say("signal-on-the-buttons")
    options_type = Options
    terms_type = Terms
    state_type = Battle
    commands = tuple(_DECIDERS)
    events = kinds_in(Event, events, ship_events)
    documents = {"fleet": Fleet}
    unit = "cm"
    grounds = SignalGrounds()

    open = staticmethod(open_battle)
    carry_on = staticmethod(flow.go_on)
    view = staticmethod(battle_view)
    movable = staticmethod(moves.movable)
    pair_ruling = staticmethod(rulings.pair_ruling)
    takes_secrets = staticmethod(orders.are_secret)
    simulated_moves = staticmethod(plausible_moves)

    def demo(self, library: Library) -> Demo[Options]:
        options = Options(dice="box", last_turn=6, wind_from="north_west", ready_deployed=True)
        return Demo(standard_table(1000, 750), options)

    def first_state(self, terms: Terms, table: Table) -> Battle:
        return new_battle(terms)

    def decide(self, draft: Draft[Battle], command: Command) -> None:
        if draft.state.result:
            raise AgainstRules(say("referee-game-over"))
        _DECIDERS[type(command)](draft, command)

    def seats(self, state: Battle) -> tuple[Seat, ...]:
        return tuple(map(described, state.terms.seats))

    def turn(self, state: Battle) -> int:
        return state.turn.number

    def is_setting_up(self, state: Battle) -> bool:
        return state.turn.phase == "deployment"

    def result(self, state: Battle) -> Result | None:
        return state.result

    def prompts(self, state: Battle, situation: Situation) -> tuple[Prompt, ...]:
        return tuple(flow.prompts_of(state, situation))

    def calls(self, state: Battle, situation: Situation, events: Sequence[Event]) -> Iterable[Message | None]:
        """The box's ability rolls come all at once, and each is called later, where it counts."""
        return (
            event.call() for event in events if not isinstance(event, AbilityRolled) or state.dice == "own"
        )

    def inspect(self, state: Battle, situation: Situation, viewer: Viewer, piece: str) -> Inspection:
        return rulings.inspect_ship(state, situation, piece)

    def measuring_rules(self, state: Battle) -> MeasuringRules:
        return state.terms.measuring

    def fates(self, state: Battle, situation: Situation, piece: str) -> tuple[Choice, ...]:
        return losses.ways_off_the_mat(state, piece)

    def has_secrets(self, state: Battle) -> bool:
        return orders.are_secret(state) and bool(state.turn.orders)

    def ways_to_withdraw(self, state: Battle, viewer: Viewer) -> tuple[Choice, ...]:
        return tuple(orders.withdrawals(state, viewer))


GAME = SignalCloseAction()

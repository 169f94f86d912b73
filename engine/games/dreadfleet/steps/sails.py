"""How the wind stands to the active ship, and the test when it is ahead (W3, W6)."""

from typing import Literal

from engine.core.close_calls import close_call
from engine.core.flow.events import Narrated, Rolled
from engine.core.flow.rolls import EnterRoll, settle_by_die
from engine.core.flow.step import Plan
from engine.core.prompts import Prompt, form, pick
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.games.dreadfleet.allowances import what_holds
from engine.games.dreadfleet.commands import CallWind, GiveOrder
from engine.games.dreadfleet.events import ActivationSet
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.orders import ChooseOrder
from engine.games.dreadfleet.steps.step import CommandTest, PieceStep
from engine.games.dreadfleet.wind import Attitude
from engine.refusals.errors import AgainstRules
from engine.text import Message, say


class WindInDoubt(PieceStep):
    """In Light mode the move is judged both ways instead, which costs no press."""

    rule, takes, full_only = "W3", (CallWind,), True
    kind: Literal["wind-in-doubt"] = "wind-in-doubt"

    def has_lapsed(self, state: State) -> bool:
        return super().has_lapsed(state) or state.active.attitude_could_be is None

    def ask(self, state: State, situation: Situation) -> Prompt:
        answers = ((attitude_label(answer), CallWind(attitude=answer)) for answer in _rivals(state))
        text = say("dread-ask-attitude", piece=self.piece)
        return close_call(self.kind, state.active.seat, text, answers, CallWind(), piece=self.piece)

    def answer(self, draft: Play, command: CallWind) -> Plan:
        attitude = command.attitude or settle_by_die(draft, f"wind {self.piece}", _rivals(draft.state))
        rule_attitude(draft, attitude)
        return ()


class Headwind(CommandTest):
    rule, takes = "W6", (EnterRoll, GiveOrder)
    kind: Literal["headwind"] = "headwind"
    orders: bool = False
    """It can still be given an order. Rolling without one says that it gets none."""

    def has_lapsed(self, state: State) -> bool:
        if super().has_lapsed(state):
            return True
        return state.active.attitude != "ahead" or not state.strength or bool(what_holds(state, self.piece))

    def throw(self, state: State) -> Throw:
        return self.command_throw(state, say("dread-roll-headwind", piece=self.piece))

    def ask(self, state: State, situation: Situation) -> Prompt:
        prompt = super().ask(state, situation)
        if not (self.orders and (orders := ChooseOrder(piece=self.piece).on_offer(state))):
            return prompt
        # A form, since Next would send a choice.
        order = pick("order", say("dread-order-first"), orders.items())
        return prompt.but(forms=(*prompt.forms, form(order.label, GiveOrder, order)))

    def answer(self, draft: Play, command: EnterRoll | GiveOrder) -> Plan:
        if isinstance(command, EnterRoll):
            return super().answer(draft, command)
        if not self.orders:
            raise AgainstRules(say("dread-too-late-for-order", piece=self.piece), "O1")
        steps = ChooseOrder(piece=self.piece).answer(draft, command)
        draft.emit(ActivationSet(activation=draft.state.active.but(past_orders=True)))
        return (*steps, self.but(orders=False))

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        active = draft.state.active.but(taken_aback=not roll.successes, past_orders=True)
        draft.emit(ActivationSet(activation=active))
        return ()


def rule_attitude(draft: Play, attitude: Attitude) -> None:
    active = draft.state.active
    taken_aback = active.taken_aback and attitude == "ahead"
    active = active.but(attitude=attitude, attitude_could_be=None, taken_aback=taken_aback)
    draft.emit(ActivationSet(activation=active), Narrated(text=attitude_label(attitude)))


def attitude_label(attitude: Attitude) -> Message:
    return say("dread-rule-attitude", attitude=attitude)


def _rivals(state: State) -> tuple[Attitude, ...]:
    return tuple(filter(None, (state.active.attitude, state.active.attitude_could_be)))

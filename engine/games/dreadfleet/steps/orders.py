"""Giving an order, and carrying it out (O1, O2)."""

from typing import Literal

from engine.core.flow.events import Narrated, Rolled
from engine.core.flow.step import Plan
from engine.core.prompts import Choice, Prompt
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.games.dreadfleet.commands import GiveOrder, Repair
from engine.games.dreadfleet.documents.cards import Order
from engine.games.dreadfleet.events import ActivationSet
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.abilities import effects_due
from engine.games.dreadfleet.steps.damage import end_status
from engine.games.dreadfleet.steps.launch import Launch
from engine.games.dreadfleet.steps.step import CommandTest, PieceStep, Roll, Step
from engine.refusals.errors import AgainstRules
from engine.text import Message, say, verbatim


class ChooseOrder(PieceStep):
    """A question of its own only when players ask for it. The headwind test and the move offer the orders."""

    rule, takes, full_only = "O1", (GiveOrder,), True
    kind: Literal["choose-order"] = "choose-order"

    def has_lapsed(self, state: State) -> bool:
        return not self.choices(state)

    def on_offer(self, state: State) -> dict[int, Message]:
        orders = () if super().has_lapsed(state) else enumerate(state.terms.orders_for(self.piece))
        return {n: verbatim(order.title) for n, order in orders if not self._bar(state, order)}

    def choices(self, state: State) -> list[Choice]:
        return [Choice(label=title, command=GiveOrder(order=n)) for n, title in self.on_offer(state).items()]

    def ask(self, state: State, situation: Situation) -> Prompt:
        choices = (Choice(label=say("dread-no-order"), command=GiveOrder()), *self.choices(state))
        text = say("dread-ask-order", piece=self.piece)
        return self.prompt(state.active.seat, text, choices, piece=self.piece)

    def answer(self, draft: Play, command: GiveOrder) -> Plan:
        orders = draft.state.terms.orders_for(self.piece)
        if command.order is None:
            draft.emit(Narrated(text=say("dread-log-no-order", piece=self.piece)))
            return ()
        if not 0 <= command.order < len(orders):
            raise AgainstRules(say("dread-no-such-order"), self.rule)
        if bar := self._bar(draft.state, orders[command.order]):
            raise AgainstRules(bar[1], bar[0])
        return (OrderTest(piece=self.piece, order=orders[command.order]),)

    def _bar(self, state: State, order: Order) -> tuple[str, Message] | None:
        if order.kind == "full_speed" and state.active.attitude == "ahead":
            return "W6", say("dread-no-full-speed", order=order.title)
        if order.kind == "repair" and not state.vessels[self.piece].repairable:
            return "O2", say("dread-nothing-to-repair", piece=self.piece)
        if order.kind == "launch" and not state.escorts_to_launch(self.piece):
            return "O3", say("dread-nothing-to-launch", piece=self.piece)
        return None


class OrderTest(CommandTest):
    rule = "O1"
    kind: Literal["order-test"] = "order-test"
    order: Order
    is_second_try: bool = False

    def throw(self, state: State) -> Throw:
        text = "dread-roll-order-again" if self.is_second_try else "dread-roll-order"
        return self.command_throw(state, say(text, piece=self.piece, order=self.order.title))

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        state, piece, order = draft.state, self.piece, self.order
        if not roll.successes and state.vessels[piece].anchored and not self.is_second_try:
            return (self.but(is_second_try=True),)
        text = "dread-log-obeyed" if roll.successes else "dread-log-disobeyed"
        draft.emit(Narrated(text=say(text, piece=piece, order=order.title)))
        if not roll.successes:
            return ()
        steps: list[Step] = []
        match order.kind:
            case "full_speed":
                steps = [FullSpeed(piece=piece, order=order)]
            case "repair":
                steps = [Mend(piece=piece)] * order.amount
            case "launch":
                steps = [Launch(piece=piece)] * order.amount
            case "extra_turn":
                draft.emit(ActivationSet(activation=state.active.but(free_turns=order.amount)))
            case "extra_shot":
                draft.emit(ActivationSet(activation=state.active.but(extra_shots=order.amount)))
        return (*steps, *effects_due(state, verbatim(order.title), order.effects, piece))


class FullSpeed(Roll, PieceStep):
    rule = "O2"
    kind: Literal["full-speed"] = "full-speed"
    order: Order

    def throw(self, state: State) -> Throw:
        purpose = say("dread-roll-paces", piece=self.piece)
        return Throw(state.active.seat, purpose, self.piece, dice=self.order.amount)

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        draft.emit(ActivationSet(activation=draft.state.active.but(extra_paces=sum(roll.faces))))
        return ()


class Mend(PieceStep):
    rule, takes, full_only = "O2", (Repair,), True
    kind: Literal["mend"] = "mend"

    def has_lapsed(self, state: State) -> bool:
        return super().has_lapsed(state) or not state.vessels[self.piece].repairable

    def run(self, draft: Play) -> Plan | None:
        choices = self._choices(draft.state)
        return self.answer(draft, Repair(status=next(iter(choices)))) if len(choices) == 1 else None

    def ask(self, state: State, situation: Situation) -> Prompt:
        choices = (Choice(label=title, command=Repair(status=n)) for n, title in self._choices(state).items())
        text = say("dread-ask-repair", piece=self.piece)
        return self.prompt(state.side_of(self.piece), text, choices, piece=self.piece)

    def answer(self, draft: Play, command: Repair) -> Plan:
        status = next((s for s in draft.state.vessels[self.piece].repairable if s.id == command.status), None)
        if status is None:
            raise AgainstRules(say("dread-no-such-status"), self.rule)
        end_status(draft, self.piece, status)
        return ()

    def _choices(self, state: State) -> dict[int, Message]:
        """One of each title, a fire first."""
        choices: dict[int, Message] = {}
        for status in sorted(state.vessels[self.piece].repairable, key=lambda status: not status.fire):
            if status.title not in choices.values():
                choices[status.id] = status.title
        return choices

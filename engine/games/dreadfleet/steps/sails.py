"""How the wind stands to the active ship, and the test when it is ahead (W3, W6)."""

from typing import Literal

from engine.core.close_calls import close_call
from engine.core.flow.events import Narrated, Rolled
from engine.core.flow.rolls import settle_by_die
from engine.core.flow.step import Plan
from engine.core.prompts import Prompt
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.games.dreadfleet.allowances import what_holds
from engine.games.dreadfleet.commands import CallWind
from engine.games.dreadfleet.events import ActivationSet
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.step import CommandTest, PieceStep
from engine.games.dreadfleet.wind import Attitude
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
    rule = "W6"
    kind: Literal["headwind"] = "headwind"

    def has_lapsed(self, state: State) -> bool:
        if super().has_lapsed(state):
            return True
        return state.active.attitude != "ahead" or not state.strength or bool(what_holds(state, self.piece))

    def throw(self, state: State) -> Throw:
        return self.command_throw(state, say("dread-roll-headwind", piece=self.piece))

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        draft.emit(ActivationSet(activation=draft.state.active.but(taken_aback=not roll.successes)))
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

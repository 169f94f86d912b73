"""How the wind stands to the active ship, and the test when it is ahead (W3, W6)."""

from typing import Literal

from engine.core.prompts import Choice, Prompt
from engine.core.situation import Situation
from engine.display.signals import Count, Doubt
from engine.games.dreadfleet.allowances import what_holds
from engine.games.dreadfleet.commands import CallWind
from engine.games.dreadfleet.events import ActivationSet, Narrated, Rolled
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.rolls import CommandTest, Throw, box_die
from engine.games.dreadfleet.steps.step import PieceStep, Plan
from engine.games.dreadfleet.wind import Attitude
from engine.text import Message, say


class WindInDoubt(PieceStep):
    """In Light mode the move is judged both ways instead, which costs no press."""

    rule, takes, full_only = "W3", (CallWind,), True
    kind: Literal["wind-in-doubt"] = "wind-in-doubt"

    def has_lapsed(self, state: State) -> bool:
        return super().has_lapsed(state) or state.active.attitude_could_be is None

    def ask(self, state: State, situation: Situation) -> Prompt:
        answers = (state.active.attitude, state.active.attitude_could_be, None)
        choices = (
            Choice(
                label=attitude_label(answer), command=CallWind(attitude=answer), shows=Count(number=n, of=3)
            )
            for n, answer in enumerate(answers, 1)
        )
        text = say("dread-ask-attitude", piece=self.piece)
        return self.prompt(state.active.seat, text, choices, piece=self.piece, shows=Doubt())

    def answer(self, draft: Play, command: CallWind) -> Plan:
        active, attitude = draft.state.active, command.attitude
        if attitude is None:
            die = box_die(draft, f"wind {self.piece}", say("dread-roll-close-call"))
            is_likelier = die <= draft.state.rules.measuring.largest_share_up_to
            attitude = active.attitude if is_likelier else active.attitude_could_be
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


def rule_attitude(draft: Play, attitude: Attitude | None) -> None:
    active = draft.state.active
    taken_aback = active.taken_aback and attitude == "ahead"
    active = active.but(attitude=attitude, attitude_could_be=None, taken_aback=taken_aback)
    draft.emit(ActivationSet(activation=active), Narrated(text=attitude_label(attitude)))


def attitude_label(attitude: Attitude | None) -> Message:
    return say("dread-rule-attitude", attitude=attitude) if attitude else say("table-close-roll")

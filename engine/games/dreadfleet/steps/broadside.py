"""Naming a target, hitting it, and its saves (B1 to B5, M8)."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from engine.core.close_calls import close_call, close_call_prompt
from engine.core.commands import Command
from engine.core.disputes.events import ShotLapsed
from engine.core.disputes.grounds import declare
from engine.core.flow.events import Narrated, Rolled
from engine.core.flow.rolls import EnterRoll, counted
from engine.core.flow.step import Plan
from engine.core.prompts import Choice, Prompt, form, number
from engine.core.ruling import Ruling
from engine.core.sides import Side
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.display.signals import Count
from engine.games.dreadfleet.commands import Fire, Outcome
from engine.games.dreadfleet.gunnery import Aim, must_declare, possible_shots, shot_call
from engine.games.dreadfleet.ship_events import Fired
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.damage import Damage
from engine.games.dreadfleet.steps.step import PieceStep, Roll
from engine.games.dreadfleet.values import NEVER, save_needs, value
from engine.refusals.errors import AgainstRules
from engine.text import in_turn, say


class ChooseTarget(PieceStep):
    rule, takes = "B1", (Fire,)
    kind: Literal["choose-target"] = "choose-target"

    def run(self, draft: Play) -> Plan | None:
        return None if has_target(draft.state, draft.situation, self.piece) else ()

    def ask(self, state: State, situation: Situation) -> Prompt:
        shots = target_choices(state, situation, self.piece, lambda target: Fire(target=target))
        hold = Choice(label=say("dread-hold-fire"), command=Fire(), shows=Count(number=0))
        text = say("dread-ask-declare" if must_declare(state) else "dread-ask-target", piece=self.piece)
        best = shots[0].ruling if shots else None
        call, shows = (shot_call(best), best.shows) if best else (None, None)
        choices = (*shots[:1], hold, *shots[1:])
        return self.prompt(state.active.seat, text, choices, piece=self.piece, call=call, shows=shows)

    def answer(self, draft: Play, command: Fire) -> Plan:
        if command.target is None:
            draft.emit(Narrated(text=say("dread-log-held-fire", piece=self.piece)))
            return ()
        check_target(draft.state, draft.situation, self.piece, command.target)
        return (Shoot(piece=self.piece, target=command.target),)


class Shoot(PieceStep):
    """A declared broadside. It waits for the players only on a close call."""

    rule, takes = "M3", (Fire,)
    kind: Literal["shoot"] = "shoot"
    target: str
    in_sight: bool = False

    def lapse(self, draft: Play) -> Plan:
        has_docked = draft.state.vessels[self.piece].where == "docked"
        why: Literal["firer-docked", "firer-lost"] = "firer-docked" if has_docked else "firer-lost"
        draft.emit(ShotLapsed(piece=self.piece, target=self.target, why=why))
        return ()

    def run(self, draft: Play) -> Plan | None:
        if not draft.state.is_afloat(self.target):
            # It was named with the move, and the boarding that came first has finished it.
            draft.emit(ShotLapsed(piece=self.piece, target=self.target, why="target-lost"))
            return (ChooseTarget(piece=self.piece),)
        aim = Aim(draft.state, draft.situation, self.piece, self.target)
        if aim.doubt or (aim.at_limit_of_sight and not self.in_sight):
            return None
        ruling = aim.ruling.but(keep_picture=True)
        declare(draft, "shot", self.piece, self.target)
        if aim.refusal:
            text = say("dread-log-no-shot", piece=self.piece, target=self.target, verdict=aim.verdict)
            draft.emit(Narrated(text=text, ruling=ruling))
            return self._instead(draft.state)
        draft.emit(Fired(piece=self.piece, target=self.target, ruling=ruling))
        card = ruling.but(shapes=(), keep_picture=False)
        return (Hits(piece=self.target, firer=self.piece, dice=aim.dice, needs=aim.needs, ruling=card),)

    def ask(self, state: State, situation: Situation) -> Prompt:
        aim, seat = Aim(state, situation, self.piece, self.target), state.active.seat
        if aim.doubt:
            return close_call_prompt(self.kind, seat, aim.measured, aim.doubt, aim.ruling)
        answers = (
            (say("dread-in-sight"), Fire(target=self.target, in_sight=True)),
            (say("dread-out-of-sight"), Fire()),
        )
        text = say("dread-ask-in-sight", piece=self.piece, target=self.target)
        return close_call(self.kind, seat, text, answers, None, piece=self.piece, ruling=aim.ruling)

    def answer(self, draft: Play, command: Fire) -> Plan:
        if command.target is None:
            if Aim(draft.state, draft.situation, self.piece, self.target).doubt:
                draft.emit(Narrated(text=say("dread-log-held-fire", piece=self.piece)))
                return ()
            verdict = say("dread-out-of-sight")
            text = say("dread-log-no-shot", piece=self.piece, target=self.target, verdict=verdict)
            draft.emit(Narrated(text=text))
            return self._instead(draft.state)
        if command.target != self.target or not command.in_sight:
            raise AgainstRules(say("dread-settle-first"), self.rule)
        return (self.but(in_sight=True),)

    def _instead(self, state: State) -> Plan:
        """Under M8 a target that proves out of reach has cost the shot."""
        return () if must_declare(state) else (ChooseTarget(piece=self.piece),)


class Hits(Roll, PieceStep):
    """`piece` is the target."""

    rule, takes = "B3", (EnterRoll, Outcome)
    kind: Literal["hits"] = "hits"
    firer: str
    dice: int
    needs: int
    ruling: Ruling

    def lapse(self, draft: Play) -> Plan:
        if draft.state.mode == "full":
            draft.emit(ShotLapsed(piece=self.firer, target=self.piece, why="target-lost"))
        return ()

    def throw(self, state: State) -> Throw:
        purpose = say("dread-roll-hits", piece=self.firer)
        return Throw(state.seat_for(self.firer), purpose, self.firer, self.dice, self.needs, self.ruling)

    def ask(self, state: State, situation: Situation) -> Prompt:
        prompt = super().ask(state, situation)
        cards = number("cards", say("dread-unsaved"), 0, self.dice)
        call = in_turn(shot_call(self.ruling.but(answer="yes")), say("dread-call-hits"))
        return prompt.but(forms=(*prompt.forms, form(say("dread-outcome-only"), Outcome, cards)), call=call)

    def answer(self, draft: Play, command: EnterRoll | Outcome) -> Plan:
        if isinstance(command, EnterRoll):
            return super().answer(draft, command)
        purpose = say("dread-roll-outcome", piece=self.firer)
        counted(draft, replace(self.throw(draft.state), purpose=purpose, rule="B4"), command.cards)
        return (Damage(piece=self.piece, cards=command.cards, dealt_by=draft.state.side_of(self.firer)),)

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        side = draft.state.side_of(self.firer)
        if not roll.successes or save_needs(draft.state, self.piece) == NEVER:
            return (Damage(piece=self.piece, cards=roll.successes, dealt_by=side),)
        return (Saves(piece=self.piece, firer=self.firer, hits=roll.successes, dealt_by=side),)


class Saves(Roll, PieceStep):
    rule = "B4"
    kind: Literal["saves"] = "saves"
    firer: str
    hits: int
    dealt_by: Side | None

    def throw(self, state: State) -> Throw:
        purpose = say("dread-roll-saves", piece=self.piece)
        return Throw(
            state.seat_for(self.piece), purpose, self.firer, self.hits, save_needs(state, self.piece)
        )

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        return (Damage(piece=self.piece, cards=self.hits - roll.successes, dealt_by=self.dealt_by),)


def has_target(state: State, situation: Situation, firer: str) -> bool:
    if must_declare(state):
        return bool(state.enemies(firer) and value(state, firer, "broadside"))
    return bool(possible_shots(state, situation, firer))


def target_choices(
    state: State, situation: Situation, firer: str, command: Callable[[str], Command]
) -> list[Choice]:
    """Under M8, every enemy in the fleet's order, since to leave one out or sort them is to measure."""

    def choice(target: str, aim: Aim | None = None) -> Choice:
        return Choice(
            label=say("dread-fire-at", piece=firer, target=target),
            command=command(target),
            detail=aim and aim.verdict,
            shows=situation.towards(target, firer),
            piece=target,
            ruling=aim and aim.ruling,
        )

    if must_declare(state):
        return [choice(target) for target in state.enemies(firer) if has_target(state, situation, firer)]
    return [choice(aim.target, aim) for aim in possible_shots(state, situation, firer)]


def check_enemy(state: State, firer: str, target: str) -> None:
    if target not in state.enemies(firer):
        raise AgainstRules(say("dread-not-an-enemy", piece=firer, target=target), "B1")


def check_target(state: State, situation: Situation, firer: str, target: str) -> None:
    check_enemy(state, firer, target)
    if not must_declare(state) and (refusal := Aim(state, situation, firer, target).refusal):
        raise AgainstRules(refusal.text, refusal.rule)

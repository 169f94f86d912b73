"""Naming a target, hitting it, and its saves (B1 to B5, M8)."""

from collections.abc import Callable, Sequence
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
from engine.games.dreadfleet.gunnery import Aim
from engine.games.dreadfleet.ship_events import Fired
from engine.games.dreadfleet.shots import guns_of, must_declare, possible_shots, shot_call
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.abilities import abilities_due, effects_due
from engine.games.dreadfleet.steps.damage import Damage
from engine.games.dreadfleet.steps.step import PieceStep, Roll, Step
from engine.games.dreadfleet.values import NEVER, save_needs, value
from engine.refusals.errors import AgainstRules
from engine.text import in_turn, say, verbatim


class ChooseTarget(PieceStep):
    rule, takes = "B1", (Fire,)
    kind: Literal["choose-target"] = "choose-target"
    weapon: int | None = None

    def run(self, draft: Play) -> Plan | None:
        return None if has_target(draft.state, draft.situation, self.piece, self.weapon) else ()

    def ask(self, state: State, situation: Situation) -> Prompt:
        shots = target_choices(
            state, situation, self.piece, lambda target, _: Fire(target=target), [self.weapon]
        )
        hold = Choice(label=say("dread-hold-fire"), command=Fire(), shows=Count(number=0))
        text = say("dread-ask-declare" if must_declare(state) else "dread-ask-target", piece=self.piece)
        if self.weapon is not None:
            text = say(
                "dread-ask-weapon",
                piece=self.piece,
                weapon=state.terms.vessels[self.piece].weapons[self.weapon].title,
            )
        best = shots[0].ruling if shots else None
        call, shows = (shot_call(best), best.shows) if best else (None, None)
        # Under M8 the first enemy is not the best one, and another gun may well bear on none.
        place = 0 if must_declare(state) and self.weapon is not None else 1
        choices = (*shots[:place], hold, *shots[place:])
        return self.prompt(state.active.seat, text, choices, piece=self.piece, call=call, shows=shows)

    def answer(self, draft: Play, command: Fire) -> Plan:
        if command.target is None:
            draft.emit(Narrated(text=say("dread-log-held-fire", piece=self.piece)))
            return ()
        check_target(draft.state, draft.situation, self.piece, command.target, self.weapon)
        return (Shoot(piece=self.piece, target=command.target, weapon=self.weapon),)


class Shoot(PieceStep):
    """A declared broadside. It waits for the players only on a close call."""

    rule, takes = "M3", (Fire,)
    kind: Literal["shoot"] = "shoot"
    target: str
    in_sight: bool = False
    weapon: int | None = None

    def lapse(self, draft: Play) -> Plan:
        has_docked = draft.state.vessels[self.piece].where == "docked"
        why: Literal["firer-docked", "firer-lost"] = "firer-docked" if has_docked else "firer-lost"
        draft.emit(ShotLapsed(piece=self.piece, target=self.target, why=why))
        return ()

    def run(self, draft: Play) -> Plan | None:
        if not draft.state.is_afloat(self.target):
            # It was named with the move, and the boarding that came first has finished it.
            draft.emit(ShotLapsed(piece=self.piece, target=self.target, why="target-lost"))
            return self._again(draft.state)
        aim = Aim(draft.state, draft.situation, self.piece, self.target, self.weapon)
        if aim.doubt or (aim.at_limit_of_sight and not self.in_sight):
            return None
        ruling = aim.ruling.but(keep_picture=True)
        declare(draft, "shot", self.piece, self.target)
        if aim.refusal:
            text = say("dread-log-no-shot", piece=self.piece, target=self.target, verdict=aim.verdict)
            if self.weapon not in guns_of(draft.state, self.piece):
                text = say("dread-log-no-ram", piece=self.piece, verdict=aim.verdict)
            draft.emit(Narrated(text=text, ruling=ruling))
            return self._instead(draft.state)
        draft.emit(
            Fired(piece=self.piece, target=self.target, ruling=ruling, weapon=aim.weapon and aim.weapon.title)
        )
        card = ruling.but(shapes=(), keep_picture=False)
        return (
            Hits(
                piece=self.target,
                firer=self.piece,
                dice=aim.dice,
                needs=aim.needs,
                ruling=card,
                weapon=self.weapon,
                save_worse_by=aim.save_worse_by,
            ),
        )

    def ask(self, state: State, situation: Situation) -> Prompt:
        aim, seat = Aim(state, situation, self.piece, self.target, self.weapon), state.active.seat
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
            if Aim(draft.state, draft.situation, self.piece, self.target, self.weapon).doubt:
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
        return () if must_declare(state) else self._again(state)

    def _again(self, state: State) -> Plan:
        """A ram has no other target."""
        is_gun = self.weapon in guns_of(state, self.piece)
        return (ChooseTarget(piece=self.piece, weapon=self.weapon),) if is_gun else ()


class Hits(Roll, PieceStep):
    """`piece` is the target."""

    rule, takes = "B3", (EnterRoll, Outcome)
    kind: Literal["hits"] = "hits"
    firer: str
    dice: int
    needs: int
    ruling: Ruling
    weapon: int | None = None
    save_worse_by: int = 0

    def lapse(self, draft: Play) -> Plan:
        if draft.state.mode == "full":
            draft.emit(ShotLapsed(piece=self.firer, target=self.piece, why="target-lost"))
        return ()

    def throw(self, state: State) -> Throw:
        purpose = say("dread-roll-hits", piece=self.firer)
        if self.weapon is not None:
            weapon = state.terms.vessels[self.firer].weapons[self.weapon].title
            purpose = say("dread-roll-weapon", piece=self.firer, weapon=weapon)
        return Throw(state.seat_for(self.firer), purpose, self.firer, self.dice, self.needs, self.ruling)

    def ask(self, state: State, situation: Situation) -> Prompt:
        prompt = super().ask(state, situation)
        cards = number("cards", say("dread-unsaved"), 0, self.dice)
        shot = shot_call(self.ruling.but(answer="yes"))
        return prompt.but(
            forms=(*prompt.forms, form(say("dread-outcome-only"), Outcome, cards)),
            call=in_turn(shot, say("dread-call-hits")),
            tray_call=in_turn(shot, say("dread-call-roll")),
        )

    def answer(self, draft: Play, command: EnterRoll | Outcome) -> Plan:
        if isinstance(command, EnterRoll):
            return super().answer(draft, command)
        purpose = say("dread-roll-outcome", piece=self.firer)
        counted(draft, replace(self.throw(draft.state), purpose=purpose, rule="B4"), command.cards)
        return self._saves(draft.state, command.cards).unsaved(draft.state, command.cards)

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        return self._saves(draft.state, roll.successes).if_any(draft.state)

    def _saves(self, state: State, hits: int) -> "Saves":
        saves = Saves(piece=self.piece, firer=self.firer, hits=hits, dealt_by=state.side_of(self.firer))
        return saves.but(weapon=self.weapon, worse_by=self.save_worse_by)


class Saves(Roll, PieceStep):
    rule = "B4"
    kind: Literal["saves"] = "saves"
    firer: str
    """Empty for hits that come of a card."""
    hits: int
    dealt_by: Side | None
    weapon: int | None = None
    worse_by: int = 0

    def if_any(self, state: State) -> Plan:
        can_save = self.hits and save_needs(state, self.piece, self.worse_by) != NEVER
        return (self,) if can_save else self.unsaved(state, self.hits)

    def unsaved(self, state: State, cards: int) -> Plan:
        piece, firer = self.piece, self.firer
        steps: list[Step] = [Damage(piece=piece, cards=cards, dealt_by=self.dealt_by)]
        if not (cards and firer):
            return steps
        if self.weapon is not None:
            weapon = state.terms.vessels[firer].weapons[self.weapon]
            steps += effects_due(state, verbatim(weapon.title), weapon.effects, firer, piece)
            if weapon.kind == "ram":  # Abilities that answer a shot have `collision` for this.
                return steps
        dealt, taken = (
            abilities_due(state, "dealing_damage", firer, piece),
            abilities_due(state, "taking_damage", piece, firer),
        )
        return (*steps, *dealt, *taken)

    def throw(self, state: State) -> Throw:
        purpose = say("dread-roll-saves", piece=self.piece)
        return Throw(
            state.seat_for(self.piece),
            purpose,
            self.firer,
            self.hits,
            save_needs(state, self.piece, self.worse_by),
        )

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        return self.unsaved(draft.state, self.hits - roll.successes)


def has_target(state: State, situation: Situation, firer: str, weapon: int | None = None) -> bool:
    if must_declare(state):
        return bool(state.enemies(firer) and (weapon is not None or value(state, firer, "broadside")))
    return bool(possible_shots(state, situation, firer, [weapon]))


def target_choices(
    state: State,
    situation: Situation,
    firer: str,
    command: Callable[[str, int | None], Command],
    guns: Sequence[int | None] = (None,),
) -> list[Choice]:
    """Under M8, every enemy in the fleet's order, since to leave one out or sort them is to measure."""

    def choice(target: str, gun: int | None, aim: Aim | None = None) -> Choice:
        label = say("dread-fire-at", piece=firer, target=target)
        if gun is not None:
            label = say(
                "dread-fire-with", target=target, weapon=state.terms.vessels[firer].weapons[gun].title
            )
        return Choice(
            label=label,
            command=command(target, gun),
            detail=aim and aim.verdict,
            shows=situation.towards(target, firer),
            piece=target,
            ruling=aim and aim.ruling,
        )

    if must_declare(state):
        armed = (gun for gun in guns if has_target(state, situation, firer, gun))
        return [choice(target, gun) for gun in armed for target in state.enemies(firer)]
    return [choice(aim.target, aim.number, aim) for aim in possible_shots(state, situation, firer, guns)]


def check_enemy(state: State, firer: str, target: str) -> None:
    if target not in state.enemies(firer):
        raise AgainstRules(say("dread-not-an-enemy", piece=firer, target=target), "B1")


def check_target(
    state: State, situation: Situation, firer: str, target: str, weapon: int | None = None
) -> None:
    check_enemy(state, firer, target)
    if not must_declare(state) and (refusal := Aim(state, situation, firer, target, weapon).refusal):
        raise AgainstRules(refusal.text, refusal.rule)

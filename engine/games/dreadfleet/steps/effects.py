"""Finds what each effect of a card or an ability falls on, and applies those that fall on no piece."""

from typing import Literal

from engine.base.units import PACE_MM
from engine.core.close_calls import close_call
from engine.core.flow.events import Planned, Rolled
from engine.core.flow.step import Plan
from engine.core.prompts import Prompt
from engine.core.sides import Side, named
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.games.dreadfleet.commands import Pick
from engine.games.dreadfleet.documents.effects import (
    AnyPieceEffect,
    BringMonster,
    Effect,
    LimitSight,
    MoveWind,
    OnPieces,
    PieceEffect,
    Remind,
)
from engine.games.dreadfleet.events import StrengthSet
from engine.games.dreadfleet.gauge import move_wind
from engine.games.dreadfleet.offers import picked, piece_choices
from engine.games.dreadfleet.ship_events import LotDrawn, StatusAdded
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.abilities import EffectsDue
from engine.games.dreadfleet.steps.arrivals import Appear, limit_sight
from engine.games.dreadfleet.steps.damage import Reminder, status_of
from engine.games.dreadfleet.steps.falling import Fall, command_needs, falls_of
from engine.games.dreadfleet.steps.step import Roll, Step
from engine.games.dreadfleet.targets import Targets
from engine.games.dreadfleet.wind import shifted
from engine.text import Length, Message, say, verbatim


class Resolve(Step):
    """One effect of a card or an ability. `piece` is the one that it comes from, if any."""

    rule, takes, full_only = "T4", (Pick,), True
    kind: Literal["effect"] = "effect"
    title: Message
    effect: Effect
    side: Side
    piece: str | None = None
    other: str | None = None
    """The piece that an ability is used against."""
    then: tuple[AnyPieceEffect, ...] = ()
    """Effects that each take the pieces which the one before turns out to fall on."""
    same: tuple[str, ...] = ()
    dealt_by: Side | None = None
    called: dict[str, bool] = {}
    """The players' word on who is within the distance."""

    def can_apply(self, state: State, situation: Situation) -> bool:
        if isinstance(self.effect, BringMonster):
            return not state.is_afloat(state.terms.monsters[self.effect.monster])
        return (
            not isinstance(self.effect, OnPieces) or self._is_general or bool(self._reached(state, situation))
        )

    def run(self, draft: Play) -> Plan | None:
        state, effect = draft.state, self.effect
        if not self.can_apply(state, draft.situation):
            return ()
        match effect:
            case BringMonster():
                return (Appear(piece=state.terms.monsters[effect.monster], seat=self.side),)
            case MoveWind():
                if state.mark and effect.marks:
                    move_wind(draft, shifted(state.mark, effect.marks, state.rules.wind_marks))
                if effect.strength is not None:
                    draft.emit(StrengthSet(strength=effect.strength))
            case LimitSight():
                limit_sight(draft, self.title, effect, self.side)
            case Remind(when="now") if self._is_general:
                return (Reminder(seat=self.side, piece=None, title=self.title, text=verbatim(effect.text)),)
            case Remind() if self._is_general:
                status = status_of(state, self.title, [effect]).but(owner=self.side)
                draft.emit(StatusAdded(piece=None, status=status))
            case _:
                return self._choose(draft, effect)
        return ()

    def ask(self, state: State, situation: Situation) -> Prompt:
        if name := self._in_doubt(state, situation):
            effect, targets = self._targets(state, situation).effect, self._targets(state, situation)
            labels = {True: say("dread-is-within"), False: say("dread-is-beyond")}
            answers = ((labels[one], Pick(piece=name if one else None)) for one in targets.is_within(name))
            length = Length(mm=(effect.within or 0) * PACE_MM)
            text = say("dread-ask-within", title=self.title, piece=name, length=length, of=effect.of)
            return close_call(self.kind, self.side, text, answers, None, piece=name)
        text = say("dread-ask-effect", side=named(self.side), title=self.title)
        return self.prompt(self.side, text, piece_choices(situation, self._reached(state, situation)))

    def answer(self, draft: Play, command: Pick) -> Plan:
        if name := self._in_doubt(draft.state, draft.situation):
            is_within = command.piece is not None and bool(picked(command.piece, [name], self.rule))
            return (self.but(called={**self.called, name: is_within}),)
        return self._tested([picked(command.piece, self._reached(draft.state, draft.situation), self.rule)])

    @property
    def _is_general(self) -> bool:
        """A Fate card's reminder that names no target is about the whole table."""
        return isinstance(self.effect, Remind) and self.effect.on == "this_piece" and self.piece is None

    def _targets(self, state: State, situation: Situation) -> Targets:
        assert isinstance(self.effect, OnPieces)
        about = (self.side, self.piece, self.other, self.same)
        return Targets(state, situation, self.effect, *about, has_followers=bool(self.then))

    def _reached(self, state: State, situation: Situation) -> list[str]:
        return self._targets(state, situation).reached(self.called)

    def _in_doubt(self, state: State, situation: Situation) -> str | None:
        targets = self._targets(state, situation)
        unsaid = (name for name in self._reached(state, situation) if name not in self.called)
        return next((name for name in unsaid if len(targets.is_within(name)) > 1), None)

    def _choose(self, draft: Play, effect: OnPieces) -> Plan | None:
        state, names = draft.state, self._reached(draft.state, draft.situation)
        if self._in_doubt(state, draft.situation):
            return None
        if effect.on.startswith("random"):
            names = [draft.dice.pick(names, "lot", state.turns_begun, state.rolls.get("lot", 0))]
            draft.emit(LotDrawn(title=self.title, piece=names[0]))
        is_for_one = effect.on == "this_piece" or effect.on.startswith(("one", "nearest"))
        return None if is_for_one and len(names) > 1 else self._tested(names)

    def _tested(self, names: list[str]) -> Plan:
        return (Tests(resolving=self, waiting=tuple(names)),)


class Tests(Roll):
    """Each piece's die or Command test, in turn. The effect then falls on those that did not escape it."""

    rule = "T4"
    kind: Literal["effect-tests"] = "effect-tests"
    resolving: Resolve
    waiting: tuple[str, ...]
    caught: tuple[str, ...] = ()
    is_past_die: bool = False

    def run(self, draft: Play) -> Plan | None:
        card, effect = self.resolving, self._effect
        if not (self.waiting and (effect.on_a or effect.command_test)):
            pieces = (*self.caught, *self.waiting)
            fall = Fall(title=card.title, effect=effect, side=card.side, piece=card.piece, pieces=pieces)
            follower = (
                card.but(effect=one, then=card.then[1:], same=pieces, called={}) for one in card.then[:1]
            )
            return (*falls_of(fall.but(dealt_by=card.dealt_by)), *follower)
        if self.waiting[0] in draft.state.vessels and not draft.state.is_afloat(self.waiting[0]):
            return self._next(is_caught=False)
        if not self._is_die and command_needs(draft.state, self.waiting[0]) is None:
            return self._next(effect.command_test == "if_failed")
        return super().run(draft)

    def throw(self, state: State) -> Throw:
        name, title = self.waiting[0], self.resolving.title
        seat = (name in state.vessels and state.seat_for(name)) or self.resolving.side
        if self._is_die:
            return Throw(
                seat, say("dread-roll-chance", title=title, piece=name), name, needs=self._effect.on_a
            )
        return Throw(
            seat, say("dread-roll-command", title=title, piece=name), name, needs=command_needs(state, name)
        )

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        if not self._is_die:
            return self._next(bool(roll.successes) == (self._effect.command_test == "if_passed"))
        if roll.successes and self._effect.command_test:
            return (self.but(is_past_die=True),)
        return self._next(bool(roll.successes))

    @property
    def _effect(self) -> PieceEffect:
        assert isinstance(self.resolving.effect, OnPieces)
        return self.resolving.effect

    @property
    def _is_die(self) -> bool:
        return self._effect.on_a is not None and not self.is_past_die

    def _next(self, is_caught: bool) -> Plan:
        caught = (*self.caught, *self.waiting[:is_caught])
        return (self.but(waiting=self.waiting[1:], caught=caught, is_past_die=False),)


def resolving(due: EffectsDue) -> list[Resolve]:
    """An effect on the `same` pieces goes with the one before it."""
    steps: list[Resolve] = []
    for effect in due.effects:
        if isinstance(effect, OnPieces) and effect.on == "same" and steps:
            steps[-1] = steps[-1].but(then=(*steps[-1].then, effect))
        else:
            step = Resolve(title=due.title, effect=effect, side=due.side, piece=due.piece, other=due.other)
            steps.append(step.but(dealt_by=due.dealt_by))
    return steps


def unfold(draft: Play) -> None:
    for due in draft.state.agenda[:1]:
        if isinstance(due, EffectsDue):
            draft.emit(Planned(steps=tuple(resolving(due))))

"""An ability whose moment has come."""

from collections.abc import Iterator
from typing import Literal

from engine.core.flow.events import Narrated
from engine.core.flow.step import Plan
from engine.core.prompts import Choice, Prompt
from engine.core.sides import Side
from engine.core.situation import Situation
from engine.games.dreadfleet.commands import Pick
from engine.games.dreadfleet.documents.abilities import Ability, Trigger
from engine.games.dreadfleet.documents.effects import Effect, OnPieces
from engine.games.dreadfleet.facts import abilities_of, is_available
from engine.games.dreadfleet.ship_events import AbilityUsed
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.step import PieceStep, Step
from engine.games.dreadfleet.targets import Targets
from engine.games.dreadfleet.values import value
from engine.text import SILENCE, Message, say, verbatim


class EffectsDue(Step):
    """`effects.unfold` puts their steps in its place, since they can deal cards that have effects in turn."""

    kind: Literal["effects-due"] = "effects-due"
    title: Message
    effects: tuple[Effect, ...]
    side: Side
    piece: str | None = None
    other: str | None = None
    dealt_by: Side | None = None
    """The side that dealt `piece` the Damage card which has these effects."""


def effects_due(
    state: State, title: Message, effects: tuple[Effect, ...], piece: str, other: str | None = None
) -> list[EffectsDue]:
    side = state.seat_for(piece) or state.order_of_play[0]
    return [EffectsDue(title=title, effects=effects, side=side, piece=piece, other=other)] if effects else []


def abilities_due(state: State, when: Trigger, piece: str, other: str | None = None) -> list[Step]:
    return [UseAbility(piece=piece, number=n, other=other) for n, _ in abilities_of(state, piece, when)]


def calls_on_activation(state: State, situation: Situation, piece: str) -> Iterator[Message]:
    """For Light mode, where the press comes after the dice, and so too late."""
    for number, ability in abilities_of(state, piece, "activation"):
        step = UseAbility(piece=piece, number=number)
        if not step.has_lapsed(state) and step.is_worth_calling(state, situation):
            said = "dread-log-may-use" if ability.optional else "dread-log-ability"
            yield say(said, piece=piece, title=ability.title)


class UseAbility(PieceStep):
    """In Light mode the box only calls it, and the players apply it."""

    rule, takes = "T5", (Pick,)
    kind: Literal["use-ability"] = "use-ability"
    number: int
    other: str | None = None

    def has_lapsed(self, state: State) -> bool:
        return super().has_lapsed(state) or not is_available(
            state, value, self.piece, self.number, self.other
        )

    def run(self, draft: Play) -> Plan | None:
        ability = self._ability(draft.state)
        if not self.is_worth_calling(draft.state, draft.situation):
            return ()
        if draft.state.mode == "light" and ability.optional:
            draft.emit(Narrated(text=say("dread-log-may-use", piece=self.piece, title=ability.title)))
            return ()
        return None if ability.optional else self.answer(draft, Pick(piece=self.piece))

    def is_worth_calling(self, state: State, situation: Situation) -> bool:
        """Not if it would fall on nothing, nor if the verdict on the move names it when it matters."""
        ability, side = self._ability(state), state.seat_for(self.piece) or state.order_of_play[0]
        if (
            state.mode == "light"
            and ability.when == "activation"
            and ability.optional
            and ability.only_moves_it
        ):
            return False
        has_followers = any(isinstance(e, OnPieces) and e.on == "same" for e in ability.effects)
        return not ability.effects or any(
            not isinstance(effect, OnPieces)
            or Targets(state, situation, effect, side, self.piece, self.other, (), has_followers).reached({})
            for effect in ability.effects
        )

    def ask(self, state: State, situation: Situation) -> Prompt:
        ability = self._ability(state)
        use = Choice(label=say("dread-use", title=ability.title), command=Pick(piece=self.piece))
        keep = Choice(label=say("dread-not-this-time"), command=Pick())
        text = say("dread-ask-use", piece=self.piece, title=ability.title, text=ability.words or SILENCE)
        # Next alone does not spend what can be used only once.
        choices = (keep, use) if ability.once == "game" else (use, keep)
        return self.prompt(state.seat_for(self.piece), text, choices, piece=self.piece)

    def answer(self, draft: Play, command: Pick) -> Plan:
        state, ability = draft.state, self._ability(draft.state)
        if command.piece is None:
            return ()
        text = ability.words if state.mode == "light" else ability.text
        draft.emit(AbilityUsed(piece=self.piece, number=self.number, title=ability.title, text=text))
        return effects_due(state, verbatim(ability.title), ability.effects, self.piece, self.other)

    def _ability(self, state: State) -> Ability:
        return dict(abilities_of(state, self.piece))[self.number]

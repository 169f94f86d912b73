"""Who goes first: by a D6 each (T2), or by the flagships' ability rolls (I13)."""

from typing import Literal

from engine.core.flow.events import Narrated, Rolled
from engine.core.flow.rolls import box_die
from engine.core.flow.step import Plan
from engine.core.initiative import by_one_die, initiative_holder, initiative_score
from engine.core.prompts import Prompt
from engine.core.sides import SIDES, Side, named
from engine.core.sides import other as opponent
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.games.dreadfleet.commands import NameSide
from engine.games.dreadfleet.events import FirstNamed
from engine.games.dreadfleet.offers import side_choices
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.step import Roll, Step
from engine.text import Message, say


class Initiative(Step):
    """With their own D6s the players see who won, so the box asks only who goes first.

    Light mode does not even ask: the first piece to move tells it.
    """

    rule, takes = "T2", (NameSide,)
    kind: Literal["initiative"] = "initiative"
    winner: Side | None = None

    def run(self, draft: Play) -> Plan | None:
        state = draft.state
        if state.mode == "light":
            return ()
        if state.rules.initiative == "ability_roll":
            return (Ability(),)
        if self.winner or not state.box_rolls:
            return None
        on_a_tie = (
            opponent(state.first) if state.first and state.rules.initiative_ties == "change_over" else None
        )
        return (Initiative(winner=roll_off(draft, "initiative", "dread-roll-initiative", on_a_tie)),)

    def ask(self, state: State, situation: Situation) -> Prompt:
        text, order = how_to_roll(state), state.order_of_play
        if self.winner:
            text = say("dread-ask-winner", side=named(self.winner))
            order = (self.winner, opponent(self.winner))
        return self.prompt(self.winner, text, side_choices(state, "dread-goes-first", order))

    def answer(self, draft: Play, command: NameSide) -> Plan:
        draft.emit(FirstNamed(side=command.side))
        return ()


class Ability(Roll):
    """I4 to I6: Red's roll, Blue's, and on a first tie a single die."""

    rule, full_only = "I4", False
    kind: Literal["ability"] = "ability"
    scores: tuple[int, ...] = ()

    def run(self, draft: Play) -> Plan | None:
        return (Initiative(),) if draft.state.mode == "light" else super().run(draft)

    def throw(self, state: State) -> Throw:
        if len(self.scores) == len(SIDES):
            return Throw(None, say("dread-roll-tie"), "tie")
        side = SIDES[len(self.scores)]
        return Throw(side, say("dread-roll-initiative", side=named(side)), side, state.rules.ability_dice)

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        state, scores = draft.state, self.scores
        if len(scores) == len(SIDES):
            holder: str | None = by_one_die(SIDES, roll.faces[0])
        else:
            scores += (_score(state, SIDES[len(scores)], sum(roll.faces)),)
            if len(scores) < len(SIDES):
                return (Ability(scores=scores),)
            draft.emit(Narrated(text=say("dread-log-scores", red=scores[0], blue=scores[1])))
            holder = initiative_holder(dict(zip(SIDES, scores, strict=True)), state.first)
        if holder is None:
            return (Ability(scores=scores),)
        draft.emit(FirstNamed(side="red" if holder == "red" else "blue"))
        return ()


def how_to_roll(state: State) -> Message:
    rules = state.rules
    if rules.initiative == "ability_roll":
        red, blue = (f"{_score(state, side, 0):+}" for side in SIDES)
        holder = state.first or "none"
        return say("dread-ask-ability", dice=rules.ability_dice, red=red, blue=blue, holder=holder)
    if state.first and rules.initiative_ties == "change_over":
        return say("dread-ask-first-or", side=named(opponent(state.first)))
    return say("dread-ask-first")


def roll_off(draft: Play, key: str, purpose_id: str, on_a_tie: Side | None = None) -> Side:
    """With the box's dice."""
    while True:
        red, blue = (box_die(draft, f"{key} {side}", say(purpose_id, side=named(side))) for side in SIDES)
        if red != blue:
            return "red" if red > blue else "blue"
        if on_a_tie:
            return on_a_tie


def _score(state: State, side: Side, rolled: int) -> int:
    is_lost = not state.is_afloat(state.terms.flagships.get(side, ""))
    rating = state.rules.lost_flagship_rating
    return initiative_score(rolled, state.terms.admirals[side], flagship_lost=is_lost, lost_rating=rating)

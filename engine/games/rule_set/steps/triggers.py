"""The reminders and adjustments that a rule set has for a moment."""

from collections.abc import Mapping, Sequence
from typing import Literal

from engine.core.amounts import sum_of
from engine.core.facts import FactValue
from engine.core.flow.events import Narrated, Rolled
from engine.core.flow.rolls import Roll
from engine.core.flow.step import Plan, Step
from engine.core.prompts import Choice, Prompt
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.games.rule_set.commands import Proceed
from engine.games.rule_set.damage import set_value
from engine.games.rule_set.documents.rules import called
from engine.games.rule_set.documents.turns import Occasion, Trigger
from engine.games.rule_set.ship_facts import ShipFacts
from engine.games.rule_set.state import Play, State
from engine.text import Message, say

_ABOUT_NO_SHIP = {"turn", "phase"}


class Occur(Step):
    kind: Literal["occur"] = "occur"
    at: Occasion
    pieces: tuple[str, ...] | None = None
    """With none, every ship."""
    hit_by: tuple[str, int] | None = None
    """The weapon, and the damage that it did."""

    def run(self, draft: Play) -> Plan:
        state, steps = draft.state, list[Step]()
        for adjustment in (one for one in state.rules.adjustments if one.at == self.at):
            name = called(adjustment.value, state.rules.values).name
            steps += [
                Adjust(piece=piece, name=name, by=adjustment.by) for piece in self._met(draft, adjustment)
            ]
        for reminder in (one for one in state.rules.reminders if one.at == self.at):
            if pieces := self._met(draft, reminder):
                is_general = (
                    self.pieces is None and state.book.facts.hit.named(reminder.when) <= _ABOUT_NO_SHIP
                )
                text = say("rules-log-reminder", text=reminder.text)
                if not is_general:
                    text = say("rules-log-reminder-for", text=reminder.text, pieces=tuple(pieces))
                steps.append(Remind(text=text, waits=reminder.waits))
        return steps

    def _met(self, draft: Play, trigger: Trigger) -> Sequence[str]:
        state, poses = draft.state, draft.situation.accepted
        more: Mapping[str, FactValue] = dict(zip(("weapon", "damage"), self.hit_by or (), strict=False))
        pieces = filter(state.is_afloat, state.ships if self.pieces is None else self.pieces)
        return [name for name in pieces if ShipFacts(state, name, poses[name], more=more).holds(trigger.when)]


def occur(state: State, at: Occasion, *pieces: str, hit_by: tuple[str, int] | None = None) -> list[Step]:
    """No step at all where the rule set has nothing for the moment."""
    is_used = any(one.at == at for one in (*state.rules.reminders, *state.rules.adjustments))
    return [Occur(at=at, pieces=pieces or None, hit_by=hit_by)] if is_used else []


def by_hand(state: State, phase: str) -> list[Step]:
    """A phase that is played by hand waits for a press, unless the rule set says what happens in it."""
    triggers = (one for one in (*state.rules.reminders, *state.rules.adjustments) if one.at == "phase_start")
    checks = (
        check for one in triggers for group in state.book.facts.ship.checks(one.when) for check in group
    )
    if any((c.fact.name, c.comparison) == ("phase", "is") and c.holds(lambda _: phase) for c in checks):
        return []
    return [Remind(text=say("rules-by-hand", phase=phase), waits=True)]


class Remind(Step):
    takes = (Proceed,)
    kind: Literal["remind"] = "remind"
    text: Message
    waits: bool = False

    def run(self, draft: Play) -> Plan | None:
        return None if self.waits else self.answer(draft, Proceed())

    def ask(self, state: State, situation: Situation) -> Prompt:
        return self.prompt(None, self.text, [Choice(label=say("rules-done"), command=Proceed())])

    def answer(self, draft: Play, command: Proceed) -> Plan:
        draft.emit(Narrated(text=say("rules-log-seen-to", reminder=self.text) if self.waits else self.text))
        return ()


class Adjust(Roll):
    kind: Literal["adjust"] = "adjust"
    piece: str
    name: str
    by: int | str

    def has_lapsed(self, state: State) -> bool:
        return not state.is_afloat(self.piece)

    def run(self, draft: Play) -> Plan | None:
        return super().run(draft) if sum_of(self.by).dice else self._by(draft, ())

    def throw(self, state: State) -> Throw:
        amount, purpose = (
            sum_of(self.by),
            say("rules-roll-value", piece=self.piece, name=self.name, by=str(self.by)),
        )
        return Throw(
            state.side_of(self.piece), purpose, f"{self.piece} {self.name}", amount.dice, sides=amount.die
        )

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        return self._by(draft, roll.faces)

    def _by(self, draft: Play, faces: Sequence[int]) -> Plan:
        now = draft.state.ships[self.piece].values[self.name]
        set_value(draft, self.piece, self.name, now + sum_of(self.by).total(faces))
        return ()

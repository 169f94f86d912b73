"""The Status phase (T3)."""

from collections.abc import Iterator
from typing import Literal

from engine.core.flow.events import Rolled
from engine.core.flow.step import Plan
from engine.core.prompts import Choice, Prompt
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.games.dreadfleet.commands import Proceed
from engine.games.dreadfleet.documents.abilities import Trigger
from engine.games.dreadfleet.events import PhaseBegan
from engine.games.dreadfleet.state import Play, State, Status
from engine.games.dreadfleet.steps.abilities import abilities_due
from engine.games.dreadfleet.steps.damage import Damage, end_status, reminders_due
from engine.games.dreadfleet.steps.step import PieceStep, Roll, Step
from engine.text import say


class StatusPhase(Step):
    rule, takes = "T3", (Proceed,)
    kind: Literal["status-phase"] = "status-phase"

    def run(self, draft: Play) -> Plan:
        if draft.state.phase != "status":
            draft.emit(PhaseBegan(phase="status"))
        return self._steps(draft.state)

    def ask(self, state: State, situation: Situation) -> Prompt:
        """Only a game that an earlier release saved waits here."""
        resolve = Choice(label=say("dread-resolve"), command=Proceed(), told=say("dread-log-resolving"))
        return self.prompt(None, say("dread-log-phase", phase="status"), [resolve])

    def answer(self, draft: Play, command: Proceed) -> Plan:
        return self._steps(draft.state)

    def _steps(self, state: State) -> list[Step]:
        steps: list[Step] = []
        for piece, status in in_order(state):
            if piece and status.ends_on:
                steps.append(FightStatus(piece=piece, status=status))
            elif piece and status.damage_each_turn:
                steps.append(Damage(piece=piece, cards=status.damage_each_turn))
            steps += reminders_due(state, piece, "status_phase", [status])
        return steps + abilities_in_order(state, "status_phase")


class FightStatus(Roll, PieceStep):
    """A status that is not rolled away does its damage."""

    rule = "T3"
    kind: Literal["fight-status"] = "fight-status"
    status: Status

    def has_lapsed(self, state: State) -> bool:
        return super().has_lapsed(state) or self.status not in state.statuses_on(self.piece)

    def throw(self, state: State) -> Throw:
        purpose = say("dread-roll-status", piece=self.piece, title=self.status.title)
        return Throw(state.side_of(self.piece), purpose, self.piece, needs=self.status.ends_on)

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        if roll.successes:
            end_status(draft, self.piece, self.status)
            return ()
        return (Damage(piece=self.piece, cards=self.status.damage_each_turn),)


def in_order(state: State) -> Iterator[tuple[str | None, Status]]:
    """Those on the first player's pieces, on the opponent's and on monsters; then each player's others."""
    for side in (*state.order_of_play, None):
        yield from ((name, status) for name in state.fleet(side) for status in state.statuses_on(name))
    for side in state.order_of_play:
        yield from ((None, status) for status in state.in_play if status.owner == side)


def abilities_in_order(state: State, when: Trigger) -> list[Step]:
    pieces = (name for side in (*state.order_of_play, None) for name in state.fleet(side))
    return [step for name in pieces for step in abilities_due(state, when, name)]

"""The steps that begin a turn and a phase."""

from typing import Any, Literal

from engine.core.draft import Draft
from engine.core.flow.events import PhaseBegan, TurnBegan
from engine.core.flow.step import Plan, Step


class Turn(Step):
    """A game subclasses it to say what a turn holds. The last of those steps plans the next turn."""

    kind: Literal["turn"] = "turn"
    number: int

    def phases(self, state: Any) -> Plan:
        raise NotImplementedError

    def run(self, draft: Draft[Any]) -> Plan:
        draft.emit(TurnBegan(turn=self.number))
        return self.phases(draft.state)


class BeginPhase(Step):
    kind: Literal["begin-phase"] = "begin-phase"
    phase: str

    def run(self, draft: Draft[Any]) -> Plan:
        draft.emit(PhaseBegan(phase=self.phase))
        return ()
